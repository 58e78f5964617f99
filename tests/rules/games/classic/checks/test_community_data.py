"""The rulebook on the community's codexes, and on the reference material's own cases."""

import shlex
import sys

import pytest

from rules.games.classic.army.psykers import psykers, warp_charge
from rules.games.classic.army.warlord_traits import warlord_table, warlord_tables
from rules.options import choices
from tests.rules.games.classic.checks.armies import allied, detachment, judged, unit
from tests.test_reference_runners import run

NECRONS, MARINES = "Necrons - Codex (2015)", "Space Marines - Codex (2015)"
ELDAR, DAEMONS = "Eldar Craftworlds - Codex (2015)", "Chaos Daemons (40K) - Codex"
COMBINED_ARMS, PRIMARY = "Combined Arms Detachment", "Primary Detachment"


def option(name, *options, **said):
    return {"option": name, "options": list(options), **said}


def secured(found):
    return [
        each.name
        for each in found.army.units.values()
        if "Objective Secured" in found.army.rules_of(each)
    ]


def test_every_legality_case(shared, tmp_path):
    command = shlex.join([sys.executable, "manage.py", "check_list"])
    assert " 0 failed" in run(shared / "legality/run.py", "--command", command, home=tmp_path)


def test_a_decurion(corpus):
    overlord = option("Overlord", warlord=True, joins="Immortals")
    legion = unit("Formation: Reclamation Legion", overlord, role="Core")
    auxiliary = unit("Auxilliary: Flayed Ones", role="Auxiliary")

    def decurion(*formations):
        return judged(corpus("7e"), detachment("Nec Decurion Detachment", NECRONS, *formations))

    found = decurion(legion, auxiliary)
    assert found.evaluation.errors == []
    assert found.characters("Immortals") == [found.army.warlord]
    assert {"Relentless", "Move Through Cover"} <= set(found.rules("Warriors"))
    assert "Relentless" not in found.rules("Flayed Ones")
    assert secured(found) == []
    assert decurion(legion).codes("slots") == ["slots.min"]


def test_a_gladius_with_its_free_transports(corpus):
    def gladius(marines):
        squad = option(
            "Tactical Squad", f"{marines} x Space Marine", "Razorback", rides="Razorback"
        )
        company = unit(
            "Formation: Battle Company (Free Transports)", option("Battle Demi-Company 1", squad)
        )
        return judged(corpus("7e"), detachment("SM Gladius Strike Force", MARINES, company))

    found = gladius(5)
    assert (found["Razorback"].points, found.aboard("Razorback")) == (0, 6)
    assert len(secured(found)) == len(found.army.units)
    assert found.codes("slots", "transport") == ["slots.min"]  # it needs an Auxiliary
    assert gladius(6).codes("transport") == ["transport.capacity"]


def test_troops_and_their_transports_are_secured_unless_the_army_is_unbound(corpus):
    main = detachment(COMBINED_ARMS, MARINES, "Captain", unit("Tactical Squad", "Rhino"))
    assert secured(judged(corpus("7e"), main)) == ["Tactical Squad", "Rhino"]
    assert secured(judged(corpus("7e"), main, allied(NECRONS, "Immortals")))[-1] == "Immortals"
    assert secured(judged(corpus("7e"), main, detachment("Unbound Army (Faction)", NECRONS))) == []


def test_a_formation_may_be_the_whole_army_in_seventh(corpus):
    legion = unit(
        "Formation: Reclamation Legion", option("Overlord", warlord=True), role="Formation"
    )
    found = judged(corpus("7e"), detachment("Formation Detachment", NECRONS, legion))
    assert found.evaluation.errors == []


def test_a_guest_of_another_faction_warns(corpus):
    def codes(name):
        return judged(corpus("7e"), detachment(COMBINED_ARMS, MARINES, name)).codes("slots")

    assert "slots.faction?" in codes("Belisarius Cawl")
    assert "slots.faction?" not in codes("Captain")


def test_the_extra_detachment_switch_is_the_second_chart(corpus):
    doubled = detachment(PRIMARY, "Grey Knights - Codex", "Extra Detachment")
    second = detachment(PRIMARY, "Grey Knights - Codex")

    def excess(*detachments, points):
        codes = judged(corpus("6e"), *detachments, points=points).codes("slots")
        return [code for code in codes if code != "slots.min"]

    assert excess(doubled, points=2000) == []
    assert excess(doubled, points=1999) == ["slots.max"]
    assert excess(doubled, second, points=2000) == ["slots.second_chart"]


