import pytest

from rules.options.choices import decisions
from tests.rules.games.modern.armies import army, leader, unit

GUARDS = unit("Guards", "Infantry, Battleline, Wardens")
LORD = leader("Lord", joins="Guards")
PARTING = (
    " If you do, and that Bodyguard unit is destroyed, the Leader units attached to it become "
    "separate units."
)


def verdict(*units, **settings):
    return army(*units, **settings).codes("join", "data")


def seer(text, **said):
    return unit("Seer", "Infantry, Character", 1, text=text, title="Leader", joins="Guards", **said)


@pytest.mark.parametrize(
    "text",
    [
        "This model can be attached to the following unit: GUARDS",
        "This unit can be attached to the following units:\n\n■ Scouts\n■ **^^Guards^^**",
        "This model can be attached to the following units: Scouts, Storm\nRiders, Guards.",
        "This model can be attached to the following units: - Scouts - Guards ",
        "This model can be attached to the following units:\n• Scouts\n• Guard*",
        "This model can be attached to the following units:\nScouts\nGuards",
        "This model can be attached to the following units: Scouts; Guards [Legends]",
        "This model can be attached to the following units: Scouts, and Guards",
        "This model can be attached to the following units: SCOUTS/GUARDS",
        "This model can be attached to the following units: WARDENS\xa0BATTLELINE INFANTRY",
        "This model can be attached to the following units: Battleliine Wardens",
        "This model can be attached to the following units: Scouts (including Guards and Ogres)",
        "This model can be attached to the following units: Wardens (excluding Fly and Mounted)",
        "This model can be attached to the following units: Scouts, Guards and Ogres.",
        "This model can be attached to the following units:<br>Scouts<br>Guard Squad",
        "This model can be attached to the following units:\n- Scouts.\n- Guards (Legends).",
        "This model can be attached to the following units:\nElves (including Imps, Fays)\nGuards",
        "The Seer may be attached to following units Scouts, Guards",
        "Can be attached to:\n◦ Scouts\n◦ Guards",
        "■ Scouts\n■ Guards",
        "This model can lead the following units: Guards",
        "This model can be attached to a Guards or Scouts unit.",
    ],
)
def test_a_list_is_read_however_it_is_laid_out(text):
    assert verdict(seer(text), GUARDS) == []
    stranger = unit("Seer", "Character", 1, text=text, title="Leader", joins="Beasts")
    assert verdict(stranger, unit("Beasts", "Beast, Faction: Wild"), GUARDS) == ["join.bodyguard"]


def test_a_name_is_not_matched_by_its_parts():
    assault = unit("Heavy Assault Squad", "Infantry, Heavy")
    lord = leader("Lord", "Heavy Squad; Assault Squad", joins="Heavy Assault Squad")
    others = [unit("Heavy Squad"), unit("Assault Squad")]
    assert verdict(lord, assault, unfielded=others) == ["join.bodyguard"]


def test_a_name_that_the_data_lacks_and_that_may_mean_the_unit_is_not_judged():
    lord = leader("Lord", "Storm Guards", joins="Storm Guards with Shields")
    assert verdict(lord, unit("Storm Guards with Shields")) == ["data.unchecked?"]


def test_a_datasheets_name_that_another_has_as_a_keyword_is_not_judged():
    def joining(name):
        return verdict(leader("Lord", joins=name), unit(name, "Guards"), unfielded=[GUARDS])

    assert joining("Guards with Wings") == ["data.unchecked?"]
    assert joining("Guards (Veterans)") == []


def test_a_squad_that_the_data_lacks_is_not_taken_for_a_keyword():
    assert verdict(leader("Lord", "Infantry Squad", joins="Guards"), GUARDS) == ["join.bodyguard"]


@pytest.mark.parametrize("hosts", ["the following units: Guards", "a GUARDS unit"])
def test_a_list_may_be_for_a_leader_with_some_wargear(hosts):
    more = f"If this model is equipped with a jump pack, it can be attached to {hosts}."
    assert verdict(leader("Lord", "Scouts", more, joins="Guards"), GUARDS) == ["join.bodyguard"]
    assert verdict(leader("Lord", "Scouts", more, joins="Guards", gear=["Jump pack"]), GUARDS) == []


def test_a_list_on_a_condition_that_is_not_understood_is_quoted():
    text = "If the moon is full, this model can be attached to the following units: Guards"
    assert verdict(seer(text), GUARDS) == ["data.unchecked?"]


def test_only_a_leader_is_attached():
    assert verdict(unit("Hero", "Character", 1, joins="Guards"), GUARDS) == ["join.leader"]


def test_a_leader_whose_list_the_data_leaves_out_is_not_judged():
    hero = unit("Hero", "Character", 1, rules=["Leader"], joins="Guards")
    assert verdict(hero, GUARDS) == ["data.unchecked?"]


