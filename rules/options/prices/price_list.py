from __future__ import annotations

from collections.abc import Hashable, Sequence
from contextlib import closing, suppress
from functools import cache, cached_property
from math import prod
from typing import NamedTuple

from codex.schema import DataError, Option
from rules.engine import pricing
from rules.engine.limits import demands
from rules.engine.quotes import group_default, quote
from rules.engine.tree import Force, Holder, Node, Roster
from rules.evaluation import priced
from rules.lists.edits import Edit, defaults
from rules.lists.edits.apply import edited_tree
from rules.lists.edits.commands import AddUnit, ClearGroup, Gather, SetOption
from rules.lists.edits.primitives import is_instanced
from rules.options.prices import purchases
from rules.options.prices.concerns import comes_bare, concerns_now, contested
from rules.options.prices.purchases import Purchase, one_of
from rules.options.prices.rivals import (
    Unclear,
    displaced,
    may_be_counted_afresh,
    moves_a_limit,
    moving_groups,
    returning,
    rivals_of,
    shares_a_limit,
)
from rules.words import tidy

EFFORT = 30_000  # the selections that one page may build to find its prices

Gathered = Sequence[tuple[Node, int]]  # stacks that a click first makes up to these numbers


class Price(NamedTuple):
    points: float
    is_sure: bool = True  # if not, the list was too long to find out, and this is the entry's own


