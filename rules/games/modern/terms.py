"""The clauses that hold for a unit as it is equipped, or for the whole army."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from codex.schema import Option, Profile, Rule
from codex.schema.info import is_stat_line, is_weapon
from rules.engine.descriptions import Description, describe
from rules.engine.infos import items_of
from rules.engine.tree import Node
from rules.games.modern.reading import read
from rules.games.modern.reading.clauses import Clause, Leads, Topic, Unread

Some = TypeVar("Some", bound=Clause)

LEADER, SUPPORT = ROLES = ("Leader", "Support")
# The rulebook's own, which the checks stand for.
CORE_RULES = (*ROLES, "Deep Strike", "Hover", "Infiltrators", "Scouts", "Firing Deck")


class Terms:
    def __init__(self, said: Iterable[tuple[str, Clause]] = ()) -> None:
        # Each with the name of the ability that says so.
        self.sources = {clause: name for name, clause in said}

    def of(self, kind: type[Some]) -> list[Some]:
        return [each for each in self.sources if isinstance(each, kind)]

    def has(self, kind: type[Clause]) -> bool:
        return any(isinstance(each, kind) for each in self.sources)

    def unread(self, topic: Topic) -> list[Unread]:
        return [each for each in self.of(Unread) if each.topic == topic]


def text_of(info: Profile | Rule) -> str:
    if isinstance(info, Rule):
        return info.text
    if is_weapon(info) or is_stat_line(info):
        return ""
    return "\n".join(each.value for each in info.characteristics)


def clauses_of(info: Profile | Rule) -> tuple[Clause, ...]:
    clauses = read(text_of(info))
    is_core = isinstance(info, Rule) and info.name.strip() in CORE_RULES
    return () if is_core and not any(isinstance(it, Leads) for it in clauses) else clauses


def clauses_in(description: Description) -> Iterator[tuple[str, Clause]]:
    infos: tuple[Profile | Rule, ...] = (*description.profiles, *description.rules)
    for info in infos:
        yield from ((info.name.strip(), clause) for clause in clauses_of(info))


def says_anything(option: Option) -> bool:
    """Whatever a list may hide or show. Most entries are weapons, and do not."""
    return any(
        clauses_of(each.info) or each.info.name.strip() in ROLES for each in option.derive(items_of)
    )


def descriptions(nodes: Iterable[Node]) -> list[Description]:
    return [describe(node) for node in nodes if node.option.derive(says_anything)]


def unit_terms(shown: list[Description]) -> Terms:
    said = [each for description in shown for each in clauses_in(description)]
    if not any(isinstance(clause, Leads) for _, clause in said):
        for each in (it for description in shown for it in description.profiles):
            if each.name.strip() == LEADER and not clauses_of(each):
                said.append((LEADER, Unread("attaching", " ".join(text_of(each).split()))))
    return Terms(said)


def is_marked(shown: list[Description], role: str) -> bool:
    return any(it.name.strip() == role for each in shown for it in (*each.profiles, *each.rules))
