"""Each cure that is offered takes its problem away."""

import pytest

from rules.codex_rules.choosing import as_clause
from rules.evaluation import evaluate
from rules.events.event_rules import EventRules
from rules.lists.edits import apply, commands
from rules.options.cures import remedies
from rules.options.errands import Errand, Setting, closed_entries, run
from tests.rules import small_data as small
from tests.rules.games.classic.checks.armies import allied, army, detachment, judged, unit


def cures(evaluation, code):
    """By label, the evaluation that each leads to."""
    shelf, event = evaluation.roster.shelf, evaluation.event
    problem = next(each for each in evaluation.problems if each.code == code)

    def after(first, *rest):
        if isinstance(first, Errand):
            return run(first, evaluation.own, Setting(shelf, event)).army_list
        return apply(evaluation.own, shelf, first, *rest).army_list

    return {
        label: evaluate(after(*steps), shelf, event)
        for label, steps in remedies(problem, evaluation)
    }


def curing(evaluation, code):
    found = cures(evaluation, code).items()
    return [label for label, after in found if all(it.code != code for it in after.problems)]


def marines(bundled, *units, **settings):
    main = detachment("Primary Detachment", "Space Marines", *units)
    return judged(bundled, main, **settings).evaluation


def test_enough_units_come_onto_the_table_and_no_more(bundled):
    held = marines(bundled, *[unit("Tactical Squad", deploy="reserve")] * 6)
    found = cures(held, "reserve.limit")
    assert list(found) == [
        "Start enough on the table",
        "Start Tactical Squad #1 on the table",
        "Start Tactical Squad #2 on the table",
    ]
    assert found["Start enough on the table"].army.briefing.reserves()[:2] == (3, 3)


def test_an_empty_table_is_offered_only_those_who_may_stand_on_it(bundled):
    held = marines(bundled, "Stormtalon Gunship", unit("Scout Squad", deploy="reserve"))
    assert list(cures(held, "reserve.empty_table")) == ["Start Scout Squad on the table"]
    assert curing(held, "reserve.empty_table") == ["Start Scout Squad on the table"]


def test_over_the_limit_one_cuts_or_raises_it(bundled):
    units = unit("Captain", "Melta Bombs"), "Tactical Squad", "Tactical Squad"
    over = marines(bundled, *units, points=232)
    found = cures(over, "points.limit")
    assert {label: (it.points, it.legal) for label, it in found.items()} == {
        "Make the smallest cut": (230, True),
        "Raise the limit to 235": (235, True),
    }
    at_event = evaluate(over.own, bundled, EventRules(points=232))
    assert list(cures(at_event, "points.limit")) == ["Make the smallest cut"]


@pytest.mark.parametrize(
    ("flamers", "labels"),
    [(1, ["Drop Melta", "Drop Flamer"]), (2, ["Drop Melta and 1 × Flamer", "Drop 2 × Flamer"])],
)
def test_any_of_too_many_special_weapons_may_go(flamers, labels):
    player = small.Player(small.SmallShelf(small.squad()))
    squad = player.add("Squad")
    for name, number in (("Trooper", 9), ("Flamer", flamers), ("Melta", 1), ("Trooper", 5)):
        player.set(squad, name, number)
    assert curing(player.evaluation, "option.max") == labels


def test_a_full_role_and_a_second_hero_give_one_up():
    hero = small.unit("Hero", small.at_most(1, scope="roster"), role="Elites")
    player = small.Player(small.SmallShelf(hero, small.unit("Mob"), slots=(small.at_most(1),)))
    player.edit(*(commands.AddUnit(player.first, name) for name in ("Mob", "Mob", "Hero", "Hero")))
    assert curing(player.evaluation, "slots.max") == ["Drop Mob #2", "Drop Mob #1"]
    assert curing(player.evaluation, "option.unique") == ["Drop Hero #2"]
    player.edit(commands.AddUnit(player.first, "Hero"))
    assert curing(player.evaluation, "option.unique") == ["Drop Hero #2 and Hero #3"]


def test_a_forbidden_ally_may_leave():
    both = army(others=[allied("Tyranids")]).evaluation
    assert curing(both, "allies.forbidden") == ["Remove the Allied Detachment"]


def test_a_lone_detachment_is_not_offered_its_own_removal(bundled):
    alone = marines(bundled, "Captain")
    banned = evaluate(alone.own, bundled, EventRules(banned_books=("Space Marines",)))
    assert cures(banned, "event.book") == {}


def test_a_switch_and_a_way_of_deploying_are_put_in_words(corpus):
    chaos = detachment("Combined Arms Detachment", "Chaos Space Marines: Codex (2012)")
    [force] = judged(corpus("7e"), chaos).army.roster.forces
    reasons = " ".join(each.reason for each in closed_entries(force))
    assert "“Forge World and Apocalypse” is off" in reasons
    assert "Show Forge" not in reasons
    assert as_clause("Deep Strike") == "it can arrive by Deep Strike"
