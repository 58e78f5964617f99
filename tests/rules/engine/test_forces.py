"""Detachments inside others: linked, priced, revealed and compulsory."""

from armybuilder.sheet.build import sheet_of
from rules.evaluation import evaluate
from rules.formats.listfile import read_list, write_list
from rules.options.offers import detachment_kinds
from tests.rules.engine.pond import (
    Pond,
    change,
    cost,
    force,
    limit,
    named,
    part,
    shelf_of,
    unit,
    when,
)


def link(id, target, *parts, **keys):
    return part("forceEntryLinks", *parts, id=id, targetId=target, **keys)


def kinds(pond, id):
    host = pond.evaluation.roster.detachment(id)
    return [kind.id for kind in detachment_kinds(host.codex, host)]


def test_a_link_offers_a_detachment_with_its_own_flag_and_modifiers():
    revealed = change("set", "hidden", False, when("Frog", scope="roster"))
    host = force("Host", link("a", "Wing"), link("b", "Wing", revealed, hidden=True))
    pond = Pond(unit("Frog"), core=[host, named("sharedForceEntries", "Wing", hidden=True)])
    id = pond.detachment("Host")
    assert kinds(pond, id) == ["a::Wing"]
    frog = pond.add("Frog")
    assert kinds(pond, id) == ["a::Wing", "b::Wing"]
    pond.detachment("b::Wing", id)
    assert read_list(write_list(pond.list, pond.shelf), pond.shelf) == pond.list
    assert pond.messages == []
    pond.drop(frog)
    assert pond.messages == ["The Wing of Légion rangers cannot be taken in the Host."]


def test_links_that_circle_or_branch_without_end_are_cut_short():
    levels = (force(f"L{n}", link("a", f"L{n + 1}"), link("b", f"L{n + 1}")) for n in range(500))
    pond = Pond(core=[force("Host", link("up", "Host"), link("lost", "Nowhere")), *levels])
    assert kinds(pond, pond.detachment("Host")) == []


def test_a_detachments_costs_count_towards_totals_and_limits():
    wing = force("Wing", cost(20), cost(1, "Wings"), change("increment", "pts", 5))
    host = force("Host", wing, limit("max", 1, "self", field="Wings", includeChildForces=True))
    pond = Pond(unit("Frog"), core=[named("costTypes", "Wings"), host])
    id = pond.detachment("Host")
    pond.add("Frog", pond.detachment("Wing", id))
    assert (pond.points, pond.messages) == (25, [])
    pond.detachment("Wing", id)
    assert pond.messages == ["The Host may have at most 1 Wings in all and has 2 Wings."]


def test_a_compulsory_detachment_is_asked_for_and_counted_where_it_stands():
    once = (limit(type, 1, "roster", field="forces") for type in ("min", "max"))
    own_book = change("set", "hidden", False, when("rangers", "instanceOf"))
    pond = Pond(unit("Frog"), core=[force("Host", force("Core", *once, own_book, hidden=True))])
    pond.add("Frog")
    id = pond.detachment("Host")
    [problem] = pond.evaluation.problems
    assert problem.message == "The Host needs 1 × Core and has none."
    pond.edit(*problem.cures[0].edits)
    assert pond.messages == []
    pond.detachment("Core", id)
    assert set(pond.messages) == {"The army may have at most 1 × Core and has 2."}


def test_a_list_file_means_the_inner_detachment_of_that_name():
    shelf = shelf_of(core=[force("Wing"), force("Host", link("to", "Wing", cost(5)))])
    wing = {"codex": "Légion rangers", "type": "Wing"}
    written = {"detachments": [{**wing, "type": "Host", "detachments": [wing]}]}
    assert evaluate(read_list(written, shelf), shelf).points == 5


def test_a_print_leaves_out_what_is_not_exportable_and_says_so():
    pond = Pond(unit("Frog", points=7), core=[force("Host", force("Wing"), exportable=False)])
    id = pond.detachment("Host")
    pond.add("Frog", id)
    assert [each.name for each in sheet_of(pond.evaluation).detachments] == ["Patrol", "Host"]
    pond.detachment("Wing", id)
    sheet = sheet_of(pond.evaluation)
    assert [each.name for each in sheet.detachments] == ["Patrol", "Wing"]
    assert ("Not shown", "Host, 7 points") in [(it.label, it.value) for it in sheet.facts]
