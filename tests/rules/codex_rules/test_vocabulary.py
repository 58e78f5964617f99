"""Each word, legal and illegal, as the only rule of a real codex."""

import gc
import weakref

import pytest
import yaml

from codex.store.folder import FolderShelf
from rules.games.classic import codex_rules
from rules.lists.document import Stated
from rules.lists.edits.commands import Describe
from rules.options import choices
from rules.options.offers import chart
from tests.rules.games.classic.checks.armies import detachment, judged

MARINES, ARMS = "Space Marines - Codex (2015)", "Combined Arms Detachment"
FAMILIES = ("slots", "option", "warlord", "join", "transport", "reserve")
CORE = "Chaplain, {unit: Tactical Squad, as: one}, {unit: Tactical Squad, as: two}"
TWO = "Tactical Squad, Tactical Squad"
RHINO = "{unit: Tactical Squad, options: [Rhino], rides: Rhino%s}"
POD = "{unit: Tactical Squad, options: [Drop Pod], rides: Drop Pod}"
LED = "{unit: Chaplain, warlord: true}"
ELITES = "Terminator Squad, Terminator Squad, Terminator Squad"


@pytest.fixture(scope="module")
def shelf(shared):
    return FolderShelf(shared / "corpus" / "7e")


@pytest.fixture
def army(shelf, monkeypatch):
    def build(rule, *detachments):
        written = yaml.load(f"[{{rule: Decree, {rule}}}]", yaml.CBaseLoader)
        monkeypatch.setattr(
            codex_rules, "rules_for", lambda _: codex_rules.convert(written, "test")
        )
        shelf._codexes.clear()
        tactics = {"unit": "Chapter Tactics", "options": ["Ultramarines"]}
        units = (yaml.safe_load(f"[{each}]") for each in detachments)
        return judged(shelf, *(detachment(ARMS, MARINES, tactics, *each) for each in units))

    return build


def errors(found):
    return sorted({each.code for each in found.evaluation.errors})


def scouts(how):
    return f"{CORE}, {{unit: Scout Squad, deploy: {how}}}"


def terminators(how):
    return f"{CORE}, {{unit: Terminator Squad, deploy: {how}}}"


def joins(host, who="Librarian"):
    return f"{CORE}, Scout Squad, {{unit: {who}, joins: {host}}}"


def both_join(one, other):
    squads = CORE.partition(", ")[2]
    return f"{squads}, {{unit: Chaplain, joins: {one}}}, {{unit: Librarian, joins: {other}}}"


OUTFLANKING = "{unit: Tactical Squad, deploy: outflank}"
DEVASTATORS = "{unit: Devastator Squad, deploy: %s}"
ALL_SQUADS = "of: Chaplain, in: detachment, units: Tactical Squad"
GROUNDED = "{unit: Stormtalon Gunship, deploy: table}"
HQ = "of: every detachment, units: HQ"

