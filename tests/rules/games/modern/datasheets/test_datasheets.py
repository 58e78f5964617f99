import pytest

from rules.games.modern.datasheets.enhancements import stepped
from tests.rules.games.modern.armies import army, unit


def taking(unit, *options, **more):
    return {"unit": unit, "options": list(options), **more}


def figures(sheet):
    return {line.name: dict(zip(sheet.columns, line.values, strict=True)) for line in sheet.lines}


def only_line(sheet):
    (line,) = figures(sheet).values()
    return line


def weapons(sheet):
    return {
        line.name: {"number": line.number, **dict(zip(table.columns, line.values, strict=True))}
        for table in sheet.weapons
        for line in table.lines
    }


def named(lines):
    return {line.label: list(line.names) for line in lines}


def abilities(sheet):
    return {each.name: group.title for group in sheet.abilities for each in group.found}


def test_a_squad_has_one_line_and_counts_its_weapons(sheets):
    (squad,) = sheets("10e", "Marines", taking("Hellblaster Squad", "9 x Hellblaster"))
    assert only_line(squad) == {"M": '6"', "T": "4", "Sv": "3+", "W": "2", "Ld": "6+", "OC": "1"}
    ranged, melee = squad.weapons
    assert (ranged.title, melee.title) == ("Ranged Weapons", "Melee Weapons")
    assert [(it.number, it.is_mode, it.name, it.keywords) for it in ranged.lines] == [
        (10, False, "Bolt pistol", ("Pistol",)),
        (10, True, "Plasma Incinerator - Standard", ("Assault", "Heavy")),
        (10, True, "Plasma Incinerator - Supercharge", ("Assault", "Heavy", "Hazardous")),
    ]
    assert {"Pistol", "Hazardous", "Oath of Moment"} <= {each.name for each in squad.glossary}


@pytest.mark.parametrize(
    ("edition", "book", "unit", "saves", "footnote"),
    [
        ("10e", "Marines", "Captain", ["4+"], ""),
        ("10e", "Marines", "Impulsor", [None], ""),
        ("10e", "Marines", taking("Impulsor", "Shield Dome"), ["5+"], ""),
        ("10e", "Guard", "Gaunt’s Ghosts", ["5+", "-"], ""),
        ("10e", "Guard", "Knight Paladin", ["5+*"], "* Against ranged attacks only."),
        ("10e", "Orks", "Ghazghkull Thraka", ["4+", "2+*"], "* You cannot re-roll"),
        ("11e", "Orks", "Ghazghkull Thraka", ["4+", "2+*"], "* You cannot re-roll"),
        ("11e", "Orks", taking("Wazbom Blastajet", "Blastajet Force Field"), ["4+"], "The figures"),
        ("11e", "Necrons", "Lychguard", [None], ""),
        ("11e", "Necrons", "Overlord", ["4+"], ""),
    ],
)
def test_the_invulnerable_save_is_in_the_line(sheets, edition, book, unit, saves, footnote):
    (sheet,) = sheets(edition, book, unit)
    assert [line.get("Inv") for line in figures(sheet).values()] == saves
    assert [each[: len(footnote)] for each in sheet.footnotes] == [footnote] * bool(footnote)
    assert not [name for name in abilities(sheet) if "Invulnerable" in name]


def test_a_leader_gives_its_save_only_while_it_leads(sheets):
    alone, _ = sheets("10e", "Marines", "Librarian", "Intercessor Squad")
    assert "Inv" not in alone.columns
    led = sheets(
        "10e", "Marines", taking("Librarian", joins="Intercessor Squad"), "Intercessor Squad"
    )
    assert [only_line(each)["Inv"] for each in led] == ["4+*", "4+*"]
    assert "Mental Fortress" in led[1].footnotes[0]


def test_an_enhancement_that_the_data_applies_counts_once(sheets):
    (captain,) = sheets("10e", "Marines", taking("Captain", "The Honour Vehement"))
    (blade,) = captain.weapons[1].lines
    assert blade.values == ("Melee", "7", "2+", "5", "0", "1")
    assert captain.footnotes == ("The figures include The Honour Vehement.",)
    assert abilities(captain)["The Honour Vehement"] == "Enhancement"
    assert named(captain.loadout)["Enhancement"] == ["The Honour Vehement (15)"]


def test_an_enhancement_that_is_only_text_counts_too(sheets):
    plain, enhanced = sheets(
        "10e", "Tyranids", "Neurotyrant", taking("Neurotyrant", "Ominous Presence")
    )
    assert int(only_line(enhanced)["OC"]) == int(only_line(plain)["OC"]) + 3
    assert (plain.footnotes, len(enhanced.footnotes)) == ((), 1)


def test_an_enhancement_for_the_unit_reaches_the_bodyguard(sheets):
    cryptek = taking("Plasmancer", "Gauntlet of Compression", joins="Immortals")
    leader, led, others = sheets("11e", "Necrons", cryptek, "Immortals", "Necron Warriors")
    assert [leader.weapons[0].lines[0].values[0], weapons(led)["Gauss blaster"]["Range"]] == [
        '24"',
        '30"',
    ]
    assert weapons(led)["Close combat weapon"]["Range"] == "Melee"
    assert weapons(others)["Gauss flayer"]["Range"] == '24"'


def test_a_leaders_banner_counts_for_both(sheets):
    leader = taking("Cadian Command Squad", joins="Cadian Shock Troops")
    command, troops = sheets("10e", "Guard", leader, "Cadian Shock Troops")
    assert (figures(command)["Cadian Commander"]["OC"], only_line(troops)["OC"]) == ("2", "3")
    assert [each.footnotes[0].lower() for each in (command, troops)] == 2 * [
        "the figures include regimental standard."
    ]


