"""Completing and opening, on small data of no game that we know, and on real codexes."""

from itertools import count

import pytest

from codex.schema import DataError
from rules.lists.edits import commands
from rules.options.cures import remedies
from rules.options.errands import (
    Complete,
    Open,
    Setting,
    closed_entries,
    incomplete,
    run,
)
from tests.rules.games.classic.checks.armies import Judged, detachment, judged
from tests.rules.small_data import (
    Player,
    SmallShelf,
    at_least,
    at_most,
    change,
    entry,
    exactly,
    group,
    squad,
    unit,
    when,
)


def ran(player, errand, **setting):
    outcome = run(errand, player.list, Setting(player.shelf, **setting))
    player.list = outcome.army_list
    return outcome


def hidden_without(name, scope="force", number=1):
    return change("set", "hidden", "true", when(name, "lessThan", number, scope))


def needing(number, *entries):
    return Player(SmallShelf(*entries, slots=(at_least(number), at_most(6))))


def test_slots_are_filled_with_the_cheapest_that_are_allowed():
    hero = unit("Hero", at_most(1, scope="roster"), points=10)
    player = needing(3, squad(), hero, unit("Mob", points=30), unit("Spy", role="Elites"))
    assert incomplete(player.evaluation) == {player.first}
    outcome = ran(player, Complete(player.first))
    assert (outcome.done, outcome.left) == (["Added Hero", "Added Mob (2 times)"], [])
    assert player.evaluation.legal
    assert incomplete(player.evaluation) == set()
    assert ran(player, Complete())[1:3] == ([], [])


def test_a_unit_is_priced_with_what_it_forces_on_the_army():
    due = change("set", "min", 1, when("Herald", scope="force"))
    king = unit("King", at_least(0, scope="force"), due, role="Elites", points=100)
    player = needing(1, unit("Herald", points=5), king, squad())
    assert ran(player, Complete()).done == ["Added Squad"]


def test_a_closed_unit_fills_a_slot_when_no_open_one_can():
    guards = unit("Guards", hidden_without("King"), points=5)
    player = needing(1, guards, unit("King", role="Elites", points=100))
    assert ran(player, Complete()).done == ["Added King", "Added Guards"]


def test_only_the_detachment_that_is_named_is_completed():
    player = needing(1, squad())
    second = player.detachment()
    assert ran(player, Complete(second)).left == []
    assert incomplete(player.evaluation) == {player.first}


def test_a_squad_grows_to_its_minimum_and_keeps_what_was_chosen():
    player = needing(1, squad())
    id = player.add("Squad")
    player.set(id, "Trooper", 2)
    player.set(id, "Cloaks", 1)
    assert id in incomplete(player.evaluation)
    assert ran(player, Complete(id)).done == ["Took 2 more × Trooper for Squad"]
    assert (player.has(id)["Trooper"], player.has(id)["Cloaks"]) == (4, 1)
    assert player.evaluation.legal


def test_nothing_is_dropped_and_what_is_left_is_said():
    player = needing(2, squad())
    id = player.add("Squad")
    player.set(id, "Trooper", 12)
    player.edit(commands.SetDetails(points=150))
    outcome = ran(player, Complete())
    assert outcome.done == ["Added Squad"]
    assert outcome.left == [
        "The army costs 180 points, 30 over the limit of 150.",
        "Squad may have at most 9 × Trooper and has 12.",
    ]


def test_a_unit_that_can_never_be_legal_fills_nothing():
    player = needing(1, unit("Wing", entry("Jet", at_least(4), at_most(2))))
    before, outcome = player.list, ran(player, Complete())
    assert outcome.army_list == before
    assert "The Patrol needs 1 Troops unit and has none." in outcome.left


@pytest.mark.parametrize("steps", range(0, 12, 2))
def test_out_of_time_it_keeps_what_it_has_done_and_can_go_on(steps):
    player, clock = needing(6, squad()), count()
    outcome = ran(player, Complete(), has_time=lambda: next(clock) < steps)
    assert outcome.cut_short
    assert outcome.left
    assert bool(outcome.done) == bool(player.points)
    assert not ran(player, Complete()).cut_short
    assert player.points == 300


def test_new_units_have_ids_that_the_list_never_had():
    player = needing(1, squad())
    ran(player, Complete(), spent_ids=["u7"])
    assert "u8" in player.evaluation.roster.nodes


@pytest.fixture
def riders():
    mount = group("Mount", at_most(1), entry("Horse", points=5), entry("Bike", points=20))
    return Player(
        SmallShelf(
            unit("Lord", mount, role="Elites", points=90),
            unit("Squire", mount, role="Elites", points=40),
            unit("Bikers", hidden_without("Bike"), points=60),
            unit("Ghosts", hidden=True),
        )
    )


def test_a_unit_is_opened_in_the_cheapest_way_and_added(riders):
    [closed] = closed_entries(riders.evaluation.roster.forces[0])
    assert (closed.name, closed.reason) == ("Bikers", "Not open while the detachment has no Bike")
    outcome = ran(riders, Open(riders.first, "Bikers"))
    assert outcome.done == ["Added Squire", "Took Bike for Squire", "Added Bikers"]
    assert riders.node(outcome.created).option.name == "Bikers"
    assert riders.evaluation.legal


