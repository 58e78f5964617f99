"""What a player reads on the sheet of an army from the community's data."""

import re

import pytest

from armybuilder.exports import texts
from armybuilder.sheet import checksum, sheet_of
from codex.readers import files
from rules.evaluation import evaluate
from rules.formats.files import read_any
from rules.formats.listfile import read_list
from rules.games.classic.odds.matchups import as_target

WOLVES, ANGELS, CHAOS = (
    f"{it} - Codex" for it in ("Space Wolves", "Blood Angels", "Chaos Space Marines")
)
MARINES, GUARD = "Space Marines - Codex", "Astra Militarum - Codex"
DAEMONS = "Chaos Daemons (40K) - Codex"


def unit(name, *options, **keys):
    return {"unit": name, "options": list(options), **keys}


@pytest.fixture
def judged(corpus):
    def judged(edition, book, *units, allies=()):
        own = {"codex": book, "units": list(units)}
        others = [{"codex": each, "type": "Allied Detachment", "units": []} for each in allies]
        shelf = corpus(edition)
        return evaluate(read_list({"detachments": [own, *others]}, shelf), shelf)

    return judged


@pytest.fixture
def sheet(judged):
    return lambda *args, **keys: sheet_of(judged(*args, **keys))


def column(row, name):
    return {
        stats.cells[0]: stats.cells[table.columns.index(name)]
        for table in row.stats
        for stats in table.rows
        if name in table.columns
    }


def last(sheet):
    return [*sheet.entries][-1].row


def loadout(row):
    return "; ".join(map(str, row.lines))


@pytest.mark.parametrize(
    ("edition", "book", "taken", "saves"),
    [
        ("7e", "Tyranids - Codex", ["Zoanthrope Brood"], {"5+/3++"}),
        ("6e", "Grey Knights - Codex", ["Nemesis Dreadknight"], {"2+/5++"}),
        ("6e", WOLVES, ["Wolf Lord", "Belt of Russ", "Power Armour > Runic Armour"], {"2+/4++"}),
        ("6e", WOLVES, ["Wolf Lord", "Belt of Russ", "Power Armour > Storm Shield"], {"3+/3++"}),
        ("7e", WOLVES, ["Wolf Lord", "Power Armour > Storm Shield"], {"3+/3++"}),
        ("6e", MARINES, ["Terminator Squad"], {"2+/5++"}),
        ("6e", ANGELS, ["Vanguard Veteran Squad", "Weapons > Storm Shield"], {"3+", "3+/3++"}),
        ("7e", CHAOS, ["Chaos Lord", "Mark of Tzeentch"], {"3+/6++"}),
        ("7e", CHAOS, ["Chaos Lord", "Mark of Tzeentch", "Sigil of corruption"], {"3+/3++"}),
        ("7e", CHAOS, ["Chaos Terminators", "Mark of Tzeentch"], {"2+/4++"}),
        ("7e", CHAOS, ["Obliterators"], {"2+/5++"}),
        ("6e", DAEMONS, ["Hellflayers of Slaanesh"], {"-/5++"}),
        ("6e", DAEMONS, ["Burning Chariot of Tzeentch"], {"-/5++"}),
        ("7e", "Chaos Daemons: Codex", ["Seeker Cavalcade"], {"-/5++"}),
        ("7e", "Dark Eldar: Codex (2014)", ["Archon", "Shadow Field"], {"5+/2++"}),
    ],
)
def test_an_invulnerable_save_reaches_the_stat_lines_of_those_who_have_it(
    sheet, edition, book, taken, saves
):
    assert set(column(last(sheet(edition, book, unit(*taken))), "Save").values()) == saves


def test_a_wolf_guard_has_his_own_name_and_the_text_reads_back(judged, corpus):
    guard = {"option": "Power Armour", "joins": "Grey Hunters Pack"}
    army = judged("6e", WOLVES, unit("Wolf Guard Pack", guard), unit("Grey Hunters Pack"))
    sheet = sheet_of(army)
    assert "Joined by Wolf Guard in Power Armour" in last(sheet).remarks
    again = read_any(files.Source("a.txt", texts.plain_text(sheet).encode()), corpus("6e"))
    assert checksum(evaluate(again, corpus("6e"))) == sheet.checksum


