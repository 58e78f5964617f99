"""How the players of a game write: data for reading their lists."""

from functools import cache
from pathlib import Path

import msgspec
import yaml


class Shorthand(msgspec.Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    """Commas part the spellings of a key, and the meanings of a value, the likeliest first.
    Meanings with "|" between them are as likely as each other."""

    words: dict[str, str] = {}  # what is typed, and what the data calls it
    minor: tuple[str, ...] = ()  # words of a name that players leave out or add
    idle: tuple[
        str, ...
    ] = ()  # what a unit may be said to have where its data offers no such thing
    mountings: tuple[str, ...] = ()  # words of a group's name that players say with its options
    uncounted: tuple[str, ...] = ()  # leaders whom the number of their unit leaves out
    whole_unit: tuple[str, ...] = ()  # options that all of a unit's models take, or none
    mastery: str = ""  # the words before the number of a psyker's level
    roles: dict[str, str] = {}  # headings, and the role that each stands for, if any
    armies: dict[str, str] = {}  # nicknames, and words of their book's title
    years: dict[str, int] = {}  # of the codexes that our own books follow
    armed_alike: tuple[
        str, ...
    ] = ()  # types or names of models whose wargear is named once for all


@cache
def load(path: Path) -> Shorthand:
    return msgspec.convert(yaml.load(path.read_bytes(), yaml.CSafeLoader), Shorthand)
