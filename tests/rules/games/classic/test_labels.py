import pytest

from rules.engine.visibility import label
from rules.games.classic.labels import entry_name
from rules.options.controls import every_control, panel
from tests.rules.games.classic.checks.armies import detachment, judged, unit

WOLVES = "Space Wolves - Codex"


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("Formation: Destroyer Cult", "Destroyer Cult"),
        ("Auxilliary: Star-God", "Star-God"),
        ("Formation (E): Aspect Host", "Aspect Host"),
        ("Formation - Purge Squadron", "Purge Squadron"),
        ("Force Options (Supplement options here)", "Force Options"),
        ("Formation Leader", "Formation Leader"),
        ("Relic: The Burning Blade", "Relic: The Burning Blade"),
    ],
)
def test_an_entry_is_named_without_its_role(written, shown):
    assert entry_name(written) == shown


def test_a_group_is_named_by_what_it_holds_unless_its_name_says_more_than_its_limits(corpus):
    nobz = judged(corpus("6e"), detachment("Primary Detachment", "Orks - Codex", "Nobz"))["Nobz"]
    found = {each.name: each.option for each in every_control(panel(nobz.node).items)}
    group = found["Power Klaw"].groups[-1]
    shown = {
        group.name: "Choppa or another",
        "Must choose one of the following set of arms:": "Arms",
        "Weapon - 1 required": "Weapon",
        "Weapon Options (Choose 1)": "Weapon Options",
    }
    assert {written: label(group, written) for written in shown} == shown
    for kept in ("Must Choose 2 Turrets", "Drones - up to 3", "May take one for every 5 models"):
        assert label(group, kept) == kept


def faults(corpus, name, *options):
    army = judged(corpus("6e"), detachment("Primary Detachment", WOLVES, unit(name, *options)))
    return army, [each for each in army.evaluation.errors if each.code.startswith("option")]


def test_one_grey_hunter_can_take_the_packs_one_special_weapon(corpus):
    def hunters(number, *options):
        return {"option": "Grey Hunter", "number": number, "options": list(options)}

    army, found = faults(corpus, "Grey Hunters Pack", hunters(5, "Special Weapon > Plasma Gun"))
    assert found[0].message == "Grey Hunters Pack may have at most 1 × Plasma Gun and has 5."
    assert [each.label for each in found[0].cures] == ["Give it to one model only"]
    controls = every_control(panel(army["Grey Hunters Pack"].node).items)
    assert next(each for each in controls if each.name == "Grey Hunter").copies[0].splittable

    paid, free = "Special Weapon > Meltagun", "Special Weapon (Free) > Meltagun"
    ten = hunters(8), hunters(1, paid), hunters(1, free)
    assert faults(corpus, "Grey Hunters Pack", *ten)[1] == []
    assert faults(corpus, "Grey Hunters Pack", hunters(8), hunters(1, paid), hunters(1, paid))[1]


@pytest.mark.parametrize(("size", "is_legal"), [(5, False), (10, True)])
def test_wolf_guard_have_a_heavy_weapon_for_every_five(corpus, size, is_legal):
    heavy = {"option": "Terminator Armour", "number": 2, "options": ["Assault Cannon"]}
    rest = {"option": "Terminator Armour", "number": size - 2}
    assert (not faults(corpus, "Wolf Guard Pack", heavy, rest)[1]) == is_legal
