"""What pages need of a whole book and is slow to work out, made once when it is installed.

Settling every trait of a large community codex takes seconds. Our own YAML states its traits, so
it needs no extracts. Nor does anything break without one: the page then does the work itself.
"""

import logging
import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django.db.models import F
from msgspec import msgpack

from codex import models
from codex.progress import Progress
from codex.schema import Codex, DataError, Pin
from codex.store.shelf import BaseShelf
from codex.store.versions import seal

logger = logging.getLogger(__name__)

T = TypeVar("T")


@dataclass(frozen=True)
class Kind(Generic[T]):
    name: str
    type: type[T]
    make: Callable[[Codex], T]
    version: Callable[[], str]  # of the code that makes it
    least_entries: int = 0  # a smaller book is quick enough without

    def suits(self, format: str, entries: int) -> bool:
        return format != "yaml" and entries >= self.least_entries

    def stored(self, pin: Pin) -> T | None:
        rows = models.Extract.objects.filter(
            revision=pin.codex, kind=self.name, seal=seal(pin), version=self.version()
        )
        for deflated in rows.values_list("deflated", flat=True):
            return self.decode(deflated)
        return None

    def stored_for(self, digests: Iterable[str]) -> dict[str, T]:
        """By revision, for many books at once, and without reading any of them."""
        rows = models.Extract.objects.filter(
            revision__in=digests,
            kind=self.name,
            seal=F("revision__links_passed"),
            version=self.version(),
        )
        found = rows.values_list("revision", "deflated")
        return {digest: self.decode(deflated) for digest, deflated in found}

    def decode(self, deflated: bytes | memoryview) -> T:
        return msgpack.decode(zlib.decompress(deflated), type=self.type)

    def store(self, codex: Codex) -> None:
        deflated = zlib.compress(msgpack.encode(self.make(codex)))
        fields = {"seal": seal(codex.pin), "version": self.version(), "deflated": deflated}
        models.Extract.objects.update_or_create(fields, revision_id=codex.pin.codex, kind=self.name)


KINDS: list[Kind[Any]] = []  # which the apps above add to


def make(codex: Codex) -> None:
    """Cheapest straight after indexing, which has settled many of the same traits."""
    for kind in KINDS:
        if kind.suits(codex.book.listing.format, codex.entry_count):
            try:
                kind.store(codex)
            except DataError as error:
                logger.warning("%s", error)


def lacking() -> list[models.Codex]:
    made = set(models.Extract.objects.values_list("revision", "kind", "seal", "version"))

    def is_complete(it: models.Revision) -> bool:
        kinds = (kind for kind in KINDS if kind.suits(it.format, it.entries))
        return all((it.pk, kind.name, it.links_passed, kind.version()) in made for kind in kinds)

    books = models.Codex.objects.select_related("system", "current").defer("current__warnings")
    return [book for book in books if not is_complete(book.current)]


def refresh(shelf: BaseShelf, progress: Progress) -> None:
    models.Extract.objects.filter(revision__codex__isnull=False, revision__current_of=None).delete()
    books = lacking()
    for done, book in enumerate(books, 1):
        try:
            make(shelf.open_aside(shelf.pin(book.listing)))
        except DataError as error:
            logger.warning("%s", error)
        progress("Preparing the library", done, len(books))
