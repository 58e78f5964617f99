"""An evaluation as plain data: what `check_list` prints and the API answers."""

from collections.abc import Iterable
from typing import Any

from rules.army.army import Army
from rules.army.unit import Unit
from rules.engine.checks.data import HOW_READ
from rules.engine.places import written_title
from rules.engine.problems import Problem
from rules.evaluation import Evaluation
from rules.words import tidy


def report(evaluation: Evaluation, remarks: Iterable[str] = ()) -> dict[str, Any]:
    """`remarks` are those on how its text was read."""
    problems = [
        *evaluation.problems,
        *(Problem(HOW_READ.code, it, severity="note") for it in remarks),
    ]
    army, limit = evaluation.army, evaluation.army_list.points
    return {
        "name": evaluation.army_list.name,
        "points": evaluation.points,
        "limit": None if limit is None else tidy(limit),
        "legal": evaluation.legal,
        "checked": evaluation.checked,
        "problems": [problem_row(problem, evaluation) for problem in problems],
        "units": [unit_row(unit, army) for unit in army.units.values() if not unit.dispersed],
    }


def problem_row(problem: Problem, evaluation: Evaluation) -> dict[str, Any]:
    node = evaluation.roster.nodes.get(problem.unit)
    return {
        "code": problem.code,
        "severity": problem.severity,
        "unit": written_title(node) if node else None,
        "unit_id": node.id if node else None,
        "message": problem.message,
    }


def unit_row(unit: Unit, army: Army) -> dict[str, Any]:
    return {
        "id": unit.id,
        "name": unit.name,
        "points": unit.points,
        "models": unit.size,
        "types": army.types_of(unit),
        "rules": list(army.rules_of(unit)),
        "seats": unit.seats,
        "aboard": army.seats_taken(unit),
    }
