"""New Recruit's conditions and constraints, and what its authors say in their own words."""

import pytest

from rules.lists.edits import commands
from rules.options.offers import offers
from tests.rules.engine.pond import (
    Pond,
    change,
    cost,
    entry,
    force,
    joined,
    keyword,
    limit,
    local,
    model,
    named,
    one,
    part,
    profile,
    unit,
    when,
)

EARLIER_FROGS = when("any", "before", scope="self"), when("Frog", "instanceOf", scope="self")
EGGS, FLIES, NEWTS = (when(name, scope="self") for name in ("Egg", "Fly", "Newt"))


def prices(pond, ids):
    return [pond.node(id).costs["pts"] for id in ids]


def test_the_third_copy_onwards_costs_more_and_is_offered_at_that_price():
    dearer = change("increment", "pts", 5, joined("and", local(*EARLIER_FROGS, value=2)))
    pond = Pond(unit("Frog", dearer, points=10), unit("Toad"))
    frogs, offered = [], []
    for _ in range(5):
        offered.append(offers(pond.evaluation.roster.forces[0])[0].points)
        frogs.append(pond.add("Frog"))
        pond.add("Toad")
    assert prices(pond, frogs) == offered == [10, 10, 15, 15, 15]
    pond.drop(frogs.pop(0))
    assert prices(pond, frogs) == [10, 10, 15, 15]


def test_a_local_group_on_a_modifier_repeats_it():
    pond = Pond(unit("Frog", change("increment", "pts", 5, local(*EARLIER_FROGS)), points=10))
    assert prices(pond, [pond.add("Frog") for _ in range(3)]) == [10, 15, 20]


def test_a_local_group_asks_everything_of_one_selection():
    both = local(*(when(name, "instanceOf", scope="self") for name in ("Swift", "Leader")))
    swift, leader = keyword("Swift"), keyword("Leader")
    frog = unit("Frog", change("set", "pts", 1, both))
    pond = Pond(frog, unit("Eel", swift), unit("King", leader), unit("Pike", swift, leader))
    totals = [pond.add(name) and pond.points for name in ("Frog", "Eel", "King", "Pike")]
    assert totals == [0, 0, 0, 1]


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        (joined("count", EGGS, FLIES, NEWTS, min=2), True),
        (joined("count", EGGS, FLIES, NEWTS, min=3), False),
        (joined("count", EGGS, FLIES, NEWTS, min=1, max=1), False),
        (joined("not", EGGS, FLIES), False),
        (joined("not", EGGS, NEWTS), True),
        (joined("greater", EGGS, FLIES), True),
        (joined("lessOrEqual", EGGS, FLIES), False),
        (joined("less", EGGS, joined("add", FLIES, FLIES)), True),
        (joined("equal", EGGS, joined("divide", FLIES, NEWTS)), False),
        (when("any", "always"), True),
        (when("any", "never"), False),
        (when("Egg", "lessThan", scope="model"), True),  # there is no such place, so none in it
        (when("Frog", scope="unit-self"), True),
        (when("Frog", scope="unit"), False),
        (when("roster", "instanceOf", scope="self"), False),
        (when("any", value=2000, scope="roster", field="limit::pts"), True),
        (when("any", value=2001, scope="roster", field="limit::pts"), False),
    ],
)
def test_conditions_on_three_eggs_and_two_flies(condition, holds):
    held = entry("Egg", limit("min", 3)), entry("Fly", limit("min", 2)), entry("Newt")
    pond = Pond(unit("Frog", *held, change("set", "pts", 1, condition)))
    pond.edit(commands.SetDetails(points=2000))
    pond.add("Frog")
    assert (pond.points, pond.problems) == (int(holds), [])


@pytest.mark.parametrize(
    ("field", "code", "severity"),
    [
        ("error", "option.forbidden", "error"),
        ("warning", "data.warning", "warning"),
        ("info", "data.note", "note"),
    ],
)
def test_an_authors_own_words(field, code, severity):
    said = change("add", field, "Max 1 **{this}** per pond", when("Fly", value=2))
    pond = Pond(unit("Frog", entry("Fly", said)))
    frog = pond.add("Frog")
    pond.set(frog, "Fly", 1)
    assert pond.problems == []
    pond.set(frog, "Fly", 2)
    assert pond.problems == [(code, severity, "Frog: Max 1 Fly per pond.")]


