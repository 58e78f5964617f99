"""One click in the builder: edits, or a step back or forward, made on one version of a list."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypeVar

import msgspec
from django.http import QueryDict
from msgspec.structs import replace

from armybuilder.lists import catching_up, services
from armybuilder.lists.catching_up import Travel
from armybuilder.lists.models import StoredList
from armybuilder.lists.services import Saved
from codex.schema import DataError
from codex.store.database import shelf
from rules.engine.tree import Roster
from rules.lists.changes import describe
from rules.lists.document import MAX_EDITS, ArmyList, Detachment, Selection
from rules.lists.edits import Edit, commands, read_edit
from rules.lists.edits.conflicts import Conflict
from rules.lists.validation import convert
from rules.options.errands import Errand, Outcome
from rules.options.seating import Seating, buys_a_transport, seating

MERGED = "Saved, along with changes from another tab or device."
GO_ON = "That is as far as we got in the time. Click again to go on."
TOO_SLOW = "We ran out of time before we found a way. Nothing was changed."
ERRANDS = ("complete", "open", "ease")
MOST_STEPS, MOST_LEFT = 8, 2  # that a notice names
WITHIN_A_UNIT = (
    *(commands.SetOption, commands.ClearGroup, commands.SetNumber, commands.Split),
    *(commands.Join, commands.Embark, commands.SetDeploy, commands.Describe),
    *(commands.Gather, commands.Reorder),
)
TAKING_AWAY = (commands.Remove, commands.RemoveDetachment, commands.Bench)

HasDetachments = TypeVar("HasDetachments", ArmyList, Detachment)


class Click(msgspec.Struct):
    version: int  # that the player was looking at
    click: str = ""
    edits: str = "[]"  # as JSON
    travel: Literal["", "undo", "redo"] = ""


class ClickNotice(NamedTuple):
    text: str
    tone: str = "note"
    undoable: bool = False


class Result(NamedTuple):
    saved: Saved
    notice: ClickNotice | None = None
    status: int = 200
    same_offers: bool = False  # the picker need not be drawn again
    split: str = ""  # the stack that a model has just been taken out of


def perform(stored: StoredList, posted: QueryDict) -> Result:
    """A click that is refused changes nothing, and the result says why."""
    try:
        click: Click = convert(posted.dict(), Click, "The click")
        return travel(stored, click, click.travel) if click.travel else edit(stored, click)
    except Conflict as conflict:
        return Result(services.as_it_is(stored), ClickNotice(str(conflict), "warning"), 409)
    except DataError as error:
        notice = ClickNotice(f"{error} Nothing was changed.", "error")
        return Result(services.as_it_is(stored), notice, 422)


def travel(stored: StoredList, click: Click, way: Travel) -> Result:
    applied = catching_up.travel(stored=stored, seen=click.version, way=way, click=click.click)
    saved = applied.saved
    before, after = applied.before.army_list, saved.stored.army_list
    if before == after:
        return Result(saved)
    if way == "undo":
        notice = ClickNotice(f"Undone: {describe(after, before, shelf)}")
    else:
        notice = ClickNotice(f"Redone: {describe(before, after, shelf)}")
    roster = saved.evaluation.roster
    return Result(
        saved, notice, same_offers=around_units(before, roster) == around_units(after, roster)
    )


def edit(stored: StoredList, click: Click) -> Result:
    posted = read_posted(click.edits)
    if len(posted) == 1 and isinstance(posted[0], dict) and posted[0].get("op") in ERRANDS:
        return run(stored, click, convert(posted[0], Errand, "The edit"))
    edits = [read_edit(each) for each in posted]
    seated = Seating()

    def seat(current: StoredList, edits: Sequence[Edit], tree: Roster) -> Sequence[Edit]:
        nonlocal seated
        seated = Seating()
        if buys_a_transport(edits, tree):
            seated = seating(current.army_list, tree.freeze(), shelf, current.event_rules)
        return seated.edits

    base, saved, merged = catching_up.edit(
        stored=stored, seen=click.version, edits=edits, click=click.click, sequel=seat
    )
    if seated.said:
        tone = "warning" if seated.on_foot else "success"
        return Result(saved, ClickNotice(" ".join(seated.said), tone, undoable=True))
    before, after = base.army_list, saved.stored.army_list
    removed = any(isinstance(e, TAKING_AWAY) for e in edits)
    if removed and before != after:
        return Result(saved, ClickNotice(describe(before, after, shelf), undoable=True))
    split = next((each.selection for each in edits if isinstance(each, commands.Split)), "")
    if merged:
        return Result(saved, ClickNotice(MERGED), split=split)
    return Result(saved, same_offers=all(leaves_offers(e, saved) for e in edits), split=split)


def run(stored: StoredList, click: Click, errand: Errand) -> Result:
    saved, outcome = catching_up.errand(
        stored=stored, seen=click.version, errand=errand, click=click.click
    )
    return Result(saved, account_of(outcome))


def account_of(outcome: Outcome) -> ClickNotice | None:
    said = [*briefly([f"{step}." for step in outcome.done], MOST_STEPS)]
    if outcome.cut_short:
        said.append(GO_ON if said else TOO_SLOW)
    elif outcome.left:
        said += (
            "Still to mend:" if said else "Nothing was changed.",
            *briefly(outcome.left, MOST_LEFT),
        )
    tone = "warning" if outcome.left or outcome.cut_short else "success"
    return ClickNotice(" ".join(said), tone, undoable=bool(outcome.done)) if said else None


def briefly(sentences: list[str], most: int) -> list[str]:
    more = len(sentences) - most
    return sentences if more < 2 else [*sentences[:most], f"And {more} more."]


def read_posted(text: str) -> list[object]:
    try:
        edits = msgspec.json.decode(text, type=list[object])
    except (msgspec.MsgspecError, RecursionError) as error:
        raise DataError("The click's edits are not a JSON list.") from error
    if len(edits) > MAX_EDITS:
        raise DataError(f"A click makes at most {MAX_EDITS} edits.")
    return edits


def leaves_offers(edit: Edit, saved: Saved) -> bool:
    """An army-wide choice, unlike a unit's own, opens and closes other units."""
    node = saved.evaluation.roster.nodes.get(getattr(edit, "selection", ""))
    return isinstance(edit, WITHIN_A_UNIT) and not (node and node.top.option.traits.army_wide)


def around_units(holder: HasDetachments, roster: Roster) -> HasDetachments:
    """Without what is within the units that the roster has."""
    inner = tuple(
        replace(around_units(each, roster), selections=tuple(emptied(each.selections, roster)))
        for each in holder.detachments
    )
    return replace(holder, detachments=inner)


def emptied(selections: Sequence[Selection], roster: Roster) -> Iterator[Selection]:
    for each in selections:
        node = roster.nodes.get(each.id)
        is_a_unit = node and not node.option.traits.army_wide
        yield Selection(each.id, each.entry, "") if is_a_unit else each
