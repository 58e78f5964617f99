"""New Recruit's modifiers: their order, their arithmetic, and what they are aimed at."""

import pytest

from codex.store.folder import FolderShelf
from rules.engine.descriptions import describe
from rules.engine.pricing import other_cost_types
from rules.engine.visibility import readme_of
from rules.evaluation import evaluate
from rules.formats.listfile import read_list
from rules.lists.edits import commands
from rules.options.offers import offers
from tests.codex import samples
from tests.rules.engine.pond import (
    Pond,
    change,
    entry,
    force,
    group,
    keyword,
    limit,
    model,
    named,
    one,
    per,
    profile,
    unit,
    when,
)

ORDER = [("ceil", 25), ("increment", 10), ("multiply", 2), ("set", 4)]


def price(*parts, points=10):
    pond = Pond(unit("Frog", *parts, points=points))
    pond.add("Frog")
    return pond.points


def test_modifiers_run_in_stages():
    assert price(*(change(type, "pts", value) for type, value in ORDER)) == 25
    assert price(*(change(type, "pts", value) for type, value in ORDER[1:])) == 28


def test_battlescribes_own_data_keeps_the_order_written():
    changes = (f'<modifier type="{t}" field="pts" value="{v}"/>' for t, v in ORDER[1::2])
    frog = samples.entry("Frog", samples.within("modifiers", *changes))
    core = '<costTypes><costType id="pts"/></costTypes>'
    core += '<forceEntries><forceEntry id="f"/></forceEntries>'
    book = samples.catalogue(samples.within("selectionEntries", frog))
    shelf = FolderShelf(samples.core(core), book)
    written = {"detachments": [{"codex": "Légion army", "units": [{"unit": "Frog"}]}]}
    assert evaluate(read_list(written, shelf), shelf).points == 4


@pytest.mark.parametrize(
    ("type", "points"),
    [
        *(("multiply", 80), ("exponent", 80), ("divide", 1.25), ("modulo", 0), ("floor", 10)),
        *(("ceil", 2), ("power", 10**8), ("triangular", 22), ("cumulative-add", 14)),
        *(("cumulative-multiply", 140), ("cumulative-power", 23.333333)),
    ],
)
def test_arithmetic_that_repeats_three_times(type, points):
    assert (
        price(model("Egg", limit("min", 3)), change(type, "pts", 2, per("Egg", "self"))) == points
    )


@pytest.mark.parametrize(
    ("written", "type", "value", "keys", "shown"),
    [
        ("4+", "decrement", 1, {}, "3+"),
        ("1+", "floor", 2, {}, "2+"),
        ('12"', "ceil", 9, {}, '9"'),
        ("0", "decrement", 1, {}, "-1"),
        ("-1", "decrement", 1, {}, "-2"),
        ("D6+3", "increment", 1, {}, "D6+4"),
        ("2D6+3", "increment", 1, {"position": -1}, "2D6+4"),
        ("D6+0", "decrement", 1, {"position": -1}, "D6-1"),
        ("D3", "increment", 2, {}, "D3+2"),
        ('6"-12"', "increment", 6, {"position": 2}, '6"-18"'),
        ("3", "increment", 1, {"position": 2}, "3"),
        ("N/A", "increment", 1, {}, "N/A"),
        ("Heavy", "append", "Blast", {"join": ", "}, "Heavy, Blast"),
        ("-", "append", "Blast", {"join": ", "}, "Blast"),
        ("Blast", "append", "Blast", {"skipIfPresent": True}, "Blast"),
        ("Heavy", "prepend", "Very", {}, "Very Heavy"),
        ("X or X", "replace", "3", {"arg": "X"}, "3 or 3"),
        ("X or X", "replace", "3", {"arg": "X", "position": -1}, "X or 3"),
        ("D6+0", "replace", "", {"arg": "+0"}, "D6"),
        ("", "replace", "None", {}, "None"),
    ],
)
def test_a_characteristic_changes_in_part(written, type, value, keys, shown):
    pond = Pond(unit("Frog", profile("Tongue", change(type, "A", value, **keys), A=written)))
    assert pond.profiles(pond.add("Frog")) == {"Tongue": [shown]}


def army_with(*aimed):
    """A chief may take a charm, and so may his spear."""
    spear = entry("Spear", *one(), keyword("Swift"), profile("Spear", A="1"), entry("Rune", *aimed))
    chief = model("Chief", *one(), profile("Axe", A="1"), spear, entry("Charm", *aimed))
    frog = model("Frog", *one(), entry("Club", *one(), profile("Club", A="1")))
    banner = profile("Banner", A="1"), profile("Stats", type="Unit", A="1")
    return Pond(unit("Squad", *banner, chief, frog))


@pytest.mark.parametrize(
    ("scope", "affects", "changed"),
    [
        ("model", "profiles.Weapon", {"Axe"}),
        ("model", "entries.profiles.Weapon", {"Spear"}),
        ("model", "self.entries.recursive.profiles.Weapon", {"Axe", "Spear"}),
        ("unit", "self.entries.profiles.Weapon", {"Banner", "Axe"}),
        ("root-entry", "entries.recursive.profiles.Weapon", {"Axe", "Spear", "Club"}),
        ("root-entry", "self.entries.recursive.Swift.profiles.Weapon", {"Spear"}),
        ("Squad", "self.entries.recursive.profiles.Unit", {"Stats"}),
        ("force", "entries.profiles.Weapon", {"Banner"}),
        ("roster", "entries.forces.recursive.Club.profiles.Weapon", {"Club"}),
    ],
)
def test_a_modifier_goes_up_by_its_scope_and_down_by_what_it_affects(scope, affects, changed):
    pond = army_with(change("increment", "A", 1, scope=scope, affects=affects))
    squad = pond.add("Squad")
    chief = pond.child(squad, "Chief")
    pond.set(chief, "Charm", 1)
    assert {name for name, values in pond.profiles(squad).items() if values == ["2"]} == changed
    pond.set(chief, "Charm", 0)
    assert all(values == ["1"] for values in pond.profiles(squad).values())


