"""Who goes with whom, how they arrive, and who leads."""

from dataclasses import dataclass

from rules.army.unit import Unit
from rules.engine.tree import Roster


@dataclass
class Army:
    roster: Roster
    units: dict[str, Unit]  # by id, in the list's order
    warlord: Unit | None


def arrange(roster: Roster, mustered: list[Unit]) -> Army:
    units = {unit.id: unit for unit in mustered}
    for unit in mustered:
        if host := units.get(unit.particulars.joins):
            unit.host = host
            host.characters.append(unit)
        elif carrier := units.get(unit.particulars.rides):
            unit.carrier = carrier
            carrier.passengers.append(unit)
    return Army(roster, units, next((unit for unit in mustered if unit.named_warlord), None))
