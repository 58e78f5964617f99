"""What an entry prints about itself, with its links followed."""

import re
from collections.abc import Iterable, Iterator

from codex.schema import ConditionGroup, Modifier, Option, Profile, Rule
from codex.schema.info import is_stat_line
from rules.engine.infos import followed, is_fixed
from rules.games.classic.traits.unit_types import UnitType, in_order, read_types

TYPE_COLUMNS = ("Unit Type", "Type", "Building Type")
INDEPENDENT = re.compile(r"independ[ae]nt character", re.IGNORECASE)


def printed(option: Option) -> tuple[Profile | Rule, ...]:
    return tuple(each.info for each in followed(option.info, option.codex))


def columns(profile: Profile) -> dict[str, str]:
    return {each.name: each.value.strip() for each in profile.characteristics}


def rules(option: Option) -> list[Rule]:
    """Those that it always has."""
    return [info for info in option.derive(printed) if isinstance(info, Rule) and is_fixed(info)]


def profiles(option: Option) -> list[Profile]:
    return [info for info in option.derive(printed) if isinstance(info, Profile)]


def stat_lines(option: Option) -> tuple[Profile, ...]:
    """The profiles of models, as against those of weapons and wargear; hidden ones last."""
    return tuple(sorted(filter(is_stat_line, profiles(option)), key=lambda each: each.hidden))


def type_text(profile: Profile) -> str:
    values = columns(profile)
    return next((values[name] for name in TYPE_COLUMNS if name in values), "")


def types_of(profile: Profile) -> tuple[UnitType, ...]:
    values = columns(profile)
    if "Armour Value" in values:
        return ("Fortification",)
    types = read_types(type_text(profile), armoured="Front" in values)
    if "Vehicle" in types and values.get("WS", "").isdecimal() and "Chariot" not in types:
        return in_order({*types, "Walker"})
    return types


def is_independent(option: Option) -> bool:
    return any(INDEPENDENT.match(rule.name.strip()) for rule in rules(option))


def limit(option: Option, kind: str, scope: str = "parent") -> float | None:
    """The "min" or "max" number of copies, before modifiers. None where it sets none."""
    values = [
        each.value
        for each in option.constraints
        if (each.kind, each.scope, each.field) == (kind, scope, "selections") and each.value >= 0
    ]
    return (max if kind == "min" else min)(values, default=None)


def price(option: Option) -> float:
    return option.costs.get(option.codex.points, 0)


def roles(option: Option) -> set[str]:
    """The names of its categories, in lower case."""
    known = option.codex.categories
    return {known[id].name.strip().lower() for id in option.categories if id in known}


def ancestors(option: Option) -> Iterator[Option]:
    """The entries that it is bought inside, nearest first."""
    above = option.parent
    while above and above.parent:
        yield above
        above = above.parent


def watched(modifiers: Iterable[Modifier]) -> set[str]:
    """The ids that these modifiers depend on."""
    found: set[str] = set()
    for modifier in modifiers:
        found.update(repeat.child for repeats in modifier.repeats for repeat in repeats)
        pending = list(modifier.conditions)
        for each in pending:
            if isinstance(each, ConditionGroup):
                pending.extend(each.conditions)
            else:
                found.add(each.child)
    return found
