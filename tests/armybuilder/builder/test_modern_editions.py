"""What the builder shows of 10th and 11th edition, in place of the data's plumbing."""

import pytest
from msgspec.structs import replace

from armybuilder.builder import words
from armybuilder.builder.faults import Faults, anchor
from armybuilder.builder.menus import LONGEST_REFUSAL, entry
from rules.evaluation import evaluate
from rules.formats.listfile import read_list
from rules.lists.edits.commands import Remove
from rules.options import choices, controls
from rules.options.cures import remedies
from rules.options.offers import offers


@pytest.fixture(params=["10e", "11e"])
def necrons(request, corpus):
    def necrons(*units):
        shelf = corpus(request.param)
        detachment = {"type": "Army Roster", "codex": "Xenos - Necrons", "units": list(units)}
        found = evaluate(read_list({"points": 2000, "detachments": [detachment]}, shelf), shelf)
        return found, *found.army.units.values()

    return necrons


def test_the_warlord_has_a_button_and_no_checkbox(necrons):
    _, lord = necrons({"unit": "Overlord", "warlord": True})
    assert "Warlord" in [node.option.name for node in lord.nodes]
    names = [it.name for it in controls.every_control(controls.panel(lord.node).items)]
    assert names and "Warlord" not in names
    assert choices.may_stand_down(lord)


def test_one_who_must_be_the_warlord_cannot_stand_down(necrons):
    found, king = necrons({"unit": "The Silent King"})
    assert found.army.warlord is king and not choices.may_stand_down(king)


def test_a_second_supreme_commander_is_one_problem_whose_cure_drops_it(necrons):
    found, _, second = necrons(*[{"unit": "The Silent King"}] * 2)
    (problem,) = (it for it in found.errors if it.unit in found.army.units)
    assert [it.steps for it in remedies(problem, found)] == [(Remove(second.id),)]


def test_a_hero_who_is_unique_by_a_keyword_is_marked_and_his_twin_is_shown(necrons):
    hero = "Imotekh the Stormlord"
    found, _ = necrons({"unit": hero})
    [force] = found.roster.forces
    spent = [it.name for it in offers(force) if not (it.has_room or it.option.traits.army_wide)]
    assert spent == [hero]

    found, *_ = necrons({"unit": hero}, {"unit": hero})
    [at_the_head] = Faults(found).of_role[force.id, ""]
    assert hero in at_the_head.problem.message
    assert at_the_head.link == f"#{anchor(force.id, '')}"


def test_an_army_over_its_limit_is_told_once(necrons):
    found, *_ = necrons(*[{"unit": "Monolith"}] * 6)
    assert [it.code for it in found.errors if "2,000" in it.message] == ["points.limit"]


def test_a_battle_size_has_the_books_name(necrons):
    (found,) = necrons()
    assert words.choice(found.army.size_chosen, "") == "Strike Force (2,000 points)"


def test_a_new_army_is_not_warned_of_what_follows_from_its_detachment(necrons):
    (found,) = necrons()
    assert [it.severity for it in found.problems if it.family == "option"] == ["error"]


def test_a_hidden_unit_names_the_switch_that_shows_it(necrons):
    found, _ = necrons({"unit": "Lord [Legends]"})
    (hidden,) = (it for it in found.problems if it.code == "option.hidden")
    assert "“Show Legends” is off" in hidden.message


def test_a_menu_cuts_a_long_refusal_short(necrons):
    found, lord, _ = necrons({"unit": "Overlord"}, {"unit": "Flayed Ones"})
    refused = choices.join_choices(found.army, lord)[-1]
    assert entry(refused).text.endswith("Lychguard or Necron Warriors")
    text = entry(replace(refused, reason=refused.reason * 3)).text
    assert text.endswith(" …") and len(text) <= len("Flayed Ones — ") + LONGEST_REFUSAL


def test_one_point_is_singular():
    said = [words.cost(number, "Detachment Points") for number in (1, 2)]
    assert said == ["1 Detachment Point", "2 Detachment Points"]
