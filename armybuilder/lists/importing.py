"""Lists in from files and archives. Each is worked out with no lock held, and stored whole."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from uuid import UUID, uuid4, uuid5

import msgspec
from django.db import transaction

from armybuilder.catalog.models import Homebrew
from armybuilder.catalog.services import save_homebrew
from armybuilder.catalog.shelf import owners_shelf
from armybuilder.core import quotas
from armybuilder.lists import labels, services
from armybuilder.lists.archive import (
    INDEX,
    ArchivedList,
    ArchiveIndex,
    Labels,
    Likeness,
    Tick,
    fingerprint,
    labels_of,
    likeness_of,
    read_index,
)
from armybuilder.lists.models import Owner, PinnedRevision, StoredList, Version
from codex.progress import Progress, silent
from codex.readers.files import MEGABYTE, Source, members, placed
from codex.schema import DataError, Shelf
from codex.store.database import shelf
from rules.engine.checks.data import DAMAGED
from rules.formats.files import SUFFIXES, read_any
from rules.formats.list_files import read_json
from rules.formats.ros.saved import BooksMissing
from rules.lists.changes import describe
from rules.lists.document import ArmyList

MAX_HISTORY = 32 * MEGABYTE  # of one list's named versions, packed

Step = tuple[ArmyList, str]  # a state of a list, and its name if it has one


class ImportReport(msgspec.Struct):
    lists: list[UUID] = []
    known: int = 0  # lists that the owner has already
    errors: list[str] = []
    warnings: list[str] = []
    lacks_books: bool = False  # a roster was refused for that

    def refuse(self, error: DataError, file: Source) -> None:
        self.errors.append(placed(error, file))
        self.lacks_books |= isinstance(error.__cause__, BooksMissing)


def import_files(
    *, owner: Owner, files: Iterable[Source], key: UUID | None = None, progress: Progress = silent
) -> ImportReport:
    """A list that cannot be read does not hold up the others.

    The lists' ids follow from `key`, so a call with the same key goes on where another stopped.
    """
    importer, key = Importer(owner, progress), key or uuid4()
    for number, file in enumerate(files):
        take = importer.take_archive if file.suffix == ".zip" else importer.take_file
        try:
            take(file, uuid5(key, str(number)))
        except DataError as error:
            importer.imported.refuse(error, file)
    return importer.imported


@dataclass
class Importer:
    owner: Owner
    progress: Progress
    imported: ImportReport = field(default_factory=ImportReport)

    def take_file(self, file: Source, id: UUID) -> None:
        self.progress(f"Reading {printable(file.name)}", 0, 0)
        if not self.owner.lists.filter(pk=id).exists():
            army_list = read_any(file, owners_shelf(self.owner.pk))
            store_list(
                StoredList(id, owner=self.owner), [(army_list, "")], ArchivedList(), file.name
            )
            self.warn_of_damage(army_list, file)
        self.imported.lists.append(id)

    def take_archive(self, archive: Source, key: UUID) -> None:
        index, count = self.look_through(archive)
        self.take_homebrew(index.homebrew)
        ids = [uuid5(key, str(number)) for number in range(count)]
        seen, had = owners_shelf(self.owner.pk), Holdings(self.owner, without=set(ids))
        sources = (each for each in members(archive, SUFFIXES, INDEX) if each.name != INDEX)
        for done, (id, source) in enumerate(zip(ids, sources, strict=True)):
            tick = partial(self.progress, "Importing the lists", done, count)
            tick()
            if self.owner.lists.filter(pk=id).exists():
                self.imported.lists.append(id)
                continue
            entry = index.lists.get(source.name) or ArchivedList(shared=True)
            try:
                army_list = read_any(source, seen)
                if had.include(army_list, entry, tick):
                    self.imported.known += 1
                    continue
                stored = StoredList(id, owner=self.owner)
                if not entry.shared:
                    stored.share_token = None
                store_list(stored, steps(army_list, entry, seen, tick), entry, source.name)
                self.warn_of_damage(army_list, source)
                self.imported.lists.append(id)
            except DataError as error:
                self.imported.refuse(error, source)

    def warn_of_damage(self, army_list: ArmyList, file: Source) -> None:
        if army_list.damaged_import:
            self.imported.warnings.append(f"{printable(file.name)}: {DAMAGED}")

    def look_through(self, archive: Source) -> tuple[ArchiveIndex, int]:
        """Its index and the number of its lists. This finds damage before anything is stored."""
        index, count = ArchiveIndex(1), 0
        for source in members(archive, SUFFIXES, INDEX):
            self.progress("Opening the archive", 0, 0)
            if source.name == INDEX:
                index = read_index(source)
            else:
                count += 1
        if not count and not index.homebrew:
            raise DataError("the archive holds no lists.")
        return index, count

    def take_homebrew(self, texts: tuple[str, ...]) -> None:
        """Before the lists that may need it."""
        errors, author = self.imported.errors, self.owner.user
        if author is None:
            advice = "Sign in, and import it again to have that too."
            errors += [f"The archive holds homebrew. {advice}"] if texts else []
            return
        had = set(author.homebrew.values_list("text", flat=True))
        for done, text in enumerate(texts):
            self.progress("Importing the homebrew", done, len(texts))
            try:
                if text not in had:
                    save_homebrew(book=Homebrew(author=author), text=text)
            except DataError as error:
                errors.append(f"Homebrew {done + 1} of the archive: {error}")


class Holdings:
    """The lists that an owner had before an archive. Only namesakes of its lists are opened."""

    def __init__(self, owner: Owner, without: set[UUID]) -> None:
        self.unopened: dict[str, list[UUID]] = {}
        self.found = defaultdict[Likeness, Counter[Labels]](Counter)
        for id, name in owner.lists.kept().values_list("pk", "name"):
            if id not in without:
                self.unopened.setdefault(name, []).append(id)

    def include(self, army_list: ArmyList, entry: ArchivedList, tick: Tick) -> bool:
        """Its twins from another part of the archive are not taken for it."""
        for id in self.unopened.pop(army_list.name, ()):
            tick()
            for stored in StoredList.objects.filter(pk=id):
                self.found[likeness_of(stored)][labels_of(stored)] += 1
        if not (alike := self.found and self.found.get((fingerprint(army_list), entry.in_bin))):
            return False
        return alike[entry.labels] >= entry.twins


def steps(army_list: ArmyList, entry: ArchivedList, seen: Shelf, tick: Tick) -> Iterator[Step]:
    """Its named versions come first, so that they are its history."""
    last = None
    for version in entry.versions:
        tick()
        last = read_json(Source(f"“{version.name}”", bytes(version.list)), seen)
        yield last, version.name.strip()
    if last is None or fingerprint(last) != fingerprint(army_list):
        yield army_list, ""


def printable(name: str) -> str:
    return "".join(filter(str.isprintable, name))


def store_list(
    stored: StoredList, steps: Iterable[Step], entry: ArchivedList, file_name: str
) -> None:
    versions, digests, size = [], set(), 0
    for army_list, name in steps:
        if not stored.version:
            change = services.NextVersion(army_list, f"Imported from {printable(file_name)}")
        elif army_list == stored.army_list:  # two names for one state of the list
            change = services.NextVersion(army_list, "Saved again", stored.undo_to)
        else:
            change = services.NextVersion(
                army_list, describe(stored.army_list, army_list, shelf), stored.version
            )
        stored, version, evaluation = services.drafted(stored, change)
        evaluation.roster.close()
        version.name, version.stored = name, StoredList(stored.pk)  # lets go of each document
        versions.append(version)
        digests |= services.digests(army_list)
        if (size := size + len(version.deflated)) > MAX_HISTORY:
            raise DataError(f"its named versions pass the limit of {MAX_HISTORY // MEGABYTE} MB.")
    quotas.LISTS.spend()
    quotas.spend_bytes(size + len(stored.document.encode()))
    pins = [PinnedRevision(stored=stored, revision_id=digest) for digest in digests]
    with transaction.atomic():
        stored.save()
        Version.objects.bulk_create(versions)
        PinnedRevision.objects.bulk_create(pins)
        labels.set_tags(stored=stored, tags=entry.tags)
        if entry.in_bin:
            services.delete_list(stored=stored)
