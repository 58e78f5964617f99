import pytest
from msgspec.structs import replace

from rules.evaluation import evaluate
from rules.events.judging import barred_by
from rules.events.wording import presets
from rules.formats.listfile import read_list


@pytest.mark.parametrize("edition", ["10e", "11e"])
def test_legends_are_on_or_off(corpus, edition):
    shelf, units = corpus(edition), [{"unit": "Overlord"}, {"unit": "Lord [Legends]"}]
    detachment = {"type": "Army Roster", "codex": "Xenos - Necrons", "units": units}
    army_list = read_list({"detachments": [detachment]}, shelf)
    for key, barred in (("standard", ["Lord [Legends]"]), ("legends", [])):
        event = presets()[f"{edition}-{key}"].rules
        found = evaluate(army_list, shelf, event)
        refused = [
            found.army.units[it.unit].name for it in found.errors if it.code == "event.legends"
        ]
        marked = [it.name for it in found.army.units.values() if barred_by(event)(it.node.option)]
        assert refused == marked == barred


@pytest.mark.parametrize("edition", ["10e", "11e"])
@pytest.mark.parametrize(
    ("kind", "unit", "code"),
    [
        ("Crusade Force", "Overlord", "crusade"),
        ("Boarding Actions", "Overlord", "crusade"),
        ("Army Roster", "Hyperscientist [Crucible]", "crucible"),
    ],
)
def test_a_tournament_is_matched_play(corpus, edition, kind, unit, code):
    shelf, event = corpus(edition), presets()[f"{edition}-legends"].rules
    detachment = {"type": kind, "codex": "Xenos - Necrons", "units": [{"unit": unit}]}
    army_list = read_list({"detachments": [detachment]}, shelf)

    def refusals(event):
        return {it.code for it in evaluate(army_list, shelf, event).errors if it.family == "event"}

    assert refusals(event) == {f"event.{code}"}
    assert refusals(replace(event, **{code: True})) == set()
