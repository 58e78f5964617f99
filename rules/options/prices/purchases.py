"""One more of an entry, with the defaults that fill it."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from msgspec import Struct, msgpack

from codex.schema import Entry, Option
from rules.engine.aiming import starts
from rules.engine.counting import LIMIT
from rules.engine.limits import may_be_compulsory
from rules.engine.pricing import costs_of
from rules.engine.quotes import comes_with_modifiers, compulsory, price_of_parts, quote
from rules.engine.tree import Holder, Node, Tally, count_into, default_keys
from rules.lists.edits import defaults
from rules.lists.edits.primitives import add
from rules.options.prices.concerns import concerns, is_dormant, may_cost, members, pricing_modifiers

MOST_KEPT = 8  # of one option's purchases, each in other circumstances


class Purchase(NamedTuple):
    """For one copy of what holds it."""

    points: float
    counts: Tally
    concerns: frozenset[str]  # outside itself
    reprices: bool = False  # it changes the prices of others


class Memory(Struct):
    """Shared between requests, so what it holds is replaced whole and never changed."""

    # The keys that its purchases depend on, and each purchase by its `circumstances`.
    known: tuple[frozenset[str], dict[bytes, Purchase]] = (frozenset(), {})


def memory(option: Option) -> Memory:
    return Memory()


def plain(option: Option) -> Purchase | None:
    """Of what holds nothing and has one price, as most wargear does."""
    codex = option.codex
    if option.children or codex.points in codex.aimed_fields or any(pricing_modifiers(option)):
        return None
    counts = dict.fromkeys(option.derive(default_keys), 1)
    return Purchase(option.costs.get(codex.points, 0), counts, frozenset())


def all_in(force: Holder, option: Option) -> Purchase | None:
    """Of a unit in New Recruit's data whose parts are free. To fill it would build hundreds of
    options that no one has asked for."""
    if not option.derive(is_all_in):
        return None
    counts = dict.fromkeys(option.derive(usual_keys), 1)
    aims = any(each.aim for each in pricing_modifiers(option))
    return Purchase(quote(Node(force, option)), counts, frozenset(), aims)


def is_all_in(option: Option) -> bool:
    if not (option.top_level and option.codex.new_recruit):
        return False
    return not any(
        map(option.derive, (price_of_parts, comes_with_modifiers, may_gain_priced_parts))
    )


def may_gain_priced_parts(option: Option) -> bool:
    """That a modifier demands or reveals, as where a Detachment forces an upgrade on a unit."""
    for each in filter(may_be_compulsory, option.towards(priced_in(option.codex.points))):
        is_waiting = is_dormant(each) or any(it.hidden for it in (each, *each.groups))
        if is_waiting and any(member.derive(may_cost) for member in members(each)):
            return True
    return any(part.derive(may_gain_priced_parts) for part, _ in option.derive(compulsory))


@cache
def priced_in(points: str) -> Callable[[Entry], bool]:
    """`may_cost`, asked of an entry as it is written."""

    def is_priced(entry: Entry) -> bool:
        is_repriced = any(each.field == points for each in entry.modifiers)
        return entry.kind in ("unit", "model") or is_repriced or bool(entry.costs.get(points))

    return is_priced


def usual_keys(option: Option) -> frozenset[str]:
    inner = (part.derive(usual_keys) for part, _ in option.derive(compulsory))
    return frozenset(option.derive(default_keys)).union(*inner)


def remembered(holder: Holder, option: Option) -> Purchase | None:
    keys, known = option.derive(memory).known
    return known.get(circumstances(holder, keys)) if known else None


def remember(holder: Holder, option: Option, purchase: Purchase) -> None:
    kept = option.derive(memory)
    keys, known = kept.known
    if len(known) >= MOST_KEPT or not purchase.concerns <= keys:
        keys, known = keys | purchase.concerns, {}
    kept.known = keys, {**known, circumstances(holder, keys): purchase}


def circumstances(holder: Holder, keys: frozenset[str]) -> bytes:
    """All that a purchase with these concerns can see from here."""
    force = holder.force
    roster = force.roster
    seen: list[object] = [each.entry.id for each in force.lineage()]
    if keys:
        around = [*holder.lineage()] if isinstance(holder, Node) else []
        for each in (*around, force, *(it for it in roster.all_forces if it is not force)):
            deep, direct = each.tally(deep=True), each.tally(deep=False)
            found = sorted([(key, deep[key], direct.get(key, 0)) for key in keys if deep.get(key)])
            seen.append((found, each.total, sorted(keys.intersection(each.keys))))
        seen.append(LIMIT in keys and roster.army_list.points)
    if roster.new_recruit and (aimed := starts(roster, force.codex.points)):
        sent = (each for filed in aimed.values() for each in filed)
        seen.append(sorted({msgpack.encode((each.modifier, each.times)) for each in sent}))
    return msgpack.encode(seen)


def purchased(holder: Holder, option: Option) -> Purchase:
    """It is made in that tree, and taken out again."""
    node = add(holder, option)
    defaults.fill(node)
    for each in (node, *node.walk()):
        each.costs = costs_of(each)
    found = one_of(node)
    node.detach()
    return found


def one_of(node: Node) -> Purchase:
    nodes, points = [node, *node.walk()], node.force.codex.points
    found = [each.option.derive(concerns) for each in nodes]
    is_unit = node.parent is node.force
    outside = (keys for each in found for keys in (each[1:] if is_unit else each))
    return Purchase(
        points=sum(each.costs.get(points, 0) * each.total for each in nodes) / node.total,
        counts={key: n // node.total for key, n in count_into({}, nodes, 1).items()},
        concerns=frozenset[str]().union(*outside),
        reprices=any(it.aim for each in nodes for it in pricing_modifiers(each.option)),
    )
