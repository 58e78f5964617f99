"""What one selection adds to the model that bears it."""

from typing import NamedTuple

from codex.schema import Option, Profile, Traits
from codex.schema.info import is_stat_line
from rules.engine.descriptions import Description, describe, fixed_description, from_others, printed
from rules.engine.tree import Node

NO_TRAITS = Traits()
MANY = 99


class Share(NamedTuple):
    name: str
    ids: tuple[str, ...]
    traits: Traits
    rules: frozenset[str]
    lines: tuple[Profile, ...]  # stat lines
    matters: bool  # most wargear changes nothing here, and is skipped


def share(node: Node) -> Share:
    fixed = node.option.derive(fixed_share)
    if fixed and not (fixed.lines and from_others(node)):
        return fixed
    return share_of(node.option, describe(node))


def fixed_share(option: Option) -> Share | None:
    description = option.derive(fixed_description)
    return description and share_of(option, description)


def printed_share(option: Option) -> Share:
    return share_of(option, printed(option))


def share_of(option: Option, description: Description) -> Share:
    traits = option.traits
    rules = option.codex.game.rules_given(option, description)
    lines = tuple(filter(is_stat_line, description.profiles))
    return Share(option.name, option.ids, traits, rules, lines, bool(rules) or traits != NO_TRAITS)


def most_models(option: Option) -> int:
    """How many models one copy could hold, were every option taken."""
    inner = [
        (child.derive(most_models), most_copies(child), child.is_group)
        for child in option.children
        if child.is_group or (not child.traits.unit and child.entry is not option.entry)
    ]
    total = sum(models * (1 if is_group else copies) for models, copies, is_group in inner)
    if option.is_group:
        largest = max((models for models, _, _ in inner), default=0)
        return min(total, largest * most_copies(option))
    return total + option.traits.models


def most_copies(option: Option) -> int:
    limits = (
        int(each.value)
        for each in option.constraints
        if (each.kind, each.scope, each.field) == ("max", "parent", "selections")
        and each.value >= 0
        and not (each.value == 0 and each.id in option.modifiers)
    )
    return min(limits, default=MANY)
