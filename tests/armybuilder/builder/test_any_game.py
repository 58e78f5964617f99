"""The builder on a game of which we have only the data."""

import json
import re

import pytest
from playwright.sync_api import expect

from armybuilder.lists.models import StoredList
from codex.models import Codex
from codex.store import services
from tests.armybuilder.builder.conftest import PHONE, Clicker
from tests.codex.samples import in_json


def limit(kind, value, field="selections", scope="parent"):
    return {"id": kind + field, "type": kind, "value": value, "field": field, "scope": scope}


def entry(name, *members, kind="upgrade", role="", **keys):
    links = [{"targetId": role, "primary": True}] if role else []
    inner = {
        "selectionEntries": [each for each in members if each["type"]],
        "selectionEntryGroups": [each for each in members if not each["type"]],
    }
    return {"id": name, "name": name, "type": kind, "categoryLinks": links, **inner, **keys}


def group(name, *members, **keys):
    return entry(name, *members, kind=None, **keys)


def costing(**costs):
    return [{"typeId": id, "value": value} for id, value in costs.items()]


ROLES = ("Setup", "Line", "Beasts", "Fliers", "Keyword")
HOST = {
    "id": "host",
    "name": "Host",
    "readme": "Mind the **heron**.",
    "constraints": [limit("max", 3, "fate", "self")],
    "categoryLinks": [{"targetId": each} for each in ROLES],
}
POND = in_json(
    "game",
    "gameSystem",
    costTypes=[{"id": "pts", "name": "pts"}, {"id": "fate", "name": "Fate"}],
    categoryEntries=[{"id": each, "name": each} for each in ROLES],
    forceEntries=[HOST],
)
NEEDED = {"constraints": [limit("min", 1)]}
OMENS = (entry("Rain", costs=costing(fate=2)), entry("Drought"))
WARTS = (
    entry("Warts", entry("Venom"), flatten=True, **NEEDED),
    entry("Pack", entry("Rope"), collapsible=True, **NEEDED),
)
FROGS = in_json(
    selectionEntries=[
        entry("Omen", group("Omens", *OMENS, defaultSelectionEntryId="none", **NEEDED), **NEEDED),
        entry("Please do not feed the frogs in this book", role="Setup", **NEEDED),
        entry("Toad", *WARTS, kind="model", role="Beasts"),
        entry("Newt", kind="model", role="Fliers"),
        entry("Bullfrog", kind="model", role="Line", sortIndex=2),
        entry(
            "Frog",
            entry("Flies", step="10"),
            group("Tongues", entry("Long"), entry("Sticky"), flatten=True, sortIndex=2),
            group("Hats", entry("Lily"), entry("Acorn"), collapsible=True, sortIndex=1),
            kind="model",
            role="Line",
            sortIndex=1,
            modifiers=[{"type": "set", "field": "annotation", "value": "green"}],
        ),
    ]
)


@pytest.fixture
def owner(client, db):
    services.import_data(places=[POND, FROGS])
    client.post("/", {"army": Codex.objects.get(core=False).pk, "points": 100})
    return Clicker(client, StoredList.objects.get())


def column(page, id):
    return re.search(rf'id="{id}".*?(?=id="(?:army|panel)"|\Z)', page.text, re.DOTALL)[0]


def test_configuration_is_asked_for_at_the_top_and_its_cost_is_in_the_header(owner):
    page = owner.get()
    assert ">Rain (2 Fate)</option>" in page.text
    assert "The army has yet to choose from “Omens”." in page.text
    assert ">0 / 3 Fate<" in page.text
    omen = re.search(r'data-selection="(\w+)"[^>]*aria-label="Omen"', page.text)[1]
    edits = [{"op": "set_option", "selection": omen, "entry": "Rain", "number": 1}]
    owner.post(edits=json.dumps(edits))
    page = owner.get()
    assert ">2 / 3 Fate<" in page.text
    assert "Choose yours" not in page.text
    assert "The army has no units." in page.text


