"""How a list stands against each constraint: the limit as modified, and what counts towards it."""

from collections.abc import Iterable, Sequence
from math import ceil, floor, inf

from msgspec import Struct
from msgspec.structs import replace

from codex.schema import Constraint, Modifier, Option
from codex.schema.option import in_stages
from rules.engine.aiming import received
from rules.engine.counting import LIMIT, amount, cost, percentage
from rules.engine.modifiers import as_number, modified_number
from rules.engine.scopes import Scope, scope_of
from rules.engine.tree import Holder, Node

NO_LIMIT = -1
STARTING_NUMBER = "defaultAmount"


class Limit(Struct, frozen=True):
    """A constraint, ready to be read."""

    constraint: Constraint
    modifiers: Sequence[Modifier]
    key: str  # what it counts
    deep: bool
    local: bool  # a plain count among its parent's options, as nearly all are
    is_gate: bool = False  # it allows none, or else any number
    varies: bool = True  # a modifier may move it: its own, or one that is aimed at it
    of_others: bool = False  # it counts something else than its owner
    # The counts within one parent that keep it, whatever its modifiers do. At first, none.
    safe_from: float = inf
    safe_to: float = inf

    @property
    def is_plain_number(self) -> bool:
        """Of its owner, within something that holds it."""
        constraint = self.constraint
        is_other = constraint.percent or constraint.scope == "self" or self.of_others
        return constraint.field == "selections" and not is_other


class Reading(Struct, frozen=True):
    limit: Limit
    allowed: float
    actual: float

    @property
    def is_minimum(self) -> bool:
        return self.limit.constraint.kind == "min"

    @property
    def broken(self) -> bool:
        return self.actual < self.allowed if self.is_minimum else self.actual > self.allowed


def limits_of(option: Option) -> tuple[Limit, ...]:
    found = []
    for constraint in option.constraints:
        modifiers = option.modifiers.get(constraint.id, ())
        idle = constraint.value <= 0 if constraint.kind == "min" else constraint.value == NO_LIMIT
        varies = bool(modifiers) or constraint.id in option.codex.aimed_fields
        if constraint.kind not in ("min", "max") or (idle and not (varies or constraint.negative)):
            continue
        is_gate = option.top_level and constraint.nested_only
        if is_gate and option.traits.unlimited:
            continue
        if option.top_level and is_shut_by_mistake(constraint, modifiers):
            constraint = replace(constraint, value=NO_LIMIT)
        in_parent = constraint.scope == "parent"
        deep = constraint.child_selections or (
            constraint.shared and not in_parent and not option.top_level
        )
        key = option.entry.id if constraint.shared else option.own_key
        of_others = option.codex.new_recruit and constraint.child not in ("", *option.ids)
        if of_others:
            key, deep = constraint.child, constraint.child_selections
        plain = constraint.field == "selections" and not (constraint.percent or of_others)
        local = plain and in_parent and (option.pooled or not deep) and not option.top_level
        limit = Limit(constraint, modifiers, key, deep, local, is_gate, varies, of_others)
        is_foreseeable = local and constraint.id not in option.codex.aimed_fields
        found.append(with_safe_counts(limit) if is_foreseeable else limit)
    return tuple(found)


def with_safe_counts(limit: Limit) -> Limit:
    value = limit.constraint.value
    if limit.constraint.kind == "min":
        return limit if limit.modifiers else replace(limit, safe_from=value)
    for modifier in limit.modifiers:
        number = as_number(modifier.value)
        if modifier.action not in ("set", "increment") or number is None or number < 0:
            return limit
        if modifier.action == "set":
            value = min(value, number)
    return replace(limit, safe_from=0, safe_to=value)


def is_shut_by_mistake(constraint: Constraint, modifiers: Sequence[Modifier]) -> bool:
    """Data that only ever says when to shut an entry means it to be open otherwise."""
    changes = {(each.action, as_number(each.value)) for each in modifiers}
    return constraint.is_shut and changes == {("set", 0)}


def minimums_of(option: Option) -> tuple[Limit, ...]:
    """Those that it can break by being absent: a limit on what an entry holds is none."""
    if "min" not in [each.kind for each in option.constraints]:  # its other limits can wait
        return ()
    return tuple(
        each
        for each in option.derive(limits_of)
        if each.constraint.kind == "min" and (option.is_group or each.constraint.scope != "self")
    )


def counting(option: Option, kind: str) -> tuple[Limit, ...]:
    """Its minimums or maximums on a plain number of selections."""
    limits = option.derive(limits_of)
    return tuple(each for each in limits if each.constraint.kind == kind and each.is_plain_number)


def floors(option: Option) -> tuple[Limit, ...]:
    return counting(option, "min")


def ceilings(option: Option) -> tuple[Limit, ...]:
    return counting(option, "max")


