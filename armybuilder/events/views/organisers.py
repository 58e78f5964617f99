"""The event's form, the desk, and the pack."""

import io
from collections import Counter

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from armybuilder.accounts.access import user_of
from armybuilder.catalog.shelf import users_shelf
from armybuilder.core.views import form_page, posted
from armybuilder.events import access, batches, organising
from armybuilder.events.doubles import likely_doubles
from armybuilder.events.event_form import EventForm, initial_rules
from armybuilder.events.forms import PackForm
from armybuilder.events.models import Event, Pack, Status
from armybuilder.events.names import unknown_names
from armybuilder.events.pack import Order, order_pack
from armybuilder.events.settings_form import SettingsForm
from armybuilder.events.views.actions import cleaned, reporting
from codex.schema import DataError
from rules.events.wording import presets
from rules.words import counted

DETAILS = ("name", "about", "co_organisers", "time_zone", "deadline", "public_from")


def plan_page(request: HttpRequest, form: EventForm, **context: object) -> HttpResponse:
    status = 400 if form.errors else 200
    return render(request, "events/form.html", {"form": form, **context}, status=status)


@login_required
@form_page
def create(request: HttpRequest) -> HttpResponse:
    """A preset's button sends the form too, and gets it back with other rules."""
    key = request.POST.get("preset") or request.GET.get("preset", "")
    preset = presets().get(key, next(iter(presets().values())))
    typed = {name: request.POST[name] for name in DETAILS if name in request.POST}
    initial = initial_rules(preset.rules) | {"time_zone": settings.TIME_ZONE} | typed
    form = EventForm(None if "preset" in request.POST else posted(request), initial=initial)
    if kept := form.typed_for_another_game():
        return plan_page(request, EventForm(initial=kept), presets=presets(), redrawn=True)
    if form.is_valid():
        try:
            event = organising.create_event(founder=user_of(request), plan=form.plan())
            return redirect("events:desk", event.slug)
        except DataError as error:
            form.add_error(None, str(error))
    return plan_page(request, form, presets=presets(), chosen=preset)


@never_cache
@form_page
def change(request: HttpRequest, slug: str) -> HttpResponse:
    event = access.organised_event(request, slug)
    form = SettingsForm(event, posted(request))
    if kept := form.typed_for_another_game():
        form = SettingsForm(event, None, kept)
        return plan_page(request, form, event=event, organises=True, redrawn=True)
    if form.is_valid():
        intent = {name: form.cleaned_data[name] for name in ("version", "unpublish")}
        try:
            saved = organising.change_event(event=event, plan=form.plan(), **intent)
            return after_saving(request, saved)
        except organising.StaleEvent as stale:
            form.refuse_as_stale(stale)
        except DataError as error:
            form.add_error(None, str(error))
    return plan_page(request, form, event=event, organises=True)


def after_saving(request: HttpRequest, event: Event) -> HttpResponse:
    if access.organised_by(request.user).contains(event):
        return redirect("events:desk", event.slug)
    messages.success(request, f"The settings are saved, and you no longer organise {event}.")
    return redirect(event)


@require_POST
def delete(request: HttpRequest, slug: str) -> HttpResponse:
    event = access.founded_event(request, slug)
    organising.delete_event(event=event)
    messages.success(request, f"{event} is deleted.")
    return redirect("events:index")


@require_safe
@never_cache
def entries(request: HttpRequest, slug: str) -> HttpResponse:
    event, shown = access.organised_event(request, slug), request.GET.get("status", "")
    found = list(event.entries.select_related("mail").defer("units"))
    counts, doubles = Counter(entry.status for entry in found), likely_doubles(found)
    context = {
        "event": event,
        "organises": True,
        "address": request.build_absolute_uri(event.get_absolute_url()),
        "entries": [(it, doubles.get(it)) for it in found if shown in ("", it.status)],
        "filters": [("", "All", len(found)), *((it, it.label, counts[it]) for it in Status)],
        "shown": shown,
        "unknown": unknown_names(event.rules, users_shelf(request.user)),
        "pack": event.packs.defer("summary").first(),
        "upload": batches.jobs_of(event).first(),
        "waiting": event.uploads.filter(error="").count(),
        "pack_form": PackForm(),
    }
    return render(request, "events/desk.html", context)


@require_POST
def publish(request: HttpRequest, slug: str) -> HttpResponse:
    organising.publish(event=access.organised_event(request, slug))
    return redirect("events:lists", slug)


@require_POST
def recheck(request: HttpRequest, slug: str) -> HttpResponse:
    organising.recheck(event=access.organised_event(request, slug))
    return redirect("events:desk", slug)


@never_cache
@form_page
def upload(request: HttpRequest, slug: str) -> HttpResponse:
    """Files are sent, shown, and then confirmed or discarded. GET shows how that stands."""
    event = access.organised_event(request, slug)
    if request.method != "POST":
        return batch_page(request, event, batches.last_batch(event))
    with reporting(request):
        if "discard" in request.POST:
            batches.discard(event=event)
            return redirect("events:desk", slug)
        if "confirm" in request.POST:
            return confirm(request, event)
        files = request.FILES.getlist("file")
        if not files or batches.preview(event=event, files=files) == batches.Batch():
            raise DataError("Choose at least one file with a list in it.")
    return redirect("events:upload", slug)


def confirm(request: HttpRequest, event: Event) -> HttpResponse:
    ids = event.uploads.values_list("pk", flat=True)
    players = {id: request.POST.get(f"player-{id}") for id in ids}
    named = {id: name for id, name in players.items() if name is not None}
    seen = set(request.POST.get("confirm", "").split())
    batch = batches.confirm(event=event, players=named, seen=seen)
    if batch.job:
        return redirect("events:upload", event.slug)
    if batch.errors:
        return batch_page(request, event, batch, status=400)
    messages.success(request, f"Entered {counted(len(batch.entries), 'list')}.")
    return redirect("events:desk", event.slug)


def batch_page(
    request: HttpRequest, event: Event, batch: batches.Batch, status: int = 200
) -> HttpResponse:
    seen = " ".join(step.mark for step in batch.steps if step.replaces)
    context = {"event": event, "organises": True, "batch": batch, "seen": seen}
    return render(request, "events/uploaded.html", context, status=status)


@require_POST
def pack(request: HttpRequest, slug: str) -> HttpResponse:
    event = access.organised_event(request, slug)
    with reporting(request):
        order = Order(**cleaned(PackForm(request.POST)))
        order_pack(event=event, order=order, site=request.build_absolute_uri("/"))
    return redirect("events:desk", slug)


def pack_response(pack: Pack, format: str) -> FileResponse:
    name = f"{pack.event.slug.rpartition('-')[0]}-pack{'-outdated' * pack.is_outdated}.{format}"
    # With a byte order mark, Excel reads accents properly.
    file = pack.job.file.open() if format == "pdf" else io.BytesIO(pack.summary.encode("utf-8-sig"))
    return FileResponse(file, as_attachment=True, filename=name)


@require_safe
@never_cache
def pack_file(request: HttpRequest, slug: str, format: str) -> FileResponse:
    return pack_response(access.ready_pack(request, slug), format)
