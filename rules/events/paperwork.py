"""What a list must say for an event, and what it may not."""

from collections.abc import Iterator

from rules.army.arrange import Army
from rules.army.psykers import psykers
from rules.army.warlord_traits import warlord_table, warlord_tables
from rules.army.words import on
from rules.document import ArmyList
from rules.edits.commands import SetDetails
from rules.events.event_rules import EventRules
from rules.problems import Cure, Problem

REQUIRED = "event.required"


def the_flyer_rules_are_in_use(army: Army, event: EventRules) -> Iterator[Problem]:
    if army.roster.army_list.flyer_rules and not event.flyer_rules:
        cure = Cure("Switch them off", (SetDetails(flyer_rules=False),))
        message = "The event does not use the optional Flyer rules."
        yield Problem("event.flyer_rules", message, cures=(cure,))


def the_list_has_a_name(army: Army, event: EventRules) -> Iterator[Problem]:
    if "list name" in event.required and not army.roster.army_list.name.strip():
        yield Problem(REQUIRED, "The event asks for the list to have a name.")


def the_warlord_is_declared(army: Army, event: EventRules) -> Iterator[Problem]:
    if not army.warlord:
        if army.units and {"warlord", "warlord table"} & set(event.required):
            yield Problem(REQUIRED, "The event asks for the list to name its Warlord.")
    elif "warlord table" in event.required and warlord_tables(army) and not warlord_table(army):
        message = "The event asks for the Warlord's table of traits."
        yield Problem(REQUIRED, message, **on(army.warlord))


def disciplines_are_declared(army: Army, event: EventRules) -> Iterator[Problem]:
    for psyker in psykers(army) if "disciplines" in event.required else ():
        if len(psyker.offered) > 1 and not psyker.chosen:
            message = f"The event asks for the psychic disciplines of {psyker.unit.name}."
            yield Problem(REQUIRED, message, **on(psyker.unit))


def house_rules_give_way(own: ArmyList, event: EventRules) -> Iterator[Problem]:
    if set(own.waivers) - set(event.waivers) or own.rulings.items() - event.rulings.items():
        message = "The list's own house rules do not count here. The organiser's rulings do."
        yield Problem("event.house_rules", message, "note")


RULES = (
    the_flyer_rules_are_in_use,
    the_list_has_a_name,
    the_warlord_is_declared,
    disciplines_are_declared,
)
