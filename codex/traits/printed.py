"""What an entry prints about itself, with its links followed."""

import re
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from codex.schema import Info, InfoGroup, InfoLink, Option, Profile, Rule
from codex.traits.unit_types import in_order, read_types

TYPE_COLUMNS = ("Unit Type", "Type", "Building Type")
INDEPENDENT = re.compile(r"independ[ae]nt character", re.IGNORECASE)


def printed(option: Option) -> tuple[Profile | Rule, ...]:
    """Its profiles and rules. Each carries the modifiers of the link that led to it."""

    def follow(infos: Iterable[Info]) -> Iterator[Profile | Rule]:
        for info in infos:
            target = option.codex.info(info.target) if isinstance(info, InfoLink) else info
            if isinstance(target, InfoGroup):
                yield from follow(i for i in target.info if not isinstance(i, InfoLink))
            elif isinstance(target, Profile | Rule):
                yield target if target is info else linked(target, info)

    return tuple(follow(option.info))


def linked(target: Profile | Rule, link: Info) -> Profile | Rule:
    hidden, modifiers = target.hidden or link.hidden, target.modifiers + link.modifiers
    return replace(target, hidden=hidden, modifiers=modifiers)


def columns(profile: Profile) -> dict[str, str]:
    return {each.name: each.value.strip() for each in profile.characteristics}


def rules(option: Option) -> list[Rule]:
    return [info for info in option.derive(printed) if isinstance(info, Rule) and not info.hidden]


def profiles(option: Option) -> list[Profile]:
    return [info for info in option.derive(printed) if isinstance(info, Profile)]


def is_stat_line(profile: Profile) -> bool:
    return any(each.name in ("W", "Front", "Armour Value") for each in profile.characteristics)


def stat_lines(option: Option) -> tuple[Profile, ...]:
    """The profiles of models, as against those of weapons and wargear; hidden ones last."""
    return tuple(sorted(filter(is_stat_line, profiles(option)), key=lambda each: each.hidden))


def type_text(profile: Profile) -> str:
    values = columns(profile)
    return next((values[name] for name in TYPE_COLUMNS if name in values), "")


def types_of(profile: Profile) -> tuple[str, ...]:
    values = columns(profile)
    if "Armour Value" in values:
        return ("Fortification",)
    types = read_types(type_text(profile), armoured="Front" in values)
    if "Front" in values and "WS" in values and "Chariot" not in types:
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
