import pytest
from pytest import approx

SHOT = {"shots": 1, "ballistic_skill": 4, "strength": 4, "ap": 5}
MARINE = {"toughness": 4, "save": 3}


def test_the_odds_of_some_shots(anyone):
    target = {"toughness": 4, "save": 4, "invulnerable": None, "cover": 4, "rules": ["Stealth"]}
    body = SHOT | {"shots": 10, "rules": ["poisoned (2+)", "Soul Blaze"], "target": target}
    odds = anyone("POST", "odds/", body)
    assert odds["mean"] == approx(10 * 5 / 27)
    assert len(odds["distribution"]) == 11
    assert odds["distribution"][0] == approx((22 / 27) ** 10)
    assert odds["unmodelled"] == ["Soul Blaze"]


def test_no_ap_and_no_save(anyone):
    body = SHOT | {"ap": None, "target": {"toughness": 4, "save": None}}
    assert anyone("POST", "odds/", body)["distribution"] == approx([2 / 3, 1 / 3])


@pytest.mark.parametrize(
    ("change", "place"),
    [
        ({"shots": 10**9}, "shots"),
        ({"shots": -1}, "shots"),
        ({"strength": "lots"}, "strength"),
        ({"rules": "Rending"}, "rules"),
        ({"rules": ["Poisoned (9+)"]}, "rules[0]"),
        ({"target": MARINE | {"save": 1}}, "target.save"),
        ({"target": None}, "target"),
    ],
)
def test_absurd_numbers_are_refused(anyone, change, place):
    body = SHOT | {"target": MARINE} | change
    assert anyone("POST", "odds/", body, expect=400)["error"].startswith(f"{place}: ")


def test_the_odds_for_a_stored_unit(made, mine, anyone):
    squad = next(u for u in made["report"]["units"] if u["name"] == "Tactical Squad")
    route = f"units/{squad['id']}/odds/"
    far = mine("POST", route, {"target": "guardsman", "distance": 100})
    near = mine("POST", route, {"target": "guardsman", "distance": 10})
    assert (far["mean"], far["weapons"]) == (0, [])
    assert near["slain"]["mean"] > 2
    assert "Boltgun" in [weapon["name"] for weapon in near["weapons"]]

    enemy = {"link": made["share_url"], "unit": "tactical squad"}
    assert mine("POST", route, {"phase": "combat", "enemy": enemy})["target"].endswith("T4 W1 3+")
    for key, wrong in (("link", "https://example.org/s/none"), ("unit", "Nobody")):
        refusal = mine("POST", route, {"enemy": enemy | {key: wrong}}, expect=400)
        assert refusal["error"].startswith(f"enemy.{key}: ")
    mine("POST", "units/none/odds/", {}, expect=404)
    anyone("POST", f"lists/{made['id']}/{route}", {}, expect=404)
