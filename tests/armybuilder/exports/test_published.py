"""Whatever text a stranger can get out of a list is on the page that they are shown."""

import io
import re
import zipfile

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from pypdf import PdfReader

from armybuilder.events import organising
from armybuilder.events.models import Event, Submission
from armybuilder.exports.formats import FORMATS
from armybuilder.lists import services, sharing
from armybuilder.sheet import checksum
from codex.store.database import shelf
from rules.formats.listfile import read_list
from tests.armybuilder.events.organised import plan, submit
from tests.players import CAPTAIN, SCOUTS, SQUAD, list_file, member, visitor


def said(word):
    return {"custom_name": f"{word}-name", "notes": f"{word}-notes"}


def secretive_list():
    lost = {"entry": "gone", "lost": True}
    within = [{"option": "hidden-option", **lost}]
    file = list_file(
        CAPTAIN | said("shown-captain"),
        SQUAD | {"options": [{"option": "shown-lost-option", **lost, **said("hidden-option")}]},
        SCOUTS,
        {"unit": "Terminator Squad", "benched": True, **said("hidden-bench")},
        {"unit": "shown-lost-unit", **lost, **said("hidden-lost"), "options": within},
    )
    captions = {
        "category.hq": said("shown-role"),
        "category.heavy-support": {"custom_name": "hidden-role", "notes": "shown-empty-role"},
    }
    file["detachments"][0] |= {"captions": captions, **said("shown-detachment")}
    return read_list(file | {"notes": "shown-list"}, shelf)


def text_of(response):
    assert response.status_code == 200
    content = io.BytesIO(response.content)
    if response["Content-Type"] == "application/pdf":
        return " ".join(page.extract_text() for page in PdfReader(content).pages)
    if response["Content-Type"] == "application/zip":
        return zipfile.ZipFile(content).read("roster.ros").decode()
    return response.text


def marks(response):
    found = r"(?:shown|hidden)-(?:captain|lost|option|bench|role|empty|detachment|list)[a-z-]*"
    return set(re.findall(f"{found}|Terminator Squad", text_of(response)))


@pytest.fixture
def owner(marines):
    client = visitor()
    client.stored = services.create_list(owner=client.owner, army_list=secretive_list()).stored
    return client


def own_file(client, list_id):
    return client.get(reverse("exports:download", args=[list_id, "json"]))


def test_a_share_link_gives_what_its_page_shows_and_no_more(owner):
    whole = marks(own_file(owner, owner.stored.pk))
    shown = {each for each in whole if each.startswith("shown")}
    assert len(whole - shown) == 9
    for link in (owner.stored.share_url, sharing.version_url(stored=owner.stored, version=1)):
        assert marks(Client().get(link)) == marks(Client().get(f"{link}.json")) == shown
    for suffix in FORMATS.keys() - {"pdf", "app"}:
        assert marks(Client().get(f"{link}.{suffix}")) <= shown
    assert not re.search("hidden-|Terminator Squad", text_of(Client().get(f"{link}.pdf")))


def test_a_strangers_copy_holds_what_the_page_shows(owner):
    stranger = visitor()
    stranger.post(reverse("lists:copy_shared", args=[owner.stored.share_token]))
    copy = stranger.owner.lists.get()
    assert marks(own_file(stranger, copy.pk)) == marks(stranger.get(owner.stored.share_url))
    original, copied = map(services.evaluation_of, (owner.stored, copy))
    assert (checksum(copied), copied.problems) == (checksum(original), original.problems)


def test_an_entry_gives_organisers_and_the_public_what_its_page_shows(owner):
    organiser = member("olga")
    event = organising.create_event(founder=organiser.user, plan=plan())
    entry = submit(event, owner.stored)
    assert "hidden-" not in entry.latest.document
    Submission.objects.update(document=owner.stored.document)  # as earlier releases stored it
    Event.objects.update(deadline=timezone.now(), public_from=timezone.now())
    place = {"slug": event.slug, "entry_id": entry.pk, "number": 1}
    for reader in (organiser, Client()):
        shown = marks(reader.get(entry.get_absolute_url()))
        assert "shown-captain-notes" in shown
        assert marks(reader.get(reverse("api:submission", kwargs=place))) == shown
        for suffix in ("json", "ros", "rosz"):
            file = reader.get(reverse("events:file", kwargs=place | {"format": suffix}))
            assert marks(file) <= shown
