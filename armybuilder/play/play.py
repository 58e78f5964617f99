"""The play view's units, each with the counters that it needs."""

from dataclasses import dataclass

from armybuilder.sheet.parts import Row
from armybuilder.sheet.rows import RowBuilder
from rules.army.counters import Memo, PlayCounter
from rules.army.parties import IN_RESERVE
from rules.evaluation import Evaluation


@dataclass(frozen=True)
class UnitTracker:
    id: str
    row: Row
    counters: list[PlayCounter]
    in_reserve: bool
    memos: list[Memo]
    stands_with: str  # the id of the unit whose frame it shares, where datasheets stand together


def cards(evaluation: Evaluation) -> list[UnitTracker]:
    """In the list's order, with each character after the unit that it joined."""
    army, rows = evaluation.army, RowBuilder(evaluation, number_all=True)
    units = (it for it in army.units.values() if not it.dispersed or army.characters_of(it))
    leads = (unit for unit in units if not army.host_of(unit))
    return [
        UnitTracker(
            id=unit.id,
            row=rows.row(unit.node),
            counters=army.briefing.counters(unit),
            in_reserve=army.deploy_of(unit) in IN_RESERVE,
            memos=army.briefing.memos(unit),
            stands_with=lead.id if army.game.datasheets else unit.id,
        )
        for lead in leads
        for unit in army.company_of(lead)
    ]
