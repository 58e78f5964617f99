"""The clauses that hold for a unit as it is equipped, or for the whole army."""

import re
from collections.abc import Iterable, Iterator
from typing import TypeVar

from codex.schema import Option, Profile, Rule
from codex.schema.info import is_stat_line, is_weapon
from rules.engine.descriptions import Description, describe
from rules.engine.infos import items_of
from rules.engine.tree import Node
from rules.games.modern.reading import read
from rules.games.modern.reading.clauses import Clause, ClauseTopic, Leads, Unread
from rules.games.modern.reading.grammar import plain

Some = TypeVar("Some", bound=Clause)

LEADER, SUPPORT = ROLES = ("Leader", "Support")
# The rulebook's own, which the checks stand for.
CORE_RULES = (*ROLES, "Deep Strike", "Hover", "Infiltrators", "Scouts", "Firing Deck")
# Under a heading that says what it is, a list or a capacity may start without its opening words.
LEFT_OUT = {
    **dict.fromkeys(ROLES, ("This model can be attached to the following units:\n", "■|- ")),
    "Transport": ("This model has a transport capacity of ", r"\d+ \w"),
}


class Terms:
    def __init__(self, said: Iterable[tuple[str, Clause]] = ()) -> None:
        # Each with the name of the ability that says so.
        self.sources = {clause: name for name, clause in said}

    def of(self, kind: type[Some]) -> list[Some]:
        return [each for each in self.sources if isinstance(each, kind)]

    def has(self, kind: type[Clause]) -> bool:
        return any(isinstance(each, kind) for each in self.sources)

    def unread(self, topic: ClauseTopic) -> list[Unread]:
        return [each for each in self.of(Unread) if each.topic == topic]


def title_of(info: Profile | Rule) -> str:
    return info.name.strip(" :*^\xa0").title()


def text_of(info: Profile | Rule) -> str:
    if isinstance(info, Rule):
        return info.text
    if is_weapon(info) or is_stat_line(info):
        return ""
    text = "\n".join(each.value for each in info.characteristics)
    opening, start = LEFT_OUT.get(title_of(info)) or LEFT_OUT.get(info.type_name) or ("", "")
    return opening + text if opening and re.match(start, plain(text)) else text


def clauses_of(info: Profile | Rule) -> tuple[Clause, ...]:
    clauses = read(text_of(info))
    is_core = isinstance(info, Rule) and title_of(info) in CORE_RULES
    return () if is_core and not any(isinstance(it, Leads) for it in clauses) else clauses


def infos_in(description: Description) -> tuple[Profile | Rule, ...]:
    return (*description.profiles, *description.rules)


def clauses_in(description: Description) -> Iterator[tuple[str, Clause]]:
    for info in infos_in(description):
        yield from ((info.name.strip(), clause) for clause in clauses_of(info))


def says_anything(option: Option) -> bool:
    """Whatever a list may hide or show. Most entries are weapons, and do not."""
    infos = (each.info for each in option.derive(items_of))
    return any(clauses_of(each) or title_of(each) in ROLES for each in infos)


def descriptions(nodes: Iterable[Node]) -> list[Description]:
    """The data may write a unit's abilities on a group of its models."""
    found = []
    for node in nodes:
        if node.option.derive(says_anything):
            found.append(describe(node))
        found += (describe(it) for it in groups_of(node) if it.option.derive(says_anything))
    return found


def groups_of(node: Node) -> list[Node]:
    """Those around a model that have a profile or a rule."""
    groups = node.option.groups if node.option.traits.models else ()
    return [Node(node.parent, each) for each in groups if each.info]


def unit_terms(shown: list[Description]) -> Terms:
    said = [each for description in shown for each in clauses_in(description)]
    if not any(isinstance(clause, Leads) for _, clause in said):
        for each in (it for description in shown for it in description.profiles):
            if title_of(each) == LEADER and not clauses_of(each):
                said.append((LEADER, Unread("attaching", " ".join(text_of(each).split()))))
    return Terms(said)


def is_marked(shown: list[Description], role: str) -> bool:
    return any(role in map(title_of, infos_in(each)) for each in shown)
