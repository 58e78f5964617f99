"""A list's errors in a form that shows whether a step has made one smaller."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from rules.army.army import Army
from rules.army.house_rules import EMPTY
from rules.codex_rules.choosing import never_compulsory, shares_of
from rules.engine.categories import candidate
from rules.engine.limits import Reading, limits_of, read
from rules.engine.problems import Problem
from rules.engine.slots import counts_units, force_readings, limited_keywords, slots
from rules.engine.tree import Force, Holder
from rules.evaluation import Evaluation
from rules.lists.edits.commands import Embark, Join, SetDeploy

Key = tuple[str, ...]

MINIMUMS = ("slots.min", "option.min")
UNNAMED = "warlord.unnamed"
LIMITS = (*MINIMUMS, "slots.max", "option.max")


class Fault(NamedTuple):
    key: Key  # the same for as long as it lasts
    problem: Problem
    asker: Holder | None = None  # the option, group or detachment whose limits are broken
    readings: tuple[Reading, ...] = ()

    @property
    def size(self) -> float:
        return sum(abs(each.allowed - each.actual) for each in self.readings) or 1


def lacks_a_compulsory_unit(problem: Problem) -> bool:
    return problem.code == "slots.codex_rule" and bool(problem.option)


def is_of_a_codex_rule(problem: Problem) -> bool:
    return problem.code in ("option.codex_rule", "transport.codex_rule")


def is_lack(problem: Problem) -> bool:
    """Something is missing, or a demanded join, ride or deployment is not made."""
    if problem.severity != "error":
        return False
    if (
        problem.code in (*MINIMUMS, EMPTY, UNNAMED)
        or problem.wants
        or lacks_a_compulsory_unit(problem)
    ):
        return True
    return any(
        isinstance(edit, SetDeploy)
        or (isinstance(edit, Join) and edit.host)
        or (isinstance(edit, Embark) and edit.transport)
        for cure in problem.cures[:1]
        for edit in cure.edits
    )


def incomplete(evaluation: Evaluation) -> set[str]:
    """The ids of the detachments, formations and units that lack something."""
    found, roster = set[str](), evaluation.roster
    for problem in filter(is_lack, evaluation.problems):
        node = roster.nodes.get(problem.unit)
        found.update(each.id for each in (node.lineage() if node else ()))
        found.add(problem.detachment or roster.forces[0].id)
    return found


def comes_of_any_choice(problem: Problem) -> bool:
    """The points limit is passed, or a detachment that has units now needs another beside it."""
    return problem.family == "points" or (problem.code == "slots.codex_rule" and not problem.option)


def faults_of(evaluation: Evaluation) -> dict[Key, Fault]:
    errors = (each for each in evaluation.errors if not comes_of_any_choice(each))
    found = (fault(problem, evaluation.army) for problem in errors)
    return {each.key: each for each in found}


def fault(problem: Problem, army: Army) -> Fault:
    code = "slots.min" if lacks_a_compulsory_unit(problem) else problem.code
    key = (code, problem.detachment, problem.selection, problem.option)
    if code not in LIMITS:
        return Fault((*key, problem.unit, *problem.wants), problem)
    force = army.roster.detachment(problem.detachment)
    asker: Holder = force
    if problem.family == "option":
        holder = army.roster.nodes.get(problem.selection, force)
        option = next(each for each in holder.option.through_groups() if each.id == problem.option)
        asker = node = candidate(holder, option)
        readings = [it for limit in option.derive(limits_of) if (it := read(limit, node))]
    elif problem.option:
        readings = list(role_readings(army, force, problem.option))
    else:
        readings = list(force_readings(force))
    broken = (each for each in readings if each.broken and each.is_minimum == (code in MINIMUMS))
    return Fault(key, problem, asker, tuple(broken))


def role_readings(army: Army, force: Force, category: str) -> Iterator[Reading]:
    """A unit that cannot be compulsory does not count towards the minimum."""
    idle = shares_of(
        [it for it in never_compulsory(army) if (it.force, it.slot) == (force, category)]
    )
    for role in (*slots(force), *limited_keywords(force)):
        for each in role.readings if role.category == category else ():
            is_filled = each.is_minimum and counts_units(each)
            yield replace(each, actual=each.actual - idle) if is_filled else each
