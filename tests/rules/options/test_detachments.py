"""The kinds of detachment in the community's data."""

import re

import pytest

from codex.store.folder import FolderShelf
from rules.engine.visibility import force_name
from rules.evaluation import evaluate
from rules.events.event_rules import EventRules
from rules.formats.listfile import write_list
from rules.options.detachments import by_heading, ordinary, usual_start
from rules.options.offers import armies, detachment_kinds
from tests.rules.games.classic.checks.armies import detachment, judged


def opened(shelf, title):
    return shelf.open(shelf.pin(next(it for it in armies(shelf) if title in it.file_name)))


def test_an_armys_own_come_first_under_the_books_names(corpus):
    codex = opened(corpus("7e"), "Necrons - Codex")
    own, common, special = (
        [each.name for each in kinds] for _, kinds in by_heading(codex, detachment_kinds(codex))
    )
    assert own == ["Decurion Detachment", "Mephrit Dynasty Cohort"]
    assert common[:2] == ["Combined Arms Detachment", "Allied Detachment"]
    assert "Planetstrike Attacker" in special


def test_no_detachment_keeps_the_datas_initials(corpus):
    shelf = corpus("7e")
    for listing in armies(shelf):
        codex = shelf.open(shelf.pin(listing))
        names = [codex.game.detachment_name(each.name) for each in codex.forces]
        assert len(set(names)) == len(names), listing.name
        assert not [it for it in names if re.search(r"^(\w*[A-Z]|Nec|Tau|The) |[(\[]", it)]


@pytest.mark.parametrize(
    ("edition", "title", "usual"),
    [
        ("7e", "Necrons - Codex", "Combined Arms Detachment"),
        ("7e", "Imperial Knights", "IK Household Detachment"),
        ("6e", "Imperial Knights", "Primary Knight Detachment"),
        ("6e", "Inquisition", "Inquisitorial Detachment"),
        ("6e", "Orks - Codex", "Primary Detachment"),
    ],
)
def test_an_army_starts_with_a_detachment_that_it_can_fill(corpus, edition, title, usual):
    codex = opened(corpus(edition), title)
    assert usual_start(codex, detachment_kinds(codex), corpus(edition)).name == usual


def test_tenth_edition_has_one_ordinary_kind(shared):
    codex = opened(FolderShelf(shared / "modern" / "corpus" / "10e"), "Necrons")
    assert [each.name for each in ordinary(codex, detachment_kinds(codex))] == ["Army Roster"]


def test_files_and_bans_know_both_names(corpus):
    shelf = corpus("7e")
    found = judged(shelf, detachment("Decurion Detachment", "Necrons: Codex (2015)")).evaluation
    assert force_name(found.roster.forces[0]) == "Decurion Detachment"
    assert write_list(found.own, shelf)["detachments"][0]["type"] == "Nec Decurion Detachment"
    for name in ("Decurion Detachment", "Nec Decurion Detachment"):
        errors = evaluate(found.own, shelf, EventRules(banned_units=(name,))).errors
        assert "The event bans Decurion Detachment." in [each.message for each in errors]


@pytest.mark.parametrize(
    ("title", "held"),
    [
        ("Space Marines: Codex (2015)", ["Chapter Tactics", "Ultramarines"]),
        ("Adeptus Custodes: Codex (2017)", []),
    ],
)
def test_what_an_empty_detachment_comes_with(corpus, title, held):
    [force] = judged(corpus("7e"), detachment("Combined Arms Detachment", title)).army.roster.forces
    assert [node.option.name for node in force.walk()][:2] == held
