"""Keeping a unit at its size, while its models are named and armed."""

from codex.schema import Option
from rules.engine.quotes import least_number
from rules.engine.tree import Node
from rules.formats.paste import handing
from rules.formats.paste.outline import TextStyle
from rules.formats.paste.sizes import (
    Counting,
    Ranks,
    figures,
    is_model,
    members,
)
from rules.lists.edits import defaults, options
from rules.lists.edits.primitives import set_number


class Headcount:
    def __init__(self, unit: Node, ranks: Ranks, layout: TextStyle) -> None:
        self.unit, self.ranks, self.layout = unit, ranks, layout
        self.size: int | None = None
        self.counting: Counting = "squad"
        self.unsettled = False
        self.open_ended: set[Node] = set()  # models that were named, but not counted in full
        self.counted: list[Node] = []  # models of whom one may yet be armed as another kind
        self.partial: set[Node] = set()  # wargear of which the defaults may add more

    def settle(self) -> None:
        """Work the models that were not spoken of out afresh."""
        if not self.unsettled:
            return
        ranks, size = self.ranks, self.size
        self.refill()
        if size is None and any(ranks.is_ranker(each.option) for each in self.open_ended):
            size = ranks.usual_size
        if size is not None and ranks.option:
            for node in figures(self.unit):
                if defaults.is_spare(node) and ranks.is_makeweight(node):
                    node.detach()
            ranks.resize(size, self.counting)
            self.refit()
        self.unsettled = False

    def refill(self) -> None:
        defaults.strip(self.unit)
        defaults.fill(self.unit, self.partial)

    def refit(self) -> None:
        """The wargear that goes with the number of models, while that number stands."""
        spare = [each for each in figures(self.unit) if each.selection.default]
        for node in spare:
            handing.claim(node)
        before = set(figures(self.unit))
        self.refill()
        for node in spare:
            handing.release(node)
        for node in set(figures(self.unit)) - before:
            node.detach()

    def places_left(self) -> int:
        """In the unit's size, after the models that have been named."""
        self.settle()
        rankers = (it for it in figures(self.unit) if self.ranks.is_ranker(it.option))
        return sum(each.number for each in rankers if each.selection.default)

    def convertible(self, model: Option) -> int:
        """How many of the rank and file could be of this kind instead."""
        rankers = (it for it in figures(self.unit) if self.ranks.is_ranker(it.option))
        plain = (it for it in rankers if it.option is not model and defaults.is_untouched(it))
        return sum(it.number for it in plain if it.selection.default or it in self.counted)

    def convert(self, model: Option, number: int) -> None:
        """A model that comes for its wargear is one of those who were counted."""
        for node in reversed(self.counted) if self.ranks.is_ranker(model) else ():
            is_plain = node.id in node.force.roster.nodes and defaults.is_untouched(node)
            if is_plain and self.ranks.is_ranker(node.option) and number > 0:
                taken = min(number, node.number)
                set_number(node, node.number - taken)
                number -= taken

    def finish(self) -> None:
        for node in members(self.unit):
            option = node.option
            is_given = (
                not is_model(option)
                and handing.is_fixed(option)
                and node.parent.number_of(option) <= least_number(option)
            )
            if is_given and not node.selection.default:
                options.mark(node.parent, option, default=True)
        self.unsettled = True
        if self.layout in ("typed", "app"):  # it may name one of several that are compulsory
            self.partial = {it for it in members(self.unit) if not it.option.traits.models}
        self.settle()
        rankers = figures(self.unit)
        for option in {each.option: None for each in rankers}:
            copies = [each for each in rankers if each.option is option]
            is_sized = self.size is not None and self.size != self.ranks.usual_size
            is_sized = is_sized and self.ranks.is_ranker(option)
            if is_sized or not all(each.selection.default for each in copies):
                for node in copies:
                    handing.claim(node)

    def gather(self) -> None:
        """Models that have come to be armed alike stand together."""
        for node in figures(self.unit):
            if any(each.option.pooled for each in node.children):
                continue  # which is counted for its stack, and would be lost
            if node.id in node.force.roster.nodes and len(node.parent.copies(node.option)) > 1:
                options.gather(node)
