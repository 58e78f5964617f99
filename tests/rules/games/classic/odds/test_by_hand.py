"""Values worked by hand."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from codex.schema import DataError
from rules.games.classic.odds import rolls
from rules.games.classic.odds.combat import fight
from rules.games.classic.odds.matchups import plain_volley
from rules.games.classic.odds.shooting import shoot
from rules.games.classic.odds.special import KNOWN, SpecialRules
from rules.games.classic.odds.targets import STOCK, Situation
from tests.rules.games.classic.odds.making import BOLTER, squad, target

FAR = Situation(distance=24)


def fired(unit, victim=None, **situation):
    """Each weapon's shots and roll to hit."""
    volleys = shoot(unit, victim or target(), Situation(**situation)).volleys
    return sorted((each.weapons * each.attack.dice.most, each.attack.needs) for each in volleys)


@pytest.mark.parametrize(
    ("rules", "chance"),
    [("", 1 / 9), (", Twin-linked", 4 / 27), (", Rending", 5 / 27), (", Poisoned (2+)", 5 / 27)],
)
def test_a_bolter_shot_at_a_marine(rules, chance):
    assert shoot(squad(BOLTER + rules), target(), FAR).slain.chances == approx((1 - chance, chance))


def test_a_lascannon_shot_at_a_light_tank():
    outcome = shoot(squad("48 9 2 Heavy 1"), target("light-tank"), FAR)
    assert outcome.kill == approx(2 / 3 * 4 / 6 * 2 / 6)
    assert outcome.unsaved.mean == approx(2 / 3 * 5 / 6)
    seventh = shoot(squad("48 9 2 Heavy 1"), target("light-tank"), Situation("7e"))
    assert seventh.kill == approx(2 / 3 * 4 / 6 * 1 / 6)


def test_the_best_save_is_taken_and_never_beats_two():
    def mean(victim, cover):
        return shoot(squad("24 7 2 Assault 1"), victim, Situation(cover=cover)).lost.mean

    assert mean(target("terminator"), 6) == approx(2 / 3 * 5 / 6 * 4 / 6)
    assert mean(target("marine", "Stealth", "Shrouded"), 3) == approx(2 / 3 * 5 / 6 * 1 / 6)


@pytest.mark.parametrize(
    ("weapon", "situation", "shots"),
    [
        (BOLTER, {"distance": 12, "movement": "moved"}, [(2, 3)]),
        (BOLTER, {"distance": 12.5}, [(1, 3)]),
        (BOLTER, {"distance": 25}, []),
        (BOLTER, {"snap_shots": True}, [(2, 6)]),
        ("36 5 4 Heavy 3", {"movement": "moved"}, [(3, 6)]),
        ("36 7 2 Heavy 1, Blast", {"movement": "moved"}, []),
        ("72 8 3 Ordnance 1", {"movement": "moved"}, []),
        ("24 4 5 Salvo 2/4", {"distance": 24}, [(4, 3)]),
        ("24 4 5 Salvo 2/4", {"distance": 12, "movement": "moved"}, [(2, 3)]),
        ("24 4 5 Salvo 2/4", {"distance": 13, "movement": "moved"}, []),
        ("12-48 5 4 Heavy 1", {"distance": 6}, []),
        ("12-48 5 4 Heavy 1, Barrage", {"distance": 6}, [(1, 0)]),
        ("Gun (stationary): 72 9 1 Assault 1", {"movement": "moved"}, []),
        ("12 8 1 Assault 1, One Shot", {"one_use": False}, []),
    ],
)
def test_range_and_movement(weapon, situation, shots):
    assert fired(squad(weapon), **situation) == shots


def test_relentless_fires_as_if_it_had_stood_still():
    assert fired(squad("36 5 4 Heavy 3", rules=["Relentless"]), movement="moved") == [(3, 3)]


def test_melta_needs_half_range():
    def damaging(distance):
        tank = target("heavy-tank")
        return shoot(squad("12 8 1 Assault 1, Melta"), tank, Situation("6e", distance)).unsaved.mean

    assert (damaging(6), damaging(7)) == approx((2 / 3 * 26 / 36, 2 / 3 * 1 / 6))


@pytest.mark.parametrize(
    ("types", "movement", "shots"),
    [
        ((), "stationary", [(1, 3), (3, 3)]),
        ((), "moved", [(1, 3), (3, 6)]),
        ((), "cruising", [(1, 6), (3, 6)]),
        (("Fast",), "cruising", [(1, 3), (3, 3)]),
    ],
)
def test_a_vehicle_aims_its_best_weapons(types, movement, shots):
    tank = squad("36 4 6 Heavy 3", "48 9 2 Heavy 1", types=("Vehicle", *types))
    assert fired(tank, movement=movement) == shots


def test_ordnance_leaves_a_vehicle_with_snap_shots():
    tank = squad("72 8 3 Ordnance 1, Large Blast", "36 5 4 Heavy 3", types=("Vehicle",))
    assert fired(tank) == [(1, 0), (3, 6)]
    assert fired(tank, target("flyer")) == [(3, 6)]


