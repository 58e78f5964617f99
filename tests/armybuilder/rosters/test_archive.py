import io
import json
import zipfile

import pytest
import yaml
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from armybuilder.interchange import write_rosz
from armybuilder.rosters import labels, services
from armybuilder.rosters.archive import INDEX
from armybuilder.rosters.models import StoredList
from codex.store import shelf
from rules.edits.commands import Remove
from rules.evaluation import evaluate
from tests.players import SQUAD, edit, list_file, rename, store, visitor

GOOD = json.dumps(list_file()).encode()


def upload(client, **files):
    sent = [SimpleUploadedFile(name.replace("_", "."), data) for name, data in files.items()]
    return client.post(reverse("rosters:upload"), {"file": sent})


def zipped(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def holdings(owner):
    return [
        (
            stored.army_list,
            bool(stored.deleted),
            [tag.name for tag in stored.tags.all()],
            [(it.name, it.army_list) for it in stored.versions.exclude(name="")],
        )
        for stored in owner.lists.all()
    ]


def test_a_list_file_or_a_roster_opens_in_the_builder(stored, client):
    windows = b"\xef\xbb\xbf" + yaml.dump(list_file()).encode().replace(b"\n", b"\r\n")
    roster = write_rosz(evaluate(stored.army_list, shelf))
    for file in ({"a_json": GOOD}, {"A_YAML": windows}, {"a_rosz": roster}):
        response = upload(client, **file)
        newest = StoredList.objects.first()
        assert (response.url, newest.points) == (newest.get_absolute_url(), 215)
    assert StoredList.objects.count() == 4


def test_a_bad_file_is_named_with_its_cause_and_stores_nothing(me):
    for file, cause in [
        ({}, "Choose a file"),
        ({"a_rosz": zipped({"a.ros": "<roster/>"})[:40]}, "a.rosz: the archive is damaged"),
        ({"a_zip": b"PK"}, "a.zip: the archive is damaged"),
        ({"a_zip": zipped({"a.png": ""})}, "a.zip: the archive holds no lists"),
        ({"a_zip": zipped({"a.json": GOOD, INDEX: "{"})}, f"{INDEX} is damaged"),
        ({"a_json": GOOD.replace(b"Captain", b"Captian")}, "Captain"),
        ({"a_pdf": b"%PDF"}, "a.pdf: this is no list"),
        ({"a_ros": b" " * (32 * 2**20 + 1)}, "larger than the limit"),
    ]:
        response = upload(me, **file)
        assert response.status_code == 400
        assert cause in response.text
    assert not StoredList.objects.exists()


def test_one_bad_list_does_not_sink_the_rest(me):
    response = upload(me, all_zip=zipped({"x/bad.json": "[", "x/good.json": GOOD}))
    assert "Imported 1 list " in response.text and "bad.json: " in response.text
    assert StoredList.objects.get().points == 215


@pytest.fixture
def archive(me, stored):
    labels.set_tags(stored=stored, tags=["painted"])
    stored = rename(edit(stored, Remove("u2")), "Σ ../..")
    stored = services.undo(stored=stored, version=3).stored
    for number in (1, 2, 4):  # the last two are alike
        labels.name_version(version=stored.versions.get(number=number), name=f"Try {number}")
    rename(stored, "Σ ../..")
    store(me.owner, SQUAD)
    store(me.owner, SQUAD)
    services.delete_list(stored=store(me.owner, name="Binned"))
    return me.get(reverse("rosters:archive")).getvalue()


def test_everything_comes_back_from_an_archive(me, archive):
    other = visitor()
    assert upload(other, all_zip=archive).status_code == 302
    assert holdings(other.owner) == holdings(me.owner)
    assert len(holdings(other.owner)) == 4


def test_importing_an_archive_again_doubles_nothing(me, archive):
    before = holdings(me.owner)
    assert "You had 4 already" in me.get(upload(me, all_zip=archive).url).text
    assert holdings(me.owner) == before
