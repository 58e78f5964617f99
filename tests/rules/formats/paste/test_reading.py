from collections import Counter

import pytest

from armybuilder.exports.texts import bbcode, markdown, plain_text
from armybuilder.sheet import sheet_of
from codex.readers import files
from codex.readers.files import Source
from codex.schema import DataError
from rules.evaluation import evaluate
from rules.formats.files import read_any, read_with_remarks
from rules.formats.paste import read_pasted
from tests.bundled import EXAMPLES

FORUM = """My first army
Necrons - Codex
HQ
Necron Overlord: Warscythe, Mindshackle Scarabs (115)
Troops
5x Necron Warriors [65pts]
- Necron Immortals x5 - 85 points
"""

BATTLESCRIBE = """+++ Strike force (Warhammer 40,000 6th Edition) [500pts] +++

++ Primary Detachment (Space Marines) [365pts] ++

+ HQ [95pts] +

Captain [95pts]: Bolt Pistol, Melta Bombs [5pts], Warlord

+ Troops +

Tactical Squad [210pts]: Meltagun [10pts]
. Rhino [35pts]: Storm Bolter
. 9x Space Marine [126pts]: 9x Bolt pistol, 9x Frag Grenades
. Space Marine Sergeant [39pts]
. . Power Fist [25pts]

Scout Squad [60pts]
. Selections: Scout Sergeant: Melta Bombs
. Categories: Troops

++ Total: [365pts] ++

Created with BattleScribe
"""


def summary(army_list, shelf):
    return [(u.name, u.size, u.points) for u in evaluate(army_list, shelf).army.units.values()]


def marines(bundled, *lines):
    pasted = read_pasted("\n".join(["Space Marines", *lines]), bundled)
    return summary(pasted.army_list, bundled), [(f.kind, f.line) for f in pasted.findings]


@pytest.mark.parametrize(
    "content",
    [
        FORUM.encode(),
        FORUM.upper().encode(),
        FORUM.lower().replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        FORUM.encode("utf-16"),
        "".join(f"• {line}\n" for line in FORUM.splitlines()).encode(),
        FORUM.partition("\n")[2].encode(),
    ],
    ids=["as typed", "upper case", "from Windows", "UTF-16", "all bullets", "no title"],
)
def test_a_forum_post_reads_the_same_however_it_is_typed(corpus, content):
    army_list = read_any(Source("post.txt", content), corpus("6e"))
    assert [row[1:] for row in summary(army_list, corpus("6e"))] == [(1, 115), (5, 65), (5, 85)]


def test_battlescribes_text(bundled):
    pasted = read_pasted(BATTLESCRIBE, bundled)
    assert pasted.findings == []
    assert summary(pasted.army_list, bundled) == [
        ("Captain", 1, 95),
        ("Tactical Squad", 10, 175),
        ("Rhino", 1, 35),
        ("Scout Squad", 5, 60),
    ]
    assert evaluate(pasted.army_list, bundled).army.warlord.name == "Captain"
    assert pasted.army_list.points == 500


@pytest.mark.parametrize(
    "line",
    [
        "10x Tactical Squad: meltagun, power fist",
        "Tactical Squad x10 (175 points) - Meltagun, Power Fist",
        "* 10 tactical squad w/ meltagun and power fist = 175",
        "[b]Tactical Squad (10 models)[/b] [Meltagun, Power fist] 175pts",
        "1. Tactical Squad with 9x Space Marines, Meltagun, Space Marine Sergeant (Power Fist)",
        "Tactical Squad\n9x Space Marine\nMeltagun\nPower Fist",
    ],
)
def test_ways_to_write_one_squad(bundled, line):
    assert marines(bundled, line) == ([("Tactical Squad", 10, 175)], [])


TACTICAL, SCOUTS, CAPTAIN = ("Tactical Squad", 5, 70), ("Scout Squad", 5, 55), ("Captain", 1, 90)
RHINO = ("Rhino", 1, 35)


