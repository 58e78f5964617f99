"""From what a list asks for, which may be anything, to joins and rides that form no circle."""

from collections.abc import Iterator

from rules.army.unit import Unit
from rules.army.words import names, on, the
from rules.checks.places import title, within
from rules.edits.commands import Embark, Join, SetWarlord
from rules.engine.tree import Node, Roster
from rules.problems import Cure, Problem


class Links:
    def __init__(self, roster: Roster, units: dict[str, Unit]) -> None:
        self.roster = roster
        self.units = units
        self.above: dict[Unit, Unit] = {}  # a shortcut towards whatever carries it in the end

    def make(self) -> list[Problem]:
        """Link the units, and return what could not be done as asked."""
        faults = list(self.stray_orders())
        joiners = [unit for unit in self.units.values() if unit.particulars.joins]
        for unit in joiners:
            faults += self.join(unit)
        for unit in joiners:
            if unit in self.above:
                unit.host = self.top(unit)
                unit.host.characters.append(unit)
        for unit in self.units.values():
            if not unit.host and (unit.characters or unit.particulars.rides):
                faults += self.embark(unit)
        return faults

    def top(self, unit: Unit) -> Unit:
        passed = []
        while unit in self.above:
            passed.append(unit)
            unit = self.above[unit]
        self.above.update(dict.fromkeys(passed, unit))
        return unit

    def unit_at(self, id: str) -> Unit | None:
        """An entry that holds just one unit stands for it."""
        if id in self.units or id not in self.roster.nodes:
            return self.units.get(id)
        inside = (self.units.get(node.id) for node in self.roster.nodes[id].walk())
        found = [unit for unit in inside if unit and not unit.is_dedicated_transport]
        return found[0] if len(found) == 1 else None

    def no_unit(self, id: str) -> str:
        node = self.roster.nodes.get(id)
        return f"{title(node)}, which is not one unit" if node else "a unit that is not in the list"

    def join(self, unit: Unit) -> Iterator[Problem]:
        host = self.unit_at(unit.particulars.joins)
        cures = (Cure("Stand alone", (Join(unit.id),)),)
        if host is None:
            message = f"{unit.name} cannot join {self.no_unit(unit.particulars.joins)}."
            yield Problem("join.target", message, cures=cures, **on(unit))
        elif self.top(host) is unit:
            yield Problem("join.circle", circle(unit, "join", host), cures=cures, **on(unit))
        else:
            self.above[unit] = host

    def embark(self, lead: Unit) -> Iterator[Problem]:
        """The word of any one of them speaks for the unit and its characters."""
        company = lead.company
        asked = list(dict.fromkeys(u.particulars.rides for u in company if u.particulars.rides))
        if not asked:
            return
        carrier = self.unit_at(asked[0])
        cures = (Cure("Walk", (Embark(lead.id),)),)
        if carrier is None:
            message = f"{lead.name} cannot ride in {self.no_unit(asked[0])}."
            yield Problem("transport.target", message, cures=cures, **on(lead))
            return
        if self.top(carrier) is lead:
            message = circle(lead, "ride in", carrier)
            yield Problem("transport.circle", message, cures=cures, **on(lead))
            return
        self.above[lead] = carrier
        carrier.passengers.append(lead)
        for unit in company:
            unit.carrier = carrier
        if any(self.unit_at(id) is not carrier for id in asked):
            message = f"{names(company)} are one unit, and cannot ride in {len(asked)} vehicles."
            cure = Cure(f"All ride in {the(carrier)}", (Embark(lead.id, carrier.id),))
            yield Problem("transport.split", message, cures=(cure,), **on(lead))

    def stray_orders(self) -> Iterator[Problem]:
        for node in self.roster.nodes.values():
            said = node.selection.particulars
            if (said.joins or said.rides or said.warlord) and node.id not in self.units:
                yield from self.stray(node)

    def stray(self, node: Node) -> Iterator[Problem]:
        said, start = node.selection.particulars, f"{title(node)} is not one unit, so it cannot"
        if said.joins:
            cure = Cure("Cancel the join", (Join(node.id),))
            yield Problem("join.target", f"{start} join another.", cures=(cure,), **within(node))
        if said.rides:
            cure = Cure("Cancel the ride", (Embark(node.id),))
            yield Problem("transport.target", f"{start} embark.", cures=(cure,), **within(node))
        if said.warlord and not any(each.id in self.units for each in node.lineage()):
            cure = Cure("Name no Warlord", (SetWarlord(),))
            message = f"{start} be the Warlord."
            yield Problem("warlord.target", message, cures=(cure,), **within(node))


def circle(unit: Unit, verb: str, target: Unit) -> str:
    other = "itself" if target is unit else f"{target.name}, which already goes with {unit.name}"
    return f"{unit.name} cannot {verb} {other}."