def test_a_knight_leads_a_knight_primary(corpus):
    knights = unit("Knight Paladin", warlord=True), "Knight Errant", "Knight Errant"
    found = judged(
        corpus("6e"), detachment("Primary Knight Detachment", "Imperial Knights - Codex", *knights)
    )
    assert found.evaluation.errors == []


def test_a_character_is_unique_across_a_codex_and_its_supplement(corpus):
    abaddon, codex = "Abaddon the Despoiler", "Chaos Space Marines - Codex"
    legion = allied("Chaos Space Marines - Supplement - Black Legion", abaddon)
    found = judged(corpus("6e"), detachment(PRIMARY, codex, abaddon), legion)
    assert found.codes("option", "allies", "warlord") == ["option.unique"]


def test_black_templars_keep_a_doubt_from_their_old_row(corpus):
    def codes(chapter):
        marines = detachment(PRIMARY, "Space Marines - Codex", unit("Chapter Tactics", chapter))
        return judged(corpus("6e"), marines, allied("Orks - Codex")).codes("allies")

    assert (codes("Ultramarines"), codes("Black Templars")) == ([], ["allies.doubtful?"])


def test_a_limit_that_the_data_has_wrong_is_dropped(corpus):
    crusaders = ["Land Raider Crusader"] * 2
    found = judged(corpus("6e"), detachment(PRIMARY, "Space Marines - Codex", *crusaders))
    assert found.codes("option") == []


def test_an_order_to_a_platoon_holds_for_its_squads_but_nobody_joins_it(corpus):
    units = (
        unit("Lord Commissar", joins="Infantry Platoon"),
        unit("Infantry Platoon", deploy="reserve"),
    )
    found = judged(corpus("6e"), detachment(PRIMARY, "Astra Militarum - Codex", *units))
    assert found.deploy("Infantry Squad") == "reserve"
    assert found.codes("join", "reserve") == ["join.target", "reserve.limit"]


def test_a_wolf_guard_can_be_sent_to_lead_a_pack(corpus):
    units = unit("Wolf Guard Pack", "Power Armour"), "Grey Hunters Pack"
    found = judged(corpus("6e"), detachment(PRIMARY, "Space Wolves - Codex", *units))
    guard, *_ = choices.detachable(found["Wolf Guard Pack"])
    pack = next(each for each in choices.join_choices(found.army, guard) if each.value)
    sent = found.after(pack.edit)
    assert (pack.legal, len(sent.characters("Grey Hunters Pack"))) == (True, 1)
    assert sent.codes("join") == []


def test_the_books_own_warlord_traits_entry_is_the_table(corpus):
    librarian = unit("Librarian", warlord=True)
    units = librarian, unit("Warlord Traits", "BRB: Tactical Traits")
    found = judged(corpus("7e"), detachment(COMBINED_ARMS, MARINES, *units))
    assert (warlord_table(found.army), warlord_tables(found.army)) == ("Tactical Traits", [])
    assert warp_charge(found.army) == "D6 + 1"


@pytest.mark.parametrize(
    ("book", "name", "model", "by_size"),
    [
        (ELDAR, "Warlock Conclave", "Warlock with Witchblade", {3: (1, 1), 4: (2, 2), 7: (3, 3)}),
        (DAEMONS, "Pink Horrors of Tzeentch", "Pink Horrors", {10: (1, 1), 11: (1, 2), 16: (1, 3)}),
        (DAEMONS, "Blue Horrors", "Blue Horrors", {10: (1, 1), 20: (1, 2)}),
    ],
)
def test_a_larger_brotherhood_gains_mastery_or_only_warp_charge(corpus, book, name, model, by_size):
    for size, expected in by_size.items():
        brotherhood = unit(name, f"{size} x {model}")
        [found] = psykers(judged(corpus("7e"), detachment(COMBINED_ARMS, book, brotherhood)).army)
        assert (found.mastery, found.levels) == expected


def test_the_datas_warlord_marker_is_no_fixed_trait(corpus):
    commissar = unit("Lord Commissar", warlord=True)
    found = judged(corpus("7e"), detachment(COMBINED_ARMS, "Astra Militarum - Codex", commissar))
    assert warlord_table(found.army) == ""
    assert "Astra Militarum Traits" in warlord_tables(found.army)
