"""What a ban matches. The check, the picker and the organiser's form all ask here."""

from collections.abc import Iterable, Iterator

from codex.schema import Codex, ForceEntry, Listing, Option
from codex.schema.book import titles
from rules.army.army import Army
from rules.engine.places import at, title, unit_around
from rules.engine.problems import Cure, Problem
from rules.engine.tree import Node
from rules.engine.visibility import force_name
from rules.events.event_rules import EventRules
from rules.events.titles import answers, bare
from rules.lists.edits.commands import Remove
from rules.words import comparable

Index = dict[str, list[str]]  # the names of entries, by each `bare` name that they answer to


def names_a_book(names: Iterable[str], listing: Listing, faction: str) -> bool:
    own = set(map(comparable, (*titles(listing), faction))) - {""}
    return not own.isdisjoint(map(comparable, names))


def admits(event: EventRules, listing: Listing, faction: str) -> bool:
    """Whether a list at the event may draw on this book of its game."""
    is_barred = listing.homebrew and not event.homebrew
    return not (is_barred or names_a_book(event.banned_books, listing, faction))


def no_book_is_banned(army: Army, event: EventRules) -> Iterator[Problem]:
    for force in army.roster.all_forces if event.banned_books else ():
        codex = force.codex
        if names_a_book(event.banned_books, codex.book.listing, codex.army.faction):
            yield Problem("event.book", f"The event bans {codex.name}.", detachment=force.id)


def banned_names(event: EventRules | None) -> frozenset[str]:
    return frozenset(map(bare, event.banned_units if event else ()))


def bans_kind(banned: frozenset[str], codex: Codex, kind: ForceEntry) -> bool:
    """By the book's name for it, or the data's."""
    return bool(banned & (answers(kind.name) | answers(codex.game.detachment_name(kind.name))))


def no_entry_is_banned(army: Army, event: EventRules) -> Iterator[Problem]:
    """Any entry can be named: a unit, a relic, a formation, a type of detachment."""
    if not (banned := banned_names(event)):
        return
    for force in army.roster.all_forces:
        if bans_kind(banned, force.codex, force.entry):
            message = f"The event bans {force_name(force)}."
            yield Problem("event.banned", message, detachment=force.id)
    for node in army.roster.nodes.values():
        name, parent = node.option.name.strip(), node.parent
        found = banned & answers(name)
        if found and isinstance(parent, Node):
            found -= answers(parent.option.name)  # a unit's own model is not named again
        if found:
            cure = Cure(f"Drop {name}", (Remove(node.id),))
            buyer = isinstance(parent, Node) and title(unit_around(parent))
            message = f"The event bans {name}{f', taken by {buyer}' if buyer else ''}."
            yield Problem("event.banned", message, cures=(cure,), **at(node))


def index_of(codex: Codex) -> Index:
    """Of all that a list from this book could hold."""
    names = {each.name for each in codex.all_forces.values()}
    names |= set(map(codex.game.detachment_name, names))
    found, seen = [codex.root], set()
    for option in found:
        for child in option.children:
            if not child.is_group:
                names.add(child.name)
            if child.ids not in seen:
                seen.add(child.ids)
                found.append(child)
    index: Index = {}
    for name in sorted({name.strip() for name in names}):
        for each in answers(name):
            index.setdefault(each, []).append(name)
    return index


def cannot_avoid(option: Option, banned: frozenset[str]) -> bool:
    """Whether it is banned, or something is that it must always have."""
    return bool(banned) and not banned.isdisjoint(option.derive(unavoidable))


def unavoidable(option: Option) -> frozenset[str]:
    found, seen = [option], set()
    for each in found:
        is_forced = each.is_group and is_compulsory(each) and len(each.children) == 1
        for child in each.children:
            is_shown = not child.hidden and "hidden" not in child.modifiers
            is_had = child.is_group or is_forced or is_compulsory(child)
            if is_shown and is_had and child.ids not in seen:
                seen.add(child.ids)
                found.append(child)
    return frozenset().union(*(answers(each.name) for each in found if not each.is_group))


def is_compulsory(option: Option) -> bool:
    return any(
        (each.kind, each.scope, each.field) == ("min", "parent", "selections")
        and each.value > 0
        and each.id not in option.modifiers
        for each in option.constraints
    )


RULES = (no_book_is_banned, no_entry_is_banned)