def test_an_upgrade_to_a_weapon_means_that_weapon_and_annotates_it():
    aim = {"scope": "upgrade", "affects": "profiles.Weapon"}
    pond = army_with(change("set", "A", 5, **aim), change("append", "annotation", "Runic", **aim))
    squad = pond.add("Squad")
    pond.set(pond.child(pond.child(squad, "Chief"), "Spear"), "Rune", 1)
    assert pond.profiles(squad)["Spear (Runic)"] == ["5"]


def test_a_models_stat_line_takes_what_is_aimed_at_it():
    columns = [{"id": "W", "name": "W"}]
    tough = change("increment", "W", 1, scope="model", affects="profiles.Unit")
    frog = model("Frog", *one(), profile("Frog", type="Unit", W="2"), entry("Hide", *one(), tough))
    pond = Pond(unit("Squad", frog), columns=columns)
    squad = pond.add("Squad")
    [figure] = pond.evaluation.army.units[squad].models
    assert "'3'" in repr(figure)


def test_a_scope_alone_changes_that_selection():
    aimed = (
        change("multiply", "pts", 2, scope="parent"),
        change("append", "annotation", "twinned", scope="parent"),
        change("add", "category", "Swift", scope="parent"),
    )
    pond = Pond(unit("Frog", change("increment", "pts", 5), entry("Twin", *aimed), points=10))
    frog, other = pond.add("Frog"), pond.add("Frog")
    pond.set(frog, "Twin", 1)
    assert (pond.points, pond.name(frog), pond.name(other)) == (45, "Frog (twinned)", "Frog")
    assert ["Swift" in pond.node(id).categories for id in (frog, other)] == [True, False]


def test_what_is_not_taken_yet_is_hidden_priced_and_limited_from_elsewhere():
    aim = {"scope": "force", "affects": "entries.Swift"}
    aimed = change("decrement", "pts", 3, **aim), change("set", "max", 0, **aim)
    ban = change("set", "hidden", True, scope="force", affects="entries.Toad")
    newt = unit("Newt", keyword("Swift"), points=10)
    eel = unit("Eel", keyword("Swift"), limit("max", -1))
    pond = Pond(unit("King", *aimed, ban), newt, eel, unit("Toad"))
    pond.add("King")
    offered = offers(pond.evaluation.roster.forces[0])
    assert {each.name: each.points for each in offered} == {"King": 0, "Newt": 7}


def test_a_group_acts_though_nothing_is_chosen_from_it():
    traits = group("Traits", change("add", "category", "Swift", scope="parent"), entry("Spots"))
    fins = entry("Fins", limit("min", 0), change("set", "min", 1, when("Swift", "instanceOf")))
    pond = Pond(unit("Frog", traits, fins))
    assert pond.has(pond.add("Frog")) == {"Fins": 1}


def test_a_category_goes_to_the_first_that_asks():
    leads = change("add", "category", "Leader", when("Leader", "lessThan", scope="force"))
    pond = Pond(unit("Frog", leads))
    frogs = [pond.add("Frog") for _ in range(3)]
    assert ["Leader" in pond.node(id).categories for id in frogs] == [True, False, False]
    pond.edit(commands.Reorder(frogs[1], -1))
    assert ["Leader" in pond.node(id).categories for id in frogs] == [False, True, False]


def test_a_categorys_rules_are_those_of_all_that_have_it():
    flying = named("categoryEntries", "Flying", named("rules", "Fly"))
    pond = Pond(flying, unit("Frog", keyword("Flying")))
    assert [rule.name for rule in describe(pond.node(pond.add("Frog"))).rules] == ["Fly"]


def test_modifiers_show_a_cost_type_and_change_a_readme():
    at_war = when("War", "instanceOf", scope="self")
    glory = named("costTypes", "Glory", change("set", "hidden", False, at_war), hidden=True)
    war = force("War", change("append", "readme", "loudly."), readme="Croak")
    pond = Pond(core=[glory, war])
    assert other_cost_types(pond.evaluation.roster) == []
    pond.detachment("War")
    roster = pond.evaluation.roster
    assert [each.name for each in other_cost_types(roster)] == ["Glory"]
    assert readme_of(roster.forces[1]) == "Croak loudly."


@pytest.mark.parametrize(
    ("match", "replace", "written", "shown"),
    [
        ("^$", "-", "", "-"),
        (r"^(\d+)$", '$1"', "6", '6"'),
        ("(a+)+$", "x", "a" * 60 + "b", "a" * 60 + "b"),  # years of work for Python's `re`
        ("(", "x", "6", "6"),
    ],
)
def test_format_rules_rewrite_a_value(match, replace, written, shown):
    rules = [{"type": "regex", "match": match, "replace": replace}]
    columns = [{"id": "A", "name": "A", "formatRules": rules}]
    pond = Pond(unit("Frog", profile("Leap", A=written)), columns=columns)
    assert pond.profiles(pond.add("Frog")) == {"Leap": [shown]}
