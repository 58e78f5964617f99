"""How much a query finds: selections, costs or forces."""

from collections.abc import Callable, Iterable, Iterator
from math import nan

from codex.schema import Option, Query
from rules.engine.scopes import Scope, scope_of
from rules.engine.tree import Force, Holder, Node

LIMIT = "limit::"
Matcher = Callable[[Node], bool]


def measure(query: Query, asker: Holder) -> float:
    """For a condition or a repeat. NaN when there is nothing to look in or for."""
    if query.field.startswith(LIMIT):
        limit = asker.force.roster.limit(query.field.removeprefix(LIMIT))
        return -1 if limit is None else limit
    if query.scope == "force" and is_absent(query, asker.force):  # as most are, and it is quick
        return 0
    scope = scope_of(query, asker)
    if scope is None or not query.child:
        return 0 if query.child and asker.force.codex.new_recruit else nan
    deep = query.child_selections
    found = amount(query, scope, query.child, deep)
    if not found and query.field == "selections" and is_detachment(query.child, asker):
        return forces_in(scope, query.child)
    if found and not query.shared and query.field != "forces":
        found = add_up(query.field, scope, on_same_route(query.child, asker.option), deep)
    return percentage(found, amount(query, scope, "any", deep)) if query.percent else found


def is_absent(query: Query, force: Force) -> bool:
    """It counts selections, and the detachment has none such."""
    key = query.child
    if query.field != "selections" or not key or force.forces or key in force.keys:
        return False
    return not force.tally(query.child_selections).get(key)


def candidates(query: Query, scope: Scope) -> list[Holder]:
    """What a local group has to judge, in the order of the list."""
    key, holders = query.child, scope.holders
    if holders[1:]:
        holders = sorted(holders, key=place_in_list)
    if query.field == "forces":
        return [it for it in holders if isinstance(it, Force) and (key == "any" or key in it.keys)]
    found: list[Holder] = []
    for holder in holders:
        nodes = [node for node in holder.children if (scope.among or "any") in node.keys]
        deep = query.child_selections and holder.tally(True).get(key) != holder.tally(False).get(
            key
        )
        found += [node for node in (in_order(nodes) if deep else nodes) if key in node.keys]
    return found


def in_order(nodes: list[Node]) -> Iterator[Node]:
    for node in nodes:
        yield node
        yield from in_order(node.children)


def place_in_list(holder: Holder) -> list[int]:
    """Sorts as the list reads. What is not taken yet would come last among its fellows."""
    steps = []
    while isinstance(holder, Node):
        fellows = holder.parent.children
        steps.append(fellows.index(holder) if holder in fellows else len(fellows))
        holder = holder.parent
    for force in holder.force.lineage():
        forces = (force.parent or force.roster).forces
        steps.append(len(force.parent.children if force.parent else ()))
        steps[-1] += forces.index(force) if force in forces else len(forces)
    return steps[::-1]


def is_detachment(id: str, asker: Holder) -> bool:
    """Data counts these as if they were selections. One id may also be a role's."""
    codex = asker.force.codex
    return id in codex.all_forces and id not in codex.categories


def forces_in(scope: Scope, key: str) -> int:
    forces = (holder for holder in scope.holders if isinstance(holder, Force))
    return sum(key == "any" or key in force.keys for force in forces)


def percentage(part: float, whole: float) -> float:
    return round(100 * part / whole, 6) if whole else 0


def amount(query: Query, scope: Scope, key: str, deep: bool) -> float:
    """What has that key, within one copy of the scope."""
    if query.field == "selections" and not scope.among:
        found = 0
        for holder in scope.holders:
            found += holder.tally(deep).get(key, 0)
        if scope.itself and key in scope.holders[0].keys:
            found += scope.holders[0].total
        return found / scope.holders[0].total
    if query.field == "forces":
        return forces_in(scope, key)
    field, holders = query.field.removeprefix(LIMIT), () if scope.among else scope.holders
    forces = (it for it in holders if isinstance(it, Force) and (key == "any" or key in it.keys))
    of_forces = sum(force.costs.get(field, 0) for force in forces)
    if not any(holder.tally(deep).get(key) for holder in scope.holders):
        return of_forces
    return of_forces + add_up(field, scope, lambda node: key in node.keys, deep)


def add_up(field: str, scope: Scope, matches: Matcher, deep: bool) -> float:
    """The slow way, for what tallies cannot answer."""
    among = scope.among or "any"
    nodes = [node for holder in scope.holders for node in holder.children if among in node.keys]
    return round(sum(amounts(field, nodes, matches, deep)) / scope.holders[0].total, 6)


def amounts(field: str, nodes: list[Node], matches: Matcher, deep: bool) -> Iterator[float]:
    for node in nodes:
        matched = matches(node)
        if matched and field != "selections":
            yield cost(node, field) if deep else own_cost(node, field)
            continue
        if matched:
            yield node.total
        if deep:
            yield from amounts(field, node.children, matches, deep)


def on_same_route(id: str, asker: Option) -> Matcher:
    """An unshared query sees an entry only where it is reached through the asker's own links."""

    def matches(node: Node) -> bool:
        for option in (node.option, *node.option.groups):
            if id in option.ids:
                route = option.route if id == option.entry.id else option.route[: -len(id) - 2]
                return asker.route.startswith(route)
        return id in node.keys

    return matches


def own_cost(node: Node, cost_type: str) -> float:
    return node.costs.get(cost_type, 0) * node.total


def cost(holder: Holder, cost_type: str) -> float:
    """Of a selection with its options, or of a detachment without those inside it."""
    return cost_of([holder, *holder.walk()], cost_type)


def cost_of(holders: Iterable[Holder], cost_type: str) -> float:
    """Each without what it holds."""
    return sum([each.costs.get(cost_type, 0) * each.total for each in holders if each.costs])
