"""The play view's units, each with the counters that it needs."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from armybuilder.exports.sheet.parts import Row
from armybuilder.exports.sheet.rows import Rows
from rules.army.parties import IN_RESERVE
from rules.army.unit import Unit
from rules.evaluation import Evaluation
from rules.odds.fighters import Fighter

MOST_TRACKED = 6  # models of a kind that get a counter each


@dataclass(frozen=True)
class Tally:
    key: str  # under which the device keeps it
    label: str
    start: int
    vital: bool = False  # the unit is gone when all of these are at 0


@dataclass(frozen=True)
class Card:
    id: str
    row: Row
    tallies: list[Tally]
    in_reserve: bool
    is_psyker: bool


def cards(evaluation: Evaluation) -> list[Card]:
    """In the list's order, with each character after the unit that it joined."""
    rows = Rows(evaluation)
    leads = (unit for unit in evaluation.army.units.values() if not unit.host)
    return [
        Card(
            id=unit.id,
            row=rows.row(unit.node),
            tallies=list(tallies(unit)),
            in_reserve=unit.deploy in IN_RESERVE,
            is_psyker=bool(unit.mastery),
        )
        for lead in leads
        for unit in lead.company
    ]


def tallies(unit: Unit) -> Iterator[Tally]:
    kinds: Counter[tuple[str, str, int]] = Counter()
    for model in unit.models:
        fighter = Fighter(model.name, model.types, lines=model.profiles)
        what, most = ("Hull Points", "hp") if fighter.stat("hp") else ("Wounds", "w")
        if fighter.stat(most) > 1:
            kinds[model.name, what, fighter.stat(most)] += model.number
    each_tracked = kinds.total() == unit.size and 0 < unit.size <= MOST_TRACKED
    if not each_tracked:
        yield Tally("models", "Models left", max(1, unit.size), vital=True)
    for (name, what, start), number in kinds.items():
        for place in range(1, number + 1 if each_tracked else 2):
            whose = f"{name} {place}" if each_tracked and number > 1 else name
            label = what if unit.size == 1 else f"{what}: {whose}"
            yield Tally(f"{name}/{start}/{place}", label, start, vital=each_tracked)
