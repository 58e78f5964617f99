"""An army of 10th or 11th edition: what its units' texts say of them, and what follows."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from codex.schema import Option, Transport
from rules.army.army import Army
from rules.army.parties import IN_RESERVE, Party
from rules.army.unit import Model, Unit
from rules.engine.checks.limits import broken_chart
from rules.engine.descriptions import describe_force
from rules.engine.problems import Problem
from rules.engine.slots import force_readings
from rules.engine.tree import Force, Node, Roster
from rules.engine.violations import BrokenChart
from rules.games.modern import holds, keywords, sizes, terms
from rules.games.modern.facts import is_marked_as_a_transport
from rules.games.modern.keywords import Keywords
from rules.games.modern.reading.clauses import (
    AllGain,
    Capacity,
    ClauseTopic,
    Gains,
    Leads,
    MayGain,
    OutsideTheCap,
    Retinue,
    StartsInReserve,
    Unread,
)
from rules.games.modern.reading.deploying import ABILITIES, DEEP_STRIKE
from rules.games.modern.reading.who import run_of
from rules.games.modern.settle import counts_as_enhancement, printed_places
from rules.games.modern.terms import LEADER, SUPPORT, Terms
from rules.lists.document import Deploy

if TYPE_CHECKING:
    from rules.games.modern.game import Modern

OTHER_WAYS_TO_PLAY = re.compile("crusade|boarding", re.IGNORECASE)


class ModernArmy(Army):
    game: Modern

    def __init__(self, game: Modern, roster: Roster, units: list[Unit], at_event: bool) -> None:
        self.edition = game.edition
        self.terms: dict[Unit, Terms] = {}
        self.support: set[Unit] = set()
        self._keywords: dict[Unit, Keywords] = {}
        self._models: dict[Unit, list[tuple[Model, Keywords]]] = {}
        for unit in units:
            self.read(unit)
        super().__init__(game, roster, units, at_event)

    def read(self, unit: Unit) -> None:
        """A list may hide a text or show another, so it is read as the unit stands."""
        shown = terms.descriptions(unit.nodes)
        self.terms[unit] = said = terms.unit_terms(shown)
        categories = {unit.force.codex.category_name(id) for id in unit.node.categories}
        is_support = SUPPORT in categories or terms.is_marked(shown, SUPPORT)
        if self.edition.has_support and is_support and not said.has(Retinue):
            self.support.add(unit)
        is_leader = LEADER in categories or terms.is_marked(shown, LEADER)
        in_doubt = any(each.may_allow for each in said.unread("attaching"))
        unit.independent = (
            said.has(Leads) or said.has(Retinue) or is_leader or in_doubt or unit in self.support
        )
        if (
            unit.transport
            or said.has(Capacity)
            or is_marked_as_a_transport(unit.node.option, categories)
        ):
            printed = {it.option.derive(printed_places) for it in unit.nodes}
            corrected = None if unit.seats in printed else unit.seats
            unit.transport = holds.hold_of(said, self.keywords(unit), corrected)
        may_hover = self.edition.hover_lands and "Hover" in unit.own_rules
        if said.has(StartsInReserve):
            unit.duty = "deep strike" if DEEP_STRIKE in unit.common_rules else "reserve"
        elif "Aircraft" in categories and not may_hover:
            unit.duty = "reserve"

    @cached_property
    def choices(self) -> list[Node]:
        """The battle size, the detachments, and all else that is chosen for the whole army."""
        tops = (node for force in self.roster.all_forces for node in force.children)
        return [it for top in tops if top.option.traits.army_wide for it in (top, *top.walk())]

    @cached_property
    def army_terms(self) -> Terms:
        shown = [*terms.descriptions(self.choices), *map(describe_force, self.roster.forces)]
        said = [each for description in shown for each in terms.clauses_in(description)]
        for each in self.terms.values():
            said += ((name, it) for it, name in each.sources.items() if it.of_the_army)
        return Terms(said)

    @cached_property
    def other_way_to_play(self) -> Force | None:
        """Crusade and Boarding Actions muster their armies by rules of their own."""
        forces = self.roster.all_forces
        return next((it for it in forces if OTHER_WAYS_TO_PLAY.search(it.entry.name)), None)

    @property
    def is_matched_play(self) -> bool:
        return self.other_way_to_play is None

    def keywords(self, unit: Unit) -> Keywords:
        if unit not in self._keywords:
            found = keywords.of_unit(unit)
            is_leader = self.terms[unit].has(Leads) and unit not in self.support
            self._keywords[unit] = found.plus(run_of(LEADER)) if is_leader else found
        return self._keywords[unit]

    def has(self, unit: Unit, keyword: str) -> bool:
        return run_of(keyword) in self.keywords(unit).runs

    def models_of(self, unit: Unit) -> list[tuple[Model, Keywords]]:
        if unit not in self._models:
            self._models[unit] = keywords.of_models(unit, self.keywords(unit))
        return self._models[unit]

    def enhancements_of(self, unit: Unit) -> list[Node]:
        return [node for node in unit.nodes if node.option.derive(counts_as_enhancement)]

    def doubts(self, units: Sequence[Unit], topic: ClauseTopic) -> list[Unread]:
        """The sentences that we do not understand, and that may lift a refusal of these."""
        every = (self.army_terms, *(self.terms[unit] for unit in units))
        return [it for each in every for it in each.unread(topic) if it.may_allow]

    # The battle size

    @cached_property
    def size_chosen(self) -> Node | None:
        return next((it for it in self.choices if it.option.derive(sizes.size_of)), None)

    @cached_property
    def battle_size(self) -> sizes.BattleSize:
        """Where the data lacks the size that the limit needs, its largest stands for it."""
        needed, chosen = sizes.size_for(self.roster.army_list.points), self.size_chosen
        if chosen is None or chosen.option is self.size_due:
            return needed
        return chosen.option.derive(sizes.size_of) or needed

    @property
    def size_due(self) -> Option | None:
        offered = self.size_chosen.parent.option.choices.values() if self.size_chosen else ()
        return sizes.option_for(offered, self.roster.army_list.points)

    # Deploying

    def has_ability(self, unit: Unit, ability: str) -> bool:
        """Whether all its models have it, as the unit is attached."""
        own, company, is_it = self.terms[unit], self.company_of(unit), self.keywords(unit).fits
        # The data also links an ability to a unit whose text only speaks of it.
        at_times = {it.ability for it in own.of(MayGain)}
        at_times.update(it.ability for it in own.of(Gains) if it.with_bodyguard)
        if ability in unit.common_rules and ability not in at_times:
            return True
        if any(it.ability == ability and is_it(it.units) for it in self.army_terms.of(AllGain)):
            return True
        bodyguard = self.keywords(company[0]) if self.host_of(unit) else None
        return any(
            (each is unit or gain.reach == "its unit")
            and is_it(gain.units)
            and (not gain.with_bodyguard or (bodyguard and bodyguard.fits(gain.with_bodyguard)))
            for each in company
            for gain in self.terms[each].of(Gains)
            if gain.ability == ability
        )

    def counts_towards_the_cap(self, party: Party, deploy: Deploy) -> bool:
        if any(self.terms[unit].has(OutsideTheCap) for unit in self.company_of(party.lead)):
            return False
        if self.edition.all_reserves_are_strategic:
            return deploy in IN_RESERVE
        return deploy == "reserve" and not (party.duty or self.has(party.lead, "Aircraft"))

    @cached_property
    def held_in_reserve(self) -> float:
        """The points in Strategic Reserves."""
        held = (it for it in self.parties if it.deploy in IN_RESERVE)
        counted = (it for it in held if self.counts_towards_the_cap(it, it.deploy))
        return sum(unit.points for party in counted for unit in party.units)

    @property
    def reserve_cap(self) -> int:
        return int(self.battle_size.points * self.edition.reserves)

    def is_halved(self, unit: Unit) -> bool:
        """Whether only half of it rides."""
        vehicle = self.carrier_of(unit)
        if not (vehicle and isinstance(vehicle.transport, holds.Hold)):
            return False
        companies = [self.company_of(each) for each in self.passengers_of(vehicle)]
        return unit in holds.stowage(self, vehicle.transport, companies).halved

    # The questions that every game answers

    def seats_for(self, hold: Transport, riders: Sequence[Unit]) -> int:
        """Another load than its usual one fills it."""
        assert isinstance(hold, holds.Hold)
        companies: dict[Unit, list[Unit]] = {}
        for unit in riders:
            host = self.host_of(unit)
            companies.setdefault(host if host and host in companies else unit, []).append(unit)
        stowage = holds.stowage(self, hold, list(companies.values()))
        is_usual = not hold.loads or stowage.load[0].takes == hold.loads[0][0].takes
        return stowage.taken[0] if is_usual else hold.seats or 0

    def rules_of(self, unit: Unit) -> tuple[str, ...]:
        """It benefits from a way of deploying only if all of its attached unit have it."""
        company = self.company_of(unit)
        shared = (it for it in ABILITIES if all(self.has_ability(each, it) for each in company))
        return tuple(sorted(unit.own_rules.difference(ABILITIES).union(shared)))

    def might_be_joined(self, unit: Unit) -> bool:
        return unit.size > 1

    def join_verb(self, unit: Unit) -> str:
        if unit in self.support:
            return "support"
        return "join" if self.terms[unit].has(Retinue) else "lead"

    def may_ride(self, unit: Unit) -> bool:
        return not any(self.has(unit, each) for each in ("Vehicle", "Monster", "Fortification"))

    def hopefuls(self) -> list[Unit]:
        return [unit for unit in self.units.values() if self.has(unit, "Character")]

    @property
    def is_size_overridden(self) -> bool:
        return any(it.option.name.startswith("Override points") for it in self.choices)

    def overrules(self, problem: Problem) -> bool:
        """The data's limits on Warlords and on points, of which our own checks say more, and a
        question that it asks too early."""
        if not self.is_matched_play:
            return False
        if problem.code == "option.unchosen" and not problem.cures:
            # The Force Dispositions come with the detachments, which are asked for first.
            return any(it.option.name == "Detachment" and not it.children for it in self.choices)
        if problem.code == "option.hidden":
            return self.size_chosen is not None and problem.option == self.size_chosen.option.id
        if problem.family not in ("slots", "points") or not problem.detachment:
            return False
        force = self.roster.detachment(problem.detachment)
        if problem.option:
            return force.codex.category_name(problem.option) == "Warlord"
        if self.is_size_overridden:  # then only the data knows the figure
            return False
        on_points = (
            it for it in force_readings(force) if it.limit.constraint.field == force.codex.points
        )
        return any(problem == broken_chart(BrokenChart(force, None, it)) for it in on_points)
