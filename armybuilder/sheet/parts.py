"""The parts of a sheet. They hold no ids, so that units which are alike compare equal."""

from __future__ import annotations

from collections.abc import Iterator
from textwrap import shorten

from msgspec import Struct

from rules.army.datasheet import Datasheet

LONGEST_DESCRIPTION = 280
MOST_BESIDE_WORDS = 7  # columns


class Piece(Struct, frozen=True):
    """A kind of model or an option, with all that are alike counted together."""

    name: str
    number: int  # within one copy of what holds it
    points: float  # of all such in the unit, without their parts
    parts: tuple[Piece, ...] = ()
    is_model: bool = False
    is_upgrade: bool = False  # of a model: it is none of the rank and file
    is_marker: bool = False  # it only steers the data, so only text that is read back has it
    is_issued: bool = False  # it is no selection, so text that is read back must not have it
    is_slot: bool = False  # a heading, which players know by its parts alone
    is_pooled: bool = False  # its number is in all copies of what holds it together
    called: str = ""  # for a player, where the data's name would mislead


class LoadoutLine(Struct, frozen=True):
    """Models and what each carries, or the unit's own options under no label."""

    label: str
    text: str

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.label, self.text)))


class Fact(Struct, frozen=True):
    label: str
    value: str


class Term(Struct, frozen=True):
    """A special rule, or a piece of wargear that is described in words."""

    name: str
    text: str


class Stats(Struct, frozen=True):
    cells: tuple[str, ...]  # the profile's name first
    below: str  # what is too long for a cell


class Table(Struct, frozen=True):
    """Profiles of one type."""

    columns: tuple[str, ...]
    wordy: tuple[bool, ...]  # by column: words that wrap, where the others are figures
    rows: tuple[Stats, ...]

    @property
    def heads(self) -> list[tuple[str, bool]]:
        return list(zip(self.columns, self.wordy, strict=True))

    @property
    def is_crowded(self) -> bool:
        """A narrow page has no room for its words beside its figures."""
        return len(self.columns) > MOST_BESIDE_WORDS and sum(self.wordy) > 1

    @property
    def body(self) -> list[tuple[list[tuple[str, bool]], str, str]]:
        """Each row's cells, what goes below them, and the words that may go under its name."""
        kind = self.wordy.index(True, 1) if self.is_crowded else 0
        return [
            (list(zip(row.cells, self.wordy, strict=True)), row.below, row.cells[kind] * bool(kind))
            for row in self.rows
        ]


class Reference(Struct, frozen=True):
    """What a player looks up during a game, each thing once."""

    tables: tuple[Table, ...] = ()
    terms: tuple[Term, ...] = ()


class Row(Struct, frozen=True):
    """A unit, something that holds units (a platoon), or an army-wide choice."""

    name: str
    points: float  # of one copy, without the rows inside it
    subtotal: float  # of one copy, with them
    entry: str = ""  # the data's name for it, where that differs
    is_nicknamed: bool = False  # by the player
    copies: int = 1
    models: int = 0
    pieces: tuple[Piece, ...] = ()
    lines: tuple[LoadoutLine, ...] = ()  # the pieces in words
    remarks: tuple[str, ...] = ()  # whom it goes with, how it arrives, what it knows
    statements: tuple[str, ...] = ()  # the player's, which only plain text repeats here
    notes: str = ""
    faulty: bool = False
    stats: tuple[Table, ...] = ()
    rules: tuple[str, ...] = ()
    reference: Reference = Reference()
    datasheet: Datasheet | None = None  # in place of `stats`, `rules` and its reference's tables
    inner: tuple[Row, ...] = ()


class PlacedRow(Struct, frozen=True):
    """A row at its place in a role. Inside merged rows, it counts every copy."""

    row: Row
    depth: int
    copies: int
    points: float  # of all copies: a sheet's entries add up to its total
    particulars: str  # "10 models · 140 pts each"
    height: int  # roughly, in lines of a narrow column

    @property
    def name(self) -> str:
        return self.row.name if self.copies == 1 else f"{self.copies} x {self.row.name}"


class Role(Struct, frozen=True):
    name: str
    points: float
    entries: tuple[PlacedRow, ...]
    is_one_unit: bool = False  # its entries stand together on the table

    @property
    def rows(self) -> list[Row]:
        return [entry.row for entry in self.entries if not entry.depth]


class Detachment(Struct, frozen=True):
    name: str
    book: str
    revision: str
    within: str  # the detachment that holds this one
    points: float  # without those that it holds
    roles: tuple[Role, ...]
    rules: tuple[str, ...]
    notes: str
    heading: Role | None = None  # army-wide choices that the sheet's facts give already
    switches: tuple[Row, ...] = ()  # which only steer the data, for text that is read back
    holds_others: bool = False

    @property
    def all_roles(self) -> tuple[Role, ...]:
        """For a text that must read back."""
        return (self.heading, *self.roles) if self.heading else self.roles


class Notice(Struct, frozen=True):
    severity: str
    message: str

    @property
    def label(self) -> str:
        return "Problem" if self.severity == "error" else self.severity.capitalize()


class Sheet(Struct, frozen=True):
    name: str
    player: str
    event: str
    army: str
    system: str
    points: float
    total: str  # "1495 of 1500 points"
    legal: bool
    verdict: str  # "Legal", "Not legal: 2 problems"
    facts: tuple[Fact, ...]
    declarations: tuple[str, ...]  # house rules, and what the player stated
    problems: tuple[Notice, ...]
    detachments: tuple[Detachment, ...]
    reference: Reference
    notes: str
    checksum: str
    link: str  # to this exact version

    @property
    def description(self) -> str:
        """For a link's preview."""
        by = self.player and f"by {self.player}"
        heading = " · ".join(filter(None, (self.army, self.total, self.verdict, by)))
        units = ", ".join(entry.name for entry in self.entries if entry.row.models)
        return shorten(f"{heading}. {units}", LONGEST_DESCRIPTION, placeholder="…")

    @property
    def entries(self) -> Iterator[PlacedRow]:
        for detachment in self.detachments:
            for role in detachment.roles:
                yield from role.entries
