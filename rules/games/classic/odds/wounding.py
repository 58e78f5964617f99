"""What one hit does to a model with a Toughness."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.games.classic.odds.chance import D3, D6, NEVER, faces, passing
from rules.games.classic.odds.hitting import Attack
from rules.games.classic.odds.saves import unsaved
from rules.games.classic.odds.targets import Situation, Target
from rules.games.classic.traits.unit_types import is_a


class Harm(NamedTuple):
    lost: int = 1  # Wounds or Hull Points, all from one model
    slays: bool = False
    immobilises: bool = False


Harms = Iterator[tuple[Harm, float]]  # with the chance of each; otherwise the hit does nothing


def to_wound(strength: int, toughness: int) -> int:
    gap = toughness - strength
    return NEVER if gap > 3 or strength < 1 else min(6, max(2, 4 + gap))


def wounds_on(attack: Attack, target: Target, situation: Situation) -> int:
    rules = attack.rules
    if "Graviton" in rules:
        return min(6, target.save)
    by_strength = to_wound(attack.strength, target.toughness)
    poison = rules.roll("Poisoned", usual=4)
    if "Sniper" in rules:
        by_strength, poison = NEVER, min(poison, 4)
    if is_a(target, "Gargantuan Creature"):
        poison = max(poison, 6)
    needed = min(by_strength, poison, 2 if "Fleshbane" in rules else NEVER)
    sixes = rules.any_of("Rending", "Bladestorm") or (
        "Gauss" in rules and situation.edition == "7e"
    )
    return min(needed, 6) if sixes else needed


def re_rolls_failures(attack: Attack, target: Target, situation: Situation) -> bool:
    rules = attack.rules
    strong_enough = target.toughness + (situation.edition == "7e")
    return (
        "Shred" in rules
        or ("Grav-amp" in rules and "Graviton" in rules)
        or ("Twin-linked" in rules and "Template" in rules)
        or ("Monster Hunter" in rules and target.is_monster)
        or ("Poisoned" in rules and attack.melee and attack.strength >= strong_enough)
    )


def wound(attack: Attack, target: Target, situation: Situation) -> Harms:
    if "Destroyer" in attack.rules:
        yield from destroy(attack, target, situation)
        return
    needed = wounds_on(attack, target, situation)
    if re_rolls_failures(attack, target, situation):
        again = range(1, needed)
    else:
        again = range(1, 2 if "Preferred Enemy" in attack.rules else 1)
    deadly = causes_instant_death(attack, target)
    felt = 1 - passing(shrugs_off_on(target, situation, deadly))
    pierces = attack.rules.any_of("Rending", "Bladestorm", "Sniper")
    harms = instant_death(target) if deadly else [Harm()]
    for face, chance in faces(again).items():
        if face >= needed:
            ap = min(attack.ap, 2) if face == 6 and pierces else attack.ap
            through = chance * unsaved(attack, ap, target, situation) * felt
            yield from ((harm, through / len(harms)) for harm in harms)


def shrugs_off_on(target: Target, situation: Situation, deadly: bool) -> int:
    """The better of Feel No Pain and 7th edition's Reanimation Protocols, as it takes only one."""
    needed = NEVER if deadly else target.rules.roll("Feel No Pain", usual=5)
    if situation.edition == "7e":
        return min(needed, target.reanimates_on(penalty=deadly))
    return needed


def causes_instant_death(attack: Attack, target: Target) -> bool:
    return "Instant Death" in attack.rules or attack.strength >= 2 * target.toughness


def instant_death(target: Target) -> list[Harm]:
    """Each as likely as the others."""
    if is_a(target, "Gargantuan Creature") and "Eternal Warrior" not in target.rules:
        return [Harm(lost) for lost in D3]
    return [Harm(slays=can_be_slain_outright(target))]


def can_be_slain_outright(target: Target) -> bool:
    return "Eternal Warrior" not in target.rules and not is_a(target, "Gargantuan Creature")


def destroy(attack: Attack, target: Target, situation: Situation) -> Harms:
    """Strength D has a table of its own. In 6th edition nothing saves against it."""
    sixth = situation.edition == "6e"
    slays = not sixth and causes_instant_death(attack, target) and can_be_slain_outright(target)
    through = 1 if sixth else unsaved(attack, attack.ap, target, situation)
    for extra in D3:
        yield Harm(extra + sixth, slays), 4 / 6 / 3 * through
    for extra in D6:
        yield Harm(extra + 6, slays), 1 / 6 / 6
