"""Taking over a roster that another builder saved, on the data that is installed here."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, pairwise

from msgspec.structs import replace

from codex.schema import POINTS, DataError, Listing, Option, Shelf
from rules.engine import pricing
from rules.engine.categories import categorise
from rules.engine.limits import bounds, demands
from rules.engine.quotes import group_default
from rules.engine.tree import Force, Node, Roster
from rules.formats.listfile.names import quoted_names
from rules.formats.ros.namesakes import what_is_here
from rules.lists.document import (
    MAX_NUMBER,
    MAX_POINTS,
    MAX_SELECTIONS,
    MAX_STEPPED,
    ArmyList,
    Detachment,
    Selection,
)
from rules.lists.edits.ids import UNIT, UNIT_ID, highest, new_detachment_id
from rules.lists.edits.moving import unbench_all
from rules.lists.edits.primitives import graft, repoint, specify
from rules.lists.edits.sizes import check_size
from rules.lists.likeness import match
from rules.words import tidy


@dataclass
class SavedSelection:
    selection: Selection  # with the number in the whole unit, as rosters count, and no children
    group: str
    costs: dict[str, float]  # of all its copies
    children: list[SavedSelection]
    lost: bool = False  # already when we wrote it, so a default may stand in its place


@dataclass
class SavedForce:
    detachment: Detachment  # with no pin or contents yet
    codex: Listing  # as far as the roster describes it
    selections: list[SavedSelection]
    forces: list[SavedForce]


@dataclass
class SavedRoster:
    army_list: ArmyList  # with no detachments yet, and every limit among `cost_limits`
    core: Listing
    forces: list[SavedForce]
    marks_defaults: bool  # as ours does, until another tool changes its selections
    points_type: str = POINTS

    @property
    def all_forces(self) -> list[SavedForce]:
        found = list(self.forces)
        for force in found:
            found += force.forces
        return found


class BooksMissing(DataError):
    """A roster's books are not installed, though others may stand in for them."""


def adopt(saved: SavedRoster, shelf: Shelf) -> ArmyList:
    listings = find_books(saved, shelf)
    roster = Roster(saved.army_list, shelf)

    stacker = Stacker()
    units: list[tuple[Force, Selection, bool]] = []  # and whether each is benched

    def add(written: SavedForce, outer: Force | None) -> None:
        codex = shelf.open(shelf.pin(listings[written.codex]))
        empty = replace(written.detachment, id=new_detachment_id(roster), pin=codex.pin, bench=())
        force = Force(roster, outer, empty)
        taken = stacker.stacks_of(written.selections, codex.root, codex.points)
        units.extend((force, each, False) for each in taken)
        units.extend((force, each, True) for each in written.detachment.bench)
        for inner in written.forces:
            add(inner, force)

    for force in saved.forces:
        add(force, None)
    put_in(roster, units)
    check_size(roster)

    limits = dict(saved.army_list.cost_limits)
    points = limits.pop(roster.points_type, None)
    if points and points > MAX_POINTS:
        raise DataError(f"it has a limit of more than {MAX_POINTS:,} points.")
    roster.army_list = replace(saved.army_list, points=points, cost_limits=limits)
    categorise(roster)
    pricing.price(roster)
    for node in roster.nodes.values():
        if node.selection.particulars.saved_points == tidy(node.costs.get(roster.points_type, 0)):
            specify(node, saved_points=None)
        if not saved.marks_defaults and looks_like_default(node):
            node.selection = replace(node.selection, default=True)
    army_list = roster.freeze()
    unbench_all(roster)  # refuses a bench that could never be brought back
    return army_list


def put_in(roster: Roster, units: list[tuple[Force, Selection, bool]]) -> None:
    """Units keep the ids that we gave them. Those of options follow from their places."""
    free = {unit.id for _, unit, _ in units if UNIT_ID.fullmatch(unit.id)}
    fresh = (f"{UNIT}{number}" for number in count(highest(UNIT, free) + 1))
    new_ids: dict[str, str] = {}
    benches: dict[Force, list[Selection]] = {}
    for force, unit, is_benched in units:
        if unit.number > MAX_NUMBER:
            raise DataError(f"it has more than {MAX_NUMBER:,} of {unit.name}.")
        id = unit.id if unit.id in free else next(fresh)
        free.discard(id)
        if is_benched:
            benches.setdefault(force, []).append(replace(unit, id=id))
        else:
            graft(force, unit, new_ids, id)
    repoint(list(roster.nodes.values()), new_ids)
    for force, bench in benches.items():
        force.detachment = replace(force.detachment, bench=tuple(bench))


