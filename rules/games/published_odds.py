"""The odds that the API publishes, which are in one family's terms. The pages' are in `odds`."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from rules.army.army import Army
from rules.army.unit import Unit
from rules.games.odds import Foe


class Shots(NamedTuple):
    """From bare numbers, as of one weapon."""

    shots: int
    ballistic_skill: int
    strength: int
    ap: int | None
    rules: Sequence[str]


class Defence(NamedTuple):
    """Of one model. None for a save that it lacks."""

    toughness: int
    save: int | None
    invulnerable: int | None
    cover: int | None
    rules: Sequence[str]


class Spread(NamedTuple):
    mean: float
    chances: Sequence[float]  # of 0, 1, 2, ...


class WeaponShare(NamedTuple):
    name: str
    weapons: int
    attacks: str  # of each
    mean: float


class Toll(NamedTuple):
    """What an attack does to its target."""

    target: str  # as it was taken
    unsaved: Spread
    lost: Spread
    slain: Spread
    kill: float
    overheats: float
    weapons: Sequence[WeaponShare]
    unmodelled: Sequence[str]
    notes: Sequence[str]
    idle: Sequence[str]


class PublishedOdds(Protocol):
    """The three mappings are by the API's name for a circumstance. A method raises `DataError`
    for what it cannot work out."""

    usual: Mapping[str, Any]
    choices: Mapping[str, Sequence[str]]
    most: Mapping[str, int]

    def of_shots(self, shots: Shots, defence: Defence) -> Toll: ...

    def of_unit(
        self, army: Army, unit: Unit, target: str | Foe, circumstances: Mapping[str, Any]
    ) -> Toll: ...
