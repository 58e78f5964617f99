"""The entries that are closed as things stand, and that a choice might open."""

from collections.abc import Iterator
from typing import NamedTuple

from codex.schema import Option
from rules.engine.categories import candidate
from rules.engine.quotes import quote
from rules.engine.reasons import because
from rules.engine.tree import Holder, Node
from rules.engine.visibility import label_of
from rules.options.errands.needs import Plan, barrier, plans_to_open
from rules.words import tidy


class Closed(NamedTuple):
    """Open it with `Open(holder.id, option.id)`."""

    holder: Holder
    option: Option
    name: str
    points: float
    reason: str


def closed_entries(holder: Holder) -> list[Closed]:
    """A detachment's units, or the options of a unit and of its models."""
    nodes = (candidate(it, option) for it in parts(holder) for option in it.option.choices.values())
    found = (
        Closed(node.parent, node.option, label_of(node), tidy(quote(node)), reason_for(node))
        for node in nodes
        if (plans := plans_to_open(node)) and node.option.traits.warlord != "marker"
        if not has_given_way(node, plans)
    )
    return list({(it.holder, it.name, it.option.role_name): it for it in found}.values())


def has_given_way(node: Node, plans: list[Plan]) -> bool:
    """Whether the player's own choices have closed a unit, and opened it in another role."""
    by_dropping = any(all(need.change < 0 for need in plan) for plan in plans)
    if node.parent is not node.force or not by_dropping:
        return False
    namesakes = (it for it in node.force.option.choices.values() if it.name == node.option.name)
    return any(plans_to_open(candidate(node.force, it)) is None for it in namesakes)


def parts(holder: Holder) -> Iterator[Holder]:
    yield holder
    kinds = {node.option: node for node in reversed(holder.children)}
    for node in reversed(kinds.values()) if isinstance(holder, Node) else ():
        if not node.option.traits.unit:
            yield from parts(node)


def reason_for(node: Node) -> str:
    found = barrier(node)
    return f"Not open{because(found.modifiers, found.asker)}" if found else ""
