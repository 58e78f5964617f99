"""The armies on offer, as a player chooses among them."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from django.db.models import Case, When

from armybuilder.catalog.models import Homebrew
from armybuilder.catalog.shelf import PlayersShelf
from codex import schema
from codex.models import Codex, CodexQuerySet
from rules.games.registry import GAMES, game_with_id
from rules.lists.edits.units import game_of

StoredBook = Codex | Homebrew

NO_EDITION = Case(When(system__edition="", then=1), default=0)  # other games come last
BUILT_IN, COMMUNITY = "Built in", "Community data"
OFFSHOOTS = {
    "supplement": f"{COMMUNITY}: supplements",
    "forge world": f"{COMMUNITY}: Forge World",
}


class GameShelf(NamedTuple):
    id: str
    title: str
    armies: list[StoredBook]


def installed() -> CodexQuerySet:
    """Ours first, then the community's, game by game."""
    found = Codex.objects.armies().select_related("system", "current")
    return found.order_by("-bundled", NO_EDITION, "system__name", "name", "pk")


def armies(shelf: PlayersShelf) -> list[StoredBook]:
    return [*installed(), *(each for each in shelf.homebrew.values() if each.is_army)]


def allies_for(codex: schema.Codex, shelf: PlayersShelf) -> list[StoredBook]:
    """The armies of the same game."""
    return [each for each in armies(shelf) if game(each) == game_of(codex)]


def game(book: StoredBook) -> str:
    return book.game if isinstance(book, Homebrew) else book.system.edition or book.system.source_id


def heading(book: StoredBook) -> str:
    if isinstance(book, Homebrew):
        return "My homebrew" if book.is_own else "Shared homebrew"
    return f"{game_with_id(game(book)).name or book.system.name} · {book.origin}"


def shelved(books: Iterable[StoredBook]) -> list[tuple[str, list[StoredBook]]]:
    return [(title, list(found)) for title, found in groupby(books, heading)]


def by_game(books: Iterable[StoredBook], shelf: PlayersShelf) -> list[GameShelf]:
    """Those whose rulebooks we know come first."""
    titles = {each.id: each.name for each in shelf.listings() if each.core}
    found: dict[str, GameShelf] = {}
    for book in books:
        id = game(book)
        title = game_with_id(id).title or titles.get(book.listing.system, book.name)
        found.setdefault(id, GameShelf(id, title, [])).armies.append(book)
    known = {each.id: place for place, each in enumerate(GAMES)}
    return sorted(found.values(), key=lambda it: (known.get(it.id, len(known)), it.title))


def by_origin(books: Iterable[StoredBook]) -> list[tuple[str, list[StoredBook]]]:
    """Of one game's armies."""
    headings = (BUILT_IN, COMMUNITY, *OFFSHOOTS.values())
    found: dict[str, list[StoredBook]] = {title: [] for title in headings}
    for book in books:
        if isinstance(book, Homebrew):
            title = heading(book)
        else:
            title = BUILT_IN if book.bundled else OFFSHOOTS.get(book.kind, COMMUNITY)
        found.setdefault(title, []).append(book)
    return [(title, shelved) for title, shelved in found.items() if shelved]


def opened(book: StoredBook, shelf: PlayersShelf) -> schema.Codex:
    return shelf.open(shelf.pin(book.listing))