def allowance(limit: Limit, asker: Holder) -> float:
    constraint, modifiers = limit.constraint, limit.modifiers
    value = constraint.value
    if limit.varies:
        if constraint.id in asker.force.codex.aimed_fields:
            modifiers = in_stages((*modifiers, *received(asker, constraint.id)))
        value = round(modified_number(value, modifiers, asker), 6)
    if constraint.negative:
        return value
    if (value == NO_LIMIT and constraint.kind == "max") or (limit.is_gate and value > 0):
        return inf
    return max(value, 0)


def in_doubt(limits: Iterable[Limit], holder: Holder, option: Option) -> list[Limit]:
    """A short cut past `read` for the commonest case: a limit within a parent, well kept."""
    found = []
    held = holder.tally(False)
    copies = holder.multiplier(option) if option.pooled else holder.total
    for limit in limits:
        if not limit.safe_from <= held.get(limit.key, 0) / copies <= limit.safe_to:
            found.append(limit)
    return found


def unmet(limits: Iterable[Limit], holder: Holder, option: Option) -> list[Limit]:
    """As `in_doubt`, for an option's minimums. Most that vary stand at 0, and need no count."""
    found = in_doubt(limits, holder, option)
    if found and found[0].varies and "category" not in option.modifiers:
        asker = Node(holder, option)
        return [limit for limit in found if allowance(limit, asker)]
    return found


def read(limit: Limit, node: Node) -> Reading | None:
    """None where the constraint has nothing to look in."""
    if limit.local:
        parent = node.parent
        actual = parent.tally(False).get(limit.key, 0) / parent.multiplier(node.option)
        return Reading(limit, allowance(limit, node), actual)
    constraint = limit.constraint
    scope = scope_of(constraint, node)
    if scope is None or (node.id and constraint.scope == "roster" and node.option.traits.unlimited):
        return None
    if scope.holders[0] is not node:
        return read_in(scope, limit, node)
    if not node.id:
        return None
    if limit.of_others:
        return read_in(scope, limit, node)
    if constraint.field in node.force.codex.cost_types:
        spent = round(cost(node, constraint.field) / node.total, 6)
        return Reading(limit, allowance(limit, node), spent)
    return read_in(scope, replace(limit, key="any"), node)


def read_in(scope: Scope, limit: Limit, asker: Holder) -> Reading | None:
    constraint = limit.constraint
    actual = amount(constraint, scope, limit.key, limit.deep)
    if constraint.percent and constraint.field.startswith(LIMIT):
        whole = asker.force.roster.limit(constraint.field.removeprefix(LIMIT))
        if whole is None:
            return None
        actual = percentage(actual, whole)
    elif constraint.percent:
        actual = percentage(actual, amount(constraint, scope, "any", limit.deep))
    return Reading(limit, allowance(limit, asker), actual)


def shortfall(node: Node) -> int:
    """How many more of this option, or from this group, the data demands."""
    lacks = [r.allowed - r.actual for each in node.option.derive(floors) if (r := read(each, node))]
    return ceil(max(lacks)) if lacks else 0


def room(node: Node) -> float:
    """How many more its own maximums allow; negative when there are too many."""
    spare = inf
    for limit in node.option.derive(ceilings):
        if reading := read(limit, node):
            spare = min(spare, reading.allowed - reading.actual)
    return spare if spare == inf else floor(spare)


def room_within_groups(node: Node) -> float:
    return min([room(node), *(room(Node(node.parent, group)) for group in node.option.groups)])


def bounds(node: Node) -> tuple[int, float]:
    """The least and the most that one parent may hold, whatever it holds now."""
    if fixed := node.option.derive(fixed_bounds):
        return fixed
    least, most = 0.0, inf
    for limit in node.option.derive(floors):
        if limit.constraint.scope == "parent" and (limit.local or read(limit, node)):
            least = max(least, allowance(limit, node))
    for limit in node.option.derive(ceilings):
        if limit.local:
            most = min(most, allowance(limit, node))
        elif reading := read(limit, node):
            most = min(most, reading.allowed)
    return ceil(least), most if most == inf else floor(most)


def fixed_bounds(option: Option) -> tuple[int, float] | None:
    """Where nothing in a list can change them."""
    least, most = option.derive(floors), option.derive(ceilings)
    if any(limit.varies or not limit.local for limit in least + most):
        return None
    return (
        max((ceil(limit.constraint.value) for limit in least), default=0),
        min((floor(max(limit.constraint.value, 0)) for limit in most), default=inf),
    )


def may_start_taken(option: Option) -> bool:
    if option.top_level and option.kind != "upgrade":
        return False  # no army starts with units, whatever has been left in the data
    if option.default_number or STARTING_NUMBER in option.modifiers:
        return True
    return STARTING_NUMBER in option.codex.aimed_fields


def may_be_compulsory(option: Option) -> bool:
    return bool(option.derive(minimums_of)) or may_start_taken(option)


def demands(option: Option) -> tuple[Option, ...]:
    """Its options that may be compulsory: entries first, then groups from the inside out."""
    found = filter(may_be_compulsory, option.through_groups())
    return tuple(sorted(found, key=lambda o: (o.is_group, -len(o.groups) if o.is_group else 0)))
