"""How much of a codex we understand. docs/facts.md gives the figures."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from codex.schema import Codex, Shelf
from codex.schema.errors import MissingLink


@dataclass
class Coverage:
    """An entry counts once, however many links lead to it."""

    units: int = 0
    transports: int = 0
    characters: list[str] = field(default_factory=list)  # those who may join other units
    untyped: list[str] = field(default_factory=list)  # no model, or one without a unit type
    seatless: list[str] = field(default_factory=list)
    # Where the rules are read from text: the characters whose rules are not all understood,
    unclear: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)  # and every such sentence, with its owner

    def add(self, other: "Coverage") -> None:
        self.units += other.units
        self.transports += other.transports
        self.characters += other.characters
        self.untyped += other.untyped
        self.seatless += other.seatless
        self.unclear += other.unclear
        self.unread += other.unread

    @property
    def known_units(self) -> int:
        return self.units - len(self.untyped)

    @property
    def known_characters(self) -> int:
        return len(self.characters) - len(self.unclear)

    @property
    def known_transports(self) -> int:
        return self.transports - len(self.seatless)


def measure_shelf(shelf: Shelf) -> Iterator[tuple[Codex, Coverage]]:
    """A game that settles nothing is left out, as is a book that an import would refuse."""
    for listing in sorted(shelf.listings(), key=lambda each: (each.system, each.name)):
        if not listing.core and not listing.library:
            try:
                codex = shelf.open(shelf.pin(listing))
            except MissingLink:
                continue
            if found := codex.game.coverage(codex):
                yield codex, found
