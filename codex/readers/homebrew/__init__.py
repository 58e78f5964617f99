"""Our own YAML format."""

from codex.readers.files import Source
from codex.schema import Book, Listing


def read_listing(source: Source) -> Listing:
    raise NotImplementedError


def read_book(source: Source) -> Book:
    raise NotImplementedError
