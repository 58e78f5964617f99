"""A unit's place in the army: whom it joins, what it rides in, how it arrives, whether it leads."""

from collections.abc import Iterator

from armybuilder.builder import words
from armybuilder.builder.faults import Unplaced
from armybuilder.builder.menus import Menu, menu
from armybuilder.builder.outline import Row
from rules.army.arrange import Army
from rules.army.flyers import flyer_rules
from rules.army.psykers import psyker
from rules.army.seating import can_split
from rules.army.unit import Unit
from rules.army.warlord_traits import warlord_table, warlord_tables
from rules.document import Stated
from rules.edits.commands import Describe
from rules.rulebook import choices
from rules.rulebook.choices import Choice

FAMILIES = ("join", "transport", "reserve", "warlord")
STATED_TYPES = (
    *("Infantry", "Jump Infantry", "Jet Pack Infantry", "Bike", "Jetbike", "Beast", "Cavalry"),
    *("Artillery", "Monstrous Creature", "Flying Monstrous Creature", "Gargantuan Creature"),
    *("Character", "Vehicle", "Walker", "Flyer", "Super-heavy", "Fortification"),
)
STATED_RULES = ("Independent Character", "Bulky", "Very Bulky", "Extremely Bulky", "Deep Strike")


def orders(unit: Unit, army: Army, faults: Unplaced, names: dict[str, str]) -> Row | None:
    if not army.edition.id:
        return None
    return {
        "menus": list(menus(unit, army)),
        "changes": "" if unit.host else choices.join_changes(army, unit),
        "characters": [(each.id, names[each.id]) for each in unit.characters],
        "seats": words.seats(unit),
        "passengers": [(u.id, names[u.id]) for each in unit.passengers for u in each.company],
        "leads": next(iter(choices.warlord_choices(army, [unit])), None),
        "named_warlord": unit.named_warlord,
        "trait": warlord_table(army) if unit is army.warlord and not warlord_tables(army) else "",
        "splits": unit.particulars.combat_squads or can_split(army.edition, unit),
        "is_pod": unit in army.pods and len(army.pods) > 1,
        "first_wave": unit.first_wave,
        "psyker": powers(army, unit),
        "flyer_rules": flyer_rules(army, unit),
        "stated": statement(unit),
        "faults": faults.take(lambda problem: problem.family in FAMILIES),
    }


def menus(unit: Unit, army: Army) -> Iterator[Menu]:
    offered = [
        ("joins", "Joins", choices.join_choices(army, unit)),
        ("rides", "Rides in", choices.ride_choices(army, unit)),
        ("deploys", "Deploys", choices.deploy_choices(army, unit)),
        ("trait", "Warlord trait table", trait_choices(army) if unit is army.warlord else []),
        *(
            (f"joins-{each.id}", f"Send one {each.name} to", choices.join_choices(army, each))
            for each in choices.detachable(army, unit)
        ),
    ]
    return (menu(id, label, found) for id, label, found in offered if found)


def trait_choices(army: Army) -> list[Choice]:
    if not army.warlord:
        return []
    id, chosen = army.warlord.id, warlord_table(army)
    return [
        Choice(table, table, Describe(id, warlord_table=table), table == chosen)
        for table in warlord_tables(army)
    ]


def powers(army: Army, unit: Unit) -> Row | None:
    if found := psyker(army, unit):
        return {"mastery": found.mastery, "offered": found.offered, "chosen": found.chosen}
    return None


def statement(unit: Unit) -> Row | None:
    """The form in which the player says what the data does not."""
    if not (unit.unknown or unit.particulars.stated):
        return None
    stated = unit.particulars.stated or Stated()
    return {
        "types": ticks(STATED_TYPES, stated.types),
        "rules": ticks(STATED_RULES, stated.rules),
        "models": stated.models,
        "seats": stated.seats,
    }


def ticks(usual: tuple[str, ...], chosen: tuple[str, ...]) -> list[tuple[str, bool]]:
    return [(name, name in chosen) for name in dict.fromkeys((*usual, *chosen))]
