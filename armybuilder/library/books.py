"""The books that a visitor may read. Any other answers 404."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.urls import reverse

from armybuilder.catalog.models import Homebrew
from armybuilder.catalog.shelf import PlayersShelf
from armybuilder.library.contents import BookUnit, Contents
from armybuilder.library.datasheets import PrintedUnit, printed_unit
from armybuilder.library.packing import contents
from codex import models
from codex.schema import Codex, DataError, Listing, Pin


@dataclass
class OpenBook:
    shelf: PlayersShelf
    book: models.Codex | Homebrew
    pin: Pin

    @property
    def listing(self) -> Listing:
        return self.book.listing

    @property
    def homebrew(self) -> Homebrew | None:
        return self.book if isinstance(self.book, Homebrew) else None

    @property
    def is_army(self) -> bool:
        listing = self.listing
        return self.homebrew.is_army if self.homebrew else not (listing.core or listing.library)

    @cached_property
    def url(self) -> str:
        return reverse("library:book", args=[self.book.pk])

    @cached_property
    def codex(self) -> Codex:
        return self.shelf.open(self.pin)

    @cached_property
    def contents(self) -> Contents:
        return contents(self.pin)

    def printed(self, unit: BookUnit) -> PrintedUnit:
        return printed_unit(unit.option(self.codex), self.shelf)

    def revisions(self) -> QuerySet[models.Revision]:
        if isinstance(self.book, Homebrew):
            return models.Revision.objects.filter(batch__book=self.book.pk)
        return self.book.revisions.all()


def installed() -> models.CodexQuerySet:
    return (
        models.Codex.objects.offered()
        .select_related("system", "current")
        .defer("current__warnings")
    )


def book_of(shelf: PlayersShelf, key: str) -> OpenBook:
    book = shelf.homebrew.get(key) or get_object_or_404(installed(), pk=number(key))
    try:
        open_book = OpenBook(shelf, book, shelf.pin(book.listing))
        shelf.open(open_book.pin)
    except DataError as error:  # a homebrew whose base has changed under it
        raise Http404 from error
    return open_book


def number(key: str) -> int:
    if not (key.isascii() and key.isdigit() and len(key) < 10):
        raise Http404
    return int(key)
