"""A list stays on its revisions until its owner has seen what newer ones would do, and agreed."""

import hashlib
from typing import NamedTuple

import msgspec
from django.db.models import QuerySet

from armybuilder.rosters.models import StoredList
from armybuilder.rosters.services import Change, Saved, change_list, digests, step
from codex.models import Revision
from codex.schema import DataError, Pin
from codex.store import shelf
from rules import updating
from rules.changes import all_detachments
from rules.document import ArmyList

CHANGED_AGAIN = "The game data has changed again since you looked. Nothing was updated."


class Step(NamedTuple):
    """Of one book."""

    old: Revision
    new: Revision


class Offer(NamedTuple):
    key: str  # names the data on offer, so that what is accepted is what was seen
    books: list[Step]
    update: updating.Update


def superseded(army_list: ArmyList) -> QuerySet[Revision]:
    return Revision.objects.filter(pk__in=digests(army_list), codex__isnull=False, current_of=None)


def has_update(army_list: ArmyList) -> bool:
    """One query, whatever the list holds."""
    return superseded(army_list).exists()


def newer_pins(army_list: ArmyList) -> dict[Pin, Pin]:
    pins = dict.fromkeys(detachment.pin for detachment in all_detachments(army_list))
    newest = {pin: shelf.pin(shelf.open(pin).book.listing) for pin in pins}
    return {old: new for old, new in newest.items() if old != new}


def key_of(pins: dict[Pin, Pin]) -> str:
    return hashlib.sha256(msgspec.json.encode(list(pins.values()))).hexdigest()[:16]


def offer(*, stored: StoredList) -> Offer | None:
    old = superseded(stored.army_list).select_related("codex__current").order_by("codex__core")
    if not (books := [Step(each, each.codex.current) for each in old if each.codex]):
        return None
    pins = newer_pins(stored.army_list)
    return Offer(key_of(pins), books, updating.preview(stored.army_list, pins, shelf))


def accept(*, stored: StoredList, version: int, key: str) -> Saved:
    """One step in the list's history, undone like any other."""

    def updated(current: StoredList) -> Change | None:
        pins = newer_pins(current.army_list)
        if pins and key != key_of(pins):
            raise DataError(CHANGED_AGAIN)
        army_list = updating.moved(current.army_list, pins, shelf)
        return step(current, army_list, "Updated to the newest game data") if pins else None

    return change_list(stored, version, updated)
