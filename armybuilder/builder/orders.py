"""A unit's place in the army: whom it joins, what it rides in, how it arrives, whether it leads."""

from armybuilder.builder import rows, words
from armybuilder.builder.faults import Unplaced
from armybuilder.builder.menus import menu
from rules.army.army import Army
from rules.army.unit import Unit
from rules.lists.document import Stated
from rules.options import choices

FAMILIES = ("join", "transport", "reserve", "warlord")


def orders(unit: Unit, army: Army, faults: Unplaced, names: dict[str, str]) -> rows.Orders | None:
    if not army.game.has_rulebook:
        return None
    briefing = army.briefing
    return {
        "menus": [menu(*each) for each in choices.decisions(army, unit)],
        "changes": "" if army.host_of(unit) else choices.join_changes(army, unit),
        "joined_by": army.game.joined_by,
        "characters": [(each.id, names[each.id]) for each in army.characters_of(unit)],
        "seats": words.seats(army, unit),
        "passengers": [(each.id, names[each.id]) for each in army.riders_of(unit)],
        "leads": next(iter(choices.warlord_choices(army, [unit])), None),
        "may_stand_down": choices.may_stand_down(unit),
        "warlord_remark": briefing.warlord_remark() if unit is army.warlord else "",
        "switches": briefing.switches(unit),
        "ticks": briefing.ticks(unit),
        "further_rules": briefing.further_rules(unit),
        "stated": statement(unit, army),
        "faults": faults.take(lambda problem: problem.family in FAMILIES),
    }


def statement(unit: Unit, army: Army) -> rows.Statement | None:
    """The form in which the player says what the data does not."""
    if not (unit.unknown or unit.particulars.stated):
        return None
    stated = unit.particulars.stated or Stated()
    return {
        "types": ticks(army.game.stated_types, stated.types),
        "rules": ticks(army.game.stated_rules, stated.rules),
        "models": stated.models,
        "seats": stated.seats,
    }


def ticks(usual: tuple[str, ...], chosen: tuple[str, ...]) -> list[tuple[str, bool]]:
    return [(name, name in chosen) for name in dict.fromkeys((*usual, *chosen))]
