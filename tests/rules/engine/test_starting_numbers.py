"""What New Recruit's data says that a unit starts with, and the numbers that follow a limit."""

import pytest

from codex.schema import DataError
from rules.formats.listfile import read_list, write_list
from tests.rules.engine.pond import (
    Pond,
    change,
    entry,
    group,
    limit,
    model,
    one,
    per,
    unit,
    when,
)


def weapons(*parts, **keys):
    return group("Weapon", *one(), entry("Club"), entry("Axe", points=5), *parts, **keys)


def test_a_group_whose_default_is_none_starts_empty():
    pond = Pond(unit("Frog", weapons(defaultSelectionEntryId="none")))
    assert pond.has(pond.add("Frog")) == {}
    assert pond.messages == ["Frog needs 1 from “Weapon” and has none."]


def test_modifiers_change_a_default_and_a_starting_number():
    armed = change("set", "defaultSelectionEntryId", "Axe", when("Crown"))
    flies = entry("Fly", change("set", "defaultAmount", 3, when("Crown")), defaultAmount=1)
    pond = Pond(unit("Frog", weapons(armed), flies, entry("Crown")))
    frog = pond.add("Frog")
    assert pond.has(frog) == {"Club": 1, "Fly": 1}
    pond.set(frog, "Crown", 1)
    assert pond.has(frog) == {"Axe": 1, "Fly": 3, "Crown": 1}


def test_a_starting_number_gives_way_to_a_choice_and_may_be_dropped():
    gear = weapons(entry("Net", defaultAmount=1))
    pond = Pond(unit("Frog", gear, entry("Fly", defaultAmount=2)))
    frog = pond.add("Frog")
    assert pond.has(frog) == {"Net": 1, "Fly": 2}
    pond.set(frog, "Axe", 1)
    pond.set(frog, "Fly", 0)
    assert (pond.has(frog), pond.messages) == ({"Axe": 1}, [])


def test_several_starting_numbers_are_stacks():
    frogs = model("Frog", entry("Drum", defaultAmount="1,0"), defaultAmount="1,4")
    pond = Pond(unit("Squad", frogs))
    squad = pond.add("Squad")
    assert [(it.number, len(it.children)) for it in pond.node(squad).children] == [(1, 1), (4, 0)]
    pond.set(squad, "Frog", 10)
    assert pond.has(squad) == {"Frog": 10, "Drum": 1}


def test_no_detachment_starts_with_units():
    pond = Pond(unit("Frog", defaultAmount=4), entry("Notice", defaultAmount=1))
    assert [node.option.name for node in pond.evaluation.roster.nodes.values()] == ["Notice"]


@pytest.mark.parametrize(("automatic", "left"), [(True, 2), (False, 4)])
def test_a_number_follows_an_automatic_maximum_that_moves(automatic, left):
    nets = entry(
        "Net", limit("max", 0, automatic=automatic), change("increment", "max", 1, per("Frog"))
    )
    pond = Pond(unit("Squad", model("Frog"), nets))
    squad = pond.add("Squad")
    pond.set(squad, "Frog", 3)
    pond.set(squad, "Net", 4)
    assert pond.has(squad)["Net"] == 4  # the player's own step past it is only marked
    pond.set(squad, "Frog", 2)
    assert pond.has(squad)["Net"] == left


def test_a_choice_follows_its_groups_automatic_minimum():
    each = limit("min", 0, automatic=True), change("increment", "min", 1, per("Frog"))
    pond = Pond(unit("Squad", model("Frog"), group("Weapon", *each, entry("Axe"))))
    squad = pond.add("Squad")
    pond.set(squad, "Axe", 2)
    pond.set(squad, "Frog", 5)
    assert pond.has(squad) == {"Frog": 5, "Axe": 5}


def test_only_a_number_that_moves_in_steps_may_pass_a_thousand():
    pond = Pond(unit("Size", entry("Limit", step="250", defaultAmount=2000), entry("Fly")))
    size = pond.add("Size")
    pond.set(size, "Limit", 2250)
    pond.list = read_list(write_list(pond.list, pond.shelf), pond.shelf)
    assert pond.has(size) == {"Limit": 2250}
    with pytest.raises(DataError, match="Fly: the number must be from 0 to 1,000"):
        pond.set(size, "Fly", 1001)
