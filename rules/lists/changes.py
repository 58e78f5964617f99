"""A change to a list in a few words. It builds no tree, so it costs a click little."""

from collections import Counter
from collections.abc import Iterator

from codex.schema import Shelf
from rules.lists.document import ArmyList, Detachment, Selection

MOST_PHRASES = 3

PARTICULARS = {
    "custom_name": "renamed",
    "notes": "notes changed",
    "warlord_table": "Warlord table chosen",
    "disciplines": "psychic disciplines chosen",
    "combat_squads": "Combat Squads changed",
    "first_wave": "first wave changed",
    "stated": "facts stated",
}
DEPLOYS = {
    "": "deploys as usual",
    "table": "starts on the table",
    "reserve": "starts in reserve",
    "deep strike": "arrives by Deep Strike",
    "outflank": "Outflanks",
    "infiltrate": "Infiltrates",
}


def all_detachments(army_list: ArmyList) -> list[Detachment]:
    found = list(army_list.detachments)
    for detachment in found:
        found += detachment.detachments
    return found


def describe(before: ArmyList, after: ArmyList, shelf: Shelf) -> str:
    phrases = [*detail_changes(before, after), *army_changes(before, after, shelf)]
    more = len(phrases) - MOST_PHRASES
    return "; ".join(phrases[:MOST_PHRASES] + [f"and {more} more"] * (more > 0)) or "Edited"


def detail_changes(before: ArmyList, after: ArmyList) -> Iterator[str]:
    if before.name != after.name:
        yield f"Renamed to “{after.name}”" if after.name else "Removed the name"
    if before.points != after.points:
        yield "Removed the limit" if after.points is None else f"Limit {after.points:,.0f} points"
    if before.player != after.player:
        yield "Changed the player"
    if before.notes != after.notes:
        yield "Changed the notes"
    if before.flyer_rules != after.flyer_rules:
        yield f"Optional rules {'on' if after.flyer_rules else 'off'}"
    if (before.waivers, before.rulings) != (after.waivers, after.rulings):
        yield "Changed which rules are checked"
    if before.damaged_import and not after.damaged_import:
        yield "Checked the imported roster"


def army_changes(before: ArmyList, after: ArmyList, shelf: Shelf) -> Iterator[str]:
    def name(detachment: Detachment) -> str:
        return shelf.open(detachment.pin).game.detachment_name(detachment.name)

    old, new = ({each.id: each for each in all_detachments(it)} for it in (before, after))
    yield from (f"Added {name(new[id])}" for id in new if id not in old)
    yield from (f"Removed {name(old[id])}" for id in old if id not in new)
    kept = [id for id in new if id in old]
    if any(old[id].pin != new[id].pin for id in kept):
        yield "Changed the game data"
    renamed = (id for id in kept if old[id].custom_name != new[id].custom_name)
    yield from (f"Renamed the {name(new[id])}" for id in renamed)
    was, now = (
        {unit.id: unit for id in kept for unit in side[id].selections if unit.number}
        for side in (old, new)
    )
    same = {id for id in was if id in now and was[id].entry == now[id].entry}
    was_benched, benched = ({u.id for id in kept for u in side[id].bench} for side in (old, new))
    if len(same) == len(was) == len(now) and places(old, kept) != places(new, kept):
        yield "Moved a unit"
    for id in (id for id in was if id not in same):
        yield f"{'Benched' if id in benched else 'Removed'} {label(was[id])}"
    for id, unit in now.items():
        if id not in same:
            yield f"{'Brought back' if was_benched - benched else 'Added'} {label(unit)}"
        elif was[id] != unit:
            changes = dict.fromkeys(unit_changes(was[id], unit, now))
            yield f"{label(unit)}: {', '.join(list(changes)[:MOST_PHRASES]) or 'rearranged'}"


def places(detachments: dict[str, Detachment], ids: list[str]) -> list[tuple[str, str]]:
    return [(id, unit.id) for id in ids for unit in detachments[id].selections]


def label(selection: Selection) -> str:
    return selection.particulars.custom_name or selection.name


def unit_changes(before: Selection, after: Selection, units: dict[str, Selection]) -> Iterator[str]:
    """Only the outermost options that changed: a Rhino, but not its storm bolter."""
    old, new = levels(before), levels(after)
    for depth in range(max(len(old), len(new))):
        was, now = (side[depth] if depth < len(side) else Counter() for side in (old, new))
        if was != now:
            yield from (f"+{number} {name}" for name, number in (now - was).items())
            yield from (f"−{number} {name}" for name, number in (was - now).items())
            return
    earlier = {each.id: each.particulars for each in walk(before)}
    for each in walk(after):
        had, has = earlier.get(each.id, each.particulars), each.particulars
        if had.joins != has.joins:
            host = label(units[has.joins]) if has.joins in units else "a unit"
            yield f"joined {host}" if has.joins else "left its unit"
        if had.rides != has.rides:
            yield "embarked" if has.rides else "disembarked"
        if had.deploy != has.deploy:
            yield DEPLOYS[has.deploy]
        if had.warlord != has.warlord:
            yield "made Warlord" if has.warlord else "no longer Warlord"
        yield from (v for k, v in PARTICULARS.items() if getattr(had, k) != getattr(has, k))


def walk(selection: Selection) -> list[Selection]:
    found = [selection]
    for each in found:
        found += each.children
    return found


def levels(unit: Selection) -> list[Counter[str]]:
    """How many of each option a unit holds, at each depth."""
    found, level = [], [(unit, unit.number)]
    while level:
        counts: Counter[str] = Counter()
        for selection, total in level:
            counts[selection.name] += total
        found.append(+counts)
        level = [(child, total * child.number) for each, total in level for child in each.children]
    return found
