"""All of a player's lists as a zip: a list file for each, and an index of what those lack."""

from __future__ import annotations

import zipfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from tempfile import TemporaryFile
from typing import IO, Annotated, Literal

import msgspec
from django.core.files import File
from django.utils import timezone
from django.utils.text import slugify

from armybuilder.catalog.services import MAX_BOOKS
from armybuilder.lists.models import Owner, StoredList
from codex.progress import Progress, silent
from codex.readers.files import MAX_ARCHIVE_FILES, MAX_ARCHIVE_SIZE, MEGABYTE, Source
from codex.schema import DataError
from codex.store.database import shelf
from rules.formats.listfile import write_list
from rules.lists.document import ArmyList, Name, Names

INDEX = "armybuilder-archive.json"
MAX_VERSIONS = 10_000
# The index holds every named version, so it may fill the archive. Real ones then have 8 million.
MAX_INDEX_VALUES = 10_000_000
PART_LISTS = MAX_ARCHIVE_FILES - 10  # packed bytes may by chance look like one more file
PART_SIZE = MAX_ARCHIVE_SIZE - 2 * MEGABYTE  # unpacked, with room for the zip's own headers

Tick = Callable[[], None]
Likeness = tuple[int, bool]  # a list's fingerprint, and whether it is in the bin
Labels = tuple[frozenset[str], tuple[str, ...]]  # its tags, and the names of its versions


class NamedVersion(msgspec.Struct):
    name: Name
    list: msgspec.Raw  # a list file, decoded only when its turn comes


class ArchivedList(msgspec.Struct, omit_defaults=True):
    tags: Names = ()
    versions: Annotated[tuple[NamedVersion, ...], msgspec.Meta(max_length=MAX_VERSIONS)] = ()
    in_bin: bool = False
    shared: bool = False  # an archive that does not say may hold a list whose link was withdrawn
    twins: int = 0  # where several in an archive's parts are alike: those with its labels too

    @property
    def labels(self) -> Labels:
        return frozenset(self.tags), tuple(version.name for version in self.versions)


class ArchiveIndex(msgspec.Struct):
    format: Literal[1]
    account: dict[str, str] = {}  # for its owner to read: an import leaves the account alone
    lists: dict[str, ArchivedList] = {}  # by file name
    homebrew: Annotated[tuple[str, ...], msgspec.Meta(max_length=MAX_BOOKS)] = ()  # oldest first


class Part:
    """A zip that stays within the limits of an import. Each has the homebrew, so any order does."""

    def __init__(self, owner: Owner) -> None:
        self.index, self.file = ArchiveIndex(1), TemporaryFile()  # noqa: SIM115
        if user := owner.user:
            self.index.account = {"username": user.username, "email": user.email}
            self.index.homebrew = tuple(book.text for book in user.homebrew.order_by("created"))
        self.zip = zipfile.ZipFile(self.file, "w", zipfile.ZIP_DEFLATED)
        self.likenesses: dict[str, Likeness] = {}
        start = msgspec.json.encode(self.index)
        self.size, self.values = len(start), values_in(start)

    def take(self, name: str, army_list: ArmyList, entry: ArchivedList) -> bool:
        """Unless it is full. Its first list is always taken."""
        plain, indexed = as_json(army_list), msgspec.json.encode({name: entry})
        content = msgspec.json.format(plain)
        self.size += len(content) + len(indexed)
        self.values += values_in(indexed) + 1  # with its `twins`
        if self.likenesses and (
            len(self.likenesses) >= PART_LISTS
            or self.size > PART_SIZE
            or self.values > MAX_INDEX_VALUES
        ):
            return False
        self.zip.writestr(f"lists/{name}", content)
        self.index.lists[name], self.likenesses[name] = entry, (hash(plain), entry.in_bin)
        return True

    def close(self, alike: Mapping[Likeness, list[Labels]]) -> IO[bytes]:
        twins = {likeness: Counter(labels) for likeness, labels in alike.items() if labels[1:]}
        for name, entry in self.index.lists.items():
            if found := twins.get(self.likenesses[name]):
                entry.twins = max(found[entry.labels], 1)  # it may have been labelled meanwhile
        with self.zip:
            self.zip.writestr(INDEX, msgspec.json.encode(self.index))
        self.file.seek(0)
        return self.file


def write_archive(*, owner: Owner, progress: Progress = silent) -> list[File[bytes]]:
    """One zip, or several where one would be too large to import."""
    files, part, alike = [], Part(owner), defaultdict[Likeness, list[Labels]](list)
    for number, (stored, tick) in enumerate(each_list(owner, "Packing the lists", progress), 1):
        name = f"{number:04}-{slugify(stored.name)[:60] or 'list'}.json"
        entry = entry_for(stored, tick)
        while not part.take(name, stored.army_list, entry):
            for each, _ in () if alike else each_list(owner, "Comparing the lists", progress):
                alike[likeness_of(each)].append(labels_of(each))
            files.append(part.close(alike))
            part = Part(owner)
    files.append(part.close(alike))
    stem = f"army-lists-{timezone.localdate()}"
    if len(files) == 1:
        return [File(files[0], f"{stem}.zip")]
    return [File(it, f"{stem}-part-{n}-of-{len(files)}.zip") for n, it in enumerate(files, 1)]


def each_list(owner: Owner, step: str, progress: Progress) -> Iterator[tuple[StoredList, Tick]]:
    """Rows are read one by one: a cursor left open would keep a job from reporting on SQLite."""
    kept = StoredList.objects.filter(owner=owner.pk).kept()
    ids = list(kept.order_by("updated").values_list("pk", flat=True))
    for done, id in enumerate(ids):
        tick = partial(progress, step, done, len(ids))
        tick()
        for stored in StoredList.objects.filter(pk=id):  # unless it has gone meanwhile
            yield stored, tick


def entry_for(stored: StoredList, tick: Tick) -> ArchivedList:
    versions = []
    for version in stored.versions.exclude(name="").order_by("number").defer("deflated"):
        tick()
        versions.append(NamedVersion(version.name, msgspec.Raw(as_json(version.army_list))))
    return ArchivedList(
        tags=tuple(tag.name for tag in stored.tags.all()),
        versions=tuple(versions),
        in_bin=stored.deleted is not None,
        shared=stored.share_token is not None,
    )


def as_json(army_list: ArmyList) -> bytes:
    return msgspec.json.encode(write_list(army_list, shelf))


def fingerprint(army_list: ArmyList) -> int:
    """Of its list file, which is the same whatever ids a list has inside."""
    return hash(as_json(army_list))


def likeness_of(stored: StoredList) -> Likeness:
    return fingerprint(stored.army_list), stored.deleted is not None


def labels_of(stored: StoredList) -> Labels:
    names = stored.versions.exclude(name="").order_by("number").values_list("name", flat=True)
    return frozenset(tag.name for tag in stored.tags.all()), tuple(names)


def values_in(json: bytes) -> int:
    return json.count(b",") + json.count(b"{")


def read_index(source: Source) -> ArchiveIndex:
    if values_in(source.content) > MAX_INDEX_VALUES:
        raise DataError(f"{INDEX} holds more than the limit of {MAX_INDEX_VALUES:,} values.")
    try:
        return msgspec.json.decode(source.content, type=ArchiveIndex)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise DataError(f"{INDEX} is damaged: {error}.") from error