def test_a_cyberwolf_is_one_of_its_pack_but_follows_an_iron_priest(sheet):
    found = sheet(
        "6e", WOLVES, unit("Iron Priest", "Cyberwolf"), unit("Fenrisian Wolf Pack", "Cyberwolf")
    )
    assert [entry.row.models for entry in found.entries] == [2, 5]


def test_a_rule_is_not_explained_by_one_formations_take_on_it(judged):
    army = judged("7e", GUARD, unit("Veterans"))
    printed = [
        it.text for it in sheet_of(army).reference.terms if it.name.startswith("Objective S")
    ]
    sections = army.army.briefing.reference()
    printed += [it.text for each in sections for it in each.entries if "Secured" in it.heading]
    assert len(printed) > 1
    assert not [text for text in printed if "Assault Company" in text]


@pytest.mark.parametrize(
    ("edition", "book", "units", "plumbing"),
    [
        ("7e", WOLVES, [unit("Blood Claws")], "Permits"),
        ("6e", "Chaos Daemons (40K) - Codex", [unit("Kairos Fateweaver")], "Warlord Trait"),
        ("7e", CHAOS, [unit("Show Forgeworld"), unit("Chaos Lord")], "Show"),
        ("7e", GUARD, [unit("Baneblade", "Show Super-Heavy Vehicle Rules")], "Show"),
    ],
)
def test_markers_are_not_printed_and_text_still_reads_back(
    judged, corpus, edition, book, units, plumbing
):
    army = judged(edition, book, *units)
    assert any(plumbing in node.option.name for node in army.roster.nodes.values())
    sheet = sheet_of(army)
    assert plumbing not in texts.markdown(sheet) + texts.summary(sheet)
    again = read_any(files.Source("a.txt", texts.plain_text(sheet).encode()), corpus(edition))
    assert checksum(evaluate(again, corpus(edition))) == sheet.checksum


def test_allies_of_one_standing_share_a_note(judged):
    army = judged("7e", GUARD, allies=[WOLVES, "Skitarii - Codex", "Tau - Codex (2015)"])
    brothers, desperate = (it.message for it in army.problems if it.code == "allies.level")
    assert brothers.startswith("Astra Militarum, Space Wolves and Skitarii are Battle Brothers.")
    assert desperate.startswith("Tau Empire and each of Astra Militarum, Space Wolves and Skitarii")


def test_wargear_that_the_data_counts_for_all_its_models_is_given_for_one(judged, corpus):
    army = judged("7e", WOLVES, unit("Blood Claws", "Blood Claw > Flamer"))
    sheet = sheet_of(army)
    assert loadout(last(sheet)).startswith(
        "5 x Blood Claw (60): 1 with Flamer (5), Bolt Pistol, 4 with Chainsword"
    )
    text = texts.plain_text(sheet)
    assert "5 x Bolt Pistol" not in text
    again = read_any(files.Source("a.txt", text.encode()), corpus("7e"))
    assert checksum(evaluate(again, corpus("7e"))) == sheet.checksum


@pytest.mark.parametrize(
    ("book", "taken", "words"),
    [
        (CHAOS, ["Chaos Lord"], "Close Combat Weapon, Bolt Pistol"),
        (CHAOS, ["Chaos Lord", "The Black Mace"], "Close Combat Weapon or Bolt Pistol"),
        (CHAOS, ["Havocs"], "Every model: Boltgun"),
        ("Tyranids - Codex", ["Hive Tyrant"], "2 x Scything Talons"),
    ],
)
def test_a_model_has_the_weapons_that_it_comes_with(sheet, book, taken, words):
    found = sheet("7e", book, unit(*taken))
    assert words in loadout(last(found))
    weapons = [row.cells[0] for table in found.reference.tables for row in table.rows]
    assert any(name in words for name in weapons)


@pytest.mark.parametrize(
    ("book", "name"),
    [
        ("Orks - Codex", "Warboss"),
        (MARINES, "Chapter Master"),
    ],
)
def test_a_model_is_not_his_own_wargear(sheet, corpus, book, name):
    found = sheet("6e", book, unit(name))
    text = texts.plain_text(found)
    assert name.split()[0] not in loadout(last(found))
    assert f"- {name.split()[0]}" not in text
    again = read_any(files.Source("a.txt", text.encode()), corpus("6e"))
    assert checksum(evaluate(again, corpus("6e"))) == found.checksum


