"""For the builder: what a unit does to each stock target, and what each weapon on offer adds."""

from typing import Any

from rules.army.army import Army
from rules.army.unit import Unit
from rules.games.odds import Loss, Odds


def at_a_glance(unit: Unit, army: Army, odds: Odds) -> dict[str, Any]:
    found, (lead, *characters) = odds.glance(army, unit), army.company_of(unit)
    return {
        "unit": lead,
        "is_joined": bool(characters),
        "harm": odds.harm,
        "headings": list(found.losses),
        "rows": [
            (target, [bar(losses[key]) for losses in found.losses.values()])
            for key, target in odds.targets.items()
        ],
        "unmodelled": found.unmodelled,
        "notes": found.notes,
        "effects": [each._asdict() for each in found.options],
    }


def bar(loss: Loss) -> tuple[str, str]:
    """Its width and its figure."""
    return f"{loss.share:.0%}", f"{loss.mean:.1f}" if loss.mean else "–"
