import csv
import re

import pytest
from msgspec.structs import replace

from armybuilder.sheet import checksum, sheet_of
from armybuilder.sheet.reference import tables
from codex.readers import files
from codex.schema import Characteristic, Profile
from codex.store.folder import FolderShelf
from rules.evaluation import evaluate
from rules.formats.files import read_any
from rules.formats.listfile import read_list, write_list
from rules.lists.document import Selection
from tests.armybuilder.exports.lists import PATROL, PATROL_POINTS, shelf, strike_force, wardens


def rows(evaluation):
    return {entry.name: entry.row for entry in sheet_of(evaluation).entries}


def with_detachment(evaluation, **changes):
    detachment = replace(evaluation.army_list.detachments[0], **changes)
    return evaluate(replace(evaluation.army_list, detachments=(detachment,)), shelf())


def test_it_says_who_leads_joins_and_rides():
    found = rows(wardens())
    assert {name: row.points for name, row in found.items()} == {
        "Marshal": 115,
        "Warden Squad #1": 75,
        "Skiff": 40,
        "Warden Squad #2": 150,
    }
    assert {"Warlord", "Joins Warden Squad #1"} <= set(found["Marshal"].remarks)
    assert {"Joined by Marshal", "Rides in Skiff"} <= set(found["Warden Squad #1"].remarks)
    assert "Carries Warden Squad #1 and Marshal (6 of 10 seats)" in found["Skiff"].remarks
    assert "In reserve" in found["Warden Squad #2"].remarks


def test_it_carries_psykers_the_warlords_table_and_flyer_rules():
    units = [
        {"unit": "Librarian", "disciplines": ["Biomancy"], "warlord_table": "Command Traits"},
        {"unit": "Stormtalon Gunship"},
        {"unit": "Tactical Squad", "options": ["Drop Pod"], "rides": "Drop Pod"},
    ]
    army = strike_force(detachments=[{"codex": "Space Marines", "units": units}], flyer_rules=True)
    sheet, found = sheet_of(army), rows(army)
    facts = {fact.label: fact.value for fact in sheet.facts}
    assert (facts["Warlord trait"], facts["Warp charge"]) == ("Command Traits", "1")
    assert "Mastery Level 1: Biomancy" in found["Librarian"].remarks
    assert "Deep Strike, first turn" in found["Drop Pod"].remarks
    assert "Dogfight" in found["Stormtalon Gunship"].remarks
    assert "Dogfight" in [term.name for term in sheet.reference.terms]


def test_house_rules_and_statements_are_declared_once():
    sheet = sheet_of(wardens("[{unit: Marshal, stated: {rules: [Bulky]}}]", waivers=["slots.min"]))
    waiver, statement = sheet.declarations
    assert "sets aside" in waiver
    assert "Bulky" in statement
    assert not {waiver, statement} & {problem.message for problem in sheet.problems}


def test_the_heading():
    sheet = sheet_of(wardens(player="Ada"), event="Winter Open")
    assert (sheet.player, sheet.event, sheet.army) == ("Ada", "Winter Open", "Wardens")
    assert (sheet.total, sheet.verdict) == (f"{PATROL_POINTS} of 500 points", "Legal")
    assert re.fullmatch(r"7 \([0-9a-f]{7}\)", sheet.detachments[0].revision)


def test_a_loadout_says_common_wargear_once_and_leaves_out_the_transport():
    squad = wardens("[{unit: Warden Squad, options: [Prime > Melta Bombs, Arc Rifle, Skiff]}]")
    assert "; ".join(map(str, next(iter(sheet_of(squad).entries)).row.lines)) == (
        "Prime (22): Melta Bombs (5); 4 x Warden (48); With: Arc Rifle (15); "
        "Every model: Carbine, Sabre"
    )


def test_identical_units_merge_with_their_transports():
    squad = {"unit": "Warden Squad", "options": ["Skiff"]}
    mounted = [{**squad, "as": name, "rides": f"{name} > Skiff"} for name in "abc"]
    entries = sheet_of(wardens([*mounted, squad])).entries
    assert [(entry.name, entry.points) for entry in entries] == [
        ("3 x Warden Squad", 210),
        ("3 x Skiff", 120),
        ("Warden Squad", 70),
        ("Skiff", 40),
    ]


