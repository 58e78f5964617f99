"""Each key of an event's rules both fires and holds its fire on the community's data."""

import pytest

from rules.evaluation import evaluate
from rules.events import bans
from rules.events.event_rules import Allowance, EventRules, Fault, PinnedBook
from rules.events.judging import allowed_kinds
from rules.events.titles import bare
from rules.formats.listfile import read_list
from rules.games.classic.forge_world import is_extra
from rules.options.offers import detachment_kinds
from tests.rules.games.classic.checks.armies import detachment, unit

CAD, FORMATIONS = "Combined Arms Detachment", "Formation Detachment"
TAU, NECRONS, TYRANIDS = "Tau - Codex (2015)", "Necrons - Codex (2015)", "Tyranids - Codex"
WOLVES, ANGELS = "Space Wolves - Codex", "Dark Angels - Codex (2015)"
NONE, ONE = Allowance(0), Allowance(1)
HARVEST, LEGION = "Formation: Canoptek Harvest", "Formation: Reclamation Legion"

BROOD = [detachment(CAD, TYRANIDS, "Harpy", "Hive Crone", "Hive Crone")]
CADRE = [detachment(FORMATIONS, TAU, "Heavy Retribution Cadre")]
WINGS = [detachment(FORMATIONS, TAU, *["Riptide Wing"] * 3)]
DECURION = [detachment("Nec Decurion Detachment", NECRONS, LEGION, HARVEST, HARVEST)]
LEGIONS = [detachment(FORMATIONS, NECRONS, LEGION)]
COUNCIL = [
    detachment("Ork Great Waaagh-Band (Waaagh Ghaz)", "Orks - Codex", '"Council of Waaagh!"')
]
TRIUMVIRATE = [detachment(FORMATIONS, "Fallen Angels - Supplement", "Triumvirate of the Primarch")]
LORD = [detachment(CAD, NECRONS, "Overlord", "Warriors", "Warriors", "Aegis Defense Line")]
ALLIES = [*LORD, detachment("Allied Detachment", TYRANIDS, "Hive Tyrant")]
STRIKE = [detachment("Planetstrike Attacker", NECRONS, "Overlord")]
CONVOCATION = [
    detachment("AdM War Convocation", book)
    for book in ("Skitarii - Codex", "Cult Mechanicus Codex 2015")
]


def kinds(*allowed):
    return {"detachment_kinds": allowed}


def limits(key, fires, holds):
    return {key: fires}, {key: holds}