def find_books(saved: SavedRoster, shelf: Shelf) -> dict[Listing, Listing]:
    installed = {(each.system, each.id): each for each in shelf.listings()}
    wanted = dict.fromkeys(force.codex for force in saved.all_forces)
    cores = [saved.core] if any(each.system == saved.core.id for each in wanted) else []
    missing = [each for each in (*cores, *wanted) if (each.system, each.id) not in installed]
    if missing:
        files = (
            f"{m.name} ({'game system' if m.core else 'catalogue'}, revision {m.revision})"
            for m in missing
        )
        needs = f"its game data is not installed. It needs {quoted_names(files, 'and')}."
        raise BooksMissing(needs + what_is_here(missing, shelf.listings()))
    return {each: installed[each.system, each.id] for each in wanted}


class Stacker:
    """Turns a roster's totals into numbers within one copy of each parent."""

    def __init__(self) -> None:
        self.repeated = 0  # selections that splitting has added

    def stacks_of(
        self, siblings: list[SavedSelection], parent: Option | None, points: str
    ) -> list[Selection]:
        found: list[Selection] = []
        for saved in siblings:
            option = match(saved.selection, parent, saved.group)
            if saved.lost and option and option.id != saved.selection.entry:
                option = None
            for stack in self.stacks(saved, option, points):
                # We write like models one by one under one id, as BattleScribe wants them apart.
                if found and stack.id and replace(found[-1], number=stack.number) == stack:
                    found[-1] = replace(stack, number=found[-1].number + stack.number)
                else:
                    found.append(stack)
        return found

    def stacks(self, saved: SavedSelection, option: Option | None, points: str) -> list[Selection]:
        """One selection, or several where its options do not divide evenly among its copies."""
        written = saved.selection
        if option:
            written = replace(written, entry=option.id, name=option.name)
        if not (copies := written.number):
            return [written]
        if points in saved.costs and option:
            price = tidy(saved.costs[points] / copies)
            written = replace(written, particulars=replace(written.particulars, saved_points=price))

        children = self.stacks_of(saved.children, option, points)
        pools = {id for id, each in option.choices.items() if each.pooled} if option else ()
        pooled = tuple(each for each in children if each.entry in pools)
        children = [each for each in children if each.entry not in pools]
        found = []
        cuts = sorted({0, copies, *(each.number % copies for each in children)})
        for first, end in pairwise(cuts):
            if first:
                self.count_again(children)
            shares = (
                (each, each.number // copies + (first < each.number % copies)) for each in children
            )
            own = tuple(replace(each, number=n) for each, n in shares if n or not each.number)
            own += () if first else pooled
            if any(each.number > MAX_STEPPED for each in own):
                raise DataError(f"{written.name} has more than {MAX_NUMBER:,} of one option.")
            found.append(replace(written, number=end - first, children=own))
        return found

    def count_again(self, selections: Sequence[Selection]) -> None:
        self.repeated += len(selections)
        if self.repeated > MAX_SELECTIONS:
            raise DataError(f"it has more than {MAX_SELECTIONS:,} selections, once split by model.")
        for each in selections:
            self.count_again(each.children)


def looks_like_default(node: Node) -> bool:
    """Just what we would have filled in, so it may give way as our own defaults do."""
    parent, option = node.parent, node.option
    if not isinstance(parent, Node):
        return False
    demanded = parent.option.derive(demands)
    if option in demanded and parent.number_of(option) == bounds(node)[0]:
        return True
    return any(
        group in demanded
        and group_default(group) is option
        and parent.number_of(group) == bounds(Node(parent, group))[0]
        for group in option.groups
    )
