"""Who goes with whom, how they arrive, and who leads. The army is arranged as the list asks,
legal or not: `rules.rulebook` says what is wrong with it."""

from dataclasses import dataclass
from functools import cached_property

from rules import editions
from rules.army import seating
from rules.army.benefits import rules_as_arranged, settle_own_rules
from rules.army.contingents import Contingent, Side, contingent, side_of
from rules.army.links import Links
from rules.army.parties import Party, duty_of, first_wave, is_drop_pod, party
from rules.army.scoring import settle_scoring
from rules.army.succession import Succession
from rules.army.unit import Unit
from rules.army.words import labels
from rules.editions import Edition
from rules.engine.tree import Force, Roster
from rules.problems import Problem


@dataclass
class Army:
    roster: Roster
    edition: Edition  # its `id` is empty for another game, to which no rule here applies
    units: dict[str, Unit]  # by id, in the list's order
    contingents: dict[Force, Contingent]
    parties: list[Party]  # every unit is in one
    pods: list[Unit]
    succession: Succession
    warlord: Unit | None
    faults: list[Problem]  # what the list asks for that cannot be arranged at all
    at_event: bool = False  # its house rules are an organiser's

    @cached_property
    def labels(self) -> dict[Unit, str]:
        return labels(self.units.values())

    def side(self, unit: Unit) -> Side:
        return side_of(unit, self.contingents[unit.force])

    def party_of(self, unit: Unit) -> Party:
        return next(each for each in self.parties if unit in each.units)


def arrange(roster: Roster, mustered: list[Unit]) -> Army:
    edition = editions.edition(roster.forces[0].codex.army.edition if roster.forces else "")
    units = {unit.id: unit for unit in mustered}
    contingents = {force: contingent(edition, force) for force in roster.all_forces}
    for unit in mustered:
        unit.role = unit.node.top.role_name
        settle_own_rules(edition, unit)
    pods = []
    if edition.id:
        settle_scoring(edition, mustered, contingents)
        pods = settle_duties(mustered)

    faults = Links(roster, units).make()
    parties = [party(unit) for unit in mustered if not (unit.host or unit.carrier)]
    for each in parties:
        for unit in each.units:
            unit.deploy = each.deploy
    for pod in first_wave(pods):
        pod.first_wave = True
    for unit in mustered:
        if unit.passengers and unit.transport:
            unit.aboard, halved = seating.load(edition, unit.transport, unit.riders)
            for squad in halved:
                squad.halved = True
        unit.rules = rules_as_arranged(edition, unit)

    succession = Succession(edition, mustered, contingents)
    return Army(
        roster, edition, units, contingents, parties, pods, succession, succession.warlord, faults
    )


def settle_duties(units: list[Unit]) -> list[Unit]:
    """Note who must start in reserve, and return the Drop Pods."""
    for unit in units:
        unit.duty = duty_of(unit)
    return [unit for unit in units if unit.duty and is_drop_pod(unit)]
