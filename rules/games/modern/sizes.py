"""Incursion, Strike Force and Onslaught."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from codex.schema import Option

NAMED = re.compile(r"(Incursion|Strike Force|Onslaught)\b.*\bpoint", re.IGNORECASE)


class BattleSize(NamedTuple):
    name: str
    points: int

    def __str__(self) -> str:
        return f"{self.name} ({self.points:,} points)"


INCURSION, STRIKE_FORCE, ONSLAUGHT = SIZES = (
    BattleSize("Incursion", 1000),
    BattleSize("Strike Force", 2000),
    BattleSize("Onslaught", 3000),
)


def size_for(limit: float | None) -> BattleSize:
    if limit is None:
        return STRIKE_FORCE
    return next((size for size in SIZES if limit <= size.points), ONSLAUGHT)


def size_of(option: Option) -> BattleSize | None:
    """That which one of the data's options stands for."""
    said = NAMED.search(option.name) if option.parent and option.parent.traits.army_wide else None
    return next((it for it in SIZES if said and it.name.lower() == said[1].lower()), None)


def option_for(options: Iterable[Option], limit: float | None) -> Option | None:
    """The least that the data offers and that holds the limit, or else its largest."""
    offered = {size: it for it in options if not it.hidden and (size := it.derive(size_of))}
    enough = (size for size in SIZES if size in offered and size.points >= size_for(limit).points)
    largest = max(offered, key=lambda size: size.points, default=None)
    return offered[next(enough, largest)] if largest else None
