"""The smallest changes to a working tree, of which every edit is made."""

from bisect import insort
from itertools import count
from typing import Any
from zlib import crc32

from msgspec.structs import replace

from codex.schema import Codex, ForceEntry, Option
from rules.engine.categories import categories_of
from rules.engine.tree import Force, Holder, Node, Roster, check_number
from rules.lists.document import Detachment, Selection, amended
from rules.lists.edits.ids import new_detachment_id, new_unit_id
from rules.lists.edits.sizes import check_room


def new_id(holder: Holder, entry: str) -> str:
    """An option's id follows from its place, so that taking it again gives the same list."""
    if not isinstance(holder, Node):
        return new_unit_id(holder.force.roster)
    stem = f"{holder.top.id}-{crc32(f'{holder.id}/{entry}'.encode()):08x}"
    used = set(holder.held_ids())
    return next(id for n in count() if (id := f"{stem}{n}") not in used)


def place(holder: Holder, selection: Selection) -> Node | None:
    """Put in a selection without its options. Options keep the data's order."""
    check_room(holder)
    depth = sum(1 for _ in holder.lineage()) if isinstance(holder, Node) else 0
    node = holder.grow(selection, depth)
    if node:
        node.post(+1)
        if "category" in node.option.modifiers:
            node.recategorise(categories_of(node))
        if depth:
            positions = holder.option.positions
            siblings = holder.children
            insort(
                siblings, siblings.pop(), key=lambda n: (positions[n.option.id], len(n.id), n.id)
            )
    return node


def add(holder: Holder, option: Option, number: int = 1, default: bool = False) -> Node:
    selection = Selection(new_id(holder, option.id), option.id, option.name, number, default)
    node = place(holder, selection)
    assert node, "an option of its holder, with a number"
    return node


def graft(
    holder: Holder, selection: Selection, new_ids: dict[str, str], id: str = ""
) -> Node | None:
    """Put in a selection and its options under fresh ids, noting each in `new_ids`."""
    id = id or new_id(holder, selection.entry)
    if selection.id:  # else nothing can name it, and "" names nothing
        new_ids[selection.id] = id
    if selection.entry not in holder.option.choices or not selection.number:
        check_room(holder)
        holder.aside.append(renamed(selection, id))
        return None
    node = place(holder, replace(selection, id=id, children=()))
    for child in selection.children:
        graft(node or holder, child, new_ids)
    return node


def renamed(selection: Selection, id: str) -> Selection:
    children = (renamed(child, f"{id}-{n}") for n, child in enumerate(selection.children))
    return replace(selection, id=id, children=tuple(children))


def specify(node: Node, **changes: Any) -> None:
    """Change a selection's particulars."""
    particulars = amended(node.selection.particulars, **changes)
    node.selection = replace(node.selection, particulars=particulars)


def repoint(nodes: list[Node], new_ids: dict[str, str]) -> None:
    """Joins and transports follow their units to new ids. Those that lead elsewhere end."""
    for node in nodes:
        said = node.selection.particulars
        if said.joins or said.rides:
            specify(node, joins=new_ids.get(said.joins, ""), rides=new_ids.get(said.rides, ""))


def is_instanced(option: Option) -> bool:
    """Whether copies can differ, having options that are not made for all at once."""
    return option.top_level or any(
        not (each.collective or each.hidden or any(group.collective for group in each.groups))
        or (not each.hidden and each.derive(is_instanced))
        for each in option.choices.values()
    )


def set_number(node: Node, number: int) -> None:
    check_number(node.option, number)
    if number:
        node.renumber(number)
    else:
        node.detach()


def duplicate(node: Node) -> Node:
    new_ids: dict[str, str] = {}
    copy = graft(node.parent, node.freeze(), new_ids)
    assert copy, "the original is on offer"
    repoint([copy, *copy.walk()], new_ids)
    return copy


def add_force(
    roster: Roster, codex: Codex, entry: ForceEntry, parent: Force | None = None
) -> Force:
    id = new_detachment_id(roster)
    return Force(roster, parent, Detachment(id, entry.id, entry.name, codex.pin))


def graft_force(
    roster: Roster, detachment: Detachment, parent: Force | None, new_ids: dict[str, str]
) -> Force:
    id = new_detachment_id(roster)
    force = Force(roster, parent, replace(detachment, id=id, selections=(), detachments=()))
    for selection in detachment.selections:
        graft(force, selection, new_ids)
    for inner in detachment.detachments:
        graft_force(roster, inner, force, new_ids)
    return force
