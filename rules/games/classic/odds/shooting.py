"""A unit's Shooting phase: which weapons each model fires, and how well."""

import re
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from rules.games.classic.odds.arms import Arm
from rules.games.classic.odds.attacking import against, conclude
from rules.games.classic.odds.chance import NEVER, passing
from rules.games.classic.odds.fighters import Band, Fighter
from rules.games.classic.odds.hitting import AUTOMATIC, SNAP_SHOT, Attack, overheats, to_hit
from rules.games.classic.odds.outcome import AttackOutcome, worth
from rules.games.classic.odds.special import SpecialRules
from rules.games.classic.odds.targets import Situation, Target
from rules.games.classic.odds.weapons import Weapon
from rules.games.classic.traits.unit_types import ON_THE_WING, is_a

ALL = 99
# Of a model's own rules, those that reach its guns.
OF_THE_FIRER = (
    *("Preferred Enemy", "Tank Hunters", "Monster Hunter", "Ignores Cover", "Skyfire"),
    *("Interceptor", "Grav-amp"),
)
BOMB = re.compile(r"\bbom[bm]s?$", re.I)
MISSILES = 2  # that a Flyer fires in a turn, in 6th edition


class FirePlan(NamedTuple):
    worth: float
    attacks: list[Attack]


def shoot(band: Band, target: Target, situation: Situation) -> AttackOutcome:
    """Each model fires whatever does the most to this target. One may throw a grenade instead."""
    plans = {each: best_plan(each, target, situation) for each in band.fighters}
    firing = [(fighter, plans[fighter], number) for fighter, number in band.fighters.items()]
    throws = {each: best_throw(each, target, situation) for each in band.fighters}
    thrower = max(throws, key=lambda each: throws[each].worth - plans[each].worth, default=None)
    if thrower and throws[thrower].worth > plans[thrower].worth:
        firing = [(each, plan, number - (each is thrower)) for each, plan, number in firing]
        firing.append((thrower, throws[thrower], 1))

    attacks: Counter[Attack] = Counter()
    burnt = 0.0
    for fighter, plan, number in firing:
        for attack in plan.attacks:
            attacks[attack] += number
            burnt += number * overheats(attack) * burns(fighter)
    outcome = conclude(band, +attacks, target, situation)
    idle = (name for each in plans for name in idle_guns(each, plans[each], target, situation))
    return replace(outcome, overheats=burnt, idle=tuple(dict.fromkeys(idle)))


def idle_guns(fighter: Fighter, plan: FirePlan, target: Target, situation: Situation) -> list[str]:
    """All that a vehicle does not fire. Of other models, who choose one, those that cannot."""
    fired = Counter(attack.name for attack in plan.attacks)
    found = []
    for arm in guns_of(fighter):
        if name := next((way.name for way in arm.ways if fired[way.name]), None):
            fired[name] -= 1
        elif fighter.is_vehicle or not any(fire(it, fighter, target, situation) for it in arm.ways):
            found.append(arm.name)
    return found


def guns_of(fighter: Fighter) -> list[Arm]:
    return [arm for arm in fighter.arms if arm.shoots and not arm.is_grenade]


def burns(fighter: Fighter) -> float:
    """The chance that a shot which Gets Hot costs its firer a Wound or a Hull Point."""
    if fighter.is_vehicle:
        return 3 / 6
    no_pain = fighter.rules.roll("Feel No Pain", usual=5)
    return (1 - passing(min(fighter.saves))) * (1 - passing(no_pain))


def best_throw(fighter: Fighter, target: Target, situation: Situation) -> FirePlan:
    grenades = [] if fighter.is_vehicle else [arm for arm in fighter.arms if arm.is_grenade]
    ways = [way for arm in grenades for way in arm.ways]
    return best_way(Arm("Grenades", tuple(ways)), fighter, target, situation, snap=False)


