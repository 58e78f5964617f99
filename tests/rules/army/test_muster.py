"""Units as they are equipped: first on small data, then on the community's."""

import pytest
from msgspec.structs import replace

from codex.schema import Allegiance, Traits, Transport
from rules.army.muster import muster
from rules.evaluation import priced
from rules.formats.listfile import read_list
from rules.games.classic.army.nature import is_always_one_model
from tests.rules.small_data import SmallShelf, at_least, at_most, entry, unit

INFANTRY, LEADER = ("Infantry",), ("Infantry", "Character")
DETACHMENTS = {"6e": "Primary Detachment", "7e": "Combined Arms Detachment"}
MARINES, MARINES_7E = "6e Space Marines - Codex", "7e Space Marines - Codex (2015)"
CHAOS, GUARD = "6e Chaos Space Marines - Codex", "6e Astra Militarum - Codex"
ELDAR, ORKS, NECRONS = "6e Eldar - Codex", "6e Orks - Codex", "6e Necrons - Codex"


def mustered(shelf, type, codex, *units):
    data = {"detachments": [{"type": type, "codex": codex, "units": list(units)}]}
    return muster(priced(read_list(data, shelf), shelf))


def small(top, *options, **keys):
    shelf = SmallShelf(top, army=Allegiance("6e"))
    return mustered(shelf, "Patrol", "Rangers", {"unit": top.name, "options": options, **keys})


def part(name, *parts, **traits):
    return entry(name, *parts, traits=Traits(**traits))


def top(name, *parts, **traits):
    return replace(unit(name, *parts), traits=Traits(unit=True, **traits))


def five(name="Ranger", **traits):
    return part(name, at_least(5), at_most(10), models=1, types=INFANTRY, **traits)


def test_a_promotion_takes_a_model_from_the_ranks():
    (band,) = small(top("Band", five(), part("Elder", promotes=True, types=LEADER)), "Elder")
    assert [(m.name, m.number, m.types) for m in band.models] == [
        ("Ranger", 4, INFANTRY),
        ("Elder", 1, LEADER),
    ]


def test_a_characters_wargear_and_rules_do_not_reach_his_followers():
    parts = part("Bike", becomes=("Bike",)), part("Hound", models=1, types=("Beast",))
    hero = top("Hero", *parts, models=1, types=LEADER, rules=("Independent Character",))
    (unit,) = small(hero, "Bike", "Hound")
    assert [(m.types, m.rules) for m in unit.models] == [
        (("Bike", "Character"), {"Independent Character"}),
        (("Beast",), set()),
    ]
    assert unit.independent


def test_a_squadron_pools_its_seats():
    wagon = part("Wagon", models=1, types=("Vehicle",), transport=Transport(seats=6))
    (convoy,) = small(top("Convoy", wagon), "2 x Wagon")
    assert convoy.transport == Transport(seats=12, many_units=True)


@pytest.mark.parametrize(("most", "always"), [(1, True), (3, False)])
def test_a_lone_model_that_could_have_company_is_not_always_one(most, always):
    (brood,) = small(top("Brood", part("Beast", at_least(1), at_most(most), models=1)))
    assert is_always_one_model(brood) is always


def test_what_is_unknown_is_recorded_until_the_player_states_it():
    thing = top("Thing", transport=Transport())
    assert small(thing)[0].unknown == ("types", "models", "seats")
    stated = {"types": ["Jump Infantry"], "models": 3, "seats": 8, "rules": ["bulky"]}
    (unit,) = small(thing, stated=stated)
    assert (unit.unknown, unit.size, unit.seats) == ((), 3, 8)
    assert (unit.types, unit.models[0].rules) == (("Jump", "Infantry"), {"Bulky"})


@pytest.fixture
def field(corpus):
    def field(book, name, *options):
        edition, codex = book.split(" ", 1)
        written = {"unit": name, "options": options}
        return mustered(corpus(edition), DETACHMENTS[edition], codex, written)

    return field


