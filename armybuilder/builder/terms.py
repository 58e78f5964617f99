"""The words that each of a codex's units is found by."""

from functools import lru_cache

from armybuilder.core.release import release
from codex.schema import Pin
from codex.store.extracts import Kind
from rules.options.search import Searchable, terms_by_unit

BOOKS_KEPT = 8

TERMS = Kind("search terms", dict[str, Searchable], terms_by_unit, release)


@lru_cache(maxsize=BOOKS_KEPT)
def known_terms(pin: Pin) -> dict[str, Searchable]:
    return TERMS.stored(pin) or {}
