"""Whether a modifier applies, and how many times."""

import operator
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from itertools import pairwise, starmap
from math import ceil, floor, inf, isnan, nan, pow

from codex.schema import Condition, ConditionGroup, Modifier, Query, Repeat
from rules.engine.counting import candidates, measure, place_in_list
from rules.engine.scopes import is_instance, scope_of
from rules.engine.tree import Holder

COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "equalTo": operator.eq,
    "notEqualTo": operator.ne,
    "lessThan": operator.lt,
    "greaterThan": operator.gt,
    "atLeast": operator.ge,
    "atMost": operator.le,
}
IDENTITIES = {"instanceOf": True, "notInstanceOf": False}
CONSTANTS = {"always": True, "never": False}
BEFORE = "before"
TESTS = {*COMPARISONS, *IDENTITIES, *CONSTANTS, BEFORE}

LOGIC: dict[str, Callable[[Iterable[bool]], bool]] = {
    "and": all,
    "or": any,
    "not": lambda members: not all(members),
}


def power(base: float, exponent: float) -> float:
    try:
        return pow(base, exponent)
    except OverflowError:
        return inf
    except ValueError:
        return nan


# Groups whose members give the numbers that they count.
RELATIONS: dict[str, Callable[[float, float], bool]] = {
    "greater": operator.gt,
    "greaterOrEqual": operator.ge,
    "less": operator.lt,
    "lessOrEqual": operator.le,
    "equal": operator.eq,
    "notEqual": operator.ne,
}
SUMS: dict[str, Callable[[float, float], float]] = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "divide": lambda one, other: one / other if other else nan,
    "modulo": lambda one, other: one % other if other else nan,
    "power": power,
    "min": min,
    "max": max,
}
JOINERS = {*LOGIC, *RELATIONS, *SUMS, "count"}


def holds(
    condition: Condition | ConditionGroup, asker: Holder, owner: Holder | None = None
) -> bool:
    """In a local group the asker is a candidate, and `owner` is the modifier's."""
    if isinstance(condition, ConditionGroup):
        if logic := LOGIC.get(condition.joiner):
            return logic(holds(each, asker, owner) for each in condition.conditions)
        return group_holds(condition, asker, owner)
    test = condition.test
    if compare := COMPARISONS.get(test):
        if condition.where:
            return compare(count_locally(condition, asker, condition.value), condition.value)
        found = measure(condition, asker)
        return compare(found, condition.value) and not isnan(found)
    if test in IDENTITIES:
        return is_instance(condition, asker) == IDENTITIES[test]
    if test == BEFORE:
        return owner is not None and place_in_list(asker) < place_in_list(owner)
    return CONSTANTS.get(test, False)


def group_holds(group: ConditionGroup, asker: Holder, owner: Holder | None) -> bool:
    if group.joiner == "count":
        found = sum(holds(each, asker, owner) for each in group.conditions)
        return found >= group.least and (group.most < 0 or found <= group.most)
    if relation := RELATIONS.get(group.joiner):
        values = [value_of(each, asker, owner) for each in group.conditions]
        return not any(map(isnan, values)) and all(starmap(relation, pairwise(values)))
    return group.joiner in SUMS and abs(value_of(group, asker, owner)) > 0


def value_of(member: Condition | ConditionGroup, asker: Holder, owner: Holder | None) -> float:
    if isinstance(member, Condition) and member.test in COMPARISONS:
        return count(member, asker)
    if isinstance(member, ConditionGroup) and member.joiner in SUMS:
        values = [float(value_of(each, asker, owner)) for each in member.conditions]
        return reduce(SUMS[member.joiner], values or [0])
    return holds(member, asker, owner)


def count(query: Query, asker: Holder) -> float:
    return count_locally(query, asker) if query.where else measure(query, asker)


def count_locally(query: Query, asker: Holder, enough: float = inf) -> float:
    """A local group asks all its conditions of one and the same selection. Counting stops once
    it has passed `enough`."""
    if not (scope := scope_of(query, asker)):
        return 0
    judged = candidates(query, scope)
    where = [it for it in query.where if not (isinstance(it, Condition) and it.test == BEFORE)]
    if len(where) < len(query.where):
        judged = judged[: bisect_left(judged, place_in_list(asker), key=place_in_list)]
    found, is_cost = 0.0, query.field not in ("selections", "forces")
    for each in judged:
        if all(holds(condition, each, asker) for condition in where):
            copies = each.total / scope.holders[0].total
            found += copies * each.costs.get(query.field, 0) if is_cost else copies
            if found > enough and not is_cost:
                break
    return round(found, 6)


def repetitions(repeat: Repeat, asker: Holder) -> int:
    found = count(repeat, asker)
    if not (repeat.every > 0 and found > 0):
        return 0
    rounded = ceil if repeat.round_up else floor
    return rounded(round(min(found / repeat.every, 1e9), 6)) * repeat.times


def times(modifier: Modifier, asker: Holder) -> int:
    for condition in modifier.conditions:
        if not holds(condition, asker):
            return 0
    if not modifier.repeats:
        return modifier.times
    found = 1
    for level in modifier.repeats:
        found *= sum([repetitions(repeat, asker) for repeat in level])
    return max(0, min(found, 10**9))


def flatten(conditions: Iterable[Condition | ConditionGroup]) -> Iterator[Condition]:
    for condition in conditions:
        if isinstance(condition, ConditionGroup):
            yield from flatten(condition.conditions)
        else:
            yield condition
            yield from flatten(condition.where)


def queries(modifier: Modifier) -> Iterator[Query]:
    yield from flatten(modifier.conditions)
    for level in modifier.repeats:
        yield from level
