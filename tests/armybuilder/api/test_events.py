import pytest

from armybuilder.accounts.services import create_token
from tests.armybuilder.events.organised import WITH_A_FLYER, pages, rosz, run_jobs
from tests.players import list_file, member

PLAN = {
    "name": "Autumn Open",
    "time_zone": "Europe/London",
    "deadline": "2099-07-01T18:00",
    "rules": {"points": 750, "system": "6e", "flyers": 0},
}


@pytest.fixture
def organiser(caller):
    return caller(token=create_token(user=member().user, name="Desk"))


def test_a_whole_event(caller, anyone, organiser):
    event = organiser("POST", "events/", PLAN, expect=201)
    route = f"events/{event['slug']}/"
    assert event["deadline"] == "2099-07-01T17:00:00Z"
    assert organiser("PUT", route, event) == event
    assert [each["slug"] for each in organiser("GET", "events/")["results"]] == [event["slug"]]
    assert "co_organisers" not in anyone("GET", route)
    assert not anyone("POST", f"{route}check/", list_file(*WITH_A_FLYER))["legal"]

    made = anyone("POST", "lists/", list_file(*WITH_A_FLYER), expect=201)
    player, mine = caller(token=made["token"]), f"lists/{made['id']}/"
    enlisted = player("PUT", f"{mine}event/", {"event": event["slug"]})
    assert [each["code"] for each in enlisted["report"]["problems"]] == ["event.flyers"]
    body = {"list_id": made["id"], "version": 1, "player": "Ana", "email": "ana@example.com"}
    entry = player("POST", f"{route}entries/", body, expect=201)
    at = f"{route}entries/{entry['id']}/"
    assert anyone("GET", f"{route}entries/")["count"] == 0
    assert anyone("GET", f"{route}checksums/{entry['checksum']}/")[0]["entry"] is None

    organiser("POST", f"{at}return/", {"number": 1, "comment": "No Flyers."})
    assert player("GET", f"{mine}event/")["entry"]["comment"] == "No Flyers."
    player("PUT", mine, {"version": 1, "list": list_file()})
    player("POST", f"{route}entries/", body, expect=409)
    assert player("POST", f"{route}entries/", body | {"version": 2}, expect=201)["legal"]
    assert organiser("GET", f"{at}submissions/2/changes/")["difference"] == -110
    assert organiser("POST", f"{at}accept/", {"number": 2})["status"] == "accepted"

    changed = organiser("PUT", route, PLAN | {"rules": {"points": 200}})
    assert changed["recheck"]["state"] == "waiting"
    run_jobs()
    assert [each["code"] for each in player("GET", at)["problems"]] == ["points.limit"]

    files = {"file": [rosz("Bo.rosz"), rosz("Cy.png")]}
    batch = organiser.client.post(f"/api/v1/{route}uploads/", files, headers=organiser.headers)
    assert [len(batch.json()[key]) for key in ("entries", "errors")] == [1, 1]

    assert organiser("POST", f"{route}publish/")["is_public"]
    late = player("POST", f"{route}entries/", body | {"version": 2}, expect=400)
    assert "deadline has passed" in late["error"]
    assert "email" not in anyone("GET", at)
    assert anyone("GET", f"{at}submissions/2/")["list"]["player"] == "Ana"
    assert anyone("GET", f"{route}statistics/")["armies"] == [{"army": "Space Marines", "lists": 2}]

    assert not organiser("POST", f"{route}pack/", {"copies": 3}, expect=202)["is_ready"]
    run_jobs()
    assert organiser("GET", f"{route}pack/")["printed"] == 2
    headers = organiser.headers | {"Accept": "application/pdf"}
    pdf = organiser.client.get(f"/api/v1/{route}pack.pdf", headers=headers)
    assert len(pages(pdf.getvalue())) == 7
    organiser("DELETE", route, expect=204)
    assert player("GET", f"{mine}event/")["event"] is None


def test_every_preset_makes_an_event(anyone, organiser):
    for preset in anyone("GET", "events/presets/"):
        made = organiser("POST", "events/", PLAN | {"rules": preset["rules"]}, expect=201)
        assert made["rules"]["points"] == preset["rules"]["points"]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"rules": {"flyers": -1}}, "rules: flyers must be 0 or more"),
        ({"rules": {"fliers": 1}}, 'unknown key "fliers"'),
        ({"rules": {"system": "9e"}}, "“9e” is not installed"),
        ({"rules": {"pinned": [{"revision": "f00"}]}}, "“f00” is not installed"),
        ({"time_zone": "Mars/Olympus"}, "time_zone"),
        ({"time_zone": ["UTC"]}, "time_zone"),
        ({"deadline": "soon"}, "deadline"),
    ],
)
def test_a_bad_plan_is_refused_with_its_place(organiser, change, words):
    assert words in organiser("POST", "events/", PLAN | change, expect=400)["error"]
