"""Where a query looks, from the place that asks."""

from collections.abc import Sequence

from msgspec import Struct

from codex.schema import Query
from codex.schema.logic import KIND_SCOPES, ON_INFO, WITH_SELF
from rules.engine.tree import Holder, Node

KINDS = {
    f"{word}{ending}": kinds
    for word, kinds in KIND_SCOPES.items()
    for ending in ("", WITH_SELF, ON_INFO)
}
WIDE = ("force", "roster", "primary-category", "primary-catalogue")  # beyond any one unit
WORDS = {
    "self",
    "parent",
    "ancestor",
    *WIDE,
    "root-entry",
    f"root-entry{WITH_SELF}",
    *KINDS,
}


class Scope(Struct, frozen=True):
    holders: Sequence[Holder]
    among: str = ""  # only those of their selections with this key: a category's, or a group's
    itself: bool = False  # the holder counts too, and not only what it holds


def scope_of(query: Query, asker: Holder) -> Scope | None:
    """None where there is no such place, and then no condition holds."""
    force, word = asker.force, query.scope
    if word == "parent" and isinstance(asker, Node):
        if asker.parent is not force:
            return Scope((asker.parent,))
        word = "force"
    elif word == "parent":
        if force.parent:
            return Scope(force.parent.with_inner())
        word = "roster"
    elif word == "self" and asker is force:
        word = "force"

    if word == "force":
        return Scope(force.with_inner() if query.child_forces and force.forces else (force,))
    if word == "roster":
        return Scope(force.roster.all_forces if query.child_forces else force.roster.forces)
    if word == "primary-catalogue":
        return Scope([each for each in force.roster.all_forces if each.codex is force.codex])
    if isinstance(asker, Node) and (scope := around_selection(word, asker)):
        return scope
    if word in force.codex.categories:
        return Scope((force,), word)
    for outer in force.lineage():
        if word in outer.ids:
            return Scope(outer.with_inner() if query.child_forces else (outer,))
    if force.codex.new_recruit and force.tally(deep=False).get(word):
        return Scope([node for node in force.children if word in node.keys])
    return None


def around_selection(word: str, asker: Node) -> Scope | None:
    if word == "primary-category":
        return Scope((asker.force,), role) if (role := asker.top.role) else None
    if word.startswith("root-entry"):
        return Scope((asker.top,), itself=word.endswith(WITH_SELF))
    if kinds := KINDS.get(word):
        found = [node for node in asker.lineage() if node.option.kind in kinds]
        if found[1:] and found[0] is asker and word in KIND_SCOPES:
            del found[0]  # an upgrade to a weapon means that weapon
        return Scope(found[:1], itself=word.endswith(WITH_SELF)) if found else None
    node: Holder = asker
    while isinstance(node, Node):
        option = node.option
        if word == "self" or word in option.ids:
            return Scope((node.parent,), option.own_key) if option.is_group else Scope((node,))
        if word in node.keys:
            for group in option.groups:
                if word in group.ids:
                    return Scope((node.parent,), group.own_key)
        node = node.parent
    return None


def is_instance(query: Query, asker: Holder) -> bool:
    """Whether the scope itself is what the query names, rather than what it holds."""
    child, force = query.child, asker.force
    match query.scope:
        case "self" if not asker.option.is_group:
            return is_a(asker, child)
        case "roster":
            return child == "roster"
        case "primary-catalogue":
            return child == force.codex.book.listing.id or (
                force.codex.new_recruit and is_a(force, child)
            )
        case "primary-category":
            return isinstance(asker, Node) and asker.top.role == child
        case "force":
            return is_a(force, child)
        case "ancestor" | "parent" if isinstance(asker, Node):
            if force.codex.new_recruit and any(child in outer.ids for outer in force.lineage()):
                return True  # whatever the depth, it stands in that detachment
            if query.scope == "parent":
                return is_in_a(asker, child)
            return (force.codex.new_recruit and child in asker.keys) or is_below_a(asker, child)
        case "ancestor" if not force.codex.new_recruit:  # a book's rule stands in its detachment
            return any(is_a(outer, child) for outer in force.lineage())
        case "ancestor" | "parent":
            return any(is_a(outer, child) for outer in force.lineage() if outer is not force)
    scope = scope_of(query, asker)
    return scope is not None and not scope.among and is_a(scope.holders[0], child)


def is_in_a(node: Node, id: str) -> bool:
    """Whether its parent is one. Before format 2.01, a top-level selection's was its role."""
    in_role = node.parent is node.force and id in node.categories and node.role == id
    return in_role or is_a(node.parent, id)


def is_below_a(node: Node, id: str) -> bool:
    while isinstance(node.parent, Node):
        node = node.parent
        if id in node.keys:
            return True
    outer = node.force.parent.lineage() if node.force.parent else ()
    return is_in_a(node, id) or any(is_a(each, id) for each in outer)


def is_a(holder: Holder, id: str) -> bool:
    """To New Recruit, a detachment is also an instance of its book."""
    if isinstance(holder, Node) or holder.force.codex.new_recruit:
        return id in holder.keys
    return holder.force.entry.id == id
