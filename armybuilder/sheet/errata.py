"""The errata that concern one detachment. Its book's page lists them all."""

from typing import NamedTuple

from codex.errata.touching import touched
from codex.schema.correction import Correction
from codex.schema.erratum import ShippedErratum
from rules.engine.infos import items_of
from rules.engine.tree import Force


class Errata(NamedTuple):
    shipped: list[ShippedErratum]
    local: list[Correction]


def errata_of(force: Force) -> Errata:
    codex = force.codex
    if not (codex.shipped_errata or codex.errata):
        return Errata([], [])
    options = {node.option for node in force.walk()}
    taken = {id for it in options for each in (it, *it.groups) for id in each.ids}
    holders = (force.option, *options)
    offered = {id for it in holders for each in it.through_groups() for id in each.ids}
    shown = taken | {item.info.id for it in options for item in it.derive(items_of)}
    present = taken | {id for each in force.lineage() for id in each.ids}
    in_army = {id for each in force.roster.all_forces for id in each.ids}
    in_army.update(id for each in force.roster.nodes.values() for id in each.option.ids)
    shipped = (
        each.erratum
        for each in codex.root.derive(touched)
        if each.matters(taken, offered, present, in_army)
    )
    return Errata(
        shipped=list(dict.fromkeys(shipped)),
        local=[each for each in codex.errata if concerns(each, shown, offered)],
    )


def concerns(correction: Correction, shown: set[str], offered: set[str]) -> bool:
    """A rule may reach a unit by its name alone, so one that is reworded is always listed."""
    is_minimum = correction.aspect.startswith("at least") and correction.target in offered
    return correction.kind == "rule text" or correction.target in shown or is_minimum
