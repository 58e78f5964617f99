"""Rules that give something only while their bearer is the Warlord, in a list that names none."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.army.unit import Unit
from rules.codex_rules.effects import granted
from rules.codex_rules.in_force import Source
from rules.codex_rules.picking import Picker

if TYPE_CHECKING:
    from rules.army.army import Army


def rivals_in(army: Army) -> dict[Unit, list[Source]]:
    """Those who could lead and would then give something, if there are several."""
    found: dict[Unit, list[Source]] = {}
    for source in army.codex_rules.sources:
        rule = source.rule
        if rule.gives and source.has_bearer and "warlord" in map(str.casefold, rule.while_):
            found.setdefault(source.own[0], []).append(source)
    if len(found) < 2 or army.warlord:
        return {}
    found = {unit: gifts for unit, gifts in found.items() if unit in army.candidates}
    return found if len(found) > 1 else {}


def keep_one(army: Army, rivals: dict[Unit, list[Source]]) -> None:
    """Only one can lead, so only those rules hold that the list leans on most. While it leans on
    none, any of them is still within its reach."""
    picker, in_force = Picker(army), army.codex_rules
    uses = {unit: sum(use_of(picker, it) for it in gifts) for unit, gifts in rivals.items()}
    likeliest = max(uses, key=uses.__getitem__) if any(uses.values()) else None
    idle = [source for unit, gifts in rivals.items() if unit is not likeliest for source in gifts]
    in_force.sources = [source for source in in_force.sources if source not in idle]
    for source in () if likeliest else idle:
        for unit in source.subjects(picker):
            in_force.spare[unit] = granted(army, source).union(in_force.spare.get(unit, ()))


def use_of(picker: Picker, source: Source) -> int:
    """The number of units that profit from it."""
    army, rule, units = picker.army, source.rule, source.subjects(picker)
    if rule.grants:
        units = [unit for unit in units if army.would_use(unit, granted(army, source))]
    if rule.up_to:
        units = units[: picker.allowed(rule.up_to, source.neighbours(picker))]
    return len(units)
