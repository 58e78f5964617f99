import pytest

from tests.rules.games.modern.armies import army, leader, transport, unit


def riders(keywords, size=5, name="Riders", **said):
    return unit(name, f"Faction: Wardens, {keywords}", size, rides="Wagon", **said)


def verdict(*units, **settings):
    return army(*units, **settings).codes("transport", "data")


@pytest.mark.parametrize(
    ("text", "keywords", "size", "aboard", "codes"),
    [
        ("6 WARDENS INFANTRY models.", "Infantry", 6, 6, []),
        ("6 **^^Wardens Infantry^^** models", "Infantry", 7, 7, ["capacity"]),
        ("6 WARDENS INFANTRY models.", "Mounted", 3, 3, ["keywords"]),
        ("6 MONK INFANTRY or PRIEST INFANTRY models.", "Infantry, Priest", 3, 3, []),
        ("6 MONK INFANTRY, NUN INFANTRY or PRIEST models.", "Infantry", 3, 3, ["keywords"]),
        ("6 MONK/PRIEST models.", "Priest", 3, 3, []),
        ("6 INFANTRY models. Each GHOST CONSTRUCT model takes the space of 2 models.",
         "Infantry, Ghost Construct", 3, 6, []),
        ("9 INFANTRY models. Each EXO-SUIT or TITAN model takes up the space of 2 models and each "
         "EXO-FRAME model takes up the space of three models.", "Infantry, Exo Frame", 3, 9, []),
        ("9 INFANTRY models. BRUTE and GIANT models each take up the space of 3 models.",
         "Infantry, Giant", 4, 12, ["capacity"]),
        ("6 INFANTRY models (excluding models that can FLY).", "Infantry, Fly", 3, 3, ["keywords"]),
        ("6 INFANTRY models, excluding BRUTE or GIANT models.", "Infantry, Giant", 3, 3,
         ["keywords"]),
        ("6 INFANTRY models. It cannot transport BRUTE models or models that can FLY.",
         "Infantry, Fly", 3, 3, ["barred"]),
        ("6 INFANTRY models. It cannot transport BRUTE models or models that can FLY.",
         "Infantry, Brute", 3, 3, ["barred"]),
        ("6 INFANTRY models. It cannot transport JUMP PACK models or REBORN models (excluding "
         "WARDENS and THE HERALD models).", "Infantry, Reborn", 3, 3, []),
        ("6 INFANTRY models. It cannot transport JUMP PACK models or REBORN models (excluding "
         "WARDENS and THE HERALD models).", "Infantry, Jump Pack", 3, 3, ["barred"]),
        ("6 INFANTRY models. It cannot transport PURE STRAIN models.", "Infantry, Pure Strains",
         3, 3, ["barred"]),
        ("6 models. It can only transport Scouts and Riders models.", "Infantry", 3, 3, []),
        ("6 models from the following units:\n■ Scouts\n■ Riders", "Infantry", 3, 3, []),
        ("6 models from the following units: Scouts, Monks.", "Infantry", 3, 3, ["keywords"]),
        ("6 INFANTRY models and 1 WARDENS WALKER model.", "Walker", 1, 0, []),
        ("6 INFANTRY models and 1 WARDENS WALKER model.", "Walker", 2, 0, ["capacity"]),
        ("6 INFANTRY models. This model can instead transport 1 WALKER model.", "Walker", 1, 6, []),
        ("6 INFANTRY models, or 1 MONSTER model with a Wounds characteristic of 3 or less.",
         "Monster", 1, 1, ["keywords"]),
        ("9 INFANTRY models. Each model with a Wounds characteristic of more than 1 takes up the "
         "space of 3 models.", "Infantry", 3, 9, []),
        ("9 INFANTRY models. This model can also transport up to 2 WALKER models (these models "
         "take up the space of a number of models equal to their Wounds characteristic).",
         "Walker", 2, 8, []),
        ("6 INFANTRY models, but cannot transport EXOFRAME models.", "Infantry, Exo-frame", 3, 3,
         ["barred"]),
        ("6 models. It can only transport the following models:\n- Monks\n- Nuns", "Infantry", 3, 3,
         ["keywords"]),
        ("one WARDENS INFANTRY unit.", "Infantry", 20, 1, []),
    ],
)  # fmt: skip
def test_a_capacity_is_read(text, keywords, size, aboard, codes):
    others = unit("Monks", "Infantry, Monk, Faction: Wardens")
    found = army(riders(keywords, size, wounds=4), transport(text), unfielded=[others])
    assert found.codes("transport", "data") == [f"transport.{each}" for each in codes]
    assert found.aboard("Wagon") == aboard


