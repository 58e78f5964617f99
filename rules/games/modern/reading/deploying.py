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
from rules.games.modern.reading.who import ANYONE, NotUnderstood, who

DEEP_STRIKE, INFILTRATORS = ABILITIES = ("Deep Strike", "Infiltrators")
HAS = r"(?:has|have|gains?) (?:the )?(?P<abilities>[^.]{0,60}?(?:deep strike|infiltrators)[^.]*?)"
BEFORE_BATTLE = r"(?: during the declare battle formations step)?"
THOSE = r"(?:models in )?(?:that|those) \w+(?: unit)?"

grammar = Grammar(
    "reserves",
    r"\b(?:must|cannot) (?:start|begin|be (?:set up|placed|put|deployed)).{0,60}\breserves?\b"
    r"|\bcount(?:s|ed)? towards.{0,120}\breserves?\b",
)


def abilities_in(words: str) -> list[str]:
    return [each for each in ABILITIES if each.lower() in words.lower()]


def outright(said: re.Match[str]) -> list[str]:
    """The abilities that it gives, where no condition follows their names."""
    if re.search(r"(?i)\b(?:if|while|until|unless|when|provided)\b", said["abilities"]):
        raise NotUnderstood
    return abilities_in(said["abilities"])


grammar.ignore(  # they speak of the ability, and give it to nobody
    r".*\b(?:not|that|which|if (?:it|th\w+ (?:unit|model))|if every model[^,]*) ha(?:s|ve) "
    r"(?:the )?(?:deep strike|infiltrators)\b(?!.*\b(?:gains?|has|have)\b).*"
)


@grammar.form(
    rf"{THIS} must (?:(?:start|begin) the (?:battle|game)|be set up) in (?:strategic )?reserves"
    r"\b(.*)"
)
def starts_in_reserve(said: re.Match[str]) -> Iterator[Clause]:
    yield StartsInReserve()
    if re.search(r"(?i)\b(?:not|neither)\b.* count", said[1]):
        yield OutsideTheCap()


@grammar.form(
    r"if the bearer's unit starts the battle in strategic reserves, its points value does not "
    r"count towards.*"
)
def is_outside_the_cap(said: re.Match[str]) -> Iterator[Clause]:
    yield OutsideTheCap()


@grammar.form(rf"(?:{THIS}|(?:change this model's|remove the) .*?\bit) {HAS}")
def gains_it(said: re.Match[str]) -> Iterator[Clause]:
    yield from (Gains(each, "itself") for each in outright(said))


@grammar.form(rf"(?:the bearer (?:is|has) [^,]+ and )?(?:models in )?the bearer's unit {HAS}")
@grammar.form(rf"while {THIS} is leading a unit, (?:models in )?that unit {HAS}")
@grammar.form(rf"{THIS},? and (?:models in )?any unit (?:it is|they are) leading,? {HAS}")
def gives_it_to_its_unit(said: re.Match[str]) -> Iterator[Clause]:
    yield from (Gains(each, "its unit") for each in outright(said))


@grammar.form(
    rf"(?:if {THIS} is attached to|while (?:{THIS} is )?leading) (?P<host>.+?){BEFORE_BATTLE}, "
    rf"(?:until the end of the battle,? )?{THIS} {HAS}"
)
def gains_it_with_a_bodyguard(said: re.Match[str]) -> Iterator[Clause]:
    """Where the bodyguard only needs the ability itself, it is asked for that anyway."""
    is_any = re.fullmatch(r"(?i)a unit (?:with|that has) the [\w ]+ ability", said["host"])
    host = ANYONE if is_any else who(said["host"])
    yield from (Gains(each, "itself", with_bodyguard=host) for each in outright(said))


@grammar.form(
    rf"if (?P<leaders>.+?) (?:is|are) attached to this unit{BEFORE_BATTLE}, {THOSE} {HAS}"
)
@grammar.form(rf"if this unit has (?P<leaders>.+?) attached to it{BEFORE_BATTLE}, {THOSE} {HAS}")
def gives_it_to_its_leaders(said: re.Match[str]) -> Iterator[Clause]:
    yield from (Gains(each, "its unit", who(said["leaders"])) for each in outright(said))


@grammar.form(rf"(?:models in )?(?P<units>.+?) {HAS}")
def gives_it_to_a_kind(said: re.Match[str]) -> Iterator[Clause]:
    yield from (AllGain(each, who(said["units"])) for each in outright(said))


@grammar.form(rf".*\b{HAS}")
def may_gain_an_ability(said: re.Match[str]) -> Iterator[Clause]:
    for ability in () if IN_BATTLE.search(said[0]) else abilities_in(said["abilities"]):
        yield MayGain(ability, said[0])
