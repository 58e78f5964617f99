"""What things cost in an empty detachment, which is the price that a book prints."""

from typing import cast

from codex.schema import Codex, ForceEntry, Option, Pin, Shelf
from rules.engine.quotes import quote
from rules.engine.tree import Node, Roster
from rules.lists.document import new_list
from rules.lists.edits.primitives import add_force
from rules.options.offers import detachment_kinds
from rules.options.prices import PriceList
from rules.words import tidy


class AtHand:
    """In place of a shelf, which may not have the codex yet, or would load a second copy."""

    def __init__(self, codex: Codex) -> None:
        self.codex = codex

    def open(self, pin: Pin) -> Codex:
        return self.codex


class Prices:
    def __init__(self, codex: Codex) -> None:
        shelf = cast(Shelf, AtHand(codex))
        kind = next(iter(detachment_kinds(codex)), ForceEntry(id=""))
        roster = Roster(new_list(), shelf)
        self.force = add_force(roster, codex, kind, None)
        roster.army_list = roster.freeze()
        self.on_arrival = PriceList(roster)

    def of(self, option: Option) -> float:
        if option.top_level:
            return self.on_arrival.of_unit(self.force, option).points
        return tidy(quote(self.node(option)))

    def node(self, option: Option) -> Node:
        """It stands for the option, which is not taken."""
        parent = option.parent
        return Node(self.node(parent) if parent and parent.parent else self.force, option)
