"""All of a player's lists as one zip: a list file for each, and an index of what those lack."""

import io
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

import msgspec
from django.db import transaction
from django.db.models import Prefetch
from django.utils.text import slugify

from armybuilder.homebrew.models import Homebrew
from armybuilder.homebrew.services import MAX_BOOKS, save_homebrew
from armybuilder.homebrew.shelf import owners_shelf
from armybuilder.interchange import READERS, read_any
from armybuilder.rosters import labels, services
from armybuilder.rosters.models import ListQuerySet, Owner, StoredList, Version
from codex.readers.files import Source, members, placed
from codex.schema import DataError
from codex.store import shelf
from rules.document import ArmyList, Name, Names
from rules.listfile import read_list, write_list
from rules.validation import convert

INDEX = "armybuilder-archive.json"


class NamedVersion(msgspec.Struct):
    name: Name
    list: dict[str, Any]


class Entry(msgspec.Struct, omit_defaults=True):
    tags: Names = ()
    versions: Annotated[tuple[NamedVersion, ...], msgspec.Meta(max_length=1_000)] = ()
    in_bin: bool = False


class Index(msgspec.Struct):
    format: Literal[1]
    account: dict[str, str] = {}  # for its owner to read: an import leaves the account alone
    lists: dict[str, Entry] = {}  # by file name
    homebrew: Annotated[tuple[str, ...], msgspec.Meta(max_length=MAX_BOOKS)] = ()  # oldest first


@dataclass
class Imported:
    lists: list[StoredList] = field(default_factory=list)
    known: int = 0  # lists that the owner has already
    errors: list[str] = field(default_factory=list)


def write_archive(
    *, lists: ListQuerySet, account: dict[str, str], homebrew: Iterable[str] = ()
) -> bytes:
    named = Prefetch("versions", Version.objects.exclude(name="").order_by("number"))
    kept = lists.kept().order_by("updated").prefetch_related("tags", named)
    index, buffer = Index(1, account, homebrew=tuple(homebrew)), io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, stored in enumerate(kept.iterator(chunk_size=100), 1):
            name = f"{number:04}-{slugify(stored.name)[:60] or 'list'}.json"
            archive.writestr(f"lists/{name}", as_json(write_list(stored.army_list, shelf)))
            index.lists[name] = Entry(
                tags=tuple(tag.name for tag in stored.tags.all()),
                versions=tuple(
                    NamedVersion(version.name, write_list(version.army_list, shelf))
                    for version in stored.versions.all()
                ),
                in_bin=stored.deleted is not None,
            )
        archive.writestr(INDEX, msgspec.json.encode(index))
    return buffer.getvalue()


def as_json(data: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(data))


def import_files(*, owner: Owner, files: Iterable[Source]) -> Imported:
    """Lists, and archives of them. A list that cannot be read does not hold up the others."""
    imported = Imported()
    for file in files:
        is_archive = file.suffix == ".zip"
        had = fingerprints(owner) if is_archive else set()
        try:
            if is_archive:
                imported.errors += import_homebrew(owner, index_of(file).homebrew)
            seen = owners_shelf(owner.pk)
            for source, entry in unpacked(file) if is_archive else [(file, Entry())]:
                try:
                    army_list = read_any(source, seen)
                    if had and (fingerprint(army_list), entry.in_bin) in had:
                        imported.known += 1
                    else:
                        imported.lists.append(import_list(owner, army_list, entry, source.name))
                except DataError as error:
                    imported.errors.append(placed(error, source))
        except DataError as error:
            imported.errors.append(placed(error, file))
    return imported


def fingerprint(army_list: ArmyList) -> int:
    """Of its list file, which is the same whatever ids a list has inside."""
    return hash(msgspec.json.encode(write_list(army_list, shelf)))


def fingerprints(owner: Owner) -> set[tuple[int, bool]]:
    """Each with whether it is in the bin."""
    lists = StoredList.objects.filter(owner=owner).kept()
    return {(fingerprint(it.army_list), it.deleted is not None) for it in lists.iterator()}


def unpacked(archive: Source) -> Iterator[tuple[Source, Entry]]:
    names = [source.name for source in members(archive, READERS)]  # finds damage up front
    index = index_of(archive)
    if not set(names) - {INDEX} and not index.homebrew:
        raise DataError("the archive holds no lists.")
    for source in members(archive, READERS):
        if source.name != INDEX:
            yield source, index.lists.get(source.name, Entry())


def index_of(archive: Source) -> Index:
    indexes = (read_index(it) for it in members(archive, [".json"]) if it.name == INDEX)
    return next(indexes, Index(1))


def import_homebrew(owner: Owner, texts: tuple[str, ...]) -> Iterator[str]:
    """Before the lists that may need it. Yields what went wrong."""
    if owner.user is None:
        if texts:
            yield "The archive holds homebrew. Sign in, and import it again to have that too."
        return
    had = set(owner.user.homebrew.values_list("text", flat=True))
    for number, text in enumerate(texts, 1):
        try:
            if text not in had:
                save_homebrew(book=Homebrew(author=owner.user), text=text)
        except DataError as error:
            yield f"Homebrew {number} of the archive: {error}"


def read_index(source: Source) -> Index:
    try:
        index: Index = convert(msgspec.json.decode(source.content), Index, INDEX)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise DataError(f"{INDEX} is damaged: {error}.") from error
    return index


@transaction.atomic
def import_list(owner: Owner, army_list: ArmyList, entry: Entry, file_name: str) -> StoredList:
    """Its named versions come first, so that they are its history."""
    description = f"Imported from {''.join(filter(str.isprintable, file_name))}"
    seen = owners_shelf(owner.pk)
    steps = [(read_list(it.list, seen), it.name) for it in entry.versions] + [(army_list, "")]
    stored = services.create_list(
        owner=owner, army_list=steps[0][0], description=description
    ).stored
    for step, name in steps:
        stored = services.replace_list(stored=stored, version=stored.version, army_list=step).stored
        if name:
            stored = name_newest(stored, name)
    labels.set_tags(stored=stored, tags=entry.tags)
    if entry.in_bin:
        services.delete_list(stored=stored)
    return stored


def name_newest(stored: StoredList, name: str) -> StoredList:
    if stored.versions.get(number=stored.version).name:  # two names for one state of the list
        again = services.Change(stored.army_list, "Saved again", undo_to=stored.undo_to)
        stored = services.write(stored, again).stored
    labels.name_version(version=stored.versions.get(number=stored.version), name=name)
    return stored
