"""The room that units take in a transport."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple

from codex.schema import Transport
from rules.army.unit import Model, Unit
from rules.games.classic.army.benefits import model_rules
from rules.games.classic.editions import Edition
from rules.games.classic.traits.unit_types import type_names


class Load(NamedTuple):
    seats: int
    halved: list[Unit]  # squads that send one combat squad aboard, as both would not fit


def answers_to(unit: Unit, words: Iterable[str]) -> bool:
    """Whether one of the words is its name, a keyword, or a unit type of all its models."""
    return any(
        word.casefold() in unit.keywords
        or (unit.models and all(word in type_names(model.types) for model in unit.models))
        for word in words
    )


def special_seats(hold: Transport, model: Model) -> int | None:
    """Its seats, where the vehicle has leave to carry such a model."""
    if not hold.also:
        return None
    if model.name in hold.also:
        return hold.also[model.name]
    words = type_names(model.types)
    return max((seats for word, seats in hold.also.items() if word in words), default=None)


def bulk(edition: Edition, model: Model) -> str:
    """Its grade of Bulky, if any."""
    grades = model_rules(edition, model).intersection(edition.seats)
    return next(iter(grades), "")


def has_own_berth(hold: Transport, unit: Unit) -> bool:
    """A Dreadnought in a pod or under a Stormraven does not sit in the seats."""
    berths = hold.instead + hold.besides
    return bool(berths) and answers_to(unit, berths)


def seats_for(edition: Edition, hold: Transport, unit: Unit) -> int:
    if has_own_berth(hold, unit):
        return 0 if answers_to(unit, hold.besides) else hold.seats or 0

    def seats(model: Model) -> int:
        special = special_seats(hold, model)
        return edition.seats.get(bulk(edition, model), 1) if special is None else special

    return sum(model.number * seats(model) for model in unit.models)


def load(edition: Edition, hold: Transport, riders: Sequence[Unit]) -> Load:
    needs = {unit: seats_for(edition, hold, unit) for unit in riders}
    seats, halved = sum(needs.values()), []
    for unit, need in needs.items():
        if unit.particulars.combat_squads and hold.seats is not None and seats > hold.seats:
            seats -= need - ceil(need / 2)
            halved.append(unit)
    return Load(seats, halved)


def full_strength(edition: Edition, unit: Unit) -> int | None:
    """The models that it needs to split into combat squads. None: it never can."""
    if not any(rule.endswith("Combat Squads") for rule in unit.own_rules):
        return None
    traits = unit.own_rules.union(unit.kinds)
    return next((size for trait, size in edition.combat_squads.items() if trait in traits), None)


def can_split(edition: Edition, unit: Unit) -> bool:
    needed = full_strength(edition, unit)
    return needed is not None and unit.size >= needed
