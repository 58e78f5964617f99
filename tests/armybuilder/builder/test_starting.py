"""Choosing a game, an army and a kind of detachment."""

import re
from html import unescape

import pytest
from playwright.sync_api import expect

from armybuilder.builder import panels
from armybuilder.catalog.shelf import owners_shelf
from armybuilder.lists.models import StoredList
from codex.models import Codex
from codex.store import services
from codex.store.database import shelf
from rules.evaluation import evaluate
from rules.events.event_rules import EventRules


def options(page, select):
    """By name, each one's value."""
    menu = re.search(rf'<select id="{select}".*?</select>', page.text, re.S)
    found = re.findall(r'<option[^>]*value="(.*?)"[^>]*>(.*?)</option>', menu[0], re.S)
    return {unescape(name.strip()): value for value, name in found}


def test_the_armies_on_offer_are_one_games(client, installed):
    home = client.get("/")
    assert len(options(home, "army")) == 4
    other = re.search(r'href="(\?game=[^"#]*)#start"\s*>Border Skirmish', home.text)[1]
    assert [name.partition(" ·")[0] for name in options(client.get(f"/{other}"), "army")] == [
        "Salt Road Company"
    ]


def test_without_javascript_a_button_fetches_the_kinds_and_keeps_what_was_typed(client, installed):
    fields = {"army": Codex.objects.get(name="Eldar").pk, "points": 750, "name": "Iyanden"}
    page = client.post("/", {**fields, "look": ""})
    assert (page.status_code, StoredList.objects.count()) == (200, 0)
    assert 'value="Iyanden"' in page.text
    assert re.search(rf'value="{fields["army"]}" selected', page.text)
    kinds = options(page, "kind")
    assert kinds["Primary Detachment"] == ""
    client.post("/", {**fields, "kind": kinds["Allied Detachment"]})
    assert StoredList.objects.get().army_list.detachments[0].name == "Allied Detachment"


def test_a_kind_that_the_army_lacks_is_refused(client, marines):
    page = client.post("/", {"army": Codex.objects.armies().get().pk, "kind": "Decurion"})
    assert (page.status_code, StoredList.objects.count()) == (400, 0)
    assert "has no such detachment" in page.text
    assert client.get("/start/kinds/", {"army": "0"}).status_code == 404


def test_only_an_empty_detachment_can_be_changed_for_another(owned):
    empty, manned = owned(), owned("Captain")
    page = empty.get("detachments/", instead="d1")
    edits = re.search(r'data-edits="([^"]*)">\s*Allied Detachment', page.text)[1]
    empty.post(edits=unescape(edits))
    empty.stored.refresh_from_db()
    kinds = StoredList.objects.get(pk=empty.stored.pk).army_list.detachments
    assert [each.name for each in kinds] == ["Allied Detachment"]
    assert "remove_detachment" not in manned.get("detachments/", instead="d1").text


def test_what_an_event_bans_is_not_offered_as_a_detachment(owned):
    stored = owned().stored

    def offered(**rules):
        evaluation = evaluate(stored.army_list, shelf, EventRules(**rules))
        panel = panels.new_detachment(evaluation, {}, owners_shelf(stored.owner_id))
        return [name for _, kinds in panel["kinds"] for name, _ in kinds], panel["shelves"]

    assert "Allied Detachment" in offered()[0]
    assert "Allied Detachment" not in offered(banned_units=("Allied Detachment",))[0]
    assert offered(banned_books=("Space Marines",)) == ([], [])


@pytest.fixture
def necrons(marines, shared):
    files = ("Warhammer40K.gst", "Necrons - Codex (2015).cat", "Harlequins - Codex.cat")
    services.import_data(places=[shared / "corpus" / "7e" / name for name in files])


def test_a_decurion_is_started_from_the_home_page(necrons, new_player):
    player = new_player().start("Necrons: Codex", kind="Decurion Detachment")
    army = player.page.locator("#army")
    expect(army.locator("h2")).to_have_text(["Decurion Detachment"])
    expect(army).to_contain_text("Take a Core to open Auxiliary")
    player.add("Reclamation Legion")
    expect(army).not_to_contain_text("to open")
