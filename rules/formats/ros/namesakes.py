"""Installed books that are called much as a roster's own are, whatever their edition."""

import re
from collections.abc import Sequence

from codex.schema import Listing
from rules.words import comparable

MOST_NAMESAKES = 8
# A year or other remark in brackets, a revision, and what any title may say.
NOISE = re.compile(r"\(.*?\)|\[.*?]|\bv?\d\w*|\b(codex|index|ed|the)\b|'")


def words(book: Listing) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", NOISE.sub("", comparable(book.name))))


def namesakes(wanted: Listing, listings: Sequence[Listing]) -> list[Listing]:
    """The likest first. One title must have all the words of the other."""
    own = words(wanted)
    armies = ((it, words(it)) for it in listings if not (it.core or it.library))
    found = [
        (it.id != wanted.id, len(own ^ other), place, it)
        for place, (it, other) in enumerate(armies)
        if it.id == wanted.id or (own and other and (own <= other or other <= own))
    ]
    return [each[-1] for each in sorted(found)[:MOST_NAMESAKES]]


def system_of(book: Listing, listings: Sequence[Listing]) -> Listing | None:
    return next((it for it in listings if it.core and it.id == book.system), None)


def what_is_here(missing: Sequence[Listing], listings: Sequence[Listing]) -> str:
    """Without this, "not installed" looks false to one who can see the army on the site."""
    wanted = next((each for each in missing if not each.core), None)
    for book in namesakes(wanted, listings) if wanted else ():
        if system := system_of(book, listings):
            return f' The "{book.name}" on this site is another book, for {system.name}.'
    return ""
