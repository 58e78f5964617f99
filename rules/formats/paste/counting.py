"""What the numbers on a unit's lines count: its models, some of them, or units."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules.engine import pricing
from rules.engine.limits import room_within_groups
from rules.engine.quotes import quote
from rules.engine.tree import Node
from rules.formats.paste import findings
from rules.formats.paste.binding import Binder
from rules.formats.paste.claims import stated_for
from rules.formats.paste.findings import Finding
from rules.formats.paste.outline import TextStyle
from rules.formats.paste.phrases import USUAL_COPIES, Phrase, amount_of
from rules.formats.paste.prices import reprice
from rules.formats.paste.sizes import Counting, Ranks, figures, name_words
from rules.formats.paste.wants import Want
from rules.formats.paste.weighing import (
    BROKEN,
    LESS_USUAL,
    MISPRICED,
    TOSS_UP,
    UNPLACED,
    UNUSUAL,
)
from rules.formats.paste.words import COLLECTIVE, MORE, is_collective, is_plural, stems, words_of

MOST_COPIES = 50
TRAILING = re.compile(r"(?<![a-z])[x×] ?(\d)\)?(?:\W+\d+ ?(?:pts?|points)?\W*)?$", re.I)
SQUADS = (("squads",), ("mobs",), ("broods",), ("units",), ("packs",))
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

    def choose(self, root: Want, ranks: Ranks, binder: Binder) -> LeadingNumber:
        again = self.repeats(root, ranks, binder) if self.layout == "typed" else 1
        number = binder.forks.pick(self.numbers(root, ranks, binder))
        if number.size is None and root.phrase.count and self.layout == "typed":
            # Its own number counts units, so their size is still open.
            number = replace(
                binder.forks.pick(self.unsaid(root, ranks, binder)), copies=number.copies
            )
        for want in root.parts if number.copies > 1 and self.layout == "typed" else ():
            if want.name and want.option.traits.unit and want.phrase.count == number.copies:
                want.phrase = replace(want.phrase, count=None)  # "2 squads in 2 Rhinos"
        return replace(number, copies=number.copies * again)

    def repeats(self, root: Want, ranks: Ranks, binder: Binder) -> int:
        """An "x2" at the end may be of all that stands before it."""
        for group in binder.idle_groups():
            if group.phrase.crossed and root.phrase.count and group.line is not root.line:
                binder.groups.remove(group)
                return min(group.phrase.count or 1, MOST_COPIES)
        on_line = [it for it in root.walk() if it.line is root.line and not it.implied]
        last = max(on_line, key=lambda each: each.phrase.start, default=None)
        found = TRAILING.search(root.line.text)
        if not (last and found) or root.phrase.copies:
            return 1
        count = int(found[1])
        owner = next((it for it in reversed(on_line) if it.phrase.count == count), None)
        is_last = owner and (owner is last or last in owner.walk())
        if not owner or not is_last or owner.phrase.level or not 1 < count <= USUAL_COPIES:
            return 1
        if owner.phrase.raw[:1].isdecimal():
            return 1
        # It is the option's, unless the unit cannot have so many.
        cost = LESS_USUAL if owner.option.traits.unit else BROKEN - TOSS_UP
        if not binder.forks.pick([(0, False), (cost, True)]):
            return 1
        owner.phrase = replace(owner.phrase, count=None)
        binder.is_strained |= not owner.option.traits.unit
        return count

    def bare_size(self, root: Want, ranks: Ranks, binder: Binder) -> None:
        """A number without a name or a unit: "Scouts (10)", "Scouts, 10", "Land Speeders 3"."""
        phrase = root.phrase
        if self.layout != "typed" or phrase.count is not None:
            return
        for told in (it for it in root.parts if it.is_model and ranks.is_ranker(it.option)):
            figure = told.phrase.figure or 0  # "Marines (10)", which is less than one costs
            if not told.phrase.count and 0 < figure < quote(told.asker):
                told.phrase = replace(told.phrase, count=int(figure), figure=None)
        size: float | None = None
        sized = (it for it in root.parts if it.phrase.of_models and not it.phrase.copies)
        if want := next((it for it in sized if not it.is_model and ranks.path), None):
            root.phrase = replace(phrase, count=want.phrase.count, of_models=True)
            want.phrase = replace(want.phrase, count=None)  # "10 men Rhino"
            return
        if self.is_size(phrase, root.asker):
            size, phrase = phrase.figure, replace(phrase, figure=None)
        elif alone := next((it for it in binder.figures if self.is_size(it[1], root.asker)), None):
            size = alone[1].figure
            binder.figures.remove(alone)
            binder.totals.remove((alone[0], size or 0))
        elif phrase.label[1:].isdecimal() and phrase.label not in root.line.text and ranks.path:
            is_many = is_plural(phrase.words) and int(phrase.label[1:]) >= ranks.usual_size
            size = int(phrase.label[1:]) if is_many else None
        if size:
            is_sure = bool(ranks.path) and size >= ranks.usual_size
            root.phrase = replace(phrase, count=int(size), of_models=phrase.of_models or is_sure)

    def numbers(
        self, root: Want, ranks: Ranks, binder: Binder
    ) -> list[tuple[float, LeadingNumber]]:
        self.bare_size(root, ranks, binder)
        phrase = root.phrase
        if phrase.count and not phrase.copies and self.is_size(phrase, root.asker):
            size = int(phrase.figure or 0)  # "2x Scouts (10)"
            if size > phrase.count and ranks.path and phrase.count < ranks.usual_size + 2:
                phrase = replace(
                    phrase, count=size, copies=phrase.count, figure=None, of_models=True
                )
                root.phrase = phrase
        copies, count = phrase.copies or 1, phrase.count
        if count and self.counts_squads(phrase):
            return [(0, LeadingNumber(copies=count))]
        if count and self.layout == "typed" and self.counts_pieces(root, ranks):
            return [(0, LeadingNumber(copies=copies))]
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
        # "2 Thunderfire Cannons" are not one gun and its gunner.
        name = words_of(root.name)
        is_pieces = (
            is_plural(phrase.words)
            and not is_plural(name)
            and name[-1:] == stems(phrase.words[-1:])
        )
        is_whole = not ranks.path and (count != ranks.usual_size or (is_pieces and count > 1))
        if is_whole:
            found = [(cost + BROKEN, each) for cost, each in found[:1]]
        if not phrase.of_models and 1 <= count <= MOST_COPIES:
            is_one = ranks.usual_size <= 1
            is_named = not COLLECTIVE.isdisjoint(stems(phrase.words)) or not is_plural(phrase.words)
            is_size = count >= ranks.usual_size > 1
            is_likely = (phrase.crossed and not is_size) or is_named
            cost = 2 if is_likely else BROKEN + (UNUSUAL if is_size else -TOSS_UP * is_one)
            cost = 0 if is_whole else cost
            if count > 3 and ranks.path and not (phrase.crossed or is_collective(phrase.words)):
                cost = max(cost, BROKEN)
            found.append(
                (
                    cost + BROKEN * (count > USUAL_COPIES),
                    LeadingNumber(copies=count),
                )
            )
        return found

    def counts_pieces(self, root: Want, ranks: Ranks) -> bool:
        """The guns of a battery, where each is an option that holds its models."""
        phrase = root.phrase
        if ranks.path or phrase.of_models or not is_plural(phrase.words):
            return False
        for node in root.asker.children:
            is_named = stems(words_of(node.option.name)) == stems(phrase.words)
            if is_named and not node.option.traits.models and figures(node):
                counted = replace(phrase, price=None, figure=None, label="", custom_name="")
                root.parts.insert(0, Want(counted, root.line, node.option.name, node, root))
                return True
        return False

    def counts_squads(self, phrase: Phrase) -> bool:
        """ "3 Tactical Squads" """
        is_few = (phrase.count or 0) <= USUAL_COPIES and not phrase.of_models
        return self.layout == "typed" and is_few and phrase.words[-1:] in SQUADS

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
            if name_words(it.option) & set(stems(it.phrase.words))
            and name_words(it.option) & name_words(root.option)
        )
        found = [it for it in named if it.phrase.joint in ("+", "and") and it.line is root.line]
        is_sure = all(each.phrase.joint == "+" for each in found)
        return (sum(it.phrase.count or 1 for it in found), is_sure) if found else None

    def unaccounted(self, root: Want, binder: Binder, size: int) -> Iterator[Finding]:
        """The numbers that have counted nothing, and are no price."""
        if self.layout != "typed":
            return
        left = [(it.line, it.phrase.surplus) for it in (root, *root.walk())]
        left += ((it.line, it.phrase.copies) for it in root.walk() if not it.option.traits.unit)
        idle = (it for it in binder.idle_groups() if it.within is root and root.phrase.count)
        left += ((it.line, it.phrase.count) for it in idle if it.phrase.count != size)
        figures = (it for it in binder.figures if it[1].figure != size)
        left += (
            (line, int(it.figure or 0)) for line, it in figures if self.is_size(it, root.asker)
        )
        for line, number in left:
            if number:
                yield findings.unplaced(line, f"It is not clear what the {number} counts.")

    def told_apart(self, root: Want, binder: Binder, copies: int, size: int) -> Iterator[Finding]:
        """What only some of a line's units have: "2 Dreadnoughts, one with a lascannon"."""
        if copies == 1 or self.layout != "typed":
            return
        groups = [it.phrase for it in binder.groups if it.within is root and it.phrase.count]
        some = [it for it in groups if (it.count or 0) < copies]
        some += (it.phrase for it in root.parts if it.phrase.count == 1 and not it.phrase.crossed)
        some += (it for _, it in binder.figures if (it.figure or 0) < copies)
        is_each_told = len(groups) > 1 and sum(it.count or 0 for it in groups) == copies
        is_spelt = any(it.raw.casefold().startswith("one") for it in some)
        is_each = re.search(r"\b(?:each|apiece|per)\b", root.line.text, re.I)
        if not is_each and (is_each_told or is_spelt or (some and size == 1)):
            message = "These units seem to differ. Give each a line of its own."
            yield findings.unplaced(root.line, message)

    def is_size(self, phrase: Phrase, node: Node) -> bool:
        """A bare number that is too small to be the unit's price."""
        if phrase.figure is None or self.layout != "typed" or not node.option.traits.unit:
            return False
        reprice(node)
        points = pricing.points(node)
        is_odd = phrase.figure <= 20 and phrase.figure % ROUND > 0 and phrase.figure != points
        return phrase.price is not None or is_odd or 0 < phrase.figure <= min(50, points * 0.6)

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
        groups = [each for each in binder.groups if each.within is root and each.phrase.count]
        if (sum_ := sum(it.phrase.count or 0 for it in (*groups, *told))) and groups:
            leaders = [it for it in root.parts if it.is_model and it not in told]
            counting: Counting = "ranks" if leaders else "squad"
            if sum_ > ranks.size(counting):
                return [(0, LeadingNumber(sum_, counting)), (UNUSUAL, LeadingNumber(sum_, "ranks"))]
        counted_ = [each for each in told if each.phrase.count]
        if len(counted_) == 1 and self.layout == "typed":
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
        models = [each for each in root.parts if each.is_model]
        is_named = any(not ranks.is_ranker(each.option) for each in models)
        is_some = told.opened and (is_named or count < ranks.usual_size or len(models) > 1)
        if (
            not leaders
            or told.option is not ranks.option
            or is_some
            or (told.parts and not told.opened)
        ):
            return [(0, LeadingNumber())]
        is_round, is_short = count % ROUND == 0, count % ROUND == ROUND - 1
        if is_named:
            cost = TOSS_UP if is_round else UNUSUAL
        else:
            is_whole = is_round or count == ranks.usual_size
            cost = LESS_USUAL if is_short else -LESS_USUAL if is_whole else -TOSS_UP
        if binder.forks.pick([(max(0, -cost), False), (max(0, cost), True)]):
            root.parts.remove(told)
            root.parts += told.parts
            for part in (it for it in root.parts if it in told.parts or it.bearers is told):
                part.bearers, part.phrase = None, replace(part.phrase, every=not part.phrase.count)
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
