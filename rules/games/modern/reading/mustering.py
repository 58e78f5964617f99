"""Alliances, and units that keep others out of the army."""

import re
from collections.abc import Iterator
from dataclasses import replace

from rules.games.modern.reading.clauses import (
    AlliesNeedBattleline,
    BarsAllies,
    Clause,
    Excludes,
    OnlyOne,
    Unread,
    WarlordIsNot,
)
from rules.games.modern.reading.grammar import Grammar
from rules.games.modern.reading.who import ANYONE, NotUnderstood, Who, who

INCLUDE = r"(?:include|contain)"
HOSTS = re.compile(r"(?i)if your army faction is (?!not )([^,.]{1,60}), you can include")
GUESTS = re.compile(r"(?i)you can include ([^,.]{1,60}) units in your army")

grammar = Grammar(
    "who may be in the army",
    rf"\b(?:you|army|it) (?:cannot|can only|must) {INCLUDE}\b|\binclude .{{0,40}}cannot be greater",
)


def within_their_alliance(clauses: list[Clause], text: str) -> tuple[Clause, ...]:
    """Its first sentence says who borrows whom, which the later ones take for granted."""
    hosts, guests = party_in(HOSTS, text), party_in(GUESTS, text)

    def narrowed(clause: Clause) -> Clause:
        if isinstance(clause, WarlordIsNot):
            return replace(clause, in_army_of=hosts)
        if isinstance(clause, AlliesNeedBattleline):
            return replace(clause, allies=guests)
        return clause

    return tuple(map(narrowed, clauses))


def party_in(pattern: re.Pattern[str], text: str) -> Who:
    try:
        return who(said[1]) if (said := pattern.search(text)) else ANYONE
    except NotUnderstood:
        return ANYONE


grammar.ignore(
    r"if this causes your army to exceed the points limit.*",
    r"your army cannot include duplicates of the same model.*",  # Epic Heroes, who come once anyway
)


@grammar.form(
    rf"(?:your army|you) (?:can only {INCLUDE}|cannot {INCLUDE} more than) one (?P<units>.+)"
)
def one_in_an_army(said: re.Match[str]) -> Iterator[Clause]:
    yield OnlyOne(who(said["units"]))


@grammar.form(rf"if your army {INCLUDE}s (?P<units>.+), it cannot {INCLUDE} (?P<others>.+)")
@grammar.form(rf"(?:your army|you) cannot {INCLUDE} both (?P<units>.+) and (?P<others>.+)")
def not_in_one_army(said: re.Match[str]) -> Iterator[Clause]:
    yield Excludes(who(said["units"]), who(said["others"]))


@grammar.form(
    rf"(if your army {INCLUDE}s (?P<units>.+), it) cannot {INCLUDE} (?P<others>.+?),? "
    rf"and (cannot {INCLUDE} .+)"
)
def not_in_one_army_and_more(said: re.Match[str]) -> Iterator[Clause]:
    yield from not_in_one_army(said)
    yield Unread(grammar.topic, f"{said[1]} {said[4]}")


@grammar.form(
    r"you cannot include units with any of the following keywords in your army using this rule:(.+)"
)
def bars_some_allies(said: re.Match[str]) -> Iterator[Clause]:
    yield BarsAllies(who(said[1]))


@grammar.form(
    r"for each of the following keywords, the number of non-battleline units with that keyword "
    r"[^:]* cannot be greater than the number of battleline units with that keyword[^:]*: (.+)"
)
def allies_need_battleline(said: re.Match[str]) -> Iterator[Clause]:
    yield AlliesNeedBattleline(who(said[1]))
