"""Homebrew units for a list that was begun on the codex which they extend."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from armybuilder.builder.menus import as_json
from armybuilder.catalog.shelf import owners_shelf
from armybuilder.lists.access import owned_list
from armybuilder.lists.models import StoredList
from codex.store.database import shelf
from rules.engine.tree import Force
from rules.evaluation import priced
from rules.events.bans import admits
from rules.options.extensions import Addition, additions, way_back
from rules.words import figure

MOST_BOOKS = 10  # that are opened for one answer


def on_offer(stored: StoredList, force: Force, with_shared: bool) -> list[Addition]:
    """From the books of its faction first, and among those from the player's own."""
    seen, event = owners_shelf(stored.owner_id), stored.event_rules
    books = [
        each
        for each in seen.homebrew.values()
        if each.is_army and (each.is_own or with_shared)
        if each.listing.system == force.codex.book.listing.system
        if not event or admits(event, each.listing, each.faction)
    ]
    books.sort(key=lambda each: each.faction != force.codex.army.faction)
    return [each for book in books[:MOST_BOOKS] for each in additions(force, book.listing, seen)]


def row(found: Addition) -> dict[str, str]:
    return {
        "entry": found.entry,
        "name": found.name,
        "note": " · ".join(filter(None, (found.role, found.book))),
        "price": str(found.points),
        "points": figure(found.points),
        "edits": as_json(*found.edits),
    }


@never_cache
@require_safe
def units(request: HttpRequest, list_id: UUID, detachment: str) -> HttpResponse:
    stored = owned_list(request, list_id)
    force = priced(stored.army_list, shelf).holder(detachment)
    if not isinstance(force, Force):
        raise Http404
    back = way_back(force, shelf)
    context = {
        "units": list(map(row, on_offer(stored, force, with_shared=True))),
        "book": force.codex.name,
        "back": back and (back[0], as_json(back[1])),
    }
    return render(request, "builder/homebrew.html", context)
