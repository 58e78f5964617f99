"""Adds every offered unit of every codex in some folders and evaluates it.

python -m benchmarks.sweep FOLDER... [--verbose]
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from codex.schema import Listing, Option, Shelf
from codex.store.folder import FolderShelf
from rules.engine.limits import room
from rules.engine.problems import Problem
from rules.evaluation import Evaluation, evaluate, priced
from rules.lists.document import ArmyList, new_list
from rules.lists.edits import apply
from rules.lists.edits.commands import AddDetachment, AddUnit
from rules.options.offers import armies, detachment_kinds, on_offer, takes_units


@dataclass
class Arrival:
    """A unit, just added to an empty detachment."""

    codex: str
    name: str
    id: str
    evaluation: Evaluation
    is_open: bool  # it was on offer

    @property
    def errors(self) -> list[Problem]:
        """Its own, not those of a detachment that lacks other units."""
        nodes = self.evaluation.roster.nodes
        found = (each for each in self.evaluation.errors if each.unit in nodes)
        return [each for each in found if nodes[each.unit].top.id == self.id]


def empty_detachments(shelf: Shelf, listing: Listing) -> Iterator[tuple[ArmyList, str]]:
    """A list for each kind, and its detachment's id. A mere chart gives those that go inside it."""
    codex = shelf.open(shelf.pin(listing))
    for kind in detachment_kinds(codex):
        start = AddDetachment(listing.system, listing.id, kind.id)
        empty, id = apply(new_list(points=2000), shelf, start)
        force = priced(empty, shelf).detachment(id)
        if takes_units(force):
            yield empty, id
        else:
            for inner in detachment_kinds(codex, force):
                yield apply(empty, shelf, AddDetachment(listing.system, listing.id, inner.id, id))


def arrivals(
    shelf: Shelf, listing: Listing, seen: set[str], with_closed: bool = False
) -> Iterator[Arrival]:
    """Each unit once, in the first kind of detachment that offers it. Those that none offers, as
    things stand at the start, may follow in the first."""

    def arrival(empty: ArmyList, detachment: str, option: Option, is_open: bool) -> Arrival:
        seen.add(option.id)
        army_list, id = apply(empty, shelf, AddUnit(detachment, option.id))
        return Arrival(listing.name, option.name, id, evaluate(army_list, shelf), is_open)

    places = list(empty_detachments(shelf, listing))
    for empty, detachment in places:
        for node in on_offer(priced(empty, shelf).detachment(detachment)):
            if room(node) > 0 and not node.option.traits.army_wide and node.option.id not in seen:
                yield arrival(empty, detachment, node.option, is_open=True)
    for option in shelf.open(shelf.pin(listing)).root.choices.values() if with_closed else ():
        if not option.traits.army_wide and option.id not in seen:
            yield arrival(*places[0], option, is_open=False)


def sweep(shelf: Shelf) -> Iterator[Arrival]:
    for listing in armies(shelf):
        yield from arrivals(shelf, listing, set())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--verbose", action="store_true", help="print each unit's errors")
    arguments = parser.parse_args()
    for folder in arguments.folders:
        causes: Counter[str] = Counter()
        total = 0
        for arrival in sweep(FolderShelf(folder)):
            total += 1
            if errors := arrival.errors:
                causes[errors[0].code] += 1
                if arguments.verbose:
                    print(f"{arrival.codex}: {arrival.name}: {errors[0].code}: {errors[0].message}")
        clean = total - causes.total()
        print(f"{folder.name}: {clean} of {total} units arrive legal ({clean / total:.1%})")
        for code, number in causes.most_common():
            print(f"  {number:4} {code}")


if __name__ == "__main__":
    main()
