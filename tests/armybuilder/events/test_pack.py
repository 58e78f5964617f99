import csv
import io
from datetime import timedelta

import pytest
from django.utils import timezone
from pypdf import PdfReader

from armybuilder.events import desk, pack
from armybuilder.events.models import Submission
from armybuilder.jobs import services as jobs
from armybuilder.jobs.models import Job
from codex.schema import DataError
from tests.armybuilder.events.organised import WITH_A_FLYER, entrant, pages, run_jobs


@pytest.fixture
def entries(event):
    return [
        entrant(event, "Bo #import <b>", *WITH_A_FLYER, name="Ωmega $x$").entry,
        entrant(event, "=HYPERLINK(1)", name="@SUM(A1)", club="-2+3").entry,
        entrant(event, "Zoë", email="zoe@example.com").entry,
    ]


def order(event, **wanted):
    return pack.order_pack(event=event, order=pack.Order(**wanted), site="https://example.org/")


def download(organiser, event):
    pdf, summary = (organiser.get(f"/events/{event.slug}/pack.{it}") for it in ("pdf", "csv"))
    rows = csv.DictReader(io.StringIO(summary.getvalue().decode("utf-8-sig")))
    return pdf.getvalue(), list(rows)


def bookmarks(pdf):
    reader = PdfReader(io.BytesIO(pdf))
    return [(each.title, reader.get_destination_page_number(each)) for each in reader.outline]


def test_the_pack_has_a_register_then_each_list_in_its_copies(event, organiser, entries):
    order(event, copies=2, paper="letter")
    run_jobs()
    pdf, rows = download(organiser, event)
    front, *sheets = pages(pdf)
    assert len(sheets) == 6
    assert sheets[0::2] == sheets[1::2]
    assert all(entry.player in front and entry.checksum in front for entry in entries)
    for words in ("Bo #import <b>", "mega $x$", "Autumn Open", "The event allows no Flyers"):
        assert words in sheets[2]
    assert bookmarks(pdf) == [
        ("Entries", 0),
        ("=HYPERLINK(1) · Space Marines", 1),
        ("Bo #import <b> · Space Marines", 3),
        ("Zoë · Space Marines", 5),
    ]
    assert {page.mediabox.width for page in PdfReader(io.BytesIO(pdf)).pages} == {612}
    formulas = [rows[0][column] for column in ("Player", "List", "Club")]
    assert formulas == ["'=HYPERLINK(1)", "'@SUM(A1)", "'-2+3"]
    assert [row["Legal"] for row in rows] == ["yes", "no", "yes"]
    assert (rows[2]["Player"], rows[2]["Points"]) == ("Zoë", "215")


def test_one_bad_list_is_reported_and_the_rest_are_printed(event, organiser, entries):
    broken = entries[0].latest
    digest = broken.army_list.detachments[0].pin.codex
    Submission.objects.filter(pk=broken.pk).update(document=broken.document.replace(digest, "f00"))
    order(event)
    run_jobs()
    pdf, rows = download(organiser, event)
    assert len(pages(pdf)) == 3
    assert "could not be printed Bo #import" in pages(pdf)[0]
    assert [row["In the PDF"][:3] for row in rows] == ["yes", "no:", "yes"]
    assert "Left out: Bo #import" in organiser.get(f"/events/{event.slug}/desk/").text


def test_a_list_that_the_typesetter_fails_on_spoils_no_other(event, entries, monkeypatch):
    def write_pdfs(sheets, setup):
        if any(sheet.player == "Zoë" for sheet in sheets):
            raise DataError("It is too long.")
        return working(sheets, setup)

    working = pack.write_pdfs
    monkeypatch.setattr(pack, "write_pdfs", write_pdfs)
    order(event)
    run_jobs()
    assert (event.packs.get().printed, event.packs.get().left_out) == (2, ["Zoë: It is too long."])


def test_a_pack_whose_worker_dies_or_that_runs_twice_has_each_list_once(
    event, organiser, entries, monkeypatch
):
    made, reports = order(event), []
    assert order(event) == made

    def die_after_the_second(job, *progress):
        reports.append(progress)
        if len(reports) == 2:
            raise SystemExit
        report(job, *progress)

    report = Job.report
    monkeypatch.setattr(Job, "report", die_after_the_second)
    monkeypatch.setattr(jobs, "send", lambda job_id: jobs.run(job_id=job_id))
    with pytest.raises(SystemExit):
        run_jobs()
    assert "1 of 3" in organiser.get(f"/events/{event.slug}/desk/").text
    assert organiser.get(f"/events/{event.slug}/pack.pdf").status_code == 404

    Job.objects.update(heartbeat=timezone.now() - timedelta(minutes=5))
    jobs.revive()
    jobs.run(job_id=made.pk)
    pdf, rows = download(organiser, event)
    assert (len(pages(pdf)), len(bookmarks(pdf)), len(rows)) == (4, 4, 3)
    assert Job.objects.get().attempts == 2


def test_a_new_pack_replaces_the_last(event, organiser, entries):
    with pytest.raises(DataError, match="no accepted entries"):
        order(event, only_accepted=True)
    order(event)
    run_jobs()
    first = event.packs.get().job.file
    desk.accept(entry=entries[2], number=1)
    order(event, only_accepted=True)
    run_jobs()
    assert [row["Player"] for row in download(organiser, event)[1]] == ["Zoë"]
    assert not first.storage.exists(first.name)
    assert not event.packs.get().is_outdated
    entrant(event, "Late")
    assert event.packs.get().is_outdated
