"""What every shelf does: find a book's companions, and keep a few codexes ready."""

import gc
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from weakref import WeakSet

from codex.schema import Book, Codex, DataError, Listing, Pin
from codex.schema.errors import MissingLink
from codex.store import links
from codex.store.cache import BUDGET, OVERGROWN, CodexCache
from rules.games.registry import game_for

MAX_LINKED_BOOKS = 50


def identity(listing: Listing) -> tuple[str, str]:
    """What all revisions of a book have in common. An id is unique only within its system."""
    return listing.system, listing.id


def newest(listings: Iterable[Listing]) -> list[Listing]:
    """Of each book, the revision that its authors number highest; among equals, the last."""
    ranked = sorted(listings, key=lambda it: float(it.revision) if it.revision.isdecimal() else 0)
    return sorted({identity(it): it for it in ranked}.values(), key=lambda it: it.file_name)


def names_on_top(book: Book) -> set[str]:
    shared = {entry.id: entry.name for entry in book.shared_entries}
    return {shared.get(entry.target, entry.name) for entry in book.entries}


class BaseShelf(ABC):
    def __init__(self, budget: int = BUDGET) -> None:
        self.budget = budget

    @cached_property
    def _codexes(self) -> CodexCache:
        return CodexCache(self.assemble, self.budget)

    @cached_property
    def _aside(self) -> WeakSet[Codex]:
        return WeakSet()

    @abstractmethod
    def listings(self) -> Sequence[Listing]:
        """The current revision of every book on offer, cores included."""

    def companions(self) -> Sequence[Listing]:
        """The books that another may draw on, which need not be on offer themselves."""
        return self.listings()

    @abstractmethod
    def digest(self, listing: Listing) -> str: ...

    @abstractmethod
    def book(self, digest: str) -> Book | None: ...

    def holds(self, pin: Pin) -> bool:
        return all(self.book(digest) for digest in (pin.codex, pin.core, *pin.libraries))

    def open(self, pin: Pin) -> Codex:
        return self._codexes.get(pin)

    def unit_names(self, listings: Sequence[Listing]) -> dict[Listing, Collection[str]]:
        return {each: names_on_top(self.require(self.digest(each))) for each in listings}

    def pin(self, listing: Listing) -> Pin:
        companions = {each.id: each for each in self.companions() if each.system == listing.system}
        core = companions.get(listing.system)
        if not core or not core.core:
            raise DataError(
                f"{listing.file_name}: it belongs to a game system that is not here "
                f"(id {listing.system}). Add that system's file."
            )
        needed, digests = [listing], []
        for each in needed:
            digests.append(self.digest(each))
            for link in self.require(digests[-1]).links:
                if link.target not in companions:
                    way = "it" if each is listing else f"it draws on {each.file_name}, which"
                    raise MissingLink(
                        f"{listing.file_name}: {way} links to the catalogue "
                        f'"{link.name or link.target}", which is missing. Add that file.'
                    )
                if companions[link.target] not in needed:
                    needed.append(companions[link.target])
                if len(needed) - 1 > MAX_LINKED_BOOKS:
                    raise DataError(
                        f"{listing.file_name}: it links to more than {MAX_LINKED_BOOKS} catalogues."
                    )
        codex, *libraries = digests
        return Pin(codex, self.digest(core), tuple(libraries))

    def require(self, digest: str) -> Book:
        if book := self.book(digest):
            return book
        raise DataError(f"The game data with the revision {digest} is not installed.")

    def open_aside(self, pin: Pin) -> Codex:
        """Uncached, for work on one whole book after another. A codex is full of cycles, and
        Python's collector would let hundreds of megabytes of them wait."""
        if sum(each.weight for each in self._aside) > OVERGROWN:
            gc.collect()
        self._aside.add(codex := self.assemble(pin))
        return codex

    def assemble(self, pin: Pin) -> Codex:
        core = self.require(pin.core)
        book = core if pin.codex == pin.core else self.require(pin.codex)
        libraries = [self.require(digest) for digest in pin.libraries]
        codex = Codex(pin, book, core, libraries, game_for(book, core))
        codex.entry_count = self.prepare(codex)
        # An entry takes about half an option's room, or a whole one with New Recruit's modifiers.
        codex.weight += codex.entry_count // (1 if codex.new_recruit else 2)
        return codex

    def prepare(self, codex: Codex) -> int:
        """Checks its links, and returns the number of entries in its books."""
        return links.check(codex)


class OpenAt(BaseShelf):
    """One codex and nothing else, such as one that is still being installed."""

    def __init__(self, codex: Codex) -> None:
        super().__init__()
        self.codex = codex

    def listings(self) -> Sequence[Listing]:
        return ()

    def digest(self, listing: Listing) -> str:
        raise DataError(f"{listing.name} is not installed.")

    def book(self, digest: str) -> Book | None:
        return None

    def open(self, pin: Pin) -> Codex:
        return self.codex
