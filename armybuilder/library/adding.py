"""Putting a unit from a reference page into a list."""

from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import Q

from armybuilder.library.books import OpenBook
from armybuilder.library.contents import BookUnit
from armybuilder.lists.models import ListQuerySet, StoredList
from codex.schema import DataError
from rules.engine.categories import candidate
from rules.engine.tree import Force, Node, Roster
from rules.engine.visibility import force_name, has_slot
from rules.lists.document import MAX_NAME, ArmyList, new_list
from rules.lists.edits import Edit, apply
from rules.lists.edits.commands import AddDetachment, AddUnit, SetDetails
from rules.options.detachments import with_compulsory_detachments
from rules.options.extensions import way_to
from rules.options.offers import detachment_kinds

LISTS_TRIED = 20


class Destination(NamedTuple):
    stored: StoredList
    detachment: str
    name: str
    edits: tuple[Edit, ...]


def takes(force: Force, open_book: OpenBook, unit: BookUnit) -> bool:
    """It has the unit's book and a slot for its role. Whether that is legal, the builder says."""
    listing = open_book.listing
    has_book = any(
        (each.listing.system, each.listing.id) == (listing.system, listing.id)
        for each in force.codex.offering
    )
    option = force.option.choices.get(unit.path[0])
    return has_book and option is not None and has_slot(candidate(force, option))


def places(lists: ListQuerySet, open_book: OpenBook, unit: BookUnit) -> Iterator[Destination]:
    """Among the latest lists that use the book, or one that it extends."""
    using = Q(revisions__in=open_book.revisions())
    if open_book.homebrew:
        bases = [each.listing.id for each in open_book.codex.offering if not each.listing.core]
        using |= Q(revisions__codex__source_id__in=bases)
    for stored in lists.filter(using).distinct()[:LISTS_TRIED]:
        for force in Roster(stored.army_list, open_book.shelf).all_forces:
            if edits := way_in(force, open_book, unit):
                name = force.detachment.custom_name or force_name(force)
                yield Destination(stored, force.id, name, edits)


def way_in(force: Force, open_book: OpenBook, unit: BookUnit) -> tuple[Edit, ...]:
    """A detachment of the codex that a homebrew extends moves to the homebrew."""
    adding, codex = AddUnit(force.id, unit.path[0]), open_book.codex
    if takes(force, open_book, unit):
        return (adding,)
    switch = way_to(force, codex) if open_book.homebrew else None
    option = codex.root.choices.get(adding.entry)
    return (switch, adding) if switch and option and has_slot(Node(force, option)) else ()


def list_with(open_book: OpenBook, unit: BookUnit) -> tuple[ArmyList, str]:
    """A new list, in the first kind of detachment that has a slot for the unit. And its id."""
    codex, shelf = open_book.codex, open_book.shelf
    details = SetDetails(name=f"My {codex.army_name}"[:MAX_NAME])
    for kind in detachment_kinds(codex):
        detachment = AddDetachment(open_book.listing.system, open_book.listing.id, kind.id)
        started = apply(new_list(), shelf, details, detachment).army_list
        army_list = with_compulsory_detachments(started, shelf)
        for force in Roster(army_list, shelf).all_forces:
            if takes(force, open_book, unit):
                return apply(army_list, shelf, AddUnit(force.id, unit.path[0]))
    raise DataError(f"No kind of detachment in {codex.name} has a place for {unit.name}.")
