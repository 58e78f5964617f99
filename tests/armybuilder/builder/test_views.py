import gzip
import json
import re
from html import unescape
from itertools import product
from pathlib import Path
from unittest.mock import patch

import pytest
from django.contrib.staticfiles import finders
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.views.defaults import server_error
from msgspec.structs import replace

from armybuilder.builder import home
from armybuilder.lists.models import StoredList
from codex.models import Codex
from codex.store import services
from codex.store.database import shelf
from rules.evaluation import evaluate
from rules.lists.document import Selection
from rules.options.offers import offers
from tests.fragments import nothing_kept


def text(response):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


def evaluation(owner):
    return evaluate(StoredList.objects.get(pk=owner.stored.pk).army_list, shelf)


def unit_id(owner, name):
    return next(u.id for u in evaluation(owner).army.units.values() if u.name == name)


def test_starting_a_list_needs_no_account(client, marines):
    army = Codex.objects.get(name="Space Marines")
    response = client.post("/", {"army": army.pk, "points": 1250}, follow=True)
    assert "0 / 1,250" in text(response)
    assert "Troops 0 of 2–6" in text(response)
    assert "My Space Marines" in text(client.get("/"))
    assert "My Space Marines" not in text(Client().get("/"))


@pytest.mark.parametrize(
    "fault", [{"points": "-5"}, {"points": "many"}, {"army": "999999"}, {"name": "a\x07b"}]
)
def test_a_faulty_start_makes_no_list(client, marines, fault):
    army = Codex.objects.get(name="Space Marines")
    response = client.post("/", {"army": army.pk, "points": 1000, **fault})
    assert response.status_code == 400
    assert "errorlist" in response.text
    assert not StoredList.objects.exists()


def test_every_example_opens_as_a_legal_list(client, installed):
    for slug in home.examples():
        response = client.post(reverse("builder:example", args=[slug]), follow=True)
        assert "This list is legal" in text(response), slug


