"""Where a query looks, from the place that asks."""

from collections.abc import Sequence

from msgspec import Struct

from codex.schema import Query
from rules.engine.tree import Holder, Node, own_key

KINDS = {
    "unit": ("unit",),
    "model": ("model",),
    "upgrade": ("upgrade",),
    "model-or-unit": ("model", "unit"),
}
WORDS = {
    "self",
    "parent",
    "ancestor",
    "force",
    "roster",
    "primary-category",
    "primary-catalogue",
    "root-entry",
    *KINDS,
}


class Scope(Struct, frozen=True):
    holders: Sequence[Holder]
    among: str = ""  # only those of their selections with this key: a category's, or a group's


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
        if outer.entry.id == word:
            return Scope(outer.with_inner() if query.child_forces else (outer,))
    return None


def around_selection(word: str, asker: Node) -> Scope | None:
    if word == "primary-category":
        return Scope((asker.force,), role) if (role := asker.top.role) else None
    if word == "root-entry":
        return Scope((asker.top,))
    kinds = KINDS.get(word, ())
    for node in asker.lineage():
        option = node.option
        if word == "self" or word in option.ids or option.kind in kinds:
            return Scope((node.parent,), own_key(option)) if option.is_group else Scope((node,))
        if word in node.keys:
            for group in option.groups:
                if word in group.ids:
                    return Scope((node.parent,), own_key(group))
    return None


def is_instance(query: Query, asker: Holder) -> bool:
    """Whether the scope itself is what the query names, rather than what it holds."""
    child, force = query.child, asker.force
    match query.scope:
        case "roster":
            return False
        case "primary-catalogue":
            return force.codex.book.listing.id == child
        case "primary-category":
            return isinstance(asker, Node) and asker.top.role == child
        case "force":
            return is_a(force, child)
        case "ancestor" | "parent" if isinstance(asker, Node):
            holders: list[Holder] = [asker.parent]
            if query.scope == "ancestor":
                holders = [*asker.lineage(), *force.lineage()][1:]
            # Before format 2.01, a top-level selection's parent was its role.
            in_role = force in holders and asker.top.role == child
            return in_role or any(is_a(holder, child) for holder in holders)
        case "ancestor" | "parent":
            return any(is_a(outer, child) for outer in force.lineage() if outer is not force)
    scope = scope_of(query, asker)
    return scope is not None and not scope.among and is_a(scope.holders[0], child)


def is_a(holder: Holder, id: str) -> bool:
    return id in holder.keys if isinstance(holder, Node) else holder.force.entry.id == id