def test_a_rules_text_is_not_printed_again_under_its_name_with_a_bracket(sheet):
    terms = sheet("7e", GUARD, unit("Veterans")).reference.terms
    assert [it.name for it in terms if "Secured" in it.name] == ["Objective Secured"]


def test_a_weapon_that_was_exchanged_is_gone(sheet):
    lord = unit("Chaos Lord", "Power Armour Weapons > Power Fist", "Plasma Pistol")
    for each in (lord, unit("Chaos Lord", "Terminator Armour")):
        assert not re.search("Bolt Pistol|Close Combat", loadout(last(sheet("7e", CHAOS, each))))


@pytest.mark.parametrize(
    ("book", "taken", "words"),
    [
        (CHAOS, ["Sorcerer"], "Force Weapon, Bolt Pistol"),
        (CHAOS, ["Kharn the Betrayer"], "Plasma Pistol"),
        (CHAOS, ["Helbrute", "Reaper autocannon"], "Reaper autocannon (5), Power Fist"),
        (CHAOS, ["Havocs", "3 x Autocannon"], "Havoc (52): 1 with Boltgun"),
        (MARINES, ["Chapter Master"], "Bolt Pistol, Chainsword, Orbital Bombardment"),
        (
            MARINES,
            ["Chapter Master", "Melee Weapon > Power Fist"],
            "Power Armor, Bolt Pistol, Orbital",
        ),
        (MARINES, ["Chapter Master", "Terminator Armor"], "Storm Bolter, Power Sword, Orbital"),
        (MARINES, ["Terminator Squad", "Heavy Weapon > Heavy Flamer"], "3 with Storm Bolter"),
        (
            MARINES,
            ["Terminator Assault Squad", "2 x Swap Lightning Claws for TH/SS"],
            "2 with 2 x Lightning Claw",
        ),
        (MARINES, ["Crusader Squad", "Neophytes"], "Neophytes (10): Boltgun"),
        ("Necrons - Codex", ["Imperial Bastion"], "4 x Heavy bolter"),
    ],
)
def test_what_a_file_leaves_out_is_printed_for_those_who_keep_it(sheet, book, taken, words):
    assert words in loadout(last(sheet("6e", book, unit(*taken))))


@pytest.mark.parametrize(
    ("taken", "talons"),
    [
        (["The Norn Crown"], ["2 x Scything Talons"]),
        (["The Miasma Cannon"], ["Scything Talons"]),
        (["The Miasma Cannon", "The Reaper of Obliterax"], []),
    ],
)
def test_a_relic_weapon_takes_the_place_of_talons(sheet, taken, talons):
    row = last(sheet("7e", "Tyranids - Codex", unit("Hive Tyrant", *taken)))
    assert re.findall(r"(?:2 x )?Scything Talons", loadout(row)) == talons


def test_a_building_has_its_armour(sheet):
    bastion = last(sheet("6e", "Dark Eldar - Codex", unit("Imperial Bastion")))
    assert column(bastion, "Front") == {"Imperial Bastion": "14"}


@pytest.mark.parametrize(
    ("book", "kind", "rule"),
    [
        ("Necrons - Codex (2015)", "Decurion Detachment", "Ever-living"),
        ("Space Marines - Codex (2015)", "Gladius Strike Force", "Codex Astartes"),
    ],
)
def test_a_detachment_has_the_benefits_that_its_book_gives_it(corpus, book, kind, rule):
    def sheet(kind):
        file = {"detachments": [{"type": kind, "codex": book, "units": []}]}
        return sheet_of(evaluate(read_list(file, corpus("7e")), corpus("7e")))

    assert rule in sheet(kind).detachments[0].rules
    assert rule in [term.name for term in sheet(kind).reference.terms if term.text]
    assert rule not in sheet("Combined Arms Detachment").detachments[0].rules


def test_only_errata_that_concern_the_list_are_printed(sheet):
    def errata(*units):
        return {it.label: it.value for it in sheet("6e", CHAOS, *units).facts}.get(
            "Army Builder errata"
        )

    pistol = "A Chaos champion starts with a bolt pistol"
    assert errata(unit("Obliterators")) is None
    assert errata(unit("Havocs")) == pistol
    assert (
        errata(unit("Havocs", "Mark of Nurgle"))
        == f"A Mark of Chaos is priced by the squad's own Havocs; {pistol}"
    )


