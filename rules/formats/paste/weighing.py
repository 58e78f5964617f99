"""Trying the ways in which a unit can be read, and weighing each by the evidence."""

from collections.abc import Callable, Iterator, Sequence
from heapq import heappop, heappush
from typing import Protocol, TypeVar

from rules.formats.paste.effort import Effort

T = TypeVar("T")

# What counts against a reading. Its loose names and less usual habits cost a point or two.
UNPLACED = 100  # for each thing that the text names and the army lacks
LAST_RESORT = 50  # for a unit that only its wargear speaks for
BROKEN = 10  # for each limit that it breaks
MISPRICED = 6  # for a stated price that it does not come to
CLOSE = 1  # a reading within this of the best is a doubt
TOSS_UP, LESS_USUAL, UNUSUAL = 0.5, 1.5, 3

MOST_TRIES = 16  # for one unit


class Forks:
    """The choices of one try. It follows `way` as far as that goes, and then takes the cheapest."""

    def __init__(self, way: tuple[int, ...], effort: Effort) -> None:
        self.way, self.effort = way, effort
        self.cost = 0.0
        self.met: list[list[float]] = []

    def pick(self, choices: Sequence[tuple[float, T]]) -> T:
        self.effort.check()
        ranked = sorted(choices, key=lambda each: each[0])
        place = 0
        if len(ranked) > 1:
            place = self.way[len(self.met)] if len(self.met) < len(self.way) else 0
            self.met.append([cost for cost, _ in ranked])
        self.cost += ranked[place][0]
        return ranked[place][1]

    def turnings(self) -> Iterator[tuple[float, tuple[int, ...]]]:
        """The ways that leave this one later than it left another, with what each costs more."""
        for fork in range(len(self.way), len(self.met)):
            costs, before = self.met[fork], self.way + (0,) * (fork - len(self.way))
            for place in range(1, len(costs)):
                yield costs[place] - costs[0], (*before, place)


class Weighed(Protocol):
    @property
    def cost(self) -> float: ...


W = TypeVar("W", bound=Weighed)


def tries(attempt: Callable[[Forks], W], effort: Effort) -> list[W]:
    """The best first. The likeliest ways go first, for as long as one could come close to it."""
    waiting: list[tuple[float, tuple[int, ...]]] = [(0, ())]
    found: list[W] = []
    while waiting and len(found) < MOST_TRIES:
        least, way = heappop(waiting)
        if found and least >= min(each.cost for each in found) + CLOSE:
            break
        found.append(attempt(forks := Forks(way, effort)))
        for extra, turning in forks.turnings():
            heappush(waiting, (forks.cost + extra, turning))
    return sorted(found, key=lambda each: round(each.cost, 4))
