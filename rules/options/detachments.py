"""The kinds of detachment, as a player chooses among them."""

from collections.abc import Sequence
from contextlib import closing
from typing import NamedTuple

from codex.schema import Codex, ForceEntry, Shelf
from rules.engine.tree import Force, Roster
from rules.engine.violations import missing_detachments
from rules.evaluation import priced
from rules.games.game import DetachmentScope
from rules.lists.document import ArmyList, new_list
from rules.lists.edits import apply
from rules.lists.edits.commands import AddDetachment
from rules.lists.edits.defaults import is_spare
from rules.options.offers import has_slot_for_units, takes_detachments, takes_units
from rules.options.order import place_of

HEADINGS: dict[DetachmentScope, str] = {
    "own": "This army’s own",
    "common": "For any army",
    "special": "For missions and other ways to play",
}


class NamedKind(NamedTuple):
    id: str
    name: str  # as its book has it


def by_heading(codex: Codex, kinds: Sequence[ForceEntry]) -> list[tuple[str, list[NamedKind]]]:
    game, found = codex.game, {heading: list[NamedKind]() for heading in HEADINGS.values()}
    for kind in sorted(kinds, key=place_of):
        named = NamedKind(kind.id, game.detachment_name(kind.name))
        found[HEADINGS[game.detachment_scope(codex, kind)]].append(named)
    return [(heading, named) for heading, named in found.items() if named]


def ordinary(codex: Codex, kinds: Sequence[ForceEntry]) -> list[ForceEntry]:
    return [each for each in kinds if codex.game.detachment_scope(codex, each) != "special"]


def usual_start(codex: Codex, kinds: Sequence[ForceEntry], shelf: Shelf) -> ForceEntry:
    """The game's usual one, among those whose compulsory slots this book can fill."""
    roles = {id for option in codex.root.choices.values() for id in option.categories}
    usual = sorted(ordinary(codex, kinds) or kinds, key=place_of)
    fillable = [each for each in usual if roles >= each.compulsory_roles]
    kind = codex.game.usual_detachment(fillable or usual, is_ally=False)
    with closing(Roster(new_list(), shelf)) as empty, empty.supposing(kind, codex, None) as force:
        if takes_units(force) or takes_detachments(force):
            return kind
    # A book of allies alone: the chart opens none of its detachments to them.
    return next((each for each in usual if has_slot_for_units(each, codex)), kind)


def is_empty(force: Force) -> bool:
    """The player has put nothing in it, so another can take its place at no loss."""
    held = force.detachment
    kept = force.aside or held.bench or held.notes or held.custom_name
    return not kept and all(map(is_spare, force.children)) and all(map(is_empty, force.forces))


def with_compulsory_detachments(army_list: ArmyList, shelf: Shelf) -> ArmyList:
    """A chart that must hold a primary detachment is of no use until it does."""
    with closing(priced(army_list, shelf)) as roster:
        edits = [
            AddDetachment(book.system, book.id, missing.kind.id, force.id)
            for force in roster.forces
            for book in [force.codex.book.listing]
            for missing in missing_detachments(force)
        ]
    return apply(army_list, shelf, *edits).army_list if edits else army_list
