"""Everything in a list that the game data forbids."""

from collections.abc import Iterator
from dataclasses import dataclass

from codex.schema import Association, CostType, ForceEntry, Option
from rules.engine import pricing
from rules.engine.categories import candidate
from rules.engine.conditions import count
from rules.engine.limits import (
    Limit,
    Reading,
    demands,
    in_doubt,
    limits_of,
    minimums_of,
    read,
    unmet,
)
from rules.engine.prerequisites import demands_now
from rules.engine.scopes import scope_of
from rules.engine.slots import Slot, force_readings, is_withheld, limited_keywords, slots
from rules.engine.tree import Force, Holder, Node, Roster
from rules.engine.visibility import hidden_by, hiders, is_force_hidden, is_offered


@dataclass(frozen=True)
class BrokenLimit:
    node: Node  # the option or group, taken or not
    reading: Reading


@dataclass(frozen=True)
class HiddenChoice:
    node: Node
    hider: Node


@dataclass(frozen=True)
class BrokenChart:
    force: Force
    slot: Slot | None  # None for a limit on the detachment itself
    reading: Reading


@dataclass(frozen=True)
class HiddenSlot:
    node: Node  # that fills it
    slot: Slot


@dataclass(frozen=True)
class OverCostLimit:
    cost_type: CostType
    limit: float
    actual: float


@dataclass(frozen=True)
class MissingDetachment:
    force: Force  # that should hold it
    kind: ForceEntry
    reading: Reading


@dataclass(frozen=True)
class HiddenDetachment:
    force: Force


@dataclass(frozen=True)
class Untied:
    node: Node
    association: Association


Violation = (
    BrokenLimit
    | HiddenChoice
    | BrokenChart
    | HiddenSlot
    | OverCostLimit
    | MissingDetachment
    | HiddenDetachment
    | Untied
)


def violations(roster: Roster) -> Iterator[Violation]:
    """Of a roster that has been categorised and priced."""
    yield from over_cost_limits(roster)
    reported: set[object] = set()
    for force in roster.all_forces:
        yield from broken_chart(force)
        if force.codex.new_recruit:
            yield from missing_detachments(force)
            yield from untied(force)
            if force.entry.hidden and is_force_hidden(force):
                yield HiddenDetachment(force)
        for holder in (force, *force.walk()):
            if holder.children or (holder.option.children and holder.option.derive(demands)):
                yield from broken_among_options(holder, reported)


def over_cost_limits(roster: Roster) -> Iterator[OverCostLimit]:
    for cost_type in pricing.cost_types(roster):
        limit = roster.limit(cost_type.id)
        if limit is not None and (actual := pricing.total(roster, cost_type.id)) > limit:
            yield OverCostLimit(cost_type, limit, actual)


def broken_chart(force: Force) -> Iterator[BrokenChart | HiddenSlot]:
    for reading in force_readings(force):
        if reading.broken:
            yield BrokenChart(force, None, reading)
    for slot in (*slots(force), *limited_keywords(force)):
        for reading in slot.readings:
            if reading.broken and not (slot.hidden and reading.is_minimum):
                yield BrokenChart(force, slot, reading)
        if slot.taken and is_withheld(slot, force) and slot.maximum:  # or else it is over its limit
            yield from (HiddenSlot(it, slot) for it in force.children if it.slot == slot.category)


def missing_detachments(force: Force) -> Iterator[MissingDetachment]:
    held = {inner.entry.id for inner in force.forces}
    for kind in force.entry.forces:
        if kind.id not in held and any(each.kind == "min" for each in kind.constraints):
            with force.roster.supposing(kind, force.codex, force) as inner:
                for reading in force_readings(inner):
                    is_short = reading.is_minimum and reading.broken
                    if is_short and reading.limit.constraint.field == "forces":
                        if not is_force_hidden(inner):
                            yield MissingDetachment(force, kind, reading)
                        break


def untied(force: Force) -> Iterator[Untied]:
    """Which of the others it goes with changes nothing, so long as there are enough."""
    for node in force.walk():
        for association in node.option.associations:
            if count(association, node) - (association.child in node.keys) < association.least:
                yield Untied(node, association)


def restraints(option: Option) -> tuple[bool, list[tuple[Option, tuple[Limit, ...]]]]:
    """Whether taking it may be a hidden choice; and its limits, then those of its groups."""
    # Who may lead is for the rulebook to say, and a Warlord's marker may be hidden later on.
    may_be_hidden = bool(option.derive(hiders)) and option.traits.warlord != "marker"
    limited = ((each, each.derive(limits_of)) for each in (option, *option.groups))
    return may_be_hidden, [(each, limits) for each, limits in limited if limits]


def broken_among_options(holder: Holder, reported: set[object]) -> Iterator[Violation]:
    judged: set[Option] = set()
    for node in holder.children:
        option = node.option
        may_be_hidden, limited = option.derive(restraints)
        if may_be_hidden and (hider := hidden_by(node)):
            yield HiddenChoice(node, hider)
        for owner, limits in limited:
            if owner is option or owner not in judged:
                judged.add(owner)
                if doubted := in_doubt(limits, holder, owner):
                    asker = node if owner is option else Node(holder, owner)
                    yield from broken_limits(doubted, asker, reported)
    for option in demands_now(holder):
        if option not in judged and (doubted := unmet(option.derive(minimums_of), holder, option)):
            yield from broken_limits(doubted, candidate(holder, option), reported)


def broken_limits(limits: list[Limit], node: Node, reported: set[object]) -> list[BrokenLimit]:
    found = []
    for limit in limits:
        reading = read(limit, node)
        if reading is None or not reading.broken:
            continue
        if reading.is_minimum and not is_offered(node):
            continue
        # A limit that several selections break together is one fault.
        scope = scope_of(limit.constraint, node)
        fault = (scope and scope.holders[0], limit.constraint.id, limit.key, reading.allowed)
        if fault not in reported:
            reported.add(fault)
            found.append(BrokenLimit(node, reading))
    return found
