"""From selections and their traits to the units that stand on the battlefield."""

from rules.army.unit import Model, Unit
from rules.engine.counting import own_cost
from rules.engine.descriptions import describe
from rules.engine.tree import Node, Roster
from rules.engine.visibility import name_of
from rules.numbers import tidy


def muster(roster: Roster) -> list[Unit]:
    """In the list's order, each unit before those bought inside it."""
    units: list[Unit] = []

    def visit(node: Node, unit: Unit | None) -> None:
        traits = node.option.traits
        if traits.unit:
            name = node.selection.particulars.custom_name or name_of(node)
            unit = Unit(node, name, 0, [], [], owner=unit, transport=traits.transport)
            unit.named_warlord = node.selection.particulars.warlord
            units.append(unit)
        if unit:
            unit.nodes.append(node)
            unit.points = tidy(unit.points + own_cost(node, node.force.codex.points))
            if traits.models:
                types = traits.types or unit.node.option.traits.types
                rules = frozenset(rule.name for rule in describe(unit.node).rules)
                unit.models.append(Model(name_of(node), traits.models * node.total, types, rules))
        for child in node.children:
            visit(child, unit)

    for force in roster.all_forces:
        for node in force.children:
            visit(node, None)
    return units
