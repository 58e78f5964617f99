"""From attacks to casualties."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from codex.schema import DataError
from rules.games.classic.odds.chance import (
    NEVER,
    NOTHING,
    Dice,
    Distribution,
    mix,
    one_if,
    passing,
    total,
)
from rules.games.classic.odds.hitting import Attack, landed
from rules.games.classic.odds.targets import Situation, Target
from rules.games.classic.odds.vehicles import damage
from rules.games.classic.odds.wounding import Harm, wound

MAX_HITS = 1_000  # shots, blows and models under markers, in one phase
MAX_TARGET_WOUNDS = 500

# The Wounds or Hull Points that the unit has lost, and whether the model in front is Immobilised.
State = tuple[int, bool]


@dataclass(frozen=True)
class Volley:
    attack: Attack
    weapons: int
    mean: float  # unsaved wounds, or unsaved glancing and penetrating hits


@dataclass(frozen=True)
class AttackOutcome:
    target: Target
    volleys: tuple[Volley, ...]
    unsaved: Distribution  # wounds or damaging hits, with those that there was nobody left to take
    lost: Distribution  # Wounds or Hull Points; a model that is slain loses all that it has
    slain: Distribution  # models
    unmodelled: tuple[str, ...] = ()  # rules that might change these numbers
    notes: tuple[str, ...] = ()
    idle: tuple[str, ...] = ()  # guns that cannot fire at this target as things stand
    overheats: float = 0  # Wounds or Hull Points that the attacker loses to Gets Hot, on average

    @property
    def kill(self) -> float:
        """The chance that nothing is left of the target."""
        return self.slain.at_least(self.target.models)

    @property
    def share(self) -> float:
        """How much of the target is lost, on average."""
        return self.lost.mean / (self.target.models * self.target.wounds)


@lru_cache(maxsize=4096)
def harms(attack: Attack, target: Target, situation: Situation) -> Mapping[Harm, float]:
    """What one hit may do."""
    if target.armour:
        cases = damage(attack, target.armour, target, situation)
    else:
        cases = wound(attack, target, situation)
    found: dict[Harm, float] = defaultdict(float)
    for harm, chance in cases:
        if chance:
            found[harm] += chance
    return found


@lru_cache(maxsize=4096)
def worth(attack: Attack, target: Target, situation: Situation) -> float:
    """The Wounds or Hull Points that it takes from fresh models: a way to choose a weapon."""
    refuse_absurd({attack: 1}, target)
    each = sum(
        chance * (target.wounds if harm.slays else min(harm.lost, target.wounds))
        for harm, chance in harms(attack, target, situation).items()
    )
    return landed(attack, one_if(each / target.wounds)).mean * target.wounds


def refuse_absurd(attacks: Mapping[Attack, int], target: Target) -> None:
    hits = sum(each.dice.most * each.hits_each * number for each, number in attacks.items())
    if hits > MAX_HITS:
        raise DataError(f"That is {hits:,} attacks. Odds are worked out for up to {MAX_HITS:,}.")
    if target.models * target.wounds > MAX_TARGET_WOUNDS:
        raise DataError(f"Odds are worked out for targets of up to {MAX_TARGET_WOUNDS} Wounds.")


def resolve(attacks: Mapping[Attack, int], target: Target, situation: Situation) -> AttackOutcome:
    """`attacks` gives the number of weapons that make each, in the order that they are resolved."""
    refuse_absurd(attacks, target)
    states: dict[State, float] = {(0, False): 1.0}
    volleys, counts = [], []
    for attack, weapons in attacks.items():
        cases = harms(attack, target, situation)
        telling = min(1.0, sum(cases.values()))
        count = mix(  # a random number of shots is rolled once, for all the weapons
            (chance, landed(replace(attack, dice=Dice(dice)), one_if(telling)).times(weapons))
            for dice, chance in attack.dice.results
        )
        if telling:
            given = {harm: chance / telling for harm, chance in cases.items()}
            states = suffer(states, count, given, target)
        volleys.append(Volley(attack, weapons, count.mean))
        counts.append(count)
    ends = [
        (lost - risen, lost // target.wounds - risen, chance * chance_of_risen)
        for (lost, _), chance in states.items()
        for risen, chance_of_risen in enumerate(reanimated(lost, target, situation).chances)
    ]
    lost = tally((number, chance) for number, _, chance in ends)
    slain = tally((number, chance) for _, number, chance in ends)
    return AttackOutcome(target, tuple(volleys), total(counts), lost, slain)


def reanimated(lost: int, target: Target, situation: Situation) -> Distribution:
    """6th edition's fallen may stand up after the phase with one Wound each, unless all fell."""
    fallen, needed = lost // target.wounds, target.reanimates_on()
    wiped_out = fallen == target.models and "Ever-living" not in target.rules
    if situation.edition != "6e" or needed == NEVER or target.armour or wiped_out:
        return NOTHING
    return one_if(passing(needed)).times(fallen)


def tally(cases: Iterable[tuple[int, float]]) -> Distribution:
    found: dict[int, float] = defaultdict(float)
    for number, chance in cases:
        found[number] += chance
    return Distribution(tuple(found[number] for number in range(max(found) + 1)))


def suffer(
    states: dict[State, float], count: Distribution, cases: dict[Harm, float], target: Target
) -> dict[State, float]:
    """The target after some number of harms, taken one at a time."""
    after: dict[State, float] = defaultdict(float)
    for chance_of_so_many in count.capped(target.models * target.wounds).chances:
        following: dict[State, float] = defaultdict(float)
        for state, chance in states.items():
            after[state] += chance * chance_of_so_many
            for harm, chance_of_harm in cases.items():
                following[take(state, harm, target)] += chance * chance_of_harm
        states = following
    return after


def take(state: State, harm: Harm, target: Target) -> State:
    """A wounded model takes every harm until it falls, and nothing spills over to the next."""
    lost, immobilised = state
    fallen = min(target.models, lost // target.wounds + 1) * target.wounds
    lost += harm.lost + (harm.immobilises and immobilised)
    if harm.slays or lost >= fallen:
        return fallen, False
    return lost, immobilised or harm.immobilises
