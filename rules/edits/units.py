"""Adding, copying and removing units and detachments."""

from codex.schema import Codex, DataError, Option
from rules.edits import arrangement, defaults, moving, options
from rules.edits.primitives import add, add_force, duplicate
from rules.engine.tree import Force, Node, Roster


def add_detachment(
    roster: Roster, system: str, codex_id: str, entry: str, inside: Force | None
) -> Force:
    codex = codex_for(roster, system, codex_id)
    refuse_other_game(roster, codex)
    if entry not in codex.all_forces:
        raise DataError(f"{codex.name} has no kind of detachment {entry!r}.")
    force = add_force(roster, codex, codex.all_forces[entry], inside)
    defaults.fill_force(force)
    return force


def codex_for(roster: Roster, system: str, id: str) -> Codex:
    """On the revision that the list already uses, or else the newest."""
    for force in roster.all_forces:
        if (force.codex.book.listing.system, force.codex.book.listing.id) == (system, id):
            return force.codex
    for listing in roster.shelf.listings():
        if (listing.system, listing.id) == (system, id):
            return roster.shelf.open(roster.shelf.pin(listing))
    raise DataError(f"No codex with the id {id!r} is installed.")


def game_of(codex: Codex) -> str:
    """An edition's rulebook sits above its cores, so bundled and community armies can ally."""
    return codex.army.edition or codex.core.listing.id


def refuse_other_game(roster: Roster, codex: Codex) -> None:
    if roster.forces and game_of(first := roster.forces[0].codex) != game_of(codex):
        raise DataError(
            f"{codex.name} is for {codex.core.listing.name}, "
            f"and this list is for {first.core.listing.name}."
        )


def add_unit(force: Force, option: Option) -> Node:
    node = add(force, option)
    defaults.fill(node)
    return node


def copy_unit(node: Node) -> Node:
    """The copy keeps its own transport, but neither leads nor takes over joins."""
    copy = duplicate(node)
    if isinstance(node.parent, Node):
        options.mark(node.parent, node.option, default=False)
    else:
        siblings = node.parent.children
        siblings.insert(siblings.index(node) + 1, siblings.pop())
    arrangement.depose([copy, *copy.walk()])
    return copy


def remove(roster: Roster, id: str) -> None:
    if id not in roster.nodes:
        if moving.take_off_bench(roster, id):
            return
        for holder in (*roster.all_forces, *roster.nodes.values()):
            if any(each.id == id for each in holder.aside):
                holder.aside = [each for each in holder.aside if each.id != id]
                return
    node = roster.node(id)
    if isinstance(node.parent, Node):
        options.set_stack(node, 0)
    else:
        node.detach()
