"""Who carries what, in the book's words: without the data's names for bundles and variants."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from rules.army.datasheet import NameLine
from rules.engine.counting import own_cost
from rules.engine.tree import Node
from rules.games.modern.datasheets.components import Component, model_name
from rules.games.modern.settle import is_enhancement
from rules.lists.document import Selection
from rules.words import comparable, listed, tidy


def lines(components: Sequence[Component]) -> tuple[NameLine, ...]:
    """A line for the models that are armed alike, with what each of them has."""
    unit, models = components[0], [each.node for each in components[1:] if each.is_model]
    if not unit.number:
        return ()
    alike: Counter[tuple[str, tuple[str, ...]]] = Counter()
    for model in models:
        own = items((it for it in components if it.bearer is model), priced=True)
        each = tuple(several(number // model.total, name) for name, number in own.items())
        alike[priced_name(model, model_name(model)), each] += model.total
    rest = items((each for each in components if each.bearer not in models), priced=True)
    lost = [f"{it.name} [no longer in the data]" for it in lost_choices(components)]
    armed: dict[tuple[str, ...], list[str]] = {}
    for (name, each), number in alike.items():
        armed.setdefault(each, []).append(several(number, name))
    others = [
        NameLine("With" if alike else "", (*(several(n, name) for name, n in rest.items()), *lost)),
        NameLine(
            "Enhancement", tuple(priced_name(it.node, it.name) for it in enhancements(components))
        ),
    ]
    by_model = (NameLine(listed(names), each) for each, names in armed.items())
    return (*by_model, *(each for each in others if each.names))


def several(number: int, name: str) -> str:
    return name if number == 1 else f"{number} x {name}"


def priced_name(node: Node, name: str) -> str:
    """With the player's own name for it, and the price of one unless it is a model."""
    custom = node.selection.particulars.custom_name
    points = tidy(own_cost(node, node.force.roster.points_type) / node.total)
    price = f" ({points})" if points and not node.option.traits.models else ""
    return (f"{name} “{custom}”" if custom else name) + price


def is_an_item(component: Component) -> bool:
    """As against the Warlord's marker, or the data's name for several items together."""
    node = component.node
    is_itself = not node.children or component.weapons or component.abilities or is_paid(node)
    return bool(is_itself) and not component.is_body and node.option.traits.warlord != "marker"


def is_paid(node: Node) -> bool:
    holds_models = any(each.option.traits.models for each in node.children)
    return bool(node.costs.get(node.force.roster.points_type)) and not holds_models


def items(components: Iterable[Component], priced: bool = False) -> dict[str, int]:
    """How many of each piece of wargear, by the alphabet."""
    numbers: Counter[str] = Counter()
    spelling: dict[str, str] = {}
    for component in components:
        if is_an_item(component) and not is_enhancement(component.node.option):
            name = priced_name(component.node, component.name) if priced else component.name
            numbers[spelling.setdefault(comparable(name), name)] += component.node.total
    return {name: numbers[name] for name in sorted(numbers, key=comparable)}


def enhancements(components: Sequence[Component]) -> Iterator[Component]:
    return (each for each in components if is_enhancement(each.node.option) and is_an_item(each))


def lost_choices(components: Sequence[Component]) -> Iterator[Selection]:
    return (each for component in components for each in component.node.aside if each.number)
