"""The army column: detachments, their roles, and a row for each unit."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from armybuilder.builder import words
from armybuilder.builder.faults import Faults, anchor
from rules import controls
from rules.army.deployment import DEPLOY_NAMES
from rules.army.unit import Unit
from rules.edits.defaults import is_untouched
from rules.engine import pricing
from rules.engine.tree import Force, Node
from rules.engine.visibility import force_name, name_of
from rules.evaluation import Evaluation
from rules.offers import Role, chart, detachment_kinds
from rules.quotes import quote

# Rows are dicts of plain values. Templates read those faster than objects, and can cache what they
# draw under the row itself: from one click to the next, nearly every row stays the same.
Row = dict[str, Any]

DEEPEST = 2


@dataclass
class Outline:
    evaluation: Evaluation
    faults: Faults
    names: dict[str, str]
    open_unit: str

    def detachments(self) -> list[Row]:
        forces = self.evaluation.roster.forces
        return [self.detachment(force) for top in forces for force in with_inner(top)]

    def detachment(self, force: Force) -> Row:
        laid_out = chart(force)
        return {
            "id": force.id,
            "anchor": anchor(force.id, ""),
            "name": force.detachment.custom_name or force_name(force),
            "book": force.codex.name,
            "errata": force.codex.errata,
            "points": words.figure(pricing.points(force)),
            "inner": force.parent is not None,
            "takes_inner": bool(detachment_kinds(force.codex, force)),
            "army_wide": [self.army_wide(node) for node in laid_out.army_wide],
            "wanted": laid_out.wanted,
            "roles": [self.role(force, role) for role in laid_out.roles],
            "lost": laid_out.lost,
            "faults": self.faults.of_role.get((force.id, "")),
        }

    def army_wide(self, node: Node) -> Row:
        """The usual kind, one choice among several, is made on the spot."""
        choices = [
            (each.option.id, f"{name_of(each)} {words.price(quote(each))}".strip(), each.id)
            for each in controls.alternatives(node)
        ]
        is_open = not any(taken for *_, taken in choices)
        is_new = not self.evaluation.army.units and is_untouched(node)
        return {
            "id": node.id,
            "name": name_of(node),
            "choices": choices,
            "is_open": is_open,
            "asks": bool(choices) and (is_open or is_new),
            "chosen": ", ".join(name_of(child) for child in node.children),
            "faults": self.faults.of_unit.get(node.id),
        }

    def role(self, force: Force, role: Role) -> Row:
        taken = role.taken if role.minimum or role.maximum is not None else len(role.nodes)
        return {
            "add": "add/?" + urlencode({"detachment": force.id, "role": role.id}),
            "anchor": anchor(force.id, role.id),
            "name": role.name,
            "tally": words.tally(taken, role.minimum, role.maximum),
            "entries": [list(self.rows(node, 0)) for node in role.nodes],
            "faults": self.faults.of_role.get((force.id, role.id)),
        }

    def rows(self, node: Node, depth: int) -> Iterator[Row]:
        """Its own row, then those of the units bought inside it."""
        unit = self.evaluation.army.units.get(node.id)
        if unit or not depth:
            yield {
                "id": node.id,
                "is_open": node.id == self.open_unit,
                "depth": str(min(depth, DEEPEST)),
                "faults": self.faults.of_unit.get(node.id),
                **(self.unit(unit) if unit else self.holder(node)),
            }
        for child in node.children:
            if child.children or child.id in self.evaluation.army.units:
                yield from self.rows(child, depth + 1 if unit or not depth else depth)

    def holder(self, node: Node) -> Row:
        """Something that is no unit itself, such as a platoon."""
        name = node.selection.particulars.custom_name or name_of(node)
        return {"name": name, "points": words.figure(pricing.points(node))}

    def unit(self, unit: Unit) -> Row:
        size = f"{unit.size} models" if unit.size > 1 else ""
        entry = name_of(unit.node) if unit.particulars.custom_name else ""
        return {
            "name": unit.name if unit.is_dedicated_transport else self.names[unit.id],
            "points": words.figure(unit.points),
            "kit": " · ".join(filter(None, (entry, size, words.kit(unit.nodes[1:])))),
            "badges": list(self.badges(unit)),
            "guests": [self.guest(each) for each in (*unit.characters, *unit.passengers)],
        }

    def badges(self, unit: Unit) -> Iterator[tuple[str, str]]:
        """Each with its tone."""
        if unit is self.evaluation.army.warlord:
            yield "Warlord", "warning"
        if unit.host:
            yield f"With {self.names[unit.host.id]}", ""
        elif unit.carrier and unit.carrier.owner is unit:
            yield f"In its {unit.carrier.name}", ""
        elif unit.carrier:
            yield f"In {self.names[unit.carrier.id]}", ""
        elif unit.deploy != "table":
            yield DEPLOY_NAMES[unit.deploy], "note"
        if unit.seats:
            yield words.seats(unit), ""

    def guest(self, unit: Unit) -> tuple[str, str, str]:
        party = " + ".join(self.names[each.id] for each in (unit, *unit.characters))
        return unit.id, "user" if unit.host else "transport", party


def with_inner(force: Force) -> Iterator[Force]:
    yield force
    for inner in force.forces:
        yield from with_inner(inner)
