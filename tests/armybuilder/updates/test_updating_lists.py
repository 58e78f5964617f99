import json
from io import BytesIO

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from pypdf import PdfReader

from armybuilder.lists import services, updating
from armybuilder.lists.models import StoredList
from codex.models import Codex, Revision
from codex.readers.files import Source
from codex.store import services as data
from codex.store.database import shelf
from rules.formats.files import read_any
from rules.formats.listfile import read_list
from rules.games.registry import game_with_id
from tests.players import member, rename, visitor
from tests.revisions import FIRST, SECOND, book, correct, host, install, knight

pytestmark = pytest.mark.django_db

BANNER = "Newer game data is installed"


@pytest.fixture
def me():
    return visitor()


@pytest.fixture
def stored(me):
    install(FIRST)
    return services.create_list(owner=me.owner, army_list=host()).stored


def points():
    return StoredList.objects.get().points


def accept(me, stored, **fields):
    url = f"/lists/{stored.id}/update/"
    seen = me.get(url).context
    fields = {"version": seen["stored"].version, "key": seen["offer"].key, **fields}
    return me.post(url, fields, follow=True)


def click(me, stored, **values):
    values |= {"version": StoredList.objects.get().version}
    return me.post(stored.get_absolute_url(), values, headers={"HX-Request": "true"})


def test_a_list_stays_until_the_update_is_accepted_and_undo_takes_it_back(me, stored):
    assert BANNER not in me.get(stored.get_absolute_url()).text
    assert "Up to date" in me.get(f"/lists/{stored.id}/update/").text
    exported = me.get(f"{stored.share_url}.txt").content
    install(SECOND)
    assert BANNER in me.get(stored.get_absolute_url()).text
    assert "Take Mounted Squire instead" in me.get(f"/lists/{stored.id}/update/").text
    assert me.get(f"{stored.share_url}.txt").content == exported

    assert BANNER not in accept(me, stored).text
    assert points() == 69
    assert BANNER in click(me, stored, travel="undo").text
    assert StoredList.objects.get().army_list == stored.army_list


def test_a_click_does_not_ask_about_revisions(me, stored):
    install(SECOND)
    with CaptureQueriesContext(connection) as queries:
        answer = click(me, stored, edits=json.dumps([{"op": "copy_unit", "unit": "u1"}]))
    assert answer.status_code == 200
    assert not [each for each in queries if "codex_" in each["sql"]]


def test_only_what_was_seen_is_accepted(me, stored):
    install(SECOND)
    key = updating.offer(stored=stored).key
    install(book(3, knight(999)))
    assert "changed again since you looked" in accept(me, stored, key=key).text
    rename(stored, "Renamed")
    assert "changed elsewhere" in accept(me, stored, version=1).text
    assert accept(me, stored, version="x").status_code == 400
    assert points() == 92


def test_to_anyone_else_the_update_does_not_exist(client, stored):
    install(SECOND)
    fields = {"version": 1, "key": updating.offer(stored=stored).key}
    for other in (client, visitor(), member()):
        assert other.get(f"/lists/{stored.id}/update/").status_code == 404
        assert other.post(f"/lists/{stored.id}/update/", fields).status_code == 404


def test_an_erratum_is_named_wherever_its_codex_is(me, stored):
    codex = Codex.objects.armies().get()
    correct(codex, "Knight", "price", "45")
    assert "local errat" not in me.get(stored.share_url).text
    accept(me, stored)
    assert "Légion army · community data · 1 local erratum" in me.get("/").text
    base, shared = stored.get_absolute_url(), stored.share_url
    for url in (base, shared, f"{shared}.txt", f"/revisions/{codex.current_id}/"):
        page = me.get(url).text
        assert "1 local erratum" in page
        assert "Knight, price: 50 → 45" in page
    pdf = PdfReader(BytesIO(me.get(f"{shared}.pdf").content))
    assert "50 → 45" in " ".join(pdf.pages[0].extract_text().split())


def test_a_codexs_page_compares_any_two_of_its_revisions(client, stored):
    third = book(3, knight(70))
    install(third)
    install(SECOND)  # it arrives late, and is still the one before
    page = client.get(f"/revisions/{third.digest}/").text
    assert "<del>60</del> → <ins>70</ins>" in " ".join(page.split())
    page = client.get(f"/revisions/{third.digest}/", {"from": FIRST.digest}).text
    assert "<del>50</del> → <ins>70</ins>" in " ".join(page.split())
    assert "earliest revision" in client.get(f"/revisions/{FIRST.digest}/?from=%00").text
    assert client.get("/revisions/nothing/").status_code == 404


def test_the_real_space_wolves_history(me, shared):
    data.import_data(places=[shared / "rosters/data/7e-71669bbd"])
    roster = Source("test.ros", (shared / "rosters/files/7e-test-roster.ros").read_bytes())
    stored = services.create_list(owner=me.owner, army_list=read_any(roster, shelf)).stored
    exported = me.get(f"{stored.share_url}.txt").content
    names = ("Warhammer40K.gst", "Space Wolves - Codex.cat")
    data.import_data(places=[shared / "corpus/7e" / name for name in names])
    assert (points(), me.get(f"{stored.share_url}.txt").content) == (428, exported)

    offer = updating.offer(stored=stored)
    assert [(it.old.number, it.new.number) for it in offer.books] == [
        ("35", "2036"),
        ("38", "2041"),
    ]
    accept(me, stored)
    assert points() == offer.update.after.points
    assert not updating.has_update(StoredList.objects.get())
    click(me, stored, travel="undo")
    assert StoredList.objects.get().army_list == stored.army_list
    changes = me.get(f"/revisions/{offer.books[0].new.pk}/").context["changes"]
    assert ("price", "55", "75") in [each[2:] for each in dict(changes)["Iron Priest"]]


def test_an_upgrade_offers_our_errata_and_names_them_wherever_the_codex_is(me, shared, monkeypatch):
    names = ("Warhammer40K.gst", "Chaos Daemons (40K) - Codex.cat")
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(type(game_with_id("6e")), "errata", lambda game, listing: ())
        data.import_data(places=[shared / "corpus/6e" / name for name in names])
    codex = Codex.objects.armies().get()
    grinder = {"unit": "Soul Grinder of Chaos", "options": ["Daemon of Khorne"]}
    army_list = read_list({"detachments": [{"codex": codex.name, "units": [grinder]}]}, shelf)
    stored = services.create_list(owner=me.owner, army_list=army_list).stored
    sheet = me.get(f"{stored.share_url}.txt").content

    Revision.objects.update(indexed_by="an earlier release")
    data.refresh()
    assert (points(), me.get(f"{stored.share_url}.txt").content) == (150, sheet)
    assert BANNER in me.get(stored.get_absolute_url()).text
    accept(me, stored)
    assert points() == 135

    codex.refresh_from_db()
    base, share = stored.get_absolute_url(), stored.share_url
    for url in (share, f"{share}.txt"):  # only those that concern the list
        page = " ".join(me.get(url).text.split())
        assert "1 Army Builder erratum" in page
        assert ("A Soul Grinder pays" in page, "Plague Drones" in page) == (True, False)
    for url in (base, f"/revisions/{codex.current_id}/"):
        page = " ".join(me.get(url).text.split())
        assert "4 Army Builder errata" in page
        assert "Plague Drones number up to nine" in page
    for url in ("/", "/library/"):
        assert "4 Army Builder errata" in me.get(url).text