class PriceList:
    """Of one priced tree, which it leaves as it is. Close it when done."""

    def __init__(self, roster: Roster, effort: int = EFFORT) -> None:
        self.roster = roster
        self.effort = effort
        self.scratch: Roster | None = None
        self.watched: dict[Node, frozenset[str]] = {}
        self.one_of, self.displaced = cache(purchases.one_of), cache(displaced)
        self.may_be_counted_afresh = cache(may_be_counted_afresh)
        self.unsettled: set[Node] = set()
        self.side_effects: dict[Hashable, float] = {}  # in points, by `likeness`

    def close(self) -> None:
        if self.scratch:
            self.scratch.close()

    def of_unit(self, force: Force, option: Option) -> Price:
        with suppress(Unclear):
            bought = purchases.remembered(force, option) or self.purchase(force, option)
            if not bought.reprices and self.far.isdisjoint(bought.counts):
                return Price(tidy(bought.points))
        return self.tried(AddUnit(force.id, option.id)) or guess(force, option)

    def of_one_more(self, holder: Node, option: Option, gathered: Gathered = ()) -> Price:
        """Or of one step, where the data counts it in steps."""
        more, like, own = max(option.step, 1), None, 0.0
        with suppress(Unclear):
            bought = self.purchase(holder, option)
            lost = self.giving_way(holder, option, bought)
            copies = holder.multiplier(option) * scale(gathered)
            if more == 1 and not self.is_noticed(holder, [bought], lost):
                return Price(tidy((bought.points - sum(each.points for each in lost)) * copies))
            like, own = self.likeness(holder, option, bought), bought.points * copies
            if like in self.side_effects:
                return Price(tidy(own + self.side_effects[like]))
        edit = SetOption(holder.id, option.id, holder.number_of(option) + more)
        price = self.tried(edit, gathered)
        if price and like:
            self.side_effects[like] = price.points - own
        return price or guess(holder, option)

    def likeness(self, holder: Node, option: Option, bought: Purchase) -> Hashable:
        """Equal for plain rivals that no price can tell apart, so one trial serves them all."""
        is_plain = option.derive(purchases.plain) and "category" not in option.modifiers
        if not (is_plain and option.groups and option.step == 1) or holder.number_of(option):
            return None
        if option in holder.option.derive(demands) or option is group_default(option.groups[-1]):
            return None
        return holder, option.groups, self.watched[holder.top].intersection(bought.counts)

    def of_none(self, holder: Node, option: Option, gathered: Gathered = ()) -> Price:
        """Of dropping an option, or all that is taken from a group."""
        nodes = [it for it in holder.children if option in (it.option, *it.option.groups)]
        saved = sum(map(pricing.points, nodes)) * scale(gathered)
        with suppress(Unclear):
            bought = [self.purchase(holder, each) for each in returning(holder, nodes)]
            lost = [self.one_of(node) for node in nodes for _ in range(node.number)]
            if not self.is_noticed(holder, bought, lost):
                back = sum(each.points for each in bought) * holder.total * scale(gathered)
                return Price(tidy(back - saved))
        edit = (ClearGroup if option.is_group else no_more)(holder.id, option.id)
        return self.tried(edit, gathered) or Price(tidy(-saved), is_sure=False)

    def purchase(self, holder: Holder, option: Option) -> Purchase:
        if plain := option.derive(purchases.plain) or purchases.all_in(holder, option):
            return plain
        if isinstance(holder, Node) and (stack := growing_stack(holder, option)):
            return self.one_of(stack)
        if option.derive(comes_bare):
            node = Node(holder, option)
            node.costs = pricing.costs_of(node)
            found = one_of(node)
            if found.concerns.isdisjoint(found.counts):
                return found
        if known := purchases.remembered(holder, option):
            return known
        self.spend(0 if self.scratch else len(self.roster.nodes))
        self.scratch = self.scratch or priced(self.roster.army_list, self.roster.shelf)
        twin = self.scratch.holder(holder.id)
        assert twin, "the same list"
        try:
            found = purchases.purchased(twin, twin.option.choices[option.id])
        except DataError as error:  # the list is full, and the copy is left half filled
            self.effort = 0
            raise Unclear from error
        self.effort -= found.counts["any"] // 10 + 1
        purchases.remember(holder, option, found)
        return found

    def giving_way(self, holder: Node, option: Option, bought: Purchase) -> list[Purchase]:
        if option.link and shares_a_limit(holder, option):
            raise Unclear
        if not option.groups:
            return []
        if self.may_be_counted_afresh(holder):
            raise Unclear
        if not holder.tally(deep=False).get(option.groups[0].own_key):
            return []
        with suppress(Unclear):
            if not (option.derive(moving_groups) and moves_a_limit(holder, option, bought.counts)):
                own = option if holder.number_of(option) else None
                node = self.displaced(holder, option.groups, own)
                return [self.one_of(node)] if node else []
        lost = list(map(self.one_of, rivals_of(holder, option, option.groups[0])))
        if any(each.points or self.is_noticed(holder, [], [each]) for each in lost):
            raise Unclear
        return []

    def is_noticed(self, holder: Node, bought: list[Purchase], lost: list[Purchase]) -> bool:
        """Whether another price, or the number of a default that has one, may change."""
        top = holder.top
        if top not in self.watched:
            self.watched[top] = self.far | concerns_now([top, *top.walk()]).near
            if self.is_unsettled(top):
                self.unsettled.add(top)
        if top in self.unsettled:
            return True
        keys = set[str]()
        for each in (*bought, *lost):
            if each.reprices or (each.concerns and each in bought and sees(each, lost)):
                return True
            keys |= self.watched[top].intersection(each.counts)
        return bool(keys) and any(count(bought, key) != count(lost, key) for key in keys)

    def is_unsettled(self, top: Node) -> bool:
        """Any click would change its defaults, as another unit has taken or freed a unique one."""
        if not any(each.option.derive(contested) for each in (top, *top.walk())):
            return False
        with closing(priced(self.roster.army_list, self.roster.shelf)) as tree:
            defaults.refill(tree.nodes[top.id])
            return tree.nodes[top.id].freeze() != top.freeze()

    @cached_property
    def far(self) -> frozenset[str]:
        _, far, earlier = concerns_now(self.roster.nodes.values())
        return far | earlier if self.roster.all_forces[1:] else far  # what is added comes last

    @cached_property
    def total(self) -> float:
        return pricing.total(self.roster, self.roster.points_type)

    def spend(self, effort: int) -> None:
        self.effort -= effort
        if self.effort <= 0:
            raise Unclear

    def tried(self, edit: Edit, gathered: Gathered = ()) -> Price | None:
        army_list, shelf = self.roster.army_list, self.roster.shelf
        try:
            self.spend(len(self.roster.nodes))
            tree, _ = edited_tree(army_list, shelf, *(Gather(it.id) for it, _ in gathered), edit)
        except (Unclear, DataError):
            return None
        with closing(priced(army_list, shelf, tree)):
            return Price(tidy(pricing.total(tree, tree.points_type) - self.total))


def no_more(selection: str, entry: str) -> SetOption:
    return SetOption(selection, entry, 0)


def guess(holder: Holder, option: Option) -> Price:
    return Price(tidy(quote(Node(holder, option)) * holder.total), is_sure=False)


def scale(gathered: Gathered) -> float:
    return prod([number / stack.number for stack, number in gathered]) if gathered else 1


def sees(bought: Purchase, lost: list[Purchase]) -> bool:
    """It was priced while they were still there."""
    return any(not bought.concerns.isdisjoint(each.counts) for each in lost)


def count(found: list[Purchase], key: str) -> int:
    return sum(each.counts.get(key, 0) for each in found)


def growing_stack(holder: Node, option: Option) -> Node | None:
    """That one more would join, as `edits.defaults.top_up` has it."""
    if not holder.number_of(option) or option.derive(defaults.comes_singly):
        return None
    copies = holder.copies(option)
    if option.derive(is_instanced):
        copies = list(filter(defaults.is_untouched, copies))
    if copies and any(each.option.pooled for each in copies[0].children):
        raise Unclear
    return next(iter(copies), None)
