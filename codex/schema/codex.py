"""A book together with its core and libraries, and the place that such come from."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Protocol

from codex.schema.book import POINTS, Book, Entry, ForceEntry, Listing
from codex.schema.force_links import ForceLinks, by_id
from codex.schema.info import Info, InfoGroup
from codex.schema.logic import Modifier
from codex.schema.option import Option, by_field
from codex.schema.record import Record

if TYPE_CHECKING:
    from rules.games.game import Game


class Pin(Record, frozen=True):
    """The exact data that a detachment was built on. A revision is named by its source's hash."""

    codex: str
    core: str
    libraries: tuple[str, ...] = ()


class Codex:
    """All that a detachment can draw on. Shared between requests, so never changed."""

    def __init__(
        self,
        pin: Pin,
        book: Book,
        core: Book,
        libraries: Sequence[Book],
        game: Game,
    ) -> None:
        self.pin = pin
        self.book = book
        self.core = core
        self.game = game
        self.army = game.army_of(book)
        self.weight = 0  # a measure of its memory, for caches: each option adds one
        self.entry_count = 0  # in its books; known once the shelf has checked their links
        self.name = book.listing.name
        self.army_name = self.army.faction or self.name
        self.books = (core,) if book is core else (book, *libraries, core)

        self.shipped_errata = tuple(each for b in self.books for each in b.shipped_errata)
        self.errata = tuple(correction for b in self.books for correction in b.errata)

        self.new_recruit = any(b.new_recruit for b in self.books)
        self.aimed_fields = frozenset(field for b in self.books for field in b.aimed_fields)

        nearest_last = self.books[::-1]
        self.cost_types = {t.id: t for b in nearest_last for t in b.cost_types}
        self.profile_types = {t.id: t for b in nearest_last for t in b.profile_types}
        self.categories = {c.id: c for b in nearest_last for c in b.categories}
        self.publications = {k: v for b in self.books for k, v in b.publications.items()}
        self._entries = {e.id: e for b in nearest_last for e in b.entries + b.shared_entries}
        self._info = {i.id: i for b in nearest_last for i in b.info + b.shared_info}

        self._leads: dict[tuple[int, Callable[[Entry], bool]], bool] = {}
        self._modifiers: dict[tuple[int, int], dict[str, list[Modifier]]] = {}

        self.root = Option(self, Entry(id="", children=tuple(self._top_level_entries())))

    def __repr__(self) -> str:
        return f"<Codex {self.name}>"

    @cached_property
    def offering(self) -> list[Book]:
        """The books whose top-level entries, forces and rules this codex offers."""
        books = {book.listing.id: book for book in self.books}
        found = [self.book]
        for book in found:
            for link in book.links:
                linked = books.get(link.target)
                if link.import_entries and linked and all(linked is not b for b in found):
                    found.append(linked)
        return found if self.book is self.core else [*found, self.core]

    def _top_level_entries(self) -> Iterator[Entry]:
        for book in self.offering:
            own = book is self.book or book is self.core
            yield from (entry for entry in book.entries if own or entry.imported)

    @cached_property
    def points(self) -> str:
        """The id of the cost type that players call points."""
        named = (t for t in self.cost_types.values() if t.name.strip().lower() in ("pts", "points"))
        return next((t.id for t in named), next(iter(self.cost_types), POINTS))

    @cached_property
    def forces(self) -> tuple[ForceEntry, ...]:
        """The kinds of detachment that stand directly in a list, the core's first."""
        links = ForceLinks(f for book in self.books for f in book.forces + book.shared_forces)
        return links.followed(force for book in reversed(self.books) for force in book.forces)

    @cached_property
    def all_forces(self) -> dict[str, ForceEntry]:
        return by_id(self.forces)

    def force(self, id: str) -> ForceEntry | None:
        """A roster names every link on the way to a kind of detachment, and we only the last."""
        steps = id.split("::")
        ids = (id, "::".join(steps[-2:]), steps[-1])
        return next((self.all_forces[each] for each in ids if each in self.all_forces), None)

    @cached_property
    def all_entries(self) -> dict[str, Entry]:
        """Every entry, group and link, however deep."""
        books = reversed(self.books)
        return {e.id: e for book in books for e in walk(book.entries + book.shared_entries)}

    @cached_property
    def _all_info(self) -> dict[str, Info]:
        found = [*self._info.values(), *(i for e in self.all_entries.values() for i in e.info)]
        for info in found:
            if isinstance(info, InfoGroup):
                found.extend(info.info)
        return {info.id: info for info in found}

    def category_name(self, id: str) -> str:
        """Empty for one that no book defines."""
        return self.categories[id].name if id in self.categories else ""

    def entry(self, id: str) -> Entry | None:
        """A link's target: nearly always a shared entry, so the deep index is seldom built."""
        entry = self._entries.get(id) or self.all_entries.get(id)
        return entry if entry and entry.kind != "link" else None

    def leads_to(self, entry: Entry, test: Callable[[Entry], bool]) -> bool:
        """Whether it, or anything below it, passes. Answers are kept under the function."""
        if (key := (id(entry), test)) not in self._leads:
            target = self.entry(entry.target) if entry.kind == "link" else None
            below = (target, *entry.children) if target else entry.children
            self._leads[key] = test(entry) or any(self.leads_to(each, test) for each in below)
        return self._leads[key]

    def modifiers_of(self, entry: Entry, link: Entry) -> dict[str, list[Modifier]]:
        """By field, and shared by all the places where they stand."""
        key = (id(entry) if entry.modifiers else 0, id(link) if link.modifiers else 0)
        if key not in self._modifiers:
            self._modifiers[key] = by_field(entry.modifiers + link.modifiers)
        return self._modifiers[key]

    def info(self, id: str) -> Info | None:
        return self._info.get(id) or self._all_info.get(id)


def walk(entries: Iterable[Entry]) -> list[Entry]:
    found = list(entries)
    for entry in found:
        found.extend(entry.children)
    return found


class Shelf(Protocol):
    """Where lists find their data: the database, or a folder."""

    def listings(self) -> Sequence[Listing]:
        """The newest revision of every book, cores included."""

    def pin(self, listing: Listing) -> Pin:
        """Raises `DataError` when its core or a linked book is missing."""

    def holds(self, pin: Pin) -> bool: ...

    def unit_names(self, listings: Sequence[Listing]) -> dict[Listing, Collection[str]]:
        """Enough to tell which of these books are worth opening for a unit."""

    def open(self, pin: Pin) -> Codex:
        """Raises `DataError` unless the shelf holds it."""
