"""A list as it would be after some steps. Each is an edit that a player could make."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from copy import copy
from functools import cached_property

from codex.schema import Codex, DataError, Listing, Option, Pin, Shelf
from rules.engine import pricing
from rules.engine.places import title
from rules.engine.tree import Node, Roster
from rules.engine.visibility import label_of
from rules.evaluation import Evaluation, evaluate, priced
from rules.events.event_rules import EventRules
from rules.lists.document import ArmyList
from rules.lists.edits import Edit
from rules.lists.edits.apply import edited_tree
from rules.lists.edits.commands import AddUnit, SetOption
from rules.options.errands.faults import Fault, Key, faults_of
from rules.words import listed


class OutOfTime(Exception):
    """The search may try nothing more."""


class SteadyShelf:
    """A shelf may drop a codex and open it anew, with other `Option`s. A search needs the same."""

    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self.opened: dict[Pin, Codex] = {}

    def listings(self) -> Sequence[Listing]:
        return self.shelf.listings()

    def pin(self, listing: Listing) -> Pin:
        return self.shelf.pin(listing)

    def unit_names(self, listings: Sequence[Listing]) -> dict[Listing, Collection[str]]:
        return self.shelf.unit_names(listings)

    def holds(self, pin: Pin) -> bool:
        return self.shelf.holds(pin)

    def open(self, pin: Pin) -> Codex:
        if pin not in self.opened:
            self.opened[pin] = self.shelf.open(pin)
        return self.opened[pin]


class Setting:
    """What holds for every trial of one search."""

    def __init__(
        self,
        shelf: Shelf,
        event: EventRules | None = None,
        spent_ids: Sequence[str] = (),
        has_time: Callable[[], bool] = lambda: True,
    ) -> None:
        self.shelf = SteadyShelf(shelf)
        self.event = event
        self.spent_ids = spent_ids
        self.has_time = has_time

    def check_time(self) -> None:
        if not self.has_time():
            raise OutOfTime


class Trial:
    def __init__(
        self,
        setting: Setting,
        army_list: ArmyList,
        steps: tuple[str, ...] = (),
        tree: Roster | None = None,
        made: str = "",
    ) -> None:
        self.setting = setting
        self.army_list = army_list
        self.steps = steps  # in a player's words
        self.made = made  # the id of what the last step added
        played = setting.event.imposed_on(army_list, setting.shelf) if setting.event else army_list
        self.roster = priced(played, setting.shelf, tree)
        self.points = pricing.total(self.roster, self.roster.points_type)

    @cached_property
    def evaluation(self) -> Evaluation:
        return evaluate(self.army_list, self.setting.shelf, self.setting.event, tree=self.roster)

    @cached_property
    def faults(self) -> dict[Key, Fault]:
        return faults_of(self.evaluation)

    def size_of(self, key: Key) -> float:
        return self.faults[key].size if key in self.faults else 0

    def worse_than(self, other: Trial) -> list[Fault]:
        return [fault for key, fault in self.faults.items() if fault.size > other.size_of(key)]

    def after(self, step: str, *edits: Edit) -> Trial | None:
        """None if the edits cannot be made, or change nothing."""
        self.setting.check_time()
        return self.edited(step, *edits)

    def edited(self, step: str, *edits: Edit) -> Trial | None:
        """The same, however late it is."""
        setting = self.setting
        try:
            tree, made = edited_tree(
                self.army_list, setting.shelf, *edits, spent_ids=setting.spent_ids
            )
        except DataError:
            return None
        if (army_list := tree.freeze()) == self.army_list:
            return None
        return Trial(setting, army_list, (*self.steps, step), tree, made)

    def having_made(self, id: str) -> Trial:
        same = copy(self)
        same.made = id
        return same

    def taking(self, asked: Node, more: int = 1) -> Trial | None:
        """`asked` is an option at its place in this trial. A detachment takes one at a time."""
        holder, option, name = asked.parent, asked.option, label_of(asked)
        if not isinstance(holder, Node):
            return self.after(f"added {name}", AddUnit(holder.id, option.id))
        had = holder.number_of(option)
        what = f"{more} more × {name}" if had else f"{more} × {name}" if more > 1 else name
        after = self.after("", SetOption(holder.id, option.id, had + more))
        if not after or not (now := after.roster.nodes.get(holder.id)):
            return None
        lost = listed(dict.fromkeys(map(label_of, replaced(holder, now, option))))
        instead = f" in place of {lost}" if lost else ""
        after.steps = (*self.steps, f"took {what}{instead} for {title(holder)}")
        after.made = next((node.id for node in reversed(now.copies(option))), "")
        return after


def replaced(before: Node, after: Node, option: Option) -> list[Node]:
    rivals = (node for node in before.children if node.option is not option)
    return [node for node in rivals if not after.number_of(node.option)]
