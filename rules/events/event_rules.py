"""An event's rules. By default they refuse only homebrew and the optional Flyer rules."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from codex.schema import Shelf
from rules.document import ArmyList, Name, Names, Number, Points
from rules.editions import Kind
from rules.editions.allies import Level
from rules.rulebook.registry import certainty_of

MAX_PINNED_BOOKS = 500
MAX_FAULTS = 200

Required = Literal["email", "club", "list name", "warlord", "warlord table", "disciplines"]
Copies = Annotated[int, Meta(ge=1, le=100)]

KINDS: dict[Kind, str] = {
    "primary": "Primary, Combined Arms and a codex's own",
    "allied": "Allied",
    "formation": "Formations",
    "inquisitorial": "Inquisitorial",
    "extra": "Allied Knights and Legion of the Damned",
    "mission": "A mission's own chart",
}
REQUIRED: dict[Required, str] = {
    "email": "An email address",
    "club": "A club or team",
    "list name": "A name for the list",
    "warlord": "The Warlord",
    "warlord table": "The Warlord's table of traits",
    "disciplines": "Each psyker's disciplines",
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
    system: Name = ""  # an edition, "6e" or "7e", or the id of one game system
    system_name: str = ""
    pinned: Annotated[tuple[PinnedBook, ...], Meta(max_length=MAX_PINNED_BOOKS)] = ()

    detachments: Copies | None = None  # not counting fortifications
    detachment_kinds: tuple[Kind, ...] = tuple(KINDS)
    detachment_copies: Copies | None = None
    alliances: tuple[Level, ...] = get_args(Level)
    unbound: bool = True

    lords_of_war: Allowance = Allowance()
    fortifications: Allowance = Allowance()
    forge_world: Number | None = None
    flyers: Number | None = None  # models, with Flying Monstrous Creatures
    unit_copies: Copies | None = None
    spare_troops: bool = True  # from `unit_copies`, with Dedicated Transports
    banned_books: Names = ()
    banned_units: Names = ()
    homebrew: bool = False  # a player's own books, which could say anything
    flyer_rules: bool = False  # whether a list may use them

    waivers: Names = ()
    rulings: Annotated[dict[Name, bool], Meta(max_length=100)] = {}
    faults: Annotated[tuple[Fault, ...], Meta(max_length=MAX_FAULTS)] = ()
    required: tuple[Required, ...] = ()

    def imposed_on(self, army_list: ArmyList, shelf: Shelf) -> ArmyList:
        """The list as it is played here, under the rulings that its edition has a use for."""
        first = army_list.detachments[:1]
        edition = shelf.open(first[0].pin).army.edition if first else ""
        rulings = self.rulings.items()
        return replace(
            army_list,
            points=army_list.points if self.points is None else self.points,
            waivers=tuple(code for code in self.waivers if certainty_of(code, edition)),
            rulings={code: on for code, on in rulings if certainty_of(code, edition) == "disputed"},
        )
