"""Moving a detachment between a codex and the homebrew that extends it."""

from msgspec.structs import replace

from codex.schema import Codex, DataError, Pin
from rules.engine.categories import categorise
from rules.engine.tree import Force
from rules.lists.document import Selection
from rules.lists.likeness import lost_within


def own_books(codex: Codex) -> set[tuple[str, str]]:
    """Those whose units it offers, but for its game system's."""
    listings = (book.listing for book in codex.offering if book is not codex.core)
    return {(each.system, each.id) for each in listings}


def pin_beside(old: Codex, new: Codex) -> Pin:
    """The new one's, on the old one's revision of each book that they share."""

    def digests(codex: Codex) -> dict[str, str]:
        pinned = (codex.pin.codex, *codex.pin.libraries, codex.pin.core)
        return {book.listing.id: digest for book, digest in zip(codex.books, pinned, strict=False)}

    had = digests(old)
    book, *libraries, core = (had.get(id, digest) for id, digest in digests(new).items())
    return Pin(book, core, tuple(libraries))


def first_lost(force: Force, codex: Codex) -> Selection | None:
    """Of its choices, one that this codex does not have."""
    held = Selection("", "", "", children=(*force.selections(), *force.detachment.bench))
    already = {each.id for each in lost_within(held, force.option)}
    return next((it for it in lost_within(held, codex.root) if it.id not in already), None)


def refusal(force: Force, codex: Codex) -> str:
    """Empty if the detachment can move to that codex, whole."""
    if own_books(force.codex).isdisjoint(own_books(codex)):
        return f"{codex.name} and {force.codex.name} are different armies."
    if not (force.lost or codex.force(force.entry.id)):
        return f"{codex.name} has no such kind of detachment."
    lost = first_lost(force, codex)
    return f"{codex.name} has no {lost.name}." if lost else ""


def switch(force: Force, wanted: Codex) -> None:
    roster = force.roster
    if own_books(force.codex) & own_books(wanted):
        wanted = roster.shelf.open(pin_beside(force.codex, wanted))
    if reason := refusal(force, wanted):
        raise DataError(reason)
    fellows, moved = (force.parent or roster).forces, replace(force.freeze(), pin=wanted.pin)
    place = fellows.index(force)
    force.detach()
    Force(roster, force.parent, moved)
    fellows.insert(place, fellows.pop())
    categorise(roster)
