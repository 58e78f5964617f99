"""What nobody has told us about a unit, and what the player says of it instead."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.army.army import Army
from rules.army.words import on
from rules.engine.checks import Check, Checks
from rules.engine.problems import Problem
from rules.lists.document import Stated
from rules.words import counted, listed

GAPS = {"types": "unit type", "models": "number of models", "seats": "transport capacity"}
UNKNOWN = Check("data.unit", "A unit's type, models and seats are known", "advice")
UNCHECKED = Check("data.unchecked", "A rule that we know of and cannot check is named", "advice")

check = Checks[Army]()
declare = Checks[Army]()


def unless_stated(refusal: Problem, rule: str) -> Problem:
    """One that rests on a rule being absent, which the data may only have left out."""
    way = f"If its book gives it {rule}, state that on the unit (in a list file: "
    return replace(refusal, message=f"{refusal.message} {way}stated: {{rules: [{rule}]}}).")


@check(*UNKNOWN)
def the_unknown_is_not_judged(army: Army) -> Iterator[Problem]:
    for unit in army.units.values():
        if unit.unknown:
            message = (
                f"The data does not give the {listed(GAPS[gap] for gap in unit.unknown)} of "
                f"{unit.name}, so the rules that depend on it are not checked. "
                "You can state it for this list."
            )
            yield Problem(UNKNOWN.code, message, **on(unit))


def in_words(stated: Stated | None) -> str:
    """ "is Infantry and has 5 models" """
    if stated is None:
        return ""
    facts = [
        *([f"is {' '.join(stated.types)}"] if stated.types else []),
        *([f"has {counted(stated.models, 'model')}"] if stated.models is not None else []),
        *([f"seats {stated.seats}"] if stated.seats is not None else []),
        *([f"has {listed(stated.rules)}"] if stated.rules else []),
    ]
    return listed(facts)


@declare("data.stated", "What the player stated where the data is silent", "note")
def statements(army: Army) -> Iterator[Problem]:
    for unit in army.units.values():
        if facts := in_words(unit.stated):
            yield Problem("data.stated", f"The player states that {unit.name} {facts}.", **on(unit))
