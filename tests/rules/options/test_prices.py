"""The price that stands beside a click is the change that the click makes."""

from contextlib import closing

import pytest

from codex.schema import POINTS
from codex.store.folder import FolderShelf
from rules.evaluation import evaluate
from rules.lists.edits import apply
from rules.options import advice
from rules.options.offers import armies, detachment_kinds, offers
from rules.options.prices import PriceList
from tests.rules.games.classic.checks.armies import detachment, judged
from tests.rules.options.price_sweep import Sweep
from tests.rules.small_data import (
    Player,
    SmallShelf,
    at_least,
    change,
    entry,
    exactly,
    group,
    model,
    squad,
    unit,
    when,
)


def swept(shelf, listings, steps, army=0):
    sweep = Sweep(shelf)
    for listing in listings:
        sweep.book(listing, steps)
        kinds = detachment_kinds(shelf.open(shelf.pin(listing)))
        sweep.army(listing, kinds[0], army)
        sweep.army(listing, kinds[-1], army)
    assert sweep.wrong == []
    return sweep.counts


def test_the_bundled_armies(bundled):
    assert swept(bundled, armies(bundled), steps=1, army=4)["SetOption"] > 500


@pytest.mark.parametrize("edition", ["6e", "7e"])
def test_every_unit_and_formation_of_the_corpus(corpus, edition):
    shelf = corpus(edition)
    assert swept(shelf, armies(shelf), steps=0, army=2)["AddUnit"] > 1_000


@pytest.mark.parametrize("edition", ["6e", "7e"])
def test_the_options_of_the_main_codexes(corpus, edition):
    shelf = corpus(edition)
    main = ("Space Marines - Codex", "Dark Angels", "Eldar", "Necrons", "Orks", "Tau", "Tyranids")
    listings = [it for it in armies(shelf) if any(name in it.file_name for name in main)]
    assert swept(shelf, listings, steps=1)["SetOption"] > 3_000


@pytest.mark.parametrize("edition", ["10e", "11e"])
def test_new_recruits_data(shared, edition):
    shelf = FolderShelf(shared / "modern" / "corpus" / edition)
    necrons = [each for each in armies(shelf) if each.file_name.startswith("Necrons")]
    assert swept(shelf, necrons, steps=1, army=6)["AddUnit"] > 50


@pytest.mark.parametrize("edition", ["10e", "11e"])
def test_a_units_price_has_the_upgrade_that_its_detachment_forces(corpus, edition):
    sweep = Sweep(corpus(edition))
    for listing in armies(sweep.shelf):
        sweep.each_army_wide_choice(listing)
    assert (sweep.wrong, sweep.counts["AddUnit"] > 3_000) == ([], True)


def test_a_legion_whose_rivals_share_their_trials(corpus):
    shelf = corpus("heresy3")
    fists = [each for each in armies(shelf) if "Imperial Fists" in each.name]
    assert swept(shelf, fists, steps=1)["SetOption"] > 2_000


def test_a_destroyer_cult_is_offered_at_what_it_costs(corpus):
    army = judged(corpus("7e"), detachment("Formation Detachment", "Necrons: Codex (2015)")).army
    [force] = army.roster.forces
    found = {each.name: each.points for each in offers(force)}
    assert found["Formation: Destroyer Cult"] == 470


def test_what_fits_changes_the_points_by_what_it_says(corpus):
    units = "Tactical Squad", "Sternguard Veteran Squad", "Captain", "Scout Squad"
    main = detachment("Combined Arms Detachment", "Space Marines: Codex (2015)", *units)
    before = judged(shelf := corpus("7e"), main, points=420).evaluation
    found = [
        each
        for kind in ("upgrades", "units")
        for each in advice.search(before, kind, most=40).suggestions
    ]
    assert len(found) > 40
    for each in found:
        after = evaluate(apply(before.own, shelf, *each.edits).army_list, shelf)
        assert after.points - before.points == each.points, each.what


def test_one_players_list_does_not_price_anothers():
    cheaper = change("decrement", POINTS, 30, when("Patron", scope="roster"))
    shelf = SmallShelf(squad(cheaper), unit("Patron", points=100))
    poor, rich = Player(shelf), Player(shelf)
    rich.add("Patron")

    def asked(player):
        [force] = player.evaluation.roster.forces
        return {each.name: each.points for each in offers(force)}

    assert [asked(each)["Squad"] for each in (poor, rich, poor)] == [50, 20, 50]
    poor.add("Squad")
    assert asked(poor)["Patron"] == 70


def test_a_price_that_there_was_no_time_to_find_says_so():
    player = Player(SmallShelf(squad()))
    id = player.add("Squad")
    player.set(id, "Cloaks", 1)
    node = player.node(id)
    trooper = node.option.choices["Trooper"]
    for effort, price in ((1_000, (12, True)), (0, (10, False))):
        with closing(PriceList(node.force.roster, effort)) as prices:
            assert prices.of_one_more(node, trooper) == price


def test_a_stack_that_no_minimum_needs_whole_is_priced_as_it_ends_up():
    guns = (entry("Rifle"), entry("Flamer", points=5), entry("Melta", points=10))
    grunt = model("Grunt", group("Gun", *exactly(1), *guns, default="Rifle"), points=10)
    mob = unit("Mob", group("Models", at_least(5), grunt, model("Boss"), default="Grunt"))
    player = Player(SmallShelf(mob))
    id = player.add("Mob")
    player.set(player.child(id, "Grunt"), "Melta", 1)
    player.set(id, "Boss", 1)
    sweep = Sweep(player.shelf)
    sweep.unit(player.evaluation.roster, id, steps=1)
    assert sweep.counts["SetOption"] >= 4
    assert sweep.wrong == []
