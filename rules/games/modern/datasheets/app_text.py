"""A list in the layout of the official app's export, which tournaments ask for."""

from collections.abc import Iterator, Sequence

from rules.army.army import Army
from rules.army.unit import Unit
from rules.engine import pricing
from rules.engine.tree import Node
from rules.engine.visibility import name_of
from rules.games.modern.allies import is_ally
from rules.games.modern.army import ModernArmy
from rules.games.modern.datasheets.components import (
    Component,
    components_of,
    model_name,
    one_line,
)
from rules.games.modern.datasheets.heading import choices
from rules.games.modern.datasheets.loadout import enhancements, items
from rules.lists.document import UNTITLED
from rules.words import comparable, counted, tidy

SECTIONS = {
    "Character": "CHARACTERS",
    "Battleline": "BATTLELINE",
    "Dedicated Transport": "DEDICATED TRANSPORTS",
}
OTHERS, ALLIES = "OTHER DATASHEETS", "ALLIED UNITS"
# A Chapter's list names the book that it extends first.
PARENTS = {"Adeptus Astartes": "Space Marines"}
HEADER = ("detachment", "force disposition", "battle size")
BULLET, INNER_BULLET = "  • ", "     ◦ "


def write(army: Army) -> str:
    """Where attaching is part of the list, the app writes such units first."""
    assert isinstance(army, ModernArmy)
    roster = army.roster
    total = pricing.total(roster, roster.points_type)
    title = f"{one_line(roster.army_list.name) or UNTITLED} ({tidy(total)} Points)"
    blocks = [[title], list(header(army))]
    units = list(army.units.values())
    hosts = [unit for unit in units if army.characters_of(unit)]
    if hosts and army.edition.attaches_in_the_list:
        blocks.append(["ATTACHED UNITS"])
        for number, host in enumerate(hosts, 1):
            blocks.append([f"Attached unit {number}"])
            for unit in (*army.characters_of(host), host):
                blocks.append(list(unit_lines(army, unit, attached_as(army, unit))))
                units.remove(unit)
    for heading in (*SECTIONS.values(), OTHERS, ALLIES):
        if found := [unit for unit in units if section_of(army, unit) == heading]:
            found.sort(key=lambda unit: comparable(name_of(unit.node)))
            blocks += [[heading], *(list(unit_lines(army, unit)) for unit in found)]
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def header(army: Army) -> Iterator[str]:
    for force in army.roster.forces[:1]:
        *above, _ = force.codex.name.split(" - ")
        yield from {PARENTS[each] for each in above if each in PARENTS} - {force.codex.army_name}
        yield one_line(force.codex.army_name)
    answers = choices(army.roster).items()
    for asked in HEADER:
        spent = detachment_points(army) if asked == HEADER[0] else 0
        cost = f" ({counted(spent, 'Detachment Point')})" if spent else ""
        yield from (it + cost for question, it in answers if comparable(question).startswith(asked))


def detachment_points(army: Army) -> int:
    kinds = pricing.cost_types(army.roster)
    named = (kind for kind in kinds if comparable(kind.name) == "detachment points")
    return round(sum(pricing.total(army.roster, kind.id) for kind in named))


def section_of(army: ModernArmy, unit: Unit) -> str:
    if is_ally(unit):
        return ALLIES
    return next((heading for word, heading in SECTIONS.items() if army.has(unit, word)), OTHERS)


def attached_as(army: ModernArmy, unit: Unit) -> str:
    part, keyword = "Support" if unit in army.support else "Leader", "Character"
    if not army.host_of(unit):
        part, keyword = "Bodyguard", "Battleline"
    return f"{part} ({keyword})" if army.has(unit, keyword) else part


def unit_lines(army: Army, unit: Unit, part: str = "") -> Iterator[str]:
    components = components_of(unit.nodes)
    yield f"{components[0].name} ({unit.points} Points)"
    if part:
        yield f"{BULLET}Attached as: {part}"
    if unit is army.warlord:
        yield f"{BULLET}Warlord"
    by_model: dict[str, list[Node]] = {}
    for component in components[1:] if unit.size > 1 else ():
        if component.is_model:
            by_model.setdefault(model_name(component.node), []).append(component.node)
    models = [node for nodes in by_model.values() for node in nodes]
    yield from bullets(BULLET, [each for each in components if each.bearer not in models])
    for name, nodes in sorted(by_model.items(), key=lambda it: sum(n.total for n in it[1])):
        yield f"{BULLET}{sum(node.total for node in nodes)}x {name}"
        yield from bullets(INNER_BULLET, [each for each in components if each.bearer in nodes])
    yield from (f"{BULLET}Enhancements: {each.name}" for each in enhancements(components))


def bullets(bullet: str, components: Sequence[Component]) -> Iterator[str]:
    return (f"{bullet}{number}x {name}" for name, number in items(components).items())
