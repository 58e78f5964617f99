"""Characters joining units. Each game has its own checks of a `Joining`."""

from collections.abc import Iterator
from typing import Generic, NamedTuple

from msgspec.structs import replace

from rules.army.army import AnyArmy, Army
from rules.army.unit import Unit
from rules.army.words import on
from rules.engine.problems import Cure, Problem
from rules.lists.document import Deploy
from rules.lists.edits.commands import Join


class Joining(NamedTuple, Generic[AnyArmy]):
    """A join that the list has, or that the player is thinking of."""

    army: AnyArmy
    character: Unit
    company: list[Unit]  # the unit that it joins, then the characters that were there before it
    deploy: Deploy

    @property
    def host(self) -> Unit:
        return self.company[0]

    def objections(self) -> Iterator[Problem]:
        game = self.army.game
        return game.rulebook.joins.problems(self, game.id)

    def problem(self, code: str, message: str) -> Problem:
        cure = Cure(f"Leave {self.host.name}", (Join(self.character.id),))
        return Problem(code, message, cures=(cure,), **on(self.character))

    def refusal(self, code: str, reason: str) -> Problem:
        name, verb = self.character.name, self.army.join_verb(self.character)
        return self.problem(code, f"{name} cannot {verb} {self.host.name}: {reason}.")


def check_joins(army: Army) -> Iterator[Problem]:
    for host in army.units.values():
        characters = sorted(army.characters_of(host), key=army.game.rulebook.joining_order)
        for before, character in enumerate(characters):
            company = [host, *characters[:before]]
            join = Joining(army, character, company, army.deploy_of(host))
            for problem in join.objections():
                others = army.game.rulebook.other_hosts(join) if problem.severity == "error" else ()
                yield replace(problem, cures=(*problem.cures, *others))
