"""Naming the place of a problem, for the player and for the builder."""

from collections.abc import Callable
from typing import TypedDict

from rules.engine.tree import Force, Holder, Node
from rules.engine.visibility import force_name, label_of, name_of
from rules.words import ordinal


class Place(TypedDict, total=False):
    detachment: str
    unit: str
    selection: str
    option: str


def unit_around(node: Node) -> Node:
    """The nearest battlefield unit, or else the top-level selection."""
    return next((each for each in node.lineage() if each.option.traits.unit), node.top)


def title(node: Node, named: Callable[[Node], str] = label_of) -> str:
    """ "Tactical Squad", or "Sergeant in Tactical Squad" for a part of a unit."""
    name, unit = node.selection.particulars.custom_name or named(node), unit_around(node)
    return name if unit is node or name == named(unit) else f"{name} in {title(unit, named)}"


def written_title(node: Node) -> str:
    """For programs, which know an entry by the data's name."""
    return title(node, name_of)


def force_title(force: Force) -> str:
    """Its name. Among namesakes, "Allied Detachment (Orks)" or else "2nd Allied Detachment"."""
    name = force_name(force)
    alike = [each for each in force.roster.all_forces if each.entry.name == force.entry.name]
    if len(alike) < 2 or force not in alike:
        return name
    marks = [each.detachment.custom_name or each.codex.army.faction for each in alike]
    place = alike.index(force)
    if marks[place] and marks.count(marks[place]) == 1:
        return f"{name} ({marks[place]})"
    return f"{ordinal(place + 1)} {name}"


def within(holder: Holder) -> Place:
    if isinstance(holder, Node):
        return Place(detachment=holder.force.id, unit=unit_around(holder).id, selection=holder.id)
    return Place(detachment=holder.id)


def at(node: Node) -> Place:
    """The control for an option, or a top-level selection itself."""
    if isinstance(node.parent, Node):
        return Place(**within(node.parent), option=node.option.id)
    return Place(detachment=node.force.id, unit=node.id, option=node.option.id)
