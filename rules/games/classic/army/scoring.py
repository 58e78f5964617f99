"""Which units hold objectives."""

from codex.schema import Option
from rules.army.unit import Unit
from rules.engine.infos import flatten
from rules.engine.tree import Force
from rules.games.classic.army.benefits import formation_rules
from rules.games.classic.army.contingents import Contingent, alliance, are_allies
from rules.games.classic.editions import Edition
from rules.games.classic.traits.unit_types import has_a

OBJECTIVE_SECURED = "Objective Secured"
NEVER_SCORING = frozenset({"Swarms", "Black Rage", "Supernumerary"})  # in 6th edition


def is_scoring(edition: Edition, unit: Unit, contingents: dict[Force, Contingent]) -> bool:
    if edition.only_troops_score:
        return is_infantry_of_the_line(unit) and not is_desperate_ally(edition, unit, contingents)
    return not has_a(unit, "Fortification")


def is_infantry_of_the_line(unit: Unit) -> bool:
    troops = unit.role == "Troops"
    return troops and not has_a(unit, "Vehicle") and NEVER_SCORING.isdisjoint(unit.own_rules)


def is_desperate_ally(edition: Edition, unit: Unit, contingents: dict[Force, Contingent]) -> bool:
    primary = next((each.side for each in contingents.values() if each.kind == "primary"), None)
    own = contingents[unit.force].side
    found = alliance(edition, primary, own) if primary and are_allies(primary, own) else None
    return found is not None and found.level == "desperate"


def is_secured(edition: Edition, unit: Unit, contingents: dict[Force, Contingent]) -> bool:
    """An Unbound army loses its Command Benefits, but a formation keeps its own rules."""
    if edition.only_troops_score or not is_scoring(edition, unit, contingents):
        return False
    if unit.owner and OBJECTIVE_SECURED in formation_rules(unit.node):
        return True
    benefit = unit.force.option.derive(command_benefits).get(unit.force.entry.id, "")
    if not benefit or any(each.kind == "unbound" for each in contingents.values()):
        return False
    if "non-vehicle" in benefit.casefold():
        return not has_a(unit, "Vehicle")
    return unit.role == "Troops"


def command_benefits(root: Option) -> dict[str, str]:
    """The kinds of detachment that give Objective Secured, and what each calls the rule."""
    return {
        id: item.info.name
        for id, entry in root.codex.all_forces.items()
        for item in flatten(entry.info, root.codex)
        if item.info.name.startswith(OBJECTIVE_SECURED)
    }
