"""The Warlord, Enhancements, copies, the battle size and reserves."""

import pytest

from rules.lists.edits.commands import SetDetails
from tests.rules.games.modern.armies import SIZES, army, entry, leader, transport, unit

INCURSION, STRIKE_FORCE = SIZES


def hero(name, keywords="Infantry", **said):
    return unit(name, f"{keywords}, Character", 1, **said)


def verdict(*units, **settings):
    return army(*units, **settings).codes("warlord", "option", "reserve", "points", "data")


def test_a_lone_candidate_leads_and_several_need_a_choice():
    assert army(hero("Lord"), unit("Guards")).army.warlord.name == "Lord"
    found = army(hero("Lord"), hero("Seer"))
    assert found.codes("warlord") == ["warlord.unnamed"]
    assert found.cured("warlord.unnamed", "Make Seer the Warlord").problems == []
    assert verdict(hero("Lord", warlord=True), hero("Seer", warlord=True)) == ["warlord.count"]
    assert verdict(unit("Guards", warlord=True), hero("Lord")) == ["warlord.character"]


@pytest.mark.parametrize(
    "text",
    [
        "If this model is in your army, it must be your WARLORD.",
        "If this unit is in your army, its King model must be your **Warlord**.",
        "If this model is in your army then it must be your Warlord.",
        "If your army includes this model, it must be selected as your Warlord",
    ],
)
def test_one_who_must_lead(text):
    assert army(hero("Lord"), hero("King", text=text)).army.warlord.name == "King"
    assert verdict(hero("Lord", warlord=True), hero("King", text=text)) == ["warlord.must"]


@pytest.mark.parametrize(
    "said",
    [
        {"text": "This model cannot be your WARLORD."},
        {"text": "This model cannot be given Enhancements and cannot be selected as your Warlord."},
        {"text": "No WILD models from your army can be your WARLORD."},
        {"text": "You cannot select this model as your WARLORD."},
        {"text": "This model may not be your Warlord."},
        {"marker": False},
    ],
)
def test_one_who_cannot(said):
    assert verdict(hero("Beast", "Wild", warlord=True, **said), hero("Lord")) == ["warlord.barred"]
    assert verdict(hero("Beast", "Wild", **said), hero("Lord")) == []
    assert verdict(hero("Beast", "Wild", **said)) == ["warlord.none"]


def test_a_detachment_may_name_the_warlord_and_a_ban_wins_over_a_demand():
    rule = "You must include SEER and/or ORACLE in your army, and one of those models must be your "
    king = hero("King", text="If this model is in your army, it must be your Warlord.")
    found = army(king, hero("Seer"), rule=f"{rule}WARLORD.", unfielded=[hero("Oracle")])
    assert (found.army.warlord.name, found.problems) == ("Seer", [])


def test_an_ally_is_no_warlord_which_is_only_recalled_for_tenth():
    units = hero("Judge", warlord=True, role="Allied Units"), hero("Lord")
    assert verdict(*units) == ["warlord.ally?"]
    assert verdict(*units, edition="11e") == ["warlord.ally"]


def test_the_rule_of_an_alliance_holds_only_for_allies():
    text = "None of these models can be your WARLORD, and they cannot be given Enhancements."
    said = {"text": text, "warlord": True, "enhancements": {"Crown": "It shines."}}
    assert verdict(hero("Knight", **said)) == []
    assert verdict(hero("Lord", "Wardens", text="No WARDENS model can be your WARLORD.")) == []
    barred = ["option.enhancement", "warlord.barred"]
    assert verdict(hero("Knight", role="Allied Units", **said)) == barred


def test_a_ban_on_borrowed_warlords_holds_only_in_the_army_that_borrows_them():
    text = (
        "If your Army Faction is RAIDERS, you can include PLAYERS units in your army. No PLAYERS "
        "models included in your army in this way can be your WARLORD."
    )
    jester = hero("Jester", "Faction: Players", text=text, warlord=True)
    assert verdict(jester, unit("Guards")) == []
    assert verdict(jester, unit("Guards", "Faction: Raiders")) == ["warlord.barred"]


