"""One reader for each format. Nothing after this package knows which format a book came in."""

from collections.abc import Iterator
from contextlib import contextmanager

from codex.readers import battlescribe, battlescribe1, battlescribe2, spellings, yaml
from codex.readers.files import Source
from codex.readers.yaml import binding
from codex.schema import Book, DataError, Listing

YAML_SUFFIXES = (".yaml", ".yml")


def read_listing(source: Source) -> Listing:
    """A book's title page, without the cost of reading the rest."""
    if source.suffix in YAML_SUFFIXES:
        return yaml.read_listing(source)
    root = spellings.first_element(source)
    with naming(source):
        return battlescribe.listing(root, source.name)


def read_book(source: Source) -> Book:
    if source.suffix in YAML_SUFFIXES:
        return yaml.read_book(source)
    if source.suffix == binding.SUFFIX:
        return yaml.read_bound(source)
    root = spellings.parse(source)
    with naming(source):
        listing = battlescribe.listing(root, source.name)
        reader = battlescribe1.Reader if listing.format < "2" else battlescribe2.Reader
        if spellings.is_json(source):  # which only New Recruit writes, and this is its mark
            root.set("type", "gameSystem" if listing.core else "catalogue")
        return reader(listing).book(root)


@contextmanager
def naming(source: Source) -> Iterator[None]:
    try:
        yield
    except DataError as error:
        raise DataError(f"{source.name}: {error}") from error
