"""Dealing out wargear among a unit's models: who is next, and in which of his places."""

from math import inf

from rules.engine.tree import Node
from rules.formats.paste import handing
from rules.formats.paste.handing import Spot, all_spots, armament, hand_to, is_pool, split_off
from rules.formats.paste.headcount import Headcount
from rules.formats.paste.offers import Path
from rules.formats.paste.outline import TextStyle
from rules.formats.paste.shares import ALL
from rules.formats.paste.sizes import (
    Ranks,
    is_model,
)
from rules.formats.paste.wants import Want
from rules.formats.paste.weighing import LESS_USUAL, Forks
from rules.formats.paste.words import MORE, words_of


class Dealer:
    def __init__(
        self, unit: Node, ranks: Ranks, headcount: Headcount, forks: Forks, layout: TextStyle
    ) -> None:
        self.unit, self.ranks, self.headcount = unit, ranks, headcount
        self.forks, self.layout = forks, layout
        self.parties: dict[Want, list[Node]] = {}  # the models that were named together
        self.stacks: list[list[Node]] = []  # of each want of models, kept whole as they are split

    def round(
        self, holders: list[Node], want: Want, paths: list[Path], most: int, party: list[Node]
    ) -> int:
        """One each, to as many as `most` models or places. Those of `party` go first, and all who
        are served join it."""
        served: set[Node] = set()
        given = 0
        while given < most:
            found = [it for it in all_spots(holders, paths, served) if self.fits(it, most)]
            if given:  # those who have one may take a second, before a model is added for it
                found = [
                    it for it in found if not it.new_model or self.ranks.is_ranker(it.new_model)
                ]
            if most == ALL and given:
                found = [each for each in found if not each.hidden]
            if not found:
                break
            spot = self.choose(found, want, party, is_open=most < ALL or not given)
            number = self.number_for(spot, most - given, len(paths), most == ALL)
            self.give(spot, number, holders, want, served, party)
            given += number
            if most == ALL and not spot.stack and not spot.new_model:
                paths = [each for each in paths if each[-1] is not spot.rest[-1]]
        return given

    def fits(self, spot: Spot, most: int) -> bool:
        if spot.room < 1 or handing.wide_space(spot.anchor, spot.rest[-1]) + spot.is_there < 1:
            return False
        model = spot.new_model
        if model and (most == ALL or self.ranks.is_ranker(model)):
            return self.ranks.is_ranker(model) and self.headcount.convertible(model) > 0
        return True

    def number_for(self, spot: Spot, left: int, rivals: int, is_all: bool) -> int:
        option = spot.rest[-1]
        if model := spot.new_model:
            number = min(spot.room, self.headcount.convertible(model) if is_all else left)
        elif spot.stack and not is_pool(option):
            number = 1 if option.pooled else spot.stack.number
            number = (
                number if spot.is_there else min(number, handing.wide_space(spot.anchor, option))
            )
        else:
            number = min(spot.room, self.ranks.size("squad") if is_all else left)
        # A second may be cheaper than the first, in another place.
        is_slow = rivals > 1 and left <= 4 and not spot.is_there and self.layout == "typed"
        return max(1, int(min(number, left, 1 if is_slow else inf)))

    def give(
        self,
        spot: Spot,
        number: int,
        holders: list[Node],
        want: Want,
        served: set[Node],
        party: list[Node],
    ) -> None:
        stack = None if spot.new_model or is_pool(spot.rest[-1]) else spot.stack
        if stack and is_model(stack.option) and (rest := split_off(stack, number)):
            for kept in (
                holders,
                self.headcount.counted,
                party,
                *self.parties.values(),
                *self.stacks,
            ):
                kept += [rest] * (stack in kept and rest not in kept)
            self.headcount.open_ended.update([rest] * (stack in self.headcount.open_ended))
        if stack and stack.selection.default and self.ranks.is_ranker(stack.option):
            handing.claim(stack)  # or the defaults would fill its squad with its like
            self.headcount.open_ended.add(stack)
        if spot.new_model:
            self.headcount.convert(spot.new_model, number)
        node, model = hand_to(spot, 1 if stack else number, apart=bool(want.parts))
        want.nodes += [node] * (node not in want.nodes)
        if bearer := model or stack:
            served.add(bearer)
            party += [bearer] * (bearer not in party)
        if model:
            self.headcount.open_ended.add(model)
            self.headcount.unsettled = True
            self.headcount.settle()

    def force(self, holders: list[Node], want: Want, paths: list[Path], number: int) -> None:
        """The text asks for more than the data allows. The list will say so."""
        found = all_spots(holders, paths, ())
        if self.headcount.size is not None:  # which no wargear adds to
            found = [each for each in found if not each.new_model] or found
        spot = self.choose(found, want)
        stack = None if spot.new_model or is_pool(spot.rest[-1]) else spot.stack
        if stack and stack.number > 1 and number % stack.number:
            split_off(stack, 1)
        each = number // stack.number if stack else number
        if spot.new_model:
            self.headcount.convert(spot.new_model, number)
            self.headcount.unsettled = True
        want.nodes.append(hand_to(spot, max(1, each), apart=bool(want.parts))[0])

    def choose(
        self, found: list[Spot], want: Want, party: list[Node] | None = None, is_open: bool = True
    ) -> Spot:
        if len(found) == 1:
            return found[0]
        stated = want.phrase.price if want.phrase.price is not None else want.phrase.figure
        if stated is None and self.layout in ("ours", "export"):
            stated = 0
        count = (want.phrase.count or 1) * (found[0].anchor.total if self.layout == "ours" else 1)

        is_more = bool(MORE.intersection(want.phrase.words) - set(words_of(want.name)))

        def misfit(spot: Spot) -> tuple[object, ...]:
            stack = spot.stack
            is_leader = bool(stack and self.ranks.path and not self.ranks.is_ranker(stack.option))
            is_leader = is_leader and stack is not self.unit and not spot.new_model
            model = spot.new_model
            is_added = bool(
                model and not (self.ranks.is_ranker(model) and self.headcount.convertible(model))
            )
            return (
                spot.room < 1,
                spot.hidden,
                is_added,
                bool(party) and stack not in (party or ()),
                stated is not None and stated not in (spot.price, spot.price * count),
                spot.detours,
                is_leader,
                spot.is_there == is_more,
                bool(spot.new_model),
                armament(stack),
                spot.price,
            )

        best, *others = sorted(found, key=misfit)
        ways = {best.rest[-1]: best}
        for spot in others:
            if spot.room >= 1 and not spot.hidden and is_open and len(ways) < 3:
                ways.setdefault(spot.rest[-1], spot)
        costs = (0 if it is best else LESS_USUAL + (it.price == best.price) for it in ways.values())
        return self.forks.pick(list(zip(costs, ways.values(), strict=True)))
