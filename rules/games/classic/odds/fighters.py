"""A unit's models with their characteristics and weapons."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from codex.schema import Profile
from rules.army.unit import Unit
from rules.games.classic.army.army import ClassicArmy
from rules.games.classic.army.benefits import model_rules, spreading
from rules.games.classic.odds.arms import Arm
from rules.games.classic.odds.chance import NEVER, Dice
from rules.games.classic.odds.kit import equip
from rules.games.classic.odds.special import NO_RULES, SpecialRules
from rules.games.classic.odds.weapons import columns, read_dice
from rules.games.classic.traits.unit_types import is_a, type_names
from rules.words import listed


@dataclass(frozen=True)
class Fighter:
    """One model, as it is equipped."""

    name: str
    types: tuple[str, ...]
    rules: SpecialRules = NO_RULES
    lines: tuple[Profile, ...] = ()
    arms: tuple[Arm, ...] = ()
    invulnerable: int = NEVER  # from its wargear and rules; its stat line may give another
    uncounted: frozenset[str] = frozenset()  # wargear that may matter, and that we cannot count
    crew_skill: int = 0  # an Artillery gun has no Ballistic Skill of its own

    @cached_property
    def stats(self) -> dict[str, str]:
        """A rider's and its mount's are read as one line."""
        return {k: v for line in self.lines[::-1] for k, v in columns(line).items() if v}

    def stat(self, name: str) -> int:
        """0 for one that it lacks. Of "4(5)", the first."""
        found = re.match(r"\d{1,3}", self.stats.get(name, ""))
        return int(found[0]) if found else 0

    @property
    def attacks(self) -> Dice:
        return read_dice(self.stats.get("a", "")) or Dice(0)

    @property
    def saves(self) -> tuple[int, int]:
        """Armour, then invulnerable: from "3+", "2+/5++" or "- (5+)"."""
        text = self.stats.get("save", self.stats.get("sv", ""))
        armour = re.match(r"([2-6])\+(?!\+| inv)", text, re.I)
        other = re.search(r"(?<!cover )([2-6])\+", text[armour.end() :] if armour else text)
        invulnerable = min(self.invulnerable, int(other[1]) if other else NEVER)
        return int(armour[1]) if armour else NEVER, invulnerable

    @property
    def is_vehicle(self) -> bool:
        return bool(self.stat("front")) and not self.stat("t")


@dataclass
class Band:
    """All who fight as one unit."""

    fighters: Counter[Fighter] = field(default_factory=Counter)
    notes: list[str] = field(default_factory=list)  # where the data leaves us guessing
    faction: str = ""

    @property
    def unmodelled(self) -> set[str]:
        """Whatever the target."""
        found: set[str] = set()
        for each in self.fighters:
            ways = (way.rules.unmodelled for arm in each.arms for way in arm.ways)
            found.update(each.rules.unmodelled, each.uncounted, *ways)
        return found

    def best(self, stat: str) -> int:
        return max((each.stat(stat) for each in self.fighters), default=0)


def band(army: ClassicArmy, unit: Unit, *, joined: bool = True) -> Band:
    """With `joined`, the unit and its characters together."""
    edition, company = army.edition, army.company_of(unit) if joined else [unit]
    found = Band(faction=company[0].faction)
    for member in company:
        shared = spreading(edition, frozenset(army.rules_of(member))) | member.common_rules
        for model, kit in equip(member, found.notes):
            rules = SpecialRules.of(model_rules(edition, model) | shared | kit.rules)
            gear = tuple(kit.arms), kit.invulnerable, frozenset(kit.uncounted)
            types = type_names(model.types)
            found.fighters[Fighter(model.name, types, rules, model.profiles, *gear)] += 1
    for gun in [each for each in found.fighters if is_a(each, "Artillery") and not each.stat("bs")]:
        found.fighters[replace(gun, crew_skill=found.best("bs"))] = found.fighters.pop(gun)
    for fighter in found.fighters:
        found.notes += (f"The data gives {fighter.name} no {each}." for each in gaps(fighter))
        unread = (each.name for each in fighter.arms if not each.ways and not each.is_grenade)
        found.notes += [f"{name}: cannot work this one out." for name in unread]
    if ours := dict.fromkeys(a.name for each in found.fighters for a in each.arms if a.assumed):
        found.notes.append(f"The data has no profile for {listed(ours)}, so we use our own.")
    found.notes = list(dict.fromkeys(found.notes))
    return found


def gaps(fighter: Fighter) -> Iterator[str]:
    if not fighter.lines:
        yield "characteristics"
    elif any(arm.shoots for arm in fighter.arms) and not (fighter.stat("bs") or fighter.crew_skill):
        yield "Ballistic Skill"
