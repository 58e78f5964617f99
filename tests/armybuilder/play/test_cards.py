from pathlib import Path

import pytest

from armybuilder.homebrew import starters
from armybuilder.play.play import cards
from codex.store.folder import FolderShelf
from rules.evaluation import evaluate
from rules.formats.listfile import read_list
from tests.armybuilder.exports.lists import strike_force


def marines(*units):
    return cards(strike_force(detachments=[{"codex": "Space Marines", "units": list(units)}]))


def counted(card):
    return [(each.label, each.start) for each in card.counters]


def test_no_two_cards_have_one_name():
    squad = {"unit": "Tactical Squad", "options": ["Rhino"]}
    found = marines(squad, squad | {"as": "second", "rides": "second > Rhino"}, {"unit": "Captain"})
    names = ["Tactical Squad #1", "Rhino #1", "Tactical Squad #2", "Rhino #2", "Captain"]
    assert [card.row.name for card in found] == names
    assert "Rides in Rhino #2" in found[2].row.remarks


@pytest.mark.parametrize(
    ("split", "counters"),
    [(True, [("Combat squad 1", 5), ("Combat squad 2", 5)]), (False, [("Models left", 10)])],
)
def test_each_combat_squad_has_a_counter(split, counters):
    squad = {"unit": "Tactical Squad", "options": ["9 x Space Marine"], "combat_squads": split}
    assert counted(marines(squad)[0]) == counters


def test_a_homebrew_system_counts_wounds_under_their_full_name():
    shelf = FolderShelf(Path(starters.__file__).with_name("system.yaml"))
    army_list = read_list(
        {"detachments": [{"codex": "My Game", "units": [{"unit": "Chief"}]}]}, shelf
    )
    assert counted(cards(evaluate(army_list, shelf))[0]) == [("Wounds", 3)]


def test_a_court_whose_members_have_all_left_has_no_card():
    lord = {"option": "Necron Lord", "joins": "Necron Warriors"}
    units = [{"unit": "Royal Court", "options": [lord]}, {"unit": "Necron Warriors"}]
    found = cards(strike_force(detachments=[{"codex": "Necrons", "units": units}]))
    assert [card.row.name for card in found] == ["Necron Warriors", "Necron Lord"]
