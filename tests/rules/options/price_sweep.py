"""Clicks on everything that shows a price, and notes where the change is another."""

import random
from collections import Counter
from contextlib import closing

from rules.engine import pricing
from rules.evaluation import priced
from rules.lists.document import MAX_NUMBER, new_list
from rules.lists.edits import apply
from rules.lists.edits.apply import edited_tree
from rules.lists.edits.commands import AddDetachment, AddUnit, ClearGroup, SetOption
from rules.options.controls import Group, alternatives, panel
from rules.options.offers import chart, detachment_kinds, offers, on_offer
from rules.options.prices import PriceList


def clicks(items, prices):
    """Each with its edit, and what prices that."""
    for item in items:
        holder, option = item.holder, item.option
        if isinstance(item, Group):
            if item.pick_one and item.number and not item.minimum:
                yield option, ClearGroup(holder.id, option.id), prices.of_none, holder
            yield from clicks(item.items, prices)
            continue
        if item.kind == "checkbox" and item.number:
            yield option, SetOption(holder.id, option.id, 0), prices.of_none, holder
        elif not item.number or (item.kind == "stepper" and item.number < MAX_NUMBER):
            more = SetOption(holder.id, option.id, item.number + max(option.step, 1))
            yield option, more, prices.of_one_more, holder
        for copy in item.copies:
            yield from clicks(copy.items, prices)


class Sweep:
    def __init__(self, shelf, known_as=lambda option: option.name):
        """A click is made once among the options that are `known_as` the same."""
        self.shelf, self.known_as, self.random = shelf, known_as, random.Random(0)
        self.wrong, self.counts, self.seen = [], Counter(), set()

    def check(self, roster, what, edit, price):
        """Gives the list after the click."""
        tree, made = edited_tree(roster.army_list, self.shelf, edit)
        after = priced(tree.freeze(), self.shelf, tree)
        change = pricing.total(after, after.points_type) - pricing.total(roster, roster.points_type)
        self.counts[type(edit).__name__] += 1
        if price != (round(change, 6), True):
            self.wrong.append(f"{roster.forces[0].codex.name}: {what}: {price}, but {change:+}")
        return after, made

    def is_new(self, *key):
        return key not in self.seen and not self.seen.add(key)

    def book(self, listing, steps):
        """Every unit in an empty detachment, and its options at each of so many `steps`."""
        codex = self.shelf.open(self.shelf.pin(listing))
        for kind in detachment_kinds(codex):
            edit = AddDetachment(listing.system, listing.id, kind.id)
            empty = priced(apply(new_list(points=2000), self.shelf, edit).army_list, self.shelf)
            force = empty.forces[0]
            with closing(PriceList(empty)) as prices:
                for node in on_offer(force):
                    option = node.option
                    if self.is_new(option.entry.id, option.costs.get(codex.points)):
                        price = prices.of_unit(force, option)
                        after, made = self.check(
                            empty, option.name, AddUnit(force.id, option.id), price
                        )
                        self.unit(after, made, steps)

    def each_army_wide_choice(self, listing):
        """Every unit again under each choice for the whole army, which may force an upgrade."""
        codex = self.shelf.open(self.shelf.pin(listing))
        edit = AddDetachment(listing.system, listing.id, detachment_kinds(codex)[0].id)
        empty = priced(apply(new_list(points=2000), self.shelf, edit).army_list, self.shelf)
        for holder in chart(empty.forces[0]).army_wide:
            for choice in alternatives(holder):
                chosen = apply(
                    empty.army_list, self.shelf, SetOption(holder.id, choice.option.id, 1)
                )
                roster = priced(chosen.army_list, self.shelf)
                force = roster.forces[0]
                for offer in offers(force):
                    what, price = (
                        f"{offer.name} in {choice.option.name}",
                        (offer.points, offer.is_sure),
                    )
                    self.check(roster, what, AddUnit(force.id, offer.option.id), price)

    def unit(self, roster, id, steps, path=""):
        if not steps:
            return
        top, reached = roster.nodes[id], []
        units = [top, *(each for each in top.walk() if each.option.traits.unit)]
        with closing(PriceList(roster)) as prices:
            for unit in units:
                for option, edit, price_of, holder in clicks(panel(unit).items, prices):
                    held = tuple((self.known_as(it.option), it.number) for it in holder.children)
                    if self.is_new(holder.option.name, held, self.known_as(option), holder.total):
                        what = f"{top.option.name}{path} > {holder.option.name} > {option.name}"
                        after, _ = self.check(roster, what, edit, price_of(holder, option))
                        reached.append((after, f"{path} [{option.name}]"))
        if reached:
            after, path = self.random.choice(reached)
            self.unit(after, id, steps - 1, path)

    def army(self, listing, kind, size):
        """A list that grows at random, in which prices may depend on the other units."""
        edit = AddDetachment(listing.system, listing.id, kind.id)
        roster = priced(apply(new_list(points=2000), self.shelf, edit).army_list, self.shelf)
        for _ in range(size):
            force = roster.forces[0]
            if not (found := [each.option for each in on_offer(force)]):
                return
            option = self.random.choice([*found, *(it.option for it in force.children)])
            with closing(PriceList(roster)) as prices:
                edit, price = AddUnit(force.id, option.id), prices.of_unit(force, option)
                roster, _ = self.check(roster, f"{option.name} in an army", edit, price)
            for _ in range(3):
                top = self.random.choice(roster.forces[0].children)
                with closing(PriceList(roster)) as prices:
                    if found := list(clicks(panel(top).items, prices)):
                        option, edit, price_of, holder = self.random.choice(found)
                        what = f"{top.option.name} > {option.name} in an army"
                        roster, _ = self.check(roster, what, edit, price_of(holder, option))
