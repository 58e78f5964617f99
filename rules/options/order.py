"""The order in which the data's authors want things shown."""

from collections.abc import Sequence
from math import inf

from codex.schema import CategoryLink, Codex, ForceEntry, Option


def place_of(thing: Option | ForceEntry) -> float:
    """What has no place follows all that has one."""
    return inf if thing.sort_index is None else thing.sort_index


def shown_children(option: Option) -> Sequence[Option]:
    return sorted(option.children, key=place_of) if option.codex.new_recruit else option.children


def place_on_chart(link: CategoryLink, codex: Codex) -> float:
    owners = (link, codex.categories.get(link.target))
    return next((it.sort_index for it in owners if it and it.sort_index is not None), inf)