@pytest.mark.parametrize(
    "more",
    [
        "You can attach this model to one of the above units even if one LORD or KING model has "
        "already been attached to it." + PARTING,
        "You may attach this model to one of these units even if it is already led by a LORD",
        "You can attach this unit to one of the above units, even if LORD has already been "
        "attached to it.",
        "You can attach this model to a unit, even if a King, Queen or Lord unit has already been "
        "attached\nto it.",
        "This model can be attached to a GUARDS unit even if one other Leader unit has already "
        "been attached to it (you cannot attach more than one of the same Leader to the same "
        "unit)." + PARTING,
        "You can attach this model to one of the above units even if one other CHARACTER model has "
        "already been attached to it (a unit can never have two SEERS attached to it).",
    ],
)
def test_a_leader_may_stand_beside_another_in_either_order_but_not_as_a_third(more):
    second = leader("Seer", more=more, joins="Guards")
    assert verdict(LORD, second, GUARDS) == verdict(second, LORD, GUARDS) == []
    assert verdict(second, second, GUARDS) == ["join.crowd"]
    assert verdict(LORD, second, leader("Scribe", more=more, joins="Guards"), GUARDS) == [
        "join.crowd"
    ]


def test_any_number_may_mind_the_robots_and_none_may_stand_alone():
    more = (
        "You must attach this model to a GUARDS unit, even if one or more other MINDER models have "
        "already been attached to it. If it is not possible to attach this model to a unit, it "
        "does not take part in the battle."
    )
    minder = leader("Minder", more=more, joins="Guards")
    assert verdict(minder, minder, minder, GUARDS) == []
    assert verdict(leader("Minder", more=more), GUARDS) == ["join.unattached?"]


@pytest.mark.parametrize(
    ("text", "size", "second", "codes"),
    [
        ("This unit can have up to two Leader units attached to it.", 5, "Seer", []),
        (
            "If this unit has a Starting Strength of 10, you can attach up to two Leader units to "
            "it instead of one (but only if one of those is a LORD model).",
            *(10, "Seer", []),
        ),
        (
            "If this unit contains 10 models, you can attach up to two Leader units to it.",
            *(5, "Seer", ["join.crowd"]),
        ),
        (
            "You can attach up to two Leader units to this unit, provided those Leaders are not "
            "duplicates (e.g. you cannot attach two LORDS to this unit).",
            *(5, "Lord", ["join.crowd"]),
        ),
        (
            "This unit can have up to two Leader units attached to it, provided no more than one "
            "of those units is an INFANTRY unit.",
            *(5, "Seer", ["join.crowd"]),
        ),
    ],
)
def test_a_bodyguard_may_take_two(text, size, second, codes):
    guards = unit("Guards", size=size, text=text)
    assert verdict(LORD, leader(second, joins="Guards"), guards) == codes


def test_a_bodyguard_borrows_the_leaders_of_another():
    text = (
        "If a PRIEST model from your army with the Leader ability can be attached to a GUARDS "
        "unit, it can be attached to this unit instead. THE KING can be attached to this unit."
    )
    lost = unit("Lost Ones", text=text)

    def joining(name, bodyguards):
        return verdict(leader(name, bodyguards, joins="Lost Ones"), lost, unfielded=[GUARDS])

    assert joining("Priest", "Guards") == joining("Priest", "Wardens Battleline") == []
    assert joining("The King", "Scouts") == []
    assert joining("Priest", "Scouts") == joining("Lord", "Guards") == ["join.bodyguard"]


def test_a_bodyguard_borrows_those_that_the_lender_has_borrowed():
    text = "Any CHARACTER that can be attached to a {} unit can be attached to this unit instead."
    lenders = [unit("Lost Ones", text=text.format("GUARDS")), GUARDS]
    damned = unit("Damned", text=text.format("LOST ONES"))
    assert verdict(leader("Lord", joins="Damned"), damned, unfielded=lenders) == []


def test_wargear_and_enhancements_change_a_list():
    more = "* This model cannot be attached to a Guards unit unless it is equipped with a shield."
    assert verdict(leader("Lord", more=more, joins="Guards"), GUARDS) == ["join.wargear"]
    armed = leader("Lord", more=more, joins="Guards", gear=["Sword and 1 Shield"])
    assert verdict(armed, GUARDS) == []
    text = "LORD model only. In the Declare Battle Formations step, the bearer can be attached to "
    oath = {"Oath": f"{text}a Guards unit."}
    assert verdict(leader("Lord", "Scouts", joins="Guards", enhancements=oath), GUARDS) == []
    wings = {"Wings": "Replace the list of units this model can be attached to: Scouts."}
    assert verdict(leader("Lord", joins="Guards", enhancements=wings), GUARDS) == ["join.bodyguard"]


