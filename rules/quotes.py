"""The price to show for something that is not taken yet.

Community data often lists a weapon at its price as an upgrade, and makes it free by a modifier
where a model comes with it. So what must come with an entry is priced in its place.
"""

from codex.schema import Option
from rules.edits.defaults import arrival_price, least_number, listed_price
from rules.edits.primitives import group_default
from rules.engine.pricing import costs_of, modified_cost_types
from rules.engine.tree import Node


def quote(node: Node) -> float:
    if not node.option.derive(comes_with_modifiers):
        return arrival_price(node)
    own = costs_of(node).get(node.force.codex.points, 0)
    parts = node.option.derive(compulsory)
    return own + sum(number * quote(Node(node, part)) for part, number in parts)


def comes_with_modifiers(option: Option) -> bool:
    return any(
        part.derive(modified_cost_types) or part.derive(comes_with_modifiers)
        for part, _ in option.derive(compulsory)
    )


def compulsory(option: Option) -> list[tuple[Option, int]]:
    """What an entry or a group holds at the least, with the number of each."""
    found: list[tuple[Option, int]] = []
    for child in option.children:
        if child.hidden:
            continue
        inner = child.derive(compulsory) if child.is_group else []
        still_open = least_number(child) - sum(number for _, number in inner)
        found += inner
        if still_open > 0 and (choice := usual_choice(child)):
            found.append((choice, still_open))
    return found


def usual_choice(option: Option) -> Option | None:
    if not option.is_group:
        return option
    if default := group_default(option):
        return usual_choice(default)
    members = (each for each in option.choices.values() if not each.hidden)
    return min(members, key=listed_price, default=None)
