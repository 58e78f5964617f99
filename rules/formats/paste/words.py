"""Names as words, in the form in which they are compared."""

import re
import unicodedata
from functools import lru_cache

Words = tuple[str, ...]

LINKING = frozenset({"the", "of", "a", "an", "and", "with", "w", "x", "n", "s", "on", "in"})
COLLECTIVE = frozenset(
    {"squad", "squadron", "mob", "brood", "team", "unit", "pack", "battery", "swarm", "cluster"}
)
MORE = frozenset({"extra", "additional", "more", "second", "another", "add"})
NAMES_KEPT = 20_000


@lru_cache(maxsize=NAMES_KEPT)
def words_of(name: str) -> Words:
    """In lower case, without accents, marks or linking words."""
    letters = re.sub(r"[\u0300-\u036f'’`]", "", unicodedata.normalize("NFKD", name.casefold()))
    return tuple(word for word in re.findall(r"[^\W\d_]+|\d+", letters) if word not in LINKING)


@lru_cache(maxsize=NAMES_KEPT)
def stem(word: str) -> str:
    """The same for one as for many."""
    if len(word) > 4 and word.endswith("ies"):
        return word[:-3] + "y"
    if len(word) > 4 and word.endswith("ie"):
        return word[:-2] + "y"
    if word.endswith("men") and len(word) > 5:
        return word[:-3] + "man"
    if len(word) > 4 and word.endswith(("xes", "ches", "sses", "shes")):
        return word[:-2]
    return word[:-1] if len(word) > 2 and word[-1] in "sz" and word[-2] != word[-1] else word


def stems(words: Words) -> Words:
    return tuple(map(stem, words))


def stems_of(name: str) -> Words:
    return stems(words_of(name))


def is_plural(words: Words) -> bool:
    return bool(words) and stem(words[-1]) != words[-1] and not words[-1].endswith(("us", "ie"))


def is_collective(words: Words) -> bool:
    """They speak of a whole squad."""
    return not COLLECTIVE.isdisjoint(stems(words))
