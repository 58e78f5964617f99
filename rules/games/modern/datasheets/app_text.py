"""A list in the layout of the official app's export, which tournaments ask for."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from rules.army.army import Army
from rules.army.unit import Unit
from rules.engine import pricing
from rules.engine.tree import Node
from rules.engine.visibility import name_of
from rules.games.modern.datasheets.sources import (
    Source,
    is_enhancement,
    model_name,
    one_line,
    sources_of,
)
from rules.lists.document import UNTITLED
from rules.words import comparable, listed, tidy

SECTIONS = {
    "Character": "CHARACTERS",
    "Battleline": "BATTLELINE",
    "Dedicated Transport": "DEDICATED TRANSPORTS",
}
OTHERS, ALLIES = "OTHER DATASHEETS", "ALLIED UNITS"
# A Chapter's list names the book that it extends first.
PARENTS = {"Adeptus Astartes": "Space Marines"}
BATTLE_SIZE = re.compile(r"(?:\d\. *)?(.+?) \(([\d,]+) Point.*", re.IGNORECASE)
BULLET, INNER_BULLET = "  • ", "     ◦ "


def write(army: Army, *, lists_attachments: bool) -> str:
    """Where attaching is part of the list, the app writes such units first."""
    roster = army.roster
    total = pricing.total(roster, roster.points_type)
    title = f"{one_line(roster.army_list.name) or UNTITLED} ({tidy(total)} Points)"
    blocks = [[title], list(header(army))]
    units = list(army.units.values())
    if lists_attachments and (hosts := [unit for unit in units if army.characters_of(unit)]):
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
    if detachments := chosen(army, "detachment"):
        costs = (each for each in pricing.other_cost_types(army.roster))
        kind = next((it.id for it in costs if comparable(it.name) == "detachment points"), "")
        spent = pricing.total(army.roster, kind) if kind else 0
        names = listed(one_line(name_of(each)) for each in detachments)
        yield f"{names} ({tidy(spent)} Detachment Points)" if spent else names
    yield from (one_line(name_of(each)) for each in chosen(army, "force disposition"))
    for size in chosen(army, "battle size"):
        if match := BATTLE_SIZE.fullmatch(one_line(name_of(size))):
            yield f"{match[1]} ({match[2]} Points)"


def chosen(army: Army, question: str) -> list[Node]:
    """The answers to one of the army-wide choices."""
    asked = (node for force in army.roster.forces for node in force.children)
    return [
        answer
        for node in asked
        if node.option.traits.army_wide and comparable(node.option.name).startswith(question)
        for answer in node.children
    ]


def categories(unit: Unit) -> set[str]:
    bodies = (node for node in unit.nodes if node is unit.node or node.option.traits.models)
    return {unit.force.codex.category_name(id) for node in bodies for id in node.categories}


def section_of(army: Army, unit: Unit) -> str:
    own = categories(unit)
    if is_ally(army, unit):
        return ALLIES
    return next((heading for word, heading in SECTIONS.items() if word in own), OTHERS)


def is_ally(army: Army, unit: Unit) -> bool:
    return unit.role.startswith(("Allied", "Allies"))


def attached_as(army: Army, unit: Unit) -> str:
    own = categories(unit)
    if not army.host_of(unit):
        return "Bodyguard (Battleline)" if "Battleline" in own else "Bodyguard"
    sources = sources_of(unit.nodes)
    names = {it.name.strip() for each in sources for it in (*each.abilities, *each.rules)}
    part = "Support" if "Support" in own | names else "Leader"
    return f"{part} (Character)" if "Character" in own else part


def unit_lines(army: Army, unit: Unit, part: str = "") -> Iterator[str]:
    sources = sources_of(unit.nodes)
    yield f"{sources[0].name} ({unit.points} Points)"
    if part:
        yield f"{BULLET}Attached as: {part}"
    if unit is army.warlord:
        yield f"{BULLET}Warlord"
    by_model: dict[str, list[Node]] = {}
    for source in sources[1:] if unit.size > 1 else ():
        if source.is_model:
            by_model.setdefault(model_name(source.node), []).append(source.node)
    models = [node for nodes in by_model.values() for node in nodes]
    yield from counted(BULLET, [each for each in sources if each.bearer not in models])
    for name, nodes in sorted(by_model.items(), key=lambda it: sum(n.total for n in it[1])):
        yield f"{BULLET}{sum(node.total for node in nodes)}x {name}"
        yield from counted(INNER_BULLET, [each for each in sources if each.bearer in nodes])
    for source in sources:
        if is_enhancement(source.node.option) and is_an_item(source):
            yield f"{BULLET}Enhancements: {source.name}"


def is_an_item(source: Source) -> bool:
    """As against the Warlord's marker, or the data's name for several items together."""
    node = source.node
    is_itself = not node.children or source.weapons or source.abilities
    return bool(is_itself) and not source.is_body and node.option.traits.warlord != "marker"


def counted(bullet: str, sources: Sequence[Source]) -> Iterator[str]:
    numbers: Counter[str] = Counter()
    spelling: dict[str, str] = {}
    for source in sources:
        if is_an_item(source) and not is_enhancement(source.node.option):
            numbers[spelling.setdefault(comparable(source.name), source.name)] += source.node.total
    return (f"{bullet}{numbers[name]}x {name}" for name in sorted(numbers, key=comparable))
