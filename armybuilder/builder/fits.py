"""What fits, and what to cut. The page fetches each kind of suggestion by itself."""

from typing import NamedTuple
from uuid import UUID

from django import forms
from django.core.cache import cache
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from armybuilder.builder.menus import as_json
from armybuilder.lists import services
from armybuilder.lists.access import owned_list
from armybuilder.lists.models import StoredList
from codex.clock import working_time
from rules.lists.document import MAX_SELECTIONS
from rules.options import advice
from rules.words import surcharge

PAGE = 6  # suggestions
SECONDS = 0.8  # of processor time, after which no further idea is tried
MOST_IDEAS = 1_000_000


class SuggestionRow(NamedTuple):
    what: str
    where: str
    price: str
    edits: str


class PageForm(forms.Form):
    part = forms.IntegerField(min_value=0, max_value=MAX_SELECTIONS, required=False)
    start = forms.IntegerField(min_value=0, max_value=MOST_IDEAS, required=False)
    extras = forms.BooleanField(required=False)


@never_cache
@require_safe
def suggestions(request: HttpRequest, list_id: UUID, kind: advice.Kind) -> HttpResponse:
    stored, form = owned_list(request, list_id), PageForm(request.GET)
    if not form.is_valid():
        raise Http404
    # A search goes on after its page has gone, so reloading would pile them up.
    searching = f"searching:{stored.pk}:{kind}"
    if not cache.add(searching, True, timeout=60):
        return render(request, "builder/suggestions.html", {"busy": True}, status=202)
    try:
        start = advice.Bookmark(form.cleaned_data["part"] or 0, form.cleaned_data["start"] or 0)
        found = timely_search(stored, kind, start, form.cleaned_data["extras"])
    finally:
        cache.delete(searching)
    context = {
        "suggestions": [row(each) for each in sorted(found.suggestions, key=lambda s: -s.points)],
        "found": found,
        "is_first": start == advice.BEGINNING,
        "more": found.rest and f"{request.path}?part={found.rest.part}&start={found.rest.idea}",
    }
    return render(request, "builder/suggestions.html", context)


def timely_search(
    stored: StoredList, kind: advice.Kind, start: advice.Bookmark, extras: bool
) -> advice.Advice:
    deadline = working_time() + SECONDS
    return advice.search(
        services.evaluation_of(stored),
        kind,
        most=PAGE,
        start=start,
        extras=extras,
        has_time=lambda: working_time() < deadline,
    )


def row(found: advice.Suggestion) -> SuggestionRow:
    return SuggestionRow(found.what, found.where, surcharge(found.points), as_json(*found.edits))