def test_an_error_that_is_aimed_at_several_detachments_is_given_once():
    pond = Pond(unit("Frog", change("add", "error", "No", scope="roster", affects="forces")))
    pond.detachment()
    pond.add("Frog")
    assert pond.problems == [("slots.forbidden", "error", "No.")]


def test_a_constraints_message_replaces_ours():
    message = "{scope} has {current} {of}: {difference} over {value}, says {Swift}."
    pond = Pond(unit("Frog", entry("Fly", limit("max", 1, message=message))))
    pond.set(pond.add("Frog"), "Fly", 3)
    assert pond.messages == ["Frog has 3 Fly: 2 over 1, says Swift."]


@pytest.mark.parametrize(
    ("constraint", "legal"),
    [
        (limit("max", 1, "self", childId="Fly"), False),
        (limit("max", 2, "self", childId="Fly"), True),
        (limit("exactly", 2, "self", childId="Fly"), True),
        (limit("exactly", 3, "self", childId="Fly"), False),
        (limit("max", -1), True),
        (limit("max", -1, negative=True), False),
    ],
)
def test_constraints_on_a_frog_with_two_flies_and_an_egg(constraint, legal):
    pond = Pond(unit("Frog", constraint, entry("Fly", limit("min", 2)), entry("Egg", *one())))
    pond.add("Frog")
    assert pond.evaluation.legal == legal


def test_three_thirds_make_one():
    share = change("divide", "Gifts", 3), cost(1, "Gifts")
    small = force("Small", limit("max", 1, "force", field="Gifts"))
    pond = Pond(unit("Frog", *share), core=[named("costTypes", "Gifts"), small])
    detachment = pond.detachment("Small")
    assert [pond.add("Frog", detachment) and pond.evaluation.legal for _ in range(4)] == [
        *(True, True, True, False)
    ]


def test_an_item_needs_a_model_to_carry_it():
    carried = part("associations", name="Bearer", min=1, max=1, scope="Squad", childId="Frog")
    pond = Pond(unit("Squad", model("Frog"), entry("Mine", carried)))
    squad = pond.add("Squad")
    pond.set(squad, "Mine", 1)
    assert pond.messages == ["Mine in Squad needs 1 from “Frog” to go with."]
    pond.set(squad, "Frog", 1)
    assert pond.messages == []


@pytest.mark.parametrize(
    ("written", "word"),
    [
        (
            limit("max", 1, traverseAssociationGroup=True),
            'the attribute "traverseAssociationGroup"',
        ),
        (change("set", "name", "x", affects="group"), "a modifier that follows associations"),
        (change("set", "name", "x", scope="galaxy"), 'the scope "galaxy"'),
        (change("set", "pts", 1, local(local(EGGS))), "<localConditionGroups>"),
        (profile("Leap", change("triple", "A", 1), A="1"), 'the modifier type "triple"'),
    ],
)
def test_a_player_hears_of_an_unknown_word_only_once_it_is_in_the_list(written, word):
    pond = Pond(unit("Frog"), unit("Toad", written), part("maps", id="top of the book"))
    pond.add("Frog")
    assert pond.messages == []
    pond.add("Toad")
    [message] = pond.messages
    assert message.startswith(f"The data for Toad uses {word},")


def test_what_a_whole_stack_took_and_a_unit_may_have_once_can_go_to_one_model():
    flag = entry("Flag", limit("max", 1, "unit", shared=True), points=10)
    pond = Pond(unit("Frogs", model("Frog", limit("min", 5), flag)))
    [stack] = pond.node(pond.add("Frogs")).children
    pond.edit(commands.SetOption(stack.id, "Flag", 1))
    [problem] = pond.evaluation.problems
    assert problem.message == "Frogs may have at most 1 × Flag and has 5."
    pond.edit(*problem.cures[0].edits)
    assert (pond.points, pond.messages) == (10, [])
