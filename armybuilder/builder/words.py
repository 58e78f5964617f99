"""Figures and names as the builder writes them."""

from collections.abc import Iterable

from codex.schema import Option
from rules.army.army import Army
from rules.army.unit import Unit
from rules.army.words import seats_in_use
from rules.engine import pricing
from rules.engine.quotes import compulsory
from rules.engine.tree import Force, Node
from rules.engine.visibility import force_name, label_of
from rules.options.prices import Price
from rules.words import figure, listed, span, surcharge


def tally(number: int, minimum: int, maximum: int | None) -> str:
    if maximum is None and number >= minimum:
        return str(number or "")
    return f"{number} of {span(minimum, maximum)}"


def with_number(number: int, name: str) -> str:
    return name if number == 1 else f"{number} × {name}"


def name(node: Node) -> str:
    """As the game has it, where the data's would mislead."""
    return node.option.traits.called or label_of(node)


def choice(node: Node, price: str) -> str:
    """One answer to an army-wide question, with what it costs."""
    costs = other_costs(node)
    return " ".join(filter(None, (name(node), costs and f"({costs})", price)))


def other_costs(node: Node) -> str:
    """Besides points, such as "2 Detachment Points", and without its options'."""
    if len(node.force.codex.cost_types) < 2:
        return ""
    costs, kinds = pricing.costs_of(node), pricing.other_cost_types(node.force.roster)
    return ", ".join(cost(costs[it.id], it.name) for it in kinds if costs.get(it.id))


def cost(number: float, kind: str) -> str:
    is_one_point = number == 1 and kind.casefold().endswith(" points")
    return f"{figure(number)} {kind[:-1] if is_one_point else kind}"


def roughly(price: str, is_sure: bool) -> str:
    return price if is_sure or not price else f"about {price}"


def change(price: Price) -> str:
    return roughly(surcharge(price.points), price.is_sure)


def detachment(force: Force) -> str:
    return f"{force.detachment.custom_name or force_name(force)} · {force.codex.name}"


def opened_by(role: str, openers: tuple[str, ...]) -> str:
    if not openers:
        return ""
    article = "an" if openers[0][0] in "AEIOU" else "a"
    return f"Take {article} {listed(openers, 'or')} to open {role}"


def seats(army: Army, unit: Unit) -> str:
    if not unit.seats:
        return ""
    return seats_in_use(army.seats_taken(unit), unit.seats, army.riders_of(unit))


def kit(nodes: Iterable[Node], per: int = 1) -> str:
    """What the player chose or paid for, which is what tells two like units apart."""
    chosen: dict[str, int] = {}
    for node in nodes:
        option = node.option
        is_paid = node.costs and any(node.costs.values())
        is_choice = option.groups and not node.selection.default and not node.children
        is_told = is_special(node) if option.traits.models else is_paid or is_choice
        if is_told and not (option.traits.warlord or (option.traits.marker and not is_paid)):
            called = name(node)
            chosen[called] = chosen.get(called, 0) + node.total // per
    return ", ".join([with_number(number, each) for each, number in chosen.items()])


def is_special(model: Node) -> bool:
    """Not one of those that the unit comes with, nor such a one that only bears a paid weapon."""
    usual = model.parent.option.derive(usual_parts)
    if model.selection.default or model.option in usual:
        return False
    is_namesake = any(model.option.name.startswith(f"{each.name} (") for each in usual)
    return not (is_namesake and any(any(each.costs.values()) for each in model.children))


def usual_parts(option: Option) -> frozenset[Option]:
    return frozenset(part for part, _ in option.derive(compulsory))


def unit_names(army: Army) -> dict[str, str]:
    """By id, telling apart the units of one name."""
    return {unit.id: label for unit, label in army.labels.items()}
