"""A unit's models with their characteristics and weapons: who carries what."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from codex.schema import Profile
from rules.army.benefits import model_rules, spreading, type_names
from rules.army.shares import is_weapon
from rules.army.unit import Model, Unit
from rules.editions import Edition
from rules.engine.descriptions import Description, describe
from rules.engine.tree import Node
from rules.engine.visibility import name_of
from rules.odds.arms import Arm, arm, arms_of, by_name
from rules.odds.chance import NEVER, Dice
from rules.odds.special import NO_RULES, Rules
from rules.odds.weapons import columns, read_dice

INVULNERABLE = re.compile(r"([2-6])\+\+? invul|invulnerable save of ([2-6])\+", re.I)
CONDITIONAL = re.compile(r"\b(against|within|combat|if|instead|while|when|until|re-?roll)\b", re.I)
WARGEAR = {"Multi-tracker": r"multi.?tracker", "Storm Shield": r"storm ?shield"}  # act as rules
# What these carry when the data gives them nothing at all, as its 6th edition Marines have.
STANDARD_ISSUE = {
    r"^(space |tactical |devastator |chaos |chaos space )marines?$": ("Boltgun", "Bolt Pistol"),
    r"^(sternguard )?veterans?$|^legionnaires?$": ("Boltgun", "Bolt Pistol"),
    r"^terminators?$": ("Storm Bolter", "Power Fist"),
    r"^assault marines?$": ("Bolt Pistol", "Chainsword"),
    r"^(space marine |scout )?biker$": ("Twin-linked Boltgun", "Bolt Pistol"),
    r"^guardsm[ae]n$|^conscripts?$": ("Lasgun",),
}


@dataclass(frozen=True)
class Fighter:
    """One model, as it is equipped."""

    name: str
    types: tuple[str, ...]
    rules: Rules = NO_RULES
    lines: tuple[Profile, ...] = ()
    arms: tuple[Arm, ...] = ()
    invulnerable: int = NEVER  # from its wargear and rules; its stat line may give another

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

    def is_a(self, *types: str) -> bool:
        return any(each in self.types for each in types)


@dataclass
class Band:
    """All who fight as one unit."""

    fighters: Counter[Fighter] = field(default_factory=Counter)
    notes: list[str] = field(default_factory=list)  # where the data leaves us guessing
    faction: str = ""

    def best(self, stat: str) -> int:
        return max((each.stat(stat) for each in self.fighters), default=0)


@dataclass
class Kit:
    arms: list[Arm] = field(default_factory=list)
    rules: set[str] = field(default_factory=set)
    invulnerable: int = NEVER

    def take(self, other: "Kit", copies: int = 1) -> None:
        self.arms += other.arms * copies
        self.rules |= other.rules
        self.invulnerable = min(self.invulnerable, other.invulnerable)


def band(unit: Unit, edition: Edition, *, joined: bool = True) -> Band:
    """With `joined`, the unit and its characters together."""
    company = unit.company if joined else [unit]
    found = Band(faction=company[0].faction)
    for member in company:
        shared = spreading(edition, frozenset(member.rules)) | member.common_rules
        for model, kit in equip(member, found.notes):
            rules = Rules.of(model_rules(edition, model) | shared | kit.rules)
            fighter = Fighter(
                model.name, type_names(model.types), rules, model.profiles, tuple(kit.arms)
            )
            found.fighters[replace(fighter, invulnerable=kit.invulnerable)] += 1
    for fighter in found.fighters:
        if not fighter.lines:
            found.notes.append(f"The data gives {fighter.name} no characteristics.")
        unread = (each.name for each in fighter.arms if not each.ways and not each.is_grenade)
        found.notes += [f"{name}: cannot work this one out." for name in unread]
    found.notes = list(dict.fromkeys(found.notes))
    return found


def wearers(unit: Unit) -> dict[Node, Model]:
    """The selection that each kind of model comes from."""
    waiting, found = list(unit.models), {}
    for node in unit.nodes:
        traits = node.option.traits
        model = next((each for each in waiting if each.name == name_of(node)), None)
        if model and (traits.models or traits.promotes):
            found[node] = model
            waiting.remove(model)
    return found


def equip(unit: Unit, notes: list[str]) -> Iterator[tuple[Model, Kit]]:
    """Each single model. What is bought for the unit at large is dealt out among them."""
    holders = wearers(unit)
    kits = {model: [Kit() for _ in range(model.number)] for model in unit.models}
    everyone = [(model, kit) for model in unit.models for kit in kits[model]]
    loose = []
    for node in unit.nodes:
        kit = kit_of(node)
        holder = next((each for each in node.lineage() if each in holders), None)
        if holder:
            for each in kits[holders[holder]]:
                each.take(kit, node.total // holder.total)
        elif node is unit.node or (node.total == 1 and is_for_all(node, kit)):
            for _, each in everyone:
                each.take(kit)
        elif kit != Kit():
            loose += [kit] * node.total
    if everyone:
        for kit in loose:
            min(everyone, key=partial(claim, kit))[1].take(kit)
    for model, kit in everyone:
        if not kit.arms:
            issue(unit, model, kit, notes)
        yield model, kit


def is_for_all(node: Node, kit: Kit) -> bool:
    """A unit's standard wargear is often one selection, as are "Boltguns" and its grenades."""
    compulsory = any(each.kind == "min" and each.value for each in node.option.constraints)
    plural = name_of(node).rstrip().endswith(("s", "z"))
    return compulsory or plural or (bool(kit.arms) and all(each.is_grenade for each in kit.arms))


def claim(new: Kit, claimant: tuple[Model, Kit]) -> tuple[int, bool, int]:
    """The least goes first: a model with no weapon of the sort, and troopers before leaders."""
    model, held = claimant
    sorts = {(each.shoots, each.is_pistol, each.is_grenade) for each in new.arms}
    alike = sum((each.shoots, each.is_pistol, each.is_grenade) in sorts for each in held.arms)
    shielded = held.invulnerable <= new.invulnerable < NEVER
    return alike + shielded, "Character" in model.types, len(held.arms)


def issue(unit: Unit, model: Model, kit: Kit, notes: list[str]) -> None:
    for pattern, names in STANDARD_ISSUE.items():
        if re.search(pattern, model.name.strip(), re.I):
            for name in names:
                linked = Rules.of(["Twin-linked"] * name.startswith("Twin"))
                if profiles := by_name(unit.node.option, name):
                    kit.arms.append(arm(name, profiles, linked))
    carried = " and ".join(each.name for each in kit.arms)
    assumed = f", so we assume {carried}" if carried else ""
    notes.append(f"The data gives {model.name} no weapons{assumed}.")


def kit_of(node: Node) -> Kit:
    description = describe(node)
    names = " ".join([node.option.name, *(profile.name for profile in description.profiles)])
    rules = {rule for rule, word in WARGEAR.items() if re.search(word, names, re.I)}
    return Kit(arms_of(node.option, description), rules, invulnerable_in(description))


def invulnerable_in(description: Description) -> int:
    """Only the wording tells us of an Iron Halo's save. One that comes and goes is left out."""
    texts = [rule.text for rule in description.rules]
    texts += [
        each.value
        for profile in description.profiles
        if not is_weapon(profile)
        for each in profile.characteristics
    ]
    sentences = (each for text in texts if "nvul" in text for each in re.split(r"\.\s", text))
    found = (INVULNERABLE.search(each) for each in sentences if not CONDITIONAL.search(each))
    return min((int(save[1] or save[2]) for save in found if save), default=NEVER)
