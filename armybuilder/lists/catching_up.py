"""Clicks from a page that shows an earlier version of its list, because its own clicks were still
on their way, or because the list was changed elsewhere."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from django.db.models import Max, Min

from armybuilder.catalog.shelf import owners_shelf
from armybuilder.lists import services
from armybuilder.lists.errands import Ran, run_errand
from armybuilder.lists.models import StoredList
from armybuilder.lists.services import Saved, Sequel, StaleVersion
from rules.lists.document import ArmyList
from rules.lists.edits import Edit, apply, conflicts
from rules.lists.edits.conflicts import Conflict
from rules.options.errands import Errand

Travel = Literal["undo", "redo"]


class Applied(NamedTuple):
    before: StoredList  # what the click was applied to in the end
    saved: Saved
    merged: bool = False  # with changes that were made elsewhere


@dataclass
class Lag:
    """What has happened to a list since the version that a click was made on."""

    stored: StoredList
    seen: int
    click: str  # "TAB:NUMBER"

    @cached_property
    def elsewhere(self) -> range:
        """From the first version that another tab made to the last."""
        since = self.stored.versions.filter(number__gt=self.seen, number__lte=self.stored.version)
        if tab := self.click.rpartition(":")[0]:
            since = since.exclude(click__startswith=f"{tab}:")
        ends = since.aggregate(first=Min("number"), last=Max("number"))
        return range(ends["first"], ends["last"] + 1) if ends["first"] else range(0)

    def at(self, number: int) -> ArmyList:
        if number == self.stored.version:
            return self.stored.army_list
        if version := self.stored.versions.filter(number=number).first():
            return version.army_list
        raise Conflict(f"Your change was not applied: this list has no version {number}.")

    def reconciled(self, edits: Sequence[Edit]) -> list[Edit]:
        now = self.stored.army_list
        left = conflicts.still_to_do(edits, self.at(self.seen), now)
        if span := self.elsewhere:
            theirs = conflicts.changed(self.at(span[0] - 1), self.at(span[-1]))
            edited = apply(now, owners_shelf(self.stored.owner_id), *left).army_list
            conflicts.refuse_overwriting(left, now, edited, theirs)
        return left

    def refuse_unseen_step(self, way: Travel) -> None:
        """Nobody means to undo or redo a change that they have not seen."""
        # The first version that the step takes back, or the one that it brings back.
        undone = self.stored.undo_to and self.stored.undo_to + 1
        step = undone if way == "undo" else self.stored.redo_to
        if self.elsewhere and (step or 0) <= self.elsewhere[-1]:
            last = self.stored.versions.only("description").get(number=self.elsewhere[-1])
            raise Conflict(
                f"Nothing was {way}ne: the list was changed in another tab or on another device "
                f"({last.description}). This is the list as it is now."
            )


def edit(
    *, stored: StoredList, seen: int, edits: Sequence[Edit], click: str, sequel: Sequel
) -> Applied:
    def attempt(stored: StoredList, version: int, lag: Lag | None) -> Saved:
        left = lag.reconciled(edits) if lag else edits
        return services.edit_list(
            stored=stored, version=version, edits=left, click=click, sequel=sequel
        )

    return on_the_newest(stored, seen, click, attempt)


def errand(*, stored: StoredList, seen: int, errand: Errand, click: str) -> Ran:
    """It is worked out on the newest version, whatever that holds."""
    outcomes = []

    def attempt(stored: StoredList, version: int, _: Lag | None) -> Saved:
        ran = run_errand(stored=stored, version=version, errand=errand, click=click)
        outcomes.append(ran.outcome)
        return ran.saved

    return Ran(on_the_newest(stored, seen, click, attempt).saved, outcomes[-1])


def travel(*, stored: StoredList, seen: int, way: Travel, click: str) -> Applied:
    def attempt(stored: StoredList, version: int, lag: Lag | None) -> Saved:
        if lag:
            lag.refuse_unseen_step(way)
        service = services.undo if way == "undo" else services.redo
        return service(stored=stored, version=version, click=click)

    return on_the_newest(stored, seen, click, attempt)


def on_the_newest(
    stored: StoredList,
    seen: int,
    click: str,
    attempt: Callable[[StoredList, int, Lag | None], Saved],
) -> Applied:
    """The first attempt is on the version that was seen, which finds a click that is sent again."""
    version, lag = seen, None
    while True:
        try:
            return Applied(stored, attempt(stored, version, lag), bool(lag and lag.elsewhere))
        except StaleVersion as stale:
            if not 0 < seen < stale.stored.version:  # as after a backup was restored
                raise Conflict(str(stale)) from stale
            stored = stale.stored
            version, lag = stored.version, Lag(stored, seen, click)
