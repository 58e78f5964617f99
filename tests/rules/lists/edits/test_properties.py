"""What must hold for any clicks at all, on the bundled Space Marines."""

import json

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from codex.readers.files import Source
from codex.schema import DataError
from rules.evaluation import evaluate, priced
from rules.formats.files import read_any
from rules.formats.listfile import read_list, write_list
from rules.formats.ros.writer import write_rosz
from rules.lists.edits import apply, commands
from rules.lists.edits.apply import edited_tree
from rules.options.controls import every_control, panel
from rules.options.offers import on_offer
from tests.rules.small_data import Player, SmallShelf, change, entry, unit, when


@pytest.fixture(scope="module")
def empty(bundled):
    return read_list({"detachments": [{"codex": "Space Marines"}], "points": 1500}, bundled)


def with_units(data, army_list, shelf, most=3):
    entries = [each.option.id for each in on_offer(priced(army_list, shelf).forces[0])]
    chosen = data.draw(st.lists(st.sampled_from(entries), min_size=1, max_size=most))
    return apply(army_list, shelf, *(commands.AddUnit("d1", id) for id in chosen)).army_list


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

    original = data.draw(st.sampled_from(start.detachments[0].selections))
    copied, copy = apply(start, bundled, commands.CopyUnit(original.id))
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


def any_edit(army_list, shelf):
    roster = priced(army_list, shelf)
    first = roster.forces[0]
    book = first.codex.book.listing
    nodes, forces = st.sampled_from(list(roster.nodes)), st.sampled_from(roster.all_forces)
    units = st.sampled_from([node.id for force in roster.all_forces for node in force.children])
    force_ids = forces.map(lambda force: force.id)
    benched = [each.id for force in roster.all_forces for each in force.detachment.bench]
    controls = open_controls(army_list, shelf)
    return st.one_of(
        st.builds(
            setting, st.sampled_from(controls) if controls else st.nothing(), st.integers(0, 9)
        ),
        st.builds(commands.AddUnit, force_ids, st.sampled_from(list(first.option.choices))),
        st.builds(
            commands.AddDetachment,
            *map(st.just, (book.system, book.id, first.entry.id)),
            inside=st.just("") | force_ids,
        ),
        st.builds(commands.MoveUnit, units, force_ids),
        st.builds(commands.Reorder, units, st.sampled_from([-1, 1])),
        st.builds(commands.Unbench, st.sampled_from(benched or ["none"])),
        *(st.builds(edit, units) for edit in (commands.CopyUnit, commands.Bench)),
        *(
            st.builds(edit, nodes)
            for edit in (commands.Split, commands.Remove, commands.SetWarlord)
        ),
        *(st.builds(edit, units, nodes) for edit in (commands.Join, commands.Embark)),
    )


def findings(evaluation):
    roster, units = evaluation.roster, evaluation.army.units.values()
    counts = [
        {key: number for key, number in holder.tally(deep).items() if number}
        for holder in (*roster.all_forces, *roster.nodes.values())
        for deep in (False, True)
    ]
    return (
        evaluation.army_list,
        evaluation.problems,
        [(node.id, node.total, node.costs, node.categories) for node in roster.nodes.values()],
        [force.id for force in roster.all_forces],
        [(each.id, each.points, each.size, evaluation.army.rules_of(each)) for each in units],
        counts,
    )


@given(st.data())
def test_the_tree_that_an_edit_leaves_is_evaluated_like_a_new_one(bundled, empty, data):
    army_list = with_units(data, empty, bundled, most=4)
    for _ in range(6):
        assume(any(detachment.selections for detachment in army_list.detachments))
        try:
            tree, _ = edited_tree(army_list, bundled, data.draw(any_edit(army_list, bundled)))
        except DataError:
            continue
        army_list = tree.freeze()
        afresh = evaluate(army_list, bundled)
        assert findings(evaluate(army_list, bundled, tree=tree)) == findings(afresh)


def test_a_category_that_holds_itself_up_does_not_outlive_its_cause_in_the_edited_tree():
    promoted = [change("add", "category", "HQ", when(id, scope="force")) for id in ("Flag", "HQ")]
    player = Player(SmallShelf(unit("Guard", entry("Flag"), *promoted)))
    guard = player.add("Guard")
    player.set(guard, "Flag", 1)
    assert "HQ" in player.node(guard).categories
    tree, _ = edited_tree(player.list, player.shelf, commands.SetOption(guard, "Flag", 0))
    evaluation = evaluate(tree.freeze(), player.shelf, tree=tree)
    assert "HQ" not in evaluation.roster.nodes[guard].categories