@pytest.mark.parametrize(
    ("text", "units"),
    [
        ("2x Tactical Squad", [TACTICAL] * 2),
        ("2x Predator", [("Predator", 1, 75)] * 2),
        ("5 Scouts\n5 Scouts", [SCOUTS] * 2),
        ("2 squads of 7 Scouts", [("Scout Squad", 7, 77)] * 2),
        ("2x5 Scouts", [SCOUTS] * 2),
        ("5 Scouts x2", [SCOUTS] * 2),
        ("Scouts (10)", [("Scout Squad", 10, 110)]),
        ("Tactical Squad (140)", [("Tactical Squad", 10, 140)]),
        ("Tactical Squad\n+5 Marines", [("Tactical Squad", 10, 140)]),
        ("9 Scouts + Sergeant", [("Scout Squad", 10, 110)]),
        ("5 Tac marines, no Rhino", [TACTICAL]),
        ("Troops: 5 Scouts, 5 Scouts", [SCOUTS] * 2),
        ("HQ-Captain", [CAPTAIN]),
        ("5 Scouts with sniper rifles", [("Scout Squad", 5, 60)]),
        ("5 Scouts with a sniper rifle", [("Scout Squad", 5, 56)]),
        ("2 Land Speeders, multi-melta - 140", [("Land Speeder Squadron", 2, 140)]),
        ("Biker Captain w/ TH/SS", [("Captain", 1, 155)]),
        ("Librarian ML2 in TDA", [("Librarian", 1, 115)]),
        ("Captain, DW", [("Captain", 1, 100)]),
        ("Captain\nI think he will do, what do you say?", [CAPTAIN]),
        ("Captain\nShould I add a Predator?", [CAPTAIN]),
        ("Troops-7 Scouts", [("Scout Squad", 7, 77)]),
        ("Scouts, 7", [("Scout Squad", 7, 77)]),
        ("7Scouts", [("Scout Squad", 7, 77)]),
        ("Land Speeders 3", [("Land Speeder Squadron", 3, 150)]),
        ("2x1 Land Speeder", [("Land Speeder Squadron", 1, 50)] * 2),
        ("2x 5 Scouts (55 each)", [SCOUTS] * 2),
        ("10 Scouts (2x5)", [SCOUTS] * 2),
        ("5 Scouts\nx2", [SCOUTS] * 2),
        ("Scout Squad (5)\n7 Scouts", [SCOUTS, ("Scout Squad", 7, 77)]),
        ("Tactical Squad\n10 Tactical Marines", [("Tactical Squad", 10, 140)]),
        ("Tactical Squad 70\n  +5 extra marines 70", [("Tactical Squad", 10, 140)]),
        ("2 Tactical Squads, 10 marines each", [("Tactical Squad", 10, 140)] * 2),
        ("Tactical Squad-10 men-Rhino", [("Tactical Squad", 10, 140), RHINO]),
        ("5 Tacticals + Rhino x2", [TACTICAL, RHINO] * 2),
        ("2x5 Tacticals in 2 Rhinos", [TACTICAL, RHINO] * 2),
        ("5 Tacticals - melta/combi-melta", [("Tactical Squad", 5, 90)]),
        ("5 Terminators w/ TH/SS", [("Terminator Assault Squad", 5, 225)]),
        ("Captain\nTerminator Armour", [("Terminator Captain", 1, 120)]),
        ("Scouts\n6 models, snipers", [("Scout Squad", 6, 72)]),
        ("5 Tacticals\n5 Tacticals\nRhino\nRhino", [TACTICAL, RHINO] * 2),
        ("5 Tacticals, 0 flamers", [TACTICAL]),
        ("5 Scouts, camo", [("Scout Squad", 5, 65)]),
        ("1 Captain\n2 Tacticals\n3 Scouts\n4 Scouts", [CAPTAIN, TACTICAL, SCOUTS, SCOUTS]),
    ],
)
def test_what_the_numbers_and_the_shorthand_mean(bundled, text, units):
    army_list = read_any(Source("a.txt", f"Space Marines\n{text}".encode()), bundled)
    assert summary(army_list, bundled) == units