def test_empty_roles_and_the_authors_notes_fold_away(owner):
    owner.click(op="add_unit", detachment="d1", entry="Frog")
    army = column(owner.get(), "army")
    notes, spare = re.findall(r"<details.*?</details>", army, re.DOTALL)
    assert re.search(r">heron</(b|strong)>.*Please do not feed", notes, re.DOTALL)
    assert army.count("Please do not feed") == 1
    assert re.findall('aria-label="Add to (.*?)"', spare) == ["Beasts", "Fliers"]
    assert re.findall('<h3 class="eyebrow">(.*?)</h3>', army) == ["Line"]


def test_options_are_laid_out_as_the_data_asks(owner):
    assert re.findall(r"<span>(\w*[Ff]rog.*?)</span>", column(owner.get("add/"), "offers")) == [
        "Frog (green)",
        "Bullfrog",
    ]
    owner.click(op="add_unit", detachment="d1", entry="Frog")
    owner.stored.refresh_from_db()
    frog = owner.stored.army_list.detachments[0].selections[-1]
    panel = column(owner.get(f"units/{frog.id}/"), "options")
    assert re.findall(r'data-entry="(\w+)"', panel) == ["Lily", "Acorn", "Long", "Sticky", "Flies"]
    assert re.findall(r'<details [^>]*class="group"( open)?>', panel) == [""]
    assert "<b>Tongues</b>" not in panel
    assert 'data-step="10"' in panel


def test_an_entrys_own_options_lie_flat_or_fold_as_the_data_asks(owner):
    owner.click(op="add_unit", detachment="d1", entry="Toad")
    owner.stored.refresh_from_db()
    toad = owner.stored.army_list.detachments[0].selections[-1]
    panel = column(owner.get(f"units/{toad.id}/"), "options")
    assert re.findall(r'class="(inside.*?)"', panel) == ["inside flat", "inside"]
    [folding] = re.findall(r'<details [^>]*class="group".*?</details>', panel, re.DOTALL)
    assert re.findall(r'data-entry="(\w+)"', folding) == ["Rope"]


def test_a_heresy_army_gets_a_primary_and_an_auxiliary_detachment(new_player, shared, corpus):
    shelf, folder = corpus("heresy3"), shared / "modern/corpus/heresy3"
    army = next(each for each in shelf.listings() if each.name == "Solar Auxilia")
    books = shelf.open(shelf.pin(army)).books
    services.import_data(places=[folder / each.listing.file_name for each in books])
    for screen in ({}, PHONE):
        player = new_player(**screen).start("Solar Auxilia", 2000)
        page, costs = player.page, player.page.locator("#costs")
        player.turn_to("Army")
        player.choose("Allegiance", "Loyalist")
        expect(player.verdict).to_have_text("1 problem")  # it has no units

        player.add("Tactical Command Section", "Lasrifle Section")
        expect(costs).to_have_text("0 / 2 Auxiliary Detachment(s)")
        player.turn_to("Army")
        player.press("Add a detachment inside this one", "link")
        player.press("Auxiliary - Armoured Fist")
        player.turn_to("Army")
        auxiliary = page.locator(".detachment", has_text="Auxiliary - Armoured Fist").last
        auxiliary.get_by_role("link", name="Add to Heavy Transport", exact=True).click()
        player.wait()
        page.locator("#offers .offer").first.click()
        player.wait()

        player.turn_to("Army")
        expect(auxiliary.locator(".unit")).to_have_count(1)
        expect(page.locator(".detachment.inner h2")).to_have_text(
            ["Crusade Primary Detachment", "Auxiliary - Armoured Fist"]
        )
        expect(costs).to_have_text("1 / 2 Auxiliary Detachment(s)")
        expect(player.verdict).to_have_text("Within the data's limits")
        assert player.fits_the_screen()
