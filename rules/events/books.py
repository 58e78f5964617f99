"""The game and the books that an event allows."""

from collections.abc import Iterator

from codex.schema import Codex, Pin
from rules.army.army import Army
from rules.engine.problems import Problem
from rules.engine.visibility import force_name
from rules.events.event_rules import EventRules
from rules.words import listed


def the_game_is_the_events(army: Army, event: EventRules) -> Iterator[Problem]:
    for force in army.roster.forces:
        core = force.codex.core.listing
        if event.system not in ("", force.codex.game.id, core.id):
            message = (
                f"The event plays {event.system_name or event.system}, "
                f"and this {force.codex.name} belongs to another game system, {core.name}."
            )
            yield Problem("event.system", message, detachment=force.id)


def pin_for(codex: Codex, event: EventRules) -> Pin:
    """Its pin, with the event's revision of each book that the event pins."""
    pinned = {(each.system, each.book): each.revision for each in event.pinned}

    def revision(position: int, own: str) -> str:
        listing = codex.books[position].listing
        return pinned.get((listing.system, listing.id), own)

    libraries = (revision(n, own) for n, own in enumerate(codex.pin.libraries, 1))
    return Pin(revision(0, codex.pin.codex), revision(-1, codex.pin.core), tuple(libraries))


def the_data_is_at_its_pinned_revision(army: Army, event: EventRules) -> Iterator[Problem]:
    for force in army.roster.all_forces if event.pinned else ():
        if (wanted := pin_for(force.codex, event)) != force.codex.pin:
            own = force.codex.pin
            lacking = {wanted.codex, wanted.core, *wanted.libraries}
            lacking -= {own.codex, own.core, *own.libraries}
            books = listed(each.title for each in event.pinned if each.revision in lacking)
            message = (
                f"The event uses {books}, and the {force_name(force)} is built on other data. "
                "Move it from the list's entry page."
            )
            yield Problem("event.revision", message, detachment=force.id)


def homebrew_is_allowed(army: Army, event: EventRules) -> Iterator[Problem]:
    for force in () if event.homebrew else army.roster.all_forces:
        if own := [book.listing.name for book in force.codex.books if book.listing.homebrew]:
            message = f"The event allows no homebrew, and the list uses {listed(own)}."
            yield Problem("event.homebrew", message, detachment=force.id)


RULES = (
    the_game_is_the_events,
    the_data_is_at_its_pinned_revision,
    homebrew_is_allowed,
)
