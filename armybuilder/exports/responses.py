"""Files and print pages, which an owner and a holder of the share link get alike."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import render
from django.urls import resolve, reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from armybuilder.exports.cards import deck_of
from armybuilder.exports.formats import FORMATS, Export
from armybuilder.exports.layouts import Layout, Paper, read_setup
from armybuilder.exports.qr import qr_svg
from armybuilder.exports.weight import TooLongForPdf
from armybuilder.lists.models import StoredList
from armybuilder.lists.sharing import version_url
from codex.schema import DataError
from codex.store.database import shelf
from rules.evaluation import evaluate
from rules.lists.document import ArmyList

LONGEST_FILE_NAME = 60  # characters, of up to four bytes each
PAGES_OF_PDFS = {
    "exports:download": "exports:print",
    "exports:shared_file": "exports:shared_print",
    "play:reference_pdf": "play:reference",
    "events:file": "events:entry",
}

P = ParamSpec("P")
View = Callable[Concatenate[HttpRequest, P], HttpResponse]


def refusing(view: View[P]) -> View[P]:
    @wraps(view)
    def wrapper(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except TooLongForPdf:
            context = {"page": page_to_print(request)}
            return render(request, "exports/too_long.html", context, status=400)
        except DataError as error:
            return HttpResponseBadRequest(str(error), content_type="text/plain; charset=utf-8")

    return wrapper


def page_to_print(request: HttpRequest) -> str:
    """The page that shows what this request's PDF would."""
    match = resolve(request.path_info)
    arguments = {name: value for name, value in match.kwargs.items() if name != "format"}
    return reverse(PAGES_OF_PDFS[match.view_name], kwargs=arguments, query=request.GET)


def export_of(
    request: HttpRequest, stored: StoredList, army_list: ArmyList, version: int
) -> Export:
    setup = read_setup(request.GET.get("layout"), request.GET.get("paper"))
    path = version_url(stored=stored, version=version)
    evaluation = evaluate(army_list, shelf, stored.event_rules)
    return Export(evaluation, setup, path and request.build_absolute_uri(path), stored.event_name)


def file_response(export: Export, suffix: str, *, attachment: bool) -> HttpResponse:
    if not (format := FORMATS.get(suffix)):
        raise Http404
    name = slugify(export.evaluation.army_list.name, allow_unicode=True)[:LONGEST_FILE_NAME]
    layout = f"-{export.setup.layout}" if suffix == "pdf" else ""
    ending = format.ending or f"{layout}.{suffix}"
    response = HttpResponse(format.write(export), content_type=format.content_type)
    response["Content-Disposition"] = str(
        content_disposition_header(
            attachment or not format.inline, f"{name or 'army-list'}{ending}"
        )
    )
    return response


def print_response(request: HttpRequest, export: Export, *, back: str, pdf: str) -> HttpResponse:
    context = {
        "sheet": export.sheet,
        "setup": export.setup,
        "deck": deck_of(export.sheet) if export.setup.layout == Layout.CARDS else None,
        "qr": qr_svg(export.link),
        "layouts": list(Layout),
        "papers": list(Paper),
        "back": back,
        "pdf": pdf,
    }
    return render(request, "exports/print.html", context)
