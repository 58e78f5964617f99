"""Settling, on small data shaped as the community's files are."""

import msgspec
import pytest

from codex.schema import (
    POINTS,
    Allegiance,
    Book,
    Category,
    CategoryLink,
    Characteristic,
    Codex,
    Listing,
    Pin,
    Profile,
    Rule,
    Transport,
)
from rules.games.classic.traits import facts
from rules.games.classic.traits.names import plain
from rules.games.classic.traits.unit_types import read_types
from rules.games.registry import game_for
from tests.rules.small_data import at_least, at_most, change, entry, exactly, group, when

SIXTH = "Warhammer 40,000 6th Edition"


def profile(name, modifiers=(), **columns):
    values = (Characteristic(key, key.replace("_", " "), value) for key, value in columns.items())
    return Profile(id=name, name=name, characteristics=tuple(values), modifiers=modifiers)


def soldier(name, *parts, type="Infantry", rules=(), **fields):
    info = (profile(name, Unit_Type=type, W="1"), *(Rule(id=rule, name=rule) for rule in rules))
    return entry(name, *parts, info=info, **fields)


def tank(name, *parts, type="Tank", **columns):
    return entry(name, *parts, info=(profile(name, Front="11", Type=type, **columns),))


def book(name, **fields):
    return Book(Listing(name, name, "core"), **fields)


def settled(top, role="Troops", game=SIXTH, title="Hill Folk"):
    """The traits of an entry and of all inside it, by name."""
    top = msgspec.structs.replace(top, categories=(CategoryLink(id="", target=role),))
    codex, core = book(title, entries=(top,)), book(game, categories=(Category(role, role),))
    found = [*Codex(Pin("", ""), codex, core, (), game_for(codex, core)).root.children]
    for option in found:
        found += option.choices.values()
    return {option.name: option.traits for option in found}


def ranks(name="Spearman", points=9):
    return soldier(name, at_least(5), at_most(10), points=points)


@pytest.mark.parametrize(
    ("written", "armoured", "types"),
    [
        ("Jet Pack Infantrry", False, ("Jet Pack", "Infantry")),
        ("Infantry (ch)", False, ("Infantry", "Character")),
        ("In", False, ("Infantry",)),
        ("Jetpack Monsterous Creature", False, ("Jet Pack", "Monstrous Creature")),
        (
            "Flying Monstrous Creature (Character)",
            False,
            ("Flying Monstrous Creature", "Character"),
        ),
        ("Eldar Jetbike", False, ("Eldar Jetbike",)),
        ("Tank, Open-Topped, Tansport", True, ("Vehicle", "Tank", "Open-topped", "Transport")),
        ("Super-heavy Walker", True, ("Vehicle", "Super-heavy", "Walker")),
        ("Flyer, Hover, Tank - When Ramming", True, ("Vehicle", "Flyer", "Hover")),
        ("HQ", False, ()),
    ],
)
def test_unit_types_get_the_rulebooks_spelling(written, armoured, types):
    assert read_types(written, armoured) == types


def test_names_lose_tags_case_and_punctuation():
    assert plain("* (FW) Kor’Sarro  Khan [IA12]") == plain("kor'sarro khan") == "korsarro khan"


@pytest.mark.parametrize(
    ("title", "game", "army"),
    [
        (
            "Chaos Space Marines: Supplement - X",
            SIXTH,
            Allegiance("6e", "Chaos Space Marines", "supplement"),
        ),
        ("Imperial Guard: Apocalypse", SIXTH, Allegiance("6e", "Astra Militarum", "apocalypse")),
        (
            "Eldar: Corsairs",
            "Warhammer 40,000 7th Edition",
            Allegiance("7e", "Eldar Corsairs", "forge world"),
        ),
        ("Space Marines", "Warhammer 40,000 8th Edition", Allegiance()),
        ("Orks", "Warhammer Fantasy 6th Edition", Allegiance()),
    ],
)
def test_a_book_finds_its_army(title, game, army):
    assert game_for(book(title), book(game)).army_of(book(title)) == army


def test_a_leader_priced_as_an_upgrade_adds_no_model():
    cheap = soldier("Elder", at_most(1), type="Infantry (Character)", points=10)
    dear = soldier("Chief", at_most(1), type="Infantry (Character)", points=19)
    traits = settled(entry("Band", ranks(), cheap, dear))
    assert [traits[name].models for name in ("Band", "Spearman", "Elder", "Chief")] == [0, 1, 0, 1]
    assert traits["Elder"].promotes


