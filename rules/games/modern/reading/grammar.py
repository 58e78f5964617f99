"""Sentences, and the forms in which we understand them."""

import re
from collections.abc import Callable, Iterable

from rules.games.modern.reading.clauses import Clause, Topic
from rules.games.modern.reading.who import NotUnderstood

Reading = Callable[[re.Match[str]], Iterable[Clause]]

NUMBERS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
NUMBER = rf"(?:\d{{1,4}}|{'|'.join(NUMBERS)})"
THIS = r"(?:this (?:model|unit|transport|fortification|vehicle)|it|the bearer)"
LONGEST = 700  # characters. No rule's sentence comes near it, and a longer one is slow to match

SPELLING = str.maketrans("‘’‑‐–—\xa0\u202f\t\r", "''----    ")
MARKUP = re.compile(r"\*+|\^\^|</?[a-z]+ ?/?>|[\u200b\ufeff]")
# What nearly every rule of attaching begins with, and which changes nothing.
PREAMBLE = re.compile(
    r"^(?:[-■•] )?(?:in addition, |before the battle, )?"
    r"(?:(?:at the start of|during|in) the declare battle formations step,? )?",
    re.IGNORECASE,
)
# A rule that acts during the battle does not bear on the list.
IN_BATTLE = re.compile(
    r"\b(phase|turn|battle round|once per|each time|once this|after|engagement range"
    r"|disembark\w*|stratagems?|designer's note|redeploy\w*|crusade|boarding)\b",
    re.IGNORECASE,
)


def plain(text: str) -> str:
    return re.sub(" +", " ", MARKUP.sub("", text.translate(SPELLING))).strip()


def sentences(text: str) -> list[str]:
    """A full stop within brackets ends none, and nor does the end of a line but for an item's."""
    text = re.sub(r"(?m)^( ?[-■•] .*[^.\s]) ?\n(?=\s*[A-Z])", r"\1. ", text)
    parts = re.split(
        r"(?<!e\.g)(?<!i\.e)\.(?![^()]{0,400}\))(?:\s+|$)|\n ?(?=[-■•] )|\n ?\n(?=\s*[A-Z])", text
    )
    return [said for each in parts if (said := " ".join(each.split()))]


def number(word: str) -> int:
    return int(word) if word.isdigit() else NUMBERS[word.lower()]


class Grammar:
    """The forms of sentence on one topic, which are tried in order."""

    def __init__(self, topic: Topic, bearing: str) -> None:
        self.topic = topic
        self._bearing = re.compile(bearing, re.IGNORECASE)
        self._forms: list[tuple[re.Pattern[str], Reading]] = []

    def form(self, pattern: str) -> Callable[[Reading], Reading]:
        def declare(reading: Reading) -> Reading:
            self._forms.append((re.compile(pattern, re.IGNORECASE), reading))
            return reading

        return declare

    def ignore(self, *patterns: str) -> None:
        """Forms that ask nothing of a list."""
        for pattern in patterns:
            self.form(pattern)(lambda said: ())

    def read(self, sentence: str) -> list[Clause] | None:
        bare = PREAMBLE.sub("", sentence)
        for pattern, reading in self._forms if len(bare) <= LONGEST else ():
            if said := pattern.fullmatch(bare):
                try:
                    return list(reading(said))
                except NotUnderstood:
                    continue
        return None

    def bears_on(self, sentence: str) -> bool:
        return bool(self._bearing.search(sentence)) and not IN_BATTLE.search(sentence)
