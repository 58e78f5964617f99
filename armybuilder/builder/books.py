"""The installed armies, as a player chooses among them."""

from collections.abc import Iterable
from itertools import groupby

from codex import schema
from codex.models import Codex, CodexQuerySet
from codex.store import shelf


def armies() -> CodexQuerySet:
    """Ours first, then the community's, game by game."""
    found = Codex.objects.armies().select_related("system", "current")
    return found.order_by("-bundled", "system__name", "name", "pk")


def allies_for(codex: schema.Codex) -> CodexQuerySet:
    """The armies of the same game."""
    if edition := codex.army.edition:
        return armies().filter(system__edition=edition)
    return armies().filter(system__source_id=codex.core.listing.id)


def heading(book: Codex) -> str:
    edition = book.system.edition
    game = f"{edition.removesuffix('e')}th edition" if edition else book.system.name
    return f"{game} · {book.origin}"


def shelved(books: Iterable[Codex]) -> list[tuple[str, list[Codex]]]:
    return [(title, list(found)) for title, found in groupby(books, heading)]


def opened(book: Codex) -> schema.Codex:
    return shelf.open(shelf.pin(book.listing))
