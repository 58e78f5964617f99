import io
import itertools
import json
import re
import zipfile

import pytest
import yaml
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.urls import reverse
from playwright.sync_api import expect

from armybuilder.jobs import patience
from armybuilder.jobs import services as jobs
from armybuilder.jobs.models import Job
from armybuilder.lists import labels, services, sharing
from armybuilder.lists.access import OWNER_COOKIE
from armybuilder.lists.archive import INDEX, MAX_INDEX_VALUES, write_archive
from armybuilder.lists.models import StoredList, Version
from codex.readers.files import MAX_FILE_SIZE
from codex.store.database import shelf
from rules.evaluation import evaluate
from rules.formats.ros.writer import write_rosz
from rules.lists.edits.commands import Remove
from tests.jobs import finish_jobs
from tests.players import SQUAD, edit, list_file, rename, store, visitor

GOOD = json.dumps(list_file()).encode()


def upload(client, **files):
    sent = [SimpleUploadedFile(name.replace("_", "."), data) for name, data in files.items()]
    return client.post(reverse("lists:upload"), {"file": sent})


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
            bool(stored.share_url),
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
    sharing.withdraw_link(stored=store(me.owner, SQUAD))
    services.delete_list(stored=store(me.owner, name="Binned"))
    return me.get(reverse("lists:archive")).getvalue()


def test_everything_comes_back_from_an_archive(me, archive):
    other = visitor()
    assert upload(other, all_zip=archive).status_code == 302
    assert holdings(other.owner) == holdings(me.owner)
    assert len(holdings(other.owner)) == 4


def test_an_index_may_be_larger_than_any_other_file(me, archive):
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        files = {name: opened.read(name) for name in opened.namelist()}
    files[INDEX] += b" " * MAX_FILE_SIZE
    other = visitor()
    assert upload(other, all_zip=zipped(files)).status_code == 302
    assert holdings(other.owner) == holdings(me.owner)
    files[INDEX] = b"," * (MAX_INDEX_VALUES + 1)
    assert "more than the limit of 10,000,000 values" in upload(other, all_zip=zipped(files)).text


def test_importing_an_archive_again_doubles_nothing(me, archive):
    before = holdings(me.owner)
    assert "You had 4 already" in me.get(upload(me, all_zip=archive).url).text
    assert holdings(me.owner) == before


@pytest.mark.parametrize(
    ("limit", "value", "count"), [("PART_LISTS", 2, 2), ("PART_SIZE", 1, 4), ("values_in", None, 4)]
)
def test_an_archive_past_a_limit_is_made_in_parts_that_import_in_any_order(
    me, archive, monkeypatch, limit, value, count
):
    """Two of its lists are twins, and fall into different parts."""
    with monkeypatch.context() as patch:
        patch.setattr(f"armybuilder.lists.archive.{limit}", value or (lambda _: MAX_INDEX_VALUES))
        waiting = me.get(reverse("lists:archive")).url
        jobs.run(job_id=Job.objects.get().pk)
    links = re.findall(r'href="(\?download[^"]*)"', me.get(waiting).text)
    parts = [me.get(waiting + link) for link in links]
    assert len(parts) == count
    assert f"-part-1-of-{count}.zip" in parts[0]["Content-Disposition"]
    other = visitor()
    for part in [each.getvalue() for each in reversed(parts)] * 2:
        assert upload(other, part_zip=part).status_code == 302
    assert sorted(holdings(other.owner), key=repr) == sorted(holdings(me.owner), key=repr)


def test_a_part_that_is_uploaded_twice_costs_no_twin_its_labels(me, monkeypatch):
    for tag in "ab":
        labels.set_tags(stored=store(me.owner, SQUAD), tags=[tag])
    monkeypatch.setattr("armybuilder.lists.archive.PART_LISTS", 1)
    first, second = (each.read() for each in write_archive(owner=me.owner))
    other = visitor()
    for part in (first, first, second, second):
        upload(other, part_zip=part)
    assert sorted(each.tags.get().name for each in other.owner.lists.all()) == ["a", "b"]


def test_parts_are_offered_though_an_earlier_attempt_left_its_file(me, archive, monkeypatch):
    monkeypatch.setattr("armybuilder.lists.archive.PART_LISTS", 2)
    waiting, job = me.get(reverse("lists:archive")).url, Job.objects.get()
    default_storage.save(f"jobs/{job.pk}/parts.zip", ContentFile(b"half written"))
    jobs.run(job_id=job.pk)
    assert len(re.findall(r'href="\?download', me.get(waiting).text)) == 2


def test_a_withdrawn_link_stays_so_through_the_bin_and_in_a_copy(stored):
    sharing.withdraw_link(stored=stored)
    services.delete_list(stored=stored)
    services.recover_list(stored=stored)
    services.copy_list(stored=stored)
    assert [each.share_url for each in StoredList.objects.all()] == ["", ""]


@pytest.fixture
def lose_patience(monkeypatch):
    """After so many reports of progress."""

    def after(reports):
        monkeypatch.setattr(patience, "SECONDS", reports)
        monkeypatch.setattr(patience, "working_time", itertools.count().__next__)

    return after


@pytest.mark.parametrize("reports", [0, 7, 9, 11])
def test_a_job_finishes_an_import_wherever_its_request_left_off(
    me, archive, lose_patience, reports
):
    other = visitor()
    lose_patience(reports)
    waiting = upload(other, all_zip=archive).url
    assert "still under way" in upload(other, all_zip=archive).text
    assert me.get(waiting).status_code == 404
    jobs.run(job_id=Job.objects.get().pk)
    assert "Imported 4 lists." in other.get(waiting, follow=True).text
    assert holdings(other.owner) == holdings(me.owner)


def test_no_version_is_worked_out_under_the_lock(transactional_db, me, archive, monkeypatch):
    held = []

    def watched(*arguments, **more):
        held.append(connection.in_atomic_block)
        return evaluate(*arguments, **more)

    monkeypatch.setattr(services, "evaluate", watched)
    upload(visitor(), all_zip=archive)
    assert held == [False] * 7


def test_a_bad_version_leaves_nothing_of_its_list(me):
    versions = [{"name": "Good", "list": list_file()}, {"name": "Bad", "list": {"pionts": 1}}]
    index = {"format": 1, "lists": {"a.json": {"versions": versions}}}
    response = upload(me, all_zip=zipped({"a.json": GOOD, INDEX: json.dumps(index)}))
    assert "a.json: " in response.text and "pionts" in response.text
    assert not Version.objects.exists()


def test_a_large_archive_goes_out_and_in_as_jobs(page, live_server, me, archive, lose_patience):
    lose_patience(0)
    cookie = {"name": OWNER_COOKIE, "value": me.cookies[OWNER_COOKIE].value}
    page.context.add_cookies([cookie | {"url": live_server.url}])
    page.goto(reverse("lists:archive"))
    with page.expect_download() as download:
        page.get_by_role("link", name="Download it").click()
    assert download.value.suggested_filename.startswith("army-lists-")
    file = {"name": "all.zip", "mimeType": "", "buffer": download.value.path().read_bytes()}
    before, made = holdings(me.owner), Job.objects.get().file
    me.owner.delete()
    assert not made.storage.exists(made.name)

    page.goto(reverse("lists:upload"))
    page.get_by_label("Files").set_input_files(file)
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_text("Imported 4 lists.")).to_be_visible(timeout=15_000)
    finish_jobs()
    assert holdings(StoredList.objects.first().owner) == before
