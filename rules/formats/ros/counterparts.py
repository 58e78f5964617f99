"""A roster's selections in the words of another edition's book."""

import re
from dataclasses import replace

from msgspec import structs

from codex.schema import Option
from rules.army.shares import most_copies
from rules.formats.ros.saved import SavedSelection
from rules.lists.likeness import match
from rules.words import comparable


def words(name: str) -> frozenset[str]:
    return frozenset(word.removesuffix("s") for word in re.findall(r"\w+", comparable(name)))


def counterpart(saved: SavedSelection, parent: Option) -> Option | None:
    """Books differ over plurals, and over the army's name before a unit's."""
    if found := match(saved.selection, parent, saved.group):
        return found
    army = words(parent.codex.army_name)
    own = words(saved.selection.name) - army
    return next(
        (it for it in parent.choices.values() if own and words(it.name) - army == own), None
    )


def translated(saved: SavedSelection, option: Option | None) -> SavedSelection:
    """Wargear that one book sells to each model, another may sell to their squad."""
    if option is None:
        return saved
    children = []
    for child in saved.children:
        inner = counterpart(child, option)
        child = translated(child, inner)
        astray = [it for it in child.children if inner and it.selection.entry not in inner.choices]
        moved = [(it, above) for it in astray if (above := counterpart(it, option))]
        kept = [it for it in child.children if all(it is not each for each, _ in moved)]
        children += [replace(child, children=kept), *(for_the_squad(*each) for each in moved)]
    selection = structs.replace(saved.selection, entry=option.id, name=option.name)
    return replace(saved, selection=selection, children=children)


def for_the_squad(saved: SavedSelection, option: Option) -> SavedSelection:
    found = translated(saved, option)
    most = min(map(most_copies, (option, *option.groups)))
    number = min(found.selection.number, max(1, most))
    return replace(found, selection=structs.replace(found.selection, number=number))
