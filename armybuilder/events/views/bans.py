"""The part of the organiser's form that finds things to ban, and says what each ban matches."""

from django import forms
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from armybuilder.catalog.shelf import users_shelf
from armybuilder.events.event_form import LinesField
from armybuilder.events.names import Bannable
from rules.events.event_rules import MAX_PINNED_BOOKS
from rules.lists.document import MAX_NAME, MAX_NAMES


class BansForm(forms.Form):
    """The fields as they stand in a form that is not saved yet."""

    system = forms.CharField(max_length=MAX_NAME, required=False)
    homebrew = forms.BooleanField(required=False)
    ban_search = forms.CharField(max_length=MAX_NAME, required=False)
    banned_books = LinesField("Banned books")
    banned_units = LinesField("Banned units")


@require_POST
def matches(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:  # a redirect would draw the sign-in page in the form
        raise PermissionDenied
    form = BansForm(request.POST)
    form.is_valid()  # saving says what is wrong with a field; here it counts as empty
    said = form.cleaned_data
    pinned = filter(str.isalnum, request.POST.getlist("pinned")[:MAX_PINNED_BOOKS])
    names = Bannable(said.get("system", ""), pinned, users_shelf(request.user), said["homebrew"])
    typed = said.get("ban_search", "")
    context = {
        "typed": typed,
        "books": names.search_books(typed),
        "entries": names.search_entries(typed),
        "bans": [
            *map(names.book, said.get("banned_books", [])[:MAX_NAMES]),
            *map(names.entry, said.get("banned_units", [])[:MAX_NAMES]),
        ],
    }
    return render(request, "events/bans.html", context)
