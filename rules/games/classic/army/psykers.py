"""Mastery levels, disciplines and warp charge."""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from rules.army.unit import Unit
from rules.games.classic.army.army import ClassicArmy
from rules.games.classic.army.nature import SHARED_MASTERY
from rules.games.classic.traits.unit_types import is_a


class Psyker(NamedTuple):
    unit: Unit
    mastery: int  # the highest among its models
    levels: int  # all that it adds to the army's warp charge
    offered: tuple[str, ...]  # disciplines. Choose with `Describe(unit.id, disciplines=...)`
    chosen: tuple[str, ...]


def mastery_levels(unit: Unit) -> int:
    """A brotherhood is one psyker, however many models it has. Each vehicle has its own pilot."""
    together, apart = 0, 0
    for model in unit.models:
        if is_a(model, "Vehicle") or SHARED_MASTERY.isdisjoint(model.rules):
            apart += model.mastery * model.number
        else:
            together = max(together, model.mastery)
    return together + apart


def steps_reached(unit: Unit, steps: Iterable[tuple[int, ...]]) -> int:
    return sum(unit.size >= step for step in set(chain.from_iterable(steps)))


def psyker(army: ClassicArmy, unit: Unit) -> Psyker | None:
    edition, mastery = army.edition, max((model.mastery for model in unit.models), default=0)
    if not mastery:
        return None
    traits = [node.option.traits for node in unit.nodes]
    own = tuple(dict.fromkeys(it for each in traits for it in each.disciplines))
    offered = own or edition.army_disciplines.get(unit.faction, edition.disciplines)
    gained = steps_reached(unit, (each.mastery_at for each in traits))
    levels = mastery_levels(unit) + gained + steps_reached(unit, (it.charge_at for it in traits))
    return Psyker(unit, mastery + gained, levels, offered, unit.particulars.disciplines)


def psykers(army: ClassicArmy) -> list[Psyker]:
    return [found for unit in army.units.values() if (found := psyker(army, unit))]


def warp_charge(army: ClassicArmy) -> str:
    """What the army has each turn: "3" in 6th edition, "D6 + 3" in 7th. Empty without psykers."""
    levels = sum(each.levels for each in psykers(army))
    dice = army.edition.warp_charge_dice
    return "" if not levels else f"{dice} + {levels}" if dice else str(levels)
