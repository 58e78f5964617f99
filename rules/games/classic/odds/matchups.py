"""The questions that players ask: this unit against that one, and is this weapon worth it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from codex.schema import DataError, Option
from rules.army.army import Army
from rules.army.unit import Unit
from rules.engine.descriptions import printed
from rules.games.classic.army.army import ClassicArmy
from rules.games.classic.odds import rolls
from rules.games.classic.odds.arms import Arm, arms_of
from rules.games.classic.odds.chance import Dice, Distribution, mix, total
from rules.games.classic.odds.combat import blows, fight
from rules.games.classic.odds.fighters import Band, Fighter, band
from rules.games.classic.odds.hitting import AUTOMATIC, Attack, to_hit
from rules.games.classic.odds.outcome import AttackOutcome, resolve, worth
from rules.games.classic.odds.reanimation import reanimation_bonus
from rules.games.classic.odds.shooting import fire, shoot
from rules.games.classic.odds.special import SpecialRules
from rules.games.classic.odds.targets import STOCK, Armour, Situation, Target
from rules.games.classic.traits.unit_types import is_a
from rules.games.odds import Foe, Loss

PHASES = {"shooting": shoot, "combat": fight}
USUAL_HULL_POINTS = 3
# Roughly what each stock target costs, so that harm to one can be set against harm to another.
POINTS = {
    **{"guardsman": 50, "marine": 140, "terminator": 200, "monster": 160},
    **{"light-tank": 55, "heavy-tank": 250, "flyer": 150},
}


def classic(army: Army) -> ClassicArmy:
    if not isinstance(army, ClassicArmy):
        raise DataError("Odds are worked out for armies of Warhammer 40,000, 6th or 7th edition.")
    return army


def plain_volley(
    shots: int,
    skill: int,
    strength: int,
    ap: int,
    rules: SpecialRules,
    target: Target,
    when: Situation,
) -> AttackOutcome:
    """From bare numbers, as of one weapon. For a blast or a template, `shots` are the hits."""
    needs, second_try = to_hit(skill)
    if rules.any_of("Blast", "Template"):
        needs = AUTOMATIC
    attack = Attack("Shots", Dice(shots if skill else 0), needs, strength, ap, rules, second_try)
    unmodelled = rules.unmodelled | target.rules.unmodelled
    if when.edition == "6e":  # models stand up afterwards, which no count of wounds shows
        unmodelled |= target.rules.names & {"Reanimation Protocols", "Ever-living"}
    return replace(resolve({attack: 1}, target, when), unmodelled=tuple(sorted(unmodelled)))


def target_of(target: str | Foe) -> Target:
    if isinstance(target, str):
        return STOCK[target]
    return as_target(classic(target.army), target.unit)


def as_target(army: ClassicArmy, unit: Unit) -> Target:
    """Every model is taken to be like the commonest, as most of the wounds will fall on those."""
    company = band(army, unit)
    sturdy = {
        fighter: number
        for fighter, number in company.fighters.items()
        if fighter.stat("t") or fighter.stat("front")
    }
    if not sturdy:
        raise DataError(f"The data gives {unit.name} no Toughness and no armour.")
    kinds: Counter[Target] = Counter()
    for fighter, number in sturdy.items():
        kinds[defence(fighter)] += number
    [(commonest, _)] = kinds.most_common(1)
    guns = (each for each in kinds if is_a(each, "Artillery"))  # they shield their crew
    commonest = max(guns, key=lambda each: each.toughness, default=commonest)
    name = army.company_of(unit)[0].name
    bonus, counted = reanimation_bonus(army, unit)
    uncounted = frozenset().union(*(each.uncounted for each in sturdy))
    gaps = ((each.name, what) for each in company.fighters for what in unknown(each))
    return replace(
        commonest,
        name=name,
        models=kinds.total(),
        faction=company.faction,
        rules=commonest.rules.without(*counted),
        reanimation_bonus=bonus,
        uncounted=uncounted - counted,
        notes=tuple(f"The data gives {name} no {what}." for name, what in gaps),
    )


def unknown(fighter: Fighter) -> Iterator[str]:
    """What the data leaves out of its defence."""
    if not (fighter.stat("t") or fighter.stat("front")):
        yield "Toughness, so it is left out of the target"
    elif fighter.is_vehicle and not fighter.stat("hp"):
        yield f"Hull Points, so we assume {USUAL_HULL_POINTS}"


def defence(fighter: Fighter) -> Target:
    save, invulnerable = fighter.saves
    vehicle = fighter.is_vehicle
    return Target(
        name="",
        weapon_skill=fighter.stat("ws") or 1,
        toughness=fighter.stat("t"),
        wounds=fighter.stat("hp" if vehicle else "w") or (USUAL_HULL_POINTS if vehicle else 1),
        save=save,
        invulnerable=invulnerable,
        armour=Armour(*map(fighter.stat, Armour._fields)) if vehicle else None,
        types=tuple(each for each in fighter.types if each != "Character"),
        rules=fighter.rules,
    )


def against_stock(company: Band, phase: str, situation: Situation) -> Mapping[str, Loss]:
    return stock_losses(tuple(company.fighters.items()), phase, situation)


@lru_cache(maxsize=256)  # the builder asks after every click, and the heat map for every unit
def stock_losses(
    fighters: tuple[tuple[Fighter, int], ...], phase: str, situation: Situation
) -> Mapping[str, Loss]:
    company = Band(Counter(dict(fighters)))
    outcomes = {key: PHASES[phase](company, target, situation) for key, target in STOCK.items()}
    return {key: Loss(each.lost.mean, each.share) for key, each in outcomes.items()}


def regroup_of_remnant(army: ClassicArmy, unit: Unit, leadership: int) -> float:
    """Down to a quarter, it tests as usual only if an Independent Character is with it."""
    broken = not any(each.independent for each in army.company_of(unit))
    return rolls.regroup(leadership, broken, SpecialRules.of(army.rules_of(unit)))


def arrival(army: ClassicArmy, unit: Unit) -> dict[int, float]:
    """The chance that it has come from reserve by each turn."""
    turns = rolls.reserves()
    return (
        dict.fromkeys(turns, 1.0) if (army.carrier_of(unit) or unit) in army.first_wave else turns
    )


def dogfight(aircraft: Band) -> Distribution:
    """Its hits under the optional rules, with every weapon that can be aimed at a Flyer."""
    volleys = shoot(aircraft, STOCK["flyer"], Situation()).volleys
    return total(
        mix(
            (chance, rolls.dogfight(shots * each.weapons, "Twin-linked" in each.attack.rules))
            for shots, chance in each.attack.dice.results
        )
        for each in volleys
    )


@dataclass(frozen=True)
class Effect:
    """What one model does with one weapon in a turn, standing still at the range that suits it."""

    lost: dict[str, float]  # Wounds or Hull Points, by stock target

    @cached_property
    def points(self) -> dict[str, float]:
        """What those losses cost the enemy."""
        return {
            key: lost * POINTS[key] / (STOCK[key].models * STOCK[key].wounds)
            for key, lost in self.lost.items()
        }

    @cached_property
    def best(self) -> str:
        return max(self.points, key=self.points.__getitem__)


def effect(option: Option, wielder: Fighter, situation: Situation) -> Effect | None:
    """None for an option that is no weapon, or does nothing that we can count."""
    arms = option.derive(printed_arms)
    return effect_of(tuple(arms), replace(wielder, arms=()), situation) if arms else None


@lru_cache(maxsize=1024)
def effect_of(arms: tuple[Arm, ...], wielder: Fighter, situation: Situation) -> Effect | None:
    lost = {
        key: sum(best_use(arm, wielder, target, situation) for arm in arms)
        for key, target in STOCK.items()
    }
    return Effect(lost) if any(lost.values()) else None


def printed_arms(option: Option) -> list[Arm]:
    """Its own, or those that always come with it, as a pair of sponsons do."""
    if option.traits.models or option.traits.unit or option.traits.promotes:
        return []
    if arms := arms_of(option, printed(option)):
        return arms
    return [
        arm
        for child in option.children
        for limit in child.constraints
        if limit.kind == "min" and not child.is_group
        for arm in arms_of(child, printed(child)) * min(10, int(limit.value))
    ]


def best_use(arm: Arm, wielder: Fighter, target: Target, situation: Situation) -> float:
    attacks = [
        fire(way, wielder, target, replace(situation, distance=max(1, way.least_range)))
        for way in arm.ways
    ]
    if not arm.shoots and wielder.stat("ws") and not situation.hard_to_hit(target):
        names = tuple(way.name for way in arm.ways)
        choices = blows(replace(wielder, arms=(arm,)), target, situation)
        attacks += [each for each in choices if each.name.startswith(names)]
    return max((worth(each, target, situation) for each in attacks if each), default=0)