@pytest.mark.parametrize(
    "text",
    [
        "5 Scouts, 7",
        "2 Dreadnoughts, one with an assault cannon",
        "2x5 Tacticals, 1 with a flamer, 1 with a meltagun",
        "5 Tacticals w/ plasma gun x2",
        "Scout Squad (10)\n5 Scouts",
        "Captain\nI also have a Predator",
        "Captain\nThe captain has a power fist",
        "5 Tacticals\nThey have a Rhino",
        "Captain\n5 Scouts\nNot used:\nPredator",
        "Captain\nPredator (maybe)",
        "Here is what I have: a Captain and 5 Scouts",
    ],
)
def test_what_is_not_accounted_for_is_asked_about(bundled, text):
    pasted = read_pasted(f"Space Marines\n{text}", bundled)
    assert pasted.unplaced or pasted.unanswered


def test_free_wargear_goes_to_those_who_are_said_to_carry_it(bundled):
    text = "Space Marines\n10 Scouts, 3 with shotguns, sergeant w/ chainsword"
    [unit] = evaluate(read_pasted(text, bundled).army_list, bundled).army.units.values()
    held = {(it.parent.option.name, it.option.name): it.total for it in unit.node.walk()}
    assert held["Scout Squad", "Space Marine Shotgun"] == 3
    assert held["Scout Sergeant", "Chainsword"] == 1


def test_who_joins_and_who_rides(bundled):
    text = "Space Marines\nCaptain (joins the tacticals)\n5 Tactical Marines in a Rhino\n5 Scouts"
    army = evaluate(read_pasted(text, bundled).army_list, bundled).army
    captain, squad, rhino, scouts = army.units.values()
    assert (army.host_of(captain), army.carrier_of(squad)) == (squad, rhino)
    assert army.carrier_of(scouts) is None


@pytest.mark.parametrize(
    "text",
    [
        "Captain (85), power fist",
        "85pts Captain, power fist",
        "Captain, power fist - 85",
        "Captain, power fist (85 pts)",
        "Captain\n- power fist (85)",
        "Captain, power fist\nTotal: 85",
        "HQ (85)\nCaptain, power fist",
    ],
)
def test_a_price_that_differs_is_shown_wherever_it_stands(bundled, text):
    [finding] = read_pasted(f"Space Marines\n{text}", bundled).findings
    assert finding.kind == "price"
    assert finding.message.endswith("points here, not 85.")


def test_a_doubt_is_settled_by_an_answer_a_price_or_the_total(bundled):
    text = "Space Marines\n3 Centurions"
    [doubt] = read_pasted(text, bundled).unanswered
    assert [each.points for each in doubt.choices] == [190, 190]
    assert "Assault" in doubt.choices[1].label
    answered = read_pasted(text, bundled, answers={doubt.key: doubt.choices[1].value})
    assert not answered.unanswered
    assert summary(answered.army_list, bundled) == [("Centurion Assault Squad", 3, 190)]
    for text in ("Land - 250", "Land\nTotal: 250"):
        pasted = read_pasted(f"Space Marines\n{text}", bundled)
        assert not pasted.unanswered
        assert summary(pasted.army_list, bundled) == [("Land Raider", 1, 250)]


def test_the_codex_is_found_from_the_units_and_an_ally_without_a_heading(bundled):
    army_list, remarks = read_with_remarks(
        Source("a.txt", b"Farseer\n5 Rangers\n5 Dire Avengers\nRiptide"), bundled
    )
    kinds = [(bundled.open(it.pin).name, it.name) for it in army_list.detachments]
    assert kinds == [("Eldar", "Primary Detachment"), ("Tau Empire", "Allied Detachment")]
    assert remarks[0] == "The text is read as Eldar, Warhammer 40,000 6th Edition."


def test_an_illegal_unit_that_is_plainly_written_is_built_as_asked(bundled):
    pasted = read_pasted("Space Marines\n5 Tactical Marines, 2 meltaguns", bundled)
    assert not pasted.doubts
    assert "option.max" in {it.code for it in evaluate(pasted.army_list, bundled).errors}


