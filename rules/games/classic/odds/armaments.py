"""What we know of weapons where a book is silent, from the YAML file beside this one."""

import re
from functools import cache
from pathlib import Path

import msgspec

from rules.games.classic.editions import read_yaml


class Armaments(
    msgspec.Struct, frozen=True, forbid_unknown_fields=True, rename=lambda it: it.replace("_", " ")
):
    """The file says what each field means."""

    banks: dict[str, int]
    single_mounts: str
    pairs: str
    named_rules: dict[str, str]
    other_names: dict[str, str]
    in_part: dict[str, str]
    beside_the_point: tuple[str, ...]


@cache
def armaments() -> Armaments:
    return msgspec.convert(read_yaml(Path(__file__).with_suffix(".yaml")), Armaments)


def fits(pattern: str, name: str) -> bool:
    return bool(re.search(pattern, name, re.I))
