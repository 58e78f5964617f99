"""Limits on a whole list that keep each click on it quick. A list that was stored past one of them
still opens, and may change in any way that does not take it further past."""

from collections.abc import Callable
from contextlib import closing

import msgspec

from codex.schema import DataError
from rules.engine.tree import Roster
from rules.lists.document import MAX_UNITS, ArmyList

MAX_JOINED = 500  # each is checked against all others in its unit
MAX_BYTES = 8 * 2**20


def units(roster: Roster) -> int:
    benched = sum(len(force.detachment.bench) for force in roster.all_forces)
    if len(roster.nodes) + benched <= MAX_UNITS:
        return 0  # too few to be worth counting
    nodes = roster.nodes.values()
    return benched + sum(node.parent is node.force or node.option.traits.unit for node in nodes)


def joined(roster: Roster) -> int:
    if len(roster.nodes) <= MAX_JOINED:
        return 0
    return sum(bool(node.selection.particulars.joins) for node in roster.nodes.values())


def refuse_bulk(tree: Roster, size: int, earlier: ArmyList | None) -> None:
    """`size` is that of the tree's document, in bytes."""

    def is_past(limit: int, now: int, measure: Callable[[Roster], int]) -> bool:
        if now <= limit or earlier is None:
            return now > limit
        with closing(Roster(earlier, tree.shelf)) as before:
            return now > measure(before)

    if is_past(MAX_UNITS, units(tree), units):
        raise DataError(f"A list holds at most {MAX_UNITS:,} units, with those on its bench.")
    if is_past(MAX_JOINED, joined(tree), joined):
        raise DataError(f"At most {MAX_JOINED} characters in a list can join units.")
    if is_past(MAX_BYTES, size, lambda before: len(msgspec.json.encode(before.army_list))):
        raise DataError(f"A list takes at most {MAX_BYTES // 2**20} MB, with all its notes.")
