"""One unit should have the same odds in every book. `differences.yaml` says why some do not.

A difference that is gone must be unlisted.
"""

import re
from collections import defaultdict
from pathlib import Path

import yaml

from codex.schema import DataError
from rules.army.muster import muster
from rules.engine import pricing
from rules.games.classic.odds.combat import fight
from rules.games.classic.odds.fighters import Band, band
from rules.games.classic.odds.matchups import as_target
from rules.games.classic.odds.shooting import shoot
from rules.games.classic.odds.targets import STOCK, Situation
from rules.options.offers import armies
from tests.codex.bundled.test_prices import COMPARISONS, build, key, units_of

REASONS = yaml.safe_load(Path(__file__).with_name("differences.yaml").read_bytes())
MARINES = STOCK["marine"]
NEAR, FAR = 8, 24  # inches: a template reaches at the first


def listed(section):
    return {line for each in REASONS[section] if each["why"] for line in each["lines"]}


def mustered(shelf, option):
    """As it comes, in an army of its own."""
    node = build(shelf, option)
    roster, game = node.force.roster, option.codex.game
    pricing.price(roster)
    army = game.army_class(game, roster, muster(roster), False)
    return army, army.units[node.id]


def fired(company, edition, distance=NEAR):
    return f"{shoot(company, MARINES, Situation(edition, distance)).unsaved.mean:.2f}"


def figures(shelf, option):
    army, unit = mustered(shelf, option)
    company = band(army, unit)
    try:
        target = str(as_target(army, unit))
    except DataError:
        target = "unknown"
    return {
        "near": fired(company, "6e"),
        "far": fired(company, "6e", FAR),
        "charging": f"{fight(company, MARINES, Situation()).unsaved.mean:.2f}",
        "as a target": target,
    }


def twin_differences(bundled, community):
    for comparison in COMPARISONS:
        theirs = units_of(community, comparison["theirs"])
        for name, unit in units_of(bundled, comparison["ours"]).items():
            if twin := theirs.get(comparison["our units"].get(name, name)):
                here, there = figures(bundled, unit), figures(community, twin)
                for what in (each for each in here if here[each] != there[each]):
                    yield f"{name}, {what}, {here[what]} here, {there[what]} there"


def test_each_bundled_unit_against_its_community_twin(bundled, corpus):
    assert set(twin_differences(bundled, corpus("6e"))) == listed("twins")


def vehicles(shelf):
    """Each that a book sells by itself or as a transport. Supplements repeat their codex's."""
    seen = set()
    for listing in armies(shelf):
        for option in units_of(shelf, listing.name).values():
            models = (option, *(each for each in option.choices.values() if not each.traits.unit))
            is_vehicle = any("Vehicle" in each.traits.types for each in models)
            if is_vehicle and option.entry.id not in seen:
                seen.add(option.entry.id)
                army, unit = mustered(shelf, option)
                for fighter in band(army, unit).fighters:
                    if fighter.is_vehicle:
                        yield fighter, army.edition.id, listing


def vehicle_differences(*shelves):
    names, found = {}, defaultdict(set)
    for fighter, edition, _ in (each for shelf in shelves for each in vehicles(shelf)):
        name = re.sub(r" ?[(\[].*?[)\]]|\*", "", fighter.name).strip()
        found[names.setdefault(key(name), name)].add(fired(Band({fighter: 1}), edition))
    for name, means in found.items():
        if len(means) > 1:
            yield f"{name}, {' or '.join(sorted(means, key=float))}"


def test_each_vehicle_across_books(bundled, corpus):
    assert set(vehicle_differences(bundled, corpus("6e"), corpus("7e"))) == listed("vehicles")