def test_a_gun_may_keep_to_its_way_that_is_no_ordnance():
    cannon = "72/24 9/8 3 Ordnance 1, Blast / Heavy 1, Blast"
    assert fired(squad(cannon, "36 5 4 Heavy 3", types=("Vehicle",))) == [(1, 0), (3, 3)]


def test_ordnance_is_fired_alone_and_a_primary_weapon_is_not():
    missiles = ["72 8 3 Ordnance 1"] * 2
    assert fired(squad(*missiles, types=("Vehicle",))) == [(1, 3), (1, 6)]
    assert fired(squad(*missiles, types=("Monstrous Creature",))) == [(1, 3)]
    assert fired(squad(*missiles), snap_shots=True) == []
    assert fired(squad("72 8 3 Primary Weapon 1", BOLTER, types=("Vehicle",))) == [(1, 3), (2, 3)]


def test_a_flyer_drops_one_bomb_and_in_sixth_edition_fires_two_missiles():
    load = ["Missile: 72 8 3 Heavy 1, One Use Only"] * 3 + ["- 5 5 Bomb 1, Blast"] * 2
    flyer = squad(*load, types=("Vehicle", "Flyer"))
    assert fired(flyer) == [(1, 0), (2, 3)]
    assert fired(flyer, edition="7e") == [(1, 0), (3, 3)]


def test_a_model_fires_one_weapon_and_one_model_throws_a_grenade():
    marines = squad(BOLTER, "12 4 5 Pistol", "Krak Grenades: 8 6 4 Assault 1", number=5)
    assert fired(marines) == [(10, 3)]
    outcome = shoot(marines, target("light-tank"), Situation(distance=6))
    assert outcome.unsaved.mean == approx(2 / 3 * 2 / 6)


def test_a_marker_hits_no_more_models_than_there_are():
    flamer, near = squad("Template 4 5 Assault 1"), Situation(distance=8, under_marker=4, cover=3)
    assert shoot(flamer, target("guardsman"), near).unsaved.mean == approx(4 * 2 / 3)
    assert shoot(flamer, target("guardsman", models=2), near).unsaved.mean == approx(2 * 2 / 3)


def test_random_shots_are_rolled_once_for_the_unit():
    lootas = squad("48 10 1 Assault D3", number=2, bs=1)
    sixth = 1 / 6 * 5 / 6
    chances = shoot(lootas, target(), FAR).unsaved.chances
    assert chances[0] == approx(sum((1 - sixth) ** (2 * shots) for shots in (1, 2, 3)) / 3)


def test_a_master_crafted_weapon_re_rolls_one_that_gets_hot():
    pistol = squad("12 7 2 Pistol, Gets Hot, Master-crafted")
    assert shoot(pistol, target(), Situation()).overheats == approx(2 / 6 * 1 / 6 * 1 / 3)


@pytest.mark.parametrize(
    ("weapons", "round", "blows"),
    [
        (["- User - Melee"], "later", 1),
        (["- User - Melee", "12 4 5 Pistol"], "charging", 3),
        (["- x2 2 Melee, Specialist Weapon", "12 4 5 Pistol"], "first", 1),
        (["- User 3 Melee, Specialist Weapon"] * 2, "first", 2),
        (["Ghostswords: - +1 3 Melee"], "first", 2),
        (["- +2 3 Melee, Two-handed", "12 4 5 Pistol"], "first", 1),
    ],
)
def test_the_number_of_attacks(weapons, round, blows):
    [volley] = fight(squad(*weapons), target(), Situation(round=round)).volleys
    assert volley.attack.dice.most == blows


def test_strength_is_multiplied_before_furious_charge_adds():
    nob = squad("- x2 2 Melee", rules=["Furious Charge"])
    assert fight(nob, target(), Situation()).volleys[0].attack.strength == 9


def test_hatred_is_for_the_first_round_and_the_hated():
    def mean(rule, round="first", faction=""):
        return fight(squad(rules=[rule]), target(faction=faction), Situation(round=round))

    assert mean("Hatred").lost.mean == approx(3 / 4 / 6)
    assert mean("Hatred", "later").lost.mean == approx(1 / 2 / 6)
    assert mean("Hatred (Orks)", faction="Orks").lost.mean == approx(3 / 4 / 6)
    assert mean("Hatred (Orks)").lost.mean == approx(1 / 2 / 6)
    assert mean("Hatred (Orks)").unmodelled == ("Hatred (Orks)",)


def test_grenades_strike_a_tank_once_on_its_rear_and_a_flyer_not_at_all():
    marine = squad("Krak Grenades: 8 6 4 Assault 1")
    assert fight(marine, target("light-tank"), Situation()).unsaved.mean == approx(2 / 3 * 3 / 6)
    assert fight(marine, target("flyer"), Situation()).kill == 0


