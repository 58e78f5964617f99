"""An option that only looks closed: what shuts it is a default that would make way for it."""

from codex.schema import Condition
from rules.engine.conditions import holds, queries, times
from rules.engine.limits import ceilings, floors
from rules.engine.reasons import would_ease
from rules.engine.tree import Node
from rules.lists.edits.defaults import is_spare


def opens_when_taken(asked: Node, shut: Node) -> bool:
    """`shut` is the option, or the group around it, that allows none."""
    yielding = {
        key
        for node in asked.parent.children
        if is_spare(node) and gives_way(node, asked)
        for option in (node.option, *node.option.groups)
        if option not in asked.option.groups
        for key in option.ids
    }
    causes = [
        query.child
        for limit in (shut.option.derive(ceilings) if yielding else ())
        for modifier in limit.modifiers
        if (applies := times(modifier, shut) > 0) or would_ease(modifier, shut)
        for query in queries(modifier)
        if not isinstance(query, Condition) or holds(query, shut) == applies
    ]
    return bool(causes) and yielding.issuperset(causes)


def gives_way(default: Node, asked: Node) -> bool:
    """Its minimum, or its group's, falls when that option is taken."""
    limits = (it for each in (default.option, *default.option.groups) for it in each.derive(floors))
    modifiers = (each for limit in limits for each in limit.modifiers)
    return any(query.child in asked.keys for each in modifiers for query in queries(each))
