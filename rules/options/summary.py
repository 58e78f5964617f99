"""Where an army's points go."""

from collections import defaultdict
from math import inf
from typing import NamedTuple

from rules.engine import pricing
from rules.engine.limits import Reading
from rules.engine.slots import force_readings
from rules.engine.tree import Roster
from rules.options.offers import chart
from rules.words import tidy


class Spending(NamedTuple):
    name: str
    total: float
    limit: float | None


def other_costs(roster: Roster) -> list[Spending]:
    """Besides points: each that the list spends or has an allowance of."""
    found = []
    kinds = pricing.other_cost_types(roster)
    readings = [list(force_readings(force)) for force in roster.forces] if kinds else []
    for kind in kinds:
        total, stated = pricing.total(roster, kind.id), roster.limit(kind.id)
        limits = [] if stated is None else [stated]
        tightest = [it for of_force in readings if (it := allowance_of(kind.id, of_force))]
        # Detachments' allowances add up to the army's only if nothing is spent elsewhere.
        if tightest and tidy(sum(it.actual for it in tightest)) == total:
            limits.append(sum(it.allowed for it in tightest))
        limit = min(limits, default=None)
        if total or limit or stated is not None:
            found.append(Spending(kind.name.strip(), total, limit))
    return found


def allowance_of(cost_type: str, readings: list[Reading]) -> Reading | None:
    found = (
        each
        for each in readings
        for rule in [each.limit.constraint]
        if (rule.field, rule.kind, rule.percent) == (cost_type, "max", False) and each.allowed < inf
    )
    return min(found, key=lambda each: each.allowed, default=None)


def points_by_role(roster: Roster) -> dict[str, float]:
    """In the chart's order, over all detachments. A transport counts with its buyer."""
    found: dict[str, float] = defaultdict(float)
    for force in roster.all_forces:
        laid_out = chart(force)
        for role in laid_out.roles:
            found[role.name] += sum(map(pricing.points, role.nodes))
        found["Army-wide"] += sum(map(pricing.points, laid_out.army_wide))
    return {name: tidy(points) for name, points in found.items() if points}
