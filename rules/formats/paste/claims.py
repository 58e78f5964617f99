"""The prices that the lines of one unit state: its own, and those of its options."""

from dataclasses import replace

from rules.engine import pricing
from rules.engine.quotes import quote
from rules.engine.tree import Node
from rules.formats.paste import findings
from rules.formats.paste.binding import Binder
from rules.formats.paste.findings import Finding
from rules.formats.paste.phrases import amount_of
from rules.formats.paste.prices import StatedPrice, own_points, units_within
from rules.formats.paste.sizes import Ranks, is_model
from rules.formats.paste.wants import Want
from rules.words import tidy


def stated_for(root: Want, binder: Binder) -> float | None:
    own = amount_of(root.phrase)
    last = trailing(root, binder)
    stated = (binder.totals[-1][1] if binder.totals else own) or (last and amount_of(last.phrase))
    return stated or None


def trailing(root: Want, binder: Binder) -> Want | None:
    """The last name on the unit's own line, if the price after it may be the unit's."""
    on_line = [it for it in (*root.walk(), *binder.priced) if it.line is root.line]
    priced = [each for each in on_line if amount_of(each.phrase) is not None]
    if amount_of(root.phrase) is not None or binder.totals or len(priced) != 1:
        return None
    return priced[0]


def claims_of(
    root: Want, binder: Binder, copies: int, size: int | None, ranks: Ranks
) -> tuple[list[StatedPrice], list[Finding]]:
    """The prices that are stated for the unit, and the differences in those of its options."""
    node = root.nodes[0]
    priced = [(it, stated) for it in root.walk() if (stated := amount_of(it.phrase)) is not None]
    totals = list(binder.totals)
    if node.option.traits.army_wide and not pricing.points(node):
        return [], []  # a figure there is the size of the game
    if (own := amount_of(root.phrase)) is not None:
        totals.append((root.line, own))
    last = trailing(root, binder)
    stated = amount_of(last.phrase) if last else None
    if last and stated is not None and stated not in prices_of(last, ranks):
        totals.append((root.line, stated))
        priced = [each for each in priced if each[0] is not last]
    differences = [
        findings.mispriced(want.line, want.name, prices_of(want, ranks)[0], tidy(stated))
        for want, stated in priced
        if want.nodes and stated not in prices_of(want, ranks, binder.layout == "ours")
    ]
    gear = [(it, stated) for it, stated in priced if not it.option.traits.unit]
    apart = (
        {
            sum(stated for _, stated in priced),
            sum(stated for _, stated in gear),
            sum(stated for it, stated in priced if it.line is not root.line),
            sum(stated for it, stated in gear if it.line is not root.line),
            sum(prices_of(it, ranks)[0] for it, _ in gear if it.nodes),
        }
        if binder.layout == "typed"
        else set()
    )
    shares = [size] if size and root.phrase.every else []
    name = node.option.name.strip()
    claims = []
    for line, stated in totals:
        claim = StatedPrice(
            line,
            name,
            stated,
            [node],
            sorted({*apart, *(it + sum(binder.apart) for it in apart)}),
            shares,
        )
        is_for_all = copies > 1 and stated / copies in claim.readings()
        claims.append(replace(claim, stated=stated / copies) if is_for_all else claim)
    return claims, differences


def prices_of(want: Want, ranks: Ranks, is_ours: bool = False) -> list[float]:
    """What a player or an export may give as its price: with its options or without, for all or
    for one, and for a model that replaces another, the difference."""
    nodes = [each for each in want.nodes if each.id in each.force.roster.nodes]
    number = sum(each.total for each in nodes) or 1
    whole, own = sum(map(pricing.points, nodes)), sum(map(own_points, nodes))
    found = [whole, own, whole - sum(pricing.points(u) for it in nodes for u in units_within(it))]
    if is_ours and want.option.traits.unit:  # whose price is never without its wargear
        return [tidy(each / share) for share in (1, number) for each in found[::2]]
    found += (whole - sum(pricing.points(n) for it in want.parts for n in it.nodes),)
    if (holder := ranks.holder()) and ranks.option:
        plain = quote(Node(holder, ranks.option)) * number
        bearers = {m: None for it in nodes for m in it.lineage() if is_model(m.option)}
        found += (each - plain for each in (*found, sum(map(pricing.points, bearers))))
    return [tidy(each / share) for share in (1, number) for each in found]
