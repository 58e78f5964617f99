"""Sentences, and the forms in which we understand them."""

import re
from collections.abc import Callable, Iterable

from rules.games.modern.reading.clauses import Clause, ClauseTopic
from rules.games.modern.reading.who import NotUnderstood

Interpretation = Callable[[re.Match[str]], Iterable[Clause]]

COUNTING = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
NUMBERS = {"a": 1, "an": 1} | {word: n for n, word in enumerate(COUNTING, 1)}
NUMBER = rf"(?:\d{{1,4}}|{'|'.join(NUMBERS)})"
THIS = r"(?:this (?:model|unit|character|transport|fortification|vehicle)|it|the bearer)"
LONGEST = 700  # characters. No rule's sentence comes near it, and a longer one is slow to match

SPELLING = str.maketrans("‘’‑‐–—\xa0\u202f\t\r•▪◼●◦·", "''----    ■■■■■■")
LINE_BREAK = re.compile(r"<br ?/?>|</(?:p|li)>")
MARKUP = re.compile(r"\*+|\^\^|</?[a-z]+ ?/?>|[\u200b\ufeff]")
# What nearly every rule of attaching begins with, and which changes nothing.
PREAMBLE = re.compile(
    r"^(?:[-■] )?(?:in addition, |before the battle, )?"
    r"(?:(?:at the start of|during|in) the declare battle formations step,? )?",
    re.IGNORECASE,
)
SYNONYMS = (
    (re.compile(r"(?i)\b(?:can't|can not|can never|may not|may never|must not)\b"), "cannot"),
    (re.compile(r"(?i)\bmay\b"), "can"),
    (re.compile(r"(?i),? then(?= it\b)"), ","),
)
FULL_STOP = r"(?<!e\.g)(?<!i\.e)\.(?![^()]{0,400}\))(?:\s+|$|(?=[A-Z][a-z]))"
FORGOTTEN_STOP = r"(?<=[a-z)]),?\s+(?=(?:It|Each|This|If|You) )"
NEW_ITEM = r"\n ?(?=[-■] )|\n ?\n(?=\s*[A-Z])"
# A rule that acts during the battle does not bear on the list.
IN_BATTLE = re.compile(
    r"\b(phase|turn|battle round|once per|each time|once this|after|engagement range"
    r"|disembark\w*|stratagems?|designer's note|redeploy\w*|boarding"
    r"|crusade (?:army|force|point|card)\w*)\b",
    re.IGNORECASE,
)


def plain(text: str) -> str:
    return re.sub(" +", " ", MARKUP.sub("", LINE_BREAK.sub("\n", text).translate(SPELLING))).strip()


def sentences(text: str) -> list[str]:
    """A full stop within brackets ends none, and nor does the end of a line but for an item's."""
    text = re.sub(r"(?m)^( ?[-■] .*[^.\s]) ?\n(?=\s*[A-Z])", r"\1. ", text)
    parts = re.split(f"{FULL_STOP}|{FORGOTTEN_STOP}|{NEW_ITEM}", text)
    return [said for each in parts if (said := " ".join(each.split()))]


def reworded(sentence: str) -> str:
    """In the words that the forms use."""
    for synonyms, word in SYNONYMS:
        sentence = synonyms.sub(word, sentence)
    return PREAMBLE.sub("", sentence)


def number(word: str) -> int:
    return int(word) if word.isdigit() else NUMBERS[word.lower()]


class Grammar:
    """The forms of sentence on one topic, which are tried in order."""

    def __init__(self, topic: ClauseTopic, bearing: str) -> None:
        self.topic = topic
        self._bearing = re.compile(bearing, re.IGNORECASE)
        self._forms: list[tuple[re.Pattern[str], Interpretation]] = []

    def form(self, pattern: str) -> Callable[[Interpretation], Interpretation]:
        def declare(reading: Interpretation) -> Interpretation:
            self._forms.append((re.compile(pattern, re.IGNORECASE), reading))
            return reading

        return declare

    def ignore(self, *patterns: str) -> None:
        """Forms that ask nothing of a list."""
        for pattern in patterns:
            self.form(pattern)(lambda said: ())

    def read(self, sentence: str) -> list[Clause] | None:
        bare = reworded(sentence)
        for pattern, reading in self._forms if len(bare) <= LONGEST else ():
            if said := pattern.fullmatch(bare):
                try:
                    return list(reading(said))
                except NotUnderstood:
                    continue
        return None

    def bears_on(self, sentence: str) -> bool:
        return bool(self._bearing.search(reworded(sentence))) and not IN_BATTLE.search(sentence)
