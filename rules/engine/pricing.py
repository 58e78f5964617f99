"""What each selection costs."""

from codex.schema import CostType, Option
from rules.engine.aiming import modifiers_of, starts
from rules.engine.conditions import queries
from rules.engine.counting import cost, cost_of
from rules.engine.modifiers import modified_flag, modified_number
from rules.engine.tree import Force, Holder, Node, Roster
from rules.words import tidy

ROUNDS = 50  # for prices that depend on prices; a loop that has not settled by then never will


def modified_cost_types(option: Option) -> tuple[str, ...]:
    return tuple(field for field in option.modifiers if field in option.codex.cost_types)


def depends_on_prices(option: Option) -> bool:
    return any(
        query.field in option.codex.cost_types
        for cost_type in option.derive(modified_cost_types)
        for modifier in option.modifiers[cost_type]
        for query in queries(modifier)
    )


def costs_of(node: Holder) -> dict[str, float]:
    """Of one copy, without what it holds."""
    codex = node.force.codex
    if isinstance(node, Force):
        costs, types = (
            node.entry.costs,
            [type for type in codex.cost_types if type in node.modifiers],
        )
    else:
        costs, types = node.option.costs, [*node.option.derive(modified_cost_types)]
    if codex.aimed_fields:
        types += codex.aimed_fields.intersection(codex.cost_types)
    if not types:
        return costs
    return costs | {
        type: modified_number(costs.get(type, 0), modifiers_of(node, type), node) for type in types
    }


def price(roster: Roster) -> None:
    """All at once in each round, so that the order of selections cannot matter."""
    always: list[Holder] = [force for force in roster.all_forces if force.modifiers]
    if roster.new_recruit and any(starts(roster, each.id) for each in cost_types(roster)):
        always = [*roster.all_forces, *roster.nodes.values()]
    modified = [node for node in roster.nodes.values() if node.option.modifiers]
    nodes = [node for node in modified if node.option.derive(modified_cost_types)]
    for _ in range(ROUNDS):
        found = [(each, costs_of(each)) for each in (*always, *nodes)]
        if all(costs == each.costs for each, costs in found):
            return
        for each, costs in found:
            each.costs = costs
        nodes = [node for node in nodes if node.option.derive(depends_on_prices)]


def points(holder: Holder) -> float:
    """Of a selection with all its options, or of a detachment with those inside it."""
    holders = [holder] if isinstance(holder, Node) else holder.force.with_inner()
    return tidy(sum(cost(each, holder.force.codex.points) for each in holders))


def total(roster: Roster, cost_type: str) -> float:
    return tidy(cost_of((*roster.all_forces, *roster.nodes.values()), cost_type))


def cost_types(roster: Roster) -> list[CostType]:
    return list({id: t for f in roster.all_forces for id, t in f.codex.cost_types.items()}.values())


def other_cost_types(roster: Roster) -> list[CostType]:
    """That players see, such as the power level or command points of another game."""
    return [t for t in cost_types(roster) if t.id != roster.points_type and is_shown(t, roster)]


def is_shown(cost_type: CostType, roster: Roster) -> bool:
    """Its modifiers ask of each detachment, and one that shows it is enough."""
    hiding = [each for each in cost_type.modifiers if each.field == "hidden"]
    return not all(modified_flag(cost_type.hidden, hiding, force) for force in roster.all_forces)
