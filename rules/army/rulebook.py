"""A game's checks, and the verdict that they give on an army."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from rules.army import declarations, house_rules
from rules.army.army import Army
from rules.army.deploying import check_arrivals
from rules.army.joining import Joining, check_joins
from rules.army.riding import Boarding, check_rides
from rules.army.unit import Unit
from rules.army.warlord import check_warlords
from rules.engine.checks import Check, Checks, authors, data, limits
from rules.engine.problems import FAMILIES, Cure, Problem

check_last = Checks[Army]()  # of an army that has no other error

OF_EVERY_GAME: Sequence[Checks[Any]] = (
    check_last,
    limits.check,
    authors.check,
    data.check,
    declarations.declare,
    house_rules.check,
)


@dataclass(frozen=True, kw_only=True)
class Rulebook:
    """Besides the data's own checks, a game has only those that it lists here.

    The checks of a join, a ride, an arrival and a Warlord also say what the builder's menus offer.
    """

    army: Sequence[Checks[Any]] = ()
    joins: Checks[Any] = field(default_factory=Checks)  # of a `Joining`
    rides: Checks[Any] = field(default_factory=Checks)  # of a `Boarding`
    arrivals: Sequence[Checks[Any]] = ()  # of an `Arrival`
    warlords: Checks[Any] = field(default_factory=Checks)  # of a `Claim`
    declarations: Sequence[Checks[Any]] = ()  # notes on the army that every print repeats
    # Characters are judged in this order, each against those before it.
    joining_order: Callable[[Unit], int] = field(default=lambda character: 0)
    making_room: Callable[[Boarding[Any], Problem], Iterable[Cure]] = field(default=lambda *_: ())
    other_hosts: Callable[[Joining[Any]], Iterable[Cure]] = field(default=lambda join: ())

    @cached_property
    def checks(self) -> dict[str, Check]:
        """By code, family by family."""
        own = (*self.army, self.warlords, self.joins, self.rides, *self.arrivals)
        found = (check for each in (*OF_EVERY_GAME, *own, *self.declarations) for check in each)
        ranked = sorted((*found, data.HOW_READ), key=lambda it: place_of(it.code))
        return {check.code: check for check in ranked}


def place_of(code: str) -> int:
    return FAMILIES.index(code.partition(".")[0])


def judge(army: Army) -> list[Problem]:
    """The data's problems and the rulebook's, after the list's house rules."""
    own = sorted(broken_rules(army), key=lambda problem: place_of(problem.code))
    found = house_rules.weigh(army, [*army.data_problems, *own])
    if all(problem.severity != "error" for problem in found):
        found += check_last.problems(army, army.game.id)
    return [*found, *declarations.declarations(army)]


@check_last(house_rules.EMPTY, "An army has a unit")
def an_army_has_a_unit(army: Army) -> Iterator[Problem]:
    if not army.units:
        yield Problem(house_rules.EMPTY, "The army has no units.")


def broken_rules(army: Army) -> Iterator[Problem]:
    for checks in (house_rules.check, *army.game.rulebook.army):
        yield from checks.problems(army, army.game.id)
    for check_each in (check_warlords, check_joins, check_rides, check_arrivals):
        yield from check_each(army)
