"""What modifiers make of a number, a text or a flag. They apply in the order given."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from math import isnan

from codex.schema import Modifier
from rules.engine.conditions import power, times
from rules.engine.texts import MOST_REPEATS, joined, recalculated, replaced
from rules.engine.tree import Holder
from rules.words import tidy

LARGEST = 1e9
LONGEST_TEXT = 50_000


def series(ratio: float, length: int) -> float:
    return length if ratio == 1 else sum(ratio**n for n in range(min(length, MOST_REPEATS)))


# From the value so far, the modifier's own value and the number of times that it applies.
ARITHMETIC: dict[str, Callable[[float, float, int], float]] = {
    "set": lambda _, value, __: value,
    "increment": lambda old, value, n: old + value * n,
    "decrement": lambda old, value, n: old - value * n,
    "multiply": lambda old, value, n: old * value ** min(n, MOST_REPEATS),
    "divide": lambda old, value, n: old / (value ** min(n, MOST_REPEATS) or 1),
    "modulo": lambda old, value, _: old % value if value else old,
    "floor": lambda old, value, _: max(old, value),
    "ceil": lambda old, value, _: min(old, value),
    "exponent": lambda old, value, n: old * value ** min(n, MOST_REPEATS),
    "power": lambda old, value, n: power(old, value ** min(n, MOST_REPEATS)),
    "triangular": lambda old, value, n: old + value * n * (n + 1) / 2,
    # These price one of `n` copies, each of which is dearer than the last.
    "cumulative-add": lambda old, value, n: old + value * (n + 1) / 2,
    "cumulative-power": lambda old, value, n: old * series(value, n) / n,
    "cumulative-multiply": lambda old, value, n: old * value * series(value, n),
}
WORDING: dict[str, Callable[[str, Modifier, int], str]] = {
    "set": lambda _, m, __: m.value,
    "append": joined,
    "prepend": joined,
    "replace": replaced,
}


@lru_cache(maxsize=4096)
def as_number(text: str) -> float | None:
    try:
        value = float(text)
    except ValueError:
        return None
    return value if abs(value) <= LARGEST else None


def calculate(old: float, modifier: Modifier, n: int) -> float:
    operation, value = ARITHMETIC.get(modifier.action), as_number(modifier.value)
    if operation is None or value is None:
        return old
    new = operation(old, value, n)
    return old if isnan(new) else max(-LARGEST, min(new, LARGEST))


def modified_number(value: float, modifiers: Iterable[Modifier], asker: Holder) -> float:
    for modifier in modifiers:
        if n := times(modifier, asker):
            value = calculate(value, modifier, n)
    return value


def modified_text(
    text: str, modifiers: Iterable[Modifier], asker: Holder, is_characteristic: bool = False
) -> str:
    for modifier in modifiers:
        if not (n := times(modifier, asker)):
            continue
        if reword := WORDING.get(modifier.action):
            text = reword(text, modifier, n)[:LONGEST_TEXT]
        elif modifier.stage or (
            is_characteristic and asker.force.codex.book.listing.format == "2.03"
        ):
            text = recalculated(text, modifier, partial(calculate, modifier=modifier, n=n))
        elif (number := as_number(text)) is not None:
            text = str(tidy(calculate(number, modifier, n)))
    return text


def modified_flag(flag: bool, modifiers: Iterable[Modifier], asker: Holder) -> bool:
    for modifier in modifiers:
        if modifier.action == "set":
            value = modifier.value.lower() in ("true", "1")
            if value != flag and times(modifier, asker):
                flag = value
    return flag
