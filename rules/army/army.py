"""The army as the list arranges it, legal or not: `rules.army.rulebook` says what is wrong."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from codex.schema import Transport
from rules.army.links import Links
from rules.army.parties import Party, party
from rules.army.unit import Model, Unit
from rules.army.words import labels
from rules.codex_rules import effects
from rules.codex_rules.in_force import InForce
from rules.codex_rules.rivals import keep_one, rivals_in
from rules.engine.checks import authors, data, limits
from rules.engine.problems import Problem
from rules.engine.tree import Force, Roster
from rules.engine.visibility import force_name
from rules.lists.document import Deploy

if TYPE_CHECKING:
    from rules.army.briefing import Briefing
    from rules.games.game import Game


class Counted(NamedTuple):
    """One detachment, as an event counts them."""

    force: Force
    name: str  # which its duplicates share
    is_inner: bool = False  # a formation that is also part of a larger detachment


class Army:
    """What every game shares. A game's subclass may answer the questions at the end its own way."""

    def __init__(self, game: Game, roster: Roster, units: list[Unit], at_event: bool) -> None:
        self.game = game
        self.roster = roster
        self.at_event = at_event  # its house rules are an organiser's
        self.units = {unit.id: unit for unit in units}  # in the list's order
        self.links = Links(units, lambda unit: unit.particulars, self.unit_at)
        self.codex_rules = InForce(self)
        if rivals := rivals_in(self):
            self._deploy()  # as the list asks, to see whose rules it needs
            keep_one(self, rivals)
        effects.before_deploying(self)
        self._deploy()
        effects.after_deploying(self)

    def _deploy(self) -> None:
        leads = (unit for unit in self.units.values() if self.links.top(unit) is unit)
        self.parties = [party(self.links.party(lead)) for lead in leads]
        self._parties = {unit: each for each in self.parties for unit in each.units}

    def unit_at(self, id: str) -> Unit | None:
        """An entry that holds just one unit stands for it."""
        if id in self.units or id not in self.roster.nodes:
            return self.units.get(id)
        inside = (self.units.get(node.id) for node in self.roster.nodes[id].walk())
        found = [unit for unit in inside if unit and not unit.is_dedicated_transport]
        return found[0] if len(found) == 1 else None

    def host_of(self, character: Unit) -> Unit | None:
        return self.links.host.get(character)

    def characters_of(self, unit: Unit) -> list[Unit]:
        return self.links.characters.get(unit, [])

    def company_of(self, unit: Unit) -> list[Unit]:
        """All who stand as one unit with it: the unit that was joined, then its characters."""
        return self.links.company(unit)

    def carrier_of(self, unit: Unit) -> Unit | None:
        """What it rides in, by itself or with its host."""
        return self.links.carrier.get(unit)

    def passengers_of(self, vehicle: Unit) -> list[Unit]:
        """Without their characters."""
        return self.links.passengers.get(vehicle, [])

    def riders_of(self, vehicle: Unit) -> list[Unit]:
        """Its passengers, with their characters."""
        return [unit for each in self.passengers_of(vehicle) for unit in self.company_of(each)]

    def seats_taken(self, vehicle: Unit) -> int:
        riders = self.riders_of(vehicle)
        return self.seats_for(vehicle.transport, riders) if riders and vehicle.transport else 0

    def party_of(self, unit: Unit) -> Party:
        return self._parties[unit]

    def deploy_of(self, unit: Unit) -> Deploy:
        return self._parties[unit].deploy

    def types_of(self, unit: Unit) -> list[str]:
        """As the rulebook writes them."""
        names = (name for model in unit.models for name in self.game.type_names(model.types))
        return list(dict.fromkeys(names))

    @cached_property
    def labels(self) -> dict[Unit, str]:
        return labels(self.units.values())

    @cached_property
    def named_warlords(self) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.named_warlord]

    @cached_property
    def warlord(self) -> Unit | None:
        """With none named, the only candidate leads."""
        if self.named_warlords:
            return self.named_warlords[0]
        return self.candidates[0] if len(self.candidates) == 1 else None

    @property
    def evident_warlord(self) -> Unit | None:
        """As the list and its data tell by themselves. A checksum must not follow our facts."""
        return self.warlord

    @cached_property
    def candidates(self) -> list[Unit]:
        def is_barred(unit: Unit) -> bool:
            codes = (problem.code for problem in self.objections_to_leading(unit))
            return any(self.game.certainty_of(code) != "advice" for code in codes)

        return [unit for unit in self.hopefuls() if not is_barred(unit)]

    def objections_to_leading(self, unit: Unit) -> Iterator[Problem]:
        return self.game.rulebook.warlords.problems(Claim(self, unit), self.game.id)

    @cached_property
    def data_problems(self) -> list[Problem]:
        """What the game data's own checks find, where the rulebook does not overrule them."""
        checks = (limits.check, authors.check, data.check)
        found = (problem for each in checks for problem in each.problems(self.roster, self.game.id))
        return [problem for problem in found if not self.overrules(problem)]

    @property
    def briefing(self) -> Briefing[Any]:
        return self.game.briefing_class(self)

    # The questions that a game may answer its own way.

    def rules_of(self, unit: Unit) -> tuple[str, ...]:
        """The special rules that it benefits from, as it is arranged."""
        return tuple(sorted(unit.own_rules))

    def grant(self, unit: Unit, rules: frozenset[str]) -> None:
        """Special rules that a codex rule gives to all its models."""
        unit.own_rules |= rules
        unit.common_rules |= rules
        for model in unit.models:
            model.rules |= rules

    def would_use(self, unit: Unit, rules: frozenset[str]) -> bool:
        """Whether it lacks one of these to deploy as it is told to."""
        return False

    def is_primary(self, force: Force, warlord: Unit | None) -> bool:
        """Whether that is the primary detachment, or may turn out to be."""
        return self.roster.forces[0] in force.lineage()

    def rule_changes(self, company: list[Unit], newcomers: list[Unit]) -> str:
        """What the company gains and loses when these join it, in words."""
        return ""

    def seats_for(self, hold: Transport, riders: Sequence[Unit]) -> int:
        def seats(model: Model) -> int:
            by_type = max((hold.also.get(word, 1) for word in model.types), default=1)
            return hold.also.get(model.name, by_type)

        return sum(model.number * seats(model) for unit in riders for model in unit.models)

    def may_join(self, unit: Unit) -> bool:
        return unit.independent

    def might_be_joined(self, unit: Unit) -> bool:
        """If not, a menu has it only for those who may join it."""
        return True

    def join_verb(self, unit: Unit) -> str:
        """What it does to the unit that it goes with: "lead", say."""
        return "join"

    def may_ride(self, unit: Unit) -> bool:
        """If not, it is offered a transport only where one has room of its own for it."""
        return True

    def may_have_seats(self, unit: Unit) -> bool:
        """Of one that the data gives none: whether we cannot tell."""
        return "types" in unit.unknown

    def hopefuls(self) -> list[Unit]:
        """Those among whom the Warlord is sought when the list names none."""
        return []

    def might_lead(self, unit: Unit) -> bool:
        """Whether a player would ask if it can be the Warlord."""
        return unit in self.hopefuls()

    def overrules(self, problem: Problem) -> bool:
        """Whether the data counts something that the rulebook does not."""
        return False

    def counted_detachments(self) -> list[Counted]:
        return [Counted(force, force_name(force)) for force in self.roster.forces]


AnyArmy = TypeVar("AnyArmy", bound=Army, covariant=True)


class Claim(NamedTuple, Generic[AnyArmy]):
    """A unit as the Warlord: the one that the list names, or one that the player is thinking of."""

    army: AnyArmy
    unit: Unit

    def refusal(self, code: str, message: str) -> Problem:
        return Problem(code, message, detachment=self.unit.force.id, unit=self.unit.id)
