"""What a player says of one unit, and what nobody has told us about it."""

from collections.abc import Iterator

from rules.army.arrange import Army
from rules.army.psykers import psyker
from rules.army.seating import full_strength
from rules.army.unit import Unit
from rules.army.words import counted, listed, on
from rules.edits.commands import Describe
from rules.problems import Cure, Problem

GAPS = {"types": "unit type", "models": "number of models", "seats": "transport capacity"}


def only_full_squads_split(army: Army, unit: Unit) -> Iterator[Problem]:
    needed = full_strength(army.edition, unit)
    if needed is None:
        message = f"{unit.name} cannot split: it lacks the Combat Squads rule."
    elif unit.size < needed:
        message = f"{unit.name} needs {needed} models to split, and has {unit.size}."
    else:
        return
    cure = Cure("Keep the squad whole", (Describe(unit.id, combat_squads=False),))
    yield Problem("option.combat_squads", message, cures=(cure,), **on(unit))


def disciplines_are_open(army: Army, unit: Unit) -> Iterator[Problem]:
    found, chosen = psyker(army, unit), unit.particulars.disciplines
    offered = {name.casefold() for name in found.offered} if found else set()
    kept = tuple(name for name in chosen if name.casefold() in offered)
    if kept != chosen:
        closed = listed(name for name in chosen if name not in kept)
        reason = f"it draws on {listed(found.offered, 'or')}" if found else "it is no psyker"
        cure = Cure(f"Drop {closed}", (Describe(unit.id, disciplines=kept),))
        message = f"As far as we know, {unit.name} cannot use {closed}: {reason}."
        yield Problem("option.discipline", message, cures=(cure,), **on(unit))


def the_unknown_is_not_judged(unit: Unit) -> Problem:
    message = (
        f"The data does not give the {listed(GAPS[gap] for gap in unit.unknown)} of {unit.name}, "
        "so the rules that depend on it are not checked. You can state it for this list."
    )
    return Problem("data.unit", message, **on(unit))


def statements(army: Army) -> Iterator[Problem]:
    for unit in army.units.values():
        if stated := unit.particulars.stated:
            facts = [
                *([f"is {' '.join(stated.types)}"] if stated.types else []),
                *([f"has {counted(stated.models, 'model')}"] if stated.models is not None else []),
                *([f"seats {stated.seats}"] if stated.seats is not None else []),
                *([f"has {listed(stated.rules)}"] if stated.rules else []),
            ]
            if facts:
                message = f"The player states that {unit.name} {listed(facts)}."
                yield Problem("data.stated", message, **on(unit))


def check_units(army: Army) -> Iterator[Problem]:
    for unit in army.units.values():
        said = unit.particulars
        if unit.unknown:
            yield the_unknown_is_not_judged(unit)
        if said.combat_squads:
            yield from only_full_squads_split(army, unit)
        if said.disciplines:
            yield from disciplines_are_open(army, unit)
