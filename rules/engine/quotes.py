"""The price of something that is not taken yet.

Community data often lists a weapon at its price as an upgrade, and makes it free by a modifier
where a model comes with it. So what must come with an entry is priced in its place.
"""

from math import ceil

from codex.schema import Entry, Option
from codex.schema.book import NO_DEFAULT
from rules.engine.pricing import costs_of, modified_cost_types
from rules.engine.tree import Node


def quote(node: Node) -> float:
    own = costs_of(node).get(node.force.codex.points, 0)
    if not node.option.derive(comes_with_modifiers):
        return own + node.option.derive(price_of_parts)
    parts = node.option.derive(compulsory)
    return own + sum(number * quote(Node(node, part)) for part, number in parts)


def listed_price(option: Option) -> float:
    """With what must come with it, modifiers aside."""
    return option.costs.get(option.codex.points, 0) + option.derive(price_of_parts)


def price_of_parts(option: Option) -> float:
    return sum(number * listed_price(part) for part, number in option.derive(compulsory))


def comes_with_modifiers(option: Option) -> bool:
    return any(
        part.derive(modified_cost_types) or part.derive(comes_with_modifiers)
        for part, _ in option.derive(compulsory)
    )


def compulsory(option: Option) -> list[tuple[Option, int]]:
    """What an entry or a group holds at the least, with the number of each."""
    found: list[tuple[Option, int]] = []
    for child in option.children:
        if child.hidden or (child.is_group and is_optional(child)):
            continue
        inner = child.derive(compulsory) if child.is_group else []
        still_open = max(least_number(child), starting_number(child)) - sum(
            number for _, number in inner
        )
        found += inner
        if still_open > 0 and (choice := usual_choice(child)):
            found.append((choice, still_open))
    return found


def is_optional(group: Option) -> bool:
    """It demands nothing, at any depth. That is known without building its members."""
    return not group.codex.leads_to(group.link or group.entry, is_demanded)


def is_demanded(entry: Entry) -> bool:
    return bool(entry.default_number) or any(
        each.kind == "min" and each.value > 0 for each in entry.constraints
    )


def usual_choice(option: Option) -> Option | None:
    if not option.is_group:
        return option
    if option.entry.default == NO_DEFAULT:
        return None
    if default := group_default(option):
        return usual_choice(default)
    members = (each for each in option.choices.values() if not each.hidden)
    return min(members, key=listed_price, default=None)


def group_default(group: Option) -> Option | None:
    return member(group, group.entry.default)


def member(group: Option, id: str) -> Option | None:
    return next((each for each in group.through_groups() if id in each.ids), None) if id else None


def starting_number(option: Option) -> int:
    """Where the stacks of its parent start differently, as most of them do."""
    follows_stacks = option.default_numbers and option.parent and option.parent.default_numbers
    return option.default_numbers[-1] if follows_stacks else option.default_number


def least_number(option: Option) -> int:
    plain = ("min", "selections", "parent")
    values = (c.value for c in option.constraints if (c.kind, c.field, c.scope) == plain)
    return max(0, ceil(max(values, default=0)))