def test_an_alliance_may_bar_some_allies_and_ask_for_battleline():
    def allied(rule, *kinds):
        units = [unit(f"Ally {n}", it, role="Allied Units") for n, it in enumerate(kinds)]
        return army(unit("Guards", "Fire"), *units, rule=rule).codes("allies", "data")

    rule = "You cannot include units with any of the following keywords in your army using this "
    rule += "rule: AIRCRAFT; FIRE."
    assert (allied(rule, "Ice"), allied(rule, "Ice", "Fire")) == ([], ["allies.barred"])
    rule = (
        "You can include IMP units in your army. "
        "In addition, for each of the following keywords, the number of non-BATTLELINE units with "
        "that keyword you include in this way cannot be greater than the number of BATTLELINE "
        "units with that keyword that you include in this way:\n■ FIRE\n■ ICE"
    )
    assert allied(rule, "Imp, Fire", "Imp, Fire, Battleline", "Ice") == []
    assert allied(rule, "Imp, Fire", "Imp, Ice, Battleline") == ["allies.battleline"]


def test_a_ban_on_units_is_held_as_far_as_it_is_understood():
    rule = (
        "If your army includes one or more ZEALOT units, it cannot include any PSYKER models, and "
        "cannot include any tanks that do not have the ZEALOT keyword."
    )
    units = unit("Monks", "Zealot"), unit("Seers", "Psyker")
    assert verdict(*units, rule=rule) == ["option.rivals", "data.unchecked?"]


def test_a_text_that_only_speaks_of_deep_strike_neither_gives_nor_takes_it():
    said = {
        "text": "If this unit has the Deep Strike ability, it is swift.",
        "deploy": "deep strike",
    }
    assert verdict(unit("Angels", rules=["Deep Strike"], **said), edition="11e") == []
    assert verdict(unit("Angels", **said), edition="11e") == ["reserve.deep_strike"]


@pytest.mark.parametrize(("grouped", "found"), [(2, []), (1, ["reserve.deep_strike"])])
def test_a_rule_on_a_group_of_models_is_theirs_alone(grouped, found):
    sheet, line = unit("Angels", size={"Angel": 4, "Seraph": 1}, deploy="deep strike")
    models, rules = sheet["selectionEntries"], [{"id": "fall", "name": "Deep Strike"}]
    sheet["selectionEntries"] = models[grouped:]
    sheet["selectionEntryGroups"] = [entry("Host", selectionEntries=models[:grouped], rules=rules)]
    assert verdict((sheet, line), edition="11e") == found


def test_enhancements():
    def bearing(name, *relics, keywords="Infantry", text="It shines.", **said):
        return hero(name, keywords, enhancements=dict.fromkeys(relics, text), **said)

    lord = bearing("Lord", "Crown", warlord=True)
    three = lord, bearing("Seer", "Orb"), bearing("Monk", "Bell")
    assert verdict(*three) == []
    assert verdict(*three, bearing("Nun", "Veil")) == ["option.enhancements"]
    assert verdict(lord, bearing("Seer", "Crown")) == ["option.enhancements"]
    assert verdict(bearing("Lord", "Crown", "Orb")) == ["option.enhancement"]
    king = bearing("King", "Crown", keywords="Epic Hero")
    assert verdict(king) == ["option.epic_hero?"]
    assert verdict(king, edition="11e") == ["option.epic_hero"]
    assert verdict(lord, bearing("Seer", "Orb", text="LORD model only.")) == ["option.bearer?"]


def test_copies_are_limited_where_the_data_forgets():
    beasts, guards = unit("Beasts"), unit("Guards", "Battleline")
    assert verdict(*[beasts] * 3, *[guards] * 6) == []
    assert verdict(*[beasts] * 4) == verdict(*[guards] * 7) == ["option.copies"]
    assert verdict(*[beasts] * 3, points=1000) == []
    assert verdict(*[beasts] * 3, points=1000, edition="11e") == ["option.copies"]
    assert verdict(*[unit("King", "Epic Hero")] * 2) == ["option.copies"]


def test_a_rule_may_keep_units_apart():
    text = (
        "If your army includes one or more REBEL units, it cannot include any PRIEST units "
        "(excluding LAPSED units). "
        "If your army includes any PRIEST units (excluding LAPSED units), it cannot include REBEL."
    )
    rebel = unit("Rebel", text=text)
    assert verdict(rebel, unit("Monk", "Priest")) == ["option.rivals"]
    assert verdict(rebel, unit("Monk", "Priest, Lapsed")) == []


