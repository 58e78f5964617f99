"""The table in docs/limits.md, and the refusals that no reader's or page's own tests show."""

import json
import pydoc
import re
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from armybuilder.accounts.services import create_token
from armybuilder.catalog.models import Homebrew
from armybuilder.events import organising
from armybuilder.homebrew.preview import preview
from armybuilder.lists.labels import set_tags
from codex.readers.files import MEGABYTE, Source
from codex.schema import DataError
from rules.events.event_rules import Fault
from rules.formats.files import read_any
from tests.armybuilder.events.organised import entrant, plan, submit
from tests.armybuilder.homebrew.books import WARDENS
from tests.codex.samples import archive
from tests.players import CAPTAIN, SQUAD, list_file, member, rename, store

TABLE = (Path(__file__).parents[4] / "docs" / "limits.md").read_text()
UNITS = {"": 1, "kB": 1024, "MB": MEGABYTE}


def test_the_table_gives_the_figures_of_the_code():
    rows = [line.split("|") for line in TABLE.split("\n## ")[0].splitlines() if line[:1] == "|"]
    stated = {place.strip(" `"): value.strip() for _, _, _, value, _, place, _ in rows[2:]}
    for place, value in stated.items():
        number, _, unit = value.replace(",", "").partition(" ")
        held = pydoc.locate(re.sub(r"^settings\.", "django.conf.settings.", place))
        assert held == float(number) * UNITS[unit], place


def nested(levels):
    return [{"option": "Boltgun", "options": nested(levels - 1)}] if levels else []


def as_json(data):
    return Source("list.json", json.dumps(data).encode())


LOST = {"option": "Wings", "entry": "wings", "lost": True}
FILES = {
    "100": lambda: as_json({"detachments": [{"codex": "Space Marines"}] * 101}),
    "1,000 units": lambda: as_json(list_file({"unit": "1000 x Captain"})),
    "25,000 units and options": lambda: as_json(list_file(*[CAPTAIN] * 25_001)),
    "4,000 units and options by name": lambda: as_json(
        list_file({"unit": "Captain", "options": ["Melta bombs", "0 x Melta bombs"] * 2_000})
    ),
    "300 selections": lambda: as_json(list_file(SQUAD | {"options": ["301 x Rhino"]})),
    "2,000 choices": lambda: as_json(list_file(*[CAPTAIN | {"options": [LOST] * 250}] * 9)),
    "30 steps": lambda: as_json(list_file(CAPTAIN | {"joins": "a > " * 40})),
    "250,000 characters": lambda: Source("list.txt", b"x" * 250_001),
    "250,000 XML tags": lambda: Source("a.ros", b"<roster>%b</roster>" % (b"<a/>" * 250_000)),
    "100 detachments": lambda: Source("a.ros", b"<roster>%b</roster>" % (b"<force/>" * 101)),
    "30 levels": lambda: as_json(list_file(CAPTAIN | {"options": nested(31)})),
    "1,?000": lambda: as_json(list_file(CAPTAIN | {"options": ["1001 x Melta bombs"]})),
    "1,?000,?000": lambda: as_json(list_file(points=1_000_001)),
    "200": lambda: as_json(list_file(name="x" * 201)),
    "10,?000": lambda: as_json(list_file() | {"notes": "x" * 10_001}),
    "8 MB": lambda: Source("list.yaml", bytes(8 * MEGABYTE + 1)),
    "80 levels": lambda: Source("list.yaml", b"[" * 81 + b"]" * 81),
    "1 MB": lambda: Source("list.txt", bytes(MEGABYTE + 1)),
    "4,000 characters": lambda: Source("list.txt", b"x" * 4_001),
    "20,000 selections": lambda: Source(
        "a.ros", b"<roster>%b</roster>" % (b"<selection/>" * 20_001)
    ),
    "32 MB": lambda: archive("list.rosz", {"list.ros": bytes(32 * MEGABYTE + 1)}),
}


@pytest.mark.parametrize("limit", FILES)
def test_a_list_past_a_limit_is_refused(bundled, limit):
    with pytest.raises(DataError, match=rf"\b{limit}\b"):
        read_any(FILES[limit](), bundled)


def test_a_form_past_a_limit_is_refused(client, db):
    files = [SimpleUploadedFile(f"{number}.txt", b"x") for number in range(101)]
    many = client.post("/lists/import/", {"files": files})
    large = client.post("/lists/paste/", {"text": "x" * 3 * MEGABYTE})
    assert (many.status_code, "more than 100 files" in many.text) == (413, True)
    assert (large.status_code, "limit of 2.5 MB" in large.text) == (413, True)


def test_what_an_account_keeps_is_limited(marines, monkeypatch):
    me = member()
    stored = store(me.owner)
    with pytest.raises(DataError, match="at most 40 characters"):
        set_tags(stored=stored, tags=["x" * 41])
    with pytest.raises(DataError, match="at most 50 tokens"):
        for _ in range(51):
            create_token(user=me.user, name="Bot")
    edits = json.dumps([{"op": "remove", "selection": "u1"}] * 101)
    sent = {"version": 1, "click": "1", "edits": edits}
    click = me.post(stored.get_absolute_url(), sent, headers={"HX-Request": "true"})
    assert "at most 100 edits" in click.text
    monkeypatch.setattr("armybuilder.catalog.compiling.MAX_UNFOLDED", 100)
    assert "unfolded it passes" in preview(Homebrew(author=me.user), WARDENS)["fault"]


def test_what_an_event_holds_is_limited(marines, monkeypatch):
    for limit in ("entering.MAX_ENTRIES", "entering.MAX_SUBMISSIONS", "organising.MAX_FAULTS"):
        monkeypatch.setattr(f"armybuilder.events.{limit}", 1)
    event = organising.create_event(founder=member("olga").user, plan=plan())
    ana = entrant(event)
    with pytest.raises(DataError, match="at most 1 entries"):
        entrant(event, "Bo")
    with pytest.raises(DataError, match="at most 1 times"):
        submit(event, rename(ana.stored, "Again"))
    with pytest.raises(DataError, match="at most 20 co-organisers"):
        organising.users_named(["olga"] * 21)
    organising.rule_a_fault(event=event, fault=Fault("option.max", "Captain"))
    with pytest.raises(DataError, match="at most 1 rulings"):
        organising.rule_a_fault(event=event, fault=Fault("option.max", "Scout Squad"))


def test_a_number_past_a_limit_is_refused_by_its_field(site):
    entry = f"/api/v1{site.entry.get_absolute_url()}"
    odds = f"/api/v1/lists/{site.stored.pk}/units/{site.unit.id}/odds/"
    for path, fields, cause in (
        (f"{entry}return/", {"number": 2, "comment": "x" * 2_001}, "comment: .* 2000 "),
        (f"/api/v1/events/{site.event.slug}/pack/", {"copies": 11}, "copies: .* 10"),
        (odds, {"distance": 1_001}, "distance: .* 1000"),
        (odds, {"under_marker": 51}, "under_marker: .* 50"),
    ):
        response = site.owner.post(path, fields, "application/json")
        assert response.status_code == 400, path
        assert re.search(cause, response.json()["error"])
