"""What the names in an event's rules match among the installed game data and homebrew."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import NamedTuple

from armybuilder.catalog.books import StoredBook
from armybuilder.catalog.shelf import PlayersShelf
from armybuilder.core.release import release
from armybuilder.events.library import books_of, is_of
from codex.models import Revision
from codex.schema import DataError, Pin
from codex.store.database import DatabaseShelf, open_revision
from codex.store.extracts import Kind
from rules.events.bans import Index, index_of, names_a_book
from rules.events.event_rules import EventRules
from rules.events.titles import bare, unlabelled
from rules.words import comparable

ENTRY_NAMES = Kind("entry names", Index, index_of, release)

BOOKS_KEPT = 16
HOMEBREW_KEPT = 256  # which is small
MOST_FOUND = 10


class Match(NamedTuple):
    """A name, and the entries and books that it stands for."""

    name: str
    entries: list[str]
    books: list[str]


@lru_cache(maxsize=BOOKS_KEPT)
def worked_out(digest: str) -> Index:
    return index_of(open_revision(digest))


@lru_cache(maxsize=HOMEBREW_KEPT)
def of_homebrew(pin: Pin) -> Index:
    return index_of(DatabaseShelf().open(pin))  # aside from the codexes that lists use


class Bannable:
    """The names in one game's armies, each at its pinned revision or else its current one."""

    def __init__(
        self, system: str, pinned: Iterable[str], shelf: PlayersShelf, homebrew: bool
    ) -> None:
        """`shelf` is the organiser's, and `homebrew` whether the event allows any."""
        self.installed = list(books_of(system).armies().order_by("-bundled", "name"))
        seen = shelf.homebrew.values() if homebrew else ()
        self.homebrew = [it for it in seen if it.is_army and is_of(it, system)]
        self.armies: list[StoredBook] = [*self.installed, *self.homebrew]
        self.pinned, self.shelf = list(pinned), shelf

    @cached_property
    def indexes(self) -> dict[StoredBook, Index]:
        pinned = dict(Revision.objects.filter(pk__in=self.pinned).values_list("codex", "pk"))
        digests = {book: pinned.get(book.pk) or str(book.current_id) for book in self.installed}
        stored = ENTRY_NAMES.stored_for(digests.values())
        found: dict[StoredBook, Index] = {
            book: stored.get(digest) or worked_out(digest) for book, digest in digests.items()
        }
        for book in self.homebrew:
            with suppress(DataError):  # what it rests on has gone, so nobody can build on it
                found[book] = of_homebrew(self.shelf.pin(book.listing))
        return found

    def book(self, name: str) -> Match:
        named = (it for it in self.armies if names_a_book([name], it.listing, it.faction))
        return Match(name, [], [book.name for book in named])

    def entry(self, name: str) -> Match:
        key = bare(name)
        found = {book: index[key] for book, index in self.indexes.items() if key in index}
        entries = sorted({each for names in found.values() for each in names})
        return Match(name, entries, [book.name for book in found])

    def search_books(self, typed: str) -> list[Match]:
        """A whole faction comes before its books."""
        wanted = comparable(typed)
        titles = [*(book.faction for book in self.armies), *(book.name for book in self.armies)]
        found = [it for it in dict.fromkeys(titles) if wanted and wanted in comparable(it)]
        return [self.book(title) for title in found[:MOST_FOUND]]

    def search_entries(self, typed: str) -> list[Match]:
        """The nearest first. Each is offered without its heading, which bans it under any."""
        words, found = bare(typed).split(), dict[str, str]()
        for index in self.indexes.values() if words else ():
            for key, names in index.items():
                if all(word in key for word in words):
                    name = unlabelled(min(names, key=len))
                    found.setdefault(bare(name), name)
        nearest = sorted(found, key=lambda key: (len(key), key))[:MOST_FOUND]
        return [self.entry(found[key]) for key in nearest]


def unknown_names(rules: EventRules, shelf: PlayersShelf) -> list[str]:
    """Likely slips of the pen, which would otherwise ban or allow nothing without a word."""
    names = Bannable(rules.system, (it.revision for it in rules.pinned), shelf, rules.homebrew)
    entries = (*rules.banned_units, *rules.allowed_units, *(each.unit for each in rules.faults))
    matches = (*map(names.book, rules.banned_books), *map(names.entry, entries))
    return [match.name for match in matches if not match.books]