# The rule, a legal army, an illegal one, and the error.
WORDS = [
    (
        "of: Librarian, at most: 1 per 10 models of Troops",
        f"Librarian, {TWO}",
        f"Librarian, Librarian, {TWO}, Tactical Squad",
        "option.codex_rule",
    ),
    (
        f"{ALL_SQUADS}, must: differ",
        "Chaplain, Tactical Squad, {unit: Tactical Squad, options: [Rhino]}",
        CORE,
        "option.codex_rule",
    ),
    (
        "of: Librarian, needs: Warlord",
        f"Librarian, {CORE}",
        f"Librarian, {LED}, {TWO}",
        "option.codex_rule",
    ),
    (
        "of: Librarian, while: Warlord, cannot: be taken",
        f"Librarian, {CORE}",
        f"{{unit: Librarian, warlord: true}}, {CORE}",
        "option.codex_rule",
    ),
    (
        f"{ALL_SQUADS}, while: Warlord, grants: Scout",
        f"{LED}, Tactical Squad, {OUTFLANKING}",
        f"Chaplain, {{unit: Librarian, warlord: true}}, Tactical Squad, {OUTFLANKING}",
        "reserve.outflank",
    ),
    (
        f"{ALL_SQUADS}, up to: 1, grants: Outflank",
        f"Chaplain, Tactical Squad, {OUTFLANKING}",
        f"Chaplain, {OUTFLANKING}, {OUTFLANKING}",
        "reserve.outflank",
    ),
    (
        "of: Chaplain, in: army, units: aboard Rhino, grants: Scout",
        "Chaplain, Tactical Squad, " + RHINO % ", deploy: outflank",
        f"Chaplain, {RHINO % ''}, {OUTFLANKING}",
        "reserve.outflank",
    ),
    (
        "of: Librarian, in: unit, grants: Deep Strike",
        f"{joins('Devastator Squad')}, {DEVASTATORS % 'deep strike'}",
        f"{joins('one')}, {DEVASTATORS % 'deep strike'}",
        "reserve.deep_strike",
    ),
    (
        "of: Tactical Squad, in: party, except: Infantry, grants: Deep Strike",
        "Chaplain, Tactical Squad, " + RHINO % ", deploy: deep strike",
        "Chaplain, Tactical Squad, {unit: Tactical Squad, deploy: deep strike}",
        "reserve.deep_strike",
    ),
    (
        "of: Scout Squad, must: start in reserve",
        scouts("outflank"),
        scouts("table"),
        "reserve.compulsory",
    ),
    (
        "of: Scout Squad, must: outflank",
        scouts("reserve"),
        scouts("infiltrate"),
        "reserve.compulsory",
    ),
    (
        "of: Terminator Squad, must: deep strike",
        f"{CORE}, Terminator Squad",
        terminators("table"),
        "reserve.compulsory",
    ),
    (
        "of: Scout Squad, cannot: start in reserve",
        scouts("table"),
        scouts("reserve"),
        "reserve.codex_rule",
    ),
    (
        "of: Scout Squad, cannot: outflank",
        scouts("infiltrate"),
        scouts("outflank"),
        "reserve.codex_rule",
    ),
    (
        "of: Scout Squad, cannot: infiltrate",
        scouts("outflank"),
        scouts("infiltrate"),
        "reserve.codex_rule",
    ),
    (
        "of: Scout Squad, must: infiltrate",
        f"{CORE}, Scout Squad",
        scouts("table"),
        "reserve.codex_rule",
    ),
    (
        "of: Terminator Squad, needs: not Deep Striking",
        terminators("reserve"),
        terminators("deep strike"),
        "option.codex_rule",
    ),
    (
        "of: Terminator Squad, cannot: deep strike",
        terminators("reserve"),
        terminators("deep strike"),
        "reserve.codex_rule",
    ),
    (
        f"of: {ARMS}, must: deploy together",
        scouts("table"),
        scouts("reserve"),
        "reserve.codex_rule",
    ),
    (
        f"{ALL_SQUADS}, must: start embarked",
        f"Chaplain, {RHINO % ''}, {POD}",
        f"Chaplain, {POD}, Tactical Squad",
        "transport.codex_rule",
    ),
    (
        f"{ALL_SQUADS}, starts aboard: Drop Pod",
        f"Chaplain, {POD}, Scout Squad",
        f"Chaplain, {RHINO % ''}, Scout Squad",
        "transport.codex_rule",
    ),
    (
        "of: Tactical Squad, never aboard: Rhino",
        f"Chaplain, {POD}, Scout Squad",
        f"Chaplain, {RHINO % ''}, Scout Squad",
        "transport.codex_rule",
    ),
    ("of: Tactical Squad, cannot: embark", CORE, f"{CORE}, {POD}", "transport.codex_rule"),
    ("of: Librarian, cannot: join", f"{CORE}, Librarian", joins("one"), "join.codex_rule"),
    ("of: Scout Squad, cannot: be joined", joins("one"), joins("Scout Squad"), "join.codex_rule"),
    (
        "of: Librarian, joins only: Scout Squad",
        joins("Scout Squad"),
        joins("one"),
        "join.codex_rule",
    ),
    ("of: Librarian, must join: Troops", joins("one"), f"{CORE}, Librarian", "join.codex_rule"),
    (
        "of: Tactical Squad, joined only by: Psyker",
        joins("one"),
        joins("one", "Chaplain"),
        "join.codex_rule",
    ),
    (
        f"{HQ}, must: join the same unit",
        both_join("one", "one"),
        both_join("one", "two"),
        "join.codex_rule",
    ),
    (
        f"{HQ}, must: join different units",
        both_join("one", "two"),
        both_join("one", "one"),
        "join.codex_rule",
    ),
    (
        "of: Librarian, needs: joined to Troops",
        joins("one"),
        joins("Chaplain"),
        "option.codex_rule",
    ),
    (
        "of: Librarian, cannot: be taken, unless: detachment has 3 Troops",
        f"{CORE}, Librarian, Scout Squad",
        f"{CORE}, Librarian",
        "option.codex_rule",
    ),
    (
        "of: Librarian, needs: army has no Chaplain + from Ultramarines",
        f"Librarian, {TWO}",
        f"{CORE}, Librarian",
        "option.codex_rule",
    ),
    (
        "of: Tactical Squad, needs: with Dedicated Transport",
        f"Chaplain, {POD}, Scout Squad",
        CORE,
        "option.codex_rule",
    ),
    (
        "of: Tactical Squad, needs: 10 models or not with Drop Pod",
        CORE,
        f"{CORE}, {POD}",
        "option.codex_rule",
    ),
    ("of: Tactical Squad, at most: 2", CORE, f"{CORE}, Tactical Squad", "option.codex_rule"),
    (f"{ALL_SQUADS}, at most: 10 models", CORE, f"{CORE}, Tactical Squad", "option.codex_rule"),
    ("of: Tactical Squad, at most: 1 per HQ", f"{CORE}, Librarian", CORE, "option.codex_rule"),
    (
        "of: every detachment, units: Chaplain, must: be alike",
        f"{CORE}, Chaplain",
        f"{CORE}, {{unit: Chaplain, options: [Chaplain Armour > Jump pack]}}",
        "option.codex_rule",
    ),
    (
        "of: Librarian, while: detachment has Scout Squad, takes: no slot",
        f"{CORE}, Chaplain, Librarian, Scout Squad",
        f"{CORE}, Chaplain, Librarian",
        "slots.max",
    ),
    (
        "of: Librarian, takes: half a slot",
        f"{CORE}, Librarian, Librarian",
        f"{CORE}, Librarian, Librarian, Librarian",
        "slots.max",
    ),
    (
        "of: Librarian, takes: a third of a slot",
        f"{CORE}, Librarian, Librarian, Librarian",
        f"{CORE}, Librarian, Librarian, Librarian, Librarian",
        "slots.max",
    ),
    (
        "of: Librarian, in: detachment, units: Librarian, up to: 1 per Chaplain, takes: no slot",
        f"{CORE}, Librarian, Librarian",
        f"{CORE}, Librarian, Librarian, Librarian",
        "slots.max",
    ),
    (
        "of: Chaplain, in: detachment, units: Terminator Squad, role: Troops",
        f"Chaplain, {ELITES}",
        f"Librarian, {ELITES}",
        "slots.min",
    ),
    (
        "of: Chaplain, in: detachment, units: Terminator Squad, may be: Heavy Support",
        f"{CORE}, {ELITES}, {ELITES}",
        f"{CORE}, {ELITES}, {ELITES}, Terminator Squad",
        "slots.max",
    ),
    (
        "of: Librarian, cannot: be compulsory",
        f"{CORE}, Librarian",
        f"Librarian, {TWO}",
        "slots.codex_rule",
    ),
    (
        "of: Chaplain, must: be the Warlord",
        f"{LED}, Librarian, {TWO}",
        f"{CORE}, {{unit: Librarian, warlord: true}}",
        "warlord.codex_rule",
    ),
    (
        "of: Chaplain, cannot: be the Warlord",
        f"{CORE}, Librarian",
        f"{LED}, {TWO}",
        "warlord.codex_rule",
    ),
]