def test_an_upload_keeps_what_a_preview_would_have_shown(bundled):
    army_list = read_any(Source("a.txt", b"Space Marines\nCaptain (80)"), bundled)
    assert army_list.notes.endswith("Line 2: Captain comes to 90 points here, not 80.")


def test_part_of_a_name_is_guessed_despite_a_slip(bundled):
    assert marines(bundled, "Stormtallon") == ([("Stormtalon Gunship", 1, 110)], [("guessed", 2)])


def test_guesses_prices_and_strays_are_each_reported_by_line(bundled):
    lines = ("Captian (80)", "10 Tactical Marines: Metlagun", "Gretchin", "Predator: Wings")
    units, findings = marines(bundled, *lines)
    assert units == [("Captain", 1, 90), ("Tactical Squad", 10, 150), ("Predator", 1, 75)]
    assert sorted(findings, key=lambda each: each[::-1]) == [
        ("guessed", 2),
        ("price", 2),
        ("guessed", 3),
        ("unplaced", 4),
        ("unplaced", 5),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Space Marines\nCaptain\nLand", r'a.txt: line 3: Which is meant. It reads as "Land'),
        ("Space Marines\n8 or 10 Scouts", r'line 2: .* does not settle.* "8" or "10"'),
        ("Space Marines\n12 Scouts", "line 2: The unit cannot be of this size"),
        ("Space Marines\nCaptain\nI have 10 Scouts in it too", "line 3: This reads as a remark"),
        ("Space Marines\nGretchin\nCaptain", r'line 2: .* no unit "Gretchin"'),
        ("Elves\nArchers", "No line names an installed codex"),
        ("\n\n", "The text is empty"),
        ("x\n" * 3000, "more than 2,000 lines"),
    ],
    ids=[
        "several meanings",
        "either",
        "too many",
        "in passing",
        "a stray first unit",
        "no codex",
        "empty",
        "too long",
    ],
)
def test_a_file_with_a_line_that_cannot_be_placed_is_refused(bundled, text, cause):
    with pytest.raises(DataError, match=cause):
        read_any(Source("a.txt", text.encode()), bundled)


def arrangement(evaluation):
    army = evaluation.army

    def standing(unit):
        host, carrier = army.host_of(unit), army.carrier_of(unit)
        return army.deploy_of(unit), host and host.points, carrier and carrier.name

    return Counter((u.name, u.size, u.points, *standing(u)) for u in army.units.values())


@pytest.mark.parametrize("path", sorted((EXAMPLES).glob("*.yaml")), ids=lambda p: p.stem)
@pytest.mark.parametrize(
    "write", [plain_text, markdown, bbcode], ids=["text", "Markdown", "BBCode"]
)
def test_our_own_text_reads_back(bundled, path, write):
    before = evaluate(read_any(files.load(path), bundled), bundled)
    pasted = read_pasted(write(sheet_of(before)), bundled)
    after = evaluate(pasted.army_list, bundled)
    assert pasted.findings == []
    assert arrangement(after) == arrangement(before)
    assert (after.army_list.name, after.army_list.points, after.problems) == (
        before.army_list.name,
        before.army_list.points,
        before.problems,
    )


@pytest.mark.parametrize(
    ("struck", "lines"),
    [
        ("~~5 Scouts~~", [3]),
        ("- ~~ 5 Scouts ~~", [3]),
        ("~5 Scouts~", [3]),
        ("[S]5 Scouts[/S]", [3]),
        ("<del>5 Scouts</del>", [3]),
        ("".join(f"{letter}\u0336" for letter in "5 Scouts"), [3]),
        ("[strike]5 Scouts\nDreadnought[/strike]", [3, 4]),
        ("~~5 Scouts\nDreadnought~~", [3, 4]),
        ("~~~ Troops ~~~", []),
        ("~~ HQ ~~", []),
        ("**~Fast Attack choices~**", []),
        ("~~Command Squad~~", [3]),
    ],
)
def test_struck_lines_are_left_out_and_said_to_be(bundled, struck, lines):
    units, found = marines(bundled, "Captain", struck)
    assert units == [("Captain", 1, 90)]
    assert found == [("unplaced", line) for line in lines]


