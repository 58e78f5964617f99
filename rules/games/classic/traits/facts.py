"""Reads the files in `../facts`. docs/facts.md says how they are written."""

from collections import defaultdict
from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec
import yaml

from codex.schema import Allegiance, Book, Option, Traits
from rules.engine.infos import is_fixed
from rules.games.classic.editions import Id
from rules.games.classic.traits.names import pattern, plain
from rules.games.classic.traits.printed import ancestors, profiles, stat_lines, types_of
from rules.games.classic.traits.unit_types import UnitType

FOLDER = Path(__file__).parent.parent / "facts"
FOR_ALL = ("common", "saves", "markers", "gaps", "standard-issue", "forge-world")
ADDED_UP = ("rules", "lacks", "keywords", "carries")  # any other trait is the last fact's

NAMES_KEPT = 2048  # more than any book has
SCOPE = {"of", "edition", "book", "typed"}

Part = Literal["army-wide", "container", "unit", "model", "promotion", "wargear"]


class Faction(msgspec.Struct, forbid_unknown_fields=True):
    books: list[str]
    facts: list[str] = []


class Armies(msgspec.Struct, forbid_unknown_fields=True):
    factions: dict[str, Faction]
    kinds: dict[Literal["supplement", "forge world", "apocalypse"], list[str]]


class Fact(Traits, frozen=True, forbid_unknown_fields=True):
    of: tuple[str, ...] = ()
    edition: Id | Literal[""] = ""
    book: str = ""
    typed: UnitType | Literal[""] = ""  # only for entries whose profile gives this unit type
    types: tuple[UnitType, ...] = ()
    becomes: tuple[UnitType, ...] = ()
    character: bool = False
    forge_world: bool = False
    lord_of_war: bool = False  # though its book has it only in a formation, with no role
    named: bool = False  # unique, under its own name
    worn: bool = False  # holds too for a model that prints a profile of this name
    line: str = ""  # its stat line, where the data has none
    cells: dict[str, str] = {}  # for its stat line's blanks, and for these `wrong` values
    wrong: tuple[str, ...] = ()
    carries: tuple[str, ...] = ()
    hands: tuple[str, ...] = ()
    armoury: bool = False  # without a profile, it has the one of its name in armoury.yaml
    part: Part | None = msgspec.field(default=None, name="is")


class Statement(NamedTuple):
    order: int
    inside: tuple[str, ...]  # patterns for entries around it, nearest first
    typed: UnitType | Literal[""]
    traits: dict[str, Any]


def load(name: str) -> Any:
    return yaml.load((FOLDER / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)


@cache
def armies() -> Armies:
    return msgspec.convert(load("armies"), Armies)


def titled(book: Book, words: list[str]) -> bool:
    return any(each.casefold() in book.listing.name.casefold() for each in words)


def army_of(book: Book, edition: str) -> Allegiance:
    factions, kinds = armies().factions.items(), armies().kinds.items()
    return Allegiance(
        edition=edition,
        faction=next((name for name, each in factions if titled(book, each.books)), ""),
        kind=next((kind for kind, words in kinds if titled(book, words)), "codex"),
    )


@cache
def sheet(name: str) -> list[tuple[Fact, dict[str, Any]]]:
    """Each fact of one file, with just the traits that it states."""
    found = []
    for written in load(name):
        fact = msgspec.convert(written, Fact)
        stated = {"part" if key == "is" else key for key in written}
        found.append((fact, {key: getattr(fact, key) for key in stated - SCOPE}))
    return found


Wild = tuple[str, str, Statement]  # a pattern's longest fixed part, and the whole


def named(exact: dict[str, list[Statement]], wild: list[Wild], name: str) -> list[Statement]:
    like_it = [each for part, like, each in wild if part in name and fnmatchcase(name, like)]
    return sorted(exact.get(name, []) + like_it, key=lambda each: each.order)


class FactIndex:
    """The facts that hold for one book, by the name of the entry that they are about."""

    def __init__(self, army: Allegiance, title: str) -> None:
        self.exact: dict[str, list[Statement]] = defaultdict(list)
        self.wild: list[Wild] = []
        self.named = lru_cache(maxsize=NAMES_KEPT)(partial(named, self.exact, self.wild))
        faction = armies().factions.get(army.faction)
        names = (*FOR_ALL, *(faction.facts if faction else ()))
        for order, (fact, traits) in enumerate(each for name in names for each in sheet(name)):
            if fact.edition in ("", army.edition) and fact.book.casefold() in title.casefold():
                for path in fact.of:
                    name, *inside = map(pattern, reversed(path.split(">")))
                    statement = Statement(order, tuple(inside), fact.typed, traits)
                    if "*" in name:
                        self.wild.append((max(name.split("*"), key=len), name, statement))
                    else:
                        self.exact[name].append(statement)

    def about(self, option: Option) -> Iterable[Statement]:
        fitting = (each for each in self.named(plain(option.name)) if fits(option, each))
        return {each.order: each for each in fitting}.values()


def fits(option: Option, statement: Statement) -> bool:
    types = (word for line in option.derive(stat_lines) for word in types_of(line))
    if statement.typed and statement.typed not in types:
        return False
    patterns = statement.inside
    around = (plain(each.name) for each in ancestors(option))
    return all(any(fnmatchcase(name, like) for name in around) for like in patterns)


index = lru_cache(maxsize=16)(FactIndex)


def facts_about(option: Option) -> dict[str, Any]:
    """The traits that our facts state for an entry, and under "part" what it is."""
    stated: dict[str, Any] = {}
    known = index(option.codex.army, option.codex.name)
    for statement in known.about(option):
        for key, value in statement.traits.items():
            if key == "cells":
                value = stated.get(key, {}) | value
            stated[key] = stated.get(key, ()) + value if key in ADDED_UP else value
    return stated


def worn_by(option: Option) -> list[dict[str, Any]]:
    """The facts about armour that is printed in a model's entry, and is no entry itself."""
    known = index(option.codex.army, option.codex.name).exact
    always = (each for each in profiles(option) if is_fixed(each))
    found = [s.traits for each in always for s in known.get(plain(each.name), ())]
    return [traits for traits in found if traits.get("worn")]
