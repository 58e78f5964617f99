"""The weapons that an option's name speaks of: "2x Lascannon & 2x Twin-linked Heavy Bolter"."""

import re
from typing import NamedTuple

from codex.schema import Option
from rules.army.shares import most_copies
from rules.engine.quotes import least_number
from rules.games.classic.odds.armaments import armaments, fits
from rules.games.classic.traits.unit_types import type_names

LONGEST = 200  # characters of a name that are read
WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
NUMBERS = {word: number for number, word in enumerate(WORDS, 2)}
COUNT = re.compile(
    rf"^(?:(\d\d?) ?x? |({'|'.join(WORDS)}) |pair of |dual |twin (?=.*claw))(?:sets of )?(?=[a-z])"
    r"| \(x(\d)\)$",
    re.I,
)
SWAP = re.compile(
    r"^(?:replace|swap|exchange|upgrade|take)\b(?:.* (?:with|w/|for)| to)?(?: an?)? ", re.I
)
AMMUNITION = re.compile(
    r" (?:with|w/) \D*(?:missiles?|rounds?|shells?|ammo\w*|krak|flakk)\b.*", re.I
)
BETWEEN = re.compile(r"(?: (?:and|&|\+|with|w/)|,) (?![^(]*\))", re.I)
# On a vehicle "Twin-linked Lascannons" are one weapon, and "Lascannons" two.
PLURAL = re.compile(r"sponsons|^sponson.*s$|^(?!.*twin).*(?:cannon|bolter|flamer|melta)s$", re.I)
SPONSONS = re.compile(r"sponsons|sponson.(?:mounted )?weapons", re.I)


class Mention(NamedTuple):
    name: str
    number: int = 0  # if it says


def mentions(label: str) -> list[Mention]:
    label = AMMUNITION.sub("", SWAP.sub("", " ".join(label[:LONGEST].split())))
    first, *rest = BETWEEN.split(label)
    others = (each for each in rest if not each.startswith("-"))  # "Combi-flamer, -melta"
    found = list(map(mention, (first, *others)))
    if label.lower().endswith("grenades"):  # "Frag and Krak Grenades"
        return [it if " " in it.name else it._replace(name=f"{it.name} Grenades") for it in found]
    return found


def mention(words: str) -> Mention:
    if not (count := COUNT.search(words)):
        return Mention(words)
    figure, word = count[1] or count[3], (count[2] or "two").lower()
    return Mention(COUNT.sub("", words), int(figure) if figure else NUMBERS[word])


def copies(option: Option, said: Mention, is_alone: bool) -> int:
    """How many of that weapon one copy of the option brings."""
    if said.number:  # which may only repeat how often the option is taken
        return 1 if is_alone and said.number == least_number(option) else said.number
    return 2 if is_alone and is_a_pair(option, said.name) else 1


def is_a_pair(option: Option, name: str) -> bool:
    """Whether one choice buys the weapons of both sides, though its name gives no number."""
    group = option.groups[-1] if option.groups else option
    if min(most_copies(option), most_copies(group)) > 1 or fits(armaments().single_mounts, name):
        return False
    on_a_vehicle = option.parent is not None and "Vehicle" in type_names(option.parent.traits.types)
    return bool(SPONSONS.search(group.name) or (on_a_vehicle and PLURAL.search(name)))