# The detachments, the code, rules that they break, and rules that they keep.
CASES = [
    (LORD, "points.limit", *limits("points", 100, 1000)),
    (LORD, "event.system", *limits("system", "6e", "7e")),
    (WINGS, "event.detachments", *limits("detachments", 2, 3)),
    (DECURION, "event.detachments", *limits("detachments", 3, 4)),
    (
        DECURION,
        "event.detachments",
        {"detachments": 1},
        {"detachments": 1, "spare_inner_formations": True},
    ),
    (WINGS, "event.detachments", {"detachments": 2, "spare_inner_formations": True}, {}),
    (CONVOCATION * 2, "event.detachments", *limits("detachments", 1, 2)),
    (WINGS, "event.duplicate", *limits("detachment_copies", 2, 3)),
    (CADRE * 2, "event.duplicate", *limits("detachment_copies", 1, 2)),
    (DECURION, "event.duplicate", *limits("detachment_copies", 1, 2)),
    (WINGS, "event.detachment_kind", kinds("primary"), kinds("formation")),
    (CONVOCATION, "event.detachment_kind", kinds("primary"), kinds("formation")),
    (DECURION, "event.detachment_kind", kinds("primary"), kinds("primary", "formation")),
    (STRIKE, "event.detachment_kind", kinds("primary"), kinds("mission")),
    (ALLIES, "event.detachment_kind", kinds("primary"), kinds("primary", "allied")),
    (
        [detachment("Inquisitorial Detachment", "Inquisition - Codex")],
        "event.detachment_kind",
        kinds("primary"),
        kinds("inquisitorial"),
    ),
    (ALLIES, "event.alliance", *limits("alliances", ("brothers",), ("apocalypse",))),
    (
        [detachment("Unbound Army (Faction)", NECRONS)],
        "event.unbound",
        *limits("unbound", False, True),
    ),
    (CADRE, "event.lords_of_war", *limits("lords_of_war", ONE, Allowance(2))),
    (
        CADRE,
        "event.lords_of_war",
        *limits(
            "lords_of_war",
            Allowance(None, ("Wraithknight",)),
            Allowance(None, ("KV128 Stormsurge",)),
        ),
    ),
    (COUNCIL, "event.lords_of_war", *limits("lords_of_war", NONE, ONE)),
    (TRIUMVIRATE, "event.lords_of_war", *limits("lords_of_war", NONE, ONE)),
    (LEGIONS, "event.copies", {"unit_copies": 1, "spare_troops": False}, {"unit_copies": 1}),
    (LORD, "event.fortifications", *limits("fortifications", NONE, ONE)),
    (
        [detachment(CAD, WOLVES, "Relic Leviathan Dreadnought", "Dreadnought")],
        "event.forge_world",
        *limits("forge_world", 0, 1),
    ),
    (
        [
            detachment(
                CAD,
                ANGELS,
                "* Relic Sicaran Battle Tank",
                "* Fire Raptor Gunship",
                "* Leviathan Dreadnought",
            )
        ],
        "event.forge_world",
        *limits("forge_world", 2, 3),
    ),
    (BROOD, "event.flyers", *limits("flyers", 2, 3)),
    (BROOD, "event.copies", *limits("unit_copies", 1, 2)),
    (LORD, "event.copies", {"unit_copies": 1, "spare_troops": False}, {"unit_copies": 1}),
    (LORD, "event.book", *limits("banned_books", ("necrons",), ("Tyranids",))),
    (CADRE, "event.banned", *limits("banned_units", ("KV128 Stormsurge",), ("Stormsurge",))),
    (DECURION, "event.banned", *limits("banned_units", ("Canoptek Harvest",), ("Canoptek",))),
    (DECURION, "event.banned", *limits("banned_units", ("Nec Decurion Detachment",), (CAD,))),
    (LORD, "event.required", *limits("required", ("list name",), ("warlord",))),
    (BROOD, "slots.min", *limits("waivers", (), ("slots.min",))),
    (
        [detachment(CAD, NECRONS, unit("Warriors", "25 x Necron Warrior"))],
        "option.max",
        *limits("faults", (Fault("option.max", "Immortals"),), (Fault("option.max", "Warriors"),)),
    ),
]
ELSEWHERE = {"system_name", "pinned", "flyer_rules", "rulings", "homebrew"}
ELSEWHERE |= {"legends", "crucible", "crusade"}  # of later editions


@pytest.fixture
def judged(corpus):
    def judged(detachments, /, edition="7e", settings=(), **rules):
        army_list = read_list({"detachments": detachments, **dict(settings)}, corpus(edition))
        return evaluate(army_list, corpus(edition), EventRules(**rules))

    return judged


def errors(evaluation):
    return {each.code for each in evaluation.errors}


@pytest.mark.parametrize(("detachments", "code", "broken", "kept"), CASES)
def test_a_rule_fires_and_holds_its_fire(judged, detachments, code, broken, kept):
    assert code in errors(judged(detachments, **broken))
    assert code not in {each.code for each in judged(detachments, **kept).problems}


def test_every_key_has_its_case():
    tried = {key for *_, broken, kept in CASES for key in broken | kept}
    assert set(EventRules.__struct_fields__) - tried == ELSEWHERE


