"""A weapon's profile, and how to read one from free text."""

import re
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from typing import Literal, NamedTuple

from codex.schema import Profile
from rules.games.classic.odds.chance import NEVER, Dice
from rules.games.classic.odds.special import NO_RULES, SpecialRules
from rules.markup import unmarked

Kind = Literal[
    "Assault",
    "Heavy",
    "Melee",
    "Ordnance",
    "Primary Weapon",
    "Pistol",
    "Rapid Fire",
    "Salvo",
    "Bomb",
]

ONE = Dice(1)
MOST_STRENGTH = 10
TEMPLATE, HELLSTORM, TORRENT = 8, 16, 12  # inches


class Strength(NamedTuple):
    """The wielder's, multiplied and then added to. A fixed Strength multiplies it by 0."""

    times: int = 1
    plus: int = 0

    def of(self, wielder: int, bonus: int = 0) -> int:
        return min(MOST_STRENGTH, wielder * self.times + self.plus + (bonus if self.times else 0))


@dataclass(frozen=True)
class Weapon:
    name: str
    kind: Kind = "Melee"
    strength: Strength = Strength()  # noqa: RUF009
    ap: int = NEVER
    shots: Dice = ONE
    moving_shots: Dice = ONE  # of a Salvo weapon
    least_range: float = 0
    range: float = 0
    rules: SpecialRules = NO_RULES


class Unreadable(ValueError):
    """We cannot work this one out."""


KINDS: dict[Kind, str] = {  # with the misspellings that the community's files have
    "Rapid Fire": r"rapi[dc][ -]?fire|twin-linked bolt(?:er|gun)s",
    "Salvo": r"salvo",
    "Assault": r"as+a?s?a?ult",
    "Heavy": r"h?ea?vy",
    "Ordnance": r"or(?:d[ia]?n|nd)ance|ord\b\.?",
    "Primary Weapon": r"primary weapon",
    "Pistol": r"pistol",
    "Bomb": r"bomb",
    "Melee": r"me[el]{2}e",
}
NUMBER = r"(\d{0,2})d([36])(?:\s*\+\s*(\d{1,2})(?!d))?|(\d{1,3})(?![\d\"d])"
AREA = re.compile(r"blast|apocalyptic barrage", re.I)
# With no range and a type like these, a profile is a mine, a ram or an explosion.
NO_BLOW = re.compile(r"\b(assault|heavy|ordnance|barrage|hits|ram|tank shock|projector)\b", re.I)
REMARK = re.compile(r"\([^)]*\)|\*")
# A slash parts two ways to fire, except in "Salvo 2/3" or in brackets.
SLASH = re.compile(r"(?:(?<!\d)/|/(?!\s*\d))(?![^(]*\))")
EITHER = re.compile(r"(assault ?\d),? ?(?:or|/) ?(heavy ?\d)(.*)", re.I)
# What a weapon with no Strength of its own needs, to do any harm.
STRENGTHLESS = ("Sniper", "Poisoned", "Fleshbane", "Graviton", "Haywire")


def columns(profile: Profile) -> dict[str, str]:
    return {each.name.casefold(): each.value.strip() for each in profile.characteristics}


def read_profile(profile: Profile) -> tuple[Weapon, ...]:
    found = columns(profile)
    strength = found.get("strength", found.get("s", ""))
    kind = unmarked(found.get("type", ""))
    return read(profile.name, found.get("range", ""), strength, found["ap"], kind)


@lru_cache(maxsize=4096)
def read(name: str, reach: str, strength: str, ap: str, kind: str) -> tuple[Weapon, ...]:
    """Each way to use the weapon, as "4 (Bolter)/ 8 (Melta)" has two. None if it is unreadable."""
    table = [re.sub(r"(?i)\bn/a\b", "-", text).split("/") for text in (reach, strength, ap)]
    number = max(map(len, table))
    kinds = SLASH.split(kind)
    if number == 1 and (either := EITHER.fullmatch(kind)):
        number, kinds = 2, [either[1] + either[3], either[2] + either[3]]
    elif len(kinds) != number:
        kinds = [kind]
    weapons = []
    for way in range(number):
        cells = [column[min(way, len(column) - 1)] for column in (*table, kinds)]
        remark = re.search(r"\((\D+?)\)", " ".join(cells[:3])) if number > 1 else None
        try:
            weapons.append(read_one(f"{name} ({remark[1]})" if remark else name, cells, kinds[0]))
        except Unreadable:
            continue
    return tuple(weapons)


def read_one(name: str, cells: list[str], first_type: str) -> Weapon:
    reach, strength, ap = (REMARK.sub("", cell).strip().casefold() for cell in cells[:3])
    text = cells[3]
    rules = read_rules(text) | implied_rules(reach, cells[1])
    if reach == "-" and re.search(r"(?i)\bbomb\b", text):
        reach = "bomb"
    least, most = read_range(reach, rules)
    if not most:
        if "melee" not in f"{reach} {text}".lower() and NO_BLOW.search(text):
            raise Unreadable
        melee = read_strength(strength, rules), read_ap(ap)
        return Weapon(name, "Melee", *melee, rules=rules.without("Blast"))
    kind, shots, moving = read_type(text) or read_type(first_type) or type_by_area(text, reach)
    if kind in ("Ordnance", "Primary Weapon"):
        rules |= SpecialRules.of([kind])
    power = read_strength(strength, rules)
    return Weapon(name, kind, power, read_ap(ap), shots, moving, least, most, rules)


