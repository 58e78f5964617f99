"""Unique characters and relics, across the whole army."""

from collections.abc import Iterator

from rules.army.army import Army
from rules.engine.checks import Checks
from rules.engine.checks.limits import UNIQUE
from rules.engine.places import at, title
from rules.engine.problems import Cure, Problem
from rules.engine.tree import Node, Roster
from rules.lists.edits.commands import Remove

check = Checks[Army]()


def uniques_in(roster: Roster) -> dict[str, list[Node]]:
    """The copies of each, by its name in lower case."""
    copies: dict[str, list[Node]] = {}
    for node in roster.nodes.values():
        name = node.option.traits.unique
        # A character's entry may hold a model of the same name.
        if name and sum(each.option.traits.unique == name for each in node.lineage()) == 1:
            copies.setdefault(name.casefold(), []).append(node)
    return copies


@check(*UNIQUE)
def once_in_an_army(army: Army) -> Iterator[Problem]:
    """Unless the data has said so already."""
    for nodes in uniques_in(army.roster).values():
        number, last = sum(node.total for node in nodes), nodes[-1]
        if number > 1 and not any(is_about(problem, nodes) for problem in army.data_problems):
            cure = Cure(f"Drop {title(last)}", (Remove(last.id),))
            message = f"The army may have {last.option.name} only once, and has {number}."
            yield Problem(UNIQUE.code, message, cures=(cure,), **at(last))


def is_about(problem: Problem, nodes: list[Node]) -> bool:
    places = (at(each) for node in nodes for each in node.lineage())
    return problem.code == UNIQUE.code and any(
        (place["unit"], place["option"]) == (problem.unit, problem.option) for place in places
    )
