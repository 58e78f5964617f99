"""The detachments and alliances that an event allows, and what an army must declare."""

from collections.abc import Iterator
from itertools import combinations
from typing import get_args

from codex.schema import Codex, ForceEntry
from rules.army.words import on
from rules.engine.problems import Cure, Problem
from rules.engine.visibility import force_name
from rules.events.event_rules import EventRules
from rules.events.paperwork import REQUIRED
from rules.events.titles import unlabelled
from rules.games.classic.army.army import ClassicArmy
from rules.games.classic.army.contingents import alliance, are_allies, kind_of
from rules.games.classic.army.formations import formations_in, is_formation
from rules.games.classic.army.psykers import psykers
from rules.games.classic.army.warlord_traits import warlord_table, warlord_tables
from rules.games.classic.editions import Id, Kind, edition
from rules.lists.edits.commands import SetDetails
from rules.words import listed


def allows(event: EventRules, kind: Kind) -> bool:
    if kind == "unbound":
        return event.unbound
    if kind == "fortification":
        return event.fortifications.most != 0
    return kind in event.detachment_kinds


def bars_kind(codex: Codex, entry: ForceEntry, event: EventRules) -> bool:
    if codex.game.id not in get_args(Id):
        return False
    if not allows(event, kind_of(edition(codex.game.id), entry.name)):
        return True
    return "formation" not in event.detachment_kinds and needs_a_formation(codex, entry)


def needs_a_formation(codex: Codex, entry: ForceEntry) -> bool:
    """Nothing else fills one of its compulsory slots."""
    choices = codex.root.choices.values()
    fillers = ([it for it in choices if role in it.categories] for role in entry.compulsory_roles)
    return any(found and all(it.derive(is_formation) for it in found) for found in fillers)


def detachments_are_of_allowed_kinds(army: ClassicArmy, event: EventRules) -> Iterator[Problem]:
    for each in army.fighting:
        name, id = force_name(each.force), each.force.id
        if each.kind == "unbound" and not allows(event, each.kind):
            message = f"The event allows no Unbound army, and “{name}” makes this one."
            yield Problem("event.unbound", message, detachment=id)
        elif not allows(event, each.kind):
            message = f"The event does not allow this kind of detachment: {name}."
            yield Problem("event.detachment_kind", message, detachment=id)
            continue
        if "formation" not in event.detachment_kinds and (held := formations_in(each.force)):
            names = listed(dict.fromkeys(unlabelled(node.option.name) for node in held))
            message = f"The event allows no formations, and the {name} holds {names}."
            yield Problem("event.detachment_kind", message, detachment=id)


def alliances_are_allowed(army: ClassicArmy, event: EventRules) -> Iterator[Problem]:
    sides = {each.side: force.id for force, each in army.contingents.items()}
    for one, other in combinations(sides, 2):
        found = alliance(army.edition, one, other) if are_allies(one, other) else None
        if found and found.level not in event.alliances:
            yield Problem(
                "event.alliance",
                f"{one.name} and {other.name} are {'probably ' * found.weak}{found.name}, "
                "which the event does not allow.",
                "warning" if found.weak else "error",
                detachment=sides[other],
            )


def the_flyer_rules_are_in_use(army: ClassicArmy, event: EventRules) -> Iterator[Problem]:
    if army.roster.army_list.flyer_rules and not event.flyer_rules:
        cure = Cure("Switch them off", (SetDetails(flyer_rules=False),))
        message = "The event does not use the optional Flyer rules."
        yield Problem("event.flyer_rules", message, cures=(cure,))


def disciplines_are_declared(army: ClassicArmy, event: EventRules) -> Iterator[Problem]:
    for psyker in psykers(army) if "disciplines" in event.required else ():
        if len(psyker.offered) > 1 and not psyker.chosen:
            message = f"The event asks for the psychic disciplines of {psyker.unit.name}."
            yield Problem(REQUIRED, message, **on(psyker.unit))


def the_table_is_declared(army: ClassicArmy, event: EventRules) -> Iterator[Problem]:
    is_open = "warlord table" in event.required and warlord_tables(army)
    if army.warlord and is_open and not warlord_table(army):
        message = "The event asks for the Warlord's table of traits."
        yield Problem(REQUIRED, message, **on(army.warlord))


RULES = (
    detachments_are_of_allowed_kinds,
    alliances_are_allowed,
    the_flyer_rules_are_in_use,
    the_table_is_declared,
    disciplines_are_declared,
)