def test_another_load_rules_out_the_usual_one():
    wagon = transport("6 INFANTRY models, or 1 WALKER model.")
    both = riders("Infantry"), riders("Walker", 1, "Strider")
    assert verdict(*both, wagon) == ["transport.keywords"]


def test_a_second_pool_may_shrink_the_first():
    wagon = transport(
        "12 INFANTRY models. This model can also transport 1 STRIDER or 1 STALKER; while doing so, "
        "its transport capacity is reduced to 6 INFANTRY models."
    )
    strider = riders("Walker", 1, "Strider")
    assert verdict(riders("Infantry", 12), wagon) == []
    assert verdict(riders("Infantry", 6), strider, wagon) == []
    assert verdict(riders("Infantry", 7), strider, wagon) == ["transport.capacity"]


def test_a_leader_takes_a_seat_and_needs_the_keywords_itself():
    wagon = transport("6 WARDENS INFANTRY models.")
    own = leader("Lord", "Riders", keywords="Infantry, Faction: Wardens", joins="Riders")
    assert verdict(own, riders("Infantry", 5), wagon) == []
    assert verdict(own, riders("Infantry", 6), wagon) == ["transport.capacity"]
    guest = leader("Judge", "Riders", keywords="Infantry, Faction: Law", joins="Riders")
    assert verdict(guest, riders("Infantry"), wagon) == ["transport.keywords"]
    more = (
        "While this model is leading a unit, it can embark within any TRANSPORT that its Bodyguard "
        "unit can embark within."
    )
    guest = leader("Judge", "Riders", more, "Infantry, Faction: Law", joins="Riders")
    assert verdict(guest, riders("Infantry"), wagon) == []


def test_each_model_has_its_own_keywords():
    wagon = transport("12 INFANTRY models. The WARCHIEF model takes up the space of 4 models.")
    pair = riders("Infantry, Character", {"Warchief": 1, "Runt": 1}, "Warchief")
    assert army(pair, wagon).aboard("Wagon") == 5


def test_a_squads_champion_has_the_squads_name():
    wagon = transport("12 INFANTRY models. Each BRUTES model takes up the space of 2 models.")
    assert army(riders("Infantry", {"Brute": 4, "Boss": 1}, "Brutes"), wagon).aboard("Wagon") == 10


def test_a_unit_whose_faction_the_data_forgets_is_of_its_books():
    assert verdict(unit("Riders", rides="Wagon"), transport("6 WARDENS INFANTRY models.")) == []


@pytest.mark.parametrize(
    "text",
    [
        "6 INFANTRY models (each BRUTE model takes up the space of 2 models).",
        "6 INFANTRY models Each BRUTE model takes up 2 spaces",
        "6 INFANTRY models.Each BRUTE model take up the space of two INFANTRY models.",
        "six INFANTRY models. BRUTE models count as 2 models each.",
        "6 INFANTRY models. It can't transport GIANT models and each BRUTE takes the space of 2.",
        "6 BRUTE or MONK INFANTRY models. Each BRUTE model takes up the space of 2 models.",
    ],
)
def test_a_capacity_is_read_however_it_is_typed(text):
    found = army(riders("Infantry, Brute", 4), transport(text))
    assert (found.codes("transport", "data"), found.aboard("Wagon")) == (["transport.capacity"], 8)


def test_a_type_that_ends_a_capacity_holds_for_all_of_it():
    wagon = transport("6 BRUTE or MONK INFANTRY models.")
    assert verdict(riders("Mounted, Brute"), riders("Infantry, Monk", 1, "Monk"), wagon) == [
        "transport.keywords"
    ]


