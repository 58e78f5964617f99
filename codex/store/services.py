"""Installing game data.

SQLite has one writer, so an import stores and indexes each book in a short transaction, where no
one sees it, and publishes them all in a last one.
"""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from django.db import transaction
from django.db.models import Q

from codex import index
from codex.errata import applying
from codex.models import Codex, Content, GameSystem, Revision
from codex.progress import Progress, silent
from codex.readers import files, read_listing
from codex.readers.files import Source
from codex.schema import Allegiance, DataError, Listing
from codex.schema.errors import MissingLink
from codex.store import database, extracts
from codex.store.folder import bundled_folders
from codex.store.shelf import identity, newest
from codex.store.versions import index_version
from rules.games.registry import game_for

logger = logging.getLogger(__name__)

Status = Literal["installed", "updated", "unchanged", "superseded", "refused"]
Books = dict[tuple[str, str], Codex]  # by identity


@dataclass(frozen=True)
class Imported:
    """What became of one book. A superseded one is kept, but came with a later revision."""

    listing: Listing
    status: Status
    warnings: Sequence[str]
    notices: Sequence[str] = ()  # of errata whose detail the source has changed too
    refusal: str = ""


def describe(books: Sequence[Imported], warnings_shown: int | None = 3) -> str:
    lines = []
    for book in books:
        if book.refusal:
            lines.append(f"refused: {book.refusal}")
        elif book.status != "unchanged":
            shown = book.warnings[:warnings_shown]
            lines.append(f"{book.status}: {book.listing.name} ({book.listing.file_name})")
            lines += (f"  erratum: {notice}" for notice in book.notices)
            lines += (f"  warning: {warning}" for warning in shown)
            if more := len(book.warnings) - len(shown):
                lines.append(f"  and {more} more, which the admin's page for this codex lists")
    counts = Counter(book.status for book in books)
    return "\n".join([*lines, ", ".join(f"{n} {status}" for status, n in counts.items()) + "."])


def import_data(*, places: Iterable[Path | Source], progress: Progress = silent) -> list[Imported]:
    """Install these files, folders and archives, or raise `DataError` and install none.

    A book that lacks a linked catalogue is refused alone, if another army is left to install.
    """
    return install(sources(places, progress), progress)


def install_bundled(*, progress: Progress = silent) -> None:
    """Load what this release bundles anew. A book stays on a revision that the host chose."""
    loaded = set(Codex.objects.values_list("shipped", flat=True))
    if changed := [book for book in sources(bundled_folders()) if book.digest not in loaded]:
        install(changed, progress, bundled=True)


def make_current(*, digest: str, progress: Progress = silent) -> list[Imported]:
    """As if that revision's file were imported again."""
    return install([Content.objects.get(pk=digest).source], progress)


def retire(*, codex: Codex) -> None:
    """It is offered no more. The lists that have it, and the books that draw on it, go on."""
    Codex.objects.filter(pk=codex.pk).update(retired=True)


def bring_back(*, codex: Codex) -> None:
    """With its game system, if that was retired."""
    Codex.objects.filter(Q(pk=codex.pk) | Q(system=codex.system_id, core=True)).update(
        retired=False
    )


def refresh(*, progress: Progress = silent) -> None:
    reindex(progress=progress)
    extracts.refresh(database.DatabaseShelf(), progress)


def reindex(*, progress: Progress = silent) -> None:
    """Index anew the books whose errata or companions have changed, or our reader or facts."""
    outdated = ~Q(current__indexed_by=index_version())
    for codex in Codex.objects.filter(outdated).select_related("system", "current"):
        with suppress(DataError):  # which indexing reports
            applying.apply_shipped(codex)
    applying.apply_pending()
    new_cores = Codex.objects.filter(outdated, core=True).values("system")
    stale = Codex.objects.filter(outdated | Q(system__in=new_cores))
    stale = stale.select_related("system", "current").order_by("-core")
    shelf = database.DatabaseShelf()
    for done, codex in enumerate(stale, 1):
        try:
            index.build(opened := shelf.open_aside(shelf.pin(codex.listing)))
            file_by_game(codex, opened.army)
            del opened
        except DataError as error:  # a book that a stricter reader refuses must not stop the site
            logger.warning("%s", error)
        progress("Refreshing", done, len(stale))
    for revision in Revision.objects.filter(codex__isnull=False, current_of=None).exclude(
        indexed_by=""
    ):
        index.clear(revision.pk)


