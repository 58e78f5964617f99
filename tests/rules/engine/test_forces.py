"""Detachments inside others: linked, priced, revealed and compulsory."""

from armybuilder.sheet.build import sheet_of
from rules.evaluation import evaluate
from rules.formats.listfile import read_list, write_list
from rules.options.detachments import usual_start
from rules.options.errands import Open, Setting, run
from rules.options.offers import armies, detachment_kinds, offers
from rules.options.search import search
from rules.options.summary import other_costs
from tests.rules.engine.pond import (
    Pond,
    change,
    cost,
    entry,
    force,
    limit,
    named,
    part,
    per,
    shelf_of,
    unit,
    when,
)

NO_LEADER = when("Leader", "lessThan", scope="force")
POINTS = {"collection": "repeats", "field": "pts"}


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


def test_a_limit_on_points_across_the_army_counts_only_that_kind_of_detachment():
    half = change("increment", "max", 1, when("any", value=2, scope="roster", **POINTS))
    allies = force("Allies", force("Wing"), limit("max", 0, "roster", field="pts"), half)
    pond = Pond(unit("Frog", points=10), core=[allies])
    pond.add("Frog")
    wing = pond.detachment("Wing", pond.detachment("Allies"))
    pond.add("Frog", wing)
    assert pond.messages == []
    pond.add("Frog", wing)
    message = "The army may have at most 15 points in the Allies and has 20 points."
    assert pond.problems == [("slots.max", "error", message)]


def test_the_allowances_of_several_charts_add_up():
    wing, most = force("Wing", cost(1, "Wings")), {"field": "Wings", "includeChildForces": True}
    host = force("Host", wing, limit("max", 2, "self", **most))
    pond = Pond(core=[named("costTypes", "Wings"), host])
    pond.detachment("Wing", pond.detachment("Host"))
    assert other_costs(pond.evaluation.roster) == [("Wings", 1, 2)]
    pond.detachment("Host")
    assert other_costs(pond.evaluation.roster) == [("Wings", 1, 4)]


def slot(role, *parts, **keys):
    return part("categoryLinks", *parts, id=f"{role} slot", targetId=role, **keys)


def leader(name):
    return entry(name, slot("Leader", primary=True), type="unit")


def test_a_slots_parent_is_its_own_detachment():
    shared = slot("Leader", limit("max", 1), change("decrement", "max", 1, per("Frog")))
    pond = Pond(unit("Frog"), leader("King"), core=[force("Host", force("Wing", shared))])
    host = pond.detachment("Host")
    one, other = pond.detachment("Wing", host), pond.detachment("Wing", host)
    pond.add("King", one)
    pond.add("Frog", other)
    assert pond.messages == []
    pond.add("Frog", one)
    assert pond.messages == ["The 1st Wing may have at most 0 Leader units and has 1."]


def test_a_hidden_slot_takes_no_unit_until_it_is_revealed():
    revealed = change("set", "hidden", False, when("Crown", scope="force"))
    wing = force("Wing", slot("Leader", limit("max", 3), revealed, hidden=True))
    pond = Pond(unit("Frog", entry("Crown")), leader("King"), core=[wing])
    id, why = pond.detachment("Wing"), "while the detachment has no Crown"
    pond.add("Frog", id)
    detachment = pond.evaluation.roster.detachment(id)
    assert [each.name for each in offers(detachment)] == ["Frog"]
    [hit] = search(detachment, "king")
    assert hit.closed == f"This detachment has no place for Leader {why}"

    opened = evaluate(run(Open(id, "King"), pond.list, Setting(pond.shelf)).army_list, pond.shelf)
    assert {node.option.name for node in opened.roster.nodes.values()} == {"Frog", "Crown", "King"}
    assert opened.errors == []
    pond.add("King", id)
    message = f"The Wing has no Leader slot for King {why}."
    assert pond.problems == [("slots.hidden", "error", message)]


def test_a_compulsory_entry_that_would_hide_itself_is_left_out():
    gone = change("set", "hidden", True, when("any", scope="force"))
    pond = Pond(entry("Read me", limit("min", 1), gone, points=500), unit("Frog"))
    assert [each.name for each in offers(pond.evaluation.roster.forces[0])] == ["Frog"]
    pond.add("Frog")
    assert (pond.points, pond.messages) == (0, [])


def test_a_list_starts_with_the_kind_that_the_data_puts_first():
    shelf = shelf_of(core=[force("Last year", sortIndex=2), force("This year", sortIndex=1)])
    codex = shelf.open(shelf.pin(armies(shelf)[0]))
    assert usual_start(codex, detachment_kinds(codex), shelf).name == "This year"


def test_a_leader_opens_a_regiment_to_the_units_that_it_gives_a_category():
    leads = when("Leader", "instanceOf", scope="self")
    first = change("set-primary", "category", "Leader", NO_LEADER, scope="root-entry")
    invites = change(
        "add", "category", "Swift", leads, scope="force", affects="self.entries.recursive.Frog"
    )
    led = when("Leader", scope="force"), when("Leader", "notInstanceOf", scope="self")
    uninvited = change("set", "hidden", True, when("Swift", "notInstanceOf", scope="self"))
    king = unit("King", first, invites, change("set", "hidden", True, *led))
    pond = Pond(king, unit("Frog", uninvited), core=[force("Regiment", slot("Leader"))])
    id = pond.detachment("Regiment")

    def offered():
        return [(it.name, it.role) for it in offers(pond.evaluation.roster.detachment(id))]

    assert offered() == [("King", "Leader")]
    pond.add("King", id)
    assert offered() == [("Frog", "Line")]


def test_a_list_file_means_its_own_books_unit_before_an_allys_namesake():
    collection, keys = unit("Frog", points=9)
    shelf = shelf_of(unit("Frog", points=7), core=[(collection, {**keys, "id": "ally"})])
    written = {"codex": "Légion rangers", "type": "Patrol", "units": [{"unit": "Frog"}]}
    assert evaluate(read_list({"detachments": [written]}, shelf), shelf).points == 7