def best_way(
    arm: Arm, fighter: Fighter, target: Target, situation: Situation, snap: bool
) -> FirePlan:
    attacks = (fire(way, fighter, target, situation, snap) for way in arm.ways)
    plans = [FirePlan(worth(each, target, situation), [each]) for each in attacks if each]
    return max(plans, key=lambda plan: plan.worth, default=FirePlan(0, []))


def best_plan(fighter: Fighter, target: Target, situation: Situation) -> FirePlan:
    guns = guns_of(fighter)
    if fighter.is_vehicle:
        return vehicle_plan(released(guns, fighter, target, situation), fighter, target, situation)

    def best_of(arms: list[Arm], most: int) -> FirePlan:
        plans = [best_way(arm, fighter, target, situation, snap=False) for arm in arms]
        return together(sorted(plans, key=lambda plan: -plan.worth)[:most])

    pistols = [arm for arm in guns if arm.is_pistol]
    if is_a(fighter, "Gargantuan Creature") or "Instinctive Fire" in fighter.rules:
        return best_of(guns, ALL)
    choices = [best_of(without_ordnance(guns), weapons_allowed(fighter)), best_of(pistols, 2)]
    choices.append(best_of(list(filter(is_ordnance, guns)), 1))  # which is fired alone
    return max(choices, key=lambda plan: plan.worth)


def together(plans: list[FirePlan]) -> FirePlan:
    return FirePlan(sum(plan.worth for plan in plans), [a for plan in plans for a in plan.attacks])


def weapons_allowed(fighter: Fighter) -> int:
    two = (
        is_a(fighter, "Monstrous Creature")
        or fighter.rules.any_of("Multi-tracker", "Decimator Protocols")
        or "attack bike" in fighter.name.lower()  # one weapon for each rider
        or any("cyclone" in arm.name.lower() for arm in fighter.arms)
    )
    return 2 if two else 1


def at_full_skill(vehicle: Fighter, situation: Situation) -> int:
    """How many of a vehicle's weapons; the rest fire Snap Shots."""
    if is_a(vehicle, "Super-heavy", "Walker", "Heavy"):
        return ALL
    if is_a(vehicle, "Flyer"):
        number = 4
    elif is_a(vehicle, "Fast"):
        number = {"stationary": ALL, "moved": ALL, "cruising": 2}[situation.movement]
    else:
        number = {"stationary": ALL, "moved": 1, "cruising": 0}[situation.movement]
    return number + ("Power of the Machine Spirit" in vehicle.rules)


def released(guns: list[Arm], vehicle: Fighter, target: Target, situation: Situation) -> list[Arm]:
    """An aircraft drops one bomb a turn, and in 6th edition fires two missiles: its best."""

    def is_missile(arm: Arm) -> bool:
        return "missile" in arm.name.lower() and "One Use Only" in arm.ways[0].rules

    if not is_a(vehicle, "Flyer") or is_a(vehicle, "Super-heavy"):
        return guns
    ranked = sorted(guns, key=lambda it: -best_way(it, vehicle, target, situation, False).worth)
    bombs = [arm for arm in ranked if arm.ways[0].kind == "Bomb" or BOMB.search(arm.name)]
    missiles = [arm for arm in ranked if is_missile(arm) and situation.edition == "6e"]
    kept = list(guns)
    for arm in (*bombs[1:], *missiles[MISSILES:]):
        kept.remove(arm)
    return kept


def vehicle_plan(
    guns: list[Arm], vehicle: Fighter, target: Target, situation: Situation
) -> FirePlan:
    """Firing Ordnance leaves every other weapon with Snap Shots, so it is not always best."""

    def plan(arms: list[Arm], aimed: int, only_ordnance: bool = False) -> FirePlan:
        pairs = []
        for arm in arms:
            snap = best_way(arm, vehicle, target, situation, snap=True)
            may_aim = not only_ordnance or is_ordnance(arm)
            pairs.append((best_way(arm, vehicle, target, situation, snap=not may_aim), snap))
        pairs.sort(key=lambda pair: pair[1].worth - pair[0].worth)
        return together([pair[place >= aimed] for place, pair in enumerate(pairs)])

    aimed, others = at_full_skill(vehicle, situation), without_ordnance(guns)
    if is_a(vehicle, "Super-heavy") or others == guns:
        return plan(guns, aimed)
    choices = plan(others, aimed), plan(guns, min(1, aimed), only_ordnance=True)
    return max(choices, key=lambda each: each.worth)


