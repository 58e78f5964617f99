"""All of a player's lists as one zip: a list file for each, and an index of what those lack."""

from __future__ import annotations

import zipfile
from collections.abc import Callable
from functools import partial
from tempfile import TemporaryFile
from typing import Annotated, Literal

import msgspec
from django.core.files import File
from django.utils import timezone
from django.utils.text import slugify

from armybuilder.catalog.services import MAX_BOOKS
from armybuilder.lists.models import Owner, StoredList
from codex.progress import Progress, silent
from codex.readers.files import Source
from codex.schema import DataError
from codex.store.database import shelf
from rules.formats.listfile import write_list
from rules.lists.document import ArmyList, Name, Names

INDEX = "armybuilder-archive.json"
MAX_VERSIONS = 10_000
# The index holds every named version, so it may fill the archive. Real ones then have 8 million.
MAX_INDEX_VALUES = 10_000_000


class NamedVersion(msgspec.Struct):
    name: Name
    list: msgspec.Raw  # a list file, decoded only when its turn comes


class ArchivedList(msgspec.Struct, omit_defaults=True):
    tags: Names = ()
    versions: Annotated[tuple[NamedVersion, ...], msgspec.Meta(max_length=MAX_VERSIONS)] = ()
    in_bin: bool = False
    shared: bool = False  # an archive that does not say may hold a list whose link was withdrawn


class ArchiveIndex(msgspec.Struct):
    format: Literal[1]
    account: dict[str, str] = {}  # for its owner to read: an import leaves the account alone
    lists: dict[str, ArchivedList] = {}  # by file name
    homebrew: Annotated[tuple[str, ...], msgspec.Meta(max_length=MAX_BOOKS)] = ()  # oldest first


def write_archive(*, owner: Owner, progress: Progress = silent) -> File[bytes]:
    """Rows are read one by one: a cursor left open would keep a job from reporting on SQLite."""
    index, file = ArchiveIndex(1), TemporaryFile()  # noqa: SIM115
    if user := owner.user:
        index.account = {"username": user.username, "email": user.email}
        index.homebrew = tuple(book.text for book in user.homebrew.order_by("created"))
    kept = StoredList.objects.filter(owner=owner.pk).kept()
    ids = list(kept.order_by("updated").values_list("pk", flat=True))
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for done, id in enumerate(ids):
            tick = partial(progress, "Packing the lists", done, len(ids))
            tick()
            for stored in StoredList.objects.filter(pk=id):  # unless it has gone meanwhile
                name = f"{done + 1:04}-{slugify(stored.name)[:60] or 'list'}.json"
                archive.writestr(f"lists/{name}", msgspec.json.format(as_json(stored.army_list)))
                index.lists[name] = entry_for(stored, tick)
        archive.writestr(INDEX, msgspec.json.encode(index))
    file.seek(0)
    return File(file, f"army-lists-{timezone.localdate()}.zip")


def entry_for(stored: StoredList, tick: Callable[[], None]) -> ArchivedList:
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


def read_index(source: Source) -> ArchiveIndex:
    if source.content.count(b",") + source.content.count(b"{") > MAX_INDEX_VALUES:
        raise DataError(f"{INDEX} holds more than the limit of {MAX_INDEX_VALUES:,} values.")
    try:
        return msgspec.json.decode(source.content, type=ArchiveIndex)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise DataError(f"{INDEX} is damaged: {error}.") from error
