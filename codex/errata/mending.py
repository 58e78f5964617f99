"""Applies the errata that we ship to the books that have their faults."""

import hashlib
from collections.abc import Iterator, Sequence

import msgspec
from msgspec.structs import replace

from codex.errata.changing import NoSuchFault, changed
from codex.schema import Book
from codex.schema.erratum import ShippedErratum, batches

SHARED_DIGITS = 16  # a mended revision's digest ends as its source's does, which finds the source


def mended(book: Book, errata: Sequence[ShippedErratum]) -> Book:
    """Each applies whole where the book has every fault that it names, and otherwise not at all."""
    for erratum in errata:
        draft = book
        try:
            for change in erratum.changes:
                draft = changed(draft, change)
        except NoSuchFault:
            continue
        book = replace(draft, shipped_errata=(*book.shipped_errata, erratum))
    return book


def states(book: Book, errata: Sequence[ShippedErratum]) -> Iterator[Book]:
    """What each batch of errata made of it, the latest last."""
    in_order = sorted(errata, key=lambda erratum: erratum.batch)
    state, tried = book, list[ShippedErratum]()
    for batch in batches(errata):
        standing = [erratum for erratum in in_order if erratum.stands_in(batch)]
        if standing[: len(tried)] != tried:  # one was withdrawn
            state, tried = book, []
        state, tried = mended(state, standing[len(tried) :]), standing
        yield state


def digest_of(source: str, errata: Sequence[ShippedErratum]) -> str:
    """The same on every site, and however the errata are worded."""
    if not errata:
        return source
    digest = hashlib.sha256(msgspec.json.encode([source, [each.changes for each in errata]]))
    return digest.hexdigest()[: len(source) - SHARED_DIGITS] + source[-SHARED_DIGITS:]


def may_come_from(digest: str, source: str) -> bool:
    return digest.endswith(source[-SHARED_DIGITS:])
