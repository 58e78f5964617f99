"""Holding the prices that a text states against the data's."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.engine import pricing
from rules.engine.counting import own_cost
from rules.engine.tree import Node
from rules.formats.paste.findings import Finding, mispriced
from rules.formats.paste.lines import Line
from rules.words import tidy


def reprice(node: Node) -> None:
    """Of one selection, while the rest of the list is still being read."""
    for each in (node, *node.walk()):
        if each.option.derive(pricing.modified_cost_types):
            each.costs = pricing.costs_of(each)


def units_within(node: Node) -> Iterator[Node]:
    for child in node.children:
        is_apart = child.option.traits.unit or child.selection.particulars.joins
        yield from [child] if is_apart else units_within(child)


def own_points(node: Node) -> float:
    return own_cost(node, node.force.codex.points)


@dataclass(frozen=True)
class StatedPrice:
    """A price that the text states, of a unit or of all that stands under a heading."""

    line: Line
    what: str
    stated: float
    nodes: Sequence[Node]
    apart: Sequence[float] = ()  # sums of options that the text prices by themselves
    shares: Sequence[int] = ()  # it may be the price of one of so many

    def readings(self) -> list[float]:
        whole = sum(map(pricing.points, self.nodes))
        inner = sum(pricing.points(it) for node in self.nodes for it in units_within(node))
        sums = [total - less for total in (whole, whole - inner) for less in (0, *self.apart)]
        return [tidy(each / share) for share in (1, *self.shares) for each in sums]

    def difference(self) -> Finding | None:
        readings = self.readings()
        if self.stated in readings:
            return None
        return mispriced(self.line, self.what, readings[0], tidy(self.stated))
