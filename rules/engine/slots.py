"""How a detachment stands against its force organisation chart."""

from collections.abc import Iterator
from math import ceil, inf

from msgspec import Struct
from msgspec.structs import replace

from codex.schema import Category, CategoryLink, Constraint, ForceEntry, Modifier
from codex.schema.option import by_field
from rules.engine.limits import Limit, Reading, read_in
from rules.engine.modifiers import modified_flag
from rules.engine.scopes import scope_of
from rules.engine.tree import Force

Owner = Category | CategoryLink | ForceEntry


class Slot(Struct, frozen=True):
    """A category as one detachment has it: "Troops 2 of 2-6"."""

    category: str
    name: str
    hidden: bool
    taken: int
    readings: tuple[Reading, ...]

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
    force: Force, constraints: list[Constraint], modifiers: dict[str, list[Modifier]], key: str
) -> Iterator[Reading]:
    for constraint in constraints:
        deep = constraint.child_selections
        counted = constraint.child if constraint.child and force.codex.new_recruit else key
        limit = Limit(constraint, modifiers.get(constraint.id, ()), counted, deep, local=False)
        scope = scope_of(constraint, force)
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
    return Slot(
        category=category_id,
        name=owners[0].name,
        hidden=modified_flag(any(o.hidden for o in owners), modifiers.get("hidden", ()), force),
        taken=force.tally(deep=False).get(category_id, 0) + (change or 0),
        readings=found,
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


def limited_keywords(force: Force) -> list[Slot]:
    """Categories off the chart that are in use and have limits of their own, such as Warlord."""
    on_chart = {link.target for link in force.entry.categories}
    return [
        slot(force, id)
        for id, category in force.codex.categories.items()
        if category.constraints and id not in on_chart and force.tally(deep=True).get(id)
    ]


def is_on_number(constraint: Constraint, force: Force) -> bool:
    """Of such detachments. To New Recruit, one is also a selection of what holds it."""
    if force.codex.new_recruit and constraint.field == "selections" and not constraint.child:
        return constraint.scope in ("roster", "parent")
    return constraint.field == "forces"


def force_readings(force: Force) -> Iterator[Reading]:
    """Limits on the number of such detachments, or on all that this one holds."""
    for constraint in force.entry.constraints:
        if is_on_number(constraint, force):
            # One that stands inside another is counted there, whatever the data says.
            nested = constraint.child_forces or force.parent is not None
            counting = replace(constraint, field="forces", child_forces=nested)
            yield from readings(force, [counting], force.modifiers, force.ids[-1])
        elif force.codex.new_recruit and constraint.scope == "roster":
            yield from readings(force, [constraint], force.modifiers, "any")
        else:
            yield from readings(force, [replace(constraint, scope="self")], force.modifiers, "any")
