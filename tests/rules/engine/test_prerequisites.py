"""Minimums and defaults that wait for a choice elsewhere in the list."""

import pytest

from rules.engine.prerequisites import demands_now
from tests.rules.engine.pond import Pond, change, entry, joined, limit, unit, when

RITE, FEAST = when("Rite", scope="roster"), when("Feast", scope="force")
NO_FEAST = when("Feast", "equalTo", 0, "roster")


def minimum(*conditions):
    return entry("Mark", limit("min", 0), change("set", "min", 1, *conditions), points=1)


WAITING = {
    "a minimum": minimum(RITE),
    "one of two": minimum(joined("or", FEAST, RITE)),
    "both of two": minimum(NO_FEAST, RITE),
    "a default": entry("Mark", change("set", "defaultAmount", 1, RITE), points=1),
    "a hidden minimum": entry(
        "Mark", limit("min", 1), change("set", "hidden", False, RITE), hidden=True, points=1
    ),
}


@pytest.mark.parametrize("mark", WAITING.values(), ids=WAITING)
def test_it_is_not_asked_until_the_list_has_what_it_waits_for(mark):
    pond = Pond(unit("Frog", mark), unit("Rite"), unit("Feast"))
    frog = pond.add("Frog")
    assert (list(demands_now(pond.node(frog))), pond.points) == ([], 0)
    pond.add("Rite")
    assert (pond.points, pond.messages) == (1, [])


@pytest.mark.parametrize("condition", [NO_FEAST, joined("or", RITE, NO_FEAST), joined("not", RITE)])
def test_what_an_absence_brings_is_asked(condition):
    pond = Pond(unit("Frog", minimum(condition)), unit("Rite"), unit("Feast"))
    pond.add("Frog")
    assert pond.points == 1
