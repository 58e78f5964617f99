"""The army as it starts the game."""

from collections.abc import Collection
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from rules.army.arrange import Army
from rules.army.parties import IN_RESERVE
from rules.army.unit import Unit
from rules.document import Deploy

DEPLOY_NAMES: dict[Deploy, str] = {
    "table": "On the table",
    "infiltrate": "Infiltrating",
    "reserve": "In reserve",
    "deep strike": "Deep Strike",
    "outflank": "Outflanking",
}
FIRST_WAVE = "Drop Pods, first turn"


class Zone(NamedTuple):
    title: str
    deploy: Deploy
    units: list[Unit]  # those that neither join nor ride: see their `characters` and `passengers`


class ReserveCount(NamedTuple):
    counted: int  # units that count towards the limit
    held: int  # those of them in reserve

    @property
    def limit(self) -> int:
        return ceil(self.counted / 2)

    @property
    def over(self) -> bool:
        return self.held > self.limit

    def __str__(self) -> str:
        return f"{self.held} of at most {self.limit} in reserve"


@dataclass(frozen=True)
class Deployment:
    zones: list[Zone]  # in the order of arrival, without the empty ones
    first_wave: list[Unit]  # Drop Pods. `Describe(pod.id, first_wave=True)` picks one
    on_foot: list[Unit]  # squads of which one combat squad rides, and the other is left to walk
    reserve_count: ReserveCount | None  # None in an edition without a limit


def deployment(army: Army) -> Deployment:
    zones = {name: Zone(name, deploy, []) for deploy, name in DEPLOY_NAMES.items()}
    zones[FIRST_WAVE] = Zone(FIRST_WAVE, "deep strike", [])
    for party in (each for each in army.parties if not each.lead.dispersed):
        early = party.lead.first_wave and party.deploy == "deep strike"
        zones[FIRST_WAVE if early else DEPLOY_NAMES[party.deploy]].units.append(party.lead)
    by_arrival = sorted(
        zones.values(), key=lambda zone: (zone.deploy in IN_RESERVE, zone.title != FIRST_WAVE)
    )
    return Deployment(
        zones=[zone for zone in by_arrival if zone.units],
        first_wave=zones[FIRST_WAVE].units,
        on_foot=[unit for unit in army.units.values() if unit.halved],
        reserve_count=reserve_count(army) if army.edition.half_in_reserve else None,
    )


def reserve_count(army: Army, excused: Collection[Unit] = ()) -> ReserveCount:
    """6th edition's count. It leaves out fortifications, units that must start in reserve and
    all aboard them. A unit and its Dedicated Transport are one; every character is one more."""
    held: dict[Unit, bool] = {}
    second_halves: list[bool] = []
    for party in army.parties:
        carried = bool(party.lead.duty)
        for unit in party.units:
            exempt = unit.duty or (carried and unit.carrier) or unit in excused
            if not exempt and is_counted(unit):
                one = unit.owner if unit.owner and unit.is_dedicated_transport else unit
                held[one] = held.get(one, False) or party.deploy in IN_RESERVE
            if unit.particulars.combat_squads and (unit.halved or not exempt):
                second_halves.append(party.deploy in IN_RESERVE and not left_on_table(unit))
    return ReserveCount(len(held) + len(second_halves), sum(held.values()) + sum(second_halves))


def is_counted(unit: Unit) -> bool:
    """A court's member who leads a squad is part of it, and no Independent Character."""
    of_a_court = unit.dispersed or (unit.host and unit.node.option.traits.detaches)
    return not of_a_court and "Fortification" not in unit.kinds


def left_on_table(unit: Unit) -> bool:
    """The combat squad that walks cannot follow a vehicle which has its own way to arrive."""
    vehicle = unit.carrier
    return bool(unit.halved and vehicle and (vehicle.duty or unit.deploy == "deep strike"))
