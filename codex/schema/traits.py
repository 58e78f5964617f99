"""What the rulebook needs to know, and BattleScribe's formats cannot say."""

from typing import Literal

from codex.schema.info import Profile
from codex.schema.record import Record

CHARACTER = "Character"  # the one type of model that every game has: it stays when others change


class Transport(Record, frozen=True):
    seats: int | None = None  # None: a transport whose capacity we do not know
    bulky: bool = True  # takes Bulky and larger models
    # Unit types that it takes besides plain Infantry, and the seats of each: {"Jump Infantry": 2}.
    # A model's name counts before its types.
    also: dict[str, int] = {}
    only: tuple[str, ...] = ()  # a passenger needs one of these keywords
    never: tuple[str, ...] = ()  # and may have none of these
    instead: tuple[str, ...] = ()  # keywords of a unit that it takes in place of all others
    besides: tuple[str, ...] = ()  # keywords of a unit that it takes on top of its seats
    many_units: bool = False
    escorted: bool = False  # the character who buys it may bring the unit that he has joined


class Issued(Record, frozen=True):
    """Wargear that a model has, though a list holds no selection for it."""

    name: str
    number: int = 1
    profiles: tuple[Profile, ...] = ()
    instead: tuple[str, ...] = ()  # words in the names of weapons that take its place
    bearers: int = 0  # how many of the models have it, if not all


class Traits(Record, frozen=True):
    """One entry's share in its unit. On wargear it reaches the bearer; on a unit, every model."""

    unit: bool = False  # stands on the battlefield by itself, even when bought inside another
    army_wide: bool = False  # a top-level choice that is no unit, such as Chapter Tactics
    models: int = 0  # models in one copy, not counting those of its options
    types: tuple[str, ...] = ()  # single words of the rulebook: ("Jump", "Infantry", "Character")
    becomes: tuple[str, ...] = ()  # the bearer's unit type from now on; Character stays
    rules: tuple[str, ...] = ()  # special rules besides those that the entry lists
    lacks: tuple[str, ...] = ()  # special rules that the bearer loses
    stats: dict[str, str] = {}  # changes to the bearer: {"T": "+1", "S": "x2", "Save": "2+"}
    # Of a model: by characteristic, the ids of wargear that its stat line allows for by itself.
    allows_for: dict[str, frozenset[str]] = {}
    keywords: tuple[str, ...] = ()  # what restrictions call it, besides its name: "Dreadnought"
    transport: Transport | None = None
    unique: str = ""  # the character or relic that an army may hold once
    joins_only: tuple[str, ...] = ()  # keywords of the units that this character may join
    unjoinable: bool = False
    must_reserve: Literal["", "reserve", "deep strike"] = ""
    warlord: Literal["", "marker", "must", "never"] = ""  # a marker is the data's "Warlord" option
    mastery: int = 0  # psychic mastery level; the highest in a model counts
    disciplines: tuple[str, ...] = ()
    extra_mastery: int = 0  # levels that each copy adds to the bearer's
    mastery_at: tuple[int, ...] = ()  # the unit gains a level at each of these numbers of models
    charge_at: tuple[int, ...] = ()  # and at each of these a warp charge, but no level
    promotes: bool = False  # its profile and types go to a model that the unit has already
    detaches: bool = False  # one of its parent's models, until it is sent to join another unit
    attached: bool = False  # a model that takes nothing from its unit's entry, as a Commissar
    grounds: bool = False  # a transport whose buyers hand in their jump packs
    unlimited: bool = False  # the data limits it to one an army, and is wrong
    faction: str = ""  # of a guest in another army's book, such as an Inquisitor
    profiles: tuple[Profile, ...] = ()  # that the data lacks, or in place of its own of that id
    carried: tuple[Issued, ...] = ()  # the bearer is given these until it has so many
    in_hand: tuple[Issued, ...] = ()  # these too, unless it has swapped them for anything else
    standard: bool = False  # a model has it until it takes something else from the same group
    replaces: str = ""  # the standard weapon that it is had for, though that is in another group
    marker: bool = False  # it only steers the data, and is nothing on the table
    called: str = ""  # its name in the game, where the data's would mislead


class Allegiance(Record, frozen=True):
    """Where a book stands in the game."""

    edition: str = ""  # the id of a game that spans several game systems, whose books can ally
    faction: str = ""  # such as "Space Marines", for a supplement too
    kind: Literal["codex", "supplement", "forge world", "apocalypse"] = "codex"
