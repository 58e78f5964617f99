from armybuilder.lists.models import StoredList
from codex.store.services import import_data
from tests.bundled import SKIRMISH
from tests.codex.yaml_books import army


def test_its_own_chart_and_characteristics_decide(bundled):
    units = "[{unit: Road Captain, options: [Dune Strider]}, unit: Brine Witch]"

    evaluation = army(bundled, "Salt Road Company", units, "Warband")

    assert {each.code for each in evaluation.errors} == {"slots.min", "slots.max"}
    [captain] = next(iter(evaluation.army.units.values())).models
    mov = captain.profiles[0].characteristics[0]
    assert (captain.types, mov.name, mov.value) == (("Cavalry",), "MOV", "12")


def test_its_example_builds_and_prints_with_its_own_reference(client, db):
    import_data(places=[SKIRMISH])
    client.post("/examples/the-noon-caravan/")
    stored = StoredList.objects.get()
    base = stored.get_absolute_url()

    assert stored.legal
    assert "MOV" in client.get(stored.share_url).text
    assert client.get(f"{stored.share_url}.pdf").content.startswith(b"%PDF")
    for screen in ("", "deployment/", "detachments/", "settings/", "table/play/"):
        assert client.get(base + screen).status_code == 200
    assert client.get(f"{base}table/odds/").status_code == 404
    reference = client.get(f"{base}table/reference/").text
    for heading in ("Ranged phase", "Dangerous terrain", "Reinforcements"):
        assert heading in reference
