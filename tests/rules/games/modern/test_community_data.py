"""The rules on the community's own files."""

import runpy
from pathlib import Path

import pytest
import yaml

from rules.evaluation import evaluate
from rules.formats.listfile import read_list
from rules.formats.report import report
from rules.games.coverage import Coverage, measure_shelf
from rules.games.modern.settle import counts_as_enhancement, is_enhancement
from rules.options import advice
from rules.options.errands import Complete, Setting, run
from tests.rules.games.classic.checks.armies import Judged, detachment, judged

MARINES = "Imperium - Adeptus Astartes - Space Marines"
GUARD, NECRONS, ORKS = "Imperium - Astra Militarum", "Xenos - Necrons", "Xenos - Orks"
SISTERS, TAU = "Imperium - Adepta Sororitas", "Xenos - T'au Empire"
ARRANGING = ("join", "transport", "reserve", "warlord", "allies", "data")


def army(shelf, codex, *units, points=2000):
    return judged(shelf, detachment("Army Roster", codex, *units), points=points)


def unit(name, *options, **said):
    return {"unit": name, "options": list(options), **said}


@pytest.mark.parametrize("ours", [False, True], ids=["reference", "ours"])
def test_every_legality_case(shared, corpus, ours):
    """Judged as the reference runner judges, on books that other tests share."""
    faults = runpy.run_path(shared / "legality/run.py")["faults"]
    file = Path(__file__).with_name("exceptions.yaml") if ours else shared / "modern/legality.yaml"
    cases = yaml.load(file.read_bytes(), yaml.CSafeLoader)
    found = []
    for case in cases:
        shelf = corpus(case["edition"])
        evaluation = evaluate(read_list(case["list"], shelf), shelf)
        found += (f"{case['id']}: {fault}" for fault in faults(case, report(evaluation)))
    assert found == [] != cases


@pytest.mark.parametrize("edition", ["10e", "11e"])
def test_nearly_every_leader_and_transport_is_understood(corpus, edition):
    total = Coverage()
    for _, coverage in measure_shelf(corpus(edition)):
        total.add(coverage)
    assert total.known_characters >= 0.98 * len(total.characters) > 100
    assert total.known_transports >= 0.98 * total.transports > 50
    quoted = {"Sergeant Chronus [Legends]", "Imperial Fortress Walls [Legends]"}
    assert {each.partition(":")[0] for each in total.unread} <= quoted


@pytest.mark.parametrize(
    ("edition", "codex", "units", "codes"),
    [
        (
            *("10e", MARINES),
            [
                unit("Captain", joins="Terminator Squad"),
                unit("Terminator Squad", rides="Impulsor"),
                unit("Dreadnought", rides="Impulsor"),
                "Impulsor",
            ],
            ["join.bodyguard", "transport.keywords", "transport.keywords"],
        ),
        (
            *("10e", MARINES),
            [
                *("Captain", "Scout Squad", "Drop Pod"),
                unit("Dreadnought", rides="Stormraven Gunship"),
                unit("Terminator Squad", rides="Stormraven Gunship"),
                "Stormraven Gunship",
            ],
            ["transport.empty?"],
        ),
        ("10e", MARINES, ["Captain", "Company Heroes"], ["join.unled?"]),
        (
            *("10e", MARINES),
            [
                unit("Show/Hide Options", "Show Agents of the Imperium"),
                *("Captain", unit("Inquisitor", warlord=True)),
            ],
            ["warlord.ally?"],
        ),
        (
            *("10e", GUARD),
            [
                unit("Cadian Command Squad", joins="Cadian Shock Troops"),
                unit("Ogryn Bodyguard", joins="Cadian Command Squad"),
                unit("Nork Deddog", joins="Cadian Shock Troops"),
                "Cadian Shock Troops",
            ],
            ["join.retinue"],
        ),
        (
            *("11e", NECRONS),
            [
                unit("Plasmancer", joins="Immortals"),
                *(unit("Cryptothralls", joins="Immortals"), "Immortals"),
            ],
            [],
        ),
        (
            *("11e", ORKS),
            [unit("Ghazghkull Thraka", rides="Trukk"), "Trukk"],
            ["transport.barred"],
        ),
        (
            *("11e", SISTERS),
            ["Canoness", unit("Battle Sisters Squad", rides="Immolator"), "Immolator"],
            [],
        ),
    ],
)
def test_the_exceptions_fire_on_the_real_data(corpus, edition, codex, units, codes):
    assert army(corpus(edition), codex, *units).codes(*ARRANGING) == codes


def test_the_weapon_that_an_enhancement_improves_is_no_second_enhancement(corpus):
    commander = army(corpus("10e"), TAU, "Commander in Coldstar Battlesuit")
    options = list(commander["Commander in Coldstar Battlesuit"].node.option.choices.values())
    parts = [it for each in options for it in each.choices.values() if is_enhancement(it)]
    assert parts and not any(map(counts_as_enhancement, parts))
    assert any(map(counts_as_enhancement, options))


@pytest.mark.parametrize(
    ("edition", "units", "points"),
    [("10e", [], 2000), ("11e", [], 2000), ("11e", ["Overlord", "Plasmancer"], 1000)],
)
def test_an_army_is_completed_at_its_battle_size(corpus, edition, units, points):
    shelf = corpus(edition)
    start = army(shelf, NECRONS, *units, points=points)
    outcome = run(Complete(), start.evaluation.army_list, Setting(shelf))
    assert start.problems and Judged(outcome.army_list, shelf).problems == []
    assert outcome.army_list.points == points


def test_what_fits_offers_a_second_character_and_keeps_the_warlord(corpus):
    start = army(corpus("10e"), NECRONS, "Overlord", points=150)
    found = advice.search(start.evaluation, "units", most=20).suggestions
    after = start.after(*next(each for each in found if each.what == "Royal Warden").edits)
    assert (after.army.warlord.name, after.codes("warlord")) == ("Overlord", [])
