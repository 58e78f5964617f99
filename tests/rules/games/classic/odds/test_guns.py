"""Every gun fires, however the data writes it, and what is not counted is named."""

import pytest
from pytest import approx

from benchmarks.odds import weapon_profiles
from rules.evaluation import evaluate
from rules.formats.listfile import read_list
from rules.games.classic.odds.fighters import band
from rules.games.classic.odds.kit import loaded
from rules.games.classic.odds.labels import mentions
from rules.games.classic.odds.matchups import as_target
from rules.games.classic.odds.shooting import shoot
from rules.games.classic.odds.targets import STOCK, Situation
from rules.games.classic.odds.weapons import columns
from rules.games.classic.traits.supplies import our_profiles
from tests.bundled import SIXTH_EDITION
from tests.rules.games.classic.odds.making import arm

MARINES, NECRONS = "Space Marines - Codex (2015)", "Necrons - Codex (2015)"


def army_of(shelf, codex, *units, kind=""):
    kind = kind or ("Combined Arms Detachment" if "(201" in codex else "Primary Detachment")
    file = {"detachments": [{"type": kind, "codex": codex, "units": list(units)}]}
    army = evaluate(read_list(file, shelf), shelf).army
    return army, [unit for unit in army.units.values() if unit.models][-1]


def at_marines(shelf, codex, unit, *options):
    army, unit = army_of(shelf, codex, {"unit": unit, "options": list(options)})
    return shoot(band(army, unit), STOCK["marine"], Situation(army.edition.id))


@pytest.mark.parametrize(
    ("label", "weapons"),
    [
        ("Four Stormstrike Missiles", [("Stormstrike Missiles", 4)]),
        ("Dark Lances (x2)", [("Dark Lances", 2)]),
        ("10x Bomms", [("Bomms", 10)]),
        ("Twin Lightning Claws", [("Lightning Claws", 2)]),
        ("Twin Linked Lascannons", [("Twin Linked Lascannons", 0)]),
        ("4x Lascannon + 1x TL Heavy Bolter", [("Lascannon", 4), ("TL Heavy Bolter", 1)]),
        ("Replace boltgun w/ Meltagun", [("Meltagun", 0)]),
        ("Missile Launcher with Frag and Krak", [("Missile Launcher", 0)]),
        ("Frag & Krak Grenades", [("Frag Grenades", 0), ("Krak Grenades", 0)]),
        ("3 - Zzap", [("3 - Zzap", 0)]),
    ],
)
def test_the_weapons_in_a_name(label, weapons):
    assert mentions(label) == weapons


@pytest.mark.parametrize(
    ("edition", "codex", "unit", "options", "mean"),
    [
        ("7e", MARINES, "Land Raider", [], 2.07),
        ("7e", MARINES, "Predators", ["Predator > Lascannon"], 0.37 + 2 * 5 / 9),
        ("6e", "Space Marines - Codex", "Predator", ["Lascannons"], 0.37 + 2 * 5 / 9),
        ("6e", "Chaos Space Marines - Codex", "Chaos Predator", ["Heavy Bolters"], 0.37 + 8 / 9),
        ("6e", "Dark Angels - Codex", "Land Raider", [], 2.07),
        ("7e", NECRONS, "Doomsday Ark", [], 4.72),
    ],
)
def test_every_gun_of_a_community_vehicle(corpus, edition, codex, unit, options, mean):
    assert at_marines(corpus(edition), codex, unit, *options).unsaved.mean == approx(mean, abs=0.01)


def test_a_flayer_array_is_five_flayers(bundled):
    assert at_marines(bundled, "Necrons", "Doomsday Ark").unsaved.mean == approx(4.72, abs=0.01)


def test_ammunition_is_no_second_gun():
    launcher, flakk = arm("Missile Launcher: 48 8 3 Heavy 1"), arm("Flakk Missiles: 48 7 4 Heavy 1")
    assert [len(each.ways) for each in loaded([launcher, flakk, launcher])] == [2, 2]
    assert loaded([flakk]) == [flakk]


def test_a_grav_amp_re_rolls(bundled, corpus):
    ours = at_marines(
        bundled, "Space Marines", "Centurion Devastator Squad", "Grav-cannon and Grav-amp"
    )
    theirs = at_marines(corpus("7e"), MARINES, "Space Marine HQ Command Tanks")
    for outcome in (ours, theirs):
        [grav] = (each for each in outcome.volleys if "Graviton" in each.attack.rules)
        assert grav.mean / grav.weapons == approx(5 * 2 / 3 * 8 / 9)
        assert not any("amp" in each.lower() for each in outcome.unmodelled)


def test_what_improves_reanimation(bundled, corpus):
    def needs(*args, **keys):
        return as_target(*army_of(*args, **keys)).reanimates_on()

    lord = {"unit": "Necron Overlord", "options": ["Resurrection Orb"], "joins": "Necron Warriors"}
    assert needs(bundled, "Necrons", "Necron Warriors") == 5
    assert needs(bundled, "Necrons", lord, "Necron Warriors") == 4
    seventh, cryptek = corpus("7e"), {"unit": "Cryptek", "joins": "Warriors"}
    assert needs(seventh, NECRONS, "Warriors") == 5
    assert needs(seventh, NECRONS, cryptek, "Warriors") == 4
    assert (
        needs(seventh, NECRONS, "Formation: Reclamation Legion", kind="Nec Decurion Detachment")
        == 4
    )


def test_wargear_in_words_is_named(bundled):
    assert (
        "Digital Weapons"
        in at_marines(bundled, "Space Marines", "Captain", "Digital Weapons").unmodelled
    )
    ark = as_target(*army_of(bundled, "Necrons", "Doomsday Ark"))
    assert "Quantum Shielding" in ark.uncounted


def test_a_weapon_with_no_profile_is_named(corpus):
    notes = at_marines(corpus("6e"), "Grey Knights - Codex", "Lord Commander Draigo").notes
    assert "Titan Sword: cannot work this one out." in notes


def test_our_profiles_are_those_of_the_bundled_books():
    bundled = {each.name.lower(): columns(each) for each in weapon_profiles(SIXTH_EDITION)}
    shared = [each for each in our_profiles() if each.name.lower() in bundled]
    assert len(shared) > 50
    assert [each.name for each in shared if columns(each) != bundled[each.name.lower()]] == []


@pytest.mark.parametrize(
    ("edition", "codex", "unit", "mean"),
    [
        ("7e", "Orks - Codex", "Boyz", 9 / 18 + 3 / 9),  # nine sluggas and one stikkbomb
        ("7e", "Tyranids - Codex", "Tyrannocyte", 15 * 2 / 27),  # all five deathspitters
        ("6e", "Grey Knights - Codex", "Draigo's Paladins", 2 / 9),  # Holocaust is no gun
    ],
)
def test_a_unit_fires_no_more_and_no_less_than_it_may(corpus, edition, codex, unit, mean):
    kind = "Combined Arms Detachment" if edition == "7e" else ""
    army, unit = army_of(corpus(edition), codex, {"unit": unit}, kind=kind)
    outcome = shoot(band(army, unit), STOCK["marine"], Situation(edition, 8))
    assert outcome.unsaved.mean == approx(mean)
