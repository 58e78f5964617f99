"""Opening a roster on the nearest installed books, and saying first what that would do to it."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from msgspec import structs

from codex.schema import Codex, DataError, Listing, Shelf
from rules.engine import pricing
from rules.engine.categories import categorise
from rules.engine.places import title
from rules.engine.problems import Problem
from rules.engine.tree import Node, Roster
from rules.evaluation import Evaluation, evaluate
from rules.formats.ros.counterparts import counterpart, translated
from rules.formats.ros.namesakes import namesakes
from rules.formats.ros.saved import (
    BooksMissing,
    SavedForce,
    SavedRoster,
    SavedSelection,
    adopt,
    find_books,
)
from rules.lists.comparison import Comparison, UnitSnapshot, pairs, row
from rules.lists.updating import Change, complete, kind
from rules.words import tidy

MOST_BOOKS = 6  # in a roster that is moved, since each one's namesakes are opened
LEAST_FOUND = 0.5  # of a book's units, for another to stand in for it


class StandIn(NamedTuple):
    codex: Codex
    found: float  # the share of the roster's units from that book that it has


@dataclass(frozen=True)
class Move:
    """As an `Update` is, but for what only the roster's own books could tell."""

    old_system: str
    new_system: str
    books: list[tuple[str, str]]  # the roster's, and the one in its place
    after: Evaluation
    comparison: Comparison
    prices: list[Change]
    lost: list[Problem]
    new_problems: list[Problem]


def nearest_move(saved: SavedRoster, shelf: Shelf) -> Move | None:
    """None where its own books are here, or nothing like them is."""
    with suppress(BooksMissing):
        find_books(saved, shelf)
        return None
    if not (books := nearest_books(saved, shelf)):
        return None
    old_system, saved = saved.core.name, redirected(saved, books)
    roster = Roster(adopt(saved, shelf), shelf)
    categorise(roster)
    for force in roster.all_forces:
        for unit in force.children:
            complete(unit)
    after = evaluate(roster.freeze(), shelf)
    before = [saved_unit(it, saved.points_type) for f in saved.all_forces for it in f.selections]
    now = [moved_unit(node) for force in after.roster.all_forces for node in force.children]
    rows = sorted((row(*pair) for pair in pairs(before, now)), key=lambda it: it.status == "same")
    return Move(
        old_system=old_system,
        new_system=after.roster.forces[0].codex.core.listing.name,
        books=[(old.name, new.name) for old, new in books.items()],
        after=after,
        comparison=Comparison(tidy(sum(it.points for it in before)), after.points, [], rows),
        prices=list(dict.fromkeys(price_changes(after.roster))),
        lost=[it for it in after.problems if it.code == "data.lost"],
        new_problems=[it for it in after.problems if it.code not in ("data.lost", "data.price")],
    )


def nearest_books(saved: SavedRoster, shelf: Shelf) -> dict[Listing, Codex]:
    """All of one game system: the one that has the most of its units."""
    units: dict[Listing, list[SavedSelection]] = {}
    for force in saved.all_forces:
        units.setdefault(force.codex, []).extend(force.selections)
    if len(units) > MOST_BOOKS:
        return {}
    systems: dict[str, dict[Listing, StandIn]] = {}
    for wanted, held in units.items():
        for each in stand_ins(wanted, held, saved.points_type, shelf):
            chosen = systems.setdefault(each.codex.book.listing.system, {})
            if wanted not in chosen or each.found > chosen[wanted].found:
                chosen[wanted] = each
    whole = (chosen for chosen in systems.values() if len(chosen) == len(units))
    best = max(whole, key=lambda chosen: sum(it.found for it in chosen.values()), default={})
    return {wanted: each.codex for wanted, each in best.items()}


def stand_ins(
    wanted: Listing, held: list[SavedSelection], points: str, shelf: Shelf
) -> Iterator[StandIn]:
    listings = shelf.listings()
    units = [each for each in held if saved_unit(each, points).points] or held
    for listing in namesakes(wanted, listings):
        with suppress(DataError):  # a book that lacks a link stands in for none
            codex = shelf.open(shelf.pin(listing))
            found = sum(bool(counterpart(unit, codex.root)) for unit in units) / (len(units) or 1)
            if codex.forces and found >= LEAST_FOUND:
                yield StandIn(codex, found)


def redirected(saved: SavedRoster, books: dict[Listing, Codex]) -> SavedRoster:
    """As if it had been saved on those books."""
    first = books[saved.forces[0].codex]

    def in_points(costs: dict[str, float]) -> dict[str, float]:
        return {first.points: costs[saved.points_type]} if saved.points_type in costs else {}

    def selection(each: SavedSelection) -> SavedSelection:
        return replace(each, costs=in_points(each.costs), children=[*map(selection, each.children)])

    def force(each: SavedForce) -> SavedForce:
        codex = books[each.codex]
        entry = codex.all_forces.get(kind(each.detachment, codex))
        entry = entry or codex.game.usual_detachment(codex.forces, is_ally=codex is not first)
        return SavedForce(
            structs.replace(each.detachment, entry=entry.id, name=entry.name),
            codex.book.listing,
            [selection(translated(it, counterpart(it, codex.root))) for it in each.selections],
            [*map(force, each.forces)],
        )

    army_list = structs.replace(saved.army_list, cost_limits=in_points(saved.army_list.cost_limits))
    forces = [*map(force, saved.forces)]
    return SavedRoster(army_list, first.core.listing, forces, False, first.points)


def snapshot(name: str, points: float, options: Counter[str]) -> UnitSnapshot:
    return UnitSnapshot("", name.casefold(), name, tidy(points), options, frozenset(), "")


def saved_unit(unit: SavedSelection, points_type: str) -> UnitSnapshot:
    found, options = [unit], Counter[str]()
    for each in found:
        found += each.children
    for each in found[1:]:
        options[each.selection.name] += each.selection.number
    points = sum(each.costs.get(points_type, 0) for each in found)
    return snapshot(unit.selection.name, points, options)


def moved_unit(unit: Node) -> UnitSnapshot:
    options = Counter[str]()
    for node in unit.walk():
        options[node.option.name] += node.total
    return snapshot(unit.option.name, pricing.points(unit), options)


def price_changes(roster: Roster) -> Iterator[Change]:
    for node in roster.nodes.values():
        if (saved := node.selection.particulars.saved_points) is not None:
            now = tidy(node.costs.get(roster.points_type, 0))
            yield Change(title(node), "points", str(tidy(saved)), str(now))
