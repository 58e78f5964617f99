"""The errata that we ship, on the community's data."""

from hashlib import sha256

import msgspec
import pytest
import yaml

from codex.schema.erratum import fits
from rules.evaluation import evaluate
from rules.formats.listfile import read_list
from rules.games.classic import errata

MARINES = "Space Marines - Codex (2015)"
ULTRAMARINES = {"unit": "Chapter Tactics", "options": ["Ultramarines"]}
DECEIVER = "C'tan Shard of the Deceiver"


@pytest.fixture
def judge(corpus):
    def judge(edition, codex, *units, **detachment):
        detachments = [{"codex": codex, "units": list(units), **detachment}]
        written = {"name": "Errata", "points": 2000, "detachments": detachments}
        return evaluate(read_list(written, corpus(edition)), corpus(edition))

    return judge


def unit(name, *options, **keys):
    return {"unit": name, "options": list(options), **keys}


def refusals(evaluation, word):
    return [problem.message for problem in evaluation.errors if word in problem.message]


@pytest.mark.parametrize("edition", ["6e", "7e"])
def test_every_erratum_applies_to_each_title_that_it_names(corpus, edition):
    shelf = corpus(edition)
    for erratum in errata.read(edition):
        for title in erratum.books:
            named = [each for each in shelf.listings() if fits(each.name, title)]
            assert named, title
            for listing in named:
                book = shelf.book(shelf.digest(listing))
                assert erratum in book.shipped_errata, f"{listing.name}: {erratum}"


@pytest.mark.parametrize(
    ("edition", "batch", "digest"),
    [
        ("6e", 1, "8dbc0de3f704"),
        ("6e", 2, "46c1ec7ea1d3"),
        ("7e", 1, "815395d0a0b6"),
        ("7e", 2, "ec1f0e972735"),
    ],
)
def test_a_released_batch_never_changes(edition, batch, digest):
    """Lists pin what it made of a book. New errata go in the next batch, and get a row here."""
    released = [(it.books, it.changes) for it in errata.read(edition) if it.stands_in(batch)]
    assert sha256(msgspec.json.encode(released)).hexdigest()[:12] == digest


@pytest.mark.parametrize("book", ["Codex", "Supplement - Crimson Slaughter"])
def test_a_mark_is_priced_by_its_own_squad(judge, book):
    units = unit("Havocs", "Mark of Nurgle"), unit("Havocs")
    assert judge("6e", f"Chaos Space Marines - {book}", *units).points == 165


@pytest.mark.parametrize(
    ("bought", "held"),
    [
        ([], {"CCW", "Bolt Pistol"}),
        (["Raptor Champion > Power Fist"], {"Power Fist", "Bolt Pistol"}),
        (["Raptor Champion > 2 x Lightning Claw"], {"Lightning Claw"}),
    ],
)
def test_a_chaos_champion_has_a_pistol_while_he_has_a_hand_for_it(judge, bought, held):
    roster = judge("6e", "Chaos Space Marines - Codex", unit("Raptors", *bought)).roster
    champion = next(it for it in roster.nodes.values() if it.option.name == "Raptor Champion")
    assert {each.option.name for each in champion.children} == held


def test_a_librarian_in_terminator_armour_buys_a_gun_only_if_he_likes(judge):
    bare = judge("7e", MARINES, ULTRAMARINES, unit("Librarian", "Terminator Armour"))
    armed = judge(
        "7e", MARINES, ULTRAMARINES, unit("Librarian", "Terminator Armour > Storm Bolter")
    )
    assert (bare.points, armed.points, refusals(bare, "Librarian")) == (90, 95, [])


@pytest.mark.parametrize(
    ("broods", "tervigons", "legal"),
    [((30,), 1, True), ((30, 30), 2, True), ((30,), 2, False), ((20, 20), 1, False)],
)
def test_each_brood_of_thirty_opens_a_tervigon(judge, broods, tervigons, legal):
    units = [unit("Termagant Brood", f"{size} x Fleshborer Termagant") for size in broods]
    units += [unit("Tervigon", role="Troops")] * tervigons
    assert judge("7e", "Tyranids - Codex", unit("Tervigon", role="HQ"), *units).legal == legal


def test_a_battle_company_has_free_transports(shared, corpus):
    written = (shared / "codexes" / "gladius.yaml").read_text()

    def price_of_transports(text):
        shelf, army = corpus("7e"), yaml.safe_load(text)
        nodes = evaluate(read_list(army, shelf), shelf).roster.forces[0].walk()
        names = ("Rhino", "Razorback", "Drop Pod")
        return sum(node.costs["points"] for node in nodes if node.option.name in names)

    assert price_of_transports(written) == 0
    assert price_of_transports(written.replace("Chaplain", "Captain")) == 340
    assert price_of_transports(written.replace("SM Gladius", "SM WS Scarblade")) == 340


