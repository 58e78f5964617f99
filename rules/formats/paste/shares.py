"""How many models carry what a phrase names, and how many of it each."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules.engine.quotes import least_number, quote
from rules.engine.tree import Node
from rules.formats.paste import findings
from rules.formats.paste.findings import Finding
from rules.formats.paste.handing import Spot, all_spots, is_pool, wide_space
from rules.formats.paste.offers import Path
from rules.formats.paste.outline import TextStyle
from rules.formats.paste.phrases import amount_of
from rules.formats.paste.sizes import Ranks, is_model, name_words
from rules.formats.paste.wants import Want
from rules.formats.paste.weighing import LESS_USUAL, TOSS_UP, UNUSUAL, Forks
from rules.formats.paste.words import is_plural, stems_of, words_of
from rules.lists.document import MAX_NUMBER

ALL = MAX_NUMBER + 1
MOST_ON_ONE = 4  # weapons and systems
SMALL_UNIT = 3  # models


@dataclass(frozen=True)
class Allotment:
    """`each` for every one of so many bearers, or else `total` for as many as it takes."""

    bearers: int = 0
    each: int = 1
    total: int = 0
    is_guess: bool = False  # one is taken, where all may be meant


class Allotting:
    def __init__(self, ranks: Ranks, forks: Forks, layout: TextStyle) -> None:
        self.unit, self.ranks, self.forks, self.layout = ranks.unit, ranks, forks, layout

    def of(self, holders: list[Node], want: Want, paths: list[Path]) -> Allotment:
        phrase, group = want.phrase, want.bearers
        count = phrase.count
        most = max(4, self.ranks.size("squad") - 1) if is_plural(phrase.words) else 4
        is_count = self.layout == "typed" and 2 <= (phrase.figure or 0) <= most and not count
        if is_count and phrase.figure not in prices_for_few(want):  # "meltagun (2)"
            count = int(phrase.figure or 0)
            want.phrase = replace(phrase, count=count, figure=None)
        if group and not (group.name and count and self.layout == "app"):
            is_all = group.phrase.every or (group.implied and not group.phrase.count)
            return Allotment(ALL if is_all else group.phrase.count or 1, count or 1)
        held = sum(each.total for each in holders)
        if self.layout != "typed":
            return Allotment(total=count or (1 if is_pool(paths[0][-1]) else held))
        if held > 1:
            ways = [(0.0, Allotment(held, count or 1))]
            is_total = count and (count % held == 0 or count > 2)
            ways += (
                [(-LESS_USUAL if is_total else LESS_USUAL, Allotment(total=count))] if count else []
            )
            return self.forks.pick(shifted(ways))
        return self.forks.pick(shifted(self.shares(holders[0], want, paths, count)))

    def shares(
        self, holder: Node, want: Want, paths: list[Path], count: int | None
    ) -> list[tuple[float, Allotment]]:
        """Who may be meant to carry it, when the text does not say."""
        phrase = want.phrase
        found = [it for it in all_spots([holder], paths, ()) if it.room >= 1 and not it.hidden]
        size = self.ranks.size("squad") if holder is self.unit else 1
        stacks = {it.stack: None for it in found if it.stack and not it.new_model}
        bearers = sum(each.number for each in stacks)
        places = max((sum(it.room for it in found if it.stack is s) for s in stacks), default=0)
        is_alike = self.is_armed_alike()
        if phrase.every or want.implied or (not count and size > 1 and is_for_whole_unit(want)):
            return [(0, Allotment(ALL, count or 1))]
        if count:
            ways = [(0.0, Allotment(total=count))]
            if bearers > 1 and 1 < count <= places:
                cost = (TOSS_UP if count % bearers == 0 else -LESS_USUAL) if is_alike else UNUSUAL
                # Several counted weapons may as well be shared out.
                parts = want.within.parts if want.within else ()
                counts = [it.phrase.count for it in parts if it.phrase.count and not it.is_model]
                if counts[1:]:
                    cost = max(cost, UNUSUAL if sum(counts) > MOST_ON_ONE else TOSS_UP)
                ways.append((cost, Allotment(ALL, count)))
            return ways
        is_many = is_plural(phrase.words)
        says_many = is_many and not is_plural(words_of(want.name)) and not is_paired(want.name)
        if size == 1:
            two = [(-LESS_USUAL, Allotment(total=2))] if says_many and places >= 2 else []
            return [(0, Allotment(total=1)), *two]
        if sum(each.room for each in found) <= 1 and bearers <= 1:
            return [(0, Allotment(total=1))]
        if says_many:
            ways = [(0, Allotment(ALL)), (UNUSUAL + 1, Allotment(total=1))]
            if places >= 2 and is_alike:
                fills = any(least_number(g) >= 2 for path in paths for g in path[-1].groups)
                ways.append((TOSS_UP if fills else UNUSUAL, Allotment(ALL, 2)))
            return ways
        is_shared = any(path[-1].collective and is_model(path[0]) for path in paths) and is_many
        if is_alike or is_shared:
            is_open = bearers > 1 or any(each.new_model for each in found)
            return [
                (LESS_USUAL * is_open, Allotment(total=1)),
                (LESS_USUAL * (not is_open), Allotment(ALL)),
            ]
        is_kind = not bearers and any(it.new_model and it.room >= size - 1 > 1 for it in found)
        room = bearers + sum(it.room for it in found if not it.stack and not it.new_model)
        may_be_all = room >= size and not phrase.raw.casefold().startswith(("a ", "an "))
        is_set = len(phrase.words) > 1 and " and " in want.name.casefold()  # "TH/SS"
        if may_be_all and is_set and phrase.joint in ("with", "(", "-", ":"):
            return [(0, Allotment(ALL)), (LESS_USUAL, Allotment(total=1))]
        # Initials are the same for one as for many.
        hides_number = is_set or (len(phrase.name) <= 3 and is_plural(words_of(want.name)))
        is_murky = is_kind or (bearers > 1 and (size <= SMALL_UNIT or is_many))
        is_murky |= may_be_all and hides_number
        # "5 Scouts w/ sniper" may be one rifle or five.
        is_one = phrase.raw.casefold().startswith(("a ", "an "))
        is_open = not is_one and takers(found) >= size - 1 > 1
        is_murky |= phrase.joint == "with" and is_open
        one = Allotment(total=1, is_guess=is_open and not is_murky)  # what is murky is asked about
        return [(0, one), (TOSS_UP if is_murky else UNUSUAL, Allotment(ALL))]

    def is_armed_alike(self) -> bool:
        rank, game = self.ranks.option, self.unit.force.codex.game
        types = {*self.unit.option.traits.types, *(rank.traits.types if rank else ())}
        alike = game.shorthand.armed_alike
        return not types.isdisjoint(alike) or not name_words(self.unit.option).isdisjoint(
            stems_of(" ".join(it for it in alike if " " not in it))
        )


def taken_as_one(root: Want, is_priced: bool) -> Iterator[Finding]:
    """ "5 Scouts, sniper rifle". A price tells how many, unless it is free."""
    for want in root.walk():
        is_told = is_priced or amount_of(want.phrase) is not None
        if want.may_be_for_all and not (is_told and any(map(quote, want.nodes))):
            meant = f'for one model. If all have it, write "all with {want.phrase.name}"'
            yield findings.guessed(want.line, want.phrase.name, meant)


def takers(found: list[Spot]) -> float:
    """How many could have it, in the place that has the most room."""

    def room(spot: Spot) -> float:
        option = spot.rest[-1]
        is_each = spot.stack and not spot.new_model and not option.pooled
        number = spot.stack.number if spot.stack and is_each else spot.room
        return min(number, wide_space(spot.anchor, option))

    return max(map(room, found), default=0)


def prices_for_few(want: Want) -> tuple[float, ...]:
    each = quote(want.asker)
    return (each, 2 * each, 3 * each) if each >= 5 else (each,)


def is_paired(name: str) -> bool:
    return not {"pair", "two", "2"}.isdisjoint(words_of(name))


def is_for_whole_unit(want: Want) -> bool:
    return stems_of(want.name) in map(stems_of, want.option.codex.game.shorthand.whole_unit)


def shifted(ways: list[tuple[float, Allotment]]) -> list[tuple[float, Allotment]]:
    least = min(cost for cost, _ in ways)
    return [(cost - least, share) for cost, share in ways]
