"""How a detachment stands against its force organisation chart."""

from collections.abc import Iterator, Sequence
from math import ceil, inf

from msgspec import Struct
from msgspec.structs import replace

from codex.schema import Category, CategoryLink, Constraint, ForceEntry, Modifier
from codex.schema.option import by_field
from rules.engine.limits import Limit, Reading, read_in
from rules.engine.modifiers import modified_flag
from rules.engine.scopes import Scope, scope_of
from rules.engine.tree import Force, Node

Owner = Category | CategoryLink | ForceEntry


class Slot(Struct, frozen=True):
    """A category as one detachment has it: "Troops 2 of 2-6"."""

    category: str
    name: str
    hidden: bool
    taken: int
    readings: tuple[Reading, ...]
    hiding: Sequence[Modifier]

    def _allowed(self, kind: str) -> Iterator[float]:
        for reading in self.readings:
            if reading.limit.constraint.kind == kind and counts_units(reading):
                yield reading.allowed

    @property
    def minimum(self) -> int:
        return int(max(self._allowed("min"), default=0))

    @property
    def maximum(self) -> int | None:
        most = min(self._allowed("max"), default=inf)
        return None if most == inf else int(most)

    @property
    def is_full(self) -> bool:
        return self.maximum is not None and self.taken >= self.maximum


def readings(
    force: Force,
    constraints: list[Constraint],
    modifiers: dict[str, list[Modifier]],
    key: str,
    within: Scope | None = None,
) -> Iterator[Reading]:
    for constraint in constraints:
        deep = constraint.child_selections
        counted = constraint.child if constraint.child and force.codex.new_recruit else key
        limit = Limit(constraint, modifiers.get(constraint.id, ()), counted, deep, local=False)
        scope = within or scope_of(constraint, force)
        if constraint.kind in ("min", "max") and scope and (read := read_in(scope, limit, force)):
            yield read


def slot(force: Force, category_id: str, link: CategoryLink | None = None) -> Slot:
    category = force.codex.categories.get(category_id)
    owners: list[Owner] = [owner for owner in (category, link) if owner]
    modifiers = by_field(tuple(modifier for owner in owners for modifier in owner.modifiers))
    # A category's parent is its detachment.
    constraints = [
        replace(constraint, scope="force") if constraint.scope == "parent" else constraint
        for owner in owners
        for constraint in owner.constraints
    ]
    found = tuple(readings(force, constraints, modifiers, category_id))
    if change := force.reslotted and change_in(force, category_id):
        found = tuple(
            replace(each, actual=each.actual + change) if counts_units(each) else each
            for each in found
        )
    hiding = modifiers.get("hidden", ())
    return Slot(
        category=category_id,
        name=owners[0].name,
        hidden=modified_flag(any(o.hidden for o in owners), hiding, force),
        taken=force.tally(deep=False).get(category_id, 0) + (change or 0),
        readings=found,
        hiding=hiding,
    )


def counts_units(reading: Reading) -> bool:
    constraint = reading.limit.constraint
    return constraint.field == "selections" and not constraint.percent


def change_in(force: Force, category_id: str) -> int:
    """The slots that codex rules add to the data's count. Part of a slot fills it."""
    nodes = [node for node in force.children if node.id in force.reslotted]
    shares = (it.total * force.reslotted[it.id][1] for it in nodes if it.slot == category_id)
    return ceil(sum(shares)) - sum(it.total for it in nodes if it.role == category_id)


def slots(force: Force) -> list[Slot]:
    """In the chart's order."""
    return [slot(force, link.target, link) for link in force.entry.categories]


def is_withheld(slot: Slot, force: Force) -> bool:
    """New Recruit's data lists every role in every detachment, and hides those that it lacks.
    One without limits, such as "Allies", is hidden only to shorten the menu. And a detachment
    that limits no role, such as a collection, lacks none."""
    if not (slot.hidden and force.codex.new_recruit and slot.maximum is not None):
        return False
    return any(link.constraints for link in force.entry.categories)


def withheld_slot(node: Node) -> Slot | None:
    """That a top-level entry would fill."""
    force, role = node.force, node.slot
    if not force.codex.new_recruit or node.parent is not force:
        return None
    found = (slot(force, role, link) for link in force.entry.categories if link.target == role)
    return next((each for each in found if is_withheld(each, force)), None)


def limited_keywords(force: Force) -> list[Slot]:
    """Categories off the chart that are in use and have limits of their own, such as Warlord."""
    return [
        slot(force, id)
        for id, category in force.codex.categories.items()
        if category.constraints and id not in force.on_chart and force.tally(deep=True).get(id)
    ]


def spent_keywords(force: Force) -> set[str]:
    """Those of which it may have no more. Some data makes a hero unique in this way."""
    return {
        each.category
        for each in limited_keywords(force)
        if any(
            counts_units(it) and not it.is_minimum and it.actual >= it.allowed
            for it in each.readings
        )
    }


def is_on_number(constraint: Constraint, force: Force) -> bool:
    """Of such detachments. To New Recruit, one is also a selection of what holds it."""
    if force.codex.new_recruit and constraint.field == "selections" and not constraint.child:
        return constraint.scope in ("roster", "parent")
    return constraint.field == "forces"


def all_of_its_kind(force: Force) -> Scope:
    """With those inside them. "Allies take at most half of the points" counts only the allies."""
    alike = (each for each in force.roster.all_forces if each.ids[-1] == force.ids[-1])
    return Scope(list(dict.fromkeys(inner for each in alike for inner in each.with_inner())))


def force_readings(force: Force) -> Iterator[Reading]:
    """Limits on the number of such detachments, or on all that they hold."""
    for constraint in force.entry.constraints:
        if is_on_number(constraint, force):
            # One that stands inside another is counted there, whatever the data says.
            nested = constraint.child_forces or force.parent is not None
            counting = replace(constraint, field="forces", child_forces=nested)
            yield from readings(force, [counting], force.modifiers, force.ids[-1])
        elif force.codex.new_recruit and constraint.scope == "roster":
            within = None if constraint.child else all_of_its_kind(force)
            yield from readings(force, [constraint], force.modifiers, "any", within)
        else:
            yield from readings(force, [replace(constraint, scope="self")], force.modifiers, "any")
