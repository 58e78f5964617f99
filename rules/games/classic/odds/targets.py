"""What is attacked, and how matters stand."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from rules.games.classic.editions import Id
from rules.games.classic.odds.chance import NEVER
from rules.games.classic.odds.special import NO_RULES, SpecialRules
from rules.games.classic.traits.unit_types import MONSTERS, ON_THE_WING, UnitType, is_a

Movement = Literal["stationary", "moved", "cruising"]
Facing = Literal["front", "side", "rear"]
Round = Literal["charging", "first", "later"]

MAX_DISTANCE = 1_000  # inches
MAX_UNDER_MARKER = 50
REANIMATION, BEST_REANIMATION = 5, 4


class Armour(NamedTuple):
    front: int
    side: int
    rear: int


@dataclass(frozen=True)
class Target:
    """Models that are alike. A vehicle has `armour`, and its Hull Points as `wounds`."""

    name: str
    models: int = 1
    weapon_skill: int = 1
    toughness: int = 0
    wounds: int = 1
    save: int = NEVER
    invulnerable: int = NEVER
    armour: Armour | None = None
    types: tuple[str, ...] = ()
    rules: SpecialRules = NO_RULES
    faction: str = ""
    reanimation_bonus: int = 0
    uncounted: frozenset[str] = frozenset()  # wargear that may matter, and that we cannot count
    notes: tuple[str, ...] = ()  # where the data leaves us guessing

    def __str__(self) -> str:
        if self.armour:
            line = ["Armour " + "/".join(map(str, self.armour)), f"HP{self.wounds}"]
        else:
            line = [f"T{self.toughness}", f"W{self.wounds}"]
        line += [f"{self.save}+"] * (self.save < NEVER)
        line += [f"{self.invulnerable}++"] * (self.invulnerable < NEVER)
        profile = " ".join([f"{self.models} ×"] * (self.models > 1) + line)
        rises = not self.armour and self.reanimates_on() < NEVER
        return profile + f", reanimating on {self.reanimates_on()}+" * rises

    def reanimates_on(self, penalty: int = 0) -> int:
        if "Reanimation Protocols" not in self.rules:
            return NEVER
        return max(BEST_REANIMATION, REANIMATION + penalty - self.reanimation_bonus)

    @property
    def is_monster(self) -> bool:
        return is_a(self, *MONSTERS)

    @property
    def flies(self) -> bool:
        return is_a(self, *ON_THE_WING)


@dataclass(frozen=True)
class Situation:
    edition: Id = "6e"
    distance: float = 12
    movement: Movement = "stationary"  # the attacker's; only a vehicle can be cruising
    snap_shots: bool = False  # for another reason, such as Overwatch
    one_use: bool = True  # whether weapons that fire once a game do so now
    under_marker: int = 3  # models hit by each blast or template
    cover: int = NEVER
    facing: Facing = "front"
    airborne: bool = True  # a target that can zoom or swoop is doing so
    jinking: bool = True  # a target that can Jink is doing so
    round: Round = "charging"  # of close combat

    def hard_to_hit(self, target: Target) -> bool:
        return target.flies and self.airborne


INFANTRY: tuple[UnitType, ...] = ("Infantry",)
TANK: tuple[UnitType, ...] = ("Vehicle", "Tank")
USUAL_TARGET = "marine"
STOCK = {
    "guardsman": Target("Guardsmen", 10, 3, 3, save=5, types=INFANTRY),
    "marine": Target("Marines", 10, 4, 4, save=3, types=INFANTRY),
    "terminator": Target("Terminators", 5, 4, 4, save=2, invulnerable=5, types=INFANTRY),
    "monster": Target("Monster", 1, 3, 6, wounds=4, save=3, types=("Monstrous Creature",)),
    "light-tank": Target("Light tank", wounds=3, armour=Armour(11, 11, 10), types=TANK),
    "heavy-tank": Target("Heavy tank", wounds=4, armour=Armour(14, 14, 14), types=TANK),
    "flyer": Target("Flyer", wounds=3, armour=Armour(12, 12, 10), types=("Vehicle", "Flyer")),
}
