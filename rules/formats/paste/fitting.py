"""One unit's lines as a selection: each way to read them is built, and judged by the evidence."""

from collections import Counter
from dataclasses import dataclass, field

from rules.army.muster import collect
from rules.army.unit import Unit
from rules.engine import pricing
from rules.engine.tree import Holder, Node
from rules.engine.violations import BrokenLimit, broken_among_options
from rules.engine.visibility import name_of
from rules.formats.paste import findings
from rules.formats.paste.binding import Binder
from rules.formats.paste.claims import claims_of
from rules.formats.paste.counting import Counts, LeadingNumber
from rules.formats.paste.effort import Effort
from rules.formats.paste.findings import Finding
from rules.formats.paste.heads import Head, has_room, holds_units
from rules.formats.paste.offers import Offers, usual
from rules.formats.paste.outfit import Outfit
from rules.formats.paste.outline import Said, TextStyle
from rules.formats.paste.phrases import retold
from rules.formats.paste.prices import StatedPrice, own_points, reprice, units_within
from rules.formats.paste.shares import taken_as_one
from rules.formats.paste.sizes import Ranks, is_model, members
from rules.formats.paste.stock import taken_as_stock
from rules.formats.paste.wants import Want
from rules.formats.paste.weighing import (
    BROKEN,
    CLOSE,
    MISPRICED,
    UNPLACED,
    Forks,
    tries,
)
from rules.formats.paste.words import Words, stems_of
from rules.lists.edits import defaults
from rules.lists.edits.primitives import add
from rules.words import counted, tidy


@dataclass
class Draft:
    """The lines of one unit."""

    said: Said
    heads: list[Head]
    holder: Holder
    lines: list[Said] = field(default_factory=list)


@dataclass
class Fit:
    way: tuple[int, ...]
    cost: float
    broken: int
    node: Node
    added: Node  # the outermost selection that was made for it
    root: Want
    outfit: Outfit
    copies: int
    findings: list[Finding]
    claims: list[StatedPrice]
    outcome: tuple[object, ...]
    points: float
    label: str
    is_strained: bool  # it keeps its limits only by reading a number in an unusual way
    is_odd: bool  # of a size that the unit cannot have
    is_suspect: bool  # it breaks a limit, and a guess may be why


class Fitter:
    def __init__(self, draft: Draft, offers: Offers, layout: TextStyle, effort: Effort) -> None:
        self.draft, self.offers, self.layout, self.effort = draft, offers, layout, effort
        self.standing: Fit | None = None

    def close_readings(self) -> list[Fit]:
        """The best, and those that come close to it and are another unit."""
        best, *others = tries(self.attempt, self.effort)
        found = {best.outcome: best}
        for each in others:
            if each.cost < best.cost + CLOSE or (best.is_strained and not each.way):
                found.setdefault(each.outcome, each)
        return list(found.values())

    def keep(self, fit: Fit) -> Fit:
        """Leave this one in the list."""
        return fit if fit is self.standing else self.attempt(Forks(fit.way, self.effort))

    def attempt(self, forks: Forks) -> Fit:
        self.effort.check()
        if self.standing:
            self.standing.added.detach()
        draft = self.draft
        head = forks.pick([(each.cost, each) for each in draft.heads])
        added, node = make_way(draft.holder, head)
        defaults.fill(node)
        root = Want(head.phrase, draft.said.line, node.option.name, node)
        binder = self.bind(root, head, forks)
        ranks = Ranks(node)
        number = Counts(self.layout).choose(root, ranks, binder)
        outfit = Outfit(node, ranks, forks, self.layout)
        outfit.arm(root, number.size, number.counting)
        if node.option.derive(holds_units):
            defaults.strip(node)  # its units are yet to be read
        self.standing = self.judged(forks, added, root, outfit, binder, number)
        if head.cost >= 0.35 and head.phrase.words:
            guess = findings.guessed(root.line, head.phrase.name, node.option.name.strip())
            self.standing.findings.insert(0, guess)
        return self.standing

    def bind(self, root: Want, head: Head, forks: Forks) -> Binder:
        binder = Binder(root, self.offers, forks, self.layout)
        binder.naming.is_implied = True
        binder.read(self.draft.said, [retold(head.phrase, it, ";") for it in head.implied], True)
        for want in root.parts:
            want.implied = True
        binder.owners.open, root.remarks, binder.naming.is_implied = [], [], False
        binder.read(self.draft.said, head.rest, is_head=True)
        for said in self.draft.lines:
            binder.read(said, said.phrases, is_head=False)
        return binder

    def judged(
        self,
        forks: Forks,
        added: Node,
        root: Want,
        outfit: Outfit,
        binder: Binder,
        number: LeadingNumber,
    ) -> Fit:
        node, ranks = outfit.unit, outfit.ranks
        reprice(node)
        issued = issued_to(node) if binder.unknown else set()
        unknown = (finding for words, finding in binder.unknown if words not in issued)
        found = [*binder.findings, *unknown, *outfit.findings]
        faults = [] if node.option.derive(holds_units) else broken_within(node)
        size = ranks.size(number.counting)
        is_odd = number.size is not None and (
            size != number.size != ranks.usual_size
            or size > number.size
            or any(is_about_size(each, ranks) for each in faults)
        )
        found += Counts(self.layout).unaccounted(root, binder, size)
        if self.layout == "app" and (listed := models_listed(root)) not in (0, models_of(node)):
            message = f"{name_of(node)} cannot be made of these {listed} models."
            found.append(findings.unplaced(root.line, message))
        claims, differences = claims_of(root, binder, number.copies, number.size, ranks)
        missed = sum(each.difference() is not None for each in claims)
        cost = forks.cost + BROKEN * max(len(faults), is_odd) + MISPRICED * missed
        cost += UNPLACED * sum(each.kind == "unplaced" for each in found) + 2 * len(differences)
        found += Counts(self.layout).told_apart(root, binder, number.copies, size)  # no evidence
        if self.layout == "typed":
            found += taken_as_stock(root, binder.dialect.minor, is_priced=bool(claims))
            found += taken_as_one(root, is_priced=bool(claims))
        units = [
            (it.option.name, models_of(it), pricing.points(it))
            for it in (node, *units_within(node))
        ]
        points = tidy(pricing.points(node) * number.copies)
        return Fit(
            way=forks.way,
            cost=cost,
            broken=len(faults),
            node=node,
            added=added,
            root=root,
            outfit=outfit,
            copies=number.copies,
            findings=found + differences,
            claims=claims,
            outcome=(number.copies, *sorted(units)),
            points=points,
            label=label_of(node, number.copies, points),
            is_strained=binder.is_strained,
            is_odd=is_odd and self.layout == "typed",
            is_suspect=bool(faults)
            and self.layout == "typed"
            and (binder.is_loose or len(units) > 2),
        )


