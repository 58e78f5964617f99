"""Wargear that a model has for nothing, and may buy again: "Rhino with storm bolter"."""

from collections.abc import Iterator, Set

from codex.schema import Option
from rules.engine.quotes import quote
from rules.engine.tree import Node
from rules.engine.visibility import is_offered
from rules.formats.paste import findings
from rules.formats.paste.findings import Finding
from rules.formats.paste.handing import is_fixed
from rules.formats.paste.phrases import amount_of
from rules.formats.paste.wants import Want
from rules.formats.paste.words import MORE, stems_of, words_of


def taken_as_stock(root: Want, minor: Set[str], is_priced: bool) -> Iterator[Finding]:
    for want in root.walk():
        if len(want.nodes) != 1 or want.is_model or not (second := on_sale(want.nodes[0], minor)):
            continue
        typed, name = want.phrase.name, second.name.strip()
        is_open = not is_priced and amount_of(want.phrase) is None
        if not is_fixed(want.nodes[0].option):
            meant = f"the free one, though {name} can also be bought"
            yield from [findings.guessed(want.line, typed, meant)] * is_open
        elif MORE.intersection(want.phrase.words) - set(words_of(want.name)):
            message = f'A second {want.name} is called "{name}" here.'
            yield findings.unplaced(want.line, message, typed, [name])
        elif is_open:
            name = f"extra {name}" if stems_of(name) == stems_of(want.name) else name
            meant = f'the one that it comes with. For a second, write "{name}"'
            yield findings.guessed(want.line, typed, meant)


def on_sale(stock: Node, minor: Set[str]) -> Option | None:
    """Another of it, which costs points and was not taken."""
    if not is_fixed(stock.option) and quote(stock):
        return None
    name = set(stems_of(stock.option.name))
    for holder in mounts(stock):
        for option in holder.option.choices.values():
            words = set(stems_of(option.name))
            if name <= words <= name | minor | MORE and not holder.number_of(option):
                second = Node(holder, option)
                if quote(second) and is_offered(second):
                    return option
    return None


def mounts(stock: Node) -> Iterator[Node]:
    """Its model and the wargear that he has: a gun in a turret may be sold again for the hull."""
    found = [it for it in stock.lineage() if is_bearer(it) and it is not stock][:1]
    for each in found:
        yield each
        found += (it for it in each.children if not is_bearer(it))


def is_bearer(node: Node) -> bool:
    return bool(node.option.traits.models or node.option.traits.unit)
