"""Lists in from files, and all of them out as one."""

from __future__ import annotations

from uuid import UUID

import msgspec
from django.contrib import messages
from django.core.files import File
from django.core.files.uploadedfile import SimpleUploadedFile
from django.http import FileResponse, Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.template.defaultfilters import pluralize
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from armybuilder.catalog.shelf import users_shelf
from armybuilder.core.views import form_page
from armybuilder.jobs.models import Job
from armybuilder.lists import access, transfers
from armybuilder.lists.archive import as_json
from armybuilder.lists.importing import ImportReport
from armybuilder.lists.models import Owner
from codex.readers.files import Source, check_size, size_limit
from codex.schema import DataError
from rules.formats.files import move_to_nearest_books

MOVED = "a roster of another edition.json"  # as its history will say
MOST_WARNINGS = 10  # each list's report has its own too


@form_page
def upload(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "lists/upload.html")
    files = request.FILES.getlist("file")
    if moved := request.POST.get("moved"):
        files = [SimpleUploadedFile(MOVED, moved.encode())]
    try:
        if not files:
            raise DataError("Choose a file to import.")
        for file in files:
            check_size(str(file), file.size or 0, size_limit(str(file)))
        outcome = transfers.import_uploads(owner=access.owner_of(request, create=True), files=files)
    except DataError as error:
        outcome = ImportReport(errors=[str(error)])
    if isinstance(outcome, Job):
        return redirect("lists:transfer", outcome.pk)
    if outcome.lacks_books and len(files) == 1 and (offer := offer_to_move(request, files[0])):
        return offer
    return report(request, outcome)


def offer_to_move(request: HttpRequest, file: File[bytes]) -> HttpResponse | None:
    """The page carries the moved list, so what is stored is what was seen."""
    file.seek(0)
    shelf = users_shelf(request.user)
    if not (move := move_to_nearest_books(Source(str(file), file.read()), shelf)):
        return None
    context = {"file": str(file), "move": move, "moved": as_json(move.after.own).decode()}
    return render(request, "lists/other_edition.html", context)


def report(request: HttpRequest, imported: ImportReport) -> HttpResponse:
    for warning in imported.warnings[:MOST_WARNINGS]:
        messages.error(request, warning)
    if imported.errors:
        status = 400 if request.method == "POST" else 200
        return render(request, "lists/upload.html", {"imported": imported}, status=status)
    count = len(imported.lists)
    if count == 1 and not imported.known and access.my_lists(request).filter(pk=imported.lists[0]):
        return redirect("builder:list", imported.lists[0])
    known = f" You had {imported.known} already." if imported.known else ""
    messages.success(request, f"Imported {count} list{pluralize(count)}.{known}")
    return redirect("lists:lists")


@require_safe
@never_cache
def download(request: HttpRequest) -> HttpResponseBase:
    owner = access.owner_of(request, create=request.user.is_authenticated)
    outcome = transfers.archive_of(owner=owner or Owner(pk=0))  # a newcomer's is empty
    if isinstance(outcome, Job):
        return redirect("lists:transfer", outcome.pk)
    return FileResponse(outcome, as_attachment=True, filename=outcome.name or "")


@require_safe
@never_cache
def transfer(request: HttpRequest, job_id: UUID) -> HttpResponseBase:
    """The progress of a large import or archive, and then its outcome."""
    if not (owner := access.owner_of(request)):
        raise Http404
    job = get_object_or_404(transfers.transfers_of(owner.pk), pk=job_id)
    if job.result:
        return report(request, msgspec.convert(job.result, ImportReport))
    parts, wanted = transfers.parts_of(job), request.GET.get("download")
    if wanted in parts:
        return FileResponse(transfers.open_part(job, wanted), as_attachment=True)
    if job.file and wanted is not None and not parts:
        return FileResponse(job.file.open(), as_attachment=True)
    return render(request, "lists/transfer.html", {"job": job, "parts": parts})
