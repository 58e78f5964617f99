from math import inf

import pytest

from benchmarks.odds import weapon_profiles
from rules.games.classic.odds.weapons import columns, read, read_profile
from tests.bundled import SIXTH_EDITION


def told(*cells):
    """Each way to use it, with Strength as a Strength 4 model has it."""
    return [
        (w.kind, str(w.shots), w.range, w.strength.of(4), w.ap, *sorted(w.rules.written))
        for w in read("Weapon", *cells)
    ]


@pytest.mark.parametrize(
    ("cells", "way"),
    [
        (('24"', "6", "4", "Heavy 4, Rending"), ("Heavy", "4", 24, 6, 4, "Rending")),
        ((" 18 ", "5*", "ap2", "assault2D6+1"), ("Assault", "2D6+1", 18, 5, 2)),
        (("-", "User", "3", "Melee"), ("Melee", "1", 0, 4, 3)),
        (("Melee", "x2 (Max 10)", "2", "Unwieldly"), ("Melee", "1", 0, 8, 2, "Unwieldy")),
        (("", "+ 1", "-", "Meele, poison 2+"), ("Melee", "1", 0, 5, 7, "Poisoned (2+)")),
        (("36", "X", "6", "Heavy 1, Sniper"), ("Heavy", "1", 36, 1, 6, "Sniper")),
        (("24", "4", "5", "3x Rapid Fire"), ("Rapid Fire", "3", 24, 4, 5)),
        (("24", "4", "5", "Salvo 2/4"), ("Salvo", "4", 24, 4, 5)),
        (
            ("Temp", "5", "4", "Assault 1, Torrent"),
            ("Assault", "1", 20, 5, 4, "Template", "Torrent"),
        ),
        (("72", "8", "3", 'Ordinance 5" Blast'), ("Ordnance", "1", 72, 8, 3, "Blast", "Ordnance")),
        (("Infinite", "D", "1", "Heavy 1"), ("Heavy", "1", inf, 10, 1, "Destroyer")),
        (("-", "9", "2", "Bomb 1, Large Blast"), ("Bomb", "1", inf, 9, 2, "Blast")),
    ],
)
def test_free_text(cells, way):
    assert told(*cells) == [way]


def test_a_weapon_of_either_type():
    assert told("36", "X", "5", "Assault 4, or Heavy 6*, Poisoned (4+)") == [
        ("Assault", "4", 36, 1, 5, "Poisoned (4+)"),
        ("Heavy", "6", 36, 1, 5, "Poisoned (4+)"),
    ]


def test_two_weapons_in_one_profile():
    reach, kind = '24" (Bolter)/ 12" (Melta)', "Rapid Fire (Bolter) / Assault 1, Melta"
    assert told(reach, "4 (Bolter)/ 8 (Melta)", "5 (Bolter) / 1 (Melta)", kind) == [
        ("Rapid Fire", "1", 24, 4, 5),
        ("Assault", "1", 12, 8, 1, "Melta"),
    ]


@pytest.mark.parametrize(
    "cells",
    [
        ("36", "2D6", "2", "Heavy 1"),
        ("12", "3", "5", "Assault X"),
        ("36", "-", "-", "Heavy 1, Target Acquired"),
        ("-", "2", "-", "D3+1 Hits"),
        ("", "", "", ""),
        ("9" * 5000, "4", "5", "Heavy 1"),
    ],
)
def test_what_cannot_be_worked_out_is_not_guessed(cells):
    assert told(*cells) == []


def test_a_bundled_profile_is_read_unless_it_has_no_strength_or_a_random_range():
    unread = [columns(each) for each in weapon_profiles(SIXTH_EDITION) if not read_profile(each)]
    assert [c for c in unread if c["strength"].isdecimal() and "D6" not in c["range"]] == []


@pytest.mark.parametrize("edition", ["6e", "7e"])
def test_the_community_profiles_are_read(shared, edition):
    profiles = weapon_profiles(shared / "corpus" / edition)
    assert len(profiles) > 3000
    assert sum(bool(read_profile(each)) for each in profiles) / len(profiles) >= 0.95
