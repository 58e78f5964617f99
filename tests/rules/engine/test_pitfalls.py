"""Faults that players have met in other builders."""

import pytest

from codex.schema import Characteristic, DataError, Profile, ProfileType
from rules.engine.descriptions import describe
from rules.formats.listfile import read_list, write_list
from rules.lists.edits import commands, read_edit
from tests.rules.small_data import (
    Player,
    SmallShelf,
    at_least,
    at_most,
    change,
    entry,
    group,
    link,
    squad,
    unit,
    when,
)


@pytest.fixture
def player():
    return Player(SmallShelf(squad()))


@pytest.mark.parametrize("order", [1, -1])
def test_a_whole_squad_upgrade_is_priced_by_the_model(player, order):
    id = player.add("Squad")
    for name, number in [("Cloaks", 1), ("Trooper", 9)][::order]:
        player.set(id, name, number)
    assert player.points == 100 + 20
    player.set(id, "Trooper", 4)
    assert player.points == 50 + 10


def test_shrinking_a_squad_flags_its_second_special_weapon(player):
    id = player.add("Squad")
    player.set(id, "Trooper", 9)
    player.set(id, "Flamer", 2)
    assert player.messages == []
    player.set(id, "Trooper", 4)
    assert player.has(id)["Flamer"] == 2
    assert player.messages == [
        "Squad may have at most 1 from “Special” and has 2. That is so while the unit has 5 models."
    ]


@pytest.mark.parametrize(("maximum", "legal"), [(0, False), (-1, True), (-2, False)])
def test_only_minus_one_means_no_limit(maximum, legal):
    banner = entry("Banner", at_most(1), change("set", "max", maximum))
    player = Player(SmallShelf(unit("Squad", banner)))
    player.set(player.add("Squad"), "Banner", 1)
    assert player.evaluation.legal is legal


def test_adding_copying_saving_and_loading_leave_each_default_once(player):
    once = {"Trooper": 4, "Leader": 1, "Sword": 1, "Rifle": 4}
    id = player.add("Squad")
    copy = player.edit(commands.CopyUnit(id))
    loaded = Player(player.shelf, read_list(write_list(player.list, player.shelf), player.shelf))
    assert [each.has(unit) for each in (player, loaded) for unit in (id, copy)] == [once] * 4


@pytest.mark.parametrize(("on_link", "on_target"), [(1, 3), (3, 1)])
def test_the_limits_of_a_link_and_of_its_target_both_hold(on_link, on_target):
    shelf = SmallShelf(
        unit("Squad", link("Drone", at_most(on_link, id="own"))),
        shared_entries=(entry("Drone", at_most(on_target)),),
    )
    player = Player(shelf)
    player.set(player.add("Squad"), "Drone", 2)
    assert player.messages == ["Squad may have at most 1 × Drone and has 2."]


def test_a_hidden_group_demands_nothing():
    hidden = change("set", "hidden", "true", when("Bike"))
    mounts = group("Boots", at_least(1), hidden, entry("Hobnails", points=3))
    player = Player(SmallShelf(unit("Hero", entry("Bike"), mounts)))
    id = player.add("Hero")
    assert player.has(id) == {"Hobnails": 1}
    player.set(id, "Bike", 1)
    assert (player.has(id), player.messages) == ({"Bike": 1}, [])


def test_a_choice_that_becomes_unavailable_stays_with_the_reason():
    pack = entry("Jump pack", change("set", "hidden", "true", when("Bike")), points=15)
    player = Player(SmallShelf(unit("Hero", entry("Bike"), pack)))
    id = player.add("Hero")
    player.set(id, "Jump pack", 1)
    player.set(id, "Bike", 1)
    assert player.points == 15
    assert player.messages == ["Jump pack is not open to Hero while the unit has Bike."]
    player.edit(*player.evaluation.problems[0].cures[0].edits)
    assert (player.has(id), player.messages) == ({"Bike": 1}, [])


def test_each_scope_counts_its_own():
    shelf = SmallShelf(
        unit("Medic", at_most(1, scope="force")), unit("Hero", at_most(1, scope="roster"))
    )
    player = Player(shelf)
    second = player.detachment()
    for detachment in (player.first, second):
        player.add("Medic", detachment)
        player.add("Hero", detachment)
    assert player.messages == ["The army may have Hero only once, and has 2."]
    player.add("Medic")
    assert "The 1st Patrol may have at most 1 × Medic and has 2." in player.messages


def test_a_nested_detachment_counts_once(player):
    player.add("Squad")
    player.add("Squad", player.detachment("Escort", inside=player.first))
    assert player.points == 100


def test_a_copy_shares_nothing_with_its_original(player):
    id = player.add("Squad")
    copy = player.edit(commands.CopyUnit(id))
    player.set(player.child(copy, "Leader"), "Fist", 1)
    assert ("Fist" in player.has(id), "Fist" in player.has(copy)) == (False, True)


@pytest.mark.parametrize("number", ["NaN", "-3", "1e9", "", None, "2.5", "two"])
def test_a_nonsense_number_is_refused(number):
    with pytest.raises(DataError, match="The edit: number must be"):
        read_edit({"op": "set_option", "selection": "u1", "entry": "Trooper", "number": number})


def test_stat_columns_follow_the_profile_type():
    columns = (Characteristic("t", "T", "4"), Characteristic("ws", "WS", "3"))
    shelf = SmallShelf(
        unit("Hero", info=(Profile(id="p", name="Hero", type="unit", characteristics=columns),)),
        profile_types=(ProfileType("unit", "Unit", {"ws": "WS", "s": "S", "t": "T"}),),
    )
    player = Player(shelf)
    [profile] = describe(player.node(player.add("Hero"))).profiles
    assert [(c.name, c.value) for c in profile.characteristics] == [
        ("WS", "3"),
        ("S", ""),
        ("T", "4"),
    ]


def test_two_profiles_of_one_name_are_both_kept():
    profiles = tuple(
        Profile(id=s, name="Missile", characteristics=(Characteristic("s", "S", s),)) for s in "48"
    )
    player = Player(SmallShelf(unit("Hero", info=profiles)))
    assert describe(player.node(player.add("Hero"))).profiles == profiles


def test_a_choice_that_the_data_has_lost_is_kept_and_marked(player):
    id = player.add("Squad")
    player.set(id, "Cloaks", 1)
    later = Player(SmallShelf(unit("Squad", *squad().children[:-1])), player.list)
    assert later.messages == ["Rangers no longer has Cloaks for Squad. Replace it or drop it."]
    later.set(id, "Trooper", 5)
    assert Player(player.shelf, later.list).has(id)["Cloaks"] == 1
