"""For the builder: what a unit does to each stock target, and what each weapon on offer adds."""

from collections.abc import Iterator
from typing import Any

from rules.army.arrange import Army
from rules.army.unit import Unit
from rules.engine.categories import candidate
from rules.odds.fighters import Band, band
from rules.odds.matchups import PHASES, Loss, against_stock, edition_of, effect
from rules.odds.targets import STOCK, Situation
from rules.quotes import quote


def at_a_glance(unit: Unit, army: Army) -> dict[str, Any]:
    company, situation = band(unit, army.edition), Situation(edition_of(army))
    alone = band(unit, army.edition, joined=False) if unit.company[1:] else company
    phases = [against_stock(company, phase, situation) for phase in PHASES]
    return {
        "unit": unit.company[0],
        "situation": situation,
        "rows": [(STOCK[key], [bar(phase[key]) for phase in phases]) for key in STOCK],
        "effects": list(effects(unit, alone, situation)),
    }


def bar(loss: Loss) -> tuple[str, str]:
    """Its width and its figure."""
    return f"{loss.share:.0%}", f"{loss.mean:.1f}" if loss.mean else "–"


def effects(unit: Unit, alone: Band, situation: Situation) -> Iterator[dict[str, str]]:
    """Each in the hands of the model that it is offered to, or else of the unit's commonest."""
    fighters = [each for each, _ in alone.fighters.most_common()]
    for node in unit.nodes if fighters else ():
        names = [each.option.name for each in node.lineage()]
        wielder = next((f for name in names for f in fighters if f.name == name), fighters[0])
        for option in node.option.choices.values():
            if found := effect(option, wielder, situation):
                prey, price = STOCK[found.best], quote(candidate(node, option))
                points = found.points[found.best]
                losses = ", ".join(f"{STOCK[k].name} {n:.2f}" for k, n in found.lost.items())
                kills = f"{points:.0f} pts"
                worth = f"{points / price:.1f}× its cost" if price > 0 else kills
                text = f"Kills {kills} of {prey.name} a turn. Wounds or Hull Points: {losses}."
                yield {
                    "selection": node.id,
                    "entry": option.id,
                    "brief": f"kills {worth} · {prey.name}",
                    "text": text,
                }