def is_ordnance(arm: Arm) -> bool:
    return any(way.kind == "Ordnance" for way in arm.ways)


def without_ordnance(guns: list[Arm]) -> list[Arm]:
    """A gun that has another way to fire keeps that."""
    return [
        replace(arm, ways=tuple(way for way in arm.ways if way.kind != "Ordnance"))
        if is_ordnance(arm)
        else arm
        for arm in guns
    ]


def is_hampered(fighter: Fighter, situation: Situation) -> bool:
    """Whether it moved, for the weapons that mind."""
    steady = fighter.is_vehicle or fighter.rules.any_of("Relentless", "Slow and Purposeful")
    return situation.movement != "stationary" and not steady


def must_snap(rules: SpecialRules, fighter: Fighter, target: Target, situation: Situation) -> bool:
    """For the target's sake: aircraft need Skyfire, and Skyfire needs aircraft."""
    if situation.hard_to_hit(target):
        return "Skyfire" not in rules and not is_a(fighter, *ON_THE_WING)
    intercepts = "Interceptor" in rules and situation.edition == "6e"
    return "Skyfire" in rules and not (intercepts or target.flies or is_a(target, "Skimmer"))


def fire(
    weapon: Weapon, fighter: Fighter, target: Target, situation: Situation, snap: bool = False
) -> Attack | None:
    """None if the weapon cannot fire at this target."""
    rules = against(weapon.rules | SpecialRules(own_rules(fighter)), target)
    hampered, skill = is_hampered(fighter, situation), fighter.stat("bs") or fighter.crew_skill
    shots, reach = weapon.shots, weapon.range
    if weapon.kind == "Salvo" and hampered:
        shots, reach = weapon.moving_shots, reach / 2
    stands_to_fire = "Divert Power" in rules or "(stationary" in weapon.name.lower()
    close = situation.distance <= weapon.range / 2
    if weapon.kind == "Rapid Fire" and close:
        shots = shots.repeated(2)
    if (
        weapon.kind == "Melee"
        or not skill
        or not (0 if "Barrage" in rules else weapon.least_range) <= situation.distance <= reach
        or (weapon.kind == "Ordnance" and hampered)
        or (stands_to_fire and situation.movement != "stationary")
        or ("One Use Only" in rules and not situation.one_use)
    ):
        return None

    snap = snap or situation.snap_shots or must_snap(rules, fighter, target, situation)
    snap = snap or (weapon.kind == "Heavy" and hampered)
    if snap and weapon.kind == "Ordnance" and not fighter.is_vehicle:
        return None
    if not close:
        rules = rules.without("Melta")
    if snap and situation.edition == "7e":
        rules = rules.without("Tesla")
    strength = weapon.strength.of(fighter.stat("s"))
    needs, second_try = to_hit(SNAP_SHOT if snap else skill)
    attack = Attack(weapon.name, shots, needs, strength, weapon.ap, rules, second_try, snap=snap)
    if not rules.any_of("Blast", "Template"):
        return attack
    if snap or situation.hard_to_hit(target):
        return None
    under = min(situation.under_marker, 1 if target.armour else target.models)
    second_try = second_try if "Gets Hot" in rules else NEVER
    return replace(attack, needs=AUTOMATIC, hits_each=under, second_try=second_try)


def own_rules(fighter: Fighter) -> frozenset[str]:
    return frozenset(rule for rule in fighter.rules.written if rule.startswith(OF_THE_FIRER))
