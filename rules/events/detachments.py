"""The books and detachments that an event allows."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from codex.schema import Codex, Pin
from rules.army.arrange import Army
from rules.army.contingents import Contingent, alliance, are_allies
from rules.army.words import counted, listed
from rules.events.event_rules import EventRules
from rules.listfile.books import titles
from rules.names import plain
from rules.problems import Problem
from rules.rulebook.detachments import charts_used


def fighting(army: Army) -> list[Contingent]:
    """The outermost detachments, without those that only hold fortifications."""
    outermost = (army.contingents[force] for force in army.roster.forces)
    return [each for each in outermost if each.kind != "fortification"]


def the_game_is_the_events(army: Army, event: EventRules) -> Iterator[Problem]:
    for force in army.roster.forces:
        core = force.codex.core.listing
        if event.system not in ("", force.codex.army.edition, core.id):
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
                f"The event uses {books}, and the {force.entry.name} is built on other data. "
                "Move it from the list's entry page."
            )
            yield Problem("event.revision", message, detachment=force.id)


def no_book_is_banned(army: Army, event: EventRules) -> Iterator[Problem]:
    banned = set(map(plain, event.banned_books))
    for force in army.roster.all_forces if banned else ():
        codex = force.codex
        if banned & set(map(plain, (*titles(codex.book.listing), codex.army.faction))):
            yield Problem("event.book", f"The event bans {codex.name}.", detachment=force.id)


def homebrew_is_allowed(army: Army, event: EventRules) -> Iterator[Problem]:
    for force in () if event.homebrew else army.roster.all_forces:
        if own := [book.listing.name for book in force.codex.books if book.listing.homebrew]:
            message = f"The event allows no homebrew, and the list uses {listed(own)}."
            yield Problem("event.homebrew", message, detachment=force.id)


def detachments_are_few_enough(army: Army, event: EventRules) -> Iterator[Problem]:
    if event.detachments is None:
        return
    found = fighting(army)
    if (used := sum(charts_used(army, each) for each in found)) > event.detachments:
        message = (
            f"The event allows {counted(event.detachments, 'detachment')}, and the army has {used}."
        )
        yield Problem("event.detachments", message, detachment=found[-1].force.id)


def detachments_are_of_allowed_kinds(army: Army, event: EventRules) -> Iterator[Problem]:
    for each in fighting(army):
        name, id = each.force.entry.name, each.force.id
        if each.kind == "unbound":
            if not event.unbound:
                message = f"The event allows no Unbound army, and “{name}” makes this one."
                yield Problem("event.unbound", message, detachment=id)
        elif each.kind not in event.detachment_kinds:
            message = f"The event does not allow this kind of detachment: {name}."
            yield Problem("event.detachment_kind", message, detachment=id)


def pattern_of(each: Contingent) -> str:
    """What two detachments share if they are duplicates. A formation is known by its content."""
    if each.kind != "formation":
        return each.force.entry.name
    held = (node.option for node in each.force.children)
    names = sorted({option.name.strip() for option in held if not option.traits.army_wide})
    return listed(names) or each.force.entry.name


def detachments_are_not_repeated(army: Army, event: EventRules) -> Iterator[Problem]:
    if (most := event.detachment_copies) is None:
        return
    alike: dict[str, list[Contingent]] = defaultdict(list)
    for each in fighting(army):
        alike[pattern_of(each)] += [each] * charts_used(army, each)
    for name, same in alike.items():
        if len(same) > most:
            message = (
                f"The event allows {most} of any one detachment, "
                f"and the army has {len(same)} of {name}."
            )
            yield Problem("event.duplicate", message, detachment=same[-1].force.id)


def alliances_are_allowed(army: Army, event: EventRules) -> Iterator[Problem]:
    sides = {each.side: force.id for force, each in army.contingents.items()}
    for one, other in combinations(sides, 2):
        found = alliance(army.edition, one, other) if are_allies(one, other) else None
        if found and found.level not in event.alliances:
            yield Problem(
                "event.alliance",
                f"{one.name} and {other.name} are {'probably ' * found.weak}{found.name}, "
                "which the event does not allow.",
                "warning" if found.weak else "error",
                detachment=sides[other],
            )


RULES = (
    the_game_is_the_events,
    the_data_is_at_its_pinned_revision,
    no_book_is_banned,
    homebrew_is_allowed,
    detachments_are_few_enough,
    detachments_are_of_allowed_kinds,
    detachments_are_not_repeated,
    alliances_are_allowed,
)