@pytest.mark.parametrize(
    ("limit", "name"),
    [(500, "Incursion"), (1000, "Incursion"), (1500, "Strike Force"), (3000, "Onslaught")],
)
def test_the_battle_size_follows_the_limit(limit, name):
    started = army(unit("Guards"), points=limit)
    changed = army(unit("Guards"), size=STRIKE_FORCE).after(SetDetails(points=limit))
    for found in (started, changed):
        assert name in found.army.size_chosen.option.name
        assert found.problems == []


def test_a_larger_size_is_refused_and_a_smaller_warns_until_the_army_outgrows_it():
    assert verdict(unit("Guards"), size=STRIKE_FORCE, points=1000) == ["option.battle_size"]
    assert verdict(unit("Guards"), size=INCURSION) == ["points.other_size?"]
    found = army(unit("Guards", points=1200), size=INCURSION)
    assert found.codes("points") == ["points.battle_size"]
    assert found.cured("points.battle_size", "Play Strike Force").problems == []
    assert verdict(unit("Guards", points=1200), points=1000) == ["points.limit"]


def test_onslaught_is_disputed_in_eleventh():
    assert verdict(unit("Guards", points=2900), points=3000, edition="11e") == ["data.unchecked?"]


def test_a_crusade_is_not_held_to_the_rules_of_a_battle():
    assert verdict(hero("Lord"), hero("Seer"), kind="Crusade Force") == ["data.unchecked?"]


def test_the_cap_on_reserves_counts_passengers_and_in_eleventh_deep_strike():
    home = [unit("Guards"), unit("Monks"), unit("Nuns")]
    wagon = transport("6 INFANTRY models.", deploy="reserve", points=460)
    assert verdict(*home, wagon) == []
    assert verdict(*home, wagon, unit("Riders", rides="Wagon")) == ["reserve.limit"]
    angels = unit("Angels", rules=["Deep Strike"], deploy="deep strike", points=1010)
    assert verdict(*home, angels) == ["reserve.half?"]
    assert verdict(*home, angels, edition="11e") == ["reserve.limit"]
    assert verdict(*home, unit("Wall", "Fortification", deploy="reserve")) == [
        "reserve.fortification"
    ]


def test_deep_strike_needs_the_leader_too_unless_a_rule_gives_it():
    def verdict_with(lord, rules=("Deep Strike",), **settings):
        return verdict(lord, unit("Guards", rules=rules, deploy="deep strike"), **settings)

    eleventh = {"edition": "11e"}
    lord = leader("Lord", joins="Guards")
    assert verdict_with(lord, **eleventh) == ["reserve.deep_strike"]
    beacon = {"Beacon": "Models in the bearer's unit have the Deep Strike ability."}
    assert verdict_with(leader("Lord", joins="Guards", enhancements=beacon), (), **eleventh) == []
    assert (
        verdict_with(lord, (), rule="- Friendly INFANTRY units have Deep Strike.", **eleventh) == []
    )
    more = "If this model is attached to a unit with the Deep Strike ability, it has Deep Strike."
    assert verdict_with(leader("Lord", more=more, joins="Guards"), **eleventh) == []
    assert verdict(leader("Lord", more=more, deploy="deep strike"), **eleventh) == [
        "reserve.deep_strike"
    ]
    choice = "Select up to two units from your army. Those units gain the Deep Strike ability."
    assert verdict_with(lord, rule=choice, **eleventh) == ["data.unchecked?"]


def test_aircraft_and_drop_pods_start_in_reserve():
    home = [unit("Guards"), unit("Monks")]
    hovering = unit("Jet", "Aircraft", 1, rules=["Hover"], deploy="table")
    assert verdict(hovering) == []
    assert verdict(hovering, edition="11e") == ["reserve.compulsory"]
    found = army(*home, unit("Jet", "Aircraft", 1, points=600))
    assert (found.deploy("Jet"), found.problems) == ("reserve", [])
    text = "6 INFANTRY models. This model must start the battle in Reserves."
    found = army(*home, unit("Riders", rides="Wagon"), transport(text, rules=["Deep Strike"]))
    assert (found.deploy("Riders"), found.problems) == ("deep strike", [])