def test_models_without_a_profile_show_by_their_numbers():
    troopers = entry("Axeman", at_least(4), at_most(9), points=14)
    traits = settled(soldier("Warband", troopers, entry("Band Sergeant", *exactly(1))))
    assert (traits["Warband"].models, traits["Axeman"].models) == (0, 1)
    assert traits["Band Sergeant"].types == ("Infantry", "Character")


def test_a_trooper_armed_differently_is_a_model_like_the_rest():
    armed, gear = entry("Spearman with Bow", points=9), entry("Shield with Spikes", points=9)
    traits = settled(entry("Band", ranks(), armed, gear))
    assert (traits["Spearman with Bow"].models, traits["Shield with Spikes"].models) == (1, 0)
    assert traits["Spearman with Bow"].types == ("Infantry",)


def test_a_bought_transport_is_a_unit_and_a_squadrons_is_a_model():
    wagon = tank("Wagon", at_most(3), Transport_Capacity="Six models. No Bulky models.")
    bought, squadron = settled(entry("Band", ranks(), wagon)), settled(entry("Convoy", wagon))
    assert bought["Wagon"].unit
    assert bought["Wagon"].transport == Transport(seats=6, bulky=False)
    assert (squadron["Wagon"].unit, squadron["Wagon"].models) == (False, 1)


def test_a_transport_without_a_capacity_is_not_guessed():
    assert settled(tank("Wagon", type="Tank, Transport"))["Wagon"].transport == Transport()


def test_a_formation_is_a_container_of_units():
    traits = settled(entry("Host", entry("Band", ranks()), soldier("Hero")), role="Formation")
    assert not traits["Host"].unit
    assert not traits["Host"].army_wide
    assert traits["Band"].unit
    assert traits["Hero"].unit


def test_a_choice_without_models_or_a_role_is_army_wide():
    assert settled(entry("Doctrine", entry("Bold")), role="No Force Org Slot")["Doctrine"].army_wide


def test_a_relic_has_one_name_whatever_its_label():
    relics = group("Relics", entry("Relic (H): The Hero’s Horn, Hill Folk", points=5))
    traits = settled(soldier("Hero", relics, entry("Sword", points=5)))
    assert [each.unique for each in traits.values()] == ["", "the hero's horn", ""]


def test_a_mount_raises_toughness_unless_the_profile_has_it():
    assert settled(soldier("Hero", entry("Bike")))["Bike"].stats == {"T": "+1"}
    assert settled(soldier("Rider", entry("Bike"), type="Bike"))["Bike"].stats == {}


def test_the_datas_own_modifiers_are_read():
    changes = (
        change("set", "Unit_Type", "Cavalry", when("Goat")),
        change("increment", "W", 1, when("Goat")),
    )
    line = profile("Hero", changes, Unit_Type="Infantry", W="2")
    traits = settled(entry("Hero", entry("Goat"), info=(line,)))
    assert traits["Goat"].becomes == ("Cavalry",)
    assert traits["Hero"].allows_for["W"] == {"Goat"}


def test_facts_hold_for_their_own_army_only():
    def seats(title):
        return settled(tank("Trukk", type="Transport"), title=title)["Trukk"].transport.seats

    assert (seats("Orks: Codex"), seats("Necrons: Codex")) == (12, None)


def test_an_exterminator_wears_no_terminator_armour():
    assert "Deep Strike" in settled(soldier("Chaos Terminator"))["Chaos Terminator"].rules
    assert settled(tank("Exterminator"))["Exterminator"].rules == ()


def test_another_game_gets_only_its_entry_kinds():
    top = entry("Band", entry("Rhino", kind="model", costs={POINTS: 1}))
    traits = settled(top, game="Warhammer 40,000 9th Edition")
    assert traits["Band"].unit
    assert (traits["Rhino"].models, traits["Rhino"].transport) == (1, None)


def test_every_file_of_facts_is_used_and_well_formed():
    used = {name for faction in facts.armies().factions.values() for name in faction.facts}
    used |= set(facts.FOR_ALL)
    assert {path.stem for path in facts.FOLDER.glob("*.yaml")} == {"armies", *used}
    for name in used:
        for fact, stated in facts.sheet(name):
            assert fact.of, name
            assert stated, fact.of
            for types in (fact.types, fact.becomes):
                assert set(read_types(" ".join(types))) == set(types), fact.of
