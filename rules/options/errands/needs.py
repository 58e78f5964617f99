"""What would have to change for the data's conditions to come out otherwise."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, product
from math import ceil, floor, inf, isnan
from typing import NamedTuple

from codex.schema import Condition, ConditionGroup, Modifier, Option, Query, Repeat
from rules.engine.conditions import COMPARISONS, holds, queries, times
from rules.engine.counting import measure
from rules.engine.limits import NO_LIMIT, Limit, allowance, ceilings
from rules.engine.modifiers import as_number, calculate
from rules.engine.slots import withheld_slot
from rules.engine.tree import Holder, Node
from rules.engine.visibility import has_slot, hidden_by

MOST_PLANS = 12  # of one group of conditions, the shortest


class Need(NamedTuple):
    query: Query
    asker: Holder
    change: int  # in the number of selections that the query counts


Plan = tuple[Need, ...]  # all of them


class Barrier(NamedTuple):
    asker: Holder  # the option, a group around it, or the detachment that withholds its slot
    modifiers: Sequence[Modifier]
    limit: Limit | None = None  # a maximum of none. Without one, it is hidden


def barrier(node: Node) -> Barrier | None:
    """The first thing that closes it."""
    if hider := hidden_by(node):
        return Barrier(hider, hider.option.modifiers.get("hidden", ()))
    if slot := withheld_slot(node):
        return Barrier(node.force, slot.hiding)
    for asker in (node, *(Node(node.parent, group) for group in node.option.groups)):
        for limit in asker.option.derive(ceilings):
            if allowance(limit, asker) < 1:
                return Barrier(asker, limit.modifiers, limit)
    return None


def plans_to_open(node: Node) -> list[Plan] | None:
    """To lift its first barrier. None if it is open, and empty if no choice opens it."""
    if node.parent is node.force and not has_slot(node):
        return []
    if not (found := barrier(node)):
        return None
    if found.limit:
        return plans_to_ease(found.limit, found.asker)
    return plans_to_shift(found.modifiers, found.asker, lambda it: not is_true(it))


def is_true(modifier: Modifier) -> bool:
    return modifier.value.lower() in ("true", "1")


def waits_on_choices(option: Option) -> bool:
    """Whether a choice could ever raise its maximum. It needs no list, so it can be derived."""
    limits = (limit for each in (option, *option.groups) for limit in each.derive(ceilings))
    asked = (query for limit in limits for each in limit.modifiers for query in queries(each))
    return any(
        query.field == "selections" and (isinstance(query, Repeat) or is_count(query))
        for query in asked
    )


def is_count(query: Query) -> bool:
    return isinstance(query, Condition) and query.test in COMPARISONS


def plans_to_ease(limit: Limit, asker: Holder) -> list[Plan]:
    """To raise a maximum, or lower a minimum."""
    now = allowance(limit, asker)

    def eases(modifier: Modifier) -> bool:
        if modifier.action == "set" and as_number(modifier.value) == NO_LIMIT:
            return True
        then = calculate(now, modifier, 1)
        return then > now if limit.constraint.kind == "max" else then < now

    return plans_to_shift(limit.modifiers, asker, eases)


def plans_to_shift(
    modifiers: Sequence[Modifier], asker: Holder, helps: Callable[[Modifier], bool]
) -> list[Plan]:
    """Bring on one that helps, or stop one that does not. None before the last `set` matters."""
    found: list[Plan] = []
    for modifier in reversed(modifiers):
        applies = times(modifier, asker) > 0
        conditions = ConditionGroup("and", modifier.conditions)
        repeats = list(chain.from_iterable(modifier.repeats))
        if helps(modifier):
            again: list[Plan] = [(need,) for each in repeats for need in once_more(each, asker)]
            found += all_of([plans(conditions, asker, True), again if repeats else [()]])
        elif applies:
            found += plans(conditions, asker, False)
            found += ((need,) for each in repeats for need in never(each, asker))
        if applies and modifier.action == "set":
            break
    return sorted(filter(None, found), key=len)


def plans(condition: Condition | ConditionGroup, asker: Holder, wanted: bool) -> list[Plan]:
    if holds(condition, asker) == wanted:
        return [()]
    if isinstance(condition, Condition):
        return [(need,) for need in changes(condition, asker, wanted)]
    if condition.joiner not in ("and", "or", "count"):
        return []
    parts = [plans(each, asker, wanted) for each in condition.conditions]
    if condition.joiner == "count":  # a step on the way: change one more member
        return shortest(plan for part in parts for plan in part if plan)
    if parts and (condition.joiner == "and") == wanted:
        return all_of(parts)
    return shortest(chain.from_iterable(parts))


def all_of(parts: list[list[Plan]]) -> list[Plan]:
    found: list[Plan] = [()]
    for part in parts:
        found = shortest(one + other for one, other in product(found, part))
    return found


def shortest(found: Iterable[Plan]) -> list[Plan]:
    return sorted(found, key=len)[:MOST_PLANS]


def count(query: Query, asker: Holder) -> float | None:
    """None for what taking and dropping do not set, such as the points limit."""
    if (
        query.where
        or query.field != "selections"
        or query.percent
        or isnan(found := measure(query, asker))
    ):
        return None
    return found


def changes(condition: Condition, asker: Holder, wanted: bool) -> Iterator[Need]:
    """The smallest one up, and the smallest one down."""
    compare = COMPARISONS.get(condition.test)
    if not compare or (found := count(condition, asker)) is None or abs(condition.value) == inf:
        return
    near = range(max(floor(condition.value) - 1, 0), ceil(condition.value) + 2)
    steps = [number - found for number in near if compare(number, condition.value) == wanted]
    if ups := [step for step in steps if step > 0]:
        yield Need(condition, asker, ceil(min(ups)))
    if downs := [step for step in steps if step < 0]:
        yield Need(condition, asker, floor(max(downs)))


def once_more(repeat: Repeat, asker: Holder) -> Iterator[Need]:
    if repeat.every > 0 and (found := count(repeat, asker)) is not None:
        yield Need(repeat, asker, ceil(repeat.every - found % repeat.every))


def never(repeat: Repeat, asker: Holder) -> Iterator[Need]:
    if found := count(repeat, asker):
        yield Need(repeat, asker, -ceil(found))
