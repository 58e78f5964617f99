"""Every change to what a list holds. Pages and the API both come through here."""

import zlib
from collections.abc import Callable, Sequence
from copy import copy
from typing import NamedTuple

import msgspec
from django.db import transaction
from django.dispatch import Signal
from django.utils import timezone
from msgspec.structs import replace

from armybuilder.catalog.shelf import owners_shelf
from armybuilder.core import quotas
from armybuilder.lists.models import (
    MAX_CLICK,
    Owner,
    PinnedRevision,
    StoredList,
    Tag,
    Version,
    decode,
)
from codex.schema import DataError, Shelf
from codex.store.database import shelf
from rules.engine.tree import Node, Roster
from rules.evaluation import Evaluation, evaluate
from rules.formats.listfile import write_list
from rules.lists.bulk import refuse_bulk
from rules.lists.changes import all_detachments, describe
from rules.lists.comparison import Comparison, compare
from rules.lists.document import MAX_NAME, ArmyList
from rules.lists.edits import Edit, apply
from rules.lists.edits.apply import copy_into, edited_tree
from rules.lists.edits.ids import highest_ids
from rules.lists.edits.moving import top_level
from rules.options.extensions import making_way

# From a list, some edits and the tree that they leave: the further edits that go with them.
Sequel = Callable[[StoredList, Sequence[Edit], Roster], Sequence[Edit]]

# What a version writes. Others may write the rest of the row meanwhile.
CHANGING = ("version", "document", "updated", "points", "limit", "legal", "checked")
SELDOM_CHANGING = ("undo_to", "redo_to", "spent_ids", "name", "army", "words")  # if they have
OUT_OF_THE_BIN = StoredList.objects.live()

copied = Signal()  # with `original` and `copy`, when an owner has copied a list of their own


class Saved(NamedTuple):
    stored: StoredList  # as it now is; the one passed in is left alone
    evaluation: Evaluation
    created: str  # the id of the unit or detachment that the edits made, if any


class StaleVersion(Exception):
    """The list has changed since the caller read it."""

    def __init__(self, stored: StoredList, version: int) -> None:
        super().__init__(
            f"This list was changed elsewhere: it is at version {stored.version}, and your change "
            f"was made to version {version}. Nothing was overwritten."
        )
        self.stored = stored


class Overtaken(Exception):
    """The list was changed or deleted while a change to it was being worked out."""


class NextVersion(NamedTuple):
    army_list: ArmyList
    description: str
    undo_to: int | None = None
    redo_to: int | None = None
    made: str = ""
    tree: Roster | None = None  # that the edits left, which the evaluation takes over


def create_list(*, owner: Owner, army_list: ArmyList, description: str = "Created") -> Saved:
    return write(StoredList(owner=owner), NextVersion(army_list, description))


@transaction.atomic
def copy_list(
    *, stored: StoredList, owner: Owner | None = None, army_list: ArmyList | None = None
) -> Saved:
    """For the same owner unless another is given. `army_list` copies an earlier version."""
    army_list, owner = army_list or stored.army_list, owner or stored.owner
    is_own = owner.pk == stored.owner_id
    if not is_own:
        refuse_private_homebrew(army_list, owner)
    else:
        suffix = " (copy)"
        name = (army_list.name or str(stored))[: MAX_NAME - len(suffix)]
        army_list = replace(army_list, name=name + suffix)
    saved = create_list(owner=owner, army_list=army_list, description="Copied from another list")
    if is_own and stored.share_token is None:  # what its owner keeps private stays so
        saved.stored.share_token = None
        saved.stored.save(update_fields=["share_token"])
    if is_own:
        Tag.objects.bulk_create(Tag(stored=saved.stored, name=t.name) for t in stored.tags.all())
        copied.send(StoredList, original=stored, copy=saved.stored)
        if stored.enlisted:  # and so is the copy, by now
            return as_it_is(reread(saved.stored))
    return saved


def refuse_private_homebrew(army_list: ArmyList, owner: Owner) -> None:
    """A copy would open the whole book, of which the list shows only its own units."""
    theirs = owners_shelf(owner.pk)
    if not all(theirs.holds(detachment.pin) for detachment in all_detachments(army_list)):
        raise DataError("This list uses homebrew that is not shared, so it cannot be copied.")


def edit_list(
    *,
    stored: StoredList,
    version: int,
    edits: Sequence[Edit],
    click: str = "",
    sequel: Sequel | None = None,
) -> Saved:
    """Raises `DataError` or `StaleVersion`. A `click` that is sent again, with the same
    version, is applied once."""

    def edited(current: StoredList) -> NextVersion | None:
        books, spent = owners_shelf(current.owner_id), current.spent_ids.split()
        tree, made = edited_tree(current.army_list, books, *edits, spent_ids=spent)
        if further := sequel and sequel(current, edits, tree):
            tree.close()
            tree, made = edited_tree(current.army_list, books, *edits, *further, spent_ids=spent)
        if change := step(current, tree.freeze(), made=made):
            return change._replace(tree=tree)
        tree.close()
        return None

    return change_list(stored, version, edited, click)


