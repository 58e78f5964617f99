"""A unit on one card, for a game whose players read it so. The pages only lay it out.

Texts are the data's own, with their markup. Nothing here holds an id, so units that are alike have
equal datasheets.
"""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from codex.schema import Option
from rules.engine.tree import Node


class StatLine(Struct, frozen=True):
    """The models of a unit that have the same figures."""

    name: str
    models: int  # none in a book
    values: tuple[str, ...]


class WeaponLine(Struct, frozen=True):
    name: str
    number: int  # in the whole unit; none in a book
    values: tuple[str, ...]
    keywords: tuple[str, ...]
    is_mode: bool  # one of several ways to use one weapon


class WeaponTable(Struct, frozen=True):
    title: str
    columns: tuple[str, ...]
    lines: tuple[WeaponLine, ...]


class Ability(Struct, frozen=True):
    name: str
    text: str


class Abilities(Struct, frozen=True):
    title: str  # none for the unit's own
    found: tuple[Ability, ...]


class NameLine(Struct, frozen=True):
    """A line such as "Core: Deep Strike, Leader"."""

    label: str
    names: tuple[str, ...]


class Datasheet(Struct, frozen=True):
    columns: tuple[str, ...]
    lines: tuple[StatLine, ...]
    footnotes: tuple[str, ...]  # to the lines
    loadout: tuple[NameLine, ...]  # models, with what each of them has
    weapons: tuple[WeaponTable, ...]
    rules: tuple[NameLine, ...]  # those that many units share, by name alone
    abilities: tuple[Abilities, ...]
    small_print: tuple[Ability, ...]  # those that matter only before the game
    keywords: tuple[NameLine, ...]
    glossary: tuple[Ability, ...]  # the text of its `rules`, and of its weapons' keywords


class Datasheets(Protocol):
    attached_unit: str  # what a unit is called together with those who have joined it

    def of(self, nodes: Sequence[Node], company: Sequence[Sequence[Node]] = ()) -> Datasheet:
        """From a unit's selections, its own first, and those of the units that stand with it.
        For a book's page they are all its options, none of them taken."""

    def is_printed(self, option: Option) -> bool:
        """Whether a book prints this option or group with the unit that may take it."""
