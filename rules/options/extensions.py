"""The units that homebrew would add to a detachment that is built on its base."""

from contextlib import closing
from typing import NamedTuple

from codex.schema import Codex, DataError, Listing, Shelf
from rules.engine import pricing
from rules.engine.tree import Force, Roster
from rules.evaluation import priced
from rules.lists.changes import all_detachments
from rules.lists.document import ArmyList
from rules.lists.edits import Edit
from rules.lists.edits.apply import edited_tree
from rules.lists.edits.commands import AddUnit, SwitchCodex
from rules.lists.edits.switching import refusal
from rules.options.offers import exactly_priced, on_offer
from rules.words import tidy


class Addition(NamedTuple):
    entry: str
    name: str
    role: str
    book: str
    points: float  # with whatever the book changes in the units that are there
    edits: tuple[Edit, ...]


def way_to(force: Force, codex: Codex) -> SwitchCodex | None:
    """If that codex is another, and the detachment can move to it whole."""
    listing = codex.book.listing
    if (listing.system, listing.id) == book_of(force) or refusal(force, codex):
        return None
    return SwitchCodex(force.id, listing.system, listing.id)


def making_way(
    army_list: ArmyList, shelf: Shelf, codex: Codex | None, entry: str
) -> list[SwitchCodex] | None:
    """What a list needs before it can take an entry of that codex. None if it never can."""
    pins = dict.fromkeys(each.pin for each in all_detachments(army_list))
    if any(entry in shelf.open(pin).root.choices for pin in pins):
        return []
    if not (codex and codex.book.listing.homebrew and entry in codex.root.choices):
        return None
    with closing(Roster(army_list, shelf)) as roster:
        return next(([edit] for it in roster.all_forces if (edit := way_to(it, codex))), None)


def book_of(force: Force) -> tuple[str, str]:
    return force.codex.book.listing.system, force.codex.book.listing.id


def way_back(force: Force, shelf: Shelf) -> tuple[str, SwitchCodex] | None:
    """To the published codex, by its name, once nothing of the homebrew is in use."""
    listings = (each.listing for each in force.codex.offering)
    bases = (each for each in listings if not (each.homebrew or each.core))
    base = next(bases, None) if force.codex.book.listing.homebrew else None
    try:
        edit = base and way_to(force, shelf.open(shelf.pin(base)))
    except DataError:
        return None
    return (base.name, edit) if base and edit else None


def additions(force: Force, listing: Listing, shelf: Shelf) -> list[Addition]:
    roster = force.roster
    try:
        if not (edit := way_to(force, shelf.open(shelf.pin(listing)))):
            return []
        tree, _ = edited_tree(roster.army_list, shelf, edit)
    except DataError:  # its base has changed under it
        return []
    with closing(priced(tree.freeze(), shelf, tree)):
        moved = tree.detachment(force.id)
        change = pricing.total(tree, tree.points_type) - pricing.total(roster, roster.points_type)
        new = (each for each in on_offer(moved) if each.option.id not in force.option.choices)
        return [
            Addition(
                entry=each.option.id,
                name=each.name,
                role=moved.codex.category_name(each.role),
                book=listing.name,
                points=tidy(each.points + change),
                edits=(edit, AddUnit(force.id, each.option.id)),
            )
            for each in exactly_priced(moved, new)
        ]
