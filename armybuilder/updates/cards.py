"""What the data page says of each place that game data comes from, and of the data's words."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from codex.index.warnings import unknown_words
from codex.models import Codex, Origin
from codex.remote import PRESETS
from codex.remote.github import Repository
from codex.store.origins import newer_books, refused_books


class OriginCard(NamedTuple):
    address: str
    title: str
    repository: Repository | None  # of a preset
    origin: Origin | None  # once it has been installed from
    newer: list[str]
    refused: list[str]


def origin_cards() -> list[OriginCard]:
    """The presets, then every other address that this site has installed from."""
    origins = {each.address: each for each in Origin.objects.all()}
    cards = []
    for address in dict.fromkeys([*PRESETS, *origins]):
        title, repository = PRESETS.get(address, (address, None))
        origin = origins.get(address)
        newer, refused = (newer_books(origin), refused_books(origin)) if origin else ([], [])
        cards.append(OriginCard(address, title, repository, origin, newer, refused))
    return cards


def books_by_unknown_word(books: Iterable[Codex]) -> list[tuple[str, list[Codex]]]:
    found = defaultdict(list)
    for book in books:
        for word in unknown_words(book.current.warnings):
            found[word].append(book)
    return sorted(found.items())
