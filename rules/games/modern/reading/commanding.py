"""The Warlord and Enhancements."""

import re
from collections.abc import Iterator

from rules.games.modern.reading.clauses import (
    Clause,
    MustBeWarlord,
    NeverWarlord,
    NoEnhancements,
    OnlyFor,
    WarlordIs,
    WarlordIsNot,
)
from rules.games.modern.reading.grammar import THIS, Grammar
from rules.games.modern.reading.who import NotUnderstood, who

BE_WARLORD = r"be (?:(?:selected|chosen) (?:as|to be) )?(?:your|the)(?: army's)? warlord"
BE_ENHANCED = r"be given (?:an |any )?enhancements?"
NOR_ENHANCED = rf"(?P<enhanced>,? (?:and|or) (?:(?:they |it )?cannot )?{BE_ENHANCED})?"
THESE = r"(?:these|those|such) (?:models|units)"

grammar = Grammar(
    "the Warlord",
    r"\b(?:must|cannot|can only|none of|no)\b.{0,120}\b(?:be|select|"
    r"choose)\b.{0,80}warlord"
    r"|\bwarlord must\b",
)


@grammar.form(
    r"(?:if (?:this (?:model|unit) is (?:included )?in your army|your army includes this "
    rf"(?:model|unit)),? )?"
    rf"(?:{THIS}|its [^,]+ model) must {BE_WARLORD}{NOR_ENHANCED}"
)
def must_be_warlord(said: re.Match[str]) -> Iterator[Clause]:
    yield MustBeWarlord()
    if said["enhanced"]:
        yield NoEnhancements()


@grammar.form(
    rf"(?:{THIS}|models in this unit) cannot "
    rf"(?:{BE_WARLORD}|{BE_ENHANCED})(?:,? (?:and|or|nor) (?:(?:it |they )?cannot |can it )?"
    rf"(?:{BE_WARLORD}|{BE_ENHANCED}))?"
)
@grammar.form(rf"you cannot (?:select|choose) {THIS} (?:as|to be) your warlord")
def is_passed_over(said: re.Match[str]) -> Iterator[Clause]:
    if "warlord" in said[0].lower():
        yield NeverWarlord()
    if "enhancement" in said[0].lower():
        yield NoEnhancements()


@grammar.form(
    rf"(?:.*, (?:but|and) )?(?:none of {THESE} can|{THESE} cannot) {BE_WARLORD}{NOR_ENHANCED}"
)
def allies_are_passed_over(said: re.Match[str]) -> Iterator[Clause]:
    yield NeverWarlord(as_an_ally=True)
    if said["enhanced"]:
        yield NoEnhancements(as_an_ally=True)


@grammar.form(rf"(?:no (?P<no>.+) can|(?P<cannot>.+) cannot) {BE_WARLORD}{NOR_ENHANCED}")
def some_are_passed_over(said: re.Match[str]) -> Iterator[Clause]:
    yield WarlordIsNot(who(said["no"] or said["cannot"]))
    if said["enhanced"]:
        yield NoEnhancements(as_an_ally=True)


@grammar.form(
    r"you must include (?P<one>.+) in your army, and one of (?:those models|them) must "
    rf"{BE_WARLORD}"
    rf"|(?P<some>.+) must {BE_WARLORD}(?:, and .* lose the .*)?"
    r"|your warlord must be (?P<kind>.+)"
)
def the_warlord_is_of_a_kind(said: re.Match[str]) -> Iterator[Clause]:
    yield WarlordIs(who(said["one"] or said["some"] or said["kind"]))


@grammar.form(r"(?P<models>.+ (?:model|unit)s?(?: \(.+\))?) only(?P<aside> \(.+\))?")
def an_enhancement_is_for_some(said: re.Match[str]) -> Iterator[Clause]:
    if not (models := who(said["models"] + (said["aside"] or ""))).sorts:
        raise NotUnderstood
    yield OnlyFor(models)
