"""Passing over the minimums and defaults that wait for a choice which the list does not have.

New Recruit's books hang those of every rite and sub-faction on every model, and to ask each one
after each edit would be most of a click.
"""

from collections.abc import Iterable

from codex.schema import Codex, Condition, ConditionGroup, Modifier, Option
from rules.engine.limits import STARTING_NUMBER, demands, minimums_of
from rules.engine.tree import Holder

Keys = frozenset[str] | None  # the list must hold one of these. None, where we cannot tell


def demands_now(holder: Holder) -> Iterable[Option]:
    """At least those of its `demands` that ask for anything. Each is judged in its turn, since
    the default of one may be what the next waits for."""
    if not holder.force.codex.new_recruit:
        return holder.option.derive(demands)
    tallies = [force.tally(deep=True) for force in holder.force.roster.all_forces]
    return (
        option
        for option, keys in holder.option.derive(with_prerequisites)
        if keys is None or any(tally.get(key) for key in keys for tally in tallies)
    )


def with_prerequisites(option: Option) -> list[tuple[Option, Keys]]:
    return [(each, prerequisites(each)) for each in option.derive(demands)]


def prerequisites(option: Option) -> Keys:
    return first([to_demand(option), *map(to_show, (option, *option.groups))])


def to_demand(option: Option) -> Keys:
    codex, modifiers = option.codex, list(option.modifiers.get(STARTING_NUMBER, ()))
    if option.default_number or STARTING_NUMBER in codex.aimed_fields:
        return None
    for limit in option.derive(minimums_of):
        rule = limit.constraint
        if rule.value > 0 or rule.field != "selections" or rule.id in codex.aimed_fields:
            return None
        modifiers += limit.modifiers
    return either(to_apply(each, codex) for each in modifiers)


def to_show(option: Option) -> Keys:
    if not option.hidden or "hidden" in option.codex.aimed_fields:
        return None
    showing = (each for each in option.modifiers.get("hidden", ()) if each.value != "true")
    return either(to_apply(each, option.codex) for each in showing)


def to_apply(modifier: Modifier, codex: Codex) -> Keys:
    return first(to_hold(each, codex) for each in modifier.conditions)


def to_hold(condition: Condition | ConditionGroup, codex: Codex) -> Keys:
    if isinstance(condition, ConditionGroup):
        members = (to_hold(each, codex) for each in condition.conditions)
        combine = {"and": first, "or": either}.get(condition.joiner)
        return combine(members) if combine else None
    wants_some = (
        condition.value > 0
        if condition.test in ("atLeast", "equalTo")
        else condition.test == "greaterThan" and condition.value >= 0
    )
    is_count = condition.field == "selections" and condition.scope in ("force", "roster")
    if wants_some and is_count and not condition.where and condition.child not in codex.all_forces:
        return frozenset([condition.child])
    return None


def first(found: Iterable[Keys]) -> Keys:
    """Where all are needed, any one will do."""
    return next((keys for keys in found if keys is not None), None)


def either(found: Iterable[Keys]) -> Keys:
    known = frozenset[str]()
    for keys in found:
        if keys is None:
            return None
        known |= keys
    return known
