"""What 6th and 7th edition add to the builder, the prints and the play view."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from rules.army.briefing import Briefing, Reserves, Strengths, Zone
from rules.army.counters import Memo, PlayCounter, counters
from rules.army.orders import Choice, Decision, Explained, Switch, Ticks
from rules.army.parties import IN_RESERVE
from rules.army.reference import ReferenceSection
from rules.army.unit import Unit
from rules.games.classic.army.army import ClassicArmy
from rules.games.classic.army.flyers import flyer_rules
from rules.games.classic.army.psykers import psyker, warp_charge
from rules.games.classic.army.reserves import reserve_count
from rules.games.classic.army.scoring import OBJECTIVE_SECURED
from rules.games.classic.army.seating import can_split
from rules.games.classic.army.warlord_traits import warlord_table, warlord_tables
from rules.games.classic.firepower import TANK_STRENGTH, firepower
from rules.games.classic.reference import ClassicReference
from rules.lists.edits.commands import Describe
from rules.words import listed

FIRST_WAVE = "Drop Pods, first turn"
FIRST_TURN = ", first turn"
SPLITS = "Splits into combat squads"
DISCIPLINES = re.compile(r"mastery level \d+: (.+)", re.I)


def particulars_in(remark: str) -> Mapping[str, Any]:
    """The way back from `ClassicBriefing.status`."""
    if remark.casefold().strip("() .") == SPLITS.casefold():
        return {"combat_squads": True}
    if match := DISCIPLINES.fullmatch(remark):
        return {"disciplines": tuple(re.split(r", | and ", match[1]))}
    return {}


class ClassicBriefing(Briefing[ClassicArmy]):
    def list_switches(self) -> list[Switch]:
        switch = Switch(
            "flyer_rules",
            "Use VTOL hover, Dogfight and Intercept",
            on=self.army.roster.army_list.flyer_rules,
            help="They need your opponent's consent, and the roster says so.",
            heading="Optional Flyer rules",
        )
        return [switch]

    def warlord_decisions(self) -> list[Decision]:
        if not (warlord := self.army.warlord):
            return []
        chosen = warlord_table(self.army)
        choices = [
            Choice(table, table, Describe(warlord.id, warlord_table=table), table == chosen)
            for table in warlord_tables(self.army)
        ]
        return [Decision("trait", "Warlord trait table", choices)]

    def warlord_remark(self) -> str:
        fixed = "" if warlord_tables(self.army) else warlord_table(self.army)
        return fixed and f"Trait: {fixed}"

    def switches(self, unit: Unit) -> list[Switch]:
        army, said, found = self.army, unit.particulars, []
        if said.combat_squads or can_split(army.edition, unit):
            found.append(Switch("combat_squads", "Split into combat squads", said.combat_squads))
        if unit in army.pods and len(army.pods) > 1:
            when = "lands on the first turn" if unit in army.first_wave else "now arrives later"
            found.append(Switch("first_wave", "Put it in the first wave", said.first_wave, when))
        return found

    def ticks(self, unit: Unit) -> list[Ticks]:
        ticks = []
        if found := psyker(self.army, unit):
            level = f"Mastery Level {found.mastery}"
            ticks.append(
                Ticks("disciplines", "Psychic disciplines", level, found.offered, found.chosen)
            )
        # Once anything is stated, or unknown, the unit has the whole form.
        if not (unit.unknown or unit.particulars.stated) and (rules := self.army.misses(unit)):
            ticks.append(
                Ticks("stated.rules", "State that its book gives it", "This list only", rules, ())
            )
        return ticks

    def strengths(self) -> Strengths:
        army, guns = self.army, firepower(self.army)
        weapons = {"Anti-air": guns.anti_air, "Anti-tank": guns.anti_tank}
        figures: dict[str, int | str] = {
            "Scoring units": sum(map(army.is_scoring, army.units.values())),
            **{f"{label} guns": found.total() for label, found in weapons.items()},
        }
        if charge := warp_charge(army):
            figures["Warp charge"] = charge
        return Strengths(
            figures,
            {label: dict(found.most_common()) for label, found in weapons.items() if found},
            f"Anti-air guns have Skyfire or are on a Flyer. Anti-tank guns have Strength "
            f"{TANK_STRENGTH} or more, or a rule such as Melta.",
        )

    def zones(self) -> list[Zone]:
        army = self.army
        pods = (pod for pod in army.pods if pod in army.first_wave)
        early = [
            pod
            for pod in pods
            if army.party_of(pod).lead is pod and army.deploy_of(pod) == "deep strike"
        ]
        rest = [
            zone._replace(units=[unit for unit in zone.units if unit not in early])
            for zone in super().zones()
        ]
        zones = (zone for zone in (Zone(FIRST_WAVE, "deep strike", early), *rest) if zone.units)
        return sorted(zones, key=lambda zone: zone.deploy in IN_RESERVE)

    def reserves(self) -> Reserves | None:
        return reserve_count(self.army).reserves if self.army.edition.half_in_reserve else None

    def left_on_foot(self, passenger: Unit) -> str:
        return "one combat squad walks" if self.army.is_halved(passenger) else ""

    def facts(self) -> dict[str, str]:
        own = {"Warlord trait": warlord_table(self.army), "Warp charge": warp_charge(self.army)}
        return {label: value for label, value in own.items() if value} | super().facts()

    def status(self, unit: Unit) -> Iterator[str]:
        army = self.army
        yield from super().status(unit)
        if found := psyker(army, unit):
            disciplines = f": {listed(found.chosen)}" if found.chosen else ""
            yield f"Mastery Level {found.mastery}{disciplines}"
        if army.edition.only_troops_score and army.is_scoring(unit):
            yield "Scoring"
        if OBJECTIVE_SECURED in army.rules_of(unit):
            yield OBJECTIVE_SECURED
        yield from (rule.name for rule in flyer_rules(army, unit))
        if unit.particulars.combat_squads:
            yield SPLITS

    def choices_in_play(self, unit: Unit) -> Iterator[str]:
        army = self.army
        if unit is army.warlord and warlord_table(army) == unit.particulars.warlord_table:
            yield "warlord_table"
        if psyker(army, unit):
            yield "disciplines"

    def riding(self, passenger: Unit) -> str:
        return "One half rides" if self.army.is_halved(passenger) else super().riding(passenger)

    def arrival(self, unit: Unit) -> str:
        return super().arrival(unit) + FIRST_TURN * (unit in self.army.first_wave)

    def further_rules(self, unit: Unit) -> list[Explained]:
        return flyer_rules(self.army, unit)

    def reference(self) -> list[ReferenceSection]:
        return ClassicReference(self.army).sections()

    def counters(self, unit: Unit) -> list[PlayCounter]:
        if not unit.particulars.combat_squads or unit.size < 2:
            return super().counters(unit)
        half = unit.size // 2
        squads = {"Combat squad 1": unit.size - half, "Combat squad 2": half}
        return list(counters(unit, self.army.game.health, squads))

    def army_memos(self) -> list[Memo]:
        return [Memo("trait", "Warlord trait", warlord_table(self.army))]

    def memos(self, unit: Unit) -> list[Memo]:
        return [Memo("powers", "Psychic powers")] if psyker(self.army, unit) else []
