"""The shelf of installed books."""

import zlib
from collections.abc import Collection, Sequence
from functools import lru_cache

from django.conf import settings
from django.db import transaction
from django.db.models import Q
from msgspec import msgpack

from codex import models
from codex.errata.corrections import corrected
from codex.errata.mending import mended
from codex.readers import read_book
from codex.readers.files import Source
from codex.schema import Book, Codex, DataError, Listing, Pin
from codex.store.cache import BUDGET, OPTIONS_A_MEGABYTE
from codex.store.settled import SETTLED
from codex.store.shelf import BaseShelf
from codex.store.versions import reader_version, seal

BOOKS_KEPT = 4  # besides those of the cached codexes; enough for them to share a core

decode = msgpack.Decoder(Book).decode


def save(source: Source) -> None:
    """Store a file as a revision that no codex has yet."""
    book = read_book(source)
    listing, compiled, deflated = book.listing, msgpack.encode(book), zlib.compress(source.content)
    with transaction.atomic():
        revision, created = models.Revision.objects.get_or_create(
            digest=source.digest,
            defaults={
                "file_name": source.name,
                "number": listing.revision,
                "format": listing.format,
                "authors": listing.authors,
            },
        )
        if created:
            models.Content.objects.create(
                revision=revision,
                reader=reader_version(),
                compiled=compiled,
                deflated_source=deflated,
            )


def load(digest: str) -> Book:
    """From the compiled form, which is made anew if another version of the reader made it."""
    stored = models.Content.objects.filter(pk=digest)
    for compiled in stored.filter(reader=reader_version()).values_list("compiled", flat=True):
        return decode(compiled)
    if amended := models.Revision.objects.filter(pk=digest).exclude(base=None).first():
        book = mended(load(amended.source_digest), amended.shipped_errata)
        book = corrected(book, amended.errata) if amended.corrections else book
    else:
        book = read_book(stored.get().source)
    form = {"compiled": msgpack.encode(book), "reader": reader_version()}
    models.Content.objects.update_or_create(revision_id=digest, defaults=form)
    return book


def current_revisions(books: models.CodexQuerySet) -> dict[Listing, str]:
    rows = books.values_list("current", *models.LISTING_COLUMNS.values())
    return {models.listing_from(columns): digest for digest, *columns in rows}


class DatabaseShelf(BaseShelf):
    """Revisions never change, so what is cached is right in every process and for good."""

    def __init__(self, budget: int = BUDGET) -> None:
        super().__init__(budget)
        self._loaded = lru_cache(maxsize=BOOKS_KEPT)(load)

    def listings(self) -> Sequence[Listing]:
        """A retired core stays, since list files name their game system by it."""
        books = models.Codex.objects.filter(Q(core=True) | ~models.is_retired())
        return list(current_revisions(books))

    def companions(self) -> Sequence[Listing]:
        return list(current_revisions(models.Codex.objects.all()))

    def digest(self, listing: Listing) -> str:
        found = models.Codex.objects.listed_as(listing).order_by()
        for digest in found.values_list("current", flat=True):
            return str(digest)
        raise DataError(f"{listing.name} is not installed.")

    def unit_names(self, listings: Sequence[Listing]) -> dict[Listing, Collection[str]]:
        """From the rows for browsing, so that no book is read."""
        current = current_revisions(models.Codex.objects.all())
        found: dict[str, set[str]] = {current[each]: set() for each in listings if each in current}
        rows = models.Unit.objects.filter(revision__in=found).order_by()
        for digest, name in rows.values_list("revision", "name"):
            found[digest].add(name)
        return {each: found[current[each]] for each in listings if each in current}

    def book(self, digest: str) -> Book | None:
        try:
            return self._loaded(digest) if digest.isalnum() else None
        except models.Content.DoesNotExist:
            return None

    def prepare(self, codex: Codex) -> int:
        """The check is half of a load, so books that passed it together are spared another."""
        if codex.book.listing.format != "yaml" and (known := SETTLED.stored(codex.pin)):
            known.recall(codex)
            return known.entry_count
        passed = models.Revision.objects.filter(pk=codex.pin.codex, links_passed=seal(codex.pin))
        for entries in passed.values_list("entries", flat=True):
            return entries
        return super().prepare(codex)

    def holds(self, pin: Pin) -> bool:
        try:
            books = self.open(pin).books
        except DataError:
            return False
        return not any(book.listing.homebrew for book in books)  # that is for a player's shelf

    def forget(self) -> None:
        self._loaded.cache_clear()
        self._codexes.clear()


class Snapshot(DatabaseShelf):
    """These stored revisions as the current ones, whatever the database says now."""

    def __init__(self, current: dict[Listing, str]) -> None:
        super().__init__()
        self.current = current

    def listings(self) -> Sequence[Listing]:
        return sorted(self.current, key=lambda listing: not listing.core)

    def companions(self) -> Sequence[Listing]:
        return self.listings()

    def digest(self, listing: Listing) -> str:
        return self.current[listing]


def open_revision(digest: str) -> Codex:
    """Any revision, among today's companions, and without crowding the codexes that lists use."""
    aside = DatabaseShelf()
    pin = aside.pin(aside.require(digest).listing)
    return aside.open(Pin(digest, digest if pin.codex == pin.core else pin.core, pin.libraries))


shelf = DatabaseShelf(settings.CODEX_CACHE_MB * OPTIONS_A_MEGABYTE)
