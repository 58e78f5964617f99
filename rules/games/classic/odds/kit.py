"""Who carries what. The data often says only what a unit has between all its models."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal

from codex.schema import DataError, Option, Profile
from codex.schema.info import is_stat_line, is_weapon
from codex.schema.traits import Issued
from rules.army.unit import Model, Unit
from rules.engine.descriptions import Description, describe, fixed_description
from rules.engine.tree import Node
from rules.engine.visibility import name_of
from rules.games.classic.army import issue
from rules.games.classic.odds.armaments import armaments, fits
from rules.games.classic.odds.arms import Arm, arms_of, is_power, key
from rules.games.classic.odds.chance import NEVER
from rules.games.classic.odds.standard_issue import (
    arms_in,
    as_in_book,
    in_free_hands,
    lacking,
    summed,
)
from rules.games.classic.traits.unit_types import is_a
from rules.words import listed

MAX_MODELS = 300
MAX_WEAPONS = 1_000  # from one option, whose name may multiply them

INVULNERABLE = re.compile(r"([2-6])\+\+? invul|invulnerable save of ([2-6])\+", re.I)
CONDITIONAL = re.compile(
    r"\b(against|within|combat|challenge|if|instead|while|when|until|once|nova|re-?roll)\b", re.I
)
OF_DICE = re.compile(
    r"to.(hit|wound)|\b(hits?|shots?|attacks?|saves?|strength|toughness|skill|penetrat\w+|[BW]S\d?)\b"
    r"|armou?r value|(side|front) armou?r|twin.linked|rending|"
    r"shred|feel no pain|re-?roll\w* [\w ]*(wound|miss)|reanimat|stealth|shrouded|preferred",
    re.I,
)
AMMUNITION = re.compile(r"(rounds?|shells?|submunitions?|flakk missiles?)$", re.I)
LEADER = re.compile(r"sergeant|sgt|leader|exarch|champion|superior|\bnob\b", re.I)
# Wargear that is known by its name, as the data may give it no text.
AS_RULES = {
    "Camo Cloaks": r"camo.?(cloak|gear|netting)",
    "Grav-amp": r"grav.?amp",
    "Multi-tracker": r"multi.?tracker|battlesuit",
    "Storm Shield": r"storm ?shield|shield eternal|\bth/ss\b",
}
SHIELDS = {r"storm ?shield": 3, r"iron halo|rosarius": 4, r"terminator armou?r": 5}

# Whom a selection of the unit at large is for: every model, those without the like, or one.
Bearers = Literal["all", "unarmed", "one"]


@dataclass
class Kit:
    arms: list[Arm] = field(default_factory=list)
    rules: set[str] = field(default_factory=set)
    invulnerable: int = NEVER
    uncounted: set[str] = field(default_factory=set)  # wargear that may matter, by name
    carried: list[Issued] = field(default_factory=list)  # as the facts have them
    in_hand: tuple[Issued, ...] = ()
    assumed: list[Issued] = field(default_factory=list)  # what it has, and the list does not say

    def take(self, other: "Kit", copies: int = 1) -> None:
        self.arms += other.arms * copies
        self.rules |= other.rules
        self.carried += other.carried
        self.in_hand = other.in_hand or self.in_hand
        self.uncounted |= other.uncounted
        self.invulnerable = min(self.invulnerable, other.invulnerable)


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
    if unit.size > MAX_MODELS or any(node.total > MAX_MODELS for node in unit.nodes):
        raise DataError(f"Odds are worked out for up to {MAX_MODELS} models or weapons of a kind.")
    holders = wearers(unit)
    kits = {model: [Kit() for _ in range(model.number)] for model in unit.models}
    everyone = [(model, kit) for model in unit.models for kit in kits[model]]
    loose: dict[Bearers, list[Kit]] = {"all": [], "unarmed": [], "one": []}
    for node in unit.nodes:
        kit = kit_of(node)
        if len(kit.arms) * node.total > MAX_WEAPONS:
            raise DataError(f"Odds are worked out for up to {MAX_WEAPONS:,} of one weapon.")
        if holder := next((each for each in node.lineage() if each in holders), None):
            standard = list(issue.not_exchanged(node))
            for each in kits[holders[holder]]:
                each.take(kit, node.total // holder.total)
                each.assumed += standard
        elif kit != Kit() and everyone:
            loose[bearers(node, unit)] += [kit] * (1 if node is unit.node else node.total)
    for kit in loose["all"]:
        for _, each in everyone:
            each.take(kit)
    unarmed = [[each for each in everyone if not claim(kit, each)[0]] for kit in loose["unarmed"]]
    for kit, models in zip(loose["unarmed"], unarmed, strict=True):
        for _, each in models or [min(everyone, key=partial(claim, kit))]:
            each.take(kit)
    for kit in loose["one"]:
        min(everyone, key=partial(claim, kit))[1].take(kit)
    for model, kit in everyone:
        top_up(unit, model, kit, notes)
        yield model, kit


def bearers(node: Node, unit: Unit) -> Bearers:
    if node is unit.node or not isinstance(node.parent, Node):
        return "all"
    option = node.option
    if node.total > 1 or any(LEADER.search(each.name) for each in (option, *option.groups)):
        return "one"
    points = option.codex.points
    for_each_model = points in option.modifiers
    plural = not option.costs.get(points) and option.name.rstrip().endswith(("s", "z"))
    if is_compulsory(option) or for_each_model or plural:
        return bearers(node.parent, unit)
    return "unarmed" if any(map(is_pick_one, option.groups)) else "one"


def is_compulsory(option: Option) -> bool:
    return any(each.kind == "min" and each.value for each in option.constraints)


def is_pick_one(group: Option) -> bool:
    """Such as what all of a squad's Immortals carry. A limit that moves is a count of models."""
    limits = {
        (each.kind, each.value) for each in group.constraints if each.id not in group.modifiers
    }
    return {("min", 1), ("max", 1)} <= limits


