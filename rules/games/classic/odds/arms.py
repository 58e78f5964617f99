"""The weapons that one selection brings. The data often names a weapon and gives no profile."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property

from codex.schema import Option, Profile
from codex.schema.info import is_weapon
from rules.engine.descriptions import Description, describe
from rules.engine.tree import Node
from rules.engine.visibility import name_of
from rules.games.classic.army.spelling import OF_WEAPONS, letters
from rules.games.classic.odds.armaments import armaments, fits
from rules.games.classic.odds.labels import Mention, copies, mentions
from rules.games.classic.odds.special import NO_RULES, SpecialRules
from rules.games.classic.odds.weapons import ONE, Weapon, columns, read_profile
from rules.games.classic.traits.supplies import SUPPLIED, our_profiles
from rules.words import without_parameter

GRENADE = re.compile(
    r"grenade(?!s? (launcher|harness))|melta ?bomb|bombz"
    r"|(busta|stikk|sitkk|gas) ?bomb(?!s? (flinga|chukka|launch))",
    re.I,
)
THROW = 8  # inches
HOLDS_A_GUN = re.compile(r"fist$|hammer$", re.I)  # as its option; others only head theirs
NOT_EVERY_TURN = re.compile(r"nova.?charge|\(nova|grenade pack", re.I)
POWER = re.compile(
    r"^psychic\b|^discipline|warp charge|witchfire|^\(primaris|^\d(-\d)?(:| -) "
    r"|^holocaust$",
    re.I,
)
ROLLED_FOR = re.compile(r"^\d\. |\(\d - |D6=")  # a profile that is one result of a table
TRIMMINGS = re.compile(
    r"twin.?lin\w+|\btl\b|master.?crafted|\b(hull|turret|sponson|pintle|wing|carapace).mounted"
    r"|^(built.in|in.?built|co.axial|pintle|single|extra|additional|chest) ",
    re.I,
)
# Enough to tell that a name with nothing behind it is a weapon's.
WEAPON_WORDS = re.compile(
    r"(gun|cannon|launcher|bolter|pistol|rifle|flamer|melta|laser|missile|bomb|blaster|beamer|lance"
    r"|sword|axe|fist|hammer|claw|talon|halberd|stave|glaive|scourge)s?$|^combi",
    re.I,
)

Armoury = dict[str, dict[str, Profile]]  # by the letters of a weapon's name, then of each profile's


@dataclass(frozen=True)
class Arm:
    """One weapon. Its bearer uses whichever of its `ways` does the most."""

    name: str
    ways: tuple[Weapon, ...]  # none, if we cannot work it out
    assumed: bool = False  # its profile is ours, as the data has none

    @cached_property
    def is_grenade(self) -> bool:
        thrown = [GRENADE.search(way.name) and way.range <= THROW for way in self.ways]
        by_profile = thrown and all(thrown)
        return bool(by_profile or GRENADE.search(self.name))

    @cached_property
    def is_pair(self) -> bool:
        return fits(armaments().pairs, self.name)

    @property
    def shoots(self) -> bool:
        return any(way.kind != "Melee" for way in self.ways)

    @property
    def is_pistol(self) -> bool:
        return any(way.kind == "Pistol" for way in self.ways)

    @property
    def sort(self) -> tuple[bool, bool, bool]:
        """A model seldom has two of one."""
        return self.shoots, self.is_pistol, self.is_grenade


def arms_on(node: Node) -> list[Arm]:
    """For each copy of it. A modifier may have put their number into its name."""
    return arms_of(node.option, describe(node), name_of(node))


def arms_of(option: Option, description: Description, label: str = "") -> list[Arm]:
    label = label or option.name
    profiles = [each for each in description.profiles if is_weapon(each) and not is_power(each)]
    traits, said = option.traits, mentions(label)
    if traits.models or traits.unit or traits.promotes:
        return [arm(name, legible(name, ways)) for name, ways in by_weapon(profiles).items()]
    if POWER.search(label) or (not profiles and option.choices and not HOLDS_A_GUN.search(label)):
        return []
    listed = SpecialRules.of(rule.name for rule in description.rules).written
    given = [rule for rule in listed if without_parameter(rule) in OF_WEAPONS]
    # A rule may belong to only one of several profiles.
    rules = SpecialRules.of(given) if len(profiles) < 2 and len(said) < 2 else NO_RULES
    is_told = len(said) == 1 and (description.profiles or description.rules)
    return [
        arm(each.name, ways, rules)
        for each, ways in matched(option, said, profiles)
        if ways or (not is_told and sounds_like_a_weapon(each.name))
        for _ in range(copies(option, each, len(said) == 1))
    ]


def matched(
    option: Option, said: list[Mention], profiles: list[Profile]
) -> Iterator[tuple[Mention, list[Profile]]]:
    """Each weapon with its profiles: the option's own, or else those of its name."""
    if len(said) == 1:
        [only] = said
        yield only, legible(only.name, profiles) if profiles else by_name(option, only.name)
        return
    weapons = by_weapon(profiles)
    unclaimed = []
    for each in said:
        if name := next((name for name in weapons if is_alike(name, each.name)), None):
            yield each, weapons.pop(name)
        else:
            unclaimed.append((each, by_name(option, each.name)))
    for name, ways in weapons.items():  # the option's name has other words for them
        yield Mention(name), ways
        fires = arm(name, ways).shoots
        alike = (it for it in unclaimed if not it[1] or arm(name, it[1]).shoots == fires)
        if same := next(alike, None):
            unclaimed.remove(same)
    if not option.choices:  # else they are among those
        yield from unclaimed


