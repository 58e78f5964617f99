"""The home page: start a list, go on with one, or try an example."""

from functools import cache
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from armybuilder.builder.starting import Chooser, StartForm, kind_menu
from armybuilder.catalog.shelf import users_shelf
from armybuilder.core.views import form_page, posted
from armybuilder.lists import services
from armybuilder.lists.access import my_lists, owner_of
from codex.models import Codex
from codex.schema import DataError
from codex.store.database import shelf
from codex.store.folder import BUNDLED
from rules.events.event_rules import EventRules
from rules.formats.list_files import load_yaml
from rules.formats.listfile import read_list
from rules.lists.document import ArmyList

RECENT_LISTS = 6
USUAL_LIMITS = (500, 750, 1000, 1250, 1500, 1750, 1850, 2000, 2500, 3000)


@cache
def examples() -> dict[str, Any]:
    folder = BUNDLED / "examples"
    return {path.stem: load_yaml(path.read_bytes()) for path in sorted(folder.glob("*.yaml"))}


def examples_on_offer() -> list[tuple[str, Any]]:
    retired = set(Codex.objects.retired().filter(bundled=True).values_list("name", flat=True))
    return [
        (slug, example)
        for slug, example in examples().items()
        if retired.isdisjoint(each["codex"] for each in example["detachments"])
    ]


def begin(request: HttpRequest, army_list: ArmyList) -> HttpResponse:
    saved = services.create_list(owner=owner_of(request, create=True), army_list=army_list)
    return redirect(saved.stored)


@form_page
def home(request: HttpRequest) -> HttpResponse:
    form = StartForm(posted(request), users_shelf(request.user))
    # Without JavaScript, a button fetches the chosen army's detachments.
    if "look" not in request.POST and form.is_valid():
        try:
            return begin(request, form.army_list())
        except DataError as error:
            form.add_error(None, str(error))
    context = {
        "form": form,
        "chooser": Chooser(form, request.POST or request.GET),
        "limits": USUAL_LIMITS,
        "lists": my_lists(request).summaries()[:RECENT_LISTS],
        "examples": examples_on_offer(),
    }
    return render(request, "builder/home.html", context, status=400 if form.errors else 200)


@never_cache
@require_safe
def kinds(request: HttpRequest, event: EventRules | None = None) -> HttpResponse:
    form = StartForm(None, users_shelf(request.user))
    if not (book := form.book(request.GET.get("army", ""))):
        raise Http404
    return render(
        request, "builder/home.html#kinds", {"kinds": kind_menu(book, form.shelf, event=event)}
    )


@require_POST
def try_example(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in examples():
        raise Http404
    try:
        return begin(request, read_list(examples()[slug], shelf))
    except DataError as error:
        messages.error(request, f"The example does not fit this site's game data. {error}")
        return redirect("builder:home")
