"""One click in the builder: edits, or a step back or forward, made to one version of a list."""

from typing import Literal, NamedTuple

import msgspec
from django.http import QueryDict

from armybuilder.rosters import services
from armybuilder.rosters.models import StoredList
from armybuilder.rosters.services import Saved, StaleVersion
from codex.schema import DataError
from rules.changes import describe
from rules.document import MAX_EDITS
from rules.edits import Edit, commands, read_edit
from rules.validation import convert

STALE = (
    "This list was changed in another tab or on another device, so your last click was not "
    "applied. This is the list as it is now."
)
WITHIN_A_UNIT = (
    *(commands.SetOption, commands.ClearGroup, commands.SetNumber, commands.Split),
    *(commands.Join, commands.Embark, commands.SetDeploy, commands.Describe),
    *(commands.Gather, commands.Reorder),
)
TAKING_AWAY = (commands.Remove, commands.RemoveDetachment, commands.Bench)


class Click(msgspec.Struct):
    version: int
    click: str = ""
    edits: str = "[]"  # as JSON
    travel: Literal["", "undo", "redo"] = ""


class Notice(NamedTuple):
    text: str
    tone: str = "note"
    undoable: bool = False


class Result(NamedTuple):
    saved: Saved
    notice: Notice | None = None
    status: int = 200
    same_offers: bool = False  # the picker need not be drawn again
    split: str = ""  # the stack that a model has just been taken out of


def perform(stored: StoredList, posted: QueryDict) -> Result:
    """A click that is refused changes nothing, and the result says why."""
    try:
        click: Click = convert(posted.dict(), Click, "The click")
        return travel(stored, click) if click.travel else edit(stored, click)
    except StaleVersion as stale:
        return Result(services.as_it_is(stale.stored), Notice(STALE, "warning"), 409)
    except DataError as error:
        notice = Notice(f"{error} Nothing was changed.", "error")
        return Result(services.as_it_is(stored), notice, 422)


def travel(stored: StoredList, click: Click) -> Result:
    service = services.undo if click.travel == "undo" else services.redo
    saved = service(stored=stored, version=click.version, click=click.click)
    before, after = stored.army_list, saved.stored.army_list
    if before == after:
        return Result(saved)
    if click.travel == "undo":
        return Result(saved, Notice(f"Undone: {describe(after, before)}"))
    return Result(saved, Notice(f"Redone: {describe(before, after)}"))


def edit(stored: StoredList, click: Click) -> Result:
    edits = read_edits(click.edits)
    saved = services.edit_list(stored=stored, version=click.version, edits=edits, click=click.click)
    before, after = stored.army_list, saved.stored.army_list
    removed = any(isinstance(e, TAKING_AWAY) for e in edits)
    if removed and before != after:
        return Result(saved, Notice(describe(before, after), undoable=True))
    split = next((each.selection for each in edits if isinstance(each, commands.Split)), "")
    return Result(saved, same_offers=all(leaves_offers(e, saved) for e in edits), split=split)


def read_edits(text: str) -> list[Edit]:
    try:
        edits = msgspec.json.decode(text, type=list[object])
    except (msgspec.MsgspecError, RecursionError) as error:
        raise DataError("The click's edits are not a JSON list.") from error
    if len(edits) > MAX_EDITS:
        raise DataError(f"A click makes at most {MAX_EDITS} edits.")
    return [read_edit(each) for each in edits]


def leaves_offers(edit: Edit, saved: Saved) -> bool:
    """An army-wide choice, unlike a unit's own, opens and closes other units."""
    node = saved.evaluation.roster.nodes.get(getattr(edit, "selection", ""))
    return isinstance(edit, WITHIN_A_UNIT) and not (node and node.top.option.traits.army_wide)