def file_by_game(codex: Codex, army: Allegiance) -> None:
    """New code may know the game of data that was installed when none did."""
    Codex.objects.filter(pk=codex.pk).update(faction=army.faction, kind=army.kind)
    if codex.core:
        GameSystem.objects.filter(pk=codex.system_id).update(edition=army.edition)


def sources(places: Iterable[Path | Source], progress: Progress = silent) -> Iterator[Source]:
    """Every book in these places, one in memory at a time."""
    given: list[Path | Source] = []
    for place in places:
        found = files.data_files(place) if isinstance(place, Path) else [place]
        if not found:
            raise DataError(f"{place}: the folder holds no game data.")
        given += found
    done = 0
    for position, file in enumerate(given, 1):
        for source in files.book_sources(file):
            yield source
            done += 1
            progress("Reading", done, done + len(given) - position)


def install(books: Iterable[Source], progress: Progress, bundled: bool = False) -> list[Imported]:
    published = set(Revision.objects.exclude(codex=None).values_list("pk", flat=True))
    before = {identity(it.listing): it for it in Codex.objects.select_related("system", "current")}
    retired = set(Codex.objects.retired())
    given: dict[str, Listing] = {}
    try:
        for source in books:
            given.setdefault(source.digest, read_listing(source))
            if source.digest not in published:
                database.save(source)
        arriving = arrivals(given, before, published, bundled)
        refused = lacking_links(given, arriving, preview(before, arriving))
        left_out = {d for d, listing in given.items() if identity(listing) in refused}
        discard(left_out - published)
        given = {d: listing for d, listing in given.items() if d not in left_out}
        arriving = {d: listing for d, listing in arriving.items() if d not in left_out}
        unseen = {d: it for d, it in given.items() if d in arriving or d not in published}
        mended = mend(unseen, preview(before, arriving))
        new = {mended[digest]: listing for digest, listing in arriving.items()}
        shelf = preview(before, new)
        armies = prepare(new, shelf, progress)
        with transaction.atomic():
            publish(new, shelf, armies, bundled)
            for digest, listing in given.items():
                file_under(Codex.objects.listed_as(listing).get(), digest, bundled)
    except BaseException:
        discard(given.keys() - published)
        raise
    refresh(progress=progress)

    revisions = Revision.objects.in_bulk(given)

    def status(digest: str) -> Status:
        was = before.get(identity(given[digest]))
        if digest in arriving:
            return "updated" if was else "installed"
        if was in retired:
            return "installed"
        return "unchanged" if digest in published else "superseded"

    notices = applying.notices()
    taken = [Imported(given[d], status(d), revisions[d].warnings, notices[d]) for d in given]
    return [*taken, *refused.values()]


def discard(digests: set[str]) -> None:
    unpublished = Revision.objects.filter(codex=None)
    unpublished.filter(base__in=digests).delete()
    unpublished.filter(pk__in=digests).delete()


def lacking_links(
    given: dict[str, Listing], arriving: dict[str, Listing], shelf: database.Snapshot
) -> dict[tuple[str, str], Imported]:
    """By identity. An army without its library would be priced wrongly, with no sign of it."""
    refused = {}
    for listing in arriving.values():
        try:
            shelf.pin(listing)
        except MissingLink as error:
            if listing.core:
                raise
            refused[identity(listing)] = Imported(listing, "refused", (), refusal=str(error))
    if refused and all(it.core or it.library or identity(it) in refused for it in given.values()):
        raise MissingLink(" ".join(book.refusal for book in refused.values()))
    return refused


