import pytest

from rules import advice
from rules.edits import commands
from tests.rules.small_data import Player, SmallShelf, at_least, at_most, squad, unit


@pytest.fixture
def player():
    scouts = unit("Scouts", role="Elites", points=20)
    shelf = SmallShelf(squad(), scouts, unit("Hero", points=10), slots=(at_least(1), at_most(1)))
    player = Player(shelf)
    player.add("Squad")
    return player


def listed(suggestions):
    return [(each.what, each.points) for each in suggestions]


def test_only_what_is_legal_and_affordable_fits(player):
    player.edit(commands.SetDetails(points=70))
    assert listed(advice.units_that_fit(player.evaluation)) == [("Scouts", 20)]
    assert listed(advice.upgrades_that_fit(player.evaluation)) == [
        ("Another Trooper", 10),
        ("Melta", 10),
        ("Cloaks", 10),
        ("Flamer", 5),
    ]


def test_a_swap_fits_by_its_difference(player):
    player.set("u1", "Flamer", 1)
    player.edit(commands.SetDetails(points=60))
    assert listed(advice.upgrades_that_fit(player.evaluation)) == [("Melta", 5)]


def test_the_smallest_cuts_come_first_and_none_breaks_the_list(player):
    for name in ("Flamer", "Cloaks"):
        player.set("u1", name, 1)
    player.add("Scouts")
    player.edit(commands.SetDetails(points=72))
    found = list(advice.cuts(player.evaluation))
    assert listed(found) == [
        ("Drop Cloaks (Squad); Drop Flamer (Squad)", -15),
        ("Drop Scouts", -20),
    ]
    player.edit(*found[0].edits)
    assert player.evaluation.legal
    assert list(advice.cuts(player.evaluation)) == []
