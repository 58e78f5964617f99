"""What the numbers on a unit's lines count: its models, some of them, or units."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules.engine import pricing
from rules.engine.limits import room_within_groups
from rules.engine.quotes import quote
from rules.engine.tree import Node
from rules.formats.paste.claims import stated_for
from rules.formats.paste.outline import TextStyle
from rules.formats.paste.phrases import Phrase, amount_of
from rules.formats.paste.prices import reprice
from rules.formats.paste.sizes import Counting, Ranks, name_words
from rules.formats.paste.wants import Binder, Want
from rules.formats.paste.weighing import (
    BROKEN,
    LESS_USUAL,
    MISPRICED,
    TOSS_UP,
    UNPLACED,
    UNUSUAL,
)
from rules.formats.paste.words import COLLECTIVE, MORE, is_plural, stems, words_of

MOST_COPIES = 50
USUAL_COPIES = 6
ROUND = 5  # squads come in fives


@dataclass(frozen=True)
class LeadingNumber:
    """What the number on a unit's line counts."""

    size: int | None = None
    counting: Counting = "squad"
    copies: int = 1


class Counts:
    """Each method gives the ways to read a number, with what counts against each."""

    def __init__(self, layout: TextStyle) -> None:
        self.layout = layout

    def numbers(
        self, root: Want, ranks: Ranks, binder: Binder
    ) -> list[tuple[float, LeadingNumber]]:
        phrase = root.phrase
        if phrase.count is None and self.is_size(phrase, root.asker):
            root.phrase = phrase = replace(phrase, count=int(phrase.figure or 0), figure=None)
        elif phrase.count and not phrase.copies and self.is_size(phrase, root.asker):
            size = int(phrase.figure or 0)  # "2x Scouts (10)"
            if size > phrase.count and ranks.path and phrase.count < ranks.usual_size + 2:
                phrase = replace(
                    phrase, count=size, copies=phrase.count, figure=None, of_models=True
                )
                root.phrase = phrase
        copies, count = phrase.copies or 1, phrase.count
        if more := self.additional(root, ranks, binder):
            return [(0, LeadingNumber((count or ranks.usual_size) + more, "squad", copies))]
        if count is None:
            return [
                (cost, replace(it, copies=copies)) for cost, it in self.unsaid(root, ranks, binder)
            ]
        if self.layout == "ours":
            return [(0, LeadingNumber(copies=count))]
        found = [
            (cost, LeadingNumber(count, it, copies))
            for cost, it in self.countings(root, ranks, binder)
        ]
        if added := self.added_to(root, ranks):
            extra, is_sure = added
            found = [(cost + LESS_USUAL * is_sure, each) for cost, each in found]
            found.append((TOSS_UP * (not is_sure), LeadingNumber(count + extra, "squad", copies)))
        if not ranks.path and count != ranks.usual_size:
            found = [(cost + BROKEN, each) for cost, each in found[:1]]
        if not phrase.of_models and 1 <= count <= MOST_COPIES:
            is_one = ranks.usual_size <= 1
            is_named = not COLLECTIVE.isdisjoint(stems(phrase.words)) or not is_plural(phrase.words)
            is_size = count >= ranks.usual_size > 1
            is_likely = (phrase.crossed and not is_size) or is_named
            cost = 2 if is_likely else BROKEN + (UNUSUAL if is_size else -TOSS_UP * is_one)
            cost = cost if ranks.path or count == ranks.usual_size else 0
            found.append(
                (
                    cost + BROKEN * (count > USUAL_COPIES),
                    LeadingNumber(copies=count),
                )
            )
        return found

    def additional(self, root: Want, ranks: Ranks, binder: Binder) -> int:
        """The models of "+5 Marines" or "5 extra Marines", on top of those that it starts with."""
        for want in root.parts if self.layout == "typed" else ():
            phrase, written = want.phrase, want.line.written
            if want.is_model and want.option is ranks.option and phrase.count and not want.parts:
                is_more = MORE.intersection(phrase.words) - set(words_of(want.name))
                is_plus = phrase.joint == "+" or (
                    want.leads_line and re.match(r"\W*\+ ?\d", written)
                )
                if root.phrase.count and not is_more and want.line is root.line:
                    continue
                is_sure = is_more or re.search(rf"\+{phrase.count}", written)
                cost = -LESS_USUAL * 2 if is_sure else TOSS_UP if is_plus else UNUSUAL + 1
                if not is_more and not is_plus and amount_of(phrase) is None:
                    continue
                if binder.forks.pick([(max(0, -cost), False), (max(0, cost), True)]):
                    root.parts.remove(want)
                    if (stated := amount_of(phrase)) is not None:
                        binder.apart.append(stated)
                    return phrase.count
        return 0

    def added_to(self, root: Want, ranks: Ranks) -> tuple[int, bool] | None:
        """The models of "3 Destroyers + 1 Heavy Destroyer", and whether they are surely more."""
        rankers = (it for it in root.parts if it.is_model and ranks.is_ranker(it.option))
        named = (
            it
            for it in rankers
            if name_words(it.option) & set(stems(it.phrase.words)) & name_words(root.option)
        )
        found = [it for it in named if it.phrase.joint in ("+", "and") and it.line is root.line]
        is_sure = all(each.phrase.joint == "+" for each in found)
        return (sum(it.phrase.count or 1 for it in found), is_sure) if found else None

    def is_size(self, phrase: Phrase, node: Node) -> bool:
        """A bare number that is too small to be the unit's price."""
        if phrase.figure is None or self.layout != "typed" or not node.option.traits.unit:
            return False
        reprice(node)
        return phrase.price is not None or 0 < phrase.figure <= min(50, pricing.points(node) * 0.6)

    def countings(self, root: Want, ranks: Ranks, binder: Binder) -> list[tuple[float, Counting]]:
        count = root.phrase.count or 0
        if self.layout != "typed":
            return [(0, "all"), (LESS_USUAL, "squad")]
        named = [it for it in root.parts if it.is_model and not ranks.is_ranker(it.option)]
        leaders = [each for each in named if ranks.counts(each.option, "squad")]
        besides: float = BROKEN - TOSS_UP if ranks.size("ranks") < ranks.usual_size else UNPLACED
        if leaders and not root.phrase.of_models:
            joint, is_short = leaders[0].phrase.joint, count % ROUND == ROUND - 1
            is_optional = not leaders[0].asker.id
            if joint in ("+", "and") or leaders[0].phrase.count:
                besides = (
                    TOSS_UP if count % ROUND == 0 or joint not in ("+", "and") else -LESS_USUAL
                )
                besides = -LESS_USUAL if is_short else besides
            elif joint != "including":
                besides = TOSS_UP if is_short and is_optional else UNUSUAL
        elif stated_for(root, binder) and besides < UNPLACED:
            besides = MISPRICED - LESS_USUAL
        found: list[tuple[float, Counting]] = [
            (max(0, -besides), "squad"),
            (max(0, besides), "ranks"),
        ]
        if len(named) > len(leaders) or ranks.size("all") > ranks.usual_size:
            found.append((max(0, -besides) + 2, "all"))
        return found

    def unsaid(self, root: Want, ranks: Ranks, binder: Binder) -> list[tuple[float, LeadingNumber]]:
        """Where the unit's own name has no number."""
        if not ranks.option or self.layout in ("ours", "export"):
            return [(0, LeadingNumber())]
        told = [it for it in root.parts if it.is_model and ranks.is_ranker(it.option)]
        groups = [each for each in binder.groups if each.within is root]
        if (sum_ := sum(it.phrase.count or 0 for it in (*groups, *told))) and groups:
            leaders = [it for it in root.parts if it.is_model and it not in told]
            counting: Counting = "ranks" if leaders else "squad"
            if sum_ > ranks.size(counting):
                return [(0, LeadingNumber(sum_, counting)), (UNUSUAL, LeadingNumber(sum_, "ranks"))]
        counted_ = [each for each in told if each.phrase.count]
        if len(counted_) == 1 and self.layout == "typed" and not counted_[0].opened:
            return self.as_size(root, ranks, counted_[0], binder)
        if counted_:
            return [(0, LeadingNumber())]
        return [(0, LeadingNumber()), *self.larger(root, ranks, binder)]

    def as_size(
        self, root: Want, ranks: Ranks, told: Want, binder: Binder
    ) -> list[tuple[float, LeadingNumber]]:
        """ "Tactical Squad: 10 Marines" may count the sergeant."""
        count = told.phrase.count or 0
        leaders = ranks.usual_size - ranks.size("ranks")
        is_named = any(it.is_model and not ranks.is_ranker(it.option) for it in root.parts)
        if not leaders or told.option is not ranks.option or told.parts:
            return [(0, LeadingNumber())]
        is_round, is_short = count % ROUND == 0, count % ROUND == ROUND - 1
        if is_named:
            cost = TOSS_UP if is_round else UNUSUAL
        else:
            cost = LESS_USUAL if is_short else -LESS_USUAL if is_round else -TOSS_UP
        if binder.forks.pick([(max(0, -cost), False), (max(0, cost), True)]):
            root.parts.remove(told)
            if (stated := amount_of(told.phrase)) is not None:
                binder.totals.append((told.line, stated))
            return [(0, LeadingNumber(count))]
        return [(0, LeadingNumber())]

    def larger(
        self, root: Want, ranks: Ranks, binder: Binder
    ) -> Iterator[tuple[float, LeadingNumber]]:
        """Sizes that only its price or its wargear could tell of."""
        holder, rank = ranks.holder(), ranks.option
        if not holder or not rank:
            return
        node = Node(holder, rank)
        most = ranks.usual_size + min(room_within_groups(node), 50)
        has_price = stated_for(root, binder) is not None
        if root.parts and most > ranks.usual_size:
            yield UNUSUAL + 1 if has_price else BROKEN - TOSS_UP, LeadingNumber(int(most))
        stated, each = stated_for(root, binder), quote(node)
        if stated and each:
            reprice(root.asker)
            gear = sum(quote(it.asker) * (it.phrase.count or 1) for it in root.walk() if it.name)
            more = (stated - pricing.points(root.asker) - gear) / each
            if more == int(more) and 0 < more <= most - ranks.usual_size:
                yield UNUSUAL, LeadingNumber(ranks.usual_size + int(more))
        elif stated and not root.parts and most > ranks.usual_size:
            yield UNUSUAL, LeadingNumber(int(most))
