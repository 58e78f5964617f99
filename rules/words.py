"""Small pieces of the names, figures and sentences that players read."""

from collections.abc import Iterable
from unicodedata import category

PUNCTUATION = str.maketrans("‘’“”–—", "''\"\"--")


def comparable(name: str) -> str:
    """Without regard to case, spacing or the shape of quotes and dashes."""
    return " ".join(name.translate(PUNCTUATION).casefold().split())


def unless_blank(name: str) -> str:
    """Spaces and other characters that leave no mark are no name."""
    return "" if all(each.isspace() or category(each) == "Cf" for each in name) else name


def tidy(value: float) -> float:
    """A sum without binary fractions' dust, and whole where it can be: 0.3, 15."""
    if value % 1 == 0:  # as nearly all are, and rounding is slow
        return int(value)
    rounded = round(value, 6)
    return int(rounded) if rounded == int(rounded) else rounded


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """ "A, B and C" """
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def opening(words: str) -> str:
    """As the start of a sentence."""
    return words[:1].upper() + words[1:]


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def ordinal(number: int) -> str:
    last = 0 if number % 100 in (11, 12, 13) else number % 10
    return f"{number}" + {1: "st", 2: "nd", 3: "rd"}.get(last, "th")


def without_parameter(rule: str) -> str:
    return rule.partition(" (")[0]


def figure(number: float) -> str:
    return f"{tidy(number):,}"


def surcharge(points: float) -> str:
    return f"{tidy(points):+,}".replace("-", "−") if points else ""


def span(minimum: int, maximum: int | None) -> str:
    """Nothing, where any number will do."""
    if maximum is None:
        return f"{minimum}+" if minimum else ""
    return str(maximum) if minimum == maximum else f"{minimum}–{maximum}"
