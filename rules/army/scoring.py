"""Which units hold objectives."""

from codex.schema import Option
from rules.army.benefits import formation_rules
from rules.army.contingents import Contingent, alliance, are_allies
from rules.army.unit import Unit
from rules.editions import Edition
from rules.engine.descriptions import flatten
from rules.engine.tree import Force

OBJECTIVE_SECURED = "Objective Secured"


def settle_scoring(
    edition: Edition, units: list[Unit], contingents: dict[Force, Contingent]
) -> None:
    if edition.only_troops_score:
        distrusted = desperate_allies(edition, list(contingents.values()))
        for unit in units:
            unit.scoring = unit.force not in distrusted and is_infantry_of_the_line(unit)
        return
    battle_forged = all(each.kind != "unbound" for each in contingents.values())
    for unit in units:
        unit.scoring = "Fortification" not in unit.kinds
        if unit.scoring and is_secured(unit, battle_forged):
            unit.own_rules |= {OBJECTIVE_SECURED}


def is_infantry_of_the_line(unit: Unit) -> bool:
    troops = unit.role == "Troops"
    return troops and "Vehicle" not in unit.kinds and "Swarms" not in unit.own_rules


def desperate_allies(edition: Edition, contingents: list[Contingent]) -> set[Force]:
    primary = next((each.side for each in contingents if each.kind == "primary"), None)
    return {
        each.force
        for each in contingents
        if primary and are_allies(primary, each.side)
        if (found := alliance(edition, primary, each.side)) and found.level == "desperate"
    }


def is_secured(unit: Unit, battle_forged: bool) -> bool:
    """An Unbound army loses its Command Benefits, but a formation keeps its own rules."""
    if unit.owner and OBJECTIVE_SECURED in formation_rules(unit.node):
        return True
    benefit = unit.force.option.derive(command_benefits).get(unit.force.entry.id, "")
    if not (battle_forged and benefit):
        return False
    if "non-vehicle" in benefit.casefold():
        return "Vehicle" not in unit.kinds
    return unit.role == "Troops"


def command_benefits(root: Option) -> dict[str, str]:
    """The kinds of detachment that give Objective Secured, and what each calls the rule."""
    return {
        id: item.info.name
        for id, entry in root.codex.all_forces.items()
        for item in flatten(entry.info, root.codex)
        if item.info.name.startswith(OBJECTIVE_SECURED)
    }
