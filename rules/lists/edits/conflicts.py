"""Edits that were made on an earlier version of a list. They hold for the newest one, unless what
they name has left it, or they would overwrite what was chosen elsewhere meanwhile."""

from collections.abc import Iterator, Sequence
from textwrap import shorten
from typing import NamedTuple

from msgspec.structs import asdict

from codex.schema import DataError
from rules.lists.changes import all_detachments, label, walk
from rules.lists.document import NOTHING_PARTICULAR, ArmyList, Detachment, Selection
from rules.lists.edits import commands
from rules.lists.edits.commands import Edit

ID_FIELDS = ("unit", "selection", "detachment", "host", "transport", "inside")
LONGEST_QUOTE = 300
LIST = ""  # in the place of an id

# What the player wrote, and what it is called.
WRITTEN = {"name": "name", "custom_name": "name", "player": "player", "notes": "notes"}
SETTINGS = {"points": "points limit", "flyer_rules": "Optional rules", "rulings": "rulings"}


class Conflict(DataError):
    """An edit that cannot stand beside a change that was made elsewhere."""


class Position(NamedTuple):
    held: Selection | Detachment
    unit: Selection | None = None  # the outermost selection around it
    benched: bool = False

    def __str__(self) -> str:
        if not self.unit or isinstance(self.held, Detachment):
            return f"the {self.held.name}"
        own = label(self.held)
        return own if self.held is self.unit else f"{own} in {label(self.unit)}"


class Aspect(NamedTuple):
    """One thing that a player chooses, such as the notes of a unit."""

    id: str
    field: str
    code: str = ""  # of a ruling


def places(army_list: ArmyList) -> dict[str, Position]:
    found = {}
    for detachment in all_detachments(army_list):
        found[detachment.id] = Position(detachment)
        for benched, units in enumerate((detachment.selections, detachment.bench)):
            for unit in units:
                found |= {each.id: Position(each, unit, bool(benched)) for each in walk(unit)}
    return found


def still_to_do(edits: Sequence[Edit], seen: ArmyList, now: ArmyList) -> list[Edit]:
    """Without those whose end is reached already, such as removing what is gone."""
    was, there = places(seen), places(now)
    left = [edit for edit in edits if not is_done(edit, was, there)]
    for edit in left:
        for id in filter(was.__contains__, named_by(edit)):
            if id not in there or there[id].held.entry != was[id].held.entry:
                raise Conflict(f"Your change was not applied: {was[id]} is no longer in the list.")
            if there[id].benched and not was[id].benched and not isinstance(edit, commands.Remove):
                raise Conflict(f"Your change was not applied: {was[id]} is now on the bench.")
    return left


def named_by(edit: Edit) -> list[str]:
    return [id for field in ID_FIELDS if (id := getattr(edit, field, ""))]


def is_done(edit: Edit, was: dict[str, Position], there: dict[str, Position]) -> bool:
    match edit:
        case commands.Remove(id) | commands.RemoveDetachment(id) | commands.ReplaceLost(id):
            return id in was and id not in there
        case commands.Bench(id):
            return id in there and there[id].benched
        case commands.Unbench(id):
            return id in there and not there[id].benched
    return False


def choices(army_list: ArmyList) -> Iterator[tuple[Aspect, object]]:
    """All that the player chose. Defaults follow from it, so they never conflict."""
    for field in ("name", "player", "notes", "points", "flyer_rules"):
        yield Aspect(LIST, field), getattr(army_list, field)
    for code, enforced in army_list.rulings.items():
        yield Aspect(LIST, "rulings", code), enforced
    for id, (held, *_) in places(army_list).items():
        if isinstance(held, Detachment):
            yield Aspect(id, "custom_name"), held.custom_name
            continue
        if not held.default:
            yield Aspect(id, "number"), held.number
        if held.particulars != NOTHING_PARTICULAR:
            for field, value in asdict(held.particulars).items():
                if value != getattr(NOTHING_PARTICULAR, field):
                    yield Aspect(id, field), value


def changed(before: ArmyList, after: ArmyList) -> dict[Aspect, object]:
    """Each to what it became, which is None if it was taken back."""
    old, new = dict(choices(before)), dict(choices(after))
    return {each: new.get(each) for each in old | new if old.get(each) != new.get(each)}


def refuse_overwriting(
    edits: Sequence[Edit], now: ArmyList, edited: ArmyList, theirs: dict[Aspect, object]
) -> None:
    there, ours = places(now), changed(now, edited)
    counted = set(numbers_set_by(edits, there))
    # An option first: the seat that goes with a transport is only its consequence.
    for aspect, value in sorted(ours.items(), key=lambda each: each[0].field != "number"):
        # A squad's other models give way to a heavy weapon, which leaves its size as they chose it.
        gives_way = aspect.field == "number" and value and aspect.id not in counted
        if aspect in theirs and not gives_way:
            place = there.get(aspect.id) or places(edited).get(aspect.id)
            raise Conflict(overwritten(aspect, place, theirs[aspect]))


def numbers_set_by(edits: Sequence[Edit], there: dict[str, Position]) -> Iterator[str]:
    for edit in edits:
        if isinstance(edit, commands.SetNumber):
            yield edit.selection
        elif isinstance(edit, commands.SetOption) and edit.selection in there:
            options = getattr(there[edit.selection].held, "children", ())
            yield from (each.id for each in options if each.entry == edit.entry)


def overwritten(aspect: Aspect, place: Position | None, theirs: object) -> str:
    whose, part = place or "the list", (WRITTEN | SETTINGS).get(aspect.field)
    what = f"the {part} of {whose}" if part else whose
    message = f"Your change was not applied: another tab or device has changed {what}."
    if aspect.field in WRITTEN and theirs:
        return f"{message} It wrote: “{shorten(str(theirs), LONGEST_QUOTE, placeholder=' …')}”"
    return message