def test_a_unit_that_is_there_is_equipped_and_what_it_gives_up_is_said(riders):
    riders.set(riders.add("Lord"), "Horse", 1)
    riders.add("Bikers")
    [problem] = riders.evaluation.errors
    outcome = ran(riders, remedies(problem, riders.evaluation)[0].steps[0])
    assert (outcome.done, outcome.left) == (["Took Bike in place of Horse for Lord"], [])
    assert riders.points == 170


def test_what_nothing_opens_is_said_to_be_so(riders):
    before, outcome = riders.list, ran(riders, Open(riders.first, "Ghosts"))
    assert outcome.army_list == before
    assert outcome.left == ["We found nothing to take here that opens Ghosts."]


def test_an_option_is_opened_by_more_models():
    cannon = entry("Cannon", at_most(0), change("set", "max", 1, when("model", value=10)))
    player = Player(SmallShelf(squad(cannon)))
    outcome = ran(player, Open(player.add("Squad"), "Cannon"))
    assert outcome.done == ["Took 5 more × Trooper for Squad", "Took Cannon for Squad"]


def test_an_option_that_opens_only_once_it_is_taken():
    due = change("set", "max", 1, when("Cannon"), when("Trooper", value=9))
    player = Player(SmallShelf(squad(entry("Cannon", at_most(0), due))))
    id = player.add("Squad")
    assert ran(player, Open(id, "Cannon")).left == []
    assert (player.has(id)["Cannon"], player.has(id)["Trooper"]) == (1, 9)


def test_an_option_is_opened_by_dropping_another_but_never_a_unit():
    shield = entry("Shield", change("set", "hidden", "true", when("Cloaks")))
    pride = entry("Pride", change("set", "hidden", "true", when("Spy", scope="force")))
    player = Player(SmallShelf(squad(shield, pride), unit("Spy")))
    id = player.add("Squad")
    player.add("Spy")
    player.set(id, "Cloaks", 1)
    assert ran(player, Open(id, "Shield")).done == [
        "Dropped Cloaks in Squad",
        "Took Shield for Squad",
    ]
    assert ran(player, Open(id, "Pride")).done == []


def test_what_an_opening_upsets_is_said():
    creed = group("Creed", *exactly(1), entry("Sun"), entry("Moon"), default="Sun")
    player = Player(
        SmallShelf(
            unit("Priest", creed, at_most(1, scope="roster")),
            unit("Larks", hidden_without("Sun")),
            unit("Owls", hidden_without("Moon")),
        )
    )
    player.add("Priest")
    player.add("Larks")
    outcome = ran(player, Open(player.first, "Owls"))
    assert outcome.left == ["Larks is not open in the Patrol while the detachment has no Sun."]


def test_entries_that_wait_on_each_other_are_taken_together():
    pair = unit("Hen", hidden_without("Egg")), unit("Egg", hidden_without("Hen"))
    player = Player(SmallShelf(*pair))
    assert ran(player, Open(player.first, "Hen")).done == ["Added Hen", "Added Egg"]
    assert player.evaluation.legal


@pytest.mark.parametrize("errand", [Complete("u9"), Open("", "Bikers"), Open("d1", "Nobody")])
def test_an_errand_must_name_what_is_there(riders, errand):
    with pytest.raises(DataError, match=r"no longer in the list|has no option"):
        ran(riders, errand)


def completed(found):
    outcome = run(Complete(), found.evaluation.army_list, Setting(found.shelf))
    assert outcome.left == []
    return Judged(outcome.army_list, found.shelf)


def test_a_formation_gets_the_transports_and_rides_that_its_rules_demand(corpus):
    kind, book = "Formation Detachment", "Space Marines - Codex (2015)"
    found = judged(corpus("7e"), detachment(kind, book, "Formation: Skyhammer Annihilation Force"))
    assert not found.evaluation.legal
    army = completed(found).army
    squads = [each for each in army.units.values() if "Devastator" in each.name]
    assert [army.carrier_of(each).name for each in squads] == ["Drop Pod", "Drop Pod"]


def chaos(corpus, *units):
    book = "Chaos Space Marines - Codex"
    return judged(corpus("7e"), detachment("Combined Arms Detachment", book, *units))


def test_the_codex_opens_a_unit_before_forge_world_does(corpus):
    found = chaos(corpus, "Chaos Cultists")
    [force] = found.army.roster.forces
    zombies = next(it for it in closed_entries(force) if it.name == "Plague Zombies")
    outcome = run(
        Open(force.id, zombies.option.id), found.evaluation.army_list, Setting(found.shelf)
    )
    names = [unit.name for unit in Judged(outcome.army_list, found.shelf).army.units.values()]
    assert sorted(names) == ["Chaos Cultists", "Plague Zombies", "Typhus"]


def test_a_unit_that_has_moved_to_another_role_is_not_called_closed(corpus):
    def closed(*units):
        [force] = chaos(corpus, *units).army.roster.forces
        return [it.option.role_name for it in closed_entries(force) if it.name == "Plague Marines"]

    assert closed("Chaos Lord") == ["Troops"]
    assert closed({"unit": "Chaos Lord", "options": ["Mark of Nurgle"]}) == []
