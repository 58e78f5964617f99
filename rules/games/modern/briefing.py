"""What 10th and 11th edition add to the builder, the prints and the play view."""

from collections.abc import Iterator
from math import ceil

from rules.army.briefing import Briefing, Reserves
from rules.army.counters import PlayCounter, Score
from rules.army.orders import Switch
from rules.army.reference import ReferenceSection
from rules.army.unit import Unit
from rules.games.modern import reference
from rules.games.modern.army import ModernArmy
from rules.games.modern.datasheets.heading import choices
from rules.games.modern.datasheets.wounds import wound_counters
from rules.games.modern.reading.clauses import CanSplit

ROUNDS = 5
SPLITS = "Splits in two"


class ModernBriefing(Briefing[ModernArmy]):
    def facts(self) -> dict[str, str]:
        return choices(self.army.roster) | super().facts()

    def reserves(self) -> Reserves:
        army = self.army
        return Reserves(
            ceil(army.held_in_reserve), army.reserve_cap, "points in Strategic Reserves"
        )

    def switches(self, unit: Unit) -> list[Switch]:
        is_split = unit.particulars.combat_squads
        if not (is_split or self.army.terms[unit].has(CanSplit)):
            return []
        return [Switch("combat_squads", "Split into two units", is_split)]

    def status(self, unit: Unit) -> Iterator[str]:
        yield from super().status(unit)
        if unit.particulars.combat_squads:
            yield SPLITS

    def riding(self, passenger: Unit) -> str:
        return "One half rides" if self.army.is_halved(passenger) else "Rides"

    def left_on_foot(self, passenger: Unit) -> str:
        return "its other half walks" if self.army.is_halved(passenger) else ""

    def reference(self) -> list[ReferenceSection]:
        return reference.sections(self)

    def waiting(self) -> str:
        return "In Reserves"

    def scores(self) -> list[Score]:
        return [
            Score("turn", "Battle round", start=1, most=ROUNDS),
            Score("my-command", "My CP", most=99),
            Score("mine", "My VP"),
            Score("their-command", "Their CP", most=99),
            Score("theirs", "Their VP"),
        ]

    def counters(self, unit: Unit) -> list[PlayCounter]:
        datasheet = self.datasheet(unit)
        is_split = unit.particulars.combat_squads
        return (datasheet and wound_counters(datasheet, is_split)) or super().counters(unit)
