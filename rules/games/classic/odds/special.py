"""Special rules: those that the odds count, those that change nothing, and the rest."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from rules.games.classic.army.spelling import letters, spell
from rules.games.classic.odds.chance import NEVER
from rules.words import without_parameter

OF_ATTACKS = frozenset({
    "Armourbane", "Bladestorm", "Blast", "Destroyer", "Fleshbane", "Furious Charge", "Gauss",
    "Gets Hot", "Graviton", "Hammer of Wrath", "Hatred", "Haywire", "Ignores Cover",
    "Instant Death", "Lance", "Master-crafted", "Melta", "Monster Hunter", "One Use Only",
    "Ordnance", "Poisoned", "Power of the Machine Spirit", "Preferred Enemy", "Rage", "Relentless",
    "Rending", "Shred", "Skyfire", "Slow and Purposeful", "Smash", "Sniper", "Specialist Weapon",
    "Tank Hunters", "Template", "Tesla", "Torrent", "Twin-linked", "Two-handed", "Zealot",
    "Interceptor", "Barrage", "Multi-tracker", "Decimator Protocols", "Storm Shield", "Grav-amp",
    "Primary Weapon", "Divert Power", "Instinctive Fire",
})  # fmt: skip
OF_TARGETS = frozenset({
    "Daemon", "Eternal Warrior", "Feel No Pain", "Jink", "Shrouded", "Skilled Rider", "Stealth",
    "Camo Cloaks", "Reanimation Protocols", "Ever-living",
})  # fmt: skip
# These matter in the game, but not to the harm that one round of attacks does.
BESIDE_THE_POINT = frozenset({
    "Acute Senses", "Adamantium Will", "And They Shall Know No Fear", "Assault Vehicle", "Blind",
    "Bulky", "Very Bulky", "Extremely Bulky", "Combat Squads", "Concussive", "Crusader",
    "Deep Strike", "Drop Pod Assault", "Fearless", "Fleet", "Hit & Run", "Independent Character",
    "Infiltrate", "It Will Not Die", "Move Through Cover", "Night Vision", "Objective Secured",
    "Outflank", "Pinning", "Scout", "Split Fire", "Strikedown", "Stubborn", "Supersonic",
    "Unwieldy", "Vector Dancer", "Vector Strike", "Independent Targeting", "Living Metal",
})  # fmt: skip
KNOWN = OF_ATTACKS | OF_TARGETS | BESIDE_THE_POINT
SPELLINGS = {letters(name): name for name in KNOWN} | {
    letters(written): name
    for name, others in {
        "Armourbane": ("Armorbane", "+D6 Armour Pen"),
        "Blast": ("Large Blast",),
        "Concussive": ("Concussion",),
        "Destroyer": ("Destroyer Weapon",),
        "Force": ("Force Weapon",),
        "Ignores Cover": ("Ignore Cover", "No Cover Saves", "No Cover Sv", "No Cover"),
        "One Use Only": ("One Use", "One Shot", "One Shot Only", "Single Use"),
        "Two-handed": ("2-handed",),
        "Unwieldy": ("Unwieldly",),
    }.items()
    for written in others
}


@lru_cache(maxsize=4096)
def spelt(written: str) -> str:
    rule = spell(written)
    name = without_parameter(rule)
    return rule if name in KNOWN else SPELLINGS.get(letters(name), rule)


@dataclass(frozen=True)
class SpecialRules:
    """`"Poisoned" in rules` holds for "Poisoned (2+)" too."""

    written: frozenset[str] = frozenset()

    @classmethod
    def of(cls, names: Iterable[str]) -> SpecialRules:
        return cls(frozenset(spelt(name) for name in names if name.strip()))

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(map(without_parameter, self.written))

    def __contains__(self, name: str) -> bool:
        return name in self.names

    def __or__(self, other: SpecialRules) -> SpecialRules:
        return SpecialRules(self.written | other.written)

    def any_of(self, *names: str) -> bool:
        return not self.names.isdisjoint(names)

    def without(self, *names: str) -> SpecialRules:
        return SpecialRules(frozenset(r for r in self.written if without_parameter(r) not in names))

    def roll(self, name: str, usual: int) -> int:
        """The best number that a rule such as Feel No Pain comes with."""
        own = (rule for rule in self.written if without_parameter(rule) == name)
        numbers = (re.search(r"\b([2-6])\b", rule) for rule in own)
        return min((int(number[1]) if number else usual for number in numbers), default=NEVER)

    @property
    def unmodelled(self) -> set[str]:
        return {rule for rule in self.written if without_parameter(rule) not in KNOWN}


NO_RULES = SpecialRules()
