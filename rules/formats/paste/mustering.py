"""Putting the units that have been read into the list, with all that the text says of them."""

import re
from dataclasses import dataclass, field
from typing import Literal

from msgspec.structs import replace

from rules.engine import pricing
from rules.engine.categories import categorise
from rules.engine.tree import Force, Holder, Node, Roster
from rules.engine.visibility import label_of
from rules.formats.paste import findings
from rules.formats.paste.detachments import Detachments
from rules.formats.paste.effort import Effort
from rules.formats.paste.findings import Findings, PossibleAnswer
from rules.formats.paste.fitting import Draft, Fit, Fitter
from rules.formats.paste.heads import Head, has_room, holds_units
from rules.formats.paste.lines import Line
from rules.formats.paste.matching import SURE
from rules.formats.paste.offers import Offers
from rules.formats.paste.outline import Said, TextStyle
from rules.formats.paste.phrases import amount_of
from rules.formats.paste.prices import StatedPrice, units_within
from rules.formats.paste.remarks import Remarks, subject_of
from rules.formats.paste.weighing import BROKEN, LAST_RESORT, MISPRICED
from rules.lists.document import MAX_NAME, MAX_NOTES
from rules.lists.edits import defaults, options
from rules.lists.edits.primitives import duplicate, specify
from rules.lists.edits.sizes import check_size
from rules.words import comparable, listed

SectionKind = Literal["title", "detachment", "role"]
ROUND = 50  # a title's number that is a multiple of this is the size of the game
YEARS = range(2001, 2040)
ILLEGAL = BROKEN / 2  # against a book: its data may be at fault, so a price says more


@dataclass
class HeadedUnits:
    """A heading, and the units under it."""

    kind: SectionKind
    said: Said
    nodes: list[Node] = field(default_factory=list)


@dataclass(frozen=True)
class Trace:
    """The lines that became these selections."""

    lines: tuple[int, ...]
    ids: tuple[str, ...]


def size_of_game(line: Line) -> int | None:
    found = re.search(r"\((\d,?\d{2,3}) points?(?: limit)?\)", line.text, re.I)
    return int(found[1].replace(",", "")) if found else None


