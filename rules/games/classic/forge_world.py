"""Forge World and Apocalypse entries, which many games leave out."""

import re
from typing import Literal

from codex.schema import Codex, Entry, Option
from rules.games.classic.traits.facts import facts_about

APOCALYPSE_NAME = re.compile(r"\(apoc", re.I)
APOCALYPSE_BOOK = re.compile(r"apocalypse|escalation|war ?zone armageddon", re.I)
SWITCH = re.compile(r"show (forge ?world|FW)\b", re.I)
# "C:IA" is Codex: Imperial Agents.
FORGE_WORLD = re.compile(r"\bFW|(?<!C:)\bIA(?![a-z])|(?i:forge ?world|imperial armou?r)")

Provenance = Literal["", "cited", "sure"]


def is_switch(option: Option) -> bool:
    """The data's own way to show them: an entry that the player adds to the detachment."""
    return bool(SWITCH.match(option.name))


def is_extra(option: Option) -> bool:
    """In a Forge World army's own book, nothing is."""
    if option.codex.army.kind in ("forge world", "apocalypse"):
        return False
    if APOCALYPSE_NAME.search(option.name) or option.derive(forge_world_origin):
        return True
    # Plain wargear often cites whichever book the data's author had open.
    return option.top_level and bool(APOCALYPSE_BOOK.search(source_of(option.entry, option.codex)))


def forge_world_origin(option: Option) -> Provenance:
    """Its book, our facts and a mark in its name or its group's are sure. A citation is not: the
    community's data also cites Imperial Armour for vehicles that a codex has."""
    if option.codex.army.kind == "forge world" and option.traits.unit:
        return "sure"
    entries = [option.entry, *filter(None, [option.link])]
    names = [each.name for each in entries] + [group.name for group in option.groups[-1:]]
    known = option.derive(facts_about).get("forge_world")
    if known or any(map(FORGE_WORLD.search, names)):
        return "" if option.traits.army_wide else "sure"  # as the switch "Show Forgeworld" is
    is_cited = any(FORGE_WORLD.search(source_of(each, option.codex)) for each in entries)
    return "cited" if is_cited and known is None and option.traits.unit else ""


def source_of(entry: Entry, codex: Codex) -> str:
    return codex.publications.get(entry.publication, entry.publication)
