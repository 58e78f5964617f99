"""What an event's rules may name among the installed game data."""

from django.db.models import Q, QuerySet
from msgspec.structs import replace

from armybuilder.catalog import books
from armybuilder.catalog.shelf import PlayersShelf
from codex.models import Codex, CodexQuerySet, GameSystem, Revision
from codex.schema import DataError
from rules.events.bans import admits
from rules.events.event_rules import EventRules, PinnedBook
from rules.games.game import Game
from rules.games.registry import DATA_ONLY, GAMES, game_with_id


def systems() -> dict[str, str]:
    """An edition takes in all its data, since bundled armies can ally with the community's."""
    found = {game.id: game.title for game in GAMES}
    for system in GameSystem.objects.all():
        found[system.source_id] = f"{system}{', that data only' * bool(system.edition)}"
    return found


def games() -> dict[str, Game]:
    """Of each of the `systems`."""
    installed = GameSystem.objects.values_list("source_id", "edition")
    return {game.id: game for game in GAMES} | {id: game_with_id(it) for id, it in installed}


def game_of(system: str) -> Game:
    known = game_with_id(system)
    return known if known.id or not system else games().get(system, DATA_ONLY)


def books_of(system: str) -> CodexQuerySet:
    found = Codex.objects.select_related("system", "current")
    return (
        found.filter(Q(system__edition=system) | Q(system__source_id=system)) if system else found
    )


def is_of(book: books.StoredBook, system: str) -> bool:
    return system in ("", books.game(book), book.listing.system)


def armies_for(rules: EventRules, shelf: PlayersShelf) -> list[books.StoredBook]:
    """Those that a player could enter."""
    return [
        book
        for book in books.armies(shelf)
        if is_of(book, rules.system) and admits(rules, book.listing, book.faction)
    ]


def revisions() -> QuerySet[Revision]:
    found = Revision.objects.exclude(codex=None).select_related("codex__system").defer("warnings")
    return found.order_by("codex__system", "codex__name", "-imported")


def pinned_book(revision: Revision) -> PinnedBook:
    assert revision.codex, "`revisions` leaves out those of an unfinished import"
    title = f"{revision.codex.name}, {revision.exact_label}"
    book = revision.codex
    return PinnedBook(revision.digest, book.system.source_id, book.source_id, title)


def completed(rules: EventRules) -> EventRules:
    """With what follows from the ids that the organiser gave."""
    if rules.system not in (names := {"": "", **systems()}):
        raise DataError(f"The rules: the game system “{rules.system}” is not installed.")
    digests = dict.fromkeys(each.revision for each in rules.pinned)
    found = {each.digest: pinned_book(each) for each in revisions().filter(pk__in=digests)}
    for digest in digests.keys() - found.keys():
        raise DataError(f"The rules: the revision “{digest}” is not installed.")
    by_book: dict[tuple[str, str], PinnedBook] = {}
    for each in found.values():
        if (other := by_book.setdefault((each.system, each.book), each)) is not each:
            raise DataError(f"The rules pin one book twice: {other.title} and {each.title}.")
    return replace(rules, system_name=names[rules.system], pinned=tuple(by_book.values()))