@pytest.mark.parametrize(("rule", "legal", "illegal", "code"), WORDS, ids=[it[0] for it in WORDS])
def test_a_word(army, rule, legal, illegal, code):
    assert errors(army(rule, legal)) == []
    refused = army(rule, illegal)
    assert errors(refused) == [code]
    if code.endswith((".codex_rule", ".compulsory")):
        assert "“Decree”" in refused.evaluation.errors[0].message


@pytest.mark.parametrize(
    ("rule", "with_librarian_leading", "with_chaplain_leading"),
    [
        ("needs: primary", [], ["option.codex_rule"]),
        ("cannot: be primary", ["slots.codex_rule", "warlord.codex_rule"], []),
    ],
)
def test_the_primary_detachment(army, rule, with_librarian_leading, with_chaplain_leading):
    rule, leading = f"of: Librarian, {rule}", f"{{unit: Librarian, warlord: true}}, {TWO}"
    assert errors(army(rule, leading, f"Chaplain, {TWO}")) == with_librarian_leading
    assert errors(army(rule, f"Librarian, {TWO}", f"{LED}, {TWO}")) == with_chaplain_leading


@pytest.mark.parametrize(
    ("rule", "units", "code"),
    [
        ("of: Scout Squad, must: start in reserve", scouts("table"), "reserve.recalled_rule"),
        ("of: Librarian, cannot: join", joins("one"), "join.recalled_rule"),
    ],
)
def test_a_rule_on_recall_alone_warns(army, rule, units, code):
    found = army(f"{rule}, support: recall", units)
    assert found.evaluation.legal
    assert found.problem(code).severity == "warning"


