"""What every shelf does: find a book's companions, and keep a few codexes ready."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache

from codex import traits
from codex.schema import Book, Codex, DataError, Listing, Pin

CODEXES_KEPT = 12


class BaseShelf(ABC):
    def __init__(self) -> None:
        self._assembled = lru_cache(maxsize=CODEXES_KEPT)(self.assemble)

    @abstractmethod
    def listings(self) -> Sequence[Listing]:
        """The newest revision of every book, cores included."""

    @abstractmethod
    def digest(self, listing: Listing) -> str: ...

    @abstractmethod
    def book(self, digest: str) -> Book | None: ...

    def holds(self, pin: Pin) -> bool:
        return all(self.book(digest) for digest in (pin.codex, pin.core, *pin.libraries))

    def open(self, pin: Pin) -> Codex:
        return self._assembled(pin)

    def pin(self, listing: Listing) -> Pin:
        companions = {each.id: each for each in self.listings() if each.system == listing.system}
        if listing.system not in companions:
            raise DataError(
                f"{listing.file_name}: it belongs to a game system that is not here "
                f"(id {listing.system}). Add that system's .gst file."
            )
        needed = [listing]
        for each in needed:
            for link in self.require(self.digest(each)).links:
                if link.target not in companions:
                    raise DataError(
                        f'{each.file_name}: it links to the catalogue "{link.name or link.target}", '
                        "which is missing. Add that .cat file."
                    )
                if companions[link.target] not in needed:
                    needed.append(companions[link.target])
        codex, *libraries = map(self.digest, needed)
        return Pin(codex, self.digest(companions[listing.system]), tuple(libraries))

    def require(self, digest: str) -> Book:
        if book := self.book(digest):
            return book
        raise DataError(f"The game data with the revision {digest} is not installed.")

    def assemble(self, pin: Pin) -> Codex:
        core = self.require(pin.core)
        book = core if pin.codex == pin.core else self.require(pin.codex)
        libraries = [self.require(digest) for digest in pin.libraries]
        return Codex(pin, book, core, libraries, traits.army_of(book, core), traits.settle)