def make_way(holder: Holder, head: Head) -> tuple[Node, Node]:
    """Returns the outermost selection that it adds, and the unit."""
    added = None
    for place, option in enumerate(head.way):
        rest = head.way[place + 1 :]
        with_room = (it for it in reversed(holder.copies(option)) if rest and has_room(it, rest))
        if not (node := next(with_room, None)):
            node = add(holder, option)
            added = added or node
        holder = node
    assert added and node
    return added, node


def broken_within(node: Node) -> list[object]:
    reported: set[object] = set()
    found = (it for each in (node, *node.walk()) for it in broken_among_options(each, reported))
    # What is the whole army's to keep cannot be judged yet.
    return [
        each
        for each in found
        if not isinstance(each, BrokenLimit)
        or each.reading.limit.constraint.scope not in ("roster", "force")
    ]


def is_about_size(fault: object, ranks: Ranks) -> bool:
    rank = ranks.option
    if not rank or not isinstance(fault, BrokenLimit):
        return False
    option = fault.node.option
    return option is rank or option in rank.groups[:1]


def issued_to(node: Node) -> set[Words]:
    """The wargear that it has, though the list holds no selection for it."""
    units: list[Unit] = []
    collect(node, None, units, at_event=False)
    held = (each for unit in units for each in node.force.codex.game.issued(unit).values())
    return {stems_of(item.name) for items in held for item in items}


def models_listed(root: Want) -> int:
    """The app lists every model of a squad, and New Recruit counts them on its first line."""
    lines = (each for each in root.parts if each.is_model and each.leads_line and not each.bearers)
    named = sum(each.phrase.count or 1 for each in lines)
    return named + root.option.traits.models * bool(named)


def models_of(node: Node) -> int:
    inner = (it.option.traits.models * it.total for it in members(node) if is_model(it.option))
    return node.option.traits.models + sum(inner)


def wargear_of(node: Node) -> str:
    """What was chosen or costs points, without the plain models."""
    chosen, free = Counter[str](), node.option.derive(usual)
    for each in members(node):
        is_plain = each.option.traits.models and each.option in free
        if not is_plain and (own_points(each) or not each.selection.default):
            chosen[name_of(each).strip()] += each.total
    return ", ".join(name if n == 1 else f"{n} × {name}" for name, n in chosen.items())


def label_of(node: Node, copies: int, points: float) -> str:
    name, size = name_of(node).strip(), counted(models_of(node), "model")
    about = f"{name}, {size}" if copies == 1 else f"{copies} units of {name}, {size} each"
    gear = ", ".join(filter(None, (wargear_of(node), *map(name_of, units_within(node)))))
    return f"{about}{f' ({gear})' if gear else ''}: {points} points"