def test_every_bundled_unit_opens_when_it_is_added(owned):
    owner = owned()
    for offer in offers(evaluation(owner).roster.forces[0]):
        response = owner.click(op="add_unit", detachment="d1", entry=offer.option.id)
        assert offer.name in unescape(re.search(r'id="panel-title">(.*?)<', response.text)[1])
        owner.post(travel="undo")


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"edits": '[{"op": "set_details", "points": "lots"}]'}, "points must be a number"),
        ({"edits": '[{"op": "set_details", "points": -1}]'}, "points must be 0 or more"),
        ({"edits": '[{"op": "copy_unit", "unit": "u99"}]'}, "no longer in the list"),
        ({"edits": '[{"op": "dance"}]'}, "op cannot be"),
        ({"edits": "{"}, "not a JSON list"),
        ({"edits": "[" * 100_000}, "not a JSON list"),
        ({"version": "new"}, "version must be a whole number"),
        ({"travel": "sideways"}, "travel cannot be"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_nonsense_gets_a_message_and_changes_nothing(owned, values, message):
    owner = owned("Captain")
    response = owner.post(**values)
    assert response.status_code == 422
    assert message in text(response)
    assert StoredList.objects.get().version == 1


def test_the_picker_is_drawn_only_when_a_click_may_change_it(owned):
    owner = owned("Captain")
    captain = unit_id(owner, "Captain")
    assert 'id="offers"' not in owner.click(op="describe", unit=captain, notes="Bold").text
    assert 'id="offers"' not in owner.post(travel="undo").text
    assert 'id="offers"' in owner.click(op="copy_unit", unit=captain).text
    assert 'id="offers"' in owner.post(travel="undo").text

    [tactics] = [
        node for node in evaluation(owner).roster.forces[0].children if node.option.traits.army_wide
    ]
    scars = next(id for id, each in tactics.option.choices.items() if each.name == "White Scars")
    response = owner.click(op="set_option", selection=tactics.id, entry=scars, number=1)
    assert "Khan" in text(response)
    assert 'id="offers"' in owner.post(travel="undo").text


def test_a_problem_links_to_its_control(owned):
    owner = owned({"unit": "Tactical Squad", "options": ["12 x Space Marine"]})
    screen, place = re.search(
        r'href="[^"]*/(units/[^"#]+)#(\w+)">[^<]*at most 9', owner.get("problems/").text
    ).groups()
    control = owner.get(screen).text.partition(f'id="{place}"')[2]
    assert control.index('value="12"') < control.index("Make it 9")


def test_a_choice_that_the_data_has_lost_is_shown_and_can_be_dropped(owned):
    def with_lost_unit(army_list):
        [force] = army_list.detachments
        lost = Selection("u50", "gone", "Land Speeder Tempest")
        return replace(army_list, detachments=(replace(force, selections=(lost,)),))

    owner = owned(change=with_lost_unit)
    assert "Land Speeder Tempest No longer in the data" in text(owner.get())
    assert "No longer in the data" not in text(owner.click(op="remove", selection="u50"))


def test_a_players_words_stay_text(owned):
    owner = owned("Captain", "Tactical Squad")
    squad, markup = unit_id(owner, "Tactical Squad"), '"><img src=x>'
    owner.click(op="describe", unit=squad, custom_name=markup, notes=markup)
    owner.click(op="set_details", name=markup, player=markup, notes=markup)
    captain = unit_id(owner, "Captain")
    for screen in ("", f"units/{squad}/", f"units/{captain}/", "deployment/", "settings/"):
        page = owner.get(screen).text
        assert "&lt;img src=x&gt;" in page
        assert "<img" not in page


def test_a_kept_fragment_never_shows_another_list_or_an_earlier_one(owned):
    units = ("Librarian", {"unit": "Tactical Squad", "options": ["9 x Space Marine", "Rhino"]})
    owners = [owned(*units), owned(*units)]
    librarian, squad, rhino = evaluation(owners[0]).army.units
    edits = [
        {"op": "describe", "unit": squad, "notes": "Hold the line"},
        {"op": "describe", "unit": squad, "combat_squads": True},
        {"op": "describe", "unit": librarian, "disciplines": ["Biomancy"]},
        {"op": "describe", "unit": librarian, "custom_name": "Tigurius"},
        {"op": "join", "unit": librarian, "host": squad},
        {"op": "embark", "unit": squad, "transport": rhino},
        {"op": "copy_unit", "unit": squad},
    ]

    def screens():
        for owner, unit in product(owners, (librarian, squad, rhino)):
            yield owner.post(f"units/{unit}/").text
            yield owner.get(f"table/units/{unit}/").text

    for edit in edits:
        assert owners[0].click(**edit).status_code == 200
        with nothing_kept():
            afresh = list(screens())
        assert list(screens()) == afresh


def test_queries_do_not_grow_with_the_list(owned):
    def queries(owner):
        owner.click(op="set_details", name="First")  # which reads the address's quota
        with CaptureQueriesContext(connection) as captured:
            owner.get()
            owner.click(op="set_details", player="Titus")
        return len(captured)

    assert queries(owned("Captain")) == queries(owned("Captain", *["Tactical Squad"] * 20))


def test_the_first_load_is_small_and_has_nothing_inline(client, marines):
    page = client.post(reverse("builder:example", args=["space-marines"]), follow=True).text
    assert not re.search(r"<style|<script(?![^>]* src=)| style=| on[a-z]+=|https?://", page)
    files = {*re.findall(r'/static/([^"]+\.(?:css|js|svg))"', page)}
    modules = finders.find("js/builder")
    paths = {*map(Path, map(finders.find, files)), *Path(modules).iterdir()}
    sizes = [len(gzip.compress(each)) for each in (page.encode(), *map(Path.read_bytes, paths))]
    assert sum(sizes) < 150_000


def test_an_update_is_gzipped_for_those_who_accept_that(owned):
    owner = owned("Captain")
    plain, deflated = (
        owner.client.get(owner.base, headers={"HX-Request": "true", "Accept-Encoding": encodings})
        for encodings in ("identity", "br, gzip")
    )
    assert "Content-Encoding" not in plain and deflated["Content-Encoding"] == "gzip"
    assert gzip.decompress(deflated.content) == plain.content
    assert "Accept-Encoding" in deflated["Vary"]


OTHER_GAME = """<gameSystem id="game" name="Skirmish" revision="1" battleScribeVersion="2.03">
  <costTypes><costType id="pts" name="pts"/><costType id="fate" name="Fate"/></costTypes>
  <forceEntries><forceEntry id="host" name="Host">
    <forceEntries><forceEntry id="band" name="Warband"/></forceEntries>
  </forceEntry></forceEntries>
</gameSystem>"""
RAIDERS = """<catalogue id="raiders" name="Raiders" gameSystemId="game" battleScribeVersion="2.03">
  <selectionEntries><selectionEntry id="thane" name="Thane" type="model">
    <costs><cost typeId="pts" value="40"/><cost typeId="fate" value="2"/></costs>
  </selectionEntry></selectionEntries>
</catalogue>"""


def test_another_game_nests_detachments_and_has_no_rulebook_controls(client, marines, tmp_path):
    (tmp_path / "game.gst").write_text(OTHER_GAME)
    (tmp_path / "raiders.cat").write_text(RAIDERS)
    services.import_data(places=[tmp_path])
    assert "Raiders" in client.get("/", {"game": "game"}).text
    base = client.post("/", {"army": Codex.objects.get(name="Raiders").pk}).url

    def press(screen, op):
        button = re.search(rf'<button[^>]*data-op="{op}"[^>]*>', client.get(base + screen).text)[0]
        edits = json.dumps([dict(re.findall(r'data-(\w+)="([^"]*)"', button))])
        return client.post(base, {"version": StoredList.objects.get().version, "edits": edits})

    assert "Space Marines" not in client.get(f"{base}detachments/").text
    kinds = client.get(f"{base}detachments/?inside=d1").text
    inner_kind = re.search(r'"kind" data-edits="(.*?)"', kinds)
    client.post(base, {"version": 1, "edits": unescape(inner_kind[1])})
    opened = press("add/?detachment=d2", "add_unit")
    [inner] = StoredList.objects.get().army_list.detachments[0].detachments
    assert (inner.name, [each.name for each in inner.selections]) == ("Warband", ["Thane"])
    assert "Deploys" not in opened.text
    for screen in ("deployment/", "settings/", "problems/"):
        assert "40 pts 2 Fate" in text(client.get(base + screen))


def test_error_pages_are_our_own(client, db, rf):
    assert "Nothing here" in client.get("/no/such/page/").text
    assert "That form has expired" in Client(enforce_csrf_checks=True).post("/").text
    assert "Something went wrong" in server_error(rf.get("/")).text


def test_a_huge_army_is_told_what_its_screens_leave_out(owned):
    owner = owned("Captain")
    with patch("armybuilder.builder.screens.MOST_FAULTS", 0):
        assert re.search(r"And \d+ more, which show here", text(owner.get("problems/")))
    with patch("armybuilder.builder.panels.MOST_MENUS", 0):
        page = owner.get("deployment/")
    assert "open a unit to change how it deploys" in text(page)
    assert 'id="deploys-' not in page.text
