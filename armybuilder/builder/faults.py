"""A list's problems, each with the place where it shows."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlencode
from zlib import crc32

from msgspec.structs import replace

from armybuilder.builder.menus import as_json
from rules.army.unit import Unit
from rules.engine.problems import Problem
from rules.engine.tree import Force, Roster
from rules.evaluation import Evaluation
from rules.options.cures import remedies


def anchor(holder_id: str, option_id: str) -> str:
    """The id of a control in the page. The data's own ids are long, and may hold anything."""
    return f"c{crc32(f'{holder_id}/{option_id}'.encode()):08x}"


class LinkedProblem(NamedTuple):
    problem: Problem
    link: str  # after the list's address
    cures: list[tuple[str, str]]  # each with its edits as JSON
    screen: tuple[str, str] | None  # where it can be mended: a label, and its link


def linked(problem: Problem, evaluation: Evaluation) -> LinkedProblem:
    cures = [(label, as_json(*steps)) for label, steps in remedies(problem, evaluation)]
    screen = screen_for(problem)
    if problem.option and not problem.unit and not has_a_row(problem, evaluation.roster):
        problem = replace(problem, option="")  # so it heads its detachment
    return LinkedProblem(problem, link(problem), cures, screen)


def has_a_row(problem: Problem, roster: Roster) -> bool:
    """A role has, and an entry that is missing. A keyword has none."""
    force = roster.holder(problem.detachment)
    if not isinstance(force, Force):
        return False
    return problem.option in force.on_chart or problem.option in force.option.choices


def screen_for(problem: Problem) -> tuple[str, str] | None:
    if problem.code == "points.limit":
        return "What to cut", "fits/"
    if problem.code == "slots.min" and problem.option:
        return "Add one", adding(problem.detachment, problem.option)
    if problem.code == "slots.primary":
        return "Add a detachment", "detachments/"
    return None


@lru_cache(maxsize=1024)
def adding(detachment: str, role: str) -> str:
    return "add/?" + urlencode({"detachment": detachment, "role": role})


def link(problem: Problem) -> str:
    if problem.unit:
        at_option = problem.selection and problem.option
        place = anchor(problem.selection, problem.option) if at_option else "orders"
        return f"units/{problem.unit}/#{place}"
    if problem.detachment:
        return f"#{anchor(problem.detachment, problem.option)}"
    return {"reserve": "deployment/", "points": "settings/#limit"}.get(problem.family, "")


class Faults:
    def __init__(self, evaluation: Evaluation) -> None:
        self.army = evaluation.army
        self.all = [linked(problem, evaluation) for problem in evaluation.problems]
        self.of_unit: dict[str, list[LinkedProblem]] = defaultdict(list)
        self.of_role: dict[tuple[str, str], list[LinkedProblem]] = defaultdict(list)
        for fault in self.all:
            problem = fault.problem
            if problem.unit:
                self.of_unit[problem.unit].append(fault)
            elif problem.detachment:
                self.of_role[problem.detachment, problem.option].append(fault)

    def shared_by(self, unit: Unit) -> list[LinkedProblem]:
        """An overfull transport shows at everyone in it, whoever the problem is said to be with."""
        army = self.army
        carrier = filter(None, [army.carrier_of(unit)])
        companions = (*army.company_of(unit), *army.passengers_of(unit), *carrier)
        theirs = (
            f for each in companions if each is not unit for f in self.of_unit.get(each.id, ())
        )
        return [fault for fault in theirs if fault.problem.family in ("transport", "reserve")]


class Unplaced:
    """One unit's faults. Each control takes its own, and what is left heads the panel."""

    def __init__(self, faults: Iterable[LinkedProblem]) -> None:
        self.left = list(faults)

    def take(self, belongs: Callable[[Problem], bool]) -> list[LinkedProblem]:
        taken = [fault for fault in self.left if belongs(fault.problem)]
        self.left = [fault for fault in self.left if fault not in taken]
        return taken

    def at(self, holder_id: str, option_id: str) -> list[LinkedProblem]:
        if not self.left:
            return []
        return self.take(lambda each: (each.selection, each.option) == (holder_id, option_id))