@transaction.atomic
def copy_unit(*, source: StoredList, unit: str, target: StoredList) -> Saved:
    """It only adds to the target, so whichever version that is at will do."""
    node = top_level(Roster(source.army_list, shelf).node(unit))

    def received(current: StoredList) -> NextVersion | None:
        books, spent = owners_shelf(current.owner_id), current.spent_ids.split()
        first = way_in(current, node, books) or ()
        army_list = apply(current.army_list, books, *first).army_list
        army_list, made = copy_into(army_list, shelf, node.freeze(), spent)
        return step(current, army_list, made=made)

    target = locked(target)
    return change_list(target, target.version, received)


def way_in(target: StoredList, unit: Node, books: Shelf) -> Sequence[Edit] | None:
    """The edits after which it can take a copy of the unit. None if it cannot."""
    listing = unit.force.codex.book.listing
    try:  # a homebrew unit comes with its book as that now is
        codex = books.open(books.pin(listing)) if listing.homebrew else unit.force.codex
    except DataError:
        codex = None
    return making_way(target.army_list, shelf, codex, unit.option.id)


def replace_list(
    *, stored: StoredList, version: int, army_list: ArmyList, description: str = ""
) -> Saved:
    def replaced(current: StoredList) -> NextVersion | None:
        # A trip through a list file may renumber the ids inside a list, which is no change.
        if write_list(army_list, shelf) == write_list(current.army_list, shelf):
            return None
        return step(current, army_list, description)

    return change_list(stored, version, replaced)


def restore_version(*, stored: StoredList, version: int, earlier: Version) -> Saved:
    what = f"“{earlier.name}”" if earlier.name else f"version {earlier.number}"
    return replace_list(
        stored=stored, version=version, army_list=earlier.army_list, description=f"Restored {what}"
    )


def undo(*, stored: StoredList, version: int, click: str = "") -> Saved:
    """With nothing to undo, nothing changes."""

    def undone(current: StoredList) -> NextVersion | None:
        if current.undo_to is None:
            return None
        target = current.versions.get(number=current.undo_to)
        description = f"Undo: {describe(target.army_list, current.army_list, shelf)}"
        return NextVersion(target.army_list, description, target.undo_to, redo_to=current.version)

    return change_list(stored, version, undone, click)


def redo(*, stored: StoredList, version: int, click: str = "") -> Saved:
    def redone(current: StoredList) -> NextVersion | None:
        if current.redo_to is None:
            return None
        target = current.versions.get(number=current.redo_to)
        description = f"Redo: {describe(current.army_list, target.army_list, shelf)}"
        return NextVersion(target.army_list, description, current.version, target.redo_to)

    return change_list(stored, version, redone, click)


def evaluation_of(stored: StoredList) -> Evaluation:
    return evaluate(stored.army_list, shelf, stored.event_rules)


def as_it_is(stored: StoredList) -> Saved:
    return Saved(stored, evaluation_of(stored), "")


@transaction.atomic
def summarise_again(*, stored: StoredList) -> StoredList:
    """When the rules that it is judged by have changed, and the list has not."""
    current = locked(stored)
    summarise(current, evaluation_of(current))
    current.save(update_fields=["points", "limit", "legal", "checked"])
    return current


def compare_lists(*, before: ArmyList, after: ArmyList) -> Comparison:
    return compare(evaluate(before, shelf), evaluate(after, shelf))


def delete_list(*, stored: StoredList) -> None:
    """Into the bin, where its links stop working."""
    StoredList.objects.live().filter(pk=stored.pk).update(deleted=timezone.now())


def recover_list(*, stored: StoredList) -> None:
    stored.deleted = None
    stored.save(update_fields=["deleted"])


def destroy_list(*, stored: StoredList) -> None:
    StoredList.objects.binned().filter(pk=stored.pk).delete()


def purge_bin() -> None:
    """One by one, so that SQLite's lock is never held for long."""
    for id in list(StoredList.objects.expired().values_list("pk", flat=True)):
        StoredList.objects.expired().filter(pk=id).only("pk").delete()


def step(
    current: StoredList, army_list: ArmyList, description: str = "", made: str = ""
) -> NextVersion | None:
    if army_list == current.army_list:
        return None
    description = description or describe(current.army_list, army_list, shelf)
    return NextVersion(army_list, description, undo_to=current.version, made=made)


def locked(stored: StoredList) -> StoredList:
    """The list as it is now, held until the transaction ends."""
    return reread(stored, lock=True)