def test_struck_words_are_left_out_and_said_to_be(bundled):
    assert marines(bundled, "~~10~~ 5 Tacticals, [s]meltagun[/s] flamer") == (
        [("Tactical Squad", 5, 75)],
        [("unplaced", 2)],
    )


@pytest.mark.parametrize(
    ("line", "points"),
    [
        ("5 Scouts w/ sniper", [56, 60]),
        ("5 Scouts with a sniper rifle", []),
        ("5 Scouts w/ sniper - 60pts", []),
        ("10 Tacticals w/ melta", []),
    ],
)
def test_one_weapon_that_all_could_take_is_asked_about(bundled, line, points):
    doubts = read_pasted(f"Space Marines\n{line}", bundled).unanswered
    assert [choice.points for doubt in doubts for choice in doubt.choices] == points


@pytest.mark.parametrize(
    ("gun", "points", "found"),
    [("storm bolter", 35, [("guessed", 2)]), ("extra storm bolter", 40, [])],
)
def test_stock_wargear_that_is_also_sold_is_shown_as_a_guess(bundled, gun, points, found):
    units, findings = marines(bundled, f"5 Tacticals, Rhino with {gun}")
    assert (units[1], findings) == (("Rhino", 1, points), found)


@pytest.mark.parametrize(
    ("book", "unit", "expected"),
    [
        (
            "Eldar: Codex (2013) v19",
            "**Harlequin Troupe** (130 pts · 5 models) Shadowseer (48): Shuriken pistol; "
            "3 x Harlequin (54): Shuriken pistol; Harlequin with fusion pistol (18): "
            "Fusion pistol (10); Every model: Close combat weapon.",
            ("Harlequin Troupe", 5, 130),
        ),
        (
            "Space Marines: Codex (2013) v60",
            "**Terminator Assault Squad** (290 pts · 7 models) Terminator Sergeant (40): "
            "Thunder Hammer and Storm Shield (5); 6 x Terminators (240): "
            "5 with 2 x Lightning Claw; With: Thunder Hammer and Storm Shield (5).",
            ("Terminator Assault Squad", 7, 290),
        ),
    ],
    ids=["every model", "some with two"],
)
def test_our_markdown_of_a_mixed_squad_reads_back(corpus, book, unit, expected):
    text = f"# Army\n\n## Primary Detachment\n\n*{book} · Revision 1*\n\n### Elites\n- {unit}"
    pasted = read_pasted(text, corpus("6e"))
    assert (summary(pasted.army_list, corpus("6e")), pasted.findings) == ([expected], [])


def test_a_free_swap_that_is_also_sold_is_shown_as_a_guess(corpus):
    text = "Dark Angels: Codex (2015)\nRavenwing Land Speeders with 1x heavy flamer"
    (finding,) = read_pasted(text, corpus("7e")).findings
    assert finding.kind == "guessed"
    assert "the free one" in finding.message


@pytest.mark.parametrize(
    ("gun", "points", "kinds"),
    [("splinter cannon", 55, ["guessed"]), ("extra splinter cannon", 65, [])],
)
def test_a_gun_in_a_turret_that_is_also_sold_is_shown_as_a_guess(corpus, gun, points, kinds):
    pasted = read_pasted(f"Ynnari\nVenom with {gun}", corpus("7e"))
    assert summary(pasted.army_list, corpus("7e")) == [("(DE) Venom", 1, points)]
    assert [each.kind for each in pasted.findings] == kinds


@pytest.mark.parametrize(
    ("line", "points", "found"),
    [
        ("5 Scouts, sniper rifle", 56, [("guessed", 2)]),
        ("5 Scouts\n- sniper rifle", 56, [("guessed", 3)]),
        ("5 Scouts, all with sniper rifle", 60, []),
        ("5 Scouts, a sniper rifle", 56, []),
        ("5 Scouts, sniper rifle - 56pts", 56, []),
        ("5 Scouts, missile launcher", 70, []),
    ],
)
def test_one_weapon_after_a_comma_that_all_could_take_is_a_guess(bundled, line, points, found):
    assert marines(bundled, line) == ([("Scout Squad", 5, points)], found)
