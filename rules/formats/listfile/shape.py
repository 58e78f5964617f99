"""The keys of a list file. Reading one checks its shape, and looks nothing up."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct

from codex.schema import DataError
from rules.formats.listfile.names import unknown
from rules.lists.document import (
    FORMAT,
    MAX_DEPTH,
    MAX_DETACHMENTS,
    MAX_POINTS,
    MAX_SELECTIONS,
    PLAIN,
    Amount,
    Caption,
    Copies,
    Name,
    Names,
    Notes,
    Particulars,
)
from rules.lists.validation import TYPED_POINTS, convert
from rules.words import comparable

MAX_PATH = 2_000
MAX_KEYS = 100

Text = Annotated[str, Meta(max_length=MAX_PATH, pattern=PLAIN)]  # a path of names, or of ids
Items = Annotated[list[Any], Meta(max_length=MAX_SELECTIONS)]
# In JSON a bare 2 is no text, but a person who types it as a name means one.
WORDS = {"name", "player", "notes", "unit", "option", "as", "joins", "rides", "custom_name"}
Shape = TypeVar("Shape", bound=Struct)

MAX_ITEMS = 25_000  # units and options, as written and again with their numbers
MAX_NAMED = 4_000  # those of them that have to be looked up, for want of an entry's id


class ListKeys(Struct):
    detachments: Annotated[list[Any], Meta(max_length=MAX_DETACHMENTS)]
    format: int = FORMAT
    name: Name = ""
    player: Name = ""
    notes: Notes = ""
    system: Text = ""
    points: Annotated[float, Meta(ge=0, le=MAX_POINTS), TYPED_POINTS] | None = None
    cost_limits: Annotated[
        dict[Name, Annotated[Amount, TYPED_POINTS]], Meta(max_length=MAX_KEYS)
    ] = {}
    flyer_rules: bool = False
    waivers: Names = ()
    rulings: Annotated[dict[Name, bool], Meta(max_length=100)] = {}
    damaged_import: bool = False


class Revision(Struct, forbid_unknown_fields=True):
    codex: Name
    core: Name
    libraries: Names = ()


class DetachmentKeys(Struct):
    codex: Text = ""  # inside another detachment, that one's
    type: Text = ""
    codex_id: Text = ""
    revision: Revision | None = None
    entry: Text = ""
    custom_name: Name = ""
    notes: Notes = ""
    captions: Annotated[dict[Name, Caption], Meta(max_length=MAX_KEYS)] = {}
    units: Items = []
    detachments: Annotated[list[Any], Meta(max_length=MAX_DETACHMENTS)] = []


class ItemKeys(Struct, rename={"label": "as"}):
    unit: Text = ""
    option: Text = ""
    role: Text = ""
    number: Copies | None = None
    label: Text = ""
    id: Name = ""
    entry: Text = ""
    default: bool = False
    lost: bool = False
    benched: bool = False
    options: Items = []


@dataclass
class Item:
    """A unit or an option."""

    place: str
    keys: ItemKeys
    particulars: Particulars  # `joins` and `rides` as typed, not yet ids
    options: list[Item]
    mapping: bool  # a copy of its own, where a bare name would reach an earlier one

    @property
    def name(self) -> str:
        return self.keys.unit or self.keys.option


def too_many_items() -> DataError:
    return DataError(f"The list names more than {MAX_ITEMS:,} units and options.")


def check_items(data: Any) -> None:
    """Before any is read: the members of all its lists."""
    members, waiting = 0, [data]
    for each in waiting:
        if isinstance(each, list):
            if (members := members + len(each)) > MAX_ITEMS:
                raise too_many_items()
            waiting += each
        elif isinstance(each, dict):
            waiting += (value for value in each.values() if isinstance(value, list))


def tidied(data: Any, place: str, *shapes: type[Struct]) -> dict[str, Any]:
    """Keys in any case, and without those that were left empty."""
    if not isinstance(data, dict):
        raise DataError(f"{place}: this must be a mapping of keys to values.")
    known = [name for shape in shapes for name in shape.__struct_encode_fields__]
    found = {}
    for written, value in data.items():
        key = comparable(str(written)).replace(" ", "_").replace("-", "_")
        if key not in known:
            raise unknown(place, "there is no key", ascii(str(written)[:50])[1:-1], known)
        if key in WORDS and isinstance(value, int | float):
            value = str(value)
        if value is not None:
            found[key] = value
    return found


def read_keys(data: Any, shape: type[Shape], place: str) -> Shape:
    return convert(tidied(data, place, shape), shape, place)


def read_items(data: list[Any], key: str, place: str, depth: int = 0) -> list[Item]:
    if depth > MAX_DEPTH:
        raise DataError(f"{place[:200]}: options are nested more than {MAX_DEPTH} levels deep.")
    return [
        read_item(each, key, f"{place}, {key} {number}", depth)
        for number, each in enumerate(data, 1)
        if each not in (None, "")
    ]


def read_item(data: Any, key: str, place: str, depth: int) -> Item:
    mapping = not isinstance(data, str)
    fields = tidied(data if mapping else {key: data}, place, ItemKeys, Particulars)
    if isinstance(fields.get("deploy"), str):
        fields["deploy"] = comparable(fields["deploy"].replace("-", " ").replace("_", " "))
    said = {name: fields.pop(name) for name in Particulars.__struct_fields__ if name in fields}
    keys = convert(fields, ItemKeys, place)
    name = (keys.unit or keys.option).strip()
    if not name and not keys.entry:
        raise DataError(f'{place}: it lacks the key "{key}".')
    place = f"{place} ({name})" if mapping else place
    options = read_items(keys.options, "option", place, depth + 1)
    return Item(place, keys, convert(said, Particulars, place), options, mapping)
