"""What we know of weapons where a book is silent, from the YAML file beside this one."""

import re
from functools import cache
from pathlib import Path

import msgspec

from codex.schema import Characteristic, Profile
from rules.games.classic.editions import Id, read_yaml

COLUMNS = ("Range", "Strength", "AP", "Type")
OURS = "armaments"  # the id of a profile that is not the data's


class StandardIssue(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    of: str
    edition: Id | None = None
    has: tuple[str, ...] = ()
    hands: tuple[str, ...] = ()


class Armaments(
    msgspec.Struct, frozen=True, forbid_unknown_fields=True, rename=lambda it: it.replace("_", " ")
):
    """The file says what each field means."""

    banks: dict[str, int]
    single_mounts: str
    named_rules: dict[str, str]
    other_names: dict[str, str]
    beside_the_point: tuple[str, ...]
    profiles: dict[str, str]
    standard_issue: tuple[StandardIssue, ...]


@cache
def armaments() -> Armaments:
    return msgspec.convert(read_yaml(Path(__file__).with_suffix(".yaml")), Armaments)


def fits(pattern: str, name: str) -> bool:
    return bool(re.search(pattern, name, re.I))


def our_profiles() -> list[Profile]:
    def profile(name: str, line: str) -> Profile:
        values = zip(COLUMNS, line.split(maxsplit=3), strict=True)
        return Profile(
            OURS, name, characteristics=tuple(Characteristic(c, c, v) for c, v in values)
        )

    return [profile(*each) for each in armaments().profiles.items()]
