"""Giving a unit the size and the options that its lines ask for."""

from dataclasses import replace

from codex.schema import Option
from rules.engine.quotes import quote
from rules.engine.tree import Node
from rules.formats.paste import findings, handing, kinds
from rules.formats.paste.dealing import Dealer
from rules.formats.paste.findings import Finding
from rules.formats.paste.handing import all_spots, hand_to, is_pool
from rules.formats.paste.headcount import Headcount
from rules.formats.paste.offers import Path, reach, usual
from rules.formats.paste.outline import TextStyle
from rules.formats.paste.phrases import amount_of
from rules.formats.paste.shares import ALL, Allotting
from rules.formats.paste.sizes import (
    Counting,
    Ranks,
    bare_name,
    is_model,
    members,
    name_words,
)
from rules.formats.paste.wants import Want
from rules.formats.paste.weighing import Forks
from rules.formats.paste.words import is_plural, stems, stems_of, words_of
from rules.lists.edits import options

MOST_UNITS = 12  # bought by one phrase


class Outfit:
    def __init__(self, unit: Node, ranks: Ranks, forks: Forks, layout: TextStyle) -> None:
        self.unit, self.ranks, self.forks, self.layout = unit, ranks, forks, layout
        self.headcount = Headcount(unit, ranks, layout)
        self.dealer = Dealer(unit, ranks, self.headcount, forks, layout)
        self.findings: list[Finding] = []

    def arm(self, root: Want, size: int | None, counting: Counting) -> None:
        self.headcount.size, self.headcount.counting = size, counting
        self.headcount.unsettled = size is not None and size != self.ranks.size(counting)
        root.nodes = [self.unit]
        for mixed in {it.bearers: None for it in root.parts if it.bearers and it.bearers.name}:
            for part in mixed.parts:  # those who are armed as another kind have these too
                part.bearers = part.bearers or mixed
            root.parts, mixed.parts = root.parts + mixed.parts, []
        self.take_all([self.unit], root)
        self.headcount.finish()
        if self.layout == "ours" and root.parts:
            self.drop_unlisted(root)
        for want in root.walk():
            is_gone = want.nodes and not any(it.id in it.force.roster.nodes for it in want.nodes)
            if is_gone and not want.is_model and not self.holds(want):
                message = f'{self.unit.option.name.strip()} has no place for "{want.phrase.name}".'
                self.findings.append(findings.unplaced(want.line, message))

    def drop_unlisted(self, root: Want) -> None:
        """Our own text lists all wargear, so a default that it lacks was given up."""
        listed = {stems_of(it) for each in root.walk() for it in (each.name, each.option.name)}
        for node in members(self.unit):
            option, traits = node.option, node.option.traits
            is_wargear = not (node.children or traits.models or traits.marker or traits.warlord)
            is_unlisted = node.selection.default and stems_of(option.name) not in listed
            if is_wargear and is_unlisted and not handing.is_fixed(option):
                node.detach()
                options.drop(node.parent, option)

    def holds(self, want: Want) -> bool:
        return any(each.option.name == want.option.name for each in self.unit.walk())

    def take_all(self, holders: list[Node], whole: Want) -> None:
        for want in sorted(whole.parts, key=lambda each: self.turn(holders[0], each)):
            self.take(holders, want)

    def paths(self, holder: Node, want: Want) -> list[Path]:
        paths = holder.option.derive(reach).named(want.name)
        return [each for each in paths if want.is_model and each[-1] is want.option] or paths

    def turn(self, holder: Node, want: Want) -> tuple[int, ...]:
        """Models go first, then what has the fewest places, and last what is for everyone."""
        if self.names_model(want):
            return 0, want.implied
        if self.layout in ("ours", "export") and not want.bearers:
            return 1, want.option.pooled and not (want.phrase.count or amount_of(want.phrase))
        paths = self.paths(holder, want)
        is_usual = any(path[-1] in holder.option.derive(usual) for path in paths)
        is_for_all = (
            want.implied or want.phrase.every or (want.bearers and want.bearers.phrase.every)
        )
        is_for_all = is_for_all or (not want.phrase.count and is_plural(want.phrase.words))
        is_late = holder is self.unit and self.ranks.path and is_for_all
        return 3 if is_late else 1, is_usual, want.phrase.count or 1, len(paths)

    def names_model(self, want: Want) -> bool:
        """As against the wargear by which the data calls some models."""
        if not want.is_model or want.bearers:
            return False
        rank, typed = self.ranks.option, set(stems(want.phrase.words))
        if not rank or not self.ranks.is_ranker(want.option) or self.layout != "typed":
            return True
        is_named = typed & name_words(rank) or not name_words(want.option) & name_words(rank)
        return bool(is_named) or (want.implied and want.name == want.option.name.strip())

    def take(self, holders: list[Node], want: Want) -> None:
        self.forks.effort.check()
        if want.mastery:
            return self.take_mastery(want)
        holders[:] = [each for each in holders if each.id in each.force.roster.nodes]
        if not holders or not self.paths(holders[0], want):
            holders = [self.unit]
        paths = self.paths(holders[0], want)
        if not paths:
            message = f'{holders[0].option.name.strip()} has no option "{want.phrase.name}".'
            self.findings.append(findings.unplaced(want.line, message))
        elif self.layout == "ours" and want.bearers:  # "Every model:"
            self.headcount.settle()  # or defaults that are yet to give way would be armed, and stay
            for model in [each for each in holders[0].children if self.paths(each, want)]:
                if model.option.traits.models or model.option.traits.promotes:
                    self.take([model], replace(want, bearers=None))
        elif want.option.traits.unit:
            self.take_unit(holders, want, paths)
        elif self.names_model(want):
            self.take_models(holders, want, paths)
        else:
            if holders[0] is self.unit and (self.layout not in ("ours", "export") or want.bearers):
                self.headcount.settle()
            self.take_wargear(holders, want, paths)
        return None

    def take_unit(self, holders: list[Node], want: Want, paths: list[Path]) -> None:
        count, size = want.phrase.count or 1, None
        if count > 1 and not want.option.traits.models:
            count, size = 1, count
        for _ in range(min(count, MOST_UNITS)):
            spot = self.dealer.choose(all_spots(holders, paths, ()), want)
            node, _ = hand_to(spot, 1, apart=True)
            inner = Outfit(node, Ranks(node), self.forks, self.layout)
            placed = want.nodes
            inner.arm(want, size, "squad")
            want.nodes = [*placed, node]
            self.findings += inner.findings
        if count > MOST_UNITS:
            self.findings.append(
                findings.unplaced(want.line, f"{count} of {want.name} is too many.")
            )

    def take_models(self, holders: list[Node], want: Want, paths: list[Path]) -> None:
        if self.layout == "app" and kinds.stands_as_listed(self.unit, want):
            return
        count = want.phrase.count
        is_ranker = self.ranks.is_ranker(want.option)
        if count is None and is_ranker and self.layout == "typed" and self.is_for_all(want):
            count = self.headcount.places_left()
        if count and self.layout == "app" and stems(want.phrase.words) == bare_name(want.option):
            count = max(0, count - kinds.compulsory(self.unit, want))
        if count == 0:
            self.dealer.parties[want] = []
            self.take_all([self.unit], want)
            return
        count = count or 1
        if self.layout != "ours" and holders[0].total > 1 and want.phrase.count:
            count = max(1, count // holders[0].total)
        spot = self.dealer.choose(all_spots(holders, paths, ()), want)
        if (
            1 <= spot.room < count
            and self.layout != "typed"
            and (twin := kinds.twin_of(holders[0], want))
        ):
            rest = replace(want.phrase, count=count - int(spot.room), price=None, figure=None)
            count, want.phrase = int(spot.room), replace(rest, count=int(spot.room))
            self.take(holders, replace(want, phrase=rest, asker=Node(holders[0], twin), nodes=[]))
        node, _ = hand_to(spot, count, apart=True)
        want.nodes.append(node)
        self.headcount.unsettled = True
        is_part = self.layout == "typed" and (not want.phrase.count or want.opened)
        if is_part or want.implied:
            self.headcount.open_ended.add(node)
        if want.phrase.count or want.opened or want.implied:
            self.headcount.counted.append(node)
        self.dealer.parties[want] = [node]
        self.dealer.stacks.append(want.nodes)
        self.take_all([node], want)

    def is_for_all(self, want: Want) -> bool:
        is_many = (is_plural(want.phrase.words) and bool(self.headcount.size)) or want.phrase.every
        return want.implied or is_many

    def take_mastery(self, want: Want) -> None:
        """The data has an option for each level, or one that adds a level."""
        index = self.unit.option.derive(reach)
        levels = {name: index.dialect.level_in(words_of(name)) for name in index.things}

        def level_of(option: Option) -> int:
            return levels.get(option.name.strip()) or option.traits.mastery

        def level() -> int:
            held = (self.unit, *members(self.unit))
            extra = sum(each.option.traits.extra_mastery * each.number for each in held)
            return max(level_of(each.option) for each in held) + extra

        words = {word for name in index.dialect.mastery for word in name} | {"psyker"}
        names = (it for it in index.things if levels[it] or words & {*stems_of(it)})
        paths = [path for name in names for path in index.things[name]]
        exact = [each for each in paths if level_of(each[-1]) == want.mastery]
        steps = [each for each in paths if each[-1].traits.extra_mastery]
        for _ in range(min(want.mastery, 5)):
            if level() < want.mastery and (exact or steps):
                hand_to(
                    self.dealer.choose(all_spots([self.unit], exact or steps, ()), want), 1, False
                )
        if level() != want.mastery:
            message = f'{self.unit.option.name.strip()} cannot have "{want.phrase.name}".'
            self.findings.append(findings.unplaced(want.line, message))

    def take_wargear(self, holders: list[Node], want: Want, paths: list[Path]) -> None:
        if self.layout in ("ours", "export") and any(len(it) == 1 for it in paths):
            paths = [each for each in paths if len(each) < 2]
            held, count = holders[0].total, want.phrase.count
            is_each = self.layout == "ours" or is_pool(paths[0][-1]) or not count
            if len(holders) == 1 and not want.bearers and (is_each or (count or 0) % held == 0):
                number = (count or 1) // (1 if is_each else held)
                if not count and is_pool(paths[0][-1]):
                    number = self.pooled_number(holders[0], want, paths[0][-1])
                return self.take_as_listed(holders[0], want, paths, number)
        if want.bearers and want.bearers.name:  # of the rank and file, so not their leader's
            ranks = [it for it in paths if not is_model(it[0]) or self.ranks.is_ranker(it[0])]
            paths = ranks or paths
        share = Allotting(self.ranks, self.forks, self.layout).of(holders, want, paths)
        want.may_be_for_all = share.is_guess
        party = self.dealer.parties.setdefault(want.bearers, []) if want.bearers else []
        given = 0
        if share.total:
            while given < share.total and (
                more := self.dealer.round(holders, want, paths, share.total - given, party)
            ):
                given += more
        else:
            served: list[Node] = list(party)
            for _ in range(share.each):
                given += self.dealer.round(holders, want, paths, share.bearers, served)
            party[:] = served
        wanted = share.total or (share.bearers * share.each if share.bearers < ALL else 1)
        is_carried = self.layout == "app" and kinds.is_carried(self.unit, want)
        if given < wanted and not (self.is_pair(want, given) or is_carried):
            self.dealer.force(holders, want, paths, wanted - given)
        for node in list(want.nodes) if want.parts else ():
            self.take_all([node], want)
        return None

    def pooled_number(self, stack: Node, want: Want, option: Option) -> int:
        """Without a number it is for all who have room, unless its price is that of one."""
        stated = amount_of(want.phrase)
        if stated and stated != quote(Node(stack, option)) * stack.number:
            return 1
        return int(max(1, min(stack.number, handing.space(stack, option))))

    def take_as_listed(self, holder: Node, want: Want, paths: list[Path], number: int) -> None:
        """Two options of one name may each hold a part of the number."""
        while number > 0:
            spot = self.dealer.choose(all_spots([holder], paths, ()), want)
            is_shared = len(paths) > 1 and 1 <= spot.room < number
            taken = int(spot.room) if is_shared else number
            node, _ = hand_to(spot, taken, apart=bool(want.parts))
            want.nodes += [node] * (node not in want.nodes)
            self.take_all([node], want)
            number -= taken

    def is_pair(self, want: Want, given: int) -> bool:
        """ "2 claws", where the data sells them as one."""
        is_two = {"pair", "two", "2"} & set(words_of(want.name)) or is_plural(words_of(want.name))
        return bool(is_two) and given * 2 == want.phrase.count and self.layout != "ours"
