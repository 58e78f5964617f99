"""The army-wide choices, as they head a list: Detachment, Force Disposition, Battle Size."""

import re

from rules.engine.tree import Roster
from rules.engine.visibility import name_of
from rules.games.modern.datasheets.components import one_line
from rules.games.modern.settle import holds_switches
from rules.words import listed

SIZE = re.compile(r"(?:\d\. *)?(.+?) \(([\d,]+) Point.*", re.IGNORECASE)


def choices(roster: Roster) -> dict[str, str]:
    """Each question with its answer, if it has one."""
    answers: dict[str, list[str]] = {}
    for node in (node for force in roster.all_forces for node in force.children):
        question = one_line(name_of(node))
        if node.option.traits.army_wide and not holds_switches(node.option):
            named = (SIZE.sub(r"\1 (\2 Points)", one_line(name_of(it))) for it in node.children)
            answers.setdefault(question, []).extend(named)
    return {question: listed(dict.fromkeys(names)) for question, names in answers.items() if names}
