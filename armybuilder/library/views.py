"""The reference pages. They read, and only "add" changes anything."""

from itertools import groupby
from typing import Any, TypeVar

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from armybuilder.catalog import books
from armybuilder.catalog.shelf import users_shelf
from armybuilder.core.views import form_page
from armybuilder.library import adding, search
from armybuilder.library.books import OpenBook, book_of, installed
from armybuilder.library.comparing import side_by_side
from armybuilder.library.contents import BookUnit, Topic, Topics
from armybuilder.lists import access, services
from armybuilder.sheet import reference
from armybuilder.sheet.reference import stat_tables
from codex import models
from codex.schema import DataError
from codex.schema.info import is_stat_line
from rules.games.registry import GAMES

MOST_COMPARED = 4
MOST_ELSEWHERE = 500
ALLIES = {game.id: (game, game.allies) for game in GAMES if game.allies}

T = TypeVar("T")


def opened(request: HttpRequest, key: str) -> OpenBook:
    return book_of(users_shelf(request.user), key)


def one_of(found: dict[str, T], slug: str) -> T:
    if slug not in found:
        raise Http404
    return found[slug]


def sections(open_book: OpenBook) -> dict[str, Topics]:
    contents = open_book.contents
    return {"wargear": contents.wargear, "rules": contents.rules, "types": contents.types}


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    query = request.GET.get("q", "").strip()
    every = installed().order_by("-bundled", books.NO_EDITION, "system__name", "-core", "name")
    shown = [*every, *users_shelf(request.user).homebrew.values()]
    context = {
        "query": query,
        "shelves": books.shelved(each for each in shown if search.matches(each.name, query)),
        "results": search.search(query),
        "most": search.MOST_FOUND,
        "editions": [game for game, _ in ALLIES.values()],
    }
    return render(request, "library/index.html", context)


@require_safe
def book(request: HttpRequest, key: str, section: str = "units") -> HttpResponse:
    """One section of a book, or what a search finds in all of them."""
    open_book, query = opened(request, key), request.GET.get("q", "").strip()
    one_of(search.TITLES, section)
    contents, topics = open_book.contents, sections(open_book)
    units = (each for each in contents.units.values() if search.matches(each.name, query))
    listed = [
        (name, search.TITLES[name], [t for t in found.in_order() if search.matches(t.name, query)])
        for name, found in topics.items()
        if query or name == section
    ]
    counts = {"units": len(contents.units)} | {name: len(found) for name, found in topics.items()}
    context = {
        "open_book": open_book,
        "query": query,
        "section": "" if query else section,
        "tabs": [(name, title, counts[name]) for name, title in search.TITLES.items()],
        "roles": contents.by_role(units) if query or section == "units" else [],
        "topics": [each for each in listed if each[2]],
    }
    return render(request, "library/book.html", context)


@require_safe
def topic(request: HttpRequest, key: str, section: str, slug: str) -> HttpResponse:
    open_book = opened(request, key)
    if section == "units":
        return unit_page(request, open_book, one_of(open_book.contents.units, slug))
    found = one_of(one_of(sections(open_book), section), slug)
    codex, contents = open_book.codex, open_book.contents
    stat_lines, wargear = filter(is_stat_line, found.profiles), contents.wargear.having(found)
    types = contents.types.having(found)
    gaining = {unit for each in (*wargear, *types) for unit in each.units} - set(found.units)
    context = {
        "open_book": open_book,
        "section": section,
        "section_title": search.TITLES[section],
        "topic": found,
        "tables": stat_tables(stat_lines) + reference.armoury(found.profiles),
        "terms": reference.in_order(reference.terms(found.profiles, (), codex)),
        "wargear": wargear,
        "types": types,
        "gaining": contents.by_role(each for each in contents.units.values() if each in gaining),
        "roles": contents.by_role(found.units),
        "elsewhere": elsewhere(open_book, section, found),
    }
    return render(request, "library/topic.html", context)


