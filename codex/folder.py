"""A shelf of files that are not installed. It reads a book only when a list needs it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path

from codex.readers import files, read_book, read_listing
from codex.readers.files import Source
from codex.schema import Book, DataError, Listing
from codex.shelf import BaseShelf

BUNDLED = Path(__file__).parent / "bundled" / "6e"


class FolderShelf(BaseShelf):
    def __init__(self, *places: Path | Source) -> None:
        super().__init__()
        self.places = places
        self.unreadable: list[DataError] = []  # matters only to a list that lacks its data
        self._books: dict[str, Book] = {}

    def _sources(self, places: Iterable[Path | Source]) -> Iterator[Source]:
        for place in places:
            if isinstance(place, Path) and place.is_dir():
                yield from self._sources(files.data_files(place))
                continue
            try:
                yield from files.book_sources(
                    files.load(place) if isinstance(place, Path) else place
                )
            except DataError as error:
                self.unreadable.append(error)

    @cached_property
    def _by_listing(self) -> dict[Listing, Source]:
        found = {}
        for source in self._sources(self.places):
            try:
                found[read_listing(source)] = source
            except DataError as error:
                self.unreadable.append(error)
        return found

    @cached_property
    def _by_digest(self) -> dict[str, Source]:
        return {source.digest: source for source in self._by_listing.values()}

    def listings(self) -> Sequence[Listing]:
        return list(self._by_listing)

    def digest(self, listing: Listing) -> str:
        return self._by_listing[listing].digest

    def book(self, digest: str) -> Book | None:
        if digest not in self._books and digest in self._by_digest:
            self._books[digest] = read_book(self._by_digest[digest])
        return self._books.get(digest)
