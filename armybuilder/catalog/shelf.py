"""What one player can choose from: the installed books, their own homebrew, and what is shared."""

from collections.abc import Collection, Sequence
from functools import cached_property
from pathlib import PurePath

from django.contrib.auth.models import AnonymousUser, User
from django.db.models import F, Q
from msgspec.structs import replace

from armybuilder.catalog.models import Batch, Homebrew
from codex.schema import Book, Codex, DataError, Listing, Pin
from codex.schema.book import titles
from codex.store import database
from codex.store.shelf import BaseShelf
from rules.words import comparable

NOBODY = Q(pk__in=[])


class PlayersShelf(BaseShelf):
    """Made for one request. It opens whatever a stored list pins, but offers only what is seen."""

    def __init__(self, wrote: Q, pinned: Q) -> None:
        """`wrote` matches the player's homebrew, and `pinned` the batches under their lists."""
        super().__init__()
        self.wrote, self.pinned = wrote, pinned

    @cached_property
    def homebrew(self) -> dict[str, Homebrew]:
        """The player's own, then that of others in the order that it was written."""
        seen = Homebrew.objects.usable().filter(self.wrote | Q(shared=True))
        own = Q(pk__in=Homebrew.objects.filter(self.wrote))
        marked = seen.annotate(is_own=own).order_by(F("is_own").desc(), "created")  # type: ignore[no-redef]
        return {each.pk: each for each in marked}

    @cached_property
    def _listings(self) -> list[Listing]:
        """A title that is taken stays with the book that had it, so that none can be shadowed."""
        found = list(database.shelf.listings())
        taken = {comparable(title) for listing in found for title in (*titles(listing), listing.id)}
        for each in self.homebrew.values():
            listing = each.listing
            if comparable(listing.name) in taken:
                listing = replace(listing, name=f"{each.title} ({each.pk})")
            if comparable(PurePath(listing.file_name).stem) in taken:
                listing = replace(listing, file_name=f"{each.pk}.yaml")
            taken.update(map(comparable, titles(listing)))
            found.append(listing)
        return found

    def listings(self) -> Sequence[Listing]:
        return self._listings

    def companions(self) -> Sequence[Listing]:
        return [*database.shelf.companions(), *(each for each in self._listings if each.homebrew)]

    def digest(self, listing: Listing) -> str:
        if not listing.homebrew:
            return database.shelf.digest(listing)
        found = self.homebrew.get(listing.id)
        if not found or found.listing.system != listing.system:
            raise DataError(f"{listing.name} has been deleted, or is no longer shared.")
        return str(found.current_id)

    def unit_names(self, listings: Sequence[Listing]) -> dict[Listing, Collection[str]]:
        return database.shelf.unit_names(listings)

    def book(self, digest: str) -> Book | None:
        return database.shelf.book(digest)

    def open(self, pin: Pin) -> Codex:
        return database.shelf.open(pin)

    def holds(self, pin: Pin) -> bool:
        digests = {pin.codex, pin.core, *pin.libraries}
        try:
            homebrew = sum(self.require(each).listing.homebrew for each in digests)
            if homebrew and self._seen(digests) < homebrew:
                return False
            self.open(pin)
        except DataError:
            return False
        return True

    def _seen(self, digests: set[str]) -> int:
        seen = Batch.objects.filter(Q(book__in=self.homebrew) | self.pinned, pk__in=digests)
        return seen.distinct().count()


def owners_shelf(owner_id: int) -> PlayersShelf:
    return PlayersShelf(Q(author__owner=owner_id), Q(revision__lists__owner=owner_id))


def users_shelf(user: User | AnonymousUser) -> PlayersShelf:
    if not user.is_authenticated:
        return PlayersShelf(NOBODY, NOBODY)
    return PlayersShelf(Q(author=user), Q(revision__lists__owner__user=user))
