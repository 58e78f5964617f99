"""Our own YAML format. `format` says what a file may hold."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from msgspec import msgpack, structs

from codex.readers import files
from codex.readers.files import Source
from codex.readers.homebrew import book, nodes
from codex.readers.homebrew.decode import decode, keyword
from codex.readers.homebrew.format import File, Title, spaced
from codex.readers.homebrew.nodes import Fault, Pairs
from codex.readers.homebrew.phrases import slug
from codex.readers.homebrew.things import Things
from codex.schema import Book, DataError, Listing

MAX_SIZE = files.MEGABYTE
BUNDLED_EDITIONS = {"warhammer-40-000-6th-edition": "6e"}
SECTIONS = {spaced(f.name) for f in structs.fields(File)} - set(Title.__struct_fields__)


def read_listing(source: Source) -> Listing:
    with _reading(source) as root:
        if isinstance(root, Pairs):
            for key in [key for key in root if keyword(key) in SECTIONS]:
                del root[key]
        return book.listing(decode(root), source.name)


def read_book(source: Source, companions: Sequence[Book] = ()) -> Book:
    """A name that the file does not define is taken to be its core's, or an extended codex's.

    Such names are checked against `companions`, or else against the core if it is bundled. The
    book comes out the same either way.
    """
    with _reading(source) as root:
        file = decode(root)
        bundled = BUNDLED_EDITIONS.get(slug(file.system), "")
        things = Things(structs.replace(file, edition=file.edition or bundled))
        found = book.book(things, source.name)
        if companions or found.listing.core:
            things.names.check(companions)
        elif bundled and not found.links:
            things.names.check([_bundled_core(bundled)])
    # The round trip leaves plain strings, without their lines.
    return msgpack.decode(msgpack.encode(found, enc_hook=str), type=Book)


@cache
def _bundled_core(edition: str) -> Book:
    return read_book(files.load(Path(__file__).parents[2] / "bundled" / edition / "core.yaml"))


@contextmanager
def _reading(source: Source) -> Iterator[nodes.Node]:
    files.check_size(source.name, len(source.content), MAX_SIZE)
    try:
        yield nodes.parse(source.content)
    except Fault as error:
        raise DataError(f"{source.name}, {error}") from error
