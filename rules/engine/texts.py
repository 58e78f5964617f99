"""Changing part of a text: the 3 of "D6+3", or one match among several."""

import re
from collections.abc import Callable
from itertools import islice

from codex.schema import Modifier
from rules.words import tidy

MOST_REPEATS = 30  # of a multiplication or an appended text, which would otherwise explode
BLANKS = ("", "-")

# A sign is one unless it stands between two plain numbers, as in a range of 6-12".
FIGURES = re.compile(
    r"(?P<dice>(?<![a-z])\d{0,9}d\d{1,9})(?P<bonus> ?[-+]\d{1,9}(?![d\d]))?"
    r"|(?P<plain>(?:(?<![\w\"”])[-+])?\d{1,9}(?:\.\d{1,9})?)",
    re.IGNORECASE,
)


def picked(count: int, position: int) -> range:
    """The indexes that a position means: all for 0, and none for one out of range."""
    if not position:
        return range(count)
    index = position - 1 if position > 0 else count + position
    return range(index, index + 1) if 0 <= index < count else range(0)


def recalculated(text: str, modifier: Modifier, change: Callable[[float], float]) -> str:
    """A die keeps its number of faces: what is added to one becomes its bonus."""
    adds = modifier.action in ("increment", "decrement")
    if not text.strip():
        return str(tidy(change(0))) if adds else text
    matches = list(islice(FIGURES.finditer(text), MOST_REPEATS))
    numbers = [(it, name) for it in matches for name in ("dice", "bonus", "plain") if it[name]]
    edits = []
    for index in picked(len(numbers), modifier.position):
        match, name = numbers[index]
        if name != "dice":
            written = match[name].strip()
            sign = "+" if name == "bonus" or written[0] == "+" else ""
            edits.append((*match.span(name), f"{tidy(change(float(written))):{sign}}"))
        elif adds and not match["bonus"]:
            edits.append((match.end(), match.end(), f"{tidy(change(0)):+}"))
    for start, end, new in reversed(edits):
        text = text[:start] + new + text[end:]
    return text


def joined(text: str, modifier: Modifier, number: int) -> str:
    if modifier.unless_present and modifier.unless_present in text:
        return text
    added = [modifier.value] * min(number, MOST_REPEATS)
    # What was empty, or a dash for none, leaves no separator behind.
    kept = [] if modifier.stage and modifier.joiner and text.strip() in BLANKS else [text]
    return modifier.joiner.join(kept + added if modifier.action == "append" else added + kept)


def replaced(text: str, modifier: Modifier, number: int) -> str:
    if not modifier.replaces:
        return text or modifier.value
    pieces = text.split(modifier.replaces, MOST_REPEATS)
    chosen = picked(len(pieces) - 1, modifier.position)
    return pieces[0] + "".join(
        (modifier.value if index in chosen else modifier.replaces) + piece
        for index, piece in enumerate(pieces[1:])
    )


def annotated(name: str, annotation: str) -> str:
    return f"{name} ({annotation})" if annotation else name
