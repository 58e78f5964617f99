"""Reading the phrases of a unit, in turn, into what they ask for."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rules.engine.limits import bounds
from rules.engine.quotes import quote
from rules.engine.visibility import is_hidden
from rules.formats.paste import findings
from rules.formats.paste.findings import Finding
from rules.formats.paste.lines import Line
from rules.formats.paste.matching import EXACT, LEFT_OUT, MINOR, SURE, Match
from rules.formats.paste.naming import LOOSEST, ROLLED, Naming
from rules.formats.paste.offers import (
    Offers,
    Path,
    chain,
    dialect_of,
    reach,
    usual,
)
from rules.formats.paste.outline import Said, TextStyle, Tie
from rules.formats.paste.owners import TIES, Attachment, Owners
from rules.formats.paste.phrases import Phrase, amount_of, is_amount, joined, retold
from rules.formats.paste.remarks import is_remark
from rules.formats.paste.sizes import bare_name
from rules.formats.paste.wants import Want
from rules.formats.paste.weighing import LESS_USUAL, Forks
from rules.formats.paste.words import COLLECTIVE, Words, stems, stems_of, words_of


class Binder:
    def __init__(self, root: Want, offers: Offers, forks: Forks, layout: TextStyle) -> None:
        self.root, self.offers, self.forks, self.layout = root, offers, forks, layout
        self.dialect = dialect_of(root.option)
        self.owners = Owners(root, layout)
        self.naming = Naming(root, offers, layout)
        self.is_strained = False  # a number was taken from the option that it follows
        self.is_loose = False  # some name or its owner was guessed
        self.apart: list[float] = []  # the prices of models that are added to its size
        self.unknown: list[tuple[Words, Finding]] = []  # unless the unit has it without choosing
        self.groups: list[Want] = []  # of models without a name
        self.findings: list[Finding] = []
        self.priced: list[Want] = []  # phrases that ask for nothing, and have a price after them
        self.totals: list[tuple[Line, float]] = []  # prices that stand alone
        self.figures: list[tuple[Line, Phrase]] = []  # those of them that may be no price

    def idle_groups(self) -> list[Want]:
        """Numbers of models that are given nothing to carry."""
        armed = {each.bearers for each in self.root.walk()}
        return [it for it in self.groups if it.phrase.count and it not in armed and it.is_idle]

    def read(self, said: Said, phrases: Sequence[Phrase], is_head: bool) -> None:
        line = self.line = self.owners.line = said.line
        self.owners.previous = None
        if not is_head:
            self.owners.step_back(line)
        subject = next(
            (it for it in reversed(self.owners.open) if it.line.depth < line.depth), self.root
        )
        if said.remark:
            subject.remarks.append((line, said.remark))
        place = 0
        while place < len(phrases):
            self.forks.effort.check()
            place += self.take(phrases[place:], first=not place and not is_head)
        leader = next((it for it in self.owners.open if it.leads_line and it.line is line), subject)
        leader.remarks += ((line, each) for each in said.references)

    def take(self, phrases: Sequence[Phrase], first: bool) -> int:
        """Returns how many of the phrases it has used."""
        phrase = phrases[0]
        if is_amount(phrase):
            self.take_amount(phrase, is_last=len(phrases) == 1)
            return 1
        scopes = self.owners.scopes(phrase)
        following = phrases[1] if len(phrases) > 1 else None
        if used := self.take_whole(phrases, scopes, first):
            return used
        if not phrase.words or self.is_anyone(phrase, following):
            self.add_group(phrase, first)
            self.groups[-1].is_idle = not any(each.words for each in phrases[1:])
        elif (
            self.layout != "ours"
            and following
            and following.joint == ":"
            and self.naming.is_label(phrase, scopes)
        ):
            return len(phrases) if ROLLED.fullmatch(phrase.name) else 1
        else:
            named = self.owners.previous
            if not (phrase.negated or phrase.count == 0) and not self.take_named(
                phrase, scopes, first
            ):
                self.take_unknown(phrase, scopes, first)
            if self.owners.previous is named and amount_of(phrase) is not None:
                self.priced.append(Want(phrase, self.line, "", self.root.asker))
        return 1

    def take_amount(self, phrase: Phrase, is_last: bool) -> None:
        stated, previous = amount_of(phrase), self.owners.previous
        leader = next(
            (it for it in self.owners.open if it.leads_line and it.line is self.line), None
        )
        owner = leader if is_last and not phrase.level else previous
        if phrase.joint == "=" and not (leader and leader.option.traits.unit):
            owner = None
        if owner and owner.name and (owner is leader or amount_of(owner.phrase) is None):
            owner.phrase = replace(owner.phrase, price=phrase.price, figure=phrase.figure)
        elif stated is not None:
            self.totals.append((self.line, stated))
            self.figures += [(self.line, phrase)] * (phrase.price is None)

    def take_whole(self, phrases: Sequence[Phrase], scopes: list[Attachment], first: bool) -> int:
        """A name that has joints or a number in it."""
        for last in range(min(len(phrases), 8), 0, -1):
            span = phrases[:last]
            if not span[-1].words:
                continue
            whole = joined(span, self.line.text) if last > 1 else span[0]
            if self.take_literal(whole, last, scopes, first):
                return last
            if last > 1 and self.naming.is_rule(words_of(whole.raw)):
                return last
            joints = {each.joint for each in span[1:]}
            if 1 < last <= 3 and joints <= {"and", "with", "(", "+"} and span[0].words:
                is_plain = not any(each.count or each.negated for each in span[1:])
                found = self.naming.contenders(whole.words, scopes) if is_plain else []
                found = [it for it in found if self.naming.has_all(it[1], span)]
                found = [it for it in found if not self.naming.is_one_of(it[1], span, scopes)]
                if found and self.layout != "ours":
                    self.add(whole, found, first)
                    return last
        return 0

    def take_literal(
        self, whole: Phrase, parts: int, scopes: list[Attachment], first: bool
    ) -> bool:
        plain, raw = replace(whole, words=words_of(whole.name)), words_of(whole.raw)
        is_exact = self.layout in ("ours", "export")
        ways = [plain] if not whole.negated and (parts > 1 or is_exact) else []
        if raw != plain.words:
            whole = replace(whole, words=raw, count=None, negated=False)
            ways.insert(len(ways) if " x " in whole.raw[:7] else 0, whole)
        if whole.copies and (
            both := re.fullmatch(r"(\d+) ?x? (.+)", whole.raw)
        ):  # "1x Two Pistols"
            ways.append(replace(whole, words=words_of(both[2]), count=int(both[1]), copies=None))
        for scope in scopes[: 1 if self.layout == "ours" else None]:
            for way in ways:
                found = self.offers.literally(scope.want.asker, way.words)
                if is_exact and not (scope.left and not scope.left.name):
                    found = [it for it in found if self.naming.is_direct(it)]
                if found:
                    spelt = (it for it in found if it.name.casefold() == way.name.casefold())
                    self.add(way, [(scope, next(spelt, found[0])._replace(cost=0))], first)
                    return True
        return False

    def take_named(self, phrase: Phrase, scopes: list[Attachment], first: bool) -> bool:
        typed = phrase.raw if phrase.joint != "in" else f"in {phrase.raw}"
        game = self.root.option.codex.game
        remark = next((it for it in (typed, phrase.name) if is_remark(it, game)), None)
        if (
            self.layout == "ours"
            and amount_of(phrase) is None
            and self.naming.is_standard(phrase, scopes, EXACT)
        ):
            return True
        found = self.naming.contenders(phrase.words, scopes)
        if (
            found
            and found[0][0].left
            and self.layout == "app"
            and self.naming.has_anyway(scopes[0], phrase)
        ):
            return True
        is_bought = (
            found and found[0][1].cost < SURE and any(found[0][1].found[0][-1].costs.values())
        )
        if remark and not is_bought and (self.layout == "typed" or remark.casefold() == "warlord"):
            scopes[0].want.remarks.append((self.line, remark))
            return True
        if self.naming.is_first_model(phrase, found):
            found = self.naming.as_compulsory(phrase, found)
        least = min((match.cost for _, match in found), default=LOOSEST)
        if least >= 0.5 and (level := self.dialect.level_in(phrase.words)):
            self.root.parts.append(Want(phrase, self.line, "", self.root.asker, mastery=level))
            return True
        rival = least - MINOR - EXACT if is_bought and phrase.count else least
        if least >= 0.5 and self.naming.is_standard(phrase, scopes, rival):
            return True
        if least > LEFT_OUT and self.layout == "typed" and self.take_apart(phrase, scopes, least):
            return True
        if found := found or self.naming.contenders(phrase.words, scopes, misnamed=True):
            self.add(phrase, found, first)
        return bool(found)

    def take_apart(self, phrase: Phrase, scopes: list[Attachment], least: float) -> bool:
        """Several names with nothing between them, or one with a number after it."""
        words = phrase.words
        if len(words) > 1 and words[-1].isdecimal() and self.naming.contenders(words[:-1], scopes):
            counted = replace(phrase, words=words[:-1], count=int(words[-1][:3]))
            return self.take_named(counted, scopes, first=False)
        for scope in scopes if least >= LOOSEST else ():
            parts = self.offers.apart(scope.want.asker, words)
            if len(parts) > 1 and all(cost < SURE for cost, _ in parts):
                for place, (_, part) in enumerate(parts):
                    own = retold(phrase, part, "," if place else phrase.joint)
                    own = replace(own, count=None if place else phrase.count)
                    self.take_named(own, self.owners.scopes(own), first=False)
                return True
        return False

    def is_anyone(self, phrase: Phrase, following: Phrase | None) -> bool:
        """ "Every model: ...", "the rest with ..." """
        anyone = {"every", "model", "rest", "other", "remaining", "guy", "man", "them", "whole"}
        is_tied = following is not None and following.joint in TIES
        return is_tied and set(stems(phrase.words)) <= anyone | COLLECTIVE

    def add_group(self, phrase: Phrase, first: bool) -> None:
        is_all = phrase.count is None
        group = Want(
            replace(phrase, every=is_all), self.line, "", self.root.asker, leads_line=first
        )
        group.opened = True
        self.owners.open = [
            it for it in self.owners.open if it.name and self.owners.is_tied(it, phrase)
        ]
        group.within = self.owners.open[-1] if self.owners.open else self.root
        self.owners.open.append(group)
        self.groups.append(group)
        self.owners.previous = group

    def add(self, phrase: Phrase, found: list[tuple[Attachment, Match[Path]]], first: bool) -> None:
        if self.is_issued(phrase, found[0][1]):
            message = f'"{phrase.name}" has no price, and is not free here.'
            self.unknown.append((stems(phrase.words), findings.unplaced(self.line, message)))
            return
        least = min(scope.cost + match.cost for scope, match in found)
        ways = [(scope.cost + match.cost - least, (scope, match)) for scope, match in found]
        scope, match = self.forks.pick(ways)
        self.forks.cost += match.cost / 2
        holder = scope.want
        if phrase.copies and str(phrase.count) in words_of(match.name):  # "1x 2x Rocket Pods"
            phrase = replace(phrase, count=phrase.copies, copies=None, of_models=False)
        self.is_loose |= match.cost >= SURE / 2 or (
            first and self.line.depth <= self.root.line.depth
        )
        self.is_loose |= bool(phrase.count) and len(phrase.words) > len(words_of(match.name)) > 0
        path = self.path_for(phrase, holder, match)
        want = Want(phrase, self.line, match.name, chain(holder.asker, path)[-1], holder)
        want.leads_line, want.bearers = first, self.owners.bearers_of(want, scope, match)
        is_its_choice = self.root.option.traits.army_wide and self.layout != "typed"
        is_its_kind = self.layout == "app" and stems(phrase.words) == bare_name(path[-1])
        if match.cost >= 0.35 and not (is_its_choice or is_its_kind):
            self.findings.append(findings.guessed(self.line, phrase.name, path[-1].name.strip()))
        is_half = match.cost >= SURE and any(
            it.name == want.name
            and it is self.owners.previous
            and {*it.phrase.words}.isdisjoint(phrase.words)
            for it in holder.parts
        )
        if not is_half:  # as the second of "hammer, shield" is, where the data has them as one
            holder.parts.append(want)
        inner = self.owners.open.index(holder) + 1 if holder in self.owners.open else 0
        stay = [
            it
            for it in self.owners.open[inner:]
            if it is want.bearers or self.owners.stays(it, scope)
        ]
        self.owners.open[inner:] = [*stay, want]
        self.owners.previous = want

    def is_issued(self, phrase: Phrase, match: Match[Path]) -> bool:
        """Our Markdown lists what a model comes with, of which the data may sell another."""
        is_sold = all(any(path[-1].costs.values()) for path in match.found)
        may_be = self.layout == "ours" and is_sold and amount_of(phrase) is None
        return may_be and self.forks.pick([(0, False), (LESS_USUAL, True)])

    def path_for(self, phrase: Phrase, holder: Want, match: Match[Path]) -> Path:
        """Models of one name may differ in their numbers and their options."""
        nearest = min(match.found, key=len)
        twins = [each for each in match.found if len(each) == len(nearest)][:20]
        if not nearest[-1].traits.models or nearest[-1].traits.unit or len(twins) < 2:
            return nearest

        def misfit(path: Path) -> tuple[float, ...]:
            node = chain(holder.asker, path)[-1]
            least, most = bounds(node)
            is_named = any(each.option is path[-1] for each in holder.parts)
            is_other = stems_of(path[-1].name) != stems_of(match.name)
            is_misfit = not least <= (phrase.count or 1) <= most
            is_rare = path[-1] not in holder.option.derive(usual)
            return (
                is_other,
                is_hidden(node),
                is_misfit,
                is_named and least == most,
                quote(node),
                is_rare,
            )

        return self.forks.pick(
            [(LESS_USUAL * bool(n), it) for n, it in enumerate(sorted(twins, key=misfit)[:3])]
        )

    def take_unknown(self, phrase: Phrase, scopes: list[Attachment], first: bool) -> None:
        if phrase.joint == "in" and self.layout == "typed":
            scopes[-1].want.remarks.append((self.line, Tie("rides in", phrase.name)))
        elif self.root.option.traits.army_wide and self.root.parts and phrase.level:
            return  # the rule that the choice brings
        else:
            holder = next((it.want for it in scopes if it.cost == 0 and it.want.opened), self.root)
            message = f'{holder.option.name.strip()} has no option "{phrase.name}".'
            near = holder.option.derive(reach).nearest(phrase.name)
            finding = findings.unplaced(self.line, message, phrase.name, near)
            self.unknown.append((stems(phrase.words), finding))