def test_an_enhancement_with_a_condition_changes_nothing(sheets):
    (overlord,) = sheets("11e", "Necrons", taking("Overlord", "Veil of Darkness"))
    assert overlord.footnotes == ()


@pytest.mark.parametrize(
    ("text", "wounds"),
    [
        ("**^^Warden^^** model only. Add 2 to the bearer's Wounds characteristic.", "5"),
        ("Improve the Wounds characteristic of the bearer by 1. In the Fight phase, more.", "4"),
        ("While the bearer is leading a unit, add 1 to the bearer's Wounds characteristic.", "3"),
        ("Once per battle, use it. Add 1 to the bearer's Wounds characteristic.", "3"),
        ("Add 1 to the bearer's Wounds characteristic and add D3 to its Move characteristic.", "3"),
        ("Add 1 to the Wounds characteristic of the bearer while it is in cover.", "3"),
    ],
)
def test_a_text_counts_only_where_all_of_its_sentence_is_understood(text, wounds):
    found = army(unit("Warden", "Character", 1, wounds=3, enhancements={"Relic": text})).army
    (sheet,) = map(found.briefing.datasheet, found.units.values())
    assert (only_line(sheet), bool(sheet.footnotes)) == ({"W": wounds}, wounds != "3")


@pytest.mark.parametrize(
    ("text", "save"),
    [
        ("The bearer has a 4+ invulnerable save.", "4+"),
        ("Warden model only. The bearer has a 5+ invulnerable save against melee attacks.", "5+*"),
        ("Once per battle, use it. The bearer has a 2+ invulnerable save.", None),
        ("Until the end of the phase, the bearer has a 2+ invulnerable save.", None),
        ("The bearer has a 4+ invulnerable save while it is in cover.", None),
    ],
)
def test_a_save_with_a_condition_stays_in_its_text(text, save):
    found = army(unit("Warden", "Character", 1, enhancements={"Relic": text})).army
    (sheet,) = map(found.briefing.datasheet, found.units.values())
    assert (only_line(sheet).get("Inv"), list(abilities(sheet))) == (save, ["Relic"])


@pytest.mark.parametrize(
    ("value", "step", "result"),
    [
        *(("4", 1, "5"), ('6"', 2, '8"'), ("3+", -1, "2+"), ("2+", -1, "2+"), ("0", -1, "-1")),
        *(("D6", 1, "D6+1"), ("2D6+1", 2, "2D6+3"), ("Melee", 6, "Melee"), ("3+", "2+", "2+")),
    ],
)
def test_a_figure_keeps_its_form(value, step, result):
    assert stepped(value, step) == result


def test_abilities_stand_where_the_book_has_them(sheets):
    impulsor, ghazghkull = (
        *sheets("10e", "Marines", taking("Impulsor", "Shield Dome")),
        *sheets("10e", "Orks", "Ghazghkull Thraka"),
    )
    assert named(impulsor.rules) == {
        "Core": ["Deadly Demise D3", "Firing Deck 6"],
        "Faction": ["Oath of Moment"],
    }
    assert abilities(impulsor) == {"Assault Vehicle": "", "Shield Dome": "Wargear abilities"}
    assert [each.name for each in impulsor.small_print] == ["Transport"]
    assert named(ghazghkull.rules)["Core"] == ["Leader"]  # his banner only mentions Lethal Hits
    assert "\n" not in ghazghkull.small_print[0].text


def test_keywords_say_which_model_has_them(sheets):
    squad, tank = sheets("10e", "Guard", "Cadian Command Squad", "Chimera")
    assert named(squad.keywords)["Cadian Commander only"] == ["Officer"]
    assert named(tank.keywords) == {
        "Keywords": [
            *("Vehicle", "Transport", "Dedicated Transport", "Imperium", "Squadron", "Smoke"),
            "Chimera",
        ],
        "Faction keywords": ["Astra Militarum"],
    }


def test_the_loadout_has_none_of_the_datas_bundles(sheets):
    boyz, thraka = sheets("10e", "Orks", "Boyz", "Ghazghkull Thraka")
    assert named(boyz.loadout) == {
        "9 x Boy": ["Choppa", "Slugga"],
        "Boss Nob": ["Big choppa", "Slugga"],
    }
    assert "Warlord" not in str(thraka.loadout)


def test_figures_that_are_written_on_a_group_of_models(sheets):
    (guard,) = sheets("10e", "Ultramarines", "Victrix Honour Guard")
    assert only_line(guard)["Sv"] == "2+"


def test_models_that_are_alike_share_a_counter(fielded):
    army = fielded("10e", "Orks", "Boyz", "Meganobz", "Trukk")
    counters = [army.briefing.counters(unit) for unit in army.units.values()]
    assert [[(it.label, it.start, it.each) for it in each] for each in counters] == [
        [("Models: Boy", 9, 0), ("Wounds: Boss Nob", 2, 0)],
        [("Wounds", 6, 3)],
        [("Wounds", 10, 0)],
    ]


def test_a_unit_that_splits_has_a_counter_for_each_half(fielded):
    army = fielded("10e", "Marines", taking("Tactical Squad", combat_squads=True))
    (counters,) = map(army.briefing.counters, army.units.values())
    assert [(it.start, it.each) for it in counters] == [(10, 2), (10, 2)]


def test_the_reference_has_an_ability_under_the_phase_of_its_use(fielded):
    army = fielded("11e", "Necrons", "Technomancer", taking("Overlord", "Veil of Darkness"))
    found = {it.heading: part.name for part in army.briefing.reference() for it in part.entries}
    assert found["Technomancer"] == "Movement phase"
    assert found["Veil of Darkness"] == "Other abilities"  # it only ends in a Movement phase
    assert (found["Reanimation Protocols"], found["One Shot"]) == ("Army rules", "Weapon abilities")
