"""An army of 6th or 7th edition."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from math import ceil
from typing import TYPE_CHECKING

from codex.schema import Transport
from rules.army.army import Army, Counted
from rules.army.unit import Unit
from rules.army.words import the
from rules.engine.problems import Problem
from rules.engine.tree import Force
from rules.games.classic.army import formations, scoring, seating
from rules.games.classic.army.benefits import benefits
from rules.games.classic.army.contingents import (
    LEADING_KINDS,
    Contingent,
    Side,
    contingent,
    side_of,
)
from rules.games.classic.army.nature import allowed_hosts, is_character, is_drop_pod
from rules.games.classic.army.spelling import INDEPENDENT
from rules.games.classic.army.warlords import Leaders
from rules.games.classic.editions import Edition, Kind
from rules.games.classic.traits.unit_types import has_a
from rules.words import listed

if TYPE_CHECKING:
    from rules.games.classic.game import Classic

# Any one of these rules lets a unit deploy in that way.
ENABLING = {
    "deep strike": frozenset({"Deep Strike"}),
    "infiltrate": frozenset({"Infiltrate"}),
    "outflank": frozenset({"Outflank", "Scout", "Infiltrate"}),
}


class ClassicArmy(Army):
    game: Classic

    @property
    def edition(self) -> Edition:
        return self.game.edition

    # Detachments

    @cached_property
    def contingents(self) -> dict[Force, Contingent]:
        return {force: contingent(self.edition, force) for force in self.roster.all_forces}

    def of_kind(self, *kinds: Kind) -> list[Contingent]:
        outermost = (self.contingents[force] for force in self.roster.forces)
        return [each for each in outermost if each.kind in kinds]

    @property
    def fighting(self) -> list[Contingent]:
        """The outermost detachments, without those that only hold fortifications."""
        outermost = (self.contingents[force] for force in self.roster.forces)
        return [each for each in outermost if each.kind != "fortification"]

    def side(self, unit: Unit) -> Side:
        return side_of(unit, self.contingents[unit.force])

    @property
    def could_be_primary(self) -> list[Contingent]:
        if self.edition.primary_follows_warlord:
            return [each for each in self.fighting if each.kind != "allied"]
        return self.of_kind(*LEADING_KINDS)

    def counted_detachments(self) -> list[Counted]:
        return list(formations.detachments(self.edition, self.fighting))

    def overrules(self, problem: Problem) -> bool:
        """Slots that the rulebook does not count, or that it counts army-wide."""
        if problem.family != "slots" or not problem.detachment:
            return False
        force = self.roster.detachment(problem.detachment)
        kind = self.contingents[force].kind
        if kind == "fortification":
            slot = force.codex.category_name(problem.option)
            return problem.code == "slots.max" and slot == "Fortification"
        return kind == "unbound"

    # The Warlord

    @cached_property
    def leaders(self) -> Leaders:
        barred = self.codex_rules.never_lead(self)
        return Leaders(self.edition, list(self.units.values()), self.contingents, barred)

    def is_primary(self, force: Force, warlord: Unit | None) -> bool:
        kind = self.contingents[force].kind
        if not self.edition.primary_follows_warlord:
            return kind in LEADING_KINDS
        if warlord is None:
            return kind != "allied"
        *_, outermost = warlord.force.lineage()
        return outermost in force.lineage()

    def hopefuls(self) -> list[Unit]:
        return list(dict.fromkeys(self.leaders.contenders + self.leaders.inquisitors))

    @cached_property
    def evident_warlord(self) -> Unit | None:
        def is_rival(unit: Unit) -> bool:
            codes = {problem.code for problem in self.objections_to_leading(unit)}
            bars = {code for code in codes if self.game.certainty_of(code) != "advice"}
            return bars == {"warlord.leadership"} and self.leaders.ranks_by_our_facts(unit)

        is_open = not self.named_warlords and any(map(is_rival, self.hopefuls()))
        return None if is_open else self.warlord

    def might_lead(self, unit: Unit) -> bool:
        usual = is_character(unit) or unit in self.leaders.contenders
        return usual or self.codex_rules.may_lead(self, unit)

    # Joining and riding

    def may_join(self, unit: Unit) -> bool:
        """A Hive Tyrant is no Independent Character, but its entry lets it join its guard."""
        if unit.independent:
            return True
        return unit.size == 1 and has_a(unit, "Character") and bool(allowed_hosts(unit))

    def may_ride(self, unit: Unit) -> bool:
        return not has_a(unit, "Vehicle", "Fortification")

    def may_have_seats(self, unit: Unit) -> bool:
        return has_a(unit, "Fortification") or super().may_have_seats(unit)

    def seats_for(self, hold: Transport, riders: Sequence[Unit]) -> int:
        return seating.load(self.edition, hold, riders).seats

    def is_halved(self, unit: Unit) -> bool:
        """Whether only one of its combat squads rides."""
        carrier = self.carrier_of(unit)
        if not (unit.particulars.combat_squads and carrier and carrier.transport):
            return False
        return unit in seating.load(self.edition, carrier.transport, self.riders_of(carrier)).halved

    # Drop Pods

    @cached_property
    def pods(self) -> list[Unit]:
        return list(filter(is_drop_pod, self.units.values()))

    @cached_property
    def first_wave(self) -> list[Unit]:
        """Half of them, rounded up: those that the player picked, then those that carry someone."""
        ranked = sorted(
            self.pods, key=lambda pod: (not pod.particulars.first_wave, not self.passengers_of(pod))
        )
        return ranked[: ceil(len(ranked) / 2)]

    # Special rules

    def rules_of(self, unit: Unit) -> tuple[str, ...]:
        rules = benefits(self.edition, unit, self.company_of(unit)) | self.lent_to(unit)
        if scoring.is_secured(self.edition, unit, self.contingents):
            rules |= {scoring.OBJECTIVE_SECURED}
        if self.deploy_of(unit) in ("reserve", "outflank"):
            rules |= {given for rule, given in self.edition.in_reserve.items() if rule in rules}
        return tuple(sorted(rules))

    def grant(self, unit: Unit, rules: frozenset[str]) -> None:
        super().grant(unit, rules)
        unit.independent = unit.independent or INDEPENDENT in rules

    def would_use(self, unit: Unit, rules: frozenset[str]) -> bool:
        deploy = self.deploy_of(unit)
        enabling = ENABLING.get(deploy, frozenset())
        has = self.rules_of(self.party_of(unit).lead) if deploy == "outflank" else unit.common_rules
        return not enabling.isdisjoint(rules) and enabling.isdisjoint(has)

    def misses(self, unit: Unit) -> tuple[str, ...]:
        """The rules for lack of which it may not join a unit, or deploy as it is told to."""
        deploy = self.deploy_of(unit)
        rules = [deploy.title()] if self.would_use(unit, ENABLING.get(deploy, frozenset())) else []
        if unit.duty == deploy or self.carrier_of(unit):
            rules = []
        if (
            unit.size == 1
            and is_character(unit)
            and self.may_ride(unit)
            and not self.may_join(unit)
        ):
            rules.append(INDEPENDENT)
        return tuple(rules)

    def within_reach(self, unit: Unit) -> frozenset[str]:
        """The rules that it could be chosen to have, or the unit whose transport it is."""
        owner = unit.owner if unit.owner and self.carrier_of(unit.owner) is unit else unit
        spare = self.codex_rules.spare
        lent = self.edition.lent_to_transport.intersection(spare.get(owner, ()))
        return lent.union(spare.get(unit, ()))

    def lent_to(self, transport: Unit) -> frozenset[str]:
        """What a Dedicated Transport has from the unit that starts in it."""
        owner = transport.owner
        if owner is None or self.carrier_of(owner) is not transport:
            return frozenset()
        aboard = (unit.own_rules for unit in self.company_of(owner))
        return self.edition.lent_to_transport & frozenset().union(*aboard)

    def rule_changes(self, company: list[Unit], newcomers: list[Unit]) -> str:
        """ "gains Fearless from the Chaplain; loses Fleet" """
        before = benefits(self.edition, company[0], company)
        after = benefits(self.edition, company[0], company + newcomers)
        gained, parts = after - before, []
        for giver in newcomers:
            if given := gained & benefits(self.edition, giver, [giver]):
                parts.append(f"gains {listed(sorted(given))} from {the(giver)}")
                gained -= given
        if lost := (before - after) & self.edition.need_all:
            parts.append(f"loses {listed(sorted(lost))}")
        return "; ".join(parts)

    def is_scoring(self, unit: Unit) -> bool:
        return scoring.is_scoring(self.edition, unit, self.contingents)