def elsewhere(
    open_book: OpenBook, section: str, found: Topic
) -> list[tuple[Any, list[search.Found]]]:
    if not (isinstance(open_book.book, models.Codex) and open_book.book.core):
        return []
    units = search.across_armies(open_book.book, section, found.name, MOST_ELSEWHERE)
    return [(army, list(own)) for army, own in groupby(units, lambda each: each.book)]


def unit_page(request: HttpRequest, open_book: OpenBook, unit: BookUnit) -> HttpResponse:
    context = {"open_book": open_book, "unit": unit, "sheet": open_book.printed(unit)}
    return render(request, "library/unit.html", context)


@require_safe
def unit_named(request: HttpRequest, key: str, slug: str) -> HttpResponse:
    """A datasheet names the units bought through it without their roles."""
    open_book = opened(request, key)
    return redirect(f"{open_book.url}units/{one_of(open_book.contents.by_name, slug).slug}/")


@form_page
@never_cache
def add(request: HttpRequest, key: str, slug: str) -> HttpResponse:
    open_book, error = opened(request, key), ""
    unit = one_of(open_book.contents.units, slug)
    if len(unit.path) > 1:
        return render(
            request, "library/add.html", {"open_book": open_book, "unit": unit, "nested": True}
        )
    places = list(adding.places(access.my_lists(request), open_book, unit))
    if request.method == "POST":
        try:
            return added(request, open_book, unit, places)
        except (DataError, services.StaleVersion) as refusal:
            error = str(refusal)
    context = {"open_book": open_book, "unit": unit, "places": places, "error": error}
    return render(request, "library/add.html", context, status=400 if error else 200)


def added(
    request: HttpRequest, open_book: OpenBook, unit: BookUnit, places: list[adding.Destination]
) -> HttpResponse:
    if wanted := request.POST.get("place"):
        place = one_of({f"{each.stored.pk}/{each.detachment}": each for each in places}, wanted)
        stored, edits = place.stored, place.edits
        saved = services.edit_list(stored=stored, version=stored.version, edits=edits)
        return redirect("builder:unit", stored.pk, saved.created)
    army_list, id = adding.list_with(open_book, unit)
    saved = services.create_list(owner=access.owner_of(request, create=True), army_list=army_list)
    return redirect("builder:unit", saved.stored.pk, id)


@require_safe
def compare(request: HttpRequest) -> HttpResponse:
    asked = list(dict.fromkeys(request.GET.getlist("unit")))
    tickets, query = asked[:MOST_COMPARED], request.GET.get("q", "").strip()
    shelf, columns, sheets = users_shelf(request.user), [], []
    open_books = {key: book_of(shelf, key) for key in {each.partition("/")[0] for each in tickets}}
    for ticket in tickets:
        key, _, slug = ticket.partition("/")
        open_book = open_books[key]
        unit = one_of(open_book.contents.units, slug)
        sheet = open_book.printed(unit)
        if not sheet.datasheet:  # which has its own figures
            sheets.append((sheet, open_book.listing.name))
        others = [each for each in tickets if each != ticket]
        columns.append({"open_book": open_book, "unit": unit, "sheet": sheet, "others": others})
    context = {
        "tickets": tickets,
        "columns": columns,
        "stats": side_by_side(sheets),
        "most": MOST_COMPARED,
        "is_cut": asked != tickets,
        "query": query,
        "results": search.search(query, ["units"]),
    }
    return render(request, "library/compare.html", context)


@require_safe
def allies(request: HttpRequest, id: str) -> HttpResponse:
    game, chart = one_of(ALLIES, id)
    context = {
        "edition": game,
        "editions": [each for each, _ in ALLIES.values()],
        "armies": chart.armies,
        "rows": [
            (one, [(it, chart.between(one, it)) for it in chart.armies]) for one in chart.armies
        ],
        "levels": chart.grades,
    }
    return render(request, "library/allies.html", context)
