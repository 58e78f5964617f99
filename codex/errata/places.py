"""Finds the entries that an erratum names, in one book as it is written."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from codex.schema import Book, Entry
from codex.schema.codex import walk
from codex.schema.erratum import fits, fitting


class Places:
    """A book is mended each time that it is loaded, so only what a path leads to is visited."""

    def __init__(self, book: Book) -> None:
        self.book = book
        self.tops = book.entries + book.shared_entries
        self.shared = {entry.id: entry for entry in self.tops}

    @cached_property
    def by_id(self) -> dict[str, Entry]:
        return {entry.id: entry for entry in walk(self.tops)}

    def target(self, entry: Entry) -> Entry:
        """A link into another book stands for itself."""
        return self.shared.get(entry.target, entry)

    def is_called(self, entry: Entry, pattern: str) -> bool:
        return bool(self.called([entry], pattern))

    def called(self, entries: Iterable[Entry], pattern: str) -> list[Entry]:
        """`Bike Squad #113e` tells namesakes apart by the start of its id, or its target's."""
        name, _, start = pattern.partition(" #")
        if start:
            entries = [
                it for it in entries if it.id.startswith(start) or it.target.startswith(start)
            ]
        if name == "*":
            return list(entries)
        is_named = fitting(name)
        return [it for it in entries if is_named(self.target(it).name)]

    def stands_for(self, id: str, pattern: str) -> bool:
        entry = self.shared.get(id) or self.by_id.get(id)
        if entry is None:
            return any(force.id == id and fits(force.name, pattern) for force in self.book.forces)
        return self.is_called(entry, pattern)

    def at(self, paths: Iterable[str]) -> Iterator[tuple[Entry, Entry]]:
        """Each with the top-level or shared entry that its path starts at. It may skip levels."""
        for first, *steps in (path.split(" > ") for path in paths):
            for top in self.called(self.tops, first):
                reached = [top]
                for step in steps:
                    among = walk(child for entry in reached for child in entry.children)
                    reached = self.called(among, step)
                yield from ((top, entry) for entry in reached)

    def ids(self, paths: Sequence[str]) -> list[str]:
        """What a condition would call them. An entry's id stands for its links too."""
        entries = [entry for _, entry in self.at(paths)]
        own = {entry.id for entry in entries}
        forces = (f.id for f in self.book.forces if any(fits(f.name, path) for path in paths))
        return list(dict.fromkeys([*(e.id for e in entries if e.target not in own), *forces]))
