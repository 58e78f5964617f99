"""Units, models and configuration in a game of which we have only the data."""

import pytest

from codex.store.folder import FolderShelf
from rules.evaluation import evaluate
from rules.formats.listfile import read_list
from rules.formats.report import report
from tests.codex.samples import in_json

CORE = in_json(
    "game",
    "gameSystem",
    costTypes=[{"id": "pts", "name": "pts"}],
    categoryEntries=[{"id": "setup", "name": "Configuration"}],
    forceEntries=[{"id": "host", "name": "Host", "categoryLinks": [{"targetId": "setup"}]}],
)
STATS = {"profiles": [{"id": "p", "name": "Stats", "typeName": "Unit"}]}
PRICED = {"costs": [{"typeId": "pts", "value": 10}]}
SETUP = {"categoryLinks": [{"targetId": "setup", "primary": True}]}


def entry(kind, *inner, number=1, **keys):
    kind, _, part = kind.partition("/")
    limits = [{"id": "least", "type": "min", "value": number}] if number else []
    inner = [{**each, "id": f"{kind}{place}"} for place, each in enumerate(inner)]
    return {"type": kind, "subType": part, "constraints": limits, "selectionEntries": inner, **keys}


def reported(army, shelf):
    return report(evaluate(read_list(army, shelf), shelf))


def alone(top):
    book = in_json(selectionEntries=[{**top, "id": "top", "name": "It", "constraints": []}])
    army = {"detachments": [{"codex": "army", "units": [{"unit": "It"}]}]}
    return reported(army, FolderShelf(CORE, book))


MODELS = {
    "a squad": (entry("unit", entry("model"), entry("model", number=4)), 5),
    "a hero on a horse": (entry("model", entry("model/mount")), 1),
    "riders, each on a horse": (entry("unit", entry("model", entry("mount"), number=5)), 5),
    "a rider beside a horse": (entry("unit", entry("model"), entry("model/mount")), 1),
    "beasts with no rider": (entry("unit", entry("model/mount", number=3)), 3),
    "a chariot with its crew": (entry("model", entry("model/crew", number=2)), 1),
    "a gun beside its crew": (entry("unit", entry("model"), entry("model/crew", number=3)), 4),
    "a hero with two hounds": (entry("model", entry("model", number=2)), 3),
    "a unit that is its own model": (entry("unit", entry("upgrade"), **STATS), 1),
    "models left as upgrades": (entry("unit", entry("upgrade", number=10, **STATS)), 10),
    "a squad whose models we cannot tell": (entry("unit", entry("upgrade", number=5), **STATS), 0),
    "a unit left as an upgrade": (entry("upgrade", **PRICED, **STATS), 1),
    "one with only a price": (entry("upgrade", **PRICED), 0),
}


@pytest.mark.parametrize("case", MODELS)
def test_models_are_counted(case):
    top, models = MODELS[case]
    assert [unit["models"] for unit in alone(top)["units"]] == [models]


@pytest.mark.parametrize(
    "top", [entry("upgrade", entry("upgrade")), entry("upgrade", entry("model"), **PRICED, **SETUP)]
)
def test_configuration_is_no_unit_and_makes_no_army(top):
    found = alone(top)
    assert found["units"] == []
    assert [each["message"] for each in found["problems"]] == ["The army has no units."]


def heresy(codex, *units):
    primary = {"codex": codex, "type": "Crusade Primary Detachment", "units": list(units)}
    chart = {"codex": codex, "type": "Crusade Force Organization Chart", "detachments": [primary]}
    return {"points": 2000, "detachments": [chart]}


def test_a_battery_counts_its_crews_and_its_allegiance_is_no_unit(corpus):
    battery = {"unit": "Rapier Battery", "options": ["2 x Rapier Crew"]}
    found = reported(heresy("Imperial Fists", battery), corpus("heresy3"))
    assert [(unit["name"], unit["models"]) for unit in found["units"]] == [("Rapier Battery", 6)]


def test_a_heresy_army_with_nothing_in_it_is_not_in_order(corpus):
    assert not reported(heresy("Solar Auxilia"), corpus("heresy3"))["legal"]
