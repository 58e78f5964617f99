"""A list is called legal only where we have its game's rulebook."""

import csv
import html
import io

import pytest
from django.core.management import call_command
from msgspec.structs import replace

from armybuilder.events import entering, organising, pack
from armybuilder.events.models import Entry, Status
from armybuilder.lists.models import StoredList, Version
from armybuilder.lists.services import create_list
from armybuilder.operations.verdicts import renew_verdicts
from codex.progress import silent
from codex.store import services
from codex.store.database import shelf
from rules.evaluation import evaluate
from rules.formats.listfile import read_list
from tests.armybuilder.events.organised import entrant, pages, plan, submit
from tests.players import list_file, member, store

WITHIN = "within the data's limits"
FILES = {
    "game.gst": """<gameSystem id="game" name="Raids" revision="1" battleScribeVersion="2.03">
      <costTypes><costType id="pts" name="pts"/></costTypes>
      <forceEntries><forceEntry id="host" name="Host"/></forceEntries>
    </gameSystem>""",
    "raiders.cat": """<catalogue id="r" name="Raiders" gameSystemId="game"
        battleScribeVersion="2.03">
      <selectionEntries><selectionEntry id="thane" name="Thane" type="model">
        <costs><cost typeId="pts" value="40"/></costs>
      </selectionEntry></selectionEntries>
    </catalogue>""",
}
RAID = {"name": "Raid", "detachments": [{"codex": "Raiders", "units": [{"unit": "Thane"}]}]}


@pytest.fixture
def player(marines, tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    services.import_data(places=[tmp_path])
    client = member()
    client.stored = create_list(owner=client.owner, army_list=read_list(RAID, shelf)).stored
    return client


def assert_says_no_more(text):
    text = html.unescape(text)
    assert WITHIN in text.lower()
    assert "Legal" not in text
    assert "list is legal" not in text


def test_a_lists_pages_and_files(player):
    own, shared = player.stored.get_absolute_url(), player.stored.share_url
    for address in ("/", "/lists/", own, f"{own}problems/", shared, f"{shared}.txt"):
        assert_says_no_more(player.get(address).text)
    assert WITHIN in pages(player.get(f"{shared}.pdf").getvalue())[0].lower().replace("’", "'")


def test_an_events_pages_and_summary(player):
    event = organising.create_event(founder=player.user, plan=plan())
    submitting = f"/lists/{player.stored.pk}/event/"
    entering.enlist(event=event, stored=player.stored)
    entry = submit(event, player.stored)
    for address in (submitting, event.get_absolute_url(), entry.get_absolute_url()):
        assert_says_no_more(player.get(address).text)
    assert_says_no_more(player.get(f"{event.get_absolute_url()}desk/").text)
    [row] = csv.DictReader(io.StringIO(pack.summary(event, [entry], {})))
    assert row["Legal"].lower() == WITHIN


def test_the_api_and_the_command(player, tmp_path, capsys):
    def checked(body):
        return player.post("/api/v1/check/", body, content_type="application/json").json()

    assert (checked(RAID)["checked"], checked(list_file())["checked"]) == ("data", "rulebook")
    assert player.get("/api/v1/lists/").json()["results"][0]["checked"] == "data"
    (file := tmp_path / "raid.yaml").write_text(str(RAID))
    call_command("check_list", file)
    assert capsys.readouterr().out == f"Raid: 40 points, {WITHIN}\n"


def test_an_army_with_no_units_is_never_legal(player):
    empty = read_list({"detachments": [{"codex": "Raiders"}]}, shelf)
    for army_list in (empty, replace(empty, waivers=("slots.empty",))):
        assert [each.code for each in evaluate(army_list, shelf).errors] == ["slots.empty"]


def test_an_earlier_releases_verdicts_are_given_anew(player):
    empty = read_list({"name": "Empty", "detachments": [{"codex": "Raiders"}]}, shelf)
    create_list(owner=player.owner, army_list=empty)
    entrant(organising.create_event(founder=player.user, plan=plan()))
    StoredList.objects.update(legal=True, checked="")
    Entry.objects.update(checked="", status=Status.ACCEPTED)
    renew_verdicts(silent)
    assert set(StoredList.objects.values_list("name", "legal", "checked")) == {
        ("Raid", True, "data"),
        ("Empty", False, "data"),
        ("Second Company", True, "rulebook"),
    }
    assert Entry.objects.values_list("checked", "status").get() == ("rulebook", Status.ACCEPTED)


def test_a_version_says_how_much_was_checked(player):
    def checked(stored):
        versions = f"/api/v1/lists/{stored.pk}/versions/"
        (listed,) = player.get(versions).json()["results"]
        assert listed["checked"] == player.get(f"{versions}1/").json()["checked"]
        return listed["checked"]

    assert (checked(player.stored), checked(store(player.owner))) == ("data", "rulebook")
    Version.objects.update(checked="")
    assert checked(player.stored) is None


def test_so_does_the_look_up_of_a_checksum(player):
    event = organising.create_event(founder=player.user, plan=plan())
    entering.enlist(event=event, stored=player.stored)
    code = submit(event, player.stored).checksum
    (match,) = player.get(f"/api/v1/events/{event.slug}/checksums/{code}/").json()
    assert (match["legal"], match["checked"]) == (True, "data")
    assert_says_no_more(player.get(f"/events/{event.slug}/checksum/", {"checksum": code}).text)