def legible(name: str, profiles: list[Profile]) -> list[Profile]:
    """Ours, where a cell of the data's is empty or mistyped."""
    if any(map(read_profile, profiles)):
        return profiles
    return list(our_armoury().get(key(name), {}).values()) or profiles


def sounds_like_a_weapon(name: str) -> bool:
    is_other_gear = " - " in name or any(fits(it, name) for it in armaments().beside_the_point)
    return bool(WEAPON_WORDS.search(name)) and not is_other_gear


def is_alike(one: str, other: str) -> bool:
    short, long = sorted((key(one), key(other)), key=len)
    return bool(short) and short in long


def is_power(profile: Profile) -> bool:
    """A psychic power, which needs a test that the odds do not roll."""
    return any(POWER.search(each) for each in (profile.name, columns(profile).get("type", "")))


def arm(name: str, profiles: list[Profile], given: SpecialRules = NO_RULES) -> Arm:
    known = armaments()
    ways = [
        way for each in profiles if not ROLLED_FOR.search(each.name) for way in read_profile(each)
    ]
    ways = [w for w in ways if not NOT_EVERY_TURN.search(" ".join((w.name, *w.rules.written)))]
    if guns := next((n for pattern, n in known.banks.items() if fits(pattern, name)), 0):
        ways = [replace(w, shots=ONE.repeated(guns)) if w.shots == ONE else w for w in ways]
    given |= SpecialRules.of(rule for rule, word in known.named_rules.items() if fits(word, name))
    if "Twin-linked" in given and len(ways) == 1:
        ways = [replace(ways[0], name=name)]
    assumed = any(each.id.startswith(SUPPLIED) for each in profiles)
    return Arm(name, tuple(replace(way, rules=way.rules | given) for way in ways), assumed)


def stem(name: str) -> str:
    """ "Missile Launcher (Krak)" is a way to fire a Missile Launcher."""
    return re.split(r" [(-]|:", name.strip())[0]


def key(name: str) -> str:
    """What is left of a weapon's name without its mounting and its refinements."""
    bare = letters(TRIMMINGS.sub("", stem(name)))
    return other_keys().get(bare, bare)


def by_weapon(profiles: Iterable[Profile]) -> dict[str, list[Profile]]:
    weapons: dict[str, list[Profile]] = {}
    for profile in profiles:
        weapons.setdefault(stem(profile.name), []).append(profile)
    return weapons


def by_name(option: Option, name: str) -> list[Profile]:
    """The profiles that the same codex gives a weapon of that name elsewhere, or else ours."""
    keys = list(filter(None, (letters(name), key(name))))
    for known in (option.codex.root.derive(armoury), our_armoury()):
        if found := next((known[each] for each in keys if each in known), None):
            return list(found.values())
    return []


@cache
def other_keys() -> dict[str, str]:
    return {letters(name): letters(ours) for name, ours in armaments().other_names.items()}


@cache
def our_armoury() -> Armoury:
    return filed(our_profiles())


def armoury(root: Option) -> Armoury:
    codex = root.codex
    infos = [info for book in codex.books for info in book.shared_info]
    infos += [info for entry in codex.all_entries.values() for info in entry.info]
    return filed(each for each in infos if isinstance(each, Profile) and is_weapon(each))


def filed(profiles: Iterable[Profile]) -> Armoury:
    found: Armoury = {}
    for each in profiles:
        found.setdefault(letters(stem(each.name)), {}).setdefault(letters(each.name), each)
    return found
