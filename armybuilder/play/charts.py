"""The geometry of bar charts, in percentages so that their text keeps its size on a phone."""

from dataclasses import dataclass
from math import ceil

from rules.games.odds import Chances

MOST_LABELS = 13
MOST_WIDE_FIGURES = 8  # of four characters, as ">99%", across a phone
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
    crowded: bool  # its figure would touch the one before
    box: dict[str, str]  # the attributes of its rectangle
    middle: str


@dataclass(frozen=True)
class BarChart:
    title: str
    axis: str
    bars: list[Bar]


def chart(found: Chances) -> BarChart:
    title, axis, chances = found
    slot, every = 100 / len(chances), ceil(len(chances) / MOST_LABELS)
    tallest = max(chances.values()) or 1
    is_tight = len(chances) / every > MOST_WIDE_FIGURES
    bars = []
    after_wide = False
    for place, (label, chance) in enumerate(chances.items()):
        height, width = (FLOOR - TOP) * chance / tallest, min(slot * 0.8, 14)
        middle = slot * (place + 0.5)
        box = {"x": middle - width / 2, "y": FLOOR - height, "width": width, "height": height}
        attributes = {name: f"{value:.2f}%" for name, value in box.items()}
        figure, labelled = percent(chance), not place % every
        is_wide = is_tight and len(figure) > 3
        crowded = is_wide and after_wide
        if labelled:
            after_wide = is_wide and not crowded
        bars.append(Bar(label, figure, labelled, crowded, attributes, f"{middle:.2f}%"))
    return BarChart(title, axis, bars)