def test_bikes_may_be_fast_attack_beside_a_mounted_captain(judge):
    bikes = (unit("Bike Squad", role=role) for role in ("Troops", "Troops", "Fast Attack"))
    assert judge(
        "7e",
        MARINES,
        ULTRAMARINES,
        unit("Librarian", "Librarius Armour > Space Marine Bike"),
        *bikes,
    ).legal


DAEMONS, DARK_ANGELS = "Chaos Daemons (40K) - Codex", "Dark Angels - Codex (2015)"


@pytest.mark.parametrize(
    ("edition", "codex", "taken", "points"),
    [
        ("6e", DAEMONS, unit("Soul Grinder of Chaos", "Daemon of Khorne"), 135),
        ("6e", DAEMONS, unit("Chaos Furies", "10 x Furies", "Daemon of Nurgle"), 85),
        ("6e", DAEMONS, unit("Plague Drones of Nurgle", "Icon of Chaos > Plague Banner"), 166),
        ("6e", "Chaos Space Marines - Codex", unit("Plague Zombies", "9 x Plague Zombie"), 50),
        ("6e", "Inquisition - Codex", unit("Ordo Malleus Inquisitor"), 25),
        ("6e", "Imperial Guard - Codex", unit("Malcador Defender (FW)", role="Lords of War"), 285),
        ("7e", DARK_ANGELS, unit("* Damocles Command Rhino"), 75),
        ("7e", DARK_ANGELS, unit("* Land Raider Achilles"), 325),
        ("7e", "Inquisition - Codex", unit("Inquisitor-Lord Hector Rex"), 175),
        ("7e", "Chaos Space Marines - Codex", unit("[FW] Sokar Pattern Stormbird"), 850),
        ("7e", MARINES, unit("(FW) Armenneus Valthex"), 145),
        ("7e", MARINES, unit("(FW) Land Raider Proteus"), 200),
        ("7e", MARINES, unit("(FW) Siege Dreadnought"), 120),
    ],
    ids=lambda value: value["unit"] if isinstance(value, dict) else "",
)
def test_mended_prices(judge, edition, codex, taken, points):
    assert judge(edition, codex, taken).points == points


@pytest.mark.parametrize(
    ("codex", "units"),
    [
        (MARINES, [ULTRAMARINES, unit("Formation: The Spear of Sicarius")]),
        (MARINES, [ULTRAMARINES, unit("Triumvirate of the Imperium")]),
        ("Space Wolves - Codex", [unit('"Ragnar\'s Claws"')]),
        ("Astra Militarum - Codex", [unit("Ogryn Auxilia", "Commissar")]),
        ("Blood Angels - Codex (2014)", [unit("Archangels Demi-company")]),
        ("Necrons - Codex (2015)", [unit("Formation: Conclave of the Burning One", DECEIVER)]),
    ],
)
def test_formations_that_the_data_forbade(judge, codex, units):
    errors = judge("7e", codex, *units, type="Formation Detachment").errors
    assert [it.message for it in errors if it.code.endswith((".max", ".hidden"))] == []


def test_a_ravenwing_support_squadron_has_one_unit_of_three_speeders(judge):
    squadron = unit("Ravenwing Support Squadron", "Ravenwing Darkshroud")
    evaluation = judge("7e", DARK_ANGELS, squadron, type="Formation Detachment")
    assert sorted(each.size for each in evaluation.army.units.values()) == [1, 3]


def test_a_lions_blade_keeps_its_free_transports_beside_another_master(judge):
    def price_of_a_rhino(*leaders):
        squad = {"option": "Tactical Squad", "options": ["Rhino"]}
        units = [unit("Battle Demi Company", leader, squad) for leader in leaders]
        units += [unit("Deathwing Redemption Force", "Company Master")]
        army = judge("7e", DARK_ANGELS, *units, type="DA Lion's Blade Strike Force").roster
        return {it.costs["points"] for it in army.forces[0].walk() if it.option.name == "Rhino"}

    assert price_of_a_rhino("Company Master", "Chaplain") == {0}
    assert price_of_a_rhino("Company Master", "Company Master") == {35}


@pytest.mark.parametrize(("squads", "refused"), [(3, False), (4, True)])
def test_calgar_allows_three_honour_guards(judge, squads, refused):
    units = [unit("Marneus Calgar, Lord of Macragge"), *[unit("Honour Guard Squad")] * squads]
    assert bool(refusals(judge("6e", "Space Marines - Codex", *units), "Honour Guard")) == refused


def test_belial_makes_terminators_troops_only_in_a_primary_detachment(corpus):
    squad, scouts = unit("Deathwing Terminator Squad", role="Elites"), unit("Scout Squad")
    primary = {"codex": "Dark Angels - Codex", "units": [unit("Belial"), squad, scouts]}
    allied = {**primary, "type": "Allied Detachment"}
    eldar = {"codex": "Eldar - Codex", "units": [unit("Farseer"), *[unit("Rangers")] * 2]}
    for detachments in ([primary], [eldar, allied]):
        army_list = read_list({"points": 2000, "detachments": detachments}, corpus("6e"))
        assert [it.message for it in evaluate(army_list, corpus("6e")).errors] == []