def reread(stored: StoredList, lock: bool = False) -> StoredList:
    lists = StoredList.objects.select_for_update(of=["self"]) if lock else StoredList.objects
    if current := lists.live().with_event().filter(pk=stored.pk).first():
        return current
    raise DataError("This list has been deleted.")


def change_list(
    stored: StoredList,
    version: int,
    make: Callable[[StoredList], NextVersion | None],
    click: str = "",
) -> Saved:
    """The change is worked out with no lock held, since SQLite has one for the whole site."""
    if len(click) > MAX_CLICK or not click.isprintable():
        raise DataError(f"A click's id is at most {MAX_CLICK} printable characters.")
    current = stored if stored.version == version else reread(stored)
    if version != current.version:
        since = current.versions.filter(number__gt=min(max(version, 0), current.version))
        for made in since.filter(click=click).values_list("made", flat=True) if click else ():
            return as_it_is(current)._replace(created=made)
        raise StaleVersion(current, version)
    if not (change := make(current)):
        return as_it_is(current)
    try:
        return write(current, change, click)
    except Overtaken:  # perhaps by this very click, sent twice
        return change_list(reread(stored), version, make, click)


def drafted(
    before: StoredList, change: NextVersion, click: str = ""
) -> tuple[StoredList, Version, Evaluation]:
    """The list as the change leaves it, and that version. Neither is stored."""
    document, stored = encoded(change.army_list), copy(before)
    tree = change.tree or Roster(change.army_list, shelf)
    refuse_bulk(tree, len(document), before.army_list if before.version else None)
    evaluation = evaluate(change.army_list, shelf, before.event_rules, tree=tree)
    stored.version += 1
    stored.document, stored.army_list = document.decode(), change.army_list
    stored.updated = timezone.now()
    stored.undo_to, stored.redo_to = change.undo_to, change.redo_to
    if before.version:
        stored.spent_ids = " ".join(highest_ids(before.army_list, before.spent_ids.split()))
    summarise(stored, evaluation)
    version = Version(
        stored=stored,
        number=stored.version,
        saved=stored.updated,
        deflated=zlib.compress(document, level=1),
        points=stored.points,
        legal=stored.legal,
        checked=stored.checked,
        description=change.description,
        undo_to=change.undo_to,
        redo_to=change.redo_to,
        click=click,
        made=change.made,
    )
    return stored, version, evaluation


def write(before: StoredList, change: NextVersion, click: str = "") -> Saved:
    stored, version, evaluation = drafted(before, change, click)
    if not before.version:
        quotas.LISTS.spend()
    growth = max(len(stored.document.encode()) - len(before.document.encode()), 0)
    quotas.spend_bytes(len(version.deflated) + growth)
    new_pins = digests(change.army_list) - (digests(before.army_list) if before.version else set())
    pins = [PinnedRevision(stored=stored, revision_id=digest) for digest in new_pins]
    with transaction.atomic():
        if not before.version:
            stored.save()
        elif not store_over(before, stored):
            raise Overtaken
        version.save(force_insert=True)
        PinnedRevision.objects.bulk_create(pins, ignore_conflicts=True)
    return Saved(stored, evaluation, change.made)


def store_over(before: StoredList, after: StoredList) -> bool:
    """Whether it was still at that version, and out of the bin."""
    values = {name: getattr(after, name) for name in CHANGING}
    for name in SELDOM_CHANGING:
        if getattr(after, name) != getattr(before, name):
            values[name] = getattr(after, name)
    return OUT_OF_THE_BIN.filter(pk=before.pk, version=before.version).update(**values) > 0


def encoded(army_list: ArmyList) -> bytes:
    """Refuses a list that is past the document's limits, which could never be opened again."""
    document = msgspec.json.encode(army_list)
    try:
        decode(document)
    except msgspec.ValidationError as error:
        raise DataError(f"The list cannot be stored like that: {error}.") from error
    return document


def digests(army_list: ArmyList) -> set[str]:
    pins = (detachment.pin for detachment in all_detachments(army_list))
    return {digest for pin in pins for digest in (pin.codex, pin.core, *pin.libraries)}


def summarise(stored: StoredList, evaluation: Evaluation) -> None:
    army_list, forces = evaluation.army_list, evaluation.roster.all_forces
    armies = [force.codex.army_name for force in forces]
    units = (unit.name for unit in evaluation.army.units.values())
    stored.name, stored.limit = army_list.name, army_list.points
    stored.points, stored.legal = evaluation.points, evaluation.legal
    stored.checked = evaluation.checked
    stored.army = armies[0] if armies else ""
    words = dict.fromkeys((army_list.name, army_list.player, *armies, *units))
    stored.words = "\n".join(words).casefold()