def test_stat_lines_are_as_equipped():
    (table,) = rows(wardens())["Marshal"].stats
    assert dict(zip(table.columns, table.rows[0].cells, strict=True))["Save"] == "2+"


def test_a_weapons_rule_is_explained_though_no_unit_lists_it():
    names = [term.name for term in sheet_of(wardens()).reference.terms]
    assert names.count("Haywire") == names.count("Stubborn") == 1


def test_a_table_leaves_out_empty_columns_and_moves_spare_words_below():
    values = {"BS": "3", "Type": "Tank, Transport", "Pg": "", "Fire Points": "Two, from the hatch"}
    columns = tuple(Characteristic(name, name, value) for name, value in values.items())
    (table,) = tables([Profile("id", "Crawler", type_name="Vehicle", characteristics=columns)])
    assert table.columns == ("Vehicle", "BS", "Type")
    assert table.rows[0].below == "Fire Points: Two, from the hatch"


def test_choices_that_the_data_has_lost_are_shown():
    evaluation = wardens()
    marshal, *rest = evaluation.army_list.detachments[0].selections
    marshal = replace(marshal, children=(*marshal.children, Selection("x", "gone", "Old Banner")))
    selections = (marshal, *rest, Selection("y", "gone", "Old Guard"))
    sheet = sheet_of(with_detachment(evaluation, selections=selections))
    assert "Old Banner [no longer in the data]" in str(next(sheet.entries).row.lines[0])
    lost = sheet.detachments[0].roles[-1]
    assert (lost.name, lost.entries[0].name) == ("No longer in the data", "Old Guard")


def test_a_nested_detachment_counts_once():
    evaluation = wardens()
    outer = evaluation.army_list.detachments[0]
    (keeper,) = wardens("[{unit: Oathkeeper}]").army_list.detachments[0].selections
    inner = replace(outer, id="inner", selections=(replace(keeper, id="keeper"),))
    sheet = sheet_of(with_detachment(evaluation, detachments=(inner,)))
    assert [(each.within, each.points) for each in sheet.detachments] == [
        ("", PATROL_POINTS),
        ("Primary Detachment", 60),
    ]
    assert sheet.points == PATROL_POINTS + 60


def test_a_platoon_holds_its_squads(corpus):
    platoon = {"unit": "Infantry Platoon", "options": [{"option": "Infantry Squad", "number": 3}]}
    data = {"detachments": [{"codex": "Astra Militarum - Codex", "units": [platoon]}]}
    sheet = sheet_of(evaluate(read_list(data, corpus("6e")), corpus("6e")))
    assert [(entry.depth, entry.name, entry.points) for entry in sheet.entries] == [
        (0, "Infantry Platoon", 0),
        (1, "Platoon Command Squad", 30),
        (1, "3 x Infantry Squad", 150),
    ]


@pytest.mark.parametrize("name", ["7e-necron-1845", "8e-guard", "9e-sisters-test", "10e-01-lov"])
def test_the_points_shown_add_up_in_any_game(shared, name):
    with (shared / "rosters" / "index.tsv").open() as index:
        saved = next(row for row in csv.DictReader(index, delimiter="\t") if name in row["roster"])
    data = FolderShelf(shared / "rosters" / saved["data"])
    army_list = read_any(files.load(shared / "rosters" / saved["roster"]), data)
    sheet = sheet_of(evaluate(army_list, data))
    assert sum(entry.points for entry in sheet.entries) == float(saved["points"])
    assert sum(detachment.points for detachment in sheet.detachments) == float(saved["points"])


def test_the_checksum_ignores_names_and_survives_a_round_trip():
    original = wardens()
    again = evaluate(read_list(write_list(original.army_list, shelf()), shelf()), shelf())
    renamed = wardens(name="Other", player="Ada", points=750)
    assert checksum(original) == checksum(again) == checksum(renamed)
    assert re.fullmatch(r"[0-9A-HJKMNP-TV-Z]{4}-[0-9A-HJKMNP-TV-Z]{4}", checksum(original))


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("9 x Warden", "8 x Warden"),
        (", Void Cloaks", ""),
        (", joins: first", ""),
        (", rides: first > Skiff", ""),
        (", deploy: reserve", ""),
    ],
)
def test_the_checksum_follows_every_choice(before, after):
    assert checksum(wardens(PATROL.replace(before, after))) != checksum(wardens())
