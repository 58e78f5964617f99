"""Whom a rule speaks of: "Terminator or Gravis models (excluding Characters)"."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from rules.words import listed

Run = tuple[str, ...]  # the words of one keyword, or of several in a row

MOST_WORDS = 12
NO_ACCENTS = dict.fromkeys(range(0x300, 0x370))
STEMS = (
    (re.compile(r"(?<=arm)or|(?<=hon)or"), "our"),
    (re.compile(r"(?<=..)(?:(?<=[xo])es|(?<=ch|sh)es|sses|s+)$"), ""),
    (re.compile(r"(?<=..)ie$"), "y"),
    (re.compile(r"lve$"), "lf"),
)
FILLER = re.compile(
    r"\b(?:that has not (?:already )?been split"
    r"|(?:from|(?:included )?in) your army(?: in this way)?"
    r"|with the leader ability|friendly|(?:an)?other|models?|units?)\b"
    r"|^\s*(?:an?|one|any|each|all)\b|<faction>",
    re.IGNORECASE,
)
# No name holds one of these, so a phrase that does says more than we took from it.
GRAMMAR = re.compile(
    r"\b(?:if|that|this|it|its|unless|when|while|which|can|cannot|must|may|is|are|has|have|you|your"
    r"|within|instead|each|than|but|only|not|no|to|per|provided|excluding|except|those|these|such"
    r"|they|them|their|from|list|following|above|below|listed|characteristic|ability|keywords?|both|"
    r"same|\d+)\b|[():]",
    re.IGNORECASE,
)
ASIDE = re.compile(r"\((including|excluding|except for|except) ([^()]*)\)", re.IGNORECASE)
OR = r"(?:,? (?:and/or|or|and) |[,;/])"
# "Jump Pack models or Ynnari models (excluding...)": what qualifies one part stays with it.
PARTS = re.compile(rf"(?:(?<=models)|(?<=model)|(?<=units)|(?<=unit)|(?<=\))){OR}(?![^(]*\))", re.I)
QUALIFIER = re.compile(
    r" ?(?:with a wounds characteristic of (?:(?P<over>more than )?(?P<wounds>\d{1,3})"
    r"(?: or (?P<end>less|more))?)|(?P<fly>that can fly)|with the (?P<keyword>.+) keywords?"
    r"|equipped with (?:an? )?(?P<gear>.+)"
    r"|that (?:began|begin|start|started) the battle attached to (?P<host>.+))$",
    re.IGNORECASE,
)


class NotUnderstood(Exception):
    pass


class Sort(NamedTuple):
    """One of the sorts of model or unit that a phrase names."""

    run: Run = ()  # it has all these keywords
    unless: tuple[Sort, ...] = ()
    wounds: range | None = None
    gear: Run = ()
    bodyguard: tuple[Sort, ...] = ()  # it is attached to one of these
    name: str = ""  # as it is written, where its keywords are all that there is to it


class Who(NamedTuple):
    sorts: tuple[Sort, ...]
    text: str

    def __str__(self) -> str:
        return self.text


ANYONE = Who((Sort(),), "any unit")


@lru_cache(maxsize=8192)
def run_of(name: str) -> Run:
    """Alike for the spellings that the data mixes: case, hyphens, plurals, "[Legends]"."""
    name = re.sub(r"\[[^\]]*\]|\(legends\)|^faction:|['’‘]", "", name.casefold())
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKD", name).translate(NO_ACCENTS))
    return tuple(stem(word) for word in words if word != "the")


def stem(word: str) -> str:
    for spelling, shared in STEMS:
        word = spelling.sub(shared, word)
    return word


def who(phrase: str) -> Who:
    """Raises `NotUnderstood`."""
    phrase = re.sub(r"(?i)\bone or more |(?:any of )?the following \w+: ?", "", phrase)
    bracketed = re.sub(r"(?i),? (except for|except|excluding) ([^()]+)$", r" (\1 \2)", phrase)
    parts = (each for each in PARTS.split(bracketed) if each.strip())
    return Who(tuple(sort for part in parts for sort in sorts_in(part, OR)), tidied(phrase))


def named(items: list[str]) -> Who:
    """The items of a list, whose names may hold "and"."""
    sorts = tuple(sort for item in items for sort in sorts_in(item, "/"))
    return Who(sorts, listed(map(tidied, items), "or"))


def tidied(phrase: str) -> str:
    """For a message. The data has keywords in capitals as often as not."""
    phrase = " ".join(re.sub(r"(?i)<faction>| from your army", "", phrase).split())
    phrase = re.sub(r"\b[A-Z][A-Z']+\b", lambda word: word[0].capitalize(), phrase)
    return re.sub(r" (?:Of|The|With|On|In)\b", lambda word: word[0].lower(), phrase).strip(" .,'")


def sorts_in(part: str, separator: str) -> list[Sort]:
    unless: tuple[Sort, ...] = ()
    more: list[Sort] = []
    for kind, inner in ASIDE.findall(part):
        if kind.lower() == "including":
            more += who(inner).sorts
        else:
            unless += who(inner).sorts
    part = ASIDE.sub("", part).strip(" .,")
    common = Sort(unless=unless)
    if said := QUALIFIER.search(part):
        part, common = part[: said.start()], qualified(common, said)
        if said["keyword"]:
            part, common = f"{part} {said['keyword']}", Sort(unless=unless)
    names = [each for each in re.split(separator, part, flags=re.IGNORECASE) if each.strip()]
    sorts = [with_name(common, name) for name in names or [""]]
    if sorts[1:] and not all(each.run for each in sorts):  # such a one would stand for anybody
        raise NotUnderstood(part)
    return [*sorts, *more]


def qualified(sort: Sort, said: re.Match[str]) -> Sort:
    if said["wounds"]:
        figure, end = int(said["wounds"]), (said["end"] or "").lower()
        least = 0 if end == "less" else figure + bool(said["over"])
        return sort._replace(
            wounds=range(least, 1000 if said["over"] or end == "more" else figure + 1)
        )
    if said["host"]:
        return sort._replace(bodyguard=who(said["host"]).sorts)
    return sort._replace(run=("fly",) if said["fly"] else (), gear=name_in(said["gear"] or ""))


def with_name(sort: Sort, name: str) -> Sort:
    name = FILLER.sub(" ", name)
    lacks = tuple(Sort(run_of(each)) for each in re.findall(r"(?i)\bnon-(\S+)", name))
    run = name_in(re.sub(r"(?i)\bnon-\S+", "", name))
    plain = "" if lacks or sort.run or sort.wounds or sort.gear else tidied(name)
    return sort._replace(run=run + sort.run, unless=sort.unless + lacks, name=plain)


def name_in(words: str) -> Run:
    if (
        GRAMMAR.search(re.sub(r"(?i)\(legends\)", "", words))
        or len(run := run_of(words)) > MOST_WORDS
    ):
        raise NotUnderstood(words)
    return run
