"""Every faction of the games that the community publishes today, from an empty list."""

import pytest

from benchmarks.sweep import arrivals
from codex.store.folder import FolderShelf
from rules.army.counters import HEALTH, counters
from rules.evaluation import evaluate
from rules.formats.listfile import read_list
from rules.lists.document import new_list
from rules.lists.edits import apply
from rules.lists.edits.commands import AddDetachment, AddUnit
from rules.options.detachments import usual_start, with_compulsory_detachments
from rules.options.errands import Complete, Setting, run
from rules.options.offers import armies, detachment_kinds, offers
from rules.options.search import terms_by_unit
from tests.panels import unit_panel

UNITS = {"10e": 700, "11e": 440, "heresy3": 280}


@pytest.mark.parametrize("game", UNITS)
def test_every_unit_arrives_and_nearly_all_that_are_on_offer_arrive_legal(corpus, game):
    shelf, seen, legal = corpus(game), set(), []
    for listing in armies(shelf):
        for arrival in arrivals(shelf, listing, seen, with_closed=True):
            assert "panel-title" in unit_panel(arrival.evaluation, arrival.id)
            assert list(arrival.evaluation.army.units) == [arrival.id], arrival.name
            assert "data.unknown" not in {each.code for each in arrival.evaluation.problems}
            if arrival.is_open:
                # A unit that must be attached has nobody to go with yet.
                is_whole = all(each.family == "join" for each in arrival.errors)
                legal.append(is_whole and arrival.evaluation.army.units[arrival.id].size > 0)
    assert len(seen) >= UNITS[game]
    assert sum(legal) / len(legal) >= 0.97


@pytest.mark.parametrize("game", UNITS)
def test_an_army_of_each_faction_is_completed(corpus, game):
    shelf = corpus(game)
    for listing in armies(shelf):
        codex = shelf.open(shelf.pin(listing))
        kind = usual_start(codex, detachment_kinds(codex), shelf)
        start = AddDetachment(listing.system, listing.id, kind.id)
        empty = apply(new_list(points=2000), shelf, start).army_list
        empty = with_compulsory_detachments(empty, shelf)
        assert not evaluate(empty, shelf).legal, listing.name
        completed = evaluate(run(Complete(), empty, Setting(shelf)).army_list, shelf)
        assert (completed.errors, completed.points > 0) == ([], True), listing.name


def test_a_heresy_army_may_spend_half_on_allies_and_has_assassins_only_by_leave(corpus):
    def problems(allies, *own):
        def detachment(type, codex, *units, inner=()):
            units = [{"unit": each} for each in units]
            return {"type": type, "codex": codex, "units": units, "detachments": list(inner)}

        primary = detachment("Crusade Primary Detachment", "Solar Auxilia", *own)
        allied = detachment("Allied Detachment", "Mechanicum", *allies)
        charts = [
            detachment("Crusade Force Organization Chart", "Solar Auxilia", inner=[primary]),
            detachment("Allied Detachment and its Auxiliary", "Mechanicum", inner=[allied]),
        ]
        army_list = read_list({"points": 3000, "detachments": charts}, corpus("heresy3"))
        errors = evaluate(army_list, corpus("heresy3")).errors
        return [each.code for each in errors if "Allegiance" not in each.message]

    own = ["Lasrifle Section"] * 3
    assert problems(["Magos"], *own) == []
    assert problems(["Magos"] * 2, *own) == ["slots.max"]
    assert problems(["Magos"], *own, "Eversor Assassin") == ["slots.hidden"]


def test_a_campaigns_options_are_not_searched(corpus):
    shelf = corpus("10e")
    codex = shelf.assemble(shelf.pin(next(it for it in armies(shelf) if "Necrons" in it.name)))
    labels = {label for terms in terms_by_unit(codex).values() for label in terms.values()}
    assert "Gauss blaster" in labels
    assert "Experience Points" not in labels
    assert codex.weight < 8_000  # of 18,000


def test_an_age_of_sigmar_regiment_is_built_from_its_leader_down(shared):
    shelf = FolderShelf(shared / "modern/rosters/data/aos4-0d3eb56f")
    listing = next(each for each in armies(shelf) if each.name == "Flesh-eater Courts")
    codex = shelf.open(shelf.pin(listing))
    kind = usual_start(codex, detachment_kinds(codex), shelf)
    start = AddDetachment(listing.system, listing.id, kind.id)
    army_list = with_compulsory_detachments(apply(new_list(), shelf, start).army_list, shelf)
    for name in ("Abhorrant Archregent", "Royal Terrorgheist"):
        regiment = evaluate(army_list, shelf).roster.all_forces[-1]
        [offer] = [each for each in offers(regiment) if each.name == name]
        army_list = apply(army_list, shelf, AddUnit(regiment.id, offer.option.id)).army_list
    evaluation = evaluate(army_list, shelf)
    assert evaluation.points == 380
    assert [each.message for each in evaluation.errors if each.detachment == regiment.id] == []
    kept = [each for unit in evaluation.army.units.values() for each in counters(unit, HEALTH)]
    assert [(each.label, each.start) for each in kept] == [("Health", 6), ("Health", 14)]
