"""Lists in from files, and all of them out as one."""

import io

from django.contrib import messages
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from armybuilder.rosters import access, archive
from armybuilder.views import form_page
from codex.readers.files import Source, check_size, size_limit
from codex.schema import DataError


@form_page
def upload(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "rosters/upload.html")
    imported = import_uploads(request)
    if imported.errors:
        return render(request, "rosters/upload.html", {"imported": imported}, status=400)
    count = len(imported.lists)
    if count == 1 and not imported.known and access.my_lists(request).contains(imported.lists[0]):
        return redirect(imported.lists[0])
    known = f" You had {imported.known} already." if imported.known else ""
    messages.success(request, f"Imported {count} list{pluralize(count)}.{known}")
    return redirect("rosters:lists")


def import_uploads(request: HttpRequest) -> archive.Imported:
    files = request.FILES.getlist("file")
    try:
        if not files:
            raise DataError("Choose a file to import.")
        for file in files:
            check_size(str(file), file.size or 0, size_limit(str(file)))
    except DataError as error:
        return archive.Imported(errors=[str(error)])
    sources = (Source(str(file), file.read()) for file in files)
    return archive.import_files(owner=access.owner_of(request, create=True), files=sources)


@require_safe
@never_cache
def download(request: HttpRequest) -> FileResponse:
    user = request.user
    account = {"username": user.username, "email": user.email} if user.is_authenticated else {}
    homebrew = [b.text for b in user.homebrew.order_by("created")] if user.is_authenticated else []
    lists = access.all_my_lists(request)
    content = archive.write_archive(lists=lists, account=account, homebrew=homebrew)
    name = f"army-lists-{timezone.localdate()}.zip"
    return FileResponse(io.BytesIO(content), as_attachment=True, filename=name)
