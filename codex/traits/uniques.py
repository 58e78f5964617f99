"""Named characters and relics, of which an army holds one."""

import re

from codex.schema import Option
from codex.traits import printed
from codex.traits.names import plain

RELIC_LISTS = re.compile(
    r"relic(?!s? of the armoury)|art[ei]fact|remnants of glory|heirloom|gifts of|enigmas"
    r"|signature system|orkimedes|diabolical playthings",
    re.IGNORECASE,
)


def once_an_army(option: Option) -> bool:
    return printed.limit(option, "max", scope="roster") == 1


def unique_character(option: Option, types: tuple[str, ...]) -> str:
    lines = option.derive(printed.stat_lines)
    said = any("unique" in printed.type_text(each).lower() for each in lines)
    return plain(option.name) if said or ("Character" in types and once_an_army(option)) else ""


def relic(option: Option) -> str:
    listed = option.groups and RELIC_LISTS.search(option.groups[-1].name)
    return plain(option.name) if listed and any(option.costs.values()) else ""
