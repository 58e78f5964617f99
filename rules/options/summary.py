"""Where an army's points go."""

from collections import defaultdict
from typing import NamedTuple

from rules.engine import pricing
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
    readings = [it for force in roster.forces for it in force_readings(force)] if kinds else []
    for kind in kinds:
        total, stated = pricing.total(roster, kind.id), roster.limit(kind.id)
        limits = [] if stated is None else [stated]
        for reading in readings:
            rule = reading.limit.constraint
            is_on_it = (rule.field, rule.kind, rule.percent) == (kind.id, "max", False)
            # One detachment's allowance is the army's only if that is all there is.
            if is_on_it and (rule.scope == "roster" or len(roster.forces) == 1):
                limits += [reading.allowed] if tidy(reading.actual) == total else []
        limit = min(limits, default=None)
        if total or limit or stated is not None:
            found.append(Spending(kind.name.strip(), total, limit))
    return found


def points_by_role(roster: Roster) -> dict[str, float]:
    """In the chart's order, over all detachments. A transport counts with its buyer."""
    found: dict[str, float] = defaultdict(float)
    for force in roster.all_forces:
        laid_out = chart(force)
        for role in laid_out.roles:
            found[role.name] += sum(map(pricing.points, role.nodes))
        found["Army-wide"] += sum(map(pricing.points, laid_out.army_wide))
    return {name: tidy(points) for name, points in found.items() if points}