def test_the_keys_that_need_more_than_detachments(judged):
    codex = judged(LORD).roster.forces[0].codex
    book = codex.book.listing.system, codex.book.listing.id
    assert "event.revision" in errors(judged(LORD, pinned=(PinnedBook("f00", *book),)))
    assert "event.revision" not in errors(
        judged(LORD, pinned=(PinnedBook(codex.pin.codex, *book),))
    )
    assert "event.homebrew" not in errors(judged(LORD))
    for on in (False, True):
        found = judged(BROOD, settings={"flyer_rules": True}, flyer_rules=on)
        assert ("event.flyer_rules" in errors(found)) != on
        stompa = [detachment("Primary Detachment", "Orks - Codex", "Stompa")]
        found = judged(stompa, "6e", rulings={"slots.escalation": on})
        assert ("slots.escalation" in errors(found)) == on


def test_flying_monsters_count_in_6th_edition(judged):
    brood = [detachment("Primary Detachment", TYRANIDS, "Harpy", "Hive Crone", "Hive Crone")]
    assert "event.flyers" in errors(judged(brood, "6e", flyers=2))
    assert "event.flyers" not in errors(judged(brood, "6e", flyers=3))


@pytest.mark.parametrize("kind", ["Planetstrike Attacker", "Combined Arms Detachment"])
def test_any_chart_but_an_ally_may_be_primary_in_7th_edition(judged, kind):
    assert "slots.primary" not in errors(judged([detachment(kind, NECRONS, "Overlord")]))


def test_the_picker_and_the_event_agree_on_what_a_codex_has(judged):
    guard = judged(
        [detachment(CAD, "Astra Militarum - Codex", "Leman Russ Squadron")], forge_world=0
    )
    assert "event.forge_world" not in {each.code for each in guard.problems}
    assert not is_extra(guard.roster.forces[0].children[-1].option)


def test_a_statement_does_not_overrule_the_data(judged):
    harpy = unit(
        "Harpy", stated={"types": ["Vehicle"], "models": 0, "seats": 9, "rules": ["Scout"]}
    )
    found = judged([detachment(CAD, TYRANIDS, harpy)], flyers=0)
    assert "event.flyers" in errors(found)
    said = {each.code: (each.severity, each.message) for each in found.problems}
    assert said["data.stated"] == ("note", "The player states that Harpy has Scout.")
    assert said["event.stated"][0] == "warning"
    assert said["event.stated"][1].endswith("all that counts here is that it has Scout.")


def test_the_names_on_offer_are_those_that_a_ban_matches(judged):
    codex = judged(DECURION).roster.forces[0].codex
    index = bans.index_of(codex)
    assert index[bare("canoptek harvest")] == [HARVEST]
    assert bare("Canoptek") not in index
    held = judged(DECURION).roster.nodes.values()
    assert all(node.option.name.strip() in index[bare(node.option.name)] for node in held)


def test_a_formation_cannot_avoid_the_units_that_it_must_have(judged):
    (cadre,) = judged(CADRE).roster.forces[0].children
    assert bans.cannot_avoid(cadre.option, frozenset({bare("KV128 Stormsurge")}))
    assert not bans.cannot_avoid(cadre.option, frozenset({bare("Shield Generator")}))


def test_a_kind_of_detachment_is_offered_only_where_it_could_be_allowed(corpus):
    def offered(**rules):
        found = allowed_kinds(EventRules(**rules), codex, detachment_kinds(codex))
        return {each.name for each in found}

    shelf = corpus("7e")
    codex = shelf.open(read_list({"detachments": DECURION}, shelf).detachments[0].pin)
    plain = offered(**kinds("primary"), unbound=False)
    assert CAD in plain
    assert offered(**kinds("primary", "formation"), unbound=False) - plain >= {
        FORMATIONS,
        "Nec Decurion Detachment",
    }
    assert not [it for it in plain if "Unbound" in it or "Allied" in it or "Planetstrike" in it]
    assert offered() == {each.name for each in detachment_kinds(codex)}
