"""The field at a glance: which armies came, and what they took."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from armybuilder.events.models import Entry

MOST_UNITS = 10


class ArmyShare(NamedTuple):
    army: str
    lists: int


class UnitShare(NamedTuple):
    army: str
    unit: str
    lists: int
    copies: int


def armies(entries: Sequence[Entry]) -> list[ArmyShare]:
    found = Counter(entry.army or "No army" for entry in entries)
    return sorted(map(ArmyShare._make, found.items()), key=lambda it: (-it.lists, it.army))


def most_taken(entries: Sequence[Entry]) -> list[UnitShare]:
    """By the number of lists that have one, then by copies."""
    copies: dict[tuple[str, str], list[int]] = {}
    for entry in entries:
        for army, units in entry.units.items():
            for unit, number in units.items():
                copies.setdefault((army, unit), []).append(number)
    found = (UnitShare(*key, len(numbers), sum(numbers)) for key, numbers in copies.items())
    return sorted(found, key=lambda it: (-it.lists, -it.copies, it.unit))[:MOST_UNITS]
