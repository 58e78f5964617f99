"""The exact odds against seeded games with real dice."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from rules.games.classic.odds.combat import fight
from rules.games.classic.odds.shooting import shoot
from rules.games.classic.odds.special import OF_ATTACKS, OF_TARGETS, SpecialRules
from rules.games.classic.odds.targets import Armour, Situation, Target
from tests.rules.games.classic.odds.making import squad
from tests.rules.games.classic.odds.tabletop import AIMED, Game

GAMES = 2_500
OF_MODELS = {"Preferred Enemy", "Hatred", "Zealot", "Furious Charge", "Rage", "Smash"} | {
    *("Hammer of Wrath", "Tank Hunters", "Monster Hunter", "Relentless", "Slow and Purposeful"),
    *("Power of the Machine Spirit", "Multi-tracker", "Decimator Protocols", "Storm Shield"),
    "Instinctive Fire",
}
KINDS = {"Ordnance", "Primary Weapon"}
TANK = {"models": 1, "wounds": 4, "armour": 12}
MONSTER = {"models": 3, "wounds": 3, "toughness": 6}
MELEE = {"melee": True}
SEVENTH = {"edition": "7e"}
TITAN = {"models": 1, "wounds": 12, "armour": 14, "super_heavy": True}
ONE_SHOT = {"attackers": 1, "dice": 1}
ON_THE_MOVE = {"kind": "Heavy", "movement": "moved"}
GUN_TANK = {"firer": "Tank", "kind": "Heavy", "attackers": 1, "guns": 3}
TWO_BLADES = MELEE | {"second_blade": True, "ap": 3, "save": 3}

# The first rule is the one on trial.
CASES = [
    ("Twin-linked", {"skill": 3}),
    ("Twin-linked, Master-crafted, Preferred Enemy", {"skill": 2}),
    ("Twin-linked", {"skill": 6, "strength": 6}),
    ("Twin-linked, Template", {"marker": 2, "dice": 1, "cover": 4}),
    ("Master-crafted", {"skill": 3, "dice": 3}),
    ("Master-crafted", {"skill": 6, "strength": 6}),
    ("Master-crafted, Preferred Enemy, Tesla", {"skill": 2}),
    ("Preferred Enemy", {}),
    ("Preferred Enemy", MELEE),
    ("Hatred", MELEE),
    ("Zealot", MELEE),
    ("Shred", {}),
    ("Shred, Rending, Preferred Enemy", {"save": 3, "toughness": 6}),
    ("Rending", {"save": 2, "invulnerable": 5}),
    ("Rending", {"toughness": 9}),
    ("Rending", TANK | {"strength": 6}),
    ("Poisoned", MONSTER),
    ("Poisoned", MELEE),
    ("Poisoned", MELEE | SEVENTH | {"strength": 5}),
    ("Sniper", MONSTER | {"save": 3}),
    ("Sniper", TANK | {"armour": 10, "strength": 1}),
    ("Sniper", TANK | SEVENTH | {"armour": 10, "strength": 1}),
    ("Fleshbane", MONSTER),
    ("Armourbane", TANK | {"strength": 6}),
    ("Melta", TANK | {"strength": 8, "ap": 1, "armour": 14, "dice": 1}),
    ("Melta", TANK | SEVENTH | {"strength": 8, "ap": 1, "armour": 14, "dice": 1}),
    ("Lance", TANK | {"strength": 8, "ap": 2, "armour": 14}),
    ("Haywire", TANK | {"cover": 5}),
    ("Ordnance", TANK | {"strength": 8, "dice": 1}),
    ("Tank Hunters", TANK | {"strength": 7}),
    ("Monster Hunter", MONSTER),
    ("Instant Death", MONSTER),
    ("Instant Death, Feel No Pain", {}),
    ("Eternal Warrior, Feel No Pain", {"strength": 8, "wounds": 3}),
    ("Feel No Pain", {"save": 5}),
    ("Stealth", {"cover": 4}),
    ("Shrouded", {}),
    ("Shrouded, Stealth", {"cover": 4}),
    ("Jink", {}),
    ("Jink", TANK | SEVENTH | {"strength": 9}),
    ("Ignores Cover, Stealth", {"cover": 4}),
    ("Skyfire", TANK | {"flyer": True, "strength": 7}),
    ("Skyfire", TANK | SEVENTH | {"flyer": True, "strength": 9, "ap": 2}),
    ("Skyfire", {}),
    ("Furious Charge", MELEE),
    ("Rage", MELEE),
    ("Smash", MELEE | {"save": 2, "strength": 6, "dice": 4}),
    ("Smash", MELEE | TANK | {"strength": 5, "armour": 14, "dice": 3, "attackers": 1}),
    ("Hammer of Wrath", MELEE | {"save": 4, "ap": 3}),
    ("Gauss", TANK),
    ("Gauss", SEVENTH | {"toughness": 8}),
    ("Tesla", {}),
    ("Tesla", TANK | {"flyer": True, "strength": 7}),
    ("Bladestorm", {"save": 2}),
    ("Graviton", {"save": 2, "ap": 2}),
    ("Destroyer", MONSTER | {"invulnerable": 4, "dice": 1}),
    ("Destroyer", MONSTER | SEVENTH | {"invulnerable": 4, "dice": 1}),
    ("Destroyer", TANK | ONE_SHOT | {"ap": 2, "cover": 4}),
    ("Destroyer", TANK | ONE_SHOT | SEVENTH | {"ap": 2, "cover": 4}),
    ("Destroyer", TANK | SEVENTH | {"ap": 1, "dice": 1}),
    ("Destroyer", TITAN | {"ap": 1, "dice": 1, "invulnerable": 4}),
    ("Destroyer", TITAN | SEVENTH | {"ap": 1, "dice": 1, "invulnerable": 4}),
    ("Destroyer", TITAN | SEVENTH | ONE_SHOT | {"ap": 1, "skill": 10}),
    ("Graviton", TANK | {"ap": 2, "dice": 4}),
    ("Graviton", TANK | SEVENTH | {"ap": 2, "dice": 4, "cover": 5}),
    ("Graviton, Skyfire", TANK | SEVENTH | {"flyer": True, "dice": 4}),
    ("Graviton", TITAN | SEVENTH | {"dice": 4}),
    ("Barrage, Blast", TANK | {"strength": 7, "armour": 13, "side_armour": 11, "marker": 3}),
    ("Blast", {"marker": 3, "dice": 1}),
    ("Blast", ON_THE_MOVE | {"marker": 3}),
    ("Template", {"marker": 2, "dice": 1, "cover": 4}),
    ("Torrent, Template", {"marker": 2, "dice": 1, "distance": 20}),
    ("Interceptor, Skyfire", {}),
    ("Skilled Rider, Jink", {}),
    ("Skilled Rider, Jink, Stealth", SEVENTH),
    ("Camo Cloaks", {}),
    ("Camo Cloaks, Stealth", {"cover": 4}),
    ("Daemon", {"save": 3, "ap": 3}),
    ("Daemon", MELEE),
    ("Daemon", TANK | {"strength": 9}),
    ("Power of the Machine Spirit", GUN_TANK | {"movement": "moved"}),
    ("Power of the Machine Spirit", GUN_TANK | SEVENTH | {"movement": "cruising"}),
    ("Relentless", ON_THE_MOVE),
    ("Slow and Purposeful", ON_THE_MOVE),
    ("Multi-tracker", {"guns": 3}),
    ("Decimator Protocols", SEVENTH | {"guns": 3}),
    ("Instinctive Fire", SEVENTH | {"guns": 3}),
    ("One Use Only", {"fired_before": True}),
    ("Specialist Weapon", TWO_BLADES),
    ("Two-handed", TWO_BLADES),
    ("Storm Shield", TWO_BLADES),
    ("Grav-amp, Graviton", {"save": 4, "ap": 2}),
    ("Grav-amp, Graviton", TANK | {"ap": 2}),
    ("Primary Weapon", TANK | SEVENTH | {"strength": 8, "dice": 1}),
    ("Divert Power", {"movement": "moved"}),
    ("Instant Death", MONSTER | SEVENTH | {"gargantuan": True, "wounds": 6, "strength": 8}),
    ("Reanimation Protocols", {"models": 3, "strength": 6}),
    ("Reanimation Protocols", {"strength": 8, "wounds": 2}),
    ("Reanimation Protocols", SEVENTH),
    ("Reanimation Protocols, Feel No Pain", SEVENTH | {"strength": 8, "wounds": 2}),
    ("Ever-living, Reanimation Protocols", {"models": 1}),
]
# Here the first rule must change nothing.
IDLE_CASES = [
    ("Interceptor, Skyfire", SEVENTH),
    ("Interceptor", TANK | {"flyer": True, "strength": 8}),
    ("Skilled Rider", {"cover": 5}),
    ("Camo Cloaks, Ignores Cover", {"cover": 4}),
    ("Daemon", {"invulnerable": 4}),
    ("Power of the Machine Spirit", GUN_TANK),
    ("Torrent, Template", {"marker": 2, "distance": 21}),
    ("One Use Only", {}),
    ("Reanimation Protocols, Destroyer", MONSTER | SEVENTH | {"dice": 1}),
    ("Reanimation Protocols", {"models": 1}),
    ("Multi-tracker", TWO_BLADES),
]


def exact(game):
    rules = sorted(game.rules - OF_MODELS - OF_TARGETS - {"Template", *KINDS})
    kind = next(iter(game.rules & KINDS), game.kind)
    reach = "-" if game.melee else "Template" if game.has("Template") else "24"
    shots = {"Rapid Fire": "", "Salvo": f" {game.dice // 2}/{game.dice}"}.get(kind, f" {game.dice}")
    words = ", ".join(["Melee" if game.melee else f"{kind}{shots}", *rules])
    weapon = f"{reach} {'User' if game.melee else game.strength} {game.ap % 7 or '-'} {words}"
    stats = {"bs": game.skill, "s": game.strength, "a": game.dice}
    attacker = squad(
        *[weapon] * game.guns + ["Knife: - User - Melee"] * game.second_blade,
        number=game.attackers,
        rules=game.rules & OF_MODELS,
        types=("Vehicle", game.firer) if game.firer in AIMED else (game.firer,),
        **stats,
    )
    armour = Armour(game.armour, game.side_armour or game.armour, game.armour)
    type = "Flyer" if game.flyer else "Super-heavy" if game.super_heavy else "Monstrous Creature"
    type = "Gargantuan Creature" if game.gargantuan else type
    victim = Target(
        *("Target", game.models, 4, game.toughness, game.wounds, game.save, game.invulnerable),
        armour=armour if game.armour else None,
        types=(type,),
        rules=SpecialRules.of(game.rules & OF_TARGETS),
    )
    situation = Situation(
        *(game.edition, game.distance, game.movement),
        one_use=not game.fired_before,
        under_marker=game.marker,
        cover=game.cover,
    )
    return (fight if game.melee else shoot)(attacker, victim, situation)


def agree(rolled, distribution):
    """The mean, and the chance of each "at least", within four standard errors."""
    spread = sum(p * (n - distribution.mean) ** 2 for n, p in enumerate(distribution.chances))
    checks, games = [(sum(rolled) / GAMES, distribution.mean, spread)], Counter(rolled)
    for number in range(1, max(rolled) + 2):
        chance = distribution.at_least(number)
        seen = sum(times for result, times in games.items() if result >= number) / GAMES
        checks.append((seen, chance, chance * (1 - chance)))
    return all(abs(a - b) <= 4 * (v / GAMES) ** 0.5 + 2 / GAMES for a, b, v in checks)


def play(game):
    random = Random(40_000)
    return list(zip(*(game.play(random) for _ in range(GAMES)), strict=True))


@pytest.mark.parametrize(("rules", "details"), CASES, ids=[f"{r} {d}" for r, d in CASES])
def test_each_rule_agrees_with_the_dice(rules, details):
    on_trial, *others = rules.split(", ")
    game = Game(frozenset((on_trial, *others)), **details)
    lost, slain, _ = play(game)
    outcome = exact(game)
    assert agree(lost, outcome.lost)
    assert agree(slain, outcome.slain)
    assert not outcome.unmodelled
    assert not agree(lost, exact(replace(game, rules=frozenset(others))).lost)


@pytest.mark.parametrize(("rules", "details"), IDLE_CASES, ids=[r for r, _ in IDLE_CASES])
def test_a_rule_does_nothing_out_of_its_place(rules, details):
    idle, *others = rules.split(", ")
    game = Game(frozenset((idle, *others)), **details)
    lost = play(game)[0]
    assert agree(lost, exact(game).lost)
    assert agree(lost, exact(replace(game, rules=frozenset(others))).lost)


def test_every_modelled_rule_is_on_trial():
    tried = {rules.split(", ")[0] for rules, _ in CASES}
    assert (OF_ATTACKS | OF_TARGETS) - tried == {"Gets Hot"}  # which has its own test


@pytest.mark.parametrize("kind", ["Assault", "Heavy", "Rapid Fire", "Salvo"])
@pytest.mark.parametrize("movement", ["stationary", "moved"])
@pytest.mark.parametrize("distance", [12, 13])
def test_range_and_movement_agree_with_the_dice(kind, movement, distance):
    game = Game(kind=kind, dice=4, movement=movement, distance=distance)
    assert agree(play(game)[0], exact(game).lost)


@pytest.mark.parametrize("firer", ["Infantry", "Monstrous Creature", *AIMED])
@pytest.mark.parametrize("movement", ["moved", "cruising"])
def test_the_number_of_guns_fired_agrees_with_the_dice(firer, movement):
    game = Game(firer=firer, movement=movement, attackers=1, guns=5)
    assert agree(play(game)[0], exact(game).lost)


@pytest.mark.parametrize("skill", [1, 5, 6, 8, 10])
def test_ballistic_skill_agrees_with_the_dice(skill):
    game = Game(skill=skill, strength=6, attackers=5)
    assert agree(play(game)[0], exact(game).lost)


@pytest.mark.parametrize(("also", "skill"), [((), 4), (("Twin-linked",), 3), ((), 7)])
def test_gets_hot_agrees_with_the_dice(also, skill):
    game = Game(frozenset(("Gets Hot", *also)), skill=skill, attackers=5)
    mean = exact(game).overheats
    assert sum(play(game)[2]) / GAMES == pytest.approx(mean, abs=4 * (mean / GAMES) ** 0.5)
    assert mean > 0
