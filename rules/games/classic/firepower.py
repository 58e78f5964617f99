"""What an army's guns can deal with."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from rules.army.army import Army
from rules.army.unit import Unit
from rules.games.classic.odds.arms import arms_on
from rules.games.classic.odds.weapons import Weapon
from rules.games.classic.traits.unit_types import has_a

TANK_STRENGTH = 8
TANK_RULES = ("Melta", "Lance", "Armourbane", "Haywire", "Graviton", "Destroyer")


@dataclass(frozen=True)
class Firepower:
    """Guns by name. Grenades and close combat weapons are left out."""

    anti_air: Counter[str]  # with Skyfire, or on a Flyer
    anti_tank: Counter[str]  # of Strength 8 or more, or with a rule against armour


def firepower(army: Army) -> Firepower:
    found = Firepower(Counter(), Counter())
    for unit in army.units.values():
        aims_high = has_a(unit, "Flyer") or "Skyfire" in unit.own_rules
        for name, ways, number in guns(unit):
            if aims_high or any("Skyfire" in way.rules for way in ways):
                found.anti_air[name] += number
            if any(map(is_anti_tank, ways)):
                found.anti_tank[name] += number
    return found


def guns(unit: Unit) -> Iterator[tuple[str, list[Weapon], int]]:
    for node in unit.nodes:
        for arm in arms_on(node):
            ways = [way for way in arm.ways if way.kind not in ("Melee", "Bomb")]
            if ways and not arm.is_grenade:
                yield arm.name, ways, node.total


def is_anti_tank(way: Weapon) -> bool:
    return way.strength.of(0) >= TANK_STRENGTH or way.rules.any_of(*TANK_RULES)
