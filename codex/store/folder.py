"""A shelf of files that are not installed. It reads a book only when a list needs it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import chain
from pathlib import Path

from codex.errata import mending
from codex.readers import files, read_book, read_listing
from codex.readers.files import Source
from codex.schema import Book, DataError, Listing
from codex.schema.erratum import ShippedErratum
from codex.store.shelf import BaseShelf, newest
from rules.games.registry import GAMES, game_for

PathOrSource = Path | Source

BUNDLED = Path(__file__).parents[1] / "bundled"


def bundled_folders() -> list[Path]:
    return [BUNDLED / game.bundled for game in GAMES if game.bundled]


class FolderShelf(BaseShelf):
    def __init__(self, *places: PathOrSource) -> None:
        super().__init__()
        self.places = places
        self.unreadable: list[DataError] = []  # matters only to a list that lacks its data
        self._hashes: dict[PathOrSource, str] = {}
        self._digests: dict[PathOrSource, str] = {}  # of those read, with all our errata
        self._books: dict[str, Book] = {}

    def _files(self) -> Iterator[PathOrSource]:
        for place in self.places:
            yield from files.data_files(place) if isinstance(place, Path) else [place]

    @cached_property
    def _by_listing(self) -> dict[Listing, list[PathOrSource]]:
        """A book that is a file of its own stays on disk until it is wanted.

        Two revisions may have one title page. The last is listed, and a pin finds either.
        """
        found: dict[Listing, list[PathOrSource]] = {}
        for file in self._files():
            with self._setting_aside():
                for source in files.book_sources(file):
                    with self._setting_aside():
                        alone = files.suffix_of(file.name) in files.BOOK_SUFFIXES
                        found.setdefault(read_listing(source), []).append(file if alone else source)
        return found

    @contextmanager
    def _setting_aside(self) -> Iterator[None]:
        try:
            yield
        except DataError as error:
            self.unreadable.append(error)

    def _source(self, file: PathOrSource) -> Source:
        return next(files.book_sources(file))

    def listings(self) -> Sequence[Listing]:
        return newest(self._by_listing)

    def _hash(self, file: PathOrSource) -> str:
        if file not in self._hashes:
            self._hashes[file] = self._source(file).digest
        return self._hashes[file]

    def digest(self, listing: Listing) -> str:
        return self._read(self._by_listing[listing][-1])

    def _read(self, file: PathOrSource) -> str:
        """As it came, and as each batch of our errata left it."""
        if file in self._digests:
            return self._digests[file]
        content = self._source(file)
        source = digest = self._hashes[file] = content.digest
        book = self._books[source] = read_book(content)
        for state in mending.states(book, self._errata(book)):
            digest = mending.digest_of(source, state.shipped_errata)
            self._books[digest] = state
        self._digests[file] = digest
        return digest

    def _errata(self, book: Book) -> Sequence[ShippedErratum]:
        listing = book.listing
        if listing.core:
            return game_for(book, book).errata(listing)
        for core in self.companions():
            if core.core and core.id == listing.system:
                return game_for(book, self.require(self.digest(core))).errata(listing)
        return ()

    def book(self, digest: str) -> Book | None:
        if digest not in self._books:
            for file in chain.from_iterable(self._by_listing.values()):
                if mending.may_come_from(digest, self._hash(file)):
                    self._read(file)
                    break
        return self._books.get(digest)