@pytest.mark.parametrize(
    ("book", "name", "options", "size", "types"),
    [
        (MARINES, "Devastator Squad", [], 5, "Infantry Character"),
        (MARINES, "Assault Squad", [], 5, "Jump Infantry Character"),
        (MARINES, "Assault Squad", ["Drop Pod"], 5, "Infantry Character"),
        (MARINES, "Bike Squad", ["Attack Bike"], 4, "Bike Character"),
        (MARINES, "Stormtalon Gunship", [], 1, "Vehicle Flyer Hover"),
        (MARINES_7E, "Vanguard Veteran Squad", [], 5, "Infantry Character"),
        ("6e Blood Angels - Codex", "Sanguinary Guard", [], 5, "Jump Infantry"),
        ("6e Grey Knights - Codex", "Grey Knight Strike Squad", [], 5, "Infantry Character"),
        (CHAOS, "Chaos Cultists", [], 10, "Infantry Character"),
        (CHAOS, "Khorne Berzerkers", [], 5, "Infantry Character"),
        (ELDAR, "Dire Avengers", ["Exarch"], 5, "Infantry Character"),
        (GUARD, "Ogryns", ["Commissar"], 4, "Infantry Character"),
        ("6e Tyranids - Codex", "Hive Tyrant", ["Wings"], 1, "Flying Monstrous Creature Character"),
    ],
)
def test_real_units_have_their_models_and_types(field, book, name, options, size, types):
    unit = field(book, name, *options)[0]
    assert (unit.size, sorted(" ".join(unit.types).split())) == (size, sorted(types.split()))


@pytest.mark.parametrize(
    ("book", "name", "options", "toughness"),
    [
        (MARINES, "Captain", ["Bike"], "5"),
        (ORKS, "Warboss", ["Warbike"], "6"),  # the data raises it
        (CHAOS, "Chaos Lord", ["Bike", "Mark of Nurgle"], "6"),
        (CHAOS, "Plague Marines", [], "5"),
        ("7e Space Wolves - Codex", "Wolf Guard", ["Bikes"], "5"),  # the data forgets the leader
    ],
)
def test_toughness_is_raised_once(field, book, name, options, toughness):
    lines = [line for model in field(book, name, *options)[0].models for line in model.profiles]
    assert {c.value for line in lines for c in line.characteristics if c.name == "T"} == {toughness}


def test_a_platoon_is_its_squads(field):
    units = field(GUARD, "Infantry Platoon")
    assert sorted(unit.size for unit in units) == [5, 10, 10]
    assert all(unit.owner is None for unit in units)


def test_a_commissar_is_not_as_bulky_as_his_ogryns(field):
    models = field(GUARD, "Ogryns", "Commissar")[0].models
    assert [model.name for model in models if "Very Bulky" not in model.rules] == ["Commissar"]


def test_a_killkannon_costs_seats(field):
    assert field(ORKS, "Battlewagon")[0].seats == 20
    assert field(ORKS, "Battlewagon", "Killkannon")[0].seats == 12


def test_mastery_levels_add_up(field):
    assert field(CHAOS, "Sorcerer", "2 x Additional Mastery Level")[0].models[0].mastery == 3


@pytest.mark.parametrize(
    ("book", "name", "options", "level"),
    [
        ("7e Grey Knights - Codex (2014)", "Librarian", ["Psyker [ML 3]"], 3),
        ("7e Genestealer Cults - Codex", "Patriarch", ["Mastery Level 1"], 1),
        ("7e Genestealer Cults - Codex", "Patriarch", ["Mastery Level 2"], 2),
        ("7e Renegades & Heretics", "Daemon Lord - Aetaos'rau'keres", [], 4),
        (CHAOS, "Huron Blackheart", [], 1),
        *(
            (
                "7e Eldar - Corsairs (2015)",
                "Command Crew",
                [{"option": "Corsair Void Dreamer", "options": [f"{level} x Mastery Level"]}],
                level,
            )
            for level in (1, 3)
        ),
    ],
)
def test_a_psyker_has_the_level_that_was_bought(field, book, name, options, level):
    units = field(book, name, *options)
    assert max(model.mastery for each in units for model in each.models) == level


def test_a_cryptek_leaves_the_court_when_sent_to_a_unit(corpus):
    members = [{"option": "Cryptek", "joins": "Necron Warriors"}, "2 x Necron Lord"]
    overlord = {
        "unit": "Necron Overlord",
        "options": [{"option": "Royal Court", "options": members}],
    }
    units = mustered(
        corpus("6e"), DETACHMENTS["6e"], NECRONS[3:], overlord, {"unit": "Necron Warriors"}
    )
    assert [(unit.name, unit.size, unit.independent) for unit in units] == [
        ("Necron Overlord", 1, True),
        ("Royal Court", 2, False),
        ("Cryptek", 1, True),
        ("Necron Warriors", 5, False),
    ]
