"""The errors, warnings and notes that the data's authors wrote."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from codex.schema import Codex, Modifier, Option
from rules.engine.aiming import received, starts
from rules.engine.conditions import times
from rules.engine.infos import items_of
from rules.engine.reasons import name_for
from rules.engine.tree import Force, Holder, Node, Roster
from rules.engine.visibility import force_name, is_hidden, name_of

LEVELS = ("error", "warning", "info")
LONGEST = 1_000
PLACEHOLDER = re.compile(r"\{([^{}]{1,100})\}")


class Remark(NamedTuple):
    holder: Holder  # a detachment, a selection or a group
    level: str
    text: str


def filled_in(text: str, words: Mapping[str, str], codex: Codex) -> str:
    """Any other placeholder may be an id, which gives its name."""

    def word(match: re.Match[str]) -> str:
        return words[key] if (key := match[1]) in words else name_for(key, codex) or match[0]

    return " ".join(PLACEHOLDER.sub(word, text[:LONGEST]).split())


def of_levels(modifiers: Mapping[str, list[Modifier]]) -> list[Modifier]:
    return [modifier for level in LEVELS for modifier in modifiers.get(level, ())]


def written_on(option: Option) -> tuple[tuple[Option, list[Modifier]], ...]:
    """Its own with its profiles', and its groups'."""
    of_info = (each for item in option.derive(items_of) for each in of_levels(item.modifiers))
    found = [(option, [*of_levels(option.modifiers), *of_info])]
    found += ((it, of_levels(it.modifiers)) for it in option.through_groups() if it.is_group)
    return tuple(each for each in found if each[1])


def on_chart(force: Force) -> list[Modifier]:
    in_use = force.tally(deep=True)
    categories = (each for id in in_use if (each := force.codex.categories.get(id)))
    owners = (force.entry, *force.entry.categories, *categories)
    return [it for owner in owners for it in owner.modifiers if it.field in LEVELS and not it.aim]


def remarks(roster: Roster) -> Iterator[Remark]:
    for force in roster.all_forces:
        if force.codex.new_recruit:
            yield from applying(on_chart(force), force)
            for node in force.walk():
                for owner, modifiers in node.option.derive(written_on):
                    asker = Node(node, owner) if owner.is_group else node
                    found = list(applying(modifiers, asker))
                    if found and not (owner.is_group and is_hidden(asker)):
                        yield from found
    for level in LEVELS:
        if starts(roster, level):
            for holder in (*roster.all_forces, *roster.nodes.values()):
                yield from applying(received(holder, level), holder)


def applying(modifiers: Iterable[Modifier], asker: Holder) -> Iterator[Remark]:
    for modifier in modifiers:
        if modifier.action in ("add", "set") and times(modifier, asker):
            name = name_of(asker) if isinstance(asker, Node) else force_name(asker.force)
            text = filled_in(modifier.value, {"this": name}, asker.force.codex)
            yield Remark(asker, modifier.field, text)
