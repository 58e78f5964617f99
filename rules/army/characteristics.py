"""Changes to a stat line, in the rulebook's order: multiply, then add, then set."""

import re
from collections.abc import Mapping, Sequence
from math import prod

from msgspec.structs import replace

from codex.schema import Profile

CHANGE = re.compile(r"([x+-])(\d{1,9})")
SAVE = re.compile(r"^(\d\+(?!\+)|-)")
WITH_INVULNERABLE = re.compile(r"(?:(\d\+)/)?(\d)\+\+")  # "4++", or "2+/5++" with the armour
LATER_SAVE = re.compile(r"(\d)\+\+?(?:\*|\(\w+\))?")  # with the mark of a condition


def invulnerable_of(changes: Mapping[str, str]) -> int:
    """The save that they give, or 0."""
    found = (WITH_INVULNERABLE.fullmatch(each) for each in changes.values())
    return next((int(each[2]) for each in found if each), 0)


def only_invulnerable(changes: Mapping[str, str]) -> dict[str, str]:
    """A stat line keeps the best such save, so these can never count twice."""
    found = ((name, WITH_INVULNERABLE.fullmatch(each)) for name, each in changes.items())
    return {name: f"{each[2]}++" for name, each in found if each}


def with_invulnerable(value: str, save: int) -> str:
    value = "/".join(each.strip() for each in value.split("/"))
    armour = found[0] if (found := SAVE.match(value)) else ""
    rest = value.removeprefix(armour)
    if not (had := LATER_SAVE.search(rest)):
        return f"{value or '-'}/{save}++"
    return value if int(had[1]) <= save else armour + LATER_SAVE.sub(f"{save}++", rest, count=1)


def modified_value(value: str, changes: Sequence[str], ceiling: int | None = None) -> str:
    """Each change is "x2", "+1", "-1", a value to set, or an invulnerable save to add."""
    for place, change in enumerate(changes):
        if saves := WITH_INVULNERABLE.fullmatch(change):
            rest = [*changes[:place], *filter(None, [saves[1]]), *changes[place + 1 :]]
            return with_invulnerable(modified_value(value, rest, ceiling), int(saves[2]))
    steps = [CHANGE.fullmatch(change) for change in changes]
    if fixed := [change for change, step in zip(changes, steps, strict=True) if not step]:
        is_save = SAVE.match(fixed[-1]) and SAVE.match(value)  # an invulnerable save may follow
        return SAVE.sub(lambda _: fixed[-1], value) if is_save else fixed[-1]
    if not re.fullmatch(r"\d{1,9}", value.strip()):
        return value
    factor = prod(int(step[2]) for step in steps if step and step[1] == "x")
    total = int(value) * factor + sum(int(step[0]) for step in steps if step and step[1] != "x")
    return str(max(0, total if ceiling is None else min(ceiling, total)))


def modified_line(
    profile: Profile, changes: Sequence[dict[str, str]], ceilings: Mapping[str, int]
) -> Profile:
    by_name: dict[str, list[str]] = {}
    for each in changes:
        for name, change in each.items():
            by_name.setdefault(name.lower(), []).append(change)
    columns = []
    for column in profile.characteristics:
        if own := by_name.get(name := column.name.lower()):
            column = replace(column, value=modified_value(column.value, own, ceilings.get(name)))
        columns.append(column)
    return replace(profile, characteristics=tuple(columns))
