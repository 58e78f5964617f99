"""Units of real lists, as they are equipped and joined."""

import pytest
import yaml
from pytest import approx

from rules.evaluation import arranged, evaluate
from rules.formats.listfile import read_list
from rules.games.classic.odds.combat import fight
from rules.games.classic.odds.fighters import band
from rules.games.classic.odds.matchups import as_target, effect
from rules.games.classic.odds.shooting import shoot
from rules.games.classic.odds.targets import STOCK, Situation
from tests.bundled import EXAMPLES


def army_of(shelf, *units, codex="Space Marines"):
    file = {"detachments": [{"type": "Primary Detachment", "codex": codex, "units": list(units)}]}
    return evaluate(read_list(file, shelf), shelf).army


def first(army):
    return band(army, next(iter(army.units.values())))


def used(outcome):
    return {each.attack.name: each.weapons for each in outcome.volleys}


def test_a_squad_fires_what_each_model_carries(bundled):
    options = ["9 x Space Marine", "Plasma Gun", "Missile Launcher"]
    squad = first(army_of(bundled, {"unit": "Tactical Squad", "options": options}))
    at_marines = shoot(squad, STOCK["marine"], Situation(distance=24))
    assert used(at_marines) == {"Boltgun": 8, "Plasma Gun": 1, "Missile Launcher (krak)": 1}
    assert at_marines.unsaved.mean == approx(8 / 9 + 5 / 9 + 5 / 9)
    assert at_marines.overheats == approx(1 / 6 / 3)
    assert "Missile Launcher (frag)" in used(shoot(squad, STOCK["guardsman"], Situation()))


def test_a_character_fights_with_its_unit_and_lends_its_rules(bundled):
    chaplain = {"unit": "Chaplain", "joins": "Tactical Squad"}
    outcome = fight(
        first(army_of(bundled, chaplain, "Tactical Squad")), STOCK["marine"], Situation()
    )
    assert used(outcome) == {"Close combat": 5, "Crozius Arcanum": 1}
    assert outcome.volleys[0].mean == approx(10 * 3 / 4 * 1 / 2 * 1 / 3)


@pytest.mark.parametrize("example", ["eldar", "necrons", "space-marines", "tau-empire"])
def test_a_unit_fights_alike_when_only_those_who_go_with_it_are_mustered(bundled, example):
    data = yaml.safe_load((EXAMPLES / f"{example}.yaml").read_text())
    army_list = read_list(data, bundled)
    whole = arranged(army_list, bundled)
    for id, unit in whole.units.items():
        part = arranged(army_list, bundled, around=id)
        party = {each.id for each in whole.party_of(unit).units}
        assert party <= set(part.units) < set(whole.units)
        assert band(part, part.units[id]) == band(whole, unit)
    assert not arranged(army_list, bundled, around="no such unit").units


def test_a_unit_as_a_target(bundled):
    army = army_of(bundled, "Terminator Squad", "Captain", "Predator")
    assert [str(as_target(army, unit)) for unit in army.units.values()] == [
        "5 × T4 W1 2+ 5++",
        "T4 W3 3+ 4++",
        "Armour 13/11/10 HP3",
    ]


def test_a_weapon_choice_is_best_against_its_own_prey(bundled):
    [unit] = army_of(bundled, "Tactical Squad").units.values()
    marine, _ = first(army_of(bundled, "Tactical Squad")).fighters.most_common(1)[0]
    effects = {o.name: effect(o, marine, Situation()) for o in unit.node.option.choices.values()}
    assert effects["Plasma Gun"].best == "monster"
    assert effects["Plasma Gun"].lost["marine"] == approx(2 * 2 / 3 * 5 / 6)
    assert effects["Meltagun"].best == "heavy-tank"
    assert effects["Rhino"] is None


def test_weapons_that_the_community_data_leaves_out_are_assumed_and_said(corpus):
    squad = {"unit": "Tactical Squad", "options": ["9 x Space Marine", "Meltagun"]}
    army = army_of(corpus("6e"), squad, codex="Space Marines - Codex")
    outcome = shoot(first(army), STOCK["marine"], Situation())
    assert used(outcome) == {"Boltgun": 9, "Meltagun": 1}
    assert "we assume Boltgun, Bolt Pistol," in " ".join(outcome.notes)


@pytest.mark.parametrize(
    ("codex", "unit", "options", "weapons"),
    [
        ("Necrons", "Necron Immortals", [], {"Gauss Blaster": 5}),
        ("Eldar", "Wraithguard", [], {"Wraithcannon": 5}),
        ("Eldar", "Swooping Hawks", [], {"Lasblaster": 5}),
        ("Space Marines", "Terminator Squad", ["Heavy Flamer"], {"Storm Bolter": 4}),
    ],
)
def test_one_choice_may_arm_a_whole_squad_or_one_model(bundled, codex, unit, options, weapons):
    squad = first(army_of(bundled, {"unit": unit, "options": options}, codex=codex))
    assert used(shoot(squad, STOCK["marine"], Situation())) == weapons


def test_a_gun_fires_with_its_crews_skill_and_shields_them(bundled):
    army = army_of(bundled, "Thunderfire Cannon")
    assert shoot(first(army), STOCK["marine"], Situation(distance=50)).unsaved.mean > 3
    assert as_target(army, next(iter(army.units.values()))).toughness == 7
