"""What one hit does to a vehicle."""

from collections.abc import Iterator
from itertools import product

from rules.games.classic.odds.chance import D3, D6, faces
from rules.games.classic.odds.hitting import Attack
from rules.games.classic.odds.saves import unsaved
from rules.games.classic.odds.targets import Armour, Situation, Target
from rules.games.classic.odds.wounding import Harm, Harms
from rules.games.classic.traits.unit_types import is_a

LANCED = 12
EXPLODES = {"6e": 6, "7e": 7}  # on the damage table; one less is Immobilised
SNIPER_STRENGTH = {"6e": 3, "7e": 4}


def armour_struck(attack: Attack, armour: Armour, target: Target, situation: Situation) -> int:
    if attack.melee:
        value = armour.front if is_a(target, "Walker") else armour.rear
    else:
        value = getattr(armour, "side" if "Barrage" in attack.rules else situation.facing)
    return min(value, LANCED) if "Lance" in attack.rules else value


def penetration_rolls(attack: Attack, situation: Situation) -> Iterator[tuple[int, bool, float]]:
    """Each total, whether it came with a 6, and its chance."""
    rules = attack.rules
    rolls: list[tuple[int, ...]] = [(face,) for face in D6]
    if rules.any_of("Armourbane", "Melta"):
        rolls = list(product(D6, D6))
    elif rules.any_of("Ordnance", "Primary Weapon"):
        rolls = [(max(pair),) for pair in product(D6, D6)]
    strength = SNIPER_STRENGTH[situation.edition] if "Sniper" in rules else attack.strength
    rends = "Rending" in rules or ("Sniper" in rules and situation.edition == "6e")
    for roll in rolls:
        extras = list(product(D3, repeat=roll.count(6) if rends else 0))
        for extra in extras:
            yield strength + sum(roll) + sum(extra), 6 in roll, 1 / len(rolls) / len(extras)


def penetrate(attack: Attack, armour: int, situation: Situation) -> tuple[float, float]:
    """The chances of a glancing hit and of a penetrating one."""
    rules = attack.rules
    if "Haywire" in rules:
        return 4 / 6, 1 / 6
    glancing = penetrating = 0.0
    for score, has_six, chance in penetration_rolls(attack, situation):
        if score > armour:
            penetrating += chance
        elif score == armour or (has_six and "Gauss" in rules):
            glancing += chance
    if "Tank Hunters" in rules or ("Twin-linked" in rules and "Template" in rules):
        tries = 2 - glancing - penetrating  # a second, when the first fails
        return glancing * tries, penetrating * tries
    return glancing, penetrating


def damage_table(attack: Attack, target: Target, situation: Situation, lost: int = 1) -> Harms:
    """For a penetrating hit that was not saved."""
    bonus = {1: 2, 2: 1}.get(attack.ap, 0) + (is_a(target, "Open-topped"))
    explodes = EXPLODES[situation.edition]
    for result in (face + bonus for face in D6):
        if is_a(target, "Super-heavy"):
            extras = D3 if result >= explodes else (0,)
            yield from ((Harm(lost + extra), 1 / 6 / len(extras)) for extra in extras)
        elif result == explodes - 1:
            yield from scaled(immobilise(target, situation, lost), 1 / 6)
        else:
            yield Harm(lost, slays=result >= explodes), 1 / 6


def immobilise(target: Target, situation: Situation, lost: int = 1) -> Harms:
    if situation.edition == "7e" and situation.hard_to_hit(target):
        yield Harm(lost, slays=True), 2 / 6  # it crashes
        yield Harm(lost), 4 / 6
    else:
        yield Harm(lost, immobilises=not is_a(target, "Super-heavy")), 1


def scaled(harms: Harms, by: float) -> Harms:
    return ((harm, chance * by) for harm, chance in harms)


def damage(attack: Attack, armour: Armour, target: Target, situation: Situation) -> Harms:
    through = unsaved(attack, attack.ap, target, situation)
    if "Destroyer" in attack.rules:
        yield from destroy(attack, target, situation, through)
    elif "Graviton" in attack.rules:
        six = faces(range(6) if "Grav-amp" in attack.rules else ())[6]
        yield from scaled(immobilise(target, situation), through * six)
    else:
        value = armour_struck(attack, armour, target, situation)
        glancing, penetrating = penetrate(attack, value, situation)
        yield Harm(), glancing * through
        yield from scaled(damage_table(attack, target, situation), penetrating * through)


def destroy(attack: Attack, target: Target, situation: Situation, through: float) -> Harms:
    """Strength D. In 6th edition nothing saves, and only a super-heavy survives a 2 or more."""
    if situation.edition == "6e":
        slays = not is_a(target, "Super-heavy")
        yield from scaled(damage_table(attack, target, situation), 1 / 6)
        yield from ((Harm(extra + 1, slays), 4 / 6 / 3) for extra in D3)
        yield from ((Harm(extra + 6, slays), 1 / 6 / 6) for extra in D6)
    else:
        for lost in D3:
            yield from scaled(damage_table(attack, target, situation, lost), 4 / 6 / 3 * through)
        for extra in D6:  # a penetrating hit too, so a super-heavy may lose D3 more
            yield from scaled(damage_table(attack, target, situation, extra + 6), 1 / 6 / 6)
