"""Every route of the pages and of the API, for everyone, before and after publication."""

import re

import pytest
from django.db import transaction
from django.test import Client

from armybuilder.api.events.urls import urlpatterns as api_routes
from armybuilder.events import desk, organising, pack
from armybuilder.events.urls import urlpatterns as page_routes
from codex.models import Codex
from tests.armybuilder.events.organised import entrant, run_jobs, submit
from tests.players import member, rename

ORGANISERS = {"founder", "co-organiser"}
PARTIES = {*ORGANISERS, "entrant"}
ALL = {*PARTIES, "rival", "stranger", "another organiser"}
ENTRANT = {"entrant"}

# By route: each method, who may use it while lists are hidden, and who once they are public.
PAGES = {
    "index": [("GET", ALL)],
    "create": [("GET", ALL), ("POST", ALL)],  # those without an account are sent to sign in
    "bans": [("POST", ALL)],  # those without an account get a 403
    "event": [("GET", ALL)],
    "checksum": [("GET", ALL)],
    "kinds": [("GET", ALL)],
    "start": [("POST", ALL)],
    "lists": [("GET", ORGANISERS, ALL)],
    "entry": [("GET", PARTIES, ALL)],
    "file": [("GET", PARTIES, ALL)],
    "changes": [("GET", PARTIES)],
    "withdraw": [("POST", PARTIES)],
    "submit": [("GET", ENTRANT), ("POST", ENTRANT)],
    "change": [("GET", ORGANISERS), ("POST", ORGANISERS)],
    "delete": [("POST", {"founder"})],
    **{name: [("POST", ENTRANT)] for name in ("enlist", "move", "leave")},
    **{name: [("GET", ORGANISERS)] for name in ("desk", "pack_pdf", "pack_csv")},
    **{name: [("POST", ORGANISERS)] for name in ("accept", "return", "fault", "publish")},
    **{name: [("POST", ORGANISERS)] for name in ("recheck", "pack")},
    "upload": [("GET", ORGANISERS), ("POST", ORGANISERS)],
}
API = {
    "events": [("GET", ALL), ("POST", ALL)],
    "event_presets": [("GET", ALL)],
    "event": [("GET", ALL), ("PUT", ORGANISERS), ("DELETE", {"founder"})],
    "event_check": [("POST", ALL)],
    "event_statistics": [("GET", ORGANISERS, ALL)],
    "checksum": [("GET", ALL)],
    "entries": [("GET", ALL), ("POST", ENTRANT)],
    "entry": [("GET", PARTIES, ALL), ("DELETE", PARTIES)],
    "submission": [("GET", PARTIES, ALL)],
    "submission_changes": [("GET", PARTIES)],
    "pack": [("GET", ORGANISERS), ("POST", ORGANISERS)],
    "pack_file": [("GET", ORGANISERS)],
    "list_event": [("GET", ENTRANT), ("PUT", ENTRANT), ("DELETE", ENTRANT)],
    "list_event_move": [("POST", ENTRANT)],
    **{name: [("POST", ORGANISERS)] for name in ("accept", "return")},
    "uploads": [("GET", ORGANISERS), ("POST", ORGANISERS)],
    **{name: [("POST", ORGANISERS)] for name in ("event_recheck", "event_publish")},
}
PRIVATE = ("ana@example.com", "Mend this")
HIDDEN = ("Anastasia", "Secret Plan")


@pytest.fixture
def people(event, organiser):
    ana = entrant(event, "Anastasia")
    ana.stored = rename(ana.stored, "Secret Plan")
    ana.entry = submit(event, ana.stored, "Anastasia", email="ana@example.com")
    desk.send_back(entry=ana.entry, number=2, comment="Mend this", site="")
    helper, other = member("piet"), member("quin")
    event.co_organisers.add(helper.user)
    other.user.founded.create(slug="other", deadline=event.deadline, time_zone="UTC")
    other.user.founded.update(rules_document="{}")
    found = {"founder": organiser, "co-organiser": helper, "another organiser": other}
    found |= {"entrant": ana, "rival": entrant(event, "Bo"), "stranger": Client()}
    pack.order_pack(event=event, order=pack.Order(), site="")
    run_jobs()
    return found


def attempt(client, method, path, stored):
    with transaction.atomic():
        if path.startswith("/api/") and not path.endswith("/uploads/"):
            body = {"list_id": str(stored.id), "version": stored.version, "player": "Anastasia"}
            send = getattr(client, method.lower())
            response = send(
                path, None if method == "GET" else body, content_type="application/json"
            )
        else:
            army = {"army": Codex.objects.armies().get().pk} if path.endswith("/kinds/") else {}
            response = getattr(client, method.lower())(path, {"list": stored.id, **army})
        text = response.getvalue().decode(errors="replace")
        client.cookies.pop("messages", None)
        transaction.set_rollback(True)
    return response.status_code, text


@pytest.mark.parametrize("public", [False, True])
@pytest.mark.parametrize(
    ("prefix", "routes", "table"), [("/", page_routes, PAGES), ("/api/v1/", api_routes, API)]
)
def test_who_may_use_each_route(event, people, prefix, routes, table, public, monkeypatch):
    monkeypatch.setattr("armybuilder.jobs.services.discard", lambda job: job.delete())
    if public:
        organising.publish(event=event)
    ana = people["entrant"]
    values = {"slug": event.slug, "entry_id": ana.entry.pk, "list_id": ana.stored.pk, "number": 2}
    values |= {"format": "txt", "suffix": "csv", "checksum": ana.entry.checksum}
    assert {route.name for route in routes} == set(table)
    for route in routes:
        path = prefix + re.sub(r"<\w+:(\w+)>", lambda it: str(values[it[1]]), str(route.pattern))
        for method, *allowed in table[route.name]:
            for who, client in people.items():
                status, text = attempt(client, method, path, ana.stored)
                place = (who, method, path, status)
                assert (status != 404) == (who in allowed[-1 if public else 0]), place
                assert status < 405, place
                assert status == 200 or method != "GET" or status == 404 or "/new/" in path, place
                if who not in PARTIES:
                    secrets = PRIVATE if public else PRIVATE + HIDDEN
                    assert not any(secret in text for secret in secrets), place


def test_an_earlier_submission_stays_private_after_publication(event, people):
    organising.publish(event=event)
    entry = people["entrant"].entry.get_absolute_url()
    for path in (f"{entry}1/", f"{entry}1.txt", f"/api/v1{entry}submissions/1/"):
        assert {who for who, it in people.items() if it.get(path).status_code == 200} == PARTIES


def test_an_entry_is_not_reached_through_another_event(people):
    path = f"/events/other/entries/{people['entrant'].entry.pk}/"
    assert people["another organiser"].get(path).status_code == 404
    assert people["another organiser"].post(f"{path}accept/", {"number": 2}).status_code == 404


def test_creating_an_event_needs_an_account(db):
    assert Client().get("/events/new/").url.startswith("/account/")
    assert Client().post("/api/v1/events/", {}, "application/json").status_code == 401
