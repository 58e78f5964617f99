"""Matching the names that an organiser types, and telling what comes from Forge World."""

import re
from functools import lru_cache
from typing import Literal

from codex.schema import Option
from rules.names import plain

# "C:IA" is Codex: Imperial Agents.
FORGE_WORLD = re.compile(r"\bFW|(?<!C:)\bIA(?![a-z])|(?i:forge ?world|imperial armou?r)")
TAG = re.compile(r"[(\[](?:FW|IA)[^)\]]*[)\]]|\*")

Origin = Literal["", "cited", "marked"]


@lru_cache(maxsize=4096)
def bare(name: str) -> str:
    """For comparing: "(FW) Gauss Pylon" answers to "gauss pylon"."""
    return plain(TAG.sub(" ", name))


def forge_world_origin(option: Option) -> Origin:
    """A mark in its name or its group's is sure. A citation is not: the community's data also
    cites Imperial Armour for vehicles that a codex has."""
    if option.traits.army_wide:
        return ""  # such as the switch "Show Forgeworld"
    entries = [option.entry, *filter(None, [option.link])]
    names = [each.name for each in entries] + [group.name for group in option.groups[-1:]]
    if any(map(FORGE_WORLD.search, names)):
        return "marked"
    if not option.traits.unit:
        return ""
    if option.codex.army.kind == "forge world":
        return "marked"
    books = (option.codex.publications.get(each.publication, each.publication) for each in entries)
    return "cited" if any(map(FORGE_WORLD.search, books)) else ""
