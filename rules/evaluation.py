"""One pass over a list gives its prices, its army and all its problems. Everything shown,
printed or exported is drawn from it, so that no two can disagree."""

from dataclasses import dataclass

from codex.schema import Shelf
from rules import rulebook
from rules.army.arrange import Army, arrange
from rules.army.muster import muster
from rules.checks.data import check_data
from rules.checks.limits import check_limits
from rules.document import ArmyList
from rules.engine import pricing
from rules.engine.categories import categorise
from rules.engine.tree import Roster
from rules.problems import SEVERITIES, Problem


@dataclass(frozen=True)
class Evaluation:
    army_list: ArmyList
    roster: Roster  # the priced tree: read it, never change it
    army: Army
    points: float
    problems: list[Problem]  # errors first

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "error"]

    @property
    def legal(self) -> bool:
        return not self.errors


def priced(army_list: ArmyList, shelf: Shelf) -> Roster:
    roster = Roster(army_list, shelf)
    categorise(roster)
    pricing.price(roster)
    return roster


def evaluate(army_list: ArmyList, shelf: Shelf) -> Evaluation:
    roster = priced(army_list, shelf)
    army = arrange(roster, muster(roster))
    problems = rulebook.judge(army, [*check_limits(roster), *check_data(roster)])
    problems = sorted(dict.fromkeys(problems), key=lambda each: SEVERITIES.index(each.severity))
    return Evaluation(army_list, roster, army, pricing.total(roster, roster.points_type), problems)
