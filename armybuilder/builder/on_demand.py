"""What the builder fetches by itself when it is wanted, so that no click has to wait for it."""

from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from armybuilder.builder import explanations, homebrew, picker, words
from armybuilder.builder.fits import SuggestionRow
from armybuilder.builder.menus import as_json
from armybuilder.catalog.shelf import owners_shelf
from armybuilder.core.views import form_page
from armybuilder.lists import services
from armybuilder.lists.access import my_lists, owned_list
from armybuilder.lists.models import StoredList
from codex.schema import DataError
from codex.store.database import shelf
from rules.engine.tree import Holder, Node
from rules.engine.visibility import label_of
from rules.evaluation import evaluate, priced
from rules.lists.document import MAX_NAME
from rules.lists.edits import apply
from rules.lists.edits.commands import AddUnit
from rules.options.errands import Open, closed_entries
from rules.options.errands.closed import Closed
from rules.options.summary import points_by_role
from rules.words import comparable, figure

MOST_TARGETS = 50


@never_cache
@require_safe
def find(request: HttpRequest, list_id: UUID, detachment: str) -> HttpResponse:
    stored = owned_list(request, list_id)
    try:
        force = priced(stored.army_list, shelf).detachment(detachment)
    except DataError as error:
        raise Http404 from error
    query = request.GET.get("q", "")[:MAX_NAME]
    own, wanted = homebrew.on_offer(stored, force, with_shared=False), comparable(query).split()
    named = (it for it in own if all(word in comparable(it.name) for word in wanted))
    context = {
        "offers": picker.hits(force, query, stored.event_rules),
        "homebrew": list(map(homebrew.row, named))[: picker.MOST_HITS],
        "detachment": detachment,
    }
    return render(request, "builder/found.html", context)


@never_cache
@require_safe
def preview(request: HttpRequest, list_id: UUID, detachment: str) -> HttpResponse:
    """A unit as it would arrive."""
    edit = AddUnit(detachment, request.GET.get("entry", ""))
    try:
        army_list, made = apply(owned_list(request, list_id).army_list, shelf, edit)
    except DataError as error:
        raise Http404 from error
    found = explanations.of_unit(made, evaluate(army_list, shelf))
    return render(
        request, "builder/explanation.html", {"explanation": found, "adds": as_json(edit)}
    )


@never_cache
@require_safe
def summary(request: HttpRequest, list_id: UUID) -> HttpResponse:
    evaluation = services.evaluation_of(owned_list(request, list_id))
    army, roles = evaluation.army, points_by_role(evaluation.roster)
    units, strengths, most = (
        army.units.values(),
        army.briefing.strengths(),
        max([*roles.values(), 1]),
    )
    figures = {"Units": len(units), "Models": sum(unit.size for unit in units), **strengths.figures}
    context = {
        "bars": [(name, figure(n), f"{max(n, 0) / most:.1%}") for name, n in roles.items()],
        "figures": figures.items(),
        "weapons": [
            (label, ", ".join(words.with_number(n, name) for name, n in found.items()))
            for label, found in strengths.weapons.items()
        ],
        "key": strengths.key,
    }
    return render(request, "builder/summary.html", context)


@never_cache
@require_safe
def closed(request: HttpRequest, list_id: UUID, within: str) -> HttpResponse:
    """The units of a detachment, or the options of a unit, that another choice might open."""
    if not (holder := priced(owned_list(request, list_id).army_list, shelf).holder(within)):
        raise Http404
    entries = [
        SuggestionRow(
            each.name,
            " · ".join(filter(None, (place_of(each, holder), own_price(each), each.reason))),
            "",
            as_json(Open(each.holder.id, each.option.id)),
        )
        for each in closed_entries(holder)
    ]
    return render(request, "builder/closed.html", {"entries": sorted(entries)})


def own_price(entry: Closed) -> str:
    """What opens it may cost more, so this is not the price of the click."""
    return f"{figure(entry.points)} pts by itself" if entry.points else ""


def place_of(entry: Closed, asked: Holder) -> str:
    """A unit's role, or the model that has an option."""
    if not isinstance(entry.holder, Node):
        return entry.option.role_name
    return "" if entry.holder is asked else label_of(entry.holder)


class TargetForm(forms.Form):
    to = forms.UUIDField()


@never_cache
@form_page
def copy_unit(request: HttpRequest, list_id: UUID, unit_id: str) -> HttpResponse:
    """GET asks which list, among those that can take it. POST copies, and opens the copy."""
    stored = owned_list(request, list_id)
    if request.method == "POST":
        return copy_to_target(request, stored, unit_id)
    node = priced(stored.army_list, shelf).nodes.get(unit_id)
    if not node:
        raise Http404
    codex, books = node.force.codex, owners_shelf(stored.owner_id)
    others = my_lists(request).exclude(pk=stored.pk)
    kin = others.filter(words__contains=codex.army_name.casefold())[:MOST_TARGETS]
    takers = [each for each in kin if services.way_in(each, node, books) is not None]
    context = {"name": label_of(node), "book": codex.name, "lists": takers}
    return render(request, "builder/copy_unit.html", context)


def copy_to_target(request: HttpRequest, stored: StoredList, unit_id: str) -> HttpResponse:
    form = TargetForm(request.POST)
    if not form.is_valid():
        raise Http404
    target = owned_list(request, form.cleaned_data["to"])
    try:
        saved = services.copy_unit(source=stored, unit=unit_id, target=target)
    except DataError as error:
        messages.error(request, str(error))
        return redirect("builder:unit", stored.pk, unit_id)
    messages.info(request, f"Copied from “{stored}”. You are now in “{target}”.")
    return redirect("builder:unit", target.pk, saved.created)
