"""Whether a line is a part of the unit above it, or begins another."""

from collections.abc import Iterator
from math import prod
from typing import NamedTuple

from rules.engine.limits import bounds
from rules.formats.paste.detachments import role_in
from rules.formats.paste.findings import PossibleAnswer
from rules.formats.paste.heads import Head, asker, holds_units
from rules.formats.paste.matching import EXACT, FAIR, SURE, Match
from rules.formats.paste.naming import LABEL, ROLLED
from rules.formats.paste.offers import Path, chain, dialect_of, rule_names, standard_issue, usual
from rules.formats.paste.outline import Said
from rules.formats.paste.phrases import amount_of, joined
from rules.formats.paste.progress import Rebuilding
from rules.formats.paste.remarks import is_remark
from rules.formats.paste.sizes import is_model
from rules.formats.paste.words import MORE, is_collective, is_plural, stems, stems_of, words_of

NOT_AT_ALL = 9.0
LARGEST_SQUAD = 30


class Nearness(NamedTuple):
    """Of a line to an option of the unit."""

    cost: float
    is_model: bool = False
    is_unit: bool = False


class Belonging:
    def __init__(self, progress: Rebuilding) -> None:
        assert progress.draft
        self.progress, self.draft, self.layout = progress, progress.draft, progress.layout
        self.head = self.draft.heads[0]
        self.node = asker(self.draft.holder, self.head.way)
        self.is_formation = self.head.option.derive(holds_units)

    def nearness(self, said: Said) -> Nearness:
        phrase, option = said.phrases[0], self.node.option
        dialect, words = dialect_of(option), phrase.words
        is_label = LABEL.fullmatch(phrase.name) or ROLLED.fullmatch(phrase.name)
        is_told = is_label or is_remark(phrase.name, option.codex.game) or dialect.level_in(words)
        if is_told or phrase.negated or not words:
            return Nearness(0)
        best = min(self.options_like(said), key=lambda each: each.cost, default=None)
        cost = best.cost if best else NOT_AT_ALL
        may_be_rule = self.layout == "export" and amount_of(phrase) is None and cost >= EXACT
        name = "".join(stems_of(said.line.text.partition(",")[0])) if may_be_rule else ""
        if name and name in option.codex.root.derive(rule_names):
            return Nearness(0)
        standard = option.derive(standard_issue).find(words)[:1] if cost >= SURE else []
        if cost >= SURE and (dialect.is_idle(words) or (standard and standard[0].cost < SURE)):
            return Nearness(min(cost, FAIR))
        found = best.found[0][-1] if best else None
        return Nearness(cost, bool(found and is_model(found)), bool(found and found.traits.unit))

    def options_like(self, said: Said) -> Iterator[Match[Path]]:
        offers, node, phrase = self.progress.offers, self.node, said.phrases[0]
        yield from offers.find(node, phrase.words, misnamed=True)
        for last in range(2, len(said.phrases[:4]) + 1):
            yield from offers.literally(node, joined(said.phrases[:last], said.line.text).words)
        if phrase.count:
            yield from offers.literally(node, words_of(phrase.raw))
        earlier = (it for each in self.draft.lines[-6:] for it in each.phrases[:8])
        for other in (*self.head.rest[:8], *earlier):  # of its transport
            for match in offers.find(node, other.words)[:1]:
                if match.found[0][-1].traits.unit:
                    yield from offers.find(asker(node, match.found[0]), phrase.words)[:1]

    def takes_indented(self, said: Said) -> bool:
        progress = self.progress
        if self.is_formation:
            near, members = self.nearness(said), progress.heads(said, self.node)
            is_member = members and (near.is_unit or near.cost >= EXACT or members[0].cost < EXACT)
            return not is_member and (near.cost < SURE or self.layout != "typed")
        if self.layout != "typed" and not self.head.option.traits.army_wide:
            return True
        if (cost := self.nearness(said).cost) < SURE or self.adds_models(said):
            return True
        heads = progress.heads(said)
        is_heading = role_in(progress.codex, said.phrases[0].words) is not None
        return not is_heading and not (heads and heads[0].cost < min(cost, FAIR))

    def adds_models(self, said: Said) -> bool:
        """ "5 extra Marines" """
        return not MORE.isdisjoint(said.phrases[0].words[:1]) and self.nearness(said).is_model

    def takes(self, said: Said, heads: list[Head]) -> bool:
        """A line that is not indented. `heads` are the units that it could begin."""
        near, rival = self.nearness(said), heads[0].cost if heads else NOT_AT_ALL
        if self.layout in ("ours", "app") and said.line.depth <= self.draft.said.line.depth:
            is_part = said.line.written.startswith(("•", "-", "Enhancement"))
            return is_part and said.line.depth == self.draft.said.line.depth and near.cost < rival
        if said.line.text == self.draft.said.line.text and self.layout == "typed":
            return False
        if near.cost >= NOT_AT_ALL or (said.is_talk and len(said.line.text) > 30):
            return False
        if self.layout == "export":
            return self.takes_flattened(said, near, rival)
        if near.is_unit:
            if near.cost >= SURE or heads:
                return near.cost < SURE and self.takes_transport(said, heads[0])
            return not (self.has_transport and self.is_transport(said))
        if not heads or self.adds_models(said):
            return True
        is_same = heads[0].option.name == self.head.option.name
        if near.is_model:
            return (self.takes_own_models if is_same else self.takes_models)(said, near, heads[0])
        if heads[0].option.traits.unit and rival < FAIR and (is_same or self.is_no_wargear(said)):
            return False
        return near.cost < rival or (near.cost == rival and not said.line.apart)

    @property
    def is_bare(self) -> bool:
        """The unit's own line gives only its name."""
        head = self.head
        return not (head.phrase.count or head.implied or any(each.words for each in head.rest))

    def takes_own_models(self, said: Said, near: Nearness, rival: Head) -> bool:
        """ "5 Scouts" under "Scout Squad" are its models. The same line twice is two units."""
        phrase, own, is_first = said.phrases[0], self.head.phrase, not self.draft.lines
        if not self.is_bare:
            return near.cost < rival.cost - SURE / 2 and not phrase.count and not rival.implied
        is_other = stems(phrase.words) != stems(own.words)
        if phrase.count and own.figure and own.figure <= LARGEST_SQUAD:  # it has a size
            if phrase.count > own.figure or not is_other:
                return False
            if phrase.count < own.figure - 1:
                return self.is_said_to_belong(said)
        is_part = (is_other and is_collective(own.words)) or bool(
            phrase.count and (is_other or is_first)
        )
        return is_part and not is_collective(phrase.words) and (is_first or not said.line.apart)

    def takes_models(self, said: Said, near: Nearness, rival: Head) -> bool:
        """Such as drones, which may also be a unit of their own."""
        draft, phrase, lead = self.draft, said.phrases[0], rival.cost - near.cost
        if lead <= -SURE / 2 or said.line.apart or said.line.depth < draft.said.line.depth:
            return False
        is_heading = self.is_bare and not self.head.option.traits.models
        if lead >= SURE / 2 or draft.lines or (is_heading and near.cost < EXACT <= rival.cost):
            return lead >= 0 or not draft.lines
        is_many = phrase.count > 2 if phrase.count else is_plural(phrase.words)
        if near.cost >= EXACT or is_many:
            return False
        return self.is_said_to_belong(said)

    def is_said_to_belong(self, said: Said) -> bool:
        part = f"A part of {self.head.option.name.strip()}"
        choices = [PossibleAnswer("unit", "A unit of its own"), PossibleAnswer("option", part)]
        return bool(self.progress.findings.ask(said.line, "Where does this belong?", choices))

    def is_no_wargear(self, said: Said) -> bool:
        """It is told as a unit is, or the unit above could not have so many, or has it anyway."""
        phrase, option = said.phrases[0], self.node.option
        found = self.progress.offers.find(self.node, phrase.words)[:1]
        if said.line.apart or is_collective(phrase.words) or not found or found[0].cost >= SURE / 2:
            return True
        path = found[0].found[0]
        is_mount = option.traits.models and path[-1].traits.becomes
        most = 1 if is_mount else prod(bounds(each)[1] for each in chain(self.node, path))
        return (phrase.count or 1) > most or path[-1] in option.derive(usual)

    def takes_flattened(self, said: Said, near: Nearness, rival: float) -> bool:
        """An export that has lost its indents: only the prices tell where a unit ends."""
        draft, depth = self.draft, self.draft.said.line.depth
        if said.line.depth < depth or any(each.line.depth > depth for each in draft.lines):
            return False
        if not (near.is_model or near.is_unit):
            return near.cost < max(rival, EXACT)
        if max(rival, near.cost) >= SURE:
            return near.cost < rival
        whole, stated = amount_of(self.head.phrase), amount_of(said.phrases[0])
        if whole is None or stated is None:
            return near.cost <= rival and stated is None
        parts = (it for it in draft.lines if it.phrases and any(self.nearness(it)[1:]))
        return sum(amount_of(each.phrases[0]) or 0 for each in parts) + stated <= whole

    @property
    def has_transport(self) -> bool:
        told = [*(self.draft.said.rest([each]) for each in self.head.rest), *self.draft.lines]
        return any(self.is_transport(each) for each in told if each.phrases)

    def is_transport(self, said: Said) -> bool:
        found = () if said.phrases[0].negated else self.options_like(said)
        return any(it.cost < SURE and it.found[0][-1].traits.transport for it in found)

    def takes_transport(self, said: Said, rival: Head) -> bool:
        """One on the line below a unit is its own, unless it has one."""
        is_one = (said.phrases[0].count or 1) == 1 and not self.head.phrase.copies
        return (
            bool(rival.option.traits.transport)
            and is_one
            and not (self.has_transport or said.line.apart)
        )
