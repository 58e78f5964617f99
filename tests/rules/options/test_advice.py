import pytest

from rules.lists.edits import commands
from rules.options import advice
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


def found(player, kind):
    return advice.search(player.evaluation, kind, most=100).suggestions


def test_only_what_is_legal_and_affordable_fits(player):
    player.edit(commands.SetDetails(points=70))
    assert listed(found(player, "units")) == [("Scouts", 20)]
    assert listed(found(player, "upgrades")) == [
        ("Another Trooper", 10),
        ("Melta", 10),
        ("Cloaks", 10),
        ("Flamer", 5),
    ]


def test_a_swap_fits_by_its_difference(player):
    player.set("u1", "Flamer", 1)
    player.edit(commands.SetDetails(points=60))
    assert listed(found(player, "upgrades")) == [("Melta, in place of Flamer", 5)]


def test_the_smallest_cuts_come_first_and_none_breaks_the_list(player):
    for name in ("Flamer", "Cloaks"):
        player.set("u1", name, 1)
    player.add("Scouts")
    player.edit(commands.SetDetails(points=72))
    cuts = found(player, "cuts")
    assert listed(cuts) == [
        ("Drop Cloaks (Squad); Drop Flamer (Squad)", -15),
        ("Drop Scouts", -20),
    ]
    player.edit(*cuts[0].edits)
    assert player.evaluation.legal
    assert found(player, "cuts") == []


@pytest.mark.parametrize("part", [1, 1_000])
@pytest.mark.parametrize("has_time", [True, False])
def test_searching_on_finds_each_suggestion_once(player, monkeypatch, part, has_time):
    player.add("Squad")
    player.edit(commands.SetDetails(points=120))
    whole = found(player, "upgrades")
    monkeypatch.setattr(advice, "SELECTIONS_IN_PART", part)
    pages, start = [], advice.BEGINNING
    while start:
        options = {"most": 3, "start": start, "has_time": lambda: has_time}
        pages.append(advice.search(player.evaluation, "upgrades", **options))
        start = pages[-1].rest
    assert len(whole) == 8
    assert sorted((each for page in pages for each in page.suggestions), key=whole.index) == whole
    assert (pages[0].cut_short, pages[-1].cut_short) == (not has_time, False)
    assert pages[0].in_parts == (part == 1)
