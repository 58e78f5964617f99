"""A list as it is stored: what the player chose, and nothing that can be worked out from it."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import force_setattr, replace

from codex.schema import Pin
from codex.schema.record import Record
from rules.lists.validation import TYPED_POINTS
from rules.words import unless_blank

FORMAT = 1
UNTITLED = "Untitled list"

# Limits, each well above real use.
MAX_DETACHMENTS = 100
MAX_UNITS = 1_000
MAX_SELECTIONS = 20_000
MAX_SIDE_BY_SIDE = 300  # selections directly in one
MAX_LOST = 2_000  # choices that the data does not have
MAX_DEPTH = 30
MAX_NUMBER = 1_000
MAX_STEPPED = 50_000  # of an option that moves in steps, as a points limit does
MAX_POINTS = 1_000_000
MAX_NAME = 200
MAX_NAMES = 100  # in one field
MAX_NOTES = 10_000
MAX_EDITS = 100  # in one request

PLAIN = r"^[^\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]*$"  # what XML and SQL can hold
Name = Annotated[str, Meta(max_length=MAX_NAME, pattern=PLAIN)]
Notes = Annotated[str, Meta(max_length=MAX_NOTES, pattern=PLAIN)]
Number = Annotated[int, Meta(ge=0, le=MAX_NUMBER)]
Copies = Annotated[int, Meta(ge=0, le=MAX_STEPPED)]  # and no more than `tree.most_of` allows
Points = Annotated[int, Meta(ge=0, le=MAX_POINTS), TYPED_POINTS]
Amount = Annotated[float, Meta(ge=-1e9, le=1e9)]
Names = Annotated[tuple[Name, ...], Meta(max_length=MAX_NAMES)]
Deploy = Literal["", "table", "reserve", "deep strike", "outflank", "infiltrate"]


def forget_blank(record: Record, *names: str) -> None:
    """Run whenever a record is made or read, so that no way in can bring a name of only spaces."""
    for field in names:
        if name := getattr(record, field):
            force_setattr(record, field, unless_blank(name))


class Stated(Record, frozen=True, forbid_unknown_fields=True):
    """What the player says of a unit where the data is silent."""

    types: Names = ()
    models: Number | None = None
    seats: Number | None = None
    rules: Names = ()  # such as Independent Character or Bulky


class Particulars(Record, frozen=True, forbid_unknown_fields=True):
    """What the player says of a selection, besides its number and its options."""

    custom_name: Name = ""
    notes: Notes = ""
    joins: str = ""  # a selection's id
    rides: str = ""  # likewise
    deploy: Deploy = ""  # empty: on the table, unless it must start in reserve
    warlord: bool = False
    warlord_table: Name = ""
    disciplines: Names = ()
    combat_squads: bool = False
    first_wave: bool = False  # a Drop Pod that the player wants on the first turn
    stated: Stated | None = None
    saved_points: Amount | None = None  # the price of one in an imported roster, if ours differs

    def __post_init__(self) -> None:
        forget_blank(self, "custom_name")


NOTHING_PARTICULAR = Particulars()


def amended(particulars: Particulars, **changes: Any) -> Particulars:
    """When nothing is left to say, the default itself, which takes no room in a stored list."""
    changed = replace(particulars, **changes)
    return NOTHING_PARTICULAR if changed == NOTHING_PARTICULAR else changed


class Selection(Record, frozen=True):
    id: str
    entry: str  # `Option.id`
    name: str  # kept so that a choice which the data has lost can still be shown
    number: Copies = 1  # within one copy of its parent; 0 records that the player dropped a default
    default: bool = False  # taken to fill a minimum, so it gives way to the player's choices
    children: tuple[Selection, ...] = ()
    particulars: Particulars = NOTHING_PARTICULAR


class Caption(Record, frozen=True, forbid_unknown_fields=True):
    custom_name: Name = ""
    notes: Notes = ""

    def __post_init__(self) -> None:
        forget_blank(self, "custom_name")


class Detachment(Record, frozen=True):
    id: str
    entry: str  # `ForceEntry.id`
    name: str
    pin: Pin
    selections: tuple[Selection, ...] = ()
    detachments: tuple[Detachment, ...] = ()
    custom_name: Name = ""
    notes: Notes = ""
    bench: tuple[Selection, ...] = ()  # units that stay in the list and do not count
    captions: dict[str, Caption] = {}  # of its roles, by category id

    def __post_init__(self) -> None:
        forget_blank(self, "custom_name")


class ArmyList(Record, frozen=True):
    format: int
    name: str = ""
    player: str = ""
    notes: Notes = ""
    points: float | None = None  # the limit
    cost_limits: dict[str, float] = {}  # of other cost types, by id
    flyer_rules: bool = False
    waivers: tuple[str, ...] = ()  # the codes of checks that this list sets aside
    rulings: dict[str, bool] = {}  # disputed checks by code: whether this list enforces each
    detachments: tuple[Detachment, ...] = ()
    damaged_import: bool = False  # its roster's extras were unreadable; until the player has looked

    def __post_init__(self) -> None:
        forget_blank(self, "name", "player")


def new_list(name: str = "", points: float | None = None) -> ArmyList:
    return ArmyList(FORMAT, name=name, points=points)
