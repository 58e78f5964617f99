"""Reserves, and the abilities that open another way of deploying."""

import re
from collections.abc import Iterator

from rules.games.modern.reading.clauses import (
    AllGain,
    Clause,
    Gains,
    MayGain,
    OutsideTheCap,
    StartsInReserve,
)
from rules.games.modern.reading.grammar import IN_BATTLE, THIS, Grammar
from rules.games.modern.reading.who import who

Said = re.Match[str]

DEEP_STRIKE, INFILTRATORS = ABILITIES = ("Deep Strike", "Infiltrators")
HAS = r"(?:has|have|gains?) (?:the )?(?P<abilities>[^.]{0,60}?(?:deep strike|infiltrators)[^.]*?)"
ONLY_ABILITIES = rf"{HAS}(?: abilit(?:y|ies))?"

grammar = Grammar(
    "reserves",
    r"\b(?:must|cannot|can never) (?:start|begin|be (?:set "
    r"up|placed|put|deployed)).{0,60}\breserves?\b"
    r"|\bcount(?:s|ed)? towards.{0,120}\breserves?\b",
)


def abilities_in(words: str) -> list[str]:
    return [each for each in ABILITIES if each.lower() in words.lower()]


def is_plain(said: Said) -> bool:
    """With no condition after the names of the abilities."""
    return not re.search(r"(?i)\b(?:if|while|until|unless|when|provided)\b", said["abilities"])


@grammar.form(rf"{THIS} must (?:start|begin) the (?:battle|game) in (?:strategic )?reserves\b(.*)")
def starts_in_reserve(said: Said) -> Iterator[Clause]:
    yield StartsInReserve()
    if re.search(r"(?i)\b(?:not|neither)\b.* count", said[1]):
        yield OutsideTheCap()


@grammar.form(
    r"if the bearer's unit starts the battle in strategic reserves, its points value does not "
    r"count "
    r"towards.*"
)
def is_outside_the_cap(said: Said) -> Iterator[Clause]:
    yield OutsideTheCap()


@grammar.form(
    rf"(?:(?:{THIS}|change this model's [^.]*?\bit|remove the [^.]*?\bit)"
    rf"|(?P<unit>(?:models in )?the bearer's unit|while {THIS} is leading a unit, (?:models in )?"
    rf"that unit|{THIS},? and (?:models in )?any unit it is leading,?)"
    rf"|if {THIS} is attached to (?P<host>.+?)(?: during the declare battle formations step)?, "
    rf"{THIS}"
    r"|if (?:one or more )?(?P<leaders>.+?) (?:is|are) attached to this unit(?: during the declare "
    r"battle formations step)?, (?:models in )?(?:that|those) \w+(?: unit)?"
    rf"|(?P<units>.+?)) {ONLY_ABILITIES}"
)
def gains_an_ability(said: Said) -> Iterator[Clause]:
    for ability in abilities_in(said["abilities"]) if is_plain(said) else ():
        if said["units"]:
            yield AllGain(ability, who(re.sub(r"(?i)^models in ", "", said["units"])))
        elif said["leaders"]:
            yield Gains(ability, "its unit", who(said["leaders"]))
        else:
            host = who(said["host"]) if said["host"] else None
            yield Gains(ability, "its unit" if said["unit"] else "itself", with_bodyguard=host)
    if not is_plain(said):
        yield from may_gain_an_ability(said)


@grammar.form(rf".*\b{HAS}")
def may_gain_an_ability(said: Said) -> Iterator[Clause]:
    for ability in () if IN_BATTLE.search(said[0]) else abilities_in(said["abilities"]):
        yield MayGain(ability, said[0])