def test_a_capacity_may_stand_bare_under_its_heading():
    wagon = unit("Wagon", "Vehicle, Transport", 1, text="4 INFANTRY models.", title="TRANSPORT")
    assert verdict(riders("Infantry"), wagon) == ["transport.capacity"]


def test_beasts_that_part_from_their_unit_do_not_ride_with_it():
    text = (
        "At the start of the Declare Battle Formations step, split this unit into two units, one "
        "containing all of its HUNTER models and one containing all of its WOLVES models."
    )
    pack = riders("Pack", {"Hunter: Infantry": 3, "Wolf: Beast": 3}, text=text)
    found = army(pack, transport("4 INFANTRY models."))
    assert (found.codes("transport", "data"), found.aboard("Wagon")) == ([], 3)


def test_a_passengers_own_rule_counts():
    wagon = transport("6 INFANTRY models. It cannot transport BIKER models.")
    text = (
        "For the purposes of determining which models in this unit can embark within a TRANSPORT, "
        "Biker models each take up the space of 2 models, but can otherwise embark within any "
        "TRANSPORT their unit can embark within."
    )
    found = army(riders("Infantry", {"Veteran": 4, "Outrider: Biker": 1}, text=text), wagon)
    assert (found.codes("transport", "data"), found.aboard("Wagon")) == ([], 6)
    gun = "This model, and any unit it is joined to, cannot embark within a TRANSPORT."
    assert verdict(riders("Infantry", 1, text=gun), wagon) == ["transport.barred"]


def test_a_transport_may_split_one_unit():
    wagon = transport(
        "6 INFANTRY models.\n\nBefore the battle, at the start of the Declare Battle Formations "
        "step, you can select one RIDERS or NUNS unit that has not already been split. If you do, "
        "that unit is split into two units, each with as equal a number as possible (make a "
        "note of which. Then go on). One of these units must start the battle embarked within this "
        "TRANSPORT; the other can be deployed as a separate unit."
    )
    found = army(riders("Infantry", 10), wagon)
    assert (found.codes("transport", "data"), found.aboard("Wagon")) == ([], 5)
    assert "one half rides" in found.problem("transport.half").message
    assert verdict(riders("Infantry", 10, "Monks"), wagon) == ["transport.capacity"]


def test_a_unit_that_can_split_does_so_when_told():
    text = "In the Declare Battle Formations step this unit can be split into two units."
    found = army(riders("Infantry", 10, text=text), transport("6 INFANTRY models."))
    split = found.cured("transport.capacity", "Split it in two")
    assert (split.codes("transport"), split.aboard("Wagon")) == ([], 5)
    assert [it.on for it in split.army.briefing.switches(split["Riders"])] == [True]


def test_what_is_not_understood_is_quoted():
    odd = "It can carry twice as many by night."
    found = army(riders("Infantry", 7), transport(f"6 INFANTRY models. {odd}"))
    assert found.codes("transport", "data") == ["data.unchecked?"] * 2
    assert all(odd in each.message for each in found.problems)
    assert verdict(riders("Infantry"), transport("as many as dare.")) == ["data.unchecked?"] * 2


def test_a_keyword_that_no_unit_has_refuses_nobody():
    assert verdict(riders("Infantry"), transport("6 STARBORN models.")) == ["data.unchecked?"]


def test_the_player_may_state_the_seats():
    wagon = transport("6 INFANTRY models.", stated={"seats": 8})
    assert army(riders("Infantry", 8), wagon).codes("transport") == []


def test_an_empty_dedicated_transport_warns_and_offers_those_who_fit():
    wagon = transport("6 INFANTRY models.", keywords="Vehicle, Dedicated Transport")
    found = army(unit("Mob", size=10), unit("Guards"), wagon)
    assert found.codes("transport") == ["transport.empty?"]
    assert found.cured("transport.empty", "Put Guards aboard").problems == []
    assert len(found.problem("transport.empty").cures) == 1