class Muster:
    def __init__(
        self, roster: Roster, offers: Offers, found: Findings, layout: TextStyle, effort: Effort
    ) -> None:
        self.roster, self.offers, self.findings = roster, offers, found
        self.layout, self.effort = layout, effort
        self.remarks = Remarks(roster)
        self.formations: list[tuple[int, Node]] = []  # that are open, by the depth of their lines
        self.all_formations: dict[Node, Line] = {}
        self.sections: list[HeadedUnits] = []
        self.open_sections: list[HeadedUnits] = []
        self.claims: list[StatedPrice] = []
        self.sources: list[tuple[tuple[int, ...], list[Node]]] = []
        self.limit: int | None = None  # that an army-wide choice names
        self.cost = 0.0

    def fit(self, draft: Draft) -> None:
        option, line = draft.heads[0].option, draft.said.line
        if option.traits.army_wide:
            for twin in draft.holder.copies(option):
                if defaults.is_spare(twin) or not draft.heads[0].phrase.words:
                    twin.detach()
        fitter = Fitter(draft, self.offers, self.layout, self.effort)
        close = fitter.close_readings()
        chosen = close[0]
        if len(close) > 1 or chosen.is_odd or chosen.is_suspect:
            fault = (
                "The unit cannot be of this size."
                if chosen.is_odd
                else "As we read it, it breaks a limit."
            )
            question = "Which is meant?" if len(close) > 1 else f"{fault} Is this what is meant?"
            choices = [PossibleAnswer(each.label, each.label, each.points) for each in close]
            chosen = close[self.findings.ask(line, question, choices)]
        kept = fitter.keep(chosen)
        if len(close) > 1:  # the choices say as much
            kept.findings = [each for each in kept.findings if each.kind != "guessed"]
        self.enter(kept, draft)

    def enter(self, fit: Fit, draft: Draft) -> None:
        node, line = fit.node, draft.said.line
        self.findings.add(*fit.findings)
        self.cost += ILLEGAL * bool(fit.broken or fit.is_odd)
        self.cost += MISPRICED * any(each.difference() for each in fit.claims)
        self.cost += ILLEGAL * (fit.cost >= LAST_RESORT)
        self.claims += fit.claims
        if node.option.traits.army_wide and not pricing.points(node):
            self.limit = self.limit or size_of_game(line)
        if draft.said.custom_name not in ("", label_of(node).strip(), node.option.traits.called):
            specify(node, custom_name=draft.said.custom_name[:MAX_NAME])
        self.hear(fit, draft)
        fit.outfit.headcount.gather()
        nodes = [node, *(self.copy(node) for _ in range(fit.copies - 1))]
        lines = (line.number, *(each.line.number for each in draft.lines))
        self.sources.append((tuple(dict.fromkeys(lines)), nodes))
        for section in self.open_sections:
            section.nodes += (it.top for it in nodes if it.top not in section.nodes)
        for outer in reversed(list(node.lineage())):
            if outer.option.derive(holds_units) and outer not in self.all_formations:
                self.all_formations[outer] = line
                self.formations.append((line.depth, outer))

    def copy(self, node: Node) -> Node:
        self.effort.check()
        twin = duplicate(node)
        pairs = dict(zip((node, *node.walk()), (twin, *twin.walk()), strict=True))
        own = [link for link in self.remarks.links if link[1] is node and link[3] in pairs]
        self.remarks.links += ((line, twin, verb, pairs[it]) for line, _, verb, it in own)
        return twin

    def hear(self, fit: Fit, draft: Draft) -> None:
        for want in (fit.root, *fit.root.walk()):
            nodes = [each for each in want.nodes if each.id in self.roster.nodes]
            subject = subject_of(nodes[0]) if nodes else fit.node
            for line, remark in want.remarks:
                self.remarks.hear(remark, subject, line)
            phrase = want.phrase
            if phrase.custom_name and nodes:
                specify(nodes[0], custom_name=phrase.custom_name[:MAX_NAME])
            if phrase.label and nodes:
                name = draft.said.custom_name if want is fit.root else ""
                label = comparable(f"{name or phrase.name} {phrase.label}")
                self.remarks.labels.setdefault(label, []).append(nodes[0])
            if phrase.joint == "in" and want is not fit.root and nodes and want.option.traits.unit:
                self.remarks.links.append((want.line, fit.node, "rides in", nodes[0]))

    def buyer_for(self, said: Said, rival: float) -> tuple[Holder, list[Head]] | None:
        """The first unit that could have this line's as its transport, and has none."""
        first, *rest = said.phrases
        units = (it for _, nodes in self.sources for it in nodes if it.option.traits.unit)
        for unit in sorted(units, key=lambda each: each.option.traits.models != 0)[:60]:
            for match in self.offers.find(unit, first.words)[:1]:
                path = match.found[0]
                is_near = match.cost < min(rival - SURE / 2, 1.7) and path[-1].traits.unit
                if is_near and has_room(unit, path) and not any(units_within(unit)):
                    return unit, [Head(match.cost, path, first, tuple(rest))]
        return None

    def leave_formations(self, role: str | None) -> None:
        """All of them, or at a heading, those beside which such a role has slots of its own."""
        if self.formations and role is not None:
            force = self.formations[0][1].force
            names = {force.codex.category_name(role) for role in force.on_chart}
            if names.isdisjoint(role.split(", ")):
                return
        self.formations = []

    def begin_section(self, said: Said, kind: SectionKind) -> None:
        kept = {"title": (), "detachment": ("title",), "role": ("title", "detachment")}[kind]
        self.open_sections = [each for each in self.open_sections if each.kind in kept]
        self.open_sections.append(HeadedUnits(kind, said))
        self.sections.append(self.open_sections[-1])

    def subtotal(self, line: Line, stated: float) -> None:
        """A sum on a line of its own: of the unit above, of a section, or of all so far."""
        so_far = [node for force in self.roster.all_forces for node in force.children]
        sums = [list(each.nodes) for each in reversed(self.open_sections)]
        sums += [self.sources[-1][1], so_far] if self.sources else []
        claims = [StatedPrice(line, "What stands above", stated, nodes) for nodes in sums if nodes]
        if claims:
            self.claims.append(next((it for it in claims if not it.difference()), claims[0]))

    def rename(self, force: Force, name: str) -> None:
        force.detachment = replace(force.detachment, custom_name=name[:MAX_NAME])

    def note(self, force: Force, remark: str) -> None:
        notes = remark.partition(":")[2].strip()[:MAX_NOTES]
        force.detachment = replace(force.detachment, notes=notes)

    def finish(self, detachments: Detachments) -> None:
        roster = self.roster
        categorise(roster)
        for node, line in reversed(self.all_formations.items()):
            self.effort.check()
            self.complete(node, line)
        detachments.finish()
        for force in roster.all_forces:
            defaults.fill_force(force)
        changed = {key for node in roster.nodes.values() for key in node.keys}
        defaults.refill_affected(roster, changed)
        check_size(roster)
        self.findings.add(*self.remarks.apply(self.effort, self.layout == "ours"))
        categorise(roster)
        pricing.price(roster)
        for section in self.sections:
            prices = [it for each in section.said.phrases if (it := amount_of(each))]
            if prices and section.kind != "title" and prices[-1] > 30 and prices[-1] not in YEARS:
                name = section.said.phrases[0].name or "This part"
                self.claims.append(StatedPrice(section.said.line, name, prices[-1], section.nodes))
        self.findings.add(*filter(None, (each.difference() for each in self.claims)))

    def complete(self, formation: Node, line: Line) -> None:
        """One that is named alone gets its compulsory units. Where some are listed, the others
        may have been misread, so they are asked about."""
        before = set(units_within(formation))
        defaults.fill(formation)
        added = [each for each in units_within(formation) if each not in before]
        if not added:
            return
        names = listed(dict.fromkeys(each.option.name.strip() for each in added))
        name = formation.option.name.strip()
        keeps = self.layout == "typed" and not before
        if self.layout == "typed" and before:
            question = f"{name} needs {names}, which the text does not list under it."
            choices = [
                PossibleAnswer("add", "Add what it needs"),
                PossibleAnswer("leave", "Leave it as written"),
            ]
            keeps = not self.findings.ask(line, question, choices)
        elif keeps:
            self.findings.add(findings.guessed(line, name, f"one with {names}"))
        for node in () if keeps or (self.layout == "export" and not before) else added:
            node.detach()
            if not node.parent.copies(node.option):
                options.drop(node.parent, node.option)
