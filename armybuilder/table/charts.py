"""The geometry of bar charts, in percentages so that their text keeps its size on a phone."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil

from rules.odds.chance import Distribution

NEGLIGIBLE = 0.002
MOST_LABELS = 13
TOP, FLOOR = 14, 86  # room for a figure above each bar, and a label below


def percent(chance: float) -> str:
    """Only what is certain or impossible reads as 100% or 0%."""
    if 1e-12 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-12 else f"{chance:.0%}"


@dataclass(frozen=True)
class Bar:
    label: str
    figure: str
    labelled: bool
    box: dict[str, str]  # the attributes of its rectangle
    middle: str


@dataclass(frozen=True)
class Chart:
    title: str
    axis: str
    bars: list[Bar]


def chart(title: str, axis: str, chances: Mapping[str, float]) -> Chart:
    slot, every = 100 / len(chances), ceil(len(chances) / MOST_LABELS)
    tallest = max(chances.values()) or 1
    bars = []
    for place, (label, chance) in enumerate(chances.items()):
        height, width = (FLOOR - TOP) * chance / tallest, min(slot * 0.8, 14)
        middle = slot * (place + 0.5)
        box = {"x": middle - width / 2, "y": FLOOR - height, "width": width, "height": height}
        attributes = {name: f"{value:.2f}%" for name, value in box.items()}
        bars.append(Bar(label, percent(chance), not place % every, attributes, f"{middle:.2f}%"))
    return Chart(title, axis, bars)


def spread(title: str, distribution: Distribution) -> Chart:
    """Without the results at either end that are too rare to see."""
    seen = [n for n, chance in enumerate(distribution.chances) if chance >= NEGLIGIBLE]
    numbers = range(seen[0], seen[-1] + 1)
    return chart(title, title, {str(n): distribution.chances[n] for n in numbers})


def at_least(title: str, distribution: Distribution) -> Chart:
    chances = {str(n): distribution.at_least(n) for n in range(2, len(distribution.chances))}
    likely = {label: chance for label, chance in chances.items() if chance >= NEGLIGIBLE}
    return chart(title, "At least", {"1": distribution.at_least(1)} | likely)
