"""What a text can say of building an army."""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple

from rules.games.modern.reading.who import ANYONE, Run, Who

ClauseTopic = Literal["attaching", "embarking", "the Warlord", "reserves", "who may be in the army"]


@dataclass(frozen=True)
class Clause:
    @property
    def of_the_army(self) -> bool:
        """If not, it is of the unit that has the text."""
        of_allies = BarsAllies | AlliesNeedBattleline
        return isinstance(self, WarlordIs | WarlordIsNot | OnlyOne | Excludes | of_allies | AllGain)


@dataclass(frozen=True)
class Unread(Clause):
    """A sentence that bears on the list, in a form that we do not know."""

    topic: ClauseTopic
    text: str

    @property
    def may_allow(self) -> bool:
        """If not, it only forbids, and a refusal stands whatever it means."""
        return bool(
            re.search(
                r"(?i)\b(can(?! only| never| not|'t)|may(?! not)|instead|counts?|capacity)\b",
                self.text,
            )
        )


# Attaching


@dataclass(frozen=True)
class Leads(Clause):
    bodyguards: Who
    replaces: bool = False  # the datasheet's own list
    provided: Who = ANYONE  # that it is such a model


@dataclass(frozen=True)
class NeedsWargear(Clause):
    bodyguards: Who
    wargear: Run
    name: str


@dataclass(frozen=True)
class NeverLeads(Clause):
    bodyguards: Who


@dataclass(frozen=True)
class Beside(Clause):
    """It may be attached where another Leader is."""

    others: Who
    bodyguards: Who = ANYONE
    several: bool = False


@dataclass(frozen=True)
class NoTwins(Clause):
    """Not beside another of its own datasheet."""


@dataclass(frozen=True)
class MustAttach(Clause):
    pass


@dataclass(frozen=True)
class TakesLeaders(Clause):
    most: int
    strength: int = 0  # the models that it needs for that
    one_of: Who = ANYONE  # at least one of them is
    only_one: Who | None = None
    distinct: bool = False


@dataclass(frozen=True)
class Admits(Clause):
    """Leaders whose lists do not name it."""

    leaders: Who
    who_lead: Who | None = None  # only those that could lead this other unit


@dataclass(frozen=True)
class NeedsLeader(Clause):
    leaders: Who


@dataclass(frozen=True)
class Retinue(Clause):
    """It joins a unit without being its Leader."""

    hosts: Who = ANYONE
    led_by: Who | None = None


@dataclass(frozen=True)
class NotWith(Clause):
    """It shares its unit with none of these retinues."""

    rivals: Who


@dataclass(frozen=True)
class OnlyWith(Clause):
    """It shares its unit with no Leader but these."""

    leaders: Who


@dataclass(frozen=True)
class TakesNoLeader(Clause):
    """Once it has joined a unit. It may have one only while it stands alone."""


# Transports


class Pool(NamedTuple):
    places: int
    takes: Who
    counts_units: bool = False
    # Of the first pool's places, how many each of these fills.
    fills: int | Literal["wounds"] = 0


Pools = tuple[Pool, ...]


@dataclass(frozen=True)
class Capacity(Clause):
    loads: tuple[Pools, ...]  # it carries one of them


@dataclass(frozen=True)
class AlsoCarries(Clause):
    pools: tuple[Pool, ...]  # one of them
    leaving: int | None = None  # of its own places


@dataclass(frozen=True)
class CarriesInstead(Clause):
    loads: tuple[Pools, ...]


@dataclass(frozen=True)
class Refitted(Clause):
    wargear: Run
    places: int


@dataclass(frozen=True)
class Bars(Clause):
    models: Who


@dataclass(frozen=True)
class CarriesOnly(Clause):
    models: Who


@dataclass(frozen=True)
class Space(Clause):
    """In this transport."""

    models: Who
    places: int


@dataclass(frozen=True)
class Splits(Clause):
    """The transport may carry half of one such unit."""

    units: Who


@dataclass(frozen=True)
class CanSplit(Clause):
    pass


@dataclass(frozen=True)
class PartsWith(Clause):
    """These of its models form a unit of their own, which does not ride with it."""

    models: Who


@dataclass(frozen=True)
class Bulk(Clause):
    """Of this unit's models, in any transport."""

    models: Who
    places: int


@dataclass(frozen=True)
class BoardsWithTheRest(Clause):
    """These models are let aboard wherever the others of their unit are."""

    models: Who = ANYONE


@dataclass(frozen=True)
class BoardsAs(Clause):
    models: Who
    keyword: Run


@dataclass(frozen=True)
class NeverBoards(Clause):
    transports: Who = ANYONE


# The Warlord, Enhancements, and who may be in the army


@dataclass(frozen=True)
class MustBeWarlord(Clause):
    pass


@dataclass(frozen=True)
class NeverWarlord(Clause):
    as_an_ally: bool = False


@dataclass(frozen=True)
class WarlordIs(Clause):
    models: Who


@dataclass(frozen=True)
class WarlordIsNot(Clause):
    models: Who
    in_army_of: Who = ANYONE  # the faction that borrows them


@dataclass(frozen=True)
class NoEnhancements(Clause):
    as_an_ally: bool = False


@dataclass(frozen=True)
class OnlyFor(Clause):
    """An Enhancement's bearer."""

    models: Who


@dataclass(frozen=True)
class OnlyOne(Clause):
    units: Who


@dataclass(frozen=True)
class Excludes(Clause):
    units: Who
    others: Who


@dataclass(frozen=True)
class BarsAllies(Clause):
    units: Who


@dataclass(frozen=True)
class AlliesNeedBattleline(Clause):
    """Of the allies of each of these sorts, at least half are Battleline."""

    sorts: Who
    allies: Who = ANYONE


# Deploying


@dataclass(frozen=True)
class StartsInReserve(Clause):
    pass


@dataclass(frozen=True)
class OutsideTheCap(Clause):
    pass


@dataclass(frozen=True)
class Gains(Clause):
    ability: str  # "Deep Strike" or "Infiltrators"
    reach: Literal["itself", "its unit"]
    units: Who = ANYONE  # of those that it reaches
    with_bodyguard: Who | None = None


@dataclass(frozen=True)
class AllGain(Clause):
    ability: str
    units: Who


@dataclass(frozen=True)
class MayGain(Clause):
    """By a choice that a list does not state, or on terms that we do not follow."""

    ability: str
    text: str

    @property
    def of_the_army(self) -> bool:
        own = r"bearer|leading|attached|this model's|(?:it|this model|this unit) (?:has|gains)"
        return not re.search(rf"(?i)\b(?:{own})\b", self.text)
