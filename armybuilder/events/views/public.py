"""What anyone with an event's address may see."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from armybuilder.catalog.books import shelved
from armybuilder.catalog.shelf import users_shelf
from armybuilder.events import access, field, library
from armybuilder.events.lookup import look_up
from armybuilder.events.models import Event
from armybuilder.lists.access import my_lists
from codex.schema import DataError
from rules.events.wording import presets, terms

LISTS_OFFERED = 200


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    """Events are not listed for strangers: an organiser shares the address."""
    entries = access.my_entries(request).select_related("event").order_by("-event__deadline")
    withdrawn = access.withdrawn_from(request)
    building = Event.objects.filter(enlistments__stored__in=my_lists(request)).distinct()
    context = {
        "organised": access.organised_by(request.user),
        "entries": entries,
        "building": building.exclude(entries__in=entries).exclude(pk__in=withdrawn),
        "withdrawn": withdrawn,
        "presets": presets(),
    }
    return render(request, "events/index.html", context)


@require_safe
@never_cache
def event(request: HttpRequest, slug: str) -> HttpResponse:
    viewer = access.viewer(request, slug)
    event, mine = viewer.event, my_lists(request).summaries()
    context = {
        "viewer": viewer,
        "event": event,
        "withdrawn": access.withdrawn_from(request).contains(event),
        "terms": terms(event.rules, library.game_of(event.rules.system)),
        "shelves": shelved(library.armies_for(event.rules, users_shelf(request.user))),
        "enlisted": mine.filter(enlistment__event=event).select_related("enlistment"),
        "others": mine.exclude(enlistment__event=event)[:LISTS_OFFERED],
    }
    return render(request, "events/event.html", context)


@require_safe
@never_cache
def lists(request: HttpRequest, slug: str) -> HttpResponse:
    viewer = access.published(access.viewer(request, slug))
    entries = list(viewer.entries)
    context = {
        "viewer": viewer,
        "event": viewer.event,
        "entries": entries,
        "armies": field.armies(entries),
        "units": field.most_taken(entries),
    }
    return render(request, "events/lists.html", context)


@require_safe
@never_cache
def checksum(request: HttpRequest, slug: str) -> HttpResponse:
    viewer, typed = access.viewer(request, slug), request.GET.get("checksum", "")
    context = {"viewer": viewer, "event": viewer.event, "typed": typed}
    try:
        context["matches"] = look_up(viewer, typed) if typed else []
    except DataError as error:
        return render(request, "events/checksum.html", context | {"error": error}, status=400)
    return render(request, "events/checksum.html", context)