def test_a_retinue_joins_beside_the_leader_that_it_serves():
    text = (
        "At the start of the Declare Battle Formations step, this unit can join one other unit "
        "from your army that is being led by a LORD model (a unit cannot have more than one PAGES "
        "unit joined to it). If it does, until the end of the battle, every model in this unit "
        "counts as being part of that Bodyguard unit."
    )
    pages = unit("Pages", text=text, joins="Guards")
    assert verdict(pages, LORD, GUARDS) == []
    assert verdict(pages, GUARDS, unfielded=[LORD]) == ["join.retinue"]
    assert verdict(pages, pages, LORD, GUARDS) == ["join.retinue"]


def test_a_retinue_that_is_led_joins_nobody():
    text = "If this unit is not an Attached unit, this unit can join one GUARDS unit."
    circle = unit("Circle", text=text, joins="Guards")
    assert verdict(circle, LORD, GUARDS) == verdict(leader("Seer", "Circle"), circle, GUARDS) == []
    led = leader("Seer", "Circle; Guards", joins="Circle")
    assert verdict(led, circle, GUARDS) == ["join.retinue"]


def test_a_sentence_that_is_not_understood_is_quoted_and_no_refusal_stands_against_it():
    odd = "This model can be attached to any unit that shares its sigil."
    found = army(leader("Lord", "Scouts", more=odd, joins="Guards"), GUARDS)
    assert found.codes("join", "data") == ["data.unchecked?"] * 2
    assert all(odd in each.message for each in found.problems)


def test_one_that_only_forbids_lifts_no_refusal():
    rule = "A CHARACTER unit can only be attached to a unit if both units share the same mark."
    stranger = leader("Lord", "Scouts", joins="Guards")
    assert verdict(stranger, GUARDS, rule=rule) == ["join.bodyguard", "data.unchecked?"]


def test_in_eleventh_a_bodyguard_takes_one_leader_and_one_support_unit():
    medic, scribe = (leader(it, title="Support", joins="Guards") for it in ("Medic", "Scribe"))
    marked = leader("Herald", rules=["Support"], joins="Guards")
    assert verdict(LORD, medic, GUARDS, edition="11e") == []
    assert verdict(marked, LORD, GUARDS, edition="11e") == []
    assert verdict(medic, scribe, GUARDS, edition="11e") == ["join.crowd"]
    more = "You can attach this model to a unit even if one MEDIC model has already been attached."
    old = leader("Scribe", more=more, title="Support", joins="Guards")
    assert verdict(medic, old, GUARDS, edition="11e") == ["join.old_text?"]


def test_a_support_unit_is_attached_by_its_cure():
    found = army(leader("Medic", title="Support"), unit("Beasts"), GUARDS, edition="11e")
    assert [it.label for it in found.problem("join.unattached").cures] == ["Attach Medic to Guards"]
    assert found.cured("join.unattached", "Attach Medic to Guards").problems == []


def test_a_unit_may_need_a_leader():
    heroes = unit("Guards", text="You must attach one Lord or King model to this unit.")
    assert verdict(leader("Lord"), heroes) == ["join.unled?"]
    assert verdict(leader("Lord"), heroes, edition="11e") == ["join.unled"]
    assert verdict(LORD, heroes, edition="11e") == []


def test_the_menu_is_in_this_games_words_and_offers_the_legal_first():
    found = army(leader("Lord"), unit("Beasts"), GUARDS)
    menu = decisions(found.army, found["Lord"])[0]
    assert menu.label == "Leads"
    assert [(it.label, it.legal) for it in menu.choices[1:]] == [
        ("Guards", True),
        ("Beasts", False),
    ]
    assert menu.choices[2].reason == "Lord cannot lead Beasts: it can be attached only to Guards."


def test_the_menu_has_a_single_model_only_if_it_may_be_led_or_is():
    def offered(**said):
        singles = unit("Tank", "Vehicle", 1), unit("Hound", size=1), leader("Seer")
        found = army(leader("Lord", "Guards; Hound", **said), GUARDS, *singles)
        return [it.label for it in decisions(found.army, found["Lord"])[0].choices]

    assert offered() == ["Nobody", "Guards", "Hound"]
    assert offered(joins="Tank") == ["Nobody", "Guards", "Hound", "Tank"]


def test_a_refused_leader_is_offered_the_units_that_would_have_it():
    found = army(leader("Lord", joins="Beasts"), unit("Beasts"), GUARDS, unit("Monks"))
    labels = [each.label for each in found.problem("join.bodyguard").cures]
    assert labels == ["Leave Beasts", "Attach Lord to Guards"]
    assert found.cured("join.bodyguard", labels[1]).codes("join") == []
