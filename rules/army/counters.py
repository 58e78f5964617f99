"""What a player keeps track of during a game."""

import collections
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rules.army.unit import Model, Unit

MOST_TRACKED = 6  # models of a kind that get a counter each
# What a game's files may call it, and its counter's label. The first that a model has counts.
HEALTH = {"hp": "Hull Points", "w": "Wounds", "wnd": "Wounds", "health": "Health"} | {
    name.casefold(): name
    for name in ("Hull Points", "Hit Points", "Wounds", "Wound", "Health", "Life", "Hull")
}


class PlayCounter(NamedTuple):
    key: str  # under which the device keeps it
    label: str
    start: int
    vital: bool = False  # the unit is gone when all of these are at 0
    each: int = 0  # of a counter that several models share: what one of them has


class Score(NamedTuple):
    """A counter of the whole game. It cannot fall below its start."""

    key: str
    label: str
    start: int = 0
    most: int = 999


class Memo(NamedTuple):
    """A place to write down what was rolled before the game."""

    key: str
    label: str
    hint: str = ""


def health_of(model: Model, health: Mapping[str, str]) -> tuple[str, int]:
    """By the first of these characteristics that it has. Of "4(5)", the first figure counts."""
    cells = (cell for line in model.profiles[::-1] for cell in line.characteristics)
    values = {cell.name.casefold(): cell.value.strip() for cell in cells if cell.value.strip()}
    for column, label in health.items():
        if (found := re.match(r"\d{1,3}", values.get(column, ""))) and int(found[0]):
            return label, int(found[0])
    return "", 0


def counters(
    unit: Unit, health: Mapping[str, str], parts: Mapping[str, int] | None = None
) -> Iterator[PlayCounter]:
    """`parts` are those that it splits into for the game, with the models of each."""
    kinds: collections.Counter[tuple[str, str, int]] = collections.Counter()
    for model in unit.models:
        what, start = health_of(model, health)
        if start > 1:
            kinds[model.name, what, start] += model.number
    each_tracked = kinds.total() == unit.size and 0 < unit.size <= MOST_TRACKED
    if parts and not each_tracked:
        yield from (PlayCounter(name, name, size, vital=True) for name, size in parts.items())
    elif not each_tracked:
        yield PlayCounter("models", "Models left", max(1, unit.size), vital=True)
    for (name, what, start), number in kinds.items():
        for place in range(1, number + 1 if each_tracked else 2):
            whose = f"{name} {place}" if each_tracked and number > 1 else name
            label = what if unit.size == 1 else f"{what}: {whose}"
            yield PlayCounter(f"{name}/{start}/{place}", label, start, vital=each_tracked)
