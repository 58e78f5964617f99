"""One round of close combat: the blows that a unit strikes, before any are struck back."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from rules.games.classic.odds.arms import Arm
from rules.games.classic.odds.attacking import against, conclude
from rules.games.classic.odds.chance import NEVER, Dice
from rules.games.classic.odds.fighters import Band, Fighter
from rules.games.classic.odds.hitting import AUTOMATIC, Attack, to_strike
from rules.games.classic.odds.outcome import AttackOutcome, worth
from rules.games.classic.odds.special import OF_ATTACKS, SpecialRules
from rules.games.classic.odds.targets import Situation, Target
from rules.games.classic.odds.weapons import ONE, Strength, Weapon
from rules.games.classic.traits.unit_types import is_a

PLAIN = Weapon("Close combat")
BARE_HANDS = Arm(PLAIN.name, (PLAIN,))
ON_THE_CHARGE = re.compile(r"\(charg", re.I)
SMASH_AP = 2


def fight(band: Band, target: Target, situation: Situation) -> AttackOutcome:
    """Each model strikes with whichever weapon does the most to this target."""
    if situation.hard_to_hit(target):
        return conclude(band, {}, target, situation, ["It cannot be charged while it is flying."])
    attacks: Counter[Attack] = Counter()
    for fighter, number in band.fighters.items():
        if fighter.stat("ws") and fighter.attacks.most:
            if situation.round == "charging" and "Hammer of Wrath" in fighter.rules:
                attacks[hammer_of_wrath(fighter)] += number
            choices = blows(fighter, target, situation)
            attacks[max(choices, key=lambda each: worth(each, target, situation))] += number
    is_still_hit = situation.edition == "6e" and target.armour and not is_a(target, "Walker")
    notes = ["The vehicle is taken to have moved. One that stood still is hit without a roll."]
    return conclude(band, attacks, target, situation, notes if is_still_hit else ())


def hammer_of_wrath(fighter: Fighter) -> Attack:
    return Attack("Hammer of Wrath", ONE, AUTOMATIC, fighter.stat("s"), NEVER, melee=True)


def blows(fighter: Fighter, target: Target, situation: Situation) -> Iterator[Attack]:
    """Every way in which it could strike. A pistol counts as a plain weapon."""
    held = [
        BARE_HANDS if arm.is_pistol else arm
        for arm in fighter.arms
        if not arm.is_grenade and (arm.is_pistol or any(way.kind == "Melee" for way in arm.ways))
    ]
    for place, arm in enumerate(held):
        rest = [] if "Storm Shield" in fighter.rules else held[:place] + held[place + 1 :]
        rest += [arm] * arm.is_pair
        for way in arm.ways:
            usable = situation.round == "charging" or not ON_THE_CHARGE.search(way.name)
            if way.kind == "Melee" and usable:
                yield from strikes(way, has_pair(way, rest), fighter, target, situation)
    yield from strikes(PLAIN, False, fighter, target, situation)
    if target.armour or target.is_monster:
        for way in (way for arm in fighter.arms if arm.is_grenade for way in arm.ways):
            if "Blast" not in way.rules and not way.strength.times:
                needs = to_strike(fighter.stat("ws"), target.weapon_skill)
                yield Attack(way.name, ONE, needs, way.strength.plus, way.ap, way.rules, melee=True)


def has_pair(weapon: Weapon, others: list[Arm]) -> bool:
    """Whether a second weapon gives an extra Attack."""
    specialist = "Specialist Weapon" in weapon.rules
    return "Two-handed" not in weapon.rules and any(
        "Two-handed" not in way.rules and ("Specialist Weapon" in way.rules) == specialist
        for arm in others
        for way in arm.ways
        if way.kind == "Melee"
    )


def strikes(
    weapon: Weapon, paired: bool, fighter: Fighter, target: Target, situation: Situation
) -> Iterator[Attack]:
    """With this weapon: as usual, and as a Smash attack if the model can make one."""
    own = SpecialRules(
        frozenset(r for r in fighter.rules.written if r.startswith(tuple(OF_ATTACKS)))
    )
    rules = against(weapon.rules | own, target).without("Melta", "Gets Hot", "Tesla", "Ordnance")
    if situation.round == "later":
        rules = rules.without("Hatred", "Zealot")
    charging = situation.round == "charging"
    extra = paired + (charging * (2 if "Rage" in rules else 1))
    furious = charging and "Furious Charge" in rules
    attack = Attack(
        name=weapon.name,
        dice=fighter.attacks.more(extra),
        needs=to_strike(fighter.stat("ws"), target.weapon_skill),
        strength=weapon.strength.of(fighter.stat("s"), furious),
        ap=min(weapon.ap, SMASH_AP) if "Smash" in rules else weapon.ap,
        rules=rules,
        melee=True,
    )
    yield attack
    if "Smash" in rules and not fighter.attacks.number:
        halved = (fighter.attacks.plus + 1) // 2 + extra
        yield replace(
            attack,
            name=f"{weapon.name} (Smash)",
            dice=Dice(halved if situation.edition == "6e" else 1),
            strength=Strength(times=2).of(fighter.stat("s"), furious),
            rules=rules | SpecialRules.of(["Tank Hunters"]),  # it re-rolls penetration, as they do
        )