def claim(new: Kit, claimant: tuple[Model, Kit]) -> tuple[int, bool, int]:
    """The least goes first: a model with no weapon of the sort, and troopers before leaders."""
    model, held = claimant
    sorts = {each.sort for each in new.arms}
    alike = sum(each.sort in sorts for each in held.arms)
    shielded = held.invulnerable <= new.invulnerable < NEVER
    return alike + shielded, is_a(model, "Character"), len(held.arms)


def top_up(unit: Unit, model: Model, kit: Kit, notes: list[str]) -> None:
    def held() -> list[Arm]:
        return [*kit.arms, *(it for each in kit.assumed for it in arms_in(each))]

    kit.assumed += in_free_hands(kit.in_hand, held(), "Storm Shield" in kit.rules)
    kit.assumed += lacking(kit.carried, held())
    kit.assumed = summed(kit.assumed)
    if added := held()[len(kit.arms) :]:
        numbers = Counter(each.name for each in added)
        names = listed(f"{n} × {name}" if n > 1 else name for name, n in numbers.items())
        notes.append(f"The data leaves weapons off {model.name}, so we assume {names}.")
        kit.arms += added
    is_unarmed = all(each.is_grenade for each in added) and len(kit.arms) == len(added)
    if is_unarmed and unit.node.option.codex.book.listing.format != "yaml":
        notes.append(f"The data gives {model.name} no weapons.")
    kit.arms = loaded(kit.arms)


def loaded(arms: list[Arm]) -> list[Arm]:
    """Ammunition is another way to fire the guns that take it, and no gun itself."""
    for rounds in dict.fromkeys(it for it in arms if AMMUNITION.search(it.name) and it.ways):
        kind = "missilelauncher" if "missile" in rounds.name.lower() else key(rounds.ways[0].name)
        guns = [each for each in arms if each != rounds and kind in key(each.name)]
        if guns:
            arms = [
                replace(each, ways=each.ways + rounds.ways) if each in guns else each
                for each in arms
                if each != rounds
            ]
    return arms


def kit_of(node: Node) -> Kit:
    """To be taken from, never changed: it may be shared."""
    return node.option.derive(fixed_kit) or described_kit(
        node.option, describe(node), name_of(node)
    )


def fixed_kit(option: Option) -> Kit | None:
    description = None if "name" in option.modifiers else option.derive(fixed_description)
    return description and described_kit(option, description, option.name)


def described_kit(option: Option, description: Description, label: str) -> Kit:
    names = " ".join([label, *(profile.name for profile in description.profiles)])
    rules = {rule for rule, word in AS_RULES.items() if fits(word, names)}
    shields = [save for word, save in SHIELDS.items() if fits(word, names)]
    arms = arms_of(option, description, label)
    left_out = {each.name.strip() for each in description.profiles if may_matter(each)}
    traits = option.traits
    does_something = traits.rules or traits.stats or traits.becomes or traits.warlord
    is_gear = not (traits.models or traits.unit or traits.promotes or option.choices)
    if is_gear and not (arms or does_something or description.profiles or description.rules):
        left_out.add(label.strip())
    patterns = (*AS_RULES.values(), *SHIELDS, *armaments().beside_the_point)
    unknown = {name for name in left_out if not any(fits(each, name) for each in patterns)}
    unknown -= {each.name for each in arms} | ({label.strip()} if traits.stats else set())
    unknown |= {what for what, word in armaments().in_part.items() if fits(word, label)}
    carried = [as_in_book(each, option) for each in traits.carried]
    in_hand = tuple(as_in_book(each, option) for each in traits.in_hand)
    invulnerable = min([invulnerable_in(description), *shields])
    return Kit(arms, rules, invulnerable, unknown, carried, in_hand)


def may_matter(profile: Profile) -> bool:
    """Whether it is a psychic attack, or words that bear on a roll and are not simply a save."""
    if is_weapon(profile) or is_stat_line(profile):
        return is_weapon(profile) and is_power(profile)
    text = " ".join(each.value for each in profile.characteristics)
    sentences = (each for each in re.split(r"\.\s", text) if plain_save(each) == NEVER)
    return any(map(OF_DICE.search, sentences))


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
    return min(map(plain_save, sentences), default=NEVER)


def plain_save(sentence: str) -> int:
    save = not CONDITIONAL.search(sentence) and INVULNERABLE.search(sentence)
    return int(save[1] or save[2]) if save else NEVER