@pytest.mark.parametrize(
    ("rule", "units"),
    [
        ("of: Librarian, must join: Troops", f"{CORE}, Librarian"),
        (f"{HQ}, must: join the same unit", f"{CORE}, Librarian"),
        ("of: Scout Squad, must: start in reserve", scouts("table")),
        (f"of: {ARMS}, must: deploy together", scouts("reserve")),
        ("of: Tactical Squad, needs: with Drop Pod", CORE),
        (
            f"{ALL_SQUADS}, must: start embarked",
            f"Chaplain, {POD}, {{unit: Tactical Squad, options: [Rhino]}}",
        ),
    ],
)
def test_following_the_cures_ends_legal(army, rule, units):
    found = army(rule, units)
    assert not found.evaluation.legal
    for _ in range(2):
        if wrong := found.evaluation.errors:
            found = found.after(*wrong[0].cures[0].edits)
    assert errors(found) == []


def legal(menu):
    return [each.label for each in menu if each.legal]


def test_the_menus_follow_the_rules(army):
    found = army("of: Librarian, must join: Scout Squad", joins("Scout Squad"))
    assert legal(choices.join_choices(found.army, found["Librarian"])) == ["Scout Squad"]
    found = army("of: Tactical Squad, starts aboard: Drop Pod", f"Chaplain, {POD}, Rhino")
    menu = choices.ride_choices(found.army, found["Tactical Squad"])
    assert legal(menu) == ["Drop Pod (Tactical Squad)"]


@pytest.mark.parametrize(("other", "offered"), [("Tactical Squad", True), (OUTFLANKING, False)])
def test_a_rule_for_a_few_is_offered_while_there_is_room(army, other, offered):
    found = army(f"{ALL_SQUADS}, up to: 1, grants: Outflank", f"Chaplain, Tactical Squad, {other}")
    menu = choices.deploy_choices(found.army, found["Tactical Squad"])
    assert ("Outflanking" in legal(menu)) == offered


def test_a_unit_is_listed_and_counted_in_the_role_that_it_is_given(army):
    found = army("of: Terminator Squad, role: Troops", f"{CORE}, Terminator Squad")
    roles = {it.name: (it.taken, len(it.nodes)) for it in chart(found.army.roster.forces[0]).roles}
    assert (roles["Troops"], roles["Elites"]) == ((3, 3), (0, 0))


def test_a_rule_that_is_absent_can_be_stated(army):
    found = army("ignored: none", f"{CORE}, {DEVASTATORS % 'deep strike'}")
    assert "stated: {rules: [Deep Strike]}" in found.problem("reserve.deep_strike").message
    squad = found["Devastator Squad"]
    (ticks,) = found.army.briefing.ticks(squad)
    assert (ticks.key, ticks.offered) == ("stated.rules", ("Deep Strike",))
    assert errors(found.after(Describe(squad.id, stated=Stated(rules=ticks.offered)))) == []


def test_a_sentence_in_no_record_warns_on_the_lists_that_it_concerns(army):
    def warnings(units):
        found = army("ignored: none", units).problems
        return [
            it.message for it in found if it.code == "data.unchecked" and "Unlooked" in it.message
        ]

    assert warnings(CORE) == []
    (message,) = warnings(f"{CORE}, Legion of the Damned")
    assert "of Legion of the Damned: “" in message
    assert "cannot be joined" in message


def test_the_army_is_in_no_cycle(army):
    found = army(f"{ALL_SQUADS}, while: Warlord, must: start embarked", CORE)
    gone = weakref.ref(found.army)
    gc.disable()
    try:
        del found
        assert gone() is None
    finally:
        gc.enable()


def test_only_so_many_flyers_start_on_the_table(army):
    rule = "of: Chaplain, in: army, units: Flyer, up to: 1, may: start on the table"
    assert errors(army(rule, f"{CORE}, Stormtalon Gunship, {GROUNDED}")) == []
    assert errors(army(rule, f"{CORE}, {GROUNDED}, {GROUNDED}")) == ["reserve.compulsory"]


def test_a_limit_on_several_kinds_names_them_all(army):
    [error] = army(f"{HQ}, at most: 1", f"Librarian, {CORE}").evaluation.errors
    assert "at most 1 among Librarian and Chaplain and has 2" in error.message


def test_a_unit_that_takes_no_slot_leaves_its_formation_in_one(army, shelf):
    army("of: Stormtalon Gunship, takes: no slot", CORE)
    tylus = {"unit": "Formation: Saint Tylus Battle Force", "options": ["Stormtalon Gunship"]}
    found = judged(shelf, detachment("Formation Detachment", MARINES, tylus)).evaluation
    assert found.army.codex_rules.sources
    assert not found.roster.forces[0].reslotted


def test_alternatives_read_apart(army):
    rule = "of: Chaplain, needs: army has Captain + Bike or Scout Squad + with Camo Cloaks"
    [error] = army(rule, CORE).evaluation.errors
    assert "only if the army has Captain (Bike) or Scout Squad with Camo Cloaks" in error.message
