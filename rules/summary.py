"""An army in a few figures: where its points go, and what it can deal with."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from rules.army.arrange import Army
from rules.army.unit import Unit
from rules.engine import pricing
from rules.engine.descriptions import describe
from rules.engine.tree import Roster
from rules.numbers import tidy
from rules.odds.arms import arms_of
from rules.odds.weapons import Weapon
from rules.offers import chart

TANK_STRENGTH = 8
TANK_RULES = ("Melta", "Lance", "Armourbane", "Haywire", "Graviton", "Destroyer")


@dataclass(frozen=True)
class Firepower:
    """Guns by name. Grenades and close combat weapons are left out."""

    anti_air: Counter[str]  # with Skyfire, or on a Flyer
    anti_tank: Counter[str]  # of Strength 8 or more, or with a rule against armour


def points_by_role(roster: Roster) -> dict[str, float]:
    """In the chart's order, over all detachments. A transport counts with its buyer."""
    found: dict[str, float] = defaultdict(float)
    for force in roster.all_forces:
        laid_out = chart(force)
        for role in laid_out.roles:
            found[role.name] += sum(map(pricing.points, role.nodes))
        found["Army-wide"] += sum(map(pricing.points, laid_out.army_wide))
    return {name: tidy(points) for name, points in found.items() if points}


def firepower(army: Army) -> Firepower:
    found = Firepower(Counter(), Counter())
    for unit in army.units.values():
        aims_high = "Flyer" in unit.kinds or "Skyfire" in unit.own_rules
        for name, ways, number in guns(unit):
            if aims_high or any("Skyfire" in way.rules for way in ways):
                found.anti_air[name] += number
            if any(map(is_anti_tank, ways)):
                found.anti_tank[name] += number
    return found


def guns(unit: Unit) -> Iterator[tuple[str, list[Weapon], int]]:
    for node in unit.nodes:
        for arm in arms_of(node.option, describe(node)):
            ways = [way for way in arm.ways if way.kind not in ("Melee", "Bomb")]
            if ways and not arm.is_grenade:
                yield arm.name, ways, node.total


def is_anti_tank(way: Weapon) -> bool:
    return way.strength.of(0) >= TANK_STRENGTH or way.rules.any_of(*TANK_RULES)
