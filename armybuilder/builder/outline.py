"""The army column: detachments, their roles, and a row for each unit."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass

from armybuilder.builder import rows, words
from armybuilder.builder.faults import Faults, adding, anchor
from rules.army.army import Army
from rules.army.unit import Unit
from rules.engine import pricing
from rules.engine.descriptions import describe
from rules.engine.quotes import quote
from rules.engine.slots import Slot
from rules.engine.tree import Force, Node
from rules.engine.visibility import force_name, name_of, readme_of
from rules.evaluation import Evaluation
from rules.lists.changes import label
from rules.lists.edits.defaults import is_untouched
from rules.lists.edits.moving import bench_points
from rules.options import controls
from rules.options.detachments import is_empty
from rules.options.extras import is_switch
from rules.options.offers import Chart, Role, chart, roles_of_units, takes_detachments
from rules.options.prices import PriceList
from rules.words import figure

DEEPEST = 2
SHORT_MENU = 10  # choices; a longer one is alphabetical, unless the data orders it


@dataclass
class Outline:
    evaluation: Evaluation
    faults: Faults
    names: dict[str, str]
    open_unit: str

    @property
    def army(self) -> Army:
        return self.evaluation.army

    def detachments(self) -> list[rows.DetachmentRow]:
        forces = self.evaluation.roster.forces
        benched = bench_points(self.evaluation.roster)
        return [self.detachment(force, benched) for top in forces for force in with_inner(top)]

    def detachment(self, force: Force, benched: dict[str, float]) -> rows.DetachmentRow:
        laid_out = chart(force)
        shown, spare = self.fold(force, laid_out)
        army_wide = (n for n in laid_out.army_wide if n.option.choices or not is_switch(n.option))
        return {
            "id": force.id,
            "anchor": anchor(force.id, ""),
            "name": force.detachment.custom_name or force_name(force),
            "book": force.codex.name,
            "shipped_errata": force.codex.shipped_errata,
            "errata": force.codex.errata,
            "points": figure(pricing.points(force)),
            "inner": force.parent is not None,
            "takes_inner": takes_detachments(force),
            "inner_heading": force.entry.forces_label,
            "readme": list(filter(None, authors_notes(force, laid_out))),
            "is_empty": force.parent is None and is_empty(force),
            "army_wide": [self.army_wide(node) for node in army_wide],
            "wanted": laid_out.wanted,
            "roles": [self.role(force, role) for role in shown],
            "spare_roles": [(role.name, adding(force.id, role.id)) for role in spare],
            "bench": [
                (each.id, label(each), figure(benched[each.id]) if each.id in benched else "")
                for each in force.detachment.bench
            ],
            "lost": laid_out.lost,
            "faults": self.faults.of_role.get((force.id, ""), []),
        }

    def fold(self, force: Force, laid_out: Chart) -> tuple[list[Role], list[Role]]:
        """The roles to show, and the empty ones to fold away. The rest have nothing to offer."""
        roles = [r for r in laid_out.roles if r.nodes or r.maximum != 0 or r.openers]
        roles.sort(key=lambda role: (is_unlimited(role), role.maximum == 0 and not role.nodes))
        configured = {node.slot for node in laid_out.army_wide}
        shown, spare = list[Role](), list[Role]()
        for role in roles:
            is_counted = (role.minimum or role.taken) and not is_unlimited(role)
            is_at_fault = (force.id, role.id) in self.faults.of_role
            if role.nodes or is_at_fault or (is_counted and role.id not in configured):
                shown.append(role)
            elif role.id in force.option.derive(roles_of_units):
                (spare if is_unlimited(role) else shown).append(role)
        return shown, spare

    def army_wide(self, node: Node) -> rows.ArmyWideRow:
        """The usual kind, one choice among several, is made on the spot."""
        alternatives = controls.alternatives(node)
        if len(alternatives) > SHORT_MENU and all(map(has_no_place, alternatives)):
            alternatives.sort(key=lambda each: words.name(each).casefold())
        prices = self.prices(node, alternatives) if any(map(quote, alternatives)) else {}
        choices = [
            (each.option.id, words.choice(each, prices.get(each, "")), each.id)
            for each in alternatives
        ]
        is_default = is_untouched(node) and len(choices) > 1 and not controls.follows_limit(node)
        is_open = is_default or not any(taken for *_, taken in choices)
        return {
            "id": node.id,
            "name": words.name(node),
            "choices": choices,
            "asks": is_open if choices else controls.is_undecided(node),
            "chosen": ", ".join(map(words.name, node.children)),
            "faults": self.faults.of_unit.get(node.id, []),
        }

    def prices(self, holder: Node, alternatives: list[Node]) -> dict[Node, str]:
        """Drawn at every click, so one that would have to be tried is only estimated."""
        with closing(PriceList(holder.force.roster, effort=0)) as prices:
            others = (each for each in alternatives if not each.id)
            return {each: words.change(prices.of_one_more(holder, each.option)) for each in others}

    def role(self, force: Force, role: Role) -> rows.RoleRow:
        taken = role.taken if role.minimum or role.maximum is not None else len(role.nodes)
        return {
            "add": adding(force.id, role.id),
            "anchor": anchor(force.id, role.id or role.name),
            "name": role.name,
            "tally": words.tally(taken, role.minimum, role.maximum),
            "closed": words.opened_by(role.name, role.openers),
            "entries": [list(self.unit_rows(node, 0)) for node in role.nodes],
            "faults": self.faults.of_role.get((force.id, role.id), []) if role.id else [],
        }

    def unit_rows(self, node: Node, depth: int) -> Iterator[rows.UnitRow]:
        """Its own row, then those of the units bought inside it."""
        unit = self.army.units.get(node.id)
        if unit or not depth:
            yield {
                "id": node.id,
                "is_open": node.id == self.open_unit,
                "depth": str(min(depth, DEEPEST)),
                "faults": self.faults.of_unit.get(node.id, []),
                **(self.unit(unit) if unit else self.holder(node)),
            }
        for child in node.children:
            if child.children or child.id in self.evaluation.army.units:
                yield from self.unit_rows(child, depth + 1 if unit or not depth else depth)

    def holder(self, node: Node) -> rows.Summary:
        """Something that is no unit itself, such as a platoon."""
        name = node.selection.particulars.custom_name or words.name(node)
        return {"name": name, "points": figure(pricing.points(node))}

    def unit(self, unit: Unit) -> rows.Summary:
        size = f"{unit.size} models" if unit.size > 1 else ""
        entry = name_of(unit.node) if unit.particulars.custom_name else ""
        return {
            "name": unit.name if unit.is_dedicated_transport else self.names[unit.id],
            "points": figure(unit.points),
            "kit": " · ".join(filter(None, (entry, size, words.kit(unit.nodes[1:])))),
            "badges": list(self.badges(unit)),
            "guests": list(self.guests(unit)),
        }

    def badges(self, unit: Unit) -> Iterator[tuple[str, str]]:
        """Each with its tone."""
        army = self.army
        if unit is army.warlord:
            yield "Warlord", "warning"
        if host := army.host_of(unit):
            verb = army.briefing.joining(unit) if army.game.datasheets else "With"
            yield f"{verb} {self.names[host.id]}", ""
        elif carrier := army.carrier_of(unit):
            yield (
                f"In its {carrier.name}"
                if carrier.owner is unit
                else f"In {self.names[carrier.id]}",
                "",
            )
        elif (deploy := army.deploy_of(unit)) != "table":
            yield army.game.way(deploy).name, "note"
        if unit.seats:
            yield words.seats(army, unit), ""

    def guests(self, unit: Unit) -> Iterator[tuple[str, str, str]]:
        army = self.army
        for character in army.characters_of(unit):
            yield character.id, "user", self.names[character.id]
        for passenger in army.passengers_of(unit):
            company = " + ".join(self.names[each.id] for each in army.company_of(passenger))
            yield passenger.id, "transport", company


def has_no_place(node: Node) -> bool:
    return node.option.sort_index is None


def authors_notes(force: Force, laid_out: Chart) -> Iterator[str]:
    yield readme_of(force)
    for node in laid_out.notices:
        yield name_of(node)
        yield from (rule.text for rule in describe(node).rules)


def is_unlimited(role: Role | Slot) -> bool:
    """Such as "No Force Org Slot", which data puts first and players look for last."""
    return not role.minimum and role.maximum is None


def with_inner(force: Force) -> Iterator[Force]:
    yield force
    for inner in force.forces:
        yield from with_inner(inner)
