"""The builder. GET draws a screen; POST applies a click and draws what has changed."""

import gzip
from contextlib import closing
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.middleware.gzip import re_accepts_gzip
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from armybuilder.builder import clicks, explanations
from armybuilder.builder.drawing import drawn
from armybuilder.builder.picker import picker
from armybuilder.builder.screens import Screen
from armybuilder.core.views import form_page
from armybuilder.lists.access import owned_list
from armybuilder.lists.models import StoredList
from armybuilder.lists.services import Saved, as_it_is, digests
from armybuilder.lists.updating import has_update
from codex.schema import DataError
from codex.store.database import shelf
from rules.evaluation import priced
from rules.options.errands import incomplete
from rules.options.extras import is_switch

PARTS = ("status", "picker", "army", "panel")
PASSING = ("add", "detachments")  # screens that Back skips once they have done their job


@gzip_page
@never_cache
@vary_on_headers("HX-Request", "Accept-Encoding")
@form_page
def builder(request: HttpRequest, list_id: UUID, screen: str, unit_id: str = "") -> HttpResponse:
    stored = owned_list(request, list_id)
    if request.method == "POST":
        result = clicks.perform(stored, request.POST)
    else:
        result = clicks.Result(as_it_is(stored))
    with closing(result.saved.evaluation.roster):
        return draw(request, stored, result, screen, unit_id)


def draw(
    request: HttpRequest, stored: StoredList, result: clicks.Result, screen: str, unit_id: str
) -> HttpResponse:
    """`stored` is the list as it was before the click."""
    is_update = "HX-Request" in request.headers
    evaluation, base = result.saved.evaluation, stored.get_absolute_url()
    asked = Screen(evaluation, screen, unit_id, request.GET, stored.owner_id, split=result.split)
    shown = landing(result.saved, asked)

    # The picker stays on its detachment, and is drawn only if it may have changed.
    detachment, _, role = request.headers.get("Builder-Picker", "").partition(" ")
    offers = None
    if not (is_update and result.same_offers and not role):
        if shown.name == "add":
            detachment = shown.query.get("detachment", detachment)
        elif shown.name == "army":
            detachment = result.saved.created or detachment
        offers = picker(
            evaluation.roster, detachment, shown.query.get("role", ""), evaluation.event
        )

    same_data = digests(stored.army_list) == digests(evaluation.army_list)
    context = {
        **shown.context(),
        "stored": result.saved.stored,
        "title": str(result.saved.stored),
        "base": base,
        "address": base + shown.address,
        "replaces": screen in PASSING or not result.saved.created,
        "notice": result.notice,
        "incomplete": incomplete(evaluation),
        "picker": offers,
        "has_update": None if is_update and same_data else has_update(result.saved.stored),
    }
    if is_update:
        return lightly_gzipped(request, drawn("update", context | {"oob": True}), result.status)
    parts = {part: drawn(part, context) for part in PARTS}
    return render(request, "builder/list.html", context | {"parts": parts}, status=result.status)


def lightly_gzipped(request: HttpRequest, update: str, status: int) -> HttpResponse:
    """In a third of the time that `gzip_page` takes. It needs none of that one's padding against
    BREACH, since no other site can send the header that asks for an update."""
    if not re_accepts_gzip.search(request.headers.get("Accept-Encoding", "")):
        return HttpResponse(update, status=status)
    deflated = gzip.compress(update.encode(), compresslevel=1)
    return HttpResponse(deflated, status=status, headers={"Content-Encoding": "gzip"})


def landing(saved: Saved, asked: Screen) -> Screen:
    """What a click has made is opened. A unit that has left the list gives way to the army."""
    evaluation, nodes = saved.evaluation, saved.evaluation.roster.nodes
    if saved.created in nodes and is_switch(nodes[saved.created].option):
        return asked
    if saved.created in nodes:
        return Screen(evaluation, "unit", saved.created, QueryDict(), asked.owner_id)
    if saved.created or (asked.unit_id and asked.unit_id not in nodes):
        return Screen(evaluation, "army", "", QueryDict(), asked.owner_id)
    return asked


@never_cache
@require_safe
def about(request: HttpRequest, list_id: UUID) -> HttpResponse:
    """The text or profile of one of a selection's options, or of a rule or weapon by name."""
    roster = priced(owned_list(request, list_id).army_list, shelf)
    try:
        node = roster.node(request.GET.get("selection", ""))
        if entry := request.GET.get("entry"):
            found = explanations.of_option(node, entry)
        else:
            found = explanations.of_name(request.GET.get("rule", ""), node, roster.nodes.values())
    except DataError as error:
        raise Http404 from error
    return render(request, "builder/explanation.html", {"explanation": found})