@pytest.mark.parametrize("book", ["Dark Angels - Codex (2015)", "Space Marines - Codex (2015)"])
def test_an_erratum_for_one_kind_of_detachment_is_not_printed_for_another(sheet, book):
    facts = sheet("7e", book, unit("Tactical Squad", "Rhino")).facts
    assert not [each.value for each in facts if "free transports" in each.value]


@pytest.mark.parametrize("kind", ["Combined Arms Detachment", "Castellans of the Imperium"])
def test_an_erratum_on_what_is_counted_is_printed_where_that_is(corpus, kind):
    marines = {"codex": "Space Marines: Codex (2015)", "units": [unit("Tactical Squad")]}
    army_list = read_list({"detachments": [{**marines, "type": kind}]}, corpus("7e"))
    facts = sheet_of(evaluate(army_list, corpus("7e"))).facts
    assert any("Castellans" in each.value for each in facts) == kind.startswith("Castellans")


def test_an_erratum_is_printed_for_the_detachment_that_it_is_about(corpus):
    company = unit("Battle Demi Company", {"option": "Tactical Squad", "options": ["Rhino"]})
    blade = {"codex": "Dark Angels - Codex (2015)", "type": "DA Lion's Blade Strike Force"}
    army_list = read_list({"detachments": [{**blade, "units": [company]}]}, corpus("7e"))
    facts = sheet_of(evaluate(army_list, corpus("7e"))).facts
    assert any("A Lion's Blade has free transports" in each.value for each in facts)


@pytest.mark.parametrize(
    ("allies", "names"),
    [
        ([GUARD], ["Allied Detachment"]),
        (
            [GUARD, WOLVES],
            [f"Allied Detachment ({it})" for it in ("Astra Militarum", "Space Wolves")],
        ),
        ([GUARD, GUARD], ["1st Allied Detachment", "2nd Allied Detachment"]),
    ],
)
def test_a_problem_says_which_of_two_detachments_it_means(judged, allies, names):
    said = [each.message for each in judged("7e", CHAOS, allies=allies).errors]
    assert [each for each in said if "Allied" in each and "needs 1 HQ" in each] == [
        f"The {name} needs 1 HQ unit and has none." for name in names
    ]


def test_the_odds_say_that_a_shadow_field_can_be_lost(judged):
    army = judged("6e", "Dark Eldar - Codex", unit("Archon", "Shadow field")).army
    target = as_target(army, next(each for each in army.units.values() if each.name == "Archon"))
    assert target.invulnerable == 2
    assert "the loss of a Shadow Field when it fails" in target.uncounted


def test_the_summary_names_paid_models_but_not_the_rank_and_file(sheet):
    boyz = unit("Boyz", "Boy w/ Big Shoota")
    summary = texts.summary(sheet("7e", "Orks - Codex", boyz))
    assert summary.splitlines()[-1].endswith("models, Boy w/ Big Shoota")


def test_a_leadership_that_we_supply_names_the_warlord_and_leaves_the_checksum(judged):
    army = judged("6e", "Imperial Guard - Codex", unit("Lord Commissar"), unit("Primaris Psyker"))
    assert army.army.warlord.name == "Lord Commissar"
    assert checksum(army) == "21RF-7RXT"  # as before we knew the Psyker's


def test_a_stat_line_says_what_makes_it_differ_and_follows_a_jump_pack(sheet):
    riders = [
        {"option": "Thunderwolf Cavalry", "options": it} for it in ([], ["Pistol > Storm Shield"])
    ]
    saves = column(last(sheet("6e", WOLVES, unit("Thunderwolf Cavalry", *riders))), "Save")
    assert saves == {"Thunderwolf Cavalry": "3+", "Thunderwolf Cavalry + Storm Shield": "3+/3++"}
    librarian = last(sheet("6e", ANGELS, unit("Librarian", "Power Armour > Jump Pack")))
    assert column(librarian, "Unit Type") == {"Librarian": "Jump Infantry (Character)"}


def test_supplied_weapons_stand_once_in_one_table(sheet):
    (table,) = sheet("6e", ANGELS, unit("Tactical Squad", "Meltagun")).reference.tables
    names = [row.cells[0] for row in table.rows]
    assert {"Boltgun", "Meltagun"} <= set(names)
    assert len(names) == len(set(names))
