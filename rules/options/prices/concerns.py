"""The counts on which a selection's price depends, or the price of the defaults within it."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from codex.schema import Condition, Modifier, Option, Query
from codex.schema.option import AIMED
from rules.engine.conditions import BEFORE, IDENTITIES, flatten
from rules.engine.counting import LIMIT
from rules.engine.limits import STARTING_NUMBER, ceilings, demands, floors, limits_of
from rules.engine.quotes import compulsory, usual_choice
from rules.engine.scopes import WIDE
from rules.engine.tree import Node

AVAILABILITY = ("hidden", STARTING_NUMBER, "defaultSelectionEntryId")
ANYTHING = "any"  # every selection counts as this


class Concerns(NamedTuple):
    """Each is a set of keys, by which the tree counts selections."""

    near: frozenset[str]  # in its own unit
    far: frozenset[str]  # anywhere in the list
    earlier: frozenset[str]  # among the selections that stand before it


NONE = Concerns(frozenset(), frozenset(), frozenset())


def concerns(option: Option) -> Concerns:
    """All that may matter."""
    return merged({option.derive(standing), *(it.derive(waking) for it in option.derive(dormant))})


def concerns_now(nodes: Collection[Node]) -> Concerns:
    options = {node.option for node in nodes}
    found = {each.derive(standing) for each in options if each.modifiers or each.children}
    for node in nodes:
        for demanded in node.option.derive(dormant) if node.children else ():
            if node.number_of(demanded) and any(it.selection.default for it in node.children):
                found.add(demanded.derive(waking))
    return merged(found)


def merged(found: Collection[Concerns]) -> Concerns:
    return Concerns(*(frozenset[str]().union(*keys) for keys in zip(NONE, *found, strict=True)))


def standing(option: Option) -> Concerns:
    """Of its own price, of its minimums, and of what fills those that always hold."""
    asked = [(option, each) for each in pricing_modifiers(option)]
    for demanded in option.derive(demands):
        if demanded.derive(deciders):
            is_asleep = demanded in option.derive(dormant)
            asked += minimum_modifiers(demanded) if is_asleep else filling(demanded)
    found = asked_by(asked)
    return found._replace(far=found.far | option.derive(contested))


def comes_bare(option: Option) -> bool:
    return not option.derive(demands)


def dormant(option: Option) -> tuple[Option, ...]:
    """Its minimums that only a modifier brings, as a formation's transports."""
    if option.derive(comes_bare):  # which is stored for a unit, whose options then stay unbuilt
        return ()
    return tuple(filter(is_dormant, option.derive(demands)))


def waking(demanded: Option) -> Concerns:
    """Of what would fill a dormant minimum."""
    return asked_by(filling(demanded))


def is_dormant(demanded: Option) -> bool:
    usual = (each.constraint.value for each in demanded.derive(floors))
    return not (demanded.default_number or any(value > 0 for value in usual))


def minimum_modifiers(option: Option) -> list[tuple[Option, Modifier]]:
    of_floors = (each for limit in option.derive(floors) for each in limit.modifiers)
    return [(option, each) for each in (*of_floors, *option.modifiers.get(STARTING_NUMBER, ()))]


def filling(demanded: Option) -> list[tuple[Option, Modifier]]:
    return [(it, each) for it in demanded.derive(deciders) for each in filling_modifiers(it)]


def asked_by(asked: list[tuple[Option, Modifier]]) -> Concerns:
    found = {name: set[str]() for name in Concerns._fields}
    for asker, modifier in asked:
        for query in outermost_queries(modifier):
            found[reach(query, asker)].update(counted_by(query))
    return Concerns(*map(frozenset, found.values()))


def contested(option: Option) -> frozenset[str]:
    """Those of its defaults that have a limit in the whole detachment or army."""
    found = (each for demanded in option.derive(demands) for each in demanded.derive(deciders))
    limits = (limit for each in found for limit in each.derive(limits_of))
    return frozenset(limit.key for limit in limits if limit.constraint.scope in WIDE)


def pricing_modifiers(option: Option) -> Iterator[Modifier]:
    points = option.codex.points
    yield from option.modifiers.get(points, ())
    yield from (each for each in option.modifiers.get(AIMED, ()) if each.field == points)


def filling_modifiers(option: Option) -> Iterator[Modifier]:
    for field in (*AVAILABILITY, *(each.id for each in option.constraints)):
        yield from option.modifiers.get(field, ())


def deciders(demanded: Option) -> Iterable[Option]:
    """Those whose limits say what fills this minimum. None, if that is free whatever they say."""
    usual = usual_choice(demanded)
    fillers = [usual] if usual and always_fills(usual, demanded) else members(demanded)
    if not any(each.derive(may_cost) for each in fillers):
        return ()
    return {demanded, *demanded.groups, *fillers, *(g for each in fillers for g in each.groups)}


def always_fills(usual: Option, demanded: Option) -> bool:
    between = (usual, *usual.groups[len(demanded.groups) + 1 :])
    if any(any(filling_modifiers(each)) for each in between):
        return False
    wants_one = all(it.constraint.value <= 1 and not it.varies for it in demanded.derive(floors))
    return wants_one or not any(each.derive(ceilings) for each in between)


def members(option: Option) -> list[Option]:
    return list(option.choices.values()) if option.is_group else [option]


def moved_by(group: Option) -> frozenset[str]:
    """The keys on which its limits depend."""
    asked = (query for each in filling_modifiers(group) for query in outermost_queries(each))
    return frozenset(key for query in asked for key in counted_by(query))


def may_cost(option: Option) -> bool:
    """A model may, since prices often go by their number."""
    if option.kind != "upgrade" or option.costs.get(option.codex.points):
        return True
    parts = (part for part, _ in option.derive(compulsory))
    return any(pricing_modifiers(option)) or any(part.derive(may_cost) for part in parts)


def outermost_queries(modifier: Modifier) -> Iterator[Query]:
    conditions = list(flatten(modifier.conditions))
    inner = {id(it) for each in conditions for it in flatten(each.where)}
    yield from (each for each in conditions if id(each) not in inner)
    for level in modifier.repeats:
        yield from level


def reach(query: Query, asker: Option) -> str:
    if any(each.test == BEFORE for each in flatten(query.where)):
        return "earlier"
    codex, scope = asker.codex, query.scope
    is_wide = scope in WIDE or scope in codex.categories or scope in codex.all_forces
    return "far" if is_wide or (scope == "parent" and asker.top_level) else "near"


def counted_by(query: Query) -> Iterable[str]:
    if query.field.startswith(LIMIT):
        return (LIMIT,)
    if query.field not in ("selections", "forces"):
        return (ANYTHING,)
    if isinstance(query, Condition) and query.test in IDENTITIES:
        return ()  # it asks where it stands, which no other selection changes
    inner = [each for each in flatten(query.where) if each.test != BEFORE]
    is_narrowed = any(each.test == "instanceOf" for each in inner)
    return [*(each.child for each in inner), *(() if is_narrowed else (query.child,))]
