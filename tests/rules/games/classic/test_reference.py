import pytest
from msgspec.structs import replace

from codex.schema import Rule
from codex.store.folder import FolderShelf
from rules.evaluation import evaluate
from rules.formats.listfile import read_list
from rules.games.classic.reference.texts import texts


def army_of(shelf, *units, codex="Space Marines", kind="Primary Detachment", **keys):
    file = {"detachments": [{"type": kind, "codex": codex, "units": list(units)}], **keys}
    return evaluate(read_list(file, shelf), shelf).army


def entries(army):
    return {(s.name, e.heading): e for s in army.briefing.reference() for e in s.entries}


def test_it_holds_only_what_the_army_needs(bundled):
    found = entries(army_of(bundled, "Tactical Squad"))
    headings = {heading for _, heading in found}
    assert {"Rapid Fire weapons", "Pistols", "Regrouping", "Vehicle damage"} <= headings
    assert headings.isdisjoint({"Heavy weapons", "Deep Strike", "Psychic tests", "Flyers", "Melta"})
    assert [row[0] for row in found["Movement", "Speeds"].rows] == ["Type", "Infantry"]


def test_a_rule_stands_under_its_phase_with_the_units_that_have_it(bundled):
    melta = {"unit": "Tactical Squad", "options": ["Meltagun"]}
    found = entries(army_of(bundled, melta, "Scout Squad", "Terminator Squad"))
    assert found["Shooting", "Melta"].units == ("Tactical Squad",)
    mishaps = found["Deployment and reserves", "Deep Strike"]
    assert (mishaps.units, len(mishaps.rows)) == (("Terminator Squad",), 4)
    assert len(found["Morale", "And They Shall Know No Fear"].units) == 3


def test_the_tables_of_rolls(bundled):
    found = entries(army_of(bundled, "Tactical Squad"))
    assert " ".join(found["Shooting", "To hit"].rows[1]) == "Roll 6 5 4 3 2 2/6 2/5 2/4 2/3 2/2"
    assert " ".join(found["Shooting", "To wound"].rows[4]) == "S 4 2+ 2+ 3+ 4+ 5+ 6 6 – – –"
    [_, marine] = found["Assault", "To hit in combat"].rows
    assert " ".join(marine) == "WS 4 3+ 3+ 3+ 4+ 4+ 4+ 4+ 4+ 5+ 5+"


@pytest.mark.parametrize("switched_on", [False, True])
def test_the_optional_flyer_rules_follow_the_switch(bundled, switched_on):
    found = entries(army_of(bundled, "Stormtalon Gunship", flyer_rules=switched_on))
    assert (("Optional Flyer rules", "Dogfight") in found) == switched_on


def test_it_follows_the_edition(bundled, corpus):
    books = {"codex": "Necrons - Codex (2015)", "kind": "Combined Arms Detachment"}
    seventh = entries(army_of(corpus("7e"), "Warriors", **books))
    sixth = entries(army_of(bundled, "Tactical Squad"))
    assert [each["Shooting", "Vehicle damage"].rows[-1][0] for each in (sixth, seventh)] == [
        "6+",
        "7+",
    ]
    assert "to wound" in seventh["Shooting", "Gauss"].text


def test_another_game_gets_its_own_text_and_none_of_ours(tmp_path):
    (tmp_path / "core.yaml").write_text(
        "system: Skirmish\nforce charts: {Warband: {Fighters: any}}\n"
        "unit types: {Rider: Gallops 9 paces., Giant: Stomps.}\nrules: {Fleet: Sails twice.}\n"
    )
    (tmp_path / "raiders.yaml").write_text(
        "codex: Raiders\nsystem: Skirmish\n"
        "units: {Outrider: {role: Fighters, points: 5, type: Rider, rules: Fleet}}\n"
    )
    army = army_of(FolderShelf(tmp_path), "Outrider", codex="Raiders", kind="Warband")
    codex = army.roster.forces[0].codex
    codex.core = replace(codex.core, reference=(Rule("turn", "A turn", text="Draw a card."),))
    assert {heading: entry.text for (_, heading), entry in entries(army).items()} == {
        "A turn": "Draw a card.",
        "Rider": "Gallops 9 paces.",
        "Fleet": "Sails twice.",
    }


@pytest.mark.parametrize(
    ("phase", "heading", "sixth", "seventh"),
    [
        ("Shooting", "Skyfire", "unless it also has Interceptor", "at anything else."),
        ("Assault", "Strikedown", "Monstrous Creatures are immune", "Vehicles are immune"),
        ("When attacked", "Feel No Pain", "not Instant Death.", "or Strength D"),
        ("Assault", "To hit in combat", "if it stood still", "whether or not it moved"),
        ("Shooting", "Ordnance", "fires nothing else", "fires nothing else"),
    ],
)
def test_a_summary_has_its_editions_exceptions(bundled, phase, heading, sixth, seventh):
    for edition, words in (("6e", sixth), ("7e", seventh)):
        book = texts(edition)
        assert words in (book.rules[phase].get(heading) or book.phases[phase][heading].text)
    core = army_of(bundled, "Tactical Squad").roster.forces[0].codex.core
    if heading in ("Skyfire", "Strikedown"):
        assert sixth in next(each.text for each in core.shared_info if each.name == heading)