def test_rules_that_are_left_out_are_named():
    unit = squad(BOLTER + ", Soul Blaze, Pinning", rules=["Bulky", "Mob Rule"])
    outcome = shoot(unit, target("marine", "Swarms"), FAR)
    assert outcome.unmodelled == ("Mob Rule", "Soul Blaze", "Swarms")


def test_guns_that_do_not_fire_are_named():
    guns = "Flamer: Template 4 5 Assault 1", "Gun: 36 5 4 Heavy 3"
    assert shoot(squad(*guns), target(), FAR).idle == ("Flamer",)
    assert shoot(squad(*guns), target(), Situation(distance=6)).idle == ()


def test_a_count_of_wounds_says_that_it_leaves_out_those_who_stand_up_again():
    necron = target("marine", "Reanimation Protocols")
    sixth, seventh = (
        plain_volley(9, 4, 4, 5, SpecialRules(), necron, Situation(each)) for each in ("6e", "7e")
    )
    assert (sixth.unsaved.mean, sixth.unmodelled) == (approx(1), ("Reanimation Protocols",))
    assert (seventh.unsaved.mean, seventh.unmodelled) == (approx(2 / 3), ())


@pytest.mark.parametrize(
    ("strength", "bonus", "felt"), [(4, 0, 4 / 6), (4, 2, 3 / 6), (8, 0, 5 / 6), (8, 2, 3 / 6)]
)
def test_reanimation_is_harder_after_instant_death_and_never_beats_four(strength, bonus, felt):
    gun, necron = squad(f"24 {strength} 1 Assault 1"), target("marine", "Reanimation Protocols")
    plain = shoot(gun, target(), Situation("7e")).lost.mean
    risen = shoot(gun, replace(necron, reanimation_bonus=bonus), Situation("7e"))
    assert risen.lost.mean == approx(plain * felt)


def test_instant_death_takes_d3_wounds_from_a_gargantuan_creature():
    giant = target("monster", wounds=9, types=("Gargantuan Creature",))
    outcome = shoot(squad("24 6 2 Assault 1, Instant Death"), giant, Situation("7e"))
    assert outcome.lost.chances[:4] == approx((2 / 3, 1 / 9, 1 / 9, 1 / 9))


def test_absurd_numbers_are_refused():
    with pytest.raises(DataError, match="2,000 attacks"):
        shoot(squad(BOLTER, number=1000), target(), Situation())
    with pytest.raises(DataError, match="500 Wounds"):
        shoot(squad(BOLTER), target(models=1000), Situation())


@given(
    st.integers(0, 30),
    st.integers(0, 10),
    st.integers(1, 10),
    st.sets(st.sampled_from(sorted(KNOWN)), max_size=8),
    st.sampled_from(list(STOCK)),
    st.sampled_from(["6e", "7e"]),
)
def test_chances_add_up_to_one(shots, skill, strength, rules, key, edition):
    victim = target(key, *rules)
    outcome = plain_volley(
        shots, skill, strength, 4, SpecialRules.of(rules), victim, Situation(edition)
    )
    for each in (outcome.unsaved, outcome.lost, outcome.slain):
        assert sum(each.chances) == approx(1)
        assert min(each.chances) >= 0


def test_leadership_morale_and_regrouping():
    assert rolls.leadership(7) == approx(21 / 36)
    assert rolls.morale(8, lost_by=3) == approx(10 / 36)
    assert rolls.morale(8, lost_by=9) == approx(1 / 36)
    assert rolls.morale(8, 3, SpecialRules.of(["Stubborn"])) == approx(26 / 36)
    assert rolls.morale(5, 3, SpecialRules.of(["Fearless"])) == 1
    assert rolls.morale(8, 0, SpecialRules.of(["ATSKNF"])) == approx(26 / 36)
    assert rolls.regroup(10, broken=True) == approx(1 / 36)
    assert rolls.regroup(8, True, SpecialRules.of(["ATSKNF"])) == 1
    assert [rolls.characteristic(value) for value in (0, 3, 9)] == approx([0, 1 / 2, 5 / 6])


def test_charges():
    assert rolls.charge(7) == approx(21 / 36)
    assert rolls.charge(12, fleet=True) == approx((11 / 36) ** 2)
    assert rolls.charge(12, difficult=True) == approx(1 / 216)
    assert rolls.charge(5, difficult=True, edition="7e") == approx(21 / 36)
    assert rolls.charge(13, fleet=True) == 0


def test_reserves_and_dogfights():
    assert rolls.reserves() == approx({1: 0, 2: 2 / 3, 3: 8 / 9, 4: 1})
    assert rolls.reserves(re_roll=True)[2] == approx(8 / 9)
    assert rolls.reserves(modifier=3)[2] == approx(5 / 6)
    assert rolls.dogfight(2).at_least(1) == approx(11 / 36)
    assert rolls.dogfight(1, twin_linked=True).mean == approx(11 / 36)