def arrivals(
    given: dict[str, Listing], before: Books, published: set[str], bundled: bool
) -> dict[str, Listing]:
    """The revisions that become current. The latest import wins, whatever was numbered higher.

    Of several revisions of a book in one import, the highest does. Some authors never change the
    number, so among equals it is one whose content is new here, or else the current one.
    """
    current = {each.current.source_digest for each in before.values()}
    ranked = sorted(given, key=lambda d: (d not in published, d in current, d))
    digests = {given[digest]: digest for digest in ranked}
    winners = {digests[listing]: listing for listing in newest(map(given.__getitem__, ranked))}
    chosen = {key for key, it in before.items() if it.current.source_digest != it.shipped}
    return {
        digest: listing
        for digest, listing in winners.items()
        if digest not in current and not (bundled and identity(listing) in chosen)
    }


def mend(sources: dict[str, Listing], shelf: database.Snapshot) -> dict[str, str]:
    """For each source, the digest of its revision with our errata."""
    cores = {listing.id: shelf.digest(listing) for listing in shelf.listings() if listing.core}
    found = {digest: digest for digest in sources}
    for digest, listing in sources.items():
        if listing.system in cores:  # or else `prepare` refuses it
            game = game_for(shelf.require(digest), shelf.require(cores[listing.system]))
            found[digest] = applying.mend(Revision.objects.get(pk=digest), listing, game).pk
    return found


def preview(before: Books, arriving: dict[str, Listing]) -> database.Snapshot:
    """The shelf as it will be."""
    replaced = set(map(identity, arriving.values()))
    kept = {it.listing: it.current_id for key, it in before.items() if key not in replaced}
    return database.Snapshot(kept | {listing: digest for digest, listing in arriving.items()})


def prepare(
    new: dict[str, Listing], shelf: database.Snapshot, progress: Progress
) -> dict[str, Allegiance]:
    """Check every book that the import touches, then index the new ones."""
    systems = {listing.system for listing in new.values()}
    pins = [shelf.pin(listing) for listing in shelf.listings() if listing.system in systems]
    touched = [pin for pin in pins if any(d in new for d in (pin.codex, pin.core, *pin.libraries))]
    armies = {pin.codex: shelf.open_aside(pin).army for pin in touched}
    arriving = [pin for pin in touched if pin.codex in new]
    for done, pin in enumerate(arriving, 1):
        index.build(codex := shelf.open_aside(pin))
        extracts.make(codex)
        del codex
        progress("Indexing", done, len(arriving))
    return armies


def publish(
    new: dict[str, Listing], shelf: database.Snapshot, armies: dict[str, Allegiance], shipped: bool
) -> None:
    for listing in shelf.listings():
        digest = shelf.digest(listing)
        if digest not in new:
            continue
        army = armies[digest]
        bundled = shipped or Revision.objects.get(pk=digest).bundled
        if listing.core:
            GameSystem.objects.update_or_create(
                source_id=listing.id,
                defaults={"name": listing.name, "edition": army.edition, "bundled": bundled},
            )
        Codex.objects.update_or_create(
            system=GameSystem.objects.get(source_id=listing.system),
            source_id=listing.id,
            defaults={
                "name": listing.name,
                "faction": army.faction,
                "kind": army.kind,
                "core": listing.core,
                "library": listing.library,
                "bundled": bundled,
                "current_id": digest,
            },
        )
    Revision.objects.filter(pk__in=armies.keys() - new).update(indexed_by="")


def file_under(codex: Codex, digest: str, bundled: bool) -> None:
    """A start notes what it has loaded. A host who imports a retired book wants it back."""
    revision = Revision.objects.filter(pk=digest)
    Revision.objects.filter(Q(pk=digest) | Q(base=digest)).update(codex=codex)
    if bundled:
        revision.update(bundled=True)
        Codex.objects.filter(pk=codex.pk).update(shipped=digest)
    else:
        bring_back(codex=codex)
