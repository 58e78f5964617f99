"""What an entry says about itself: profiles and rules."""

from __future__ import annotations

from operator import attrgetter

from codex.schema.logic import Modifier
from codex.schema.record import Record


class Described(Record, frozen=True):
    id: str
    name: str = ""
    hidden: bool = False
    modifiers: tuple[Modifier, ...] = ()
    publication: str = ""  # a key of `Book.publications`, or a title
    page: str = ""
    unknown: tuple[str, ...] = ()  # vocabulary in it that the reader does not know


class Characteristic(Record, frozen=True, array_like=True):
    type: str
    name: str
    value: str


class Profile(Described, frozen=True, tag=0, tag_field="_"):
    type: str = ""
    type_name: str = ""
    characteristics: tuple[Characteristic, ...] = ()
    stat_line: bool = False  # a model's, where the source can say so
    aliases: tuple[str, ...] = ()  # as a rule has them
    indexed: bool = True


class Rule(Described, frozen=True, tag=1, tag_field="_"):
    text: str = ""
    aliases: tuple[str, ...] = ()  # other names by which a text may mean it
    indexed: bool = True  # False: no text means it by naming it


class InfoLink(Described, frozen=True, tag=2, tag_field="_"):
    target: str = ""


class InfoGroup(Described, frozen=True, tag=3, tag_field="_"):
    info: tuple[Info, ...] = ()


Info = Profile | Rule | InfoLink | InfoGroup

OF_MODELS = frozenset({"W", "Health", "Front", "Front Armour", "Armour Value"})
name_of = attrgetter("name")


def is_stat_line(profile: Profile) -> bool:
    """A model's, as against a weapon's or a piece of wargear's."""
    return profile.stat_line or not OF_MODELS.isdisjoint(map(name_of, profile.characteristics))


def is_weapon(profile: Profile) -> bool:
    return "AP" in map(name_of, profile.characteristics)


def has_figures(profile: Profile) -> bool:
    """Some files give a squad or a piece of wargear a stat line with nothing in it."""
    return any(it.value.strip(" -") for it in profile.characteristics if "Type" not in it.name)
