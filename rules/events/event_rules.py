"""An event's rules as they are stored, with the keys of every game's restrictions.
By default they refuse only homebrew and optional rules."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct
from msgspec.structs import astuple, replace

from codex.schema import Shelf
from rules.lists.document import ArmyList, Name, Names, Number, Points

MAX_PINNED_BOOKS = 500
MAX_FAULTS = 200

Required = Literal["email", "club", "list name", "warlord", "warlord table", "disciplines"]
Kind = Literal["primary", "allied", "formation", "inquisitorial", "extra", "mission"]
Level = Literal["brothers", "convenience", "desperate", "apocalypse"]
Copies = Annotated[int, Meta(ge=1, le=100)]

REQUIRED: dict[Required, str] = {
    "email": "An email address",
    "club": "A club or team",
    "list name": "A name for the list",
    "warlord": "The Warlord",
}


class Setting(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class PinnedBook(Setting, frozen=True):
    """The one revision of a book that lists may use. The rest follows from `revision`."""

    revision: Name
    system: str = ""
    book: str = ""
    title: str = ""


class Allowance(Setting, frozen=True):
    """How many an army may have, and if `only` names any, which."""

    most: Number | None = None
    only: Names = ()


class Fault(Setting, frozen=True):
    """A check that the data gets wrong for the unit of this name."""

    check: Name
    unit: Name


class EventRules(Setting, frozen=True):
    points: Points | None = None
    system: Name = ""  # the id of a game, or of one game system
    system_name: str = ""
    pinned: Annotated[tuple[PinnedBook, ...], Meta(max_length=MAX_PINNED_BOOKS)] = ()

    detachments: Copies | None = None
    detachment_kinds: tuple[Kind | Literal["fortification", "unbound"], ...] = get_args(Kind)
    detachment_copies: Copies | None = None
    spare_inner_formations: bool = False  # those that are part of a larger detachment
    alliances: tuple[Level, ...] = get_args(Level)
    unbound: bool = True

    lords_of_war: Allowance = Allowance()
    fortifications: Allowance = Allowance()
    forge_world: Number | None = None
    flyers: Number | None = None
    unit_copies: Copies | None = None
    spare_troops: bool = True
    legends: bool = True
    crucible: bool = True
    crusade: bool = True
    banned_books: Names = ()
    banned_units: Names = ()
    homebrew: bool = False  # a player's own books, which could say anything
    flyer_rules: bool = False  # whether a list may use them

    waivers: Names = ()
    rulings: Annotated[dict[Name, bool], Meta(max_length=100)] = {}
    faults: Annotated[tuple[Fault, ...], Meta(max_length=MAX_FAULTS)] = ()
    required: tuple[Required, ...] = ()

    @property
    def allowed_units(self) -> list[str]:
        """All that its allowances name."""
        allowances = (each for each in astuple(self) if isinstance(each, Allowance))
        return [name for each in allowances for name in each.only]

    def imposed_on(self, army_list: ArmyList, shelf: Shelf) -> ArmyList:
        """The list as it is played here, under the rulings that its game has a use for."""
        first = army_list.detachments[:1]
        certainty_of = shelf.open(first[0].pin).game.certainty_of if first else lambda code: None
        rulings = self.rulings.items()
        return replace(
            army_list,
            points=army_list.points if self.points is None else self.points,
            waivers=tuple(code for code in self.waivers if certainty_of(code)),
            rulings={code: on for code, on in rulings if certainty_of(code) == "disputed"},
        )
