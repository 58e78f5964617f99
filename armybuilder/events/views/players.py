"""Building a list for an event, and handing it in."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.forms import ModelChoiceField, ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from armybuilder.builder import home
from armybuilder.builder.starting import StartForm
from armybuilder.catalog.shelf import users_shelf
from armybuilder.core.views import form_page, posted
from armybuilder.events import access, entering
from armybuilder.events.forms import SubmitForm, VersionForm
from armybuilder.events.models import Event
from armybuilder.events.views.actions import STALE, cleaned, reporting
from armybuilder.lists.access import my_lists, owned_list, owner_of
from armybuilder.lists.models import StoredList
from armybuilder.lists.services import StaleVersion, evaluation_of
from codex.schema import DataError
from codex.store.database import shelf
from rules.lists.updating import preview


@require_POST
def start(request: HttpRequest, slug: str) -> HttpResponse:
    event = access.viewer(request, slug).event
    form = StartForm(request.POST, users_shelf(request.user))
    with reporting(request):
        cleaned(form)
        owner = owner_of(request, create=True)
        army_list = form.army_list(event.rules)
        return redirect(entering.start_list(event=event, owner=owner, army_list=army_list))
    return redirect(event)


@require_safe
def kinds(request: HttpRequest, slug: str) -> HttpResponse:
    return home.kinds(request, access.viewer(request, slug).event.rules)


@require_POST
def enlist(request: HttpRequest, slug: str) -> HttpResponse:
    event = access.viewer(request, slug).event
    try:
        stored = ModelChoiceField(my_lists(request)).clean(request.POST.get("list"))
    except ValidationError:
        raise Http404 from None
    with reporting(request):
        return redirect("events:submit", entering.enlist(event=event, stored=stored).pk)
    return redirect(event)


def enlisted(request: HttpRequest, list_id: UUID) -> tuple[StoredList, Event]:
    stored = owned_list(request, list_id)
    if not stored.enlisted:
        raise Http404
    return stored, stored.enlisted.event


@never_cache
@form_page
def submit(request: HttpRequest, list_id: UUID) -> HttpResponse:
    stored, event = enlisted(request, list_id)
    viewer = access.viewer(request, event.slug)
    entry = viewer.own.filter(enlistment__stored=stored).first() or viewer.own.first()
    initial: dict[str, Any] = {"player": stored.army_list.player}
    if entry:
        initial = {"player": entry.player, "email": entry.email, "club": entry.club}
    elif request.user.is_authenticated:
        initial["email"] = request.user.email
    form = SubmitForm(event.rules, posted(request), initial=initial)
    if form.is_valid():
        try:
            entry = entering.submit(event=event, stored=stored, **form.cleaned_data)
        except (DataError, StaleVersion) as error:
            form.add_error(None, STALE if isinstance(error, StaleVersion) else str(error))
        else:
            messages.success(request, f"Your list is submitted. Its checksum is {entry.checksum}.")
            return redirect(entry)
    moves = entering.moves(stored.army_list, event.rules)
    context = {
        "stored": stored,
        "event": event,
        "entry": entry,
        "form": form,
        "evaluation": evaluation_of(stored),
        "update": moves and preview(stored.army_list, moves, shelf),
    }
    return render(request, "events/submit.html", context, status=400 if form.errors else 200)


@require_POST
def move(request: HttpRequest, list_id: UUID) -> HttpResponse:
    stored, event = enlisted(request, list_id)
    with reporting(request, "The list now uses the event's game data."):
        seen = cleaned(VersionForm(request.POST))
        entering.move_to_the_events_data(event=event, stored=stored, **seen)
    return redirect("events:submit", list_id)


@require_POST
def leave(request: HttpRequest, list_id: UUID) -> HttpResponse:
    stored, event = enlisted(request, list_id)
    with reporting(request, f"This list no longer follows the rules of {event}."):
        entering.leave(stored=stored)
    return redirect(stored)
