"""The owner's pages."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from armybuilder.exports import texts
from armybuilder.exports.formats import Export
from armybuilder.exports.layouts import Layout, Paper
from armybuilder.exports.pdf import unprintable
from armybuilder.exports.responses import export_of, file_response, print_response, refusing
from armybuilder.lists.access import owned_list
from armybuilder.lists.models import StoredList


def current(request: HttpRequest, stored: StoredList) -> Export:
    return export_of(request, stored, stored.army_list, stored.version)


@require_safe
@refusing
def menu(request: HttpRequest, list_id: UUID) -> HttpResponse:
    stored = owned_list(request, list_id)
    export = current(request, stored)
    sheet, formats = export.sheet, export.formats
    app = formats.get("app")
    context = {
        "stored": stored,
        "sheet": sheet,
        "setup": export.setup,
        "layouts": list(Layout),
        "papers": list(Paper),
        "formats": formats,
        "unprintable": unprintable(sheet),
        "texts": {
            **({app.label: app.write(export).decode()} if app else {}),
            "Plain text": texts.plain_text(sheet),
            "Discord summary": texts.summary(sheet),
            "Markdown": texts.markdown(sheet),
            "BBCode": texts.bbcode(sheet),
        },
    }
    return render(request, "exports/menu.html", context)


@require_safe
@refusing
def print_page(request: HttpRequest, list_id: UUID) -> HttpResponse:
    export = current(request, owned_list(request, list_id))
    back = reverse("exports:menu", args=[list_id])
    pdf = reverse("exports:download", args=[list_id, "pdf"])
    return print_response(request, export, back=back, pdf=pdf)


@require_safe
@refusing
def download(request: HttpRequest, list_id: UUID, format: str) -> HttpResponse:
    return file_response(current(request, owned_list(request, list_id)), format, attachment=True)
