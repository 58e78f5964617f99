"""What must hold for any clicks at all, on the bundled Space Marines."""

import json

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from armybuilder.interchange import read_any, write_rosz
from codex.readers.files import Source
from codex.schema import DataError
from rules.controls import every_control, panel
from rules.edits import apply, commands
from rules.evaluation import evaluate, priced
from rules.listfile import read_list, write_list
from rules.offers import offers


@pytest.fixture(scope="module")
def empty(bundled):
    return read_list({"detachments": [{"codex": "Space Marines"}], "points": 1500}, bundled)


def with_units(data, army_list, shelf, most=3):
    entries = [each.option.id for each in offers(priced(army_list, shelf).forces[0])]
    chosen = data.draw(st.lists(st.sampled_from(entries), min_size=1, max_size=most))
    return apply(army_list, shelf, *(commands.AddUnit("d1", entry) for entry in chosen)).army_list


def open_controls(army_list, shelf):
    nodes = priced(army_list, shelf).forces[0].children
    return [each for node in nodes for each in every_control(panel(node).items)]


def setting(control, number):
    return commands.SetOption(control.holder.id, control.option.id, number)


def choices(army_list, shelf):
    """What a player would see: who has how many of what, the points and the problems."""
    evaluation = evaluate(army_list, shelf)
    held = sorted((node.id, node.total) for node in evaluation.roster.nodes.values())
    return held, evaluation.points, sorted(problem.message for problem in evaluation.problems)


@given(st.data())
def test_the_order_of_edits_does_not_matter(bundled, empty, data):
    start = with_units(data, empty, bundled, most=2)
    # Two choices in one group are rivals, and there the later click is meant to win.
    free = [
        c
        for c in open_controls(start, bundled)
        if c.holder.parent is c.holder.force or c.holder.option.traits.models
    ]
    picked = data.draw(
        st.lists(
            st.sampled_from(free) if free else st.nothing(),
            max_size=4,
            unique_by=lambda c: (c.holder.id, (*c.option.groups, c.option)[0].id),
        )
    )
    picked = [c for c in picked if not any(c.option is other.holder.option for other in picked)]
    edits = [setting(control, control.number + data.draw(st.integers(1, 3))) for control in picked]
    shuffled = data.draw(st.permutations(edits))
    assert choices(apply(start, bundled, *edits).army_list, bundled) == choices(
        apply(start, bundled, *shuffled).army_list, bundled
    )


@given(st.data())
def test_an_edit_and_its_inverse_restore_the_list(bundled, empty, data):
    start = with_units(data, empty, bundled)
    # Picking an army-wide default again is an answer, after which the builder stops asking.
    own = [c for c in open_controls(start, bundled) if not c.holder.option.traits.army_wide]
    assume(own)
    control = data.draw(st.sampled_from(own))
    there = setting(control, data.draw(st.integers(0, 10)))
    assert apply(start, bundled, there, setting(control, control.number)).army_list == start

    unit = data.draw(st.sampled_from(start.detachments[0].selections))
    copied, copy = apply(start, bundled, commands.CopyUnit(unit.id))
    assert apply(copied, bundled, commands.Remove(copy)).army_list == start


@given(st.data())
def test_export_then_import_gives_the_same_list(bundled, empty, data):
    army_list = with_units(data, empty, bundled, most=4)
    for _ in range(data.draw(st.integers(0, 8))):
        control = data.draw(st.sampled_from(open_controls(army_list, bundled)))
        units = st.sampled_from(list(evaluate(army_list, bundled).army.units) or ["u1"])
        edit = st.one_of(
            st.builds(setting, st.just(control), st.integers(0, 3)),
            st.builds(commands.Split, st.just(control.holder.id)),
            st.builds(commands.Join, units, units),
            st.builds(commands.Embark, units, units),
            st.builds(commands.SetDeploy, units, st.just("reserve")),
            st.builds(commands.SetWarlord, units),
            st.builds(commands.Describe, units, st.just("Ünit <?> 1"), st.just("a\nb ?>")),
        )
        try:
            army_list = apply(army_list, bundled, data.draw(edit)).army_list
        except DataError:
            continue  # a cycle, or nothing to split

    written = json.dumps(write_list(army_list, bundled))
    for source in (
        Source("list.json", written.encode()),
        Source("list.rosz", write_rosz(evaluate(army_list, bundled))),
    ):
        assert json.dumps(write_list(read_any(source, bundled), bundled)) == written
