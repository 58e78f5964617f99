"""One entry: its list, its files, its changes, and the organiser's verdict."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from armybuilder.events import access, desk, entering, judging, organising
from armybuilder.events.forms import AcceptForm, FaultForm, ReturnForm
from armybuilder.events.models import Submission
from armybuilder.events.views.actions import cleaned, reporting
from armybuilder.exports.formats import Export
from armybuilder.exports.layouts import Layout, read_setup
from armybuilder.exports.responses import file_response, refusing
from armybuilder.lists.access import my_lists
from rules.events.event_rules import Fault
from rules.events.judging import fault_behind


def export_of(request: HttpRequest, submission: Submission) -> Export:
    setup = read_setup(request.GET.get("layout") or Layout.TOURNAMENT, request.GET.get("paper"))
    link = request.build_absolute_uri(submission.get_absolute_url())
    return Export(judging.judged(submission), setup, link, submission.entry.event.name)


@require_safe
@never_cache
@refusing
def entry(
    request: HttpRequest, slug: str, entry_id: UUID, number: int | None = None
) -> HttpResponse:
    return entry_page(request, slug, entry_id, number)


def entry_page(
    request: HttpRequest, slug: str, entry_id: UUID, number: int | None = None, status: int = 200
) -> HttpResponse:
    viewer = access.viewer(request, slug)
    submission = viewer.submission(entry_id, number)
    export, entry = export_of(request, submission), submission.entry
    army, is_party = export.evaluation.army, viewer.is_party_to(entry)
    faults = {fault_behind(army, each): each.message for each in export.evaluation.problems}
    context = {
        "viewer": viewer,
        "event": viewer.event,
        "entry": entry,
        "submission": submission,
        "sheet": export.sheet,
        "game": army.game,
        "is_party": is_party,
        "comment": request.POST.get("comment", entry.comment),
        "history": entry.submissions.defer("document") if is_party else (),
        "stored": my_lists(request).summaries().filter(enlistment__entry=entry).first(),
        "faults": [(fault, message) for fault, message in faults.items() if fault],
        "layouts": list(Layout),
    }
    return render(request, "events/entry.html", context, status=status)


@require_safe
@never_cache
@refusing
def file(request: HttpRequest, slug: str, entry_id: UUID, number: int, format: str) -> HttpResponse:
    submission = access.viewer(request, slug).submission(entry_id, number)
    return file_response(export_of(request, submission), format, attachment=False)


@require_safe
@never_cache
@refusing
def changes(request: HttpRequest, slug: str, entry_id: UUID, number: int) -> HttpResponse:
    """From the submission before it."""
    viewer = access.viewer(request, slug)
    before, after = viewer.succession(entry_id, number)
    context = {
        "viewer": viewer,
        "event": viewer.event,
        "entry": after.entry,
        "before": before,
        "after": after,
        "comparison": judging.changes(before=before, after=after),
    }
    return render(request, "events/changes.html", context)


@require_POST
def accept(request: HttpRequest, slug: str, entry_id: UUID) -> HttpResponse:
    entry = access.organised_entry(request, slug, entry_id)
    with reporting(request, f"The list of {entry} is accepted."):
        desk.accept(entry=entry, **cleaned(AcceptForm(request.POST)))
    return redirect("events:desk", slug)


@require_POST
@never_cache
@refusing
def send_back(request: HttpRequest, slug: str, entry_id: UUID) -> HttpResponse:
    entry = access.organised_entry(request, slug, entry_id)
    with reporting(request, f"The list of {entry} is returned."):
        site = request.build_absolute_uri("/")
        desk.send_back(entry=entry, site=site, **cleaned(ReturnForm(request.POST)))
        return redirect("events:desk", slug)
    return entry_page(request, slug, entry_id, status=400)


@require_POST
def rule_a_fault(request: HttpRequest, slug: str, entry_id: UUID) -> HttpResponse:
    entry = access.organised_entry(request, slug, entry_id)
    with reporting(request, "The ruling now holds for every list."):
        fault = Fault(**cleaned(FaultForm(request.POST)))
        organising.rule_a_fault(event=entry.event, fault=fault)
    return redirect(entry)


@require_POST
def withdraw(request: HttpRequest, slug: str, entry_id: UUID) -> HttpResponse:
    viewer = access.viewer(request, slug)
    entry = viewer.private_entry(entry_id)
    with reporting(request, f"The entry of {entry} is withdrawn."):
        entering.withdraw(entry=entry, by_organiser=viewer.organises)
    return redirect("events:desk" if viewer.organises else "events:event", slug)
