"""The phrases of a codex rule, which pick units. docs/codex-rules.md is the guide."""

import re
from functools import lru_cache
from math import inf
from typing import NamedTuple

MAX_PHRASE = 300
KEPT = 4096

SIZE = re.compile(r"(\d{1,4})(?:(\+)|-(\d{1,4}))? models?")
RELATION = re.compile(r"(with|aboard|joined to|from) (?:(\d{1,4}) (?:x )?)?(.+)", re.IGNORECASE)
HAS = re.compile(r"(formation|detachment|army) has (?:(no|\d{1,4}) )?(.+)", re.IGNORECASE)
ALLOWANCE = re.compile(
    r"(\d{1,4})( models?)?(?: per (?:([1-9]\d{0,3}) models of )?(.+))?", re.IGNORECASE
)
STATES = ("warlord", "primary", "dedicated transport", "deep striking")


class Criterion(NamedTuple):
    """One thing that a unit is, or is not."""

    test: str  # "is", "models", or one of `STATES` or of the words of `RELATION`
    name: str = ""
    negated: bool = False
    least: int = 1
    most: float = inf


Selector = tuple[tuple[Criterion, ...], ...]  # all the terms of any one alternative


class Requirement(NamedTuple):
    """Of the unit itself, or with `place`, of the number of such units around it."""

    selector: Selector
    place: str = ""
    least: int = 1
    most: float = inf


class Allowance(NamedTuple):
    number: int
    of_models: bool
    per: Selector
    per_models: int = 0  # for each so many models of the `per` units, and not for each unit


def term(written: str) -> Criterion:
    negated = written.casefold().startswith("not ")
    words = written[4:].strip() if negated else written
    if words.casefold() in STATES:
        return Criterion(words.casefold(), negated=negated)
    if size := SIZE.fullmatch(words.casefold()):
        return Criterion(
            "models", "", negated, int(size[1]), inf if size[2] else int(size[3] or size[1])
        )
    if HAS.fullmatch(words):
        raise ValueError(f'"{words}" must stand alone, under "while", "unless" or "needs".')
    if not re.search(r"[\w*]", words):
        raise ValueError(f'"{written}" is no name.')
    if relation := RELATION.fullmatch(words):
        return Criterion(relation[1].casefold(), relation[3], negated, int(relation[2] or 1))
    return Criterion("is", words, negated)


@lru_cache(maxsize=KEPT)
def selector(*phrases: str) -> Selector:
    """ "Bike or Infantry + not Bulky". Any one of several phrases will do."""
    if any(len(phrase) > MAX_PHRASE for phrase in phrases):
        raise ValueError(f"a phrase is longer than the limit of {MAX_PHRASE} characters.")
    alternatives = (each for phrase in phrases for each in phrase.split(" or "))
    return tuple(tuple(term(it.strip()) for it in each.split(" + ")) for each in alternatives)


@lru_cache(maxsize=KEPT)
def requirement(phrase: str) -> Requirement:
    """ "detachment has 2 Guards", or a selector."""
    if not (has := HAS.fullmatch(phrase)):
        return Requirement(selector(phrase))
    place, number, units = has[1].casefold(), (has[2] or "1").casefold(), selector(has[3])
    return (
        Requirement(units, place, 0, 0)
        if number == "no"
        else Requirement(units, place, int(number))
    )


@lru_cache(maxsize=KEPT)
def allowance(phrase: str) -> Allowance:
    if not (found := ALLOWANCE.fullmatch(phrase)):
        raise ValueError(
            f'"{phrase[:40]}" is no amount. Write "1", "30 models" or "1 per Captain".'
        )
    number, of_models, per_models, per = found.groups("")
    return Allowance(
        int(number), bool(of_models), selector(per) if per else (), int(per_models or 0)
    )
