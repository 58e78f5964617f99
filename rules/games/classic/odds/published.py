"""The odds of 6th and 7th edition, in the shapes that the API publishes."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any, get_args

from rules.army.army import Army
from rules.army.unit import Unit
from rules.games.classic.editions import Edition
from rules.games.classic.odds import targets
from rules.games.classic.odds.chance import NEVER, Distribution
from rules.games.classic.odds.fighters import band
from rules.games.classic.odds.matchups import PHASES, classic, plain_volley, target_of
from rules.games.classic.odds.outcome import MAX_HITS, AttackOutcome
from rules.games.classic.odds.special import SpecialRules
from rules.games.classic.odds.targets import STOCK, USUAL_TARGET, Situation, Target
from rules.games.odds import Foe
from rules.games.published_odds import Defence, Shots, Spread, Toll, WeaponShare


class ClassicPublishedOdds:
    usual: Mapping[str, Any] = asdict(Situation()) | {"phase": "shooting", "target": USUAL_TARGET}
    choices: Mapping[str, Sequence[str]] = {
        "phase": list(PHASES),
        "target": list(STOCK),
        "movement": get_args(targets.Movement),
        "facing": get_args(targets.Facing),
        "round": get_args(targets.Round),
    }
    most: Mapping[str, int] = {
        "shots": MAX_HITS,
        "roll": NEVER,
        "distance": targets.MAX_DISTANCE,
        "under_marker": targets.MAX_UNDER_MARKER,
    }

    def __init__(self, edition: Edition) -> None:
        self.edition = edition.id

    def of_shots(self, shots: Shots, defence: Defence) -> Toll:
        target = Target(
            name="Target",
            toughness=defence.toughness,
            save=defence.save or NEVER,
            invulnerable=defence.invulnerable or NEVER,
            rules=SpecialRules.of(defence.rules),
        )
        situation = Situation(self.edition, cover=defence.cover or NEVER)
        weapon = shots.shots, shots.ballistic_skill, shots.strength, shots.ap or NEVER
        return toll(plain_volley(*weapon, SpecialRules.of(shots.rules), target, situation))

    def of_unit(
        self, army: Army, unit: Unit, target: str | Foe, circumstances: Mapping[str, Any]
    ) -> Toll:
        said = {**circumstances, "cover": circumstances["cover"] or NEVER}
        attack = PHASES[said.pop("phase")]
        situation = Situation(self.edition, **said)
        return toll(attack(band(classic(army), unit), target_of(target), situation))


def toll(outcome: AttackOutcome) -> Toll:
    def spread(distribution: Distribution) -> Spread:
        return Spread(distribution.mean, distribution.chances)

    return Toll(
        target=str(outcome.target),
        unsaved=spread(outcome.unsaved),
        lost=spread(outcome.lost),
        slain=spread(outcome.slain),
        kill=outcome.kill,
        overheats=outcome.overheats,
        weapons=[
            WeaponShare(it.attack.name, it.weapons, str(it.attack.dice), it.mean)
            for it in outcome.volleys
        ],
        unmodelled=outcome.unmodelled,
        notes=outcome.notes,
        idle=outcome.idle,
    )
