"""Forge World and Apocalypse entries, which many games leave out."""

import re

from codex.schema import Option
from rules.engine.tree import Force

IN_NAME = re.compile(r"\b(FW|IA ?\d+)\b|forge ?world|\(apoc", re.I)
IN_SOURCE = re.compile(
    r"^(IA|FW)(?![a-z])|imperial armou?r|forge ?world|apocalypse|escalation|war ?zone armageddon",
    re.I,
)
SWITCH = re.compile(r"show (forge ?world|FW)\b", re.I)


def is_switch(option: Option) -> bool:
    """The data's own way to show them: an entry that the player adds to the detachment."""
    return bool(SWITCH.match(option.name))


def is_extra(option: Option) -> bool:
    """In a Forge World army's own book, nothing is."""
    codex, source = option.codex, option.entry.publication
    if not codex.army.edition or codex.army.kind in ("forge world", "apocalypse"):
        return False
    # Plain wargear often cites whichever book the data's author had open.
    source = codex.publications.get(source, source) if option.top_level else ""
    return bool(IN_NAME.search(option.name) or IN_SOURCE.search(source))


def switch_of(force: Force) -> Option | None:
    return next((each for each in force.option.choices.values() if each.derive(is_switch)), None)