def read_range(text: str, rules: SpecialRules) -> tuple[float, float]:
    """The least and the most. A weapon for close combat has neither."""
    text = re.sub(r"[\"”″'\s]|up to", "", text)
    if text in ("", "-", "_", "–", "melee", "combat"):
        return 0, 0
    if "Template" in rules:
        thrown = re.match(r"\d{1,3}", text)
        ahead = int(thrown[0]) if thrown else TORRENT * ("Torrent" in rules)
        return 0, ahead + (HELLSTORM if "hellstorm" in text else TEMPLATE)
    if text in ("bomb", "placementrules"):
        return 0, inf
    found = re.fullmatch(r"(?:(\d{1,4})[-–])?(?:(\d{1,4})|infinite|unlimited)", text)
    if not found:
        raise Unreadable
    return int(found[1] or 0), int(found[2]) if found[2] else inf


def read_strength(text: str, rules: SpecialRules) -> Strength:
    text = text.replace(" ", "").replace("×", "x")
    if text in ("user", "s", "asuser"):
        return Strength()
    if "Destroyer" in rules:
        return Strength(0, MOST_STRENGTH)
    if found := re.fullmatch(r"(?:user|s)?(?:x(\d)|([+-]\d))|(\d)x|(\d{1,2})", text):
        times, plus, times_first, fixed = found.groups()
        if fixed:
            return Strength(0, int(fixed))
        return Strength(int(times or times_first or 1), int(plus or 0))
    if rules.any_of(*STRENGTHLESS) and not re.search(r"d[36]", text):
        return Strength(0, 1)
    raise Unreadable


def read_ap(text: str) -> int:
    if text in ("", "-", "–"):
        return NEVER
    if found := re.fullmatch(r"(?:ap)?\s*([1-6])", text):
        return int(found[1])
    raise Unreadable


def read_dice(text: str) -> Dice | None:
    """From the start of a text: "3", "D6", "2D6+1"."""
    found = re.match(NUMBER, text.strip(), re.I)
    if not found:
        return None
    number, sides, plus, fixed = found.groups()
    return Dice(int(fixed)) if fixed else Dice(int(plus or 0), int(number or 1), int(sides))


def read_type(text: str) -> tuple[Kind, Dice, Dice] | None:
    """The type, its shots, and its shots on the move."""
    for kind, pattern in KINDS.items():
        found = re.search(rf"(?:(\d)\s*x?\s*)?\b(?:{pattern})(?![a-z])([^,]*)", text, re.I)
        if not found or kind == "Melee":
            continue
        after = re.sub(r"(?i)^\s*(barrage|weapon)", "", found[2]).strip()
        if re.match(r"(?i)[xn*](?![a-z])", after):
            raise Unreadable  # the number is in a rule's text
        shots = read_dice(after) or markers(text)
        if kind == "Salvo":
            return kind, read_dice(after.partition("/")[2]) or shots, shots
        if kind == "Rapid Fire":
            shots = shots.repeated(int(found[1] or 1))
        return kind, shots, shots
    return None


def markers(text: str) -> Dice:
    found = re.search(r"(?i)apocalyptic barrage\s*\(?(.*)", text)
    return (found and read_dice(found[1])) or ONE


def type_by_area(text: str, reach: str) -> tuple[Kind, Dice, Dice]:
    """Bombs and the largest guns often give their marker and no type."""
    if reach == "bomb":
        return "Bomb", markers(text), markers(text)
    if AREA.search(text) or re.search(r"(?i)hellstorm|barrage", text):
        return "Heavy", markers(text), markers(text)
    raise Unreadable


A_TYPE = re.compile(rf"(?:\d\s*x?\s*|or )?(?:{'|'.join(KINDS.values())})(?![a-z])", re.I)
NO_RULE = re.compile(r"^-$|^Hellstorm$|charging through")


def read_rules(text: str) -> SpecialRules:
    names = []
    for part in re.split(r"[,;](?![^(]*\))|\.\s|\s{2,}(?=[A-Z])(?!Cover)", text):
        part = part.strip(" *.!")
        if AREA.search(part):
            names.append("Blast")
        if re.search(r"(?i)\bbarrage\b", part) and not re.search(r"(?i)rocket", part):
            names += ["Barrage", "Blast"]
        elif re.search(r"(?i)twin.?linked", part):
            names.append("Twin-linked")
        elif not (AREA.search(part) or A_TYPE.match(part) or NO_RULE.search(part)):
            names.append(part)
    return SpecialRules.of(names)


def implied_rules(reach: str, strength: str) -> SpecialRules:
    """Those that the files put in the Range and Strength columns."""
    names = []
    if re.search(r"temp|hellstorm", reach):
        names.append("Template")
    if strength.strip(" *").casefold() == "d":
        names.append("Destroyer")
    if poison := re.search(r"(?i)(?:poison|wounds on).*?([2-6]\+)", strength):
        names.append(f"Poisoned ({poison[1]})")
    return SpecialRules.of(names)
