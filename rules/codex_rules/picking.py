"""Which units a phrase picks in an army."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from codex.schema import phrases
from codex.schema.phrases import Criterion, Selector
from codex.schema.traits import CHARACTER
from rules.army.parties import party
from rules.army.unit import Unit
from rules.codex_rules.names import forms, is_among, pattern
from rules.engine.tree import Force, Node
from rules.words import without_parameter

if TYPE_CHECKING:
    from rules.army.army import Army


class Picker(NamedTuple):
    army: Army
    claimant: Unit | None = None  # taken to be the Warlord, while we ask who may be
    # While several could lead and none is named: what a term about the Warlord comes to for them.
    doubt: bool = False

    @property
    def warlord(self) -> Unit | None:
        return self.claimant or self.army.warlord

    def fits(self, unit: Unit, written: Iterable[str]) -> bool:
        return self.picks(unit, phrases.selector(*written))

    def picks(self, unit: Unit, selector: Selector) -> bool:
        return any(all(self.holds(unit, it) for it in terms) for terms in selector)

    def holds(self, unit: Unit, term: Criterion) -> bool:
        if term.test == "warlord" and self.warlord is None and unit in self.army.candidates:
            return self.doubt
        return self.is_so(unit, term) != term.negated

    def taking_doubt_as(self, doubt: bool) -> Picker:
        return Picker(self.army, self.claimant, doubt)

    def is_so(self, unit: Unit, term: Criterion) -> bool:
        match term.test:
            case "models":
                return term.least <= unit.size <= term.most
            case "warlord":
                return unit is self.warlord
            case "primary":
                return self.army.is_primary(unit.force, self.warlord)
            case "dedicated transport":
                return unit.is_dedicated_transport
            case "deep striking":  # asked before the army has its parties
                return party(self.army.links.party(unit)).deploy == "deep strike"
            case "with":
                return self.number_taken(unit, term.name) >= term.least
            case "aboard" | "joined to":
                links = self.army.links
                other = (links.carrier if term.test == "aboard" else links.host).get(unit)
                return other is not None and self.is_so(other, phrases.term(term.name))
            case "from":
                around = (form for node in unit.node.lineage() for form in forms(node.option.name))
                return is_among(term.name, {*around, *names_of(unit.force)})
        return is_among(term.name, self.words_for(unit))

    def words_for(self, unit: Unit) -> set[str]:
        """A unit type counts if all its models have it, drones and the like aside."""
        models = [each for each in unit.models if not each.companion] or unit.models
        types = [set(self.army.game.type_names(each.types)) - {CHARACTER} for each in models]
        names = (
            unit.node.option.name,
            unit.faction,
            "" if unit.owner else unit.role,
            *unit.keywords,
            *map(without_parameter, unit.own_rules),
            *(set.intersection(*types) if types else ()),
        )
        return {form for name in names for form in forms(name)}

    def number_taken(self, unit: Unit, name: str) -> int:
        if pattern(name) == "dedicated transport":
            return sum(
                it.owner is unit and it.is_dedicated_transport for it in self.army.units.values()
            )
        options = (child for node in unit.nodes for child in node.children)
        return sum(node.total for node in options if is_among(name, forms(node.option.name)))

    def inside(self, node: Node) -> list[Unit]:
        ids = {node.id, *(each.id for each in node.walk())}
        return [unit for unit in self.army.units.values() if unit.id in ids]

    def within(self, force: Force) -> list[Unit]:
        forces = force.with_inner()
        return [unit for unit in self.army.units.values() if unit.force in forces]

    def around(self, unit: Unit, place: str) -> list[Unit]:
        match place:
            case "unit":
                return self.army.company_of(unit)
            case "party":
                return self.army.links.party(unit)
            case "formation":
                return self.inside(self.formation_of(unit.node))
            case "detachment":
                return self.within(unit.force)
        return list(self.army.units.values())

    def formation_of(self, node: Node) -> Node:
        """The nearest entry around it that is no unit and no part of one."""
        units = self.army.units
        outer = (it for it in node.lineage() if not any(up.id in units for up in it.lineage()))
        return next(outer, node.top)

    def meets(self, unit: Unit, phrase: str) -> bool:
        selector, place, least, most = phrases.requirement(phrase)
        if not place:
            return self.picks(unit, selector)
        counter = self if most else self.taking_doubt_as(not self.doubt)
        found = sum(counter.picks(each, selector) for each in self.around(unit, place))
        if not found and place != "formation":
            forces = self.army.roster.all_forces if place == "army" else [unit.force]
            names = [it[0].name for it in selector if it == (Criterion("is", it[0].name),)]
            found = sum(is_among(name, names_of(force)) for force in forces for name in names)
        return least <= found <= most

    def allowed(self, phrase: str, among: list[Unit]) -> int:
        number, _, per, per_models = phrases.allowance(phrase)
        if not per:
            return number
        units = [unit for unit in among if self.picks(unit, per)]
        return number * (sum(it.size for it in units) // per_models if per_models else len(units))


def names_of(force: Force) -> set[str]:
    """Its kind, its formations and its army-wide choices, and those of any detachment around it."""
    names = []
    for each in force.lineage():
        names.append(each.entry.name)
        for node in (it for it in each.children if not it.option.traits.unit):
            chosen = node.walk() if node.option.traits.army_wide else ()
            names += (it.option.name for it in (node, *chosen))
    return {form for name in names for form in forms(name)}
