"""Each part of a pasted text beside what it became."""

from dataclasses import dataclass, field
from typing import NamedTuple

from rules.engine import pricing
from rules.engine.tree import Node
from rules.engine.visibility import name_of
from rules.evaluation import Evaluation
from rules.formats.paste.findings import Doubt, Finding
from rules.formats.paste.fitting import wargear_of
from rules.formats.paste.lines import rows_of
from rules.formats.paste.reading import Pasted


class Made(NamedTuple):
    name: str
    models: int  # nought for what is no unit
    wargear: str
    points: float | None
    company: str = ""  # whom it joins, or what it rides in


@dataclass
class Stretch:
    lines: list[tuple[int, str]]
    outcomes: list[Made] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)

    @property
    def faulty_lines(self) -> set[int]:
        return {each.line for each in self.findings if each.kind == "unplaced"}


def passages(pasted: Pasted, text: str, evaluation: Evaluation) -> list[Stretch]:
    """In the text's order, with every line that is not empty, and last what no line asked for."""
    rows = dict(enumerate(rows_of(text), 1))
    by_line: dict[int, Stretch] = {}
    by_node: dict[str, Stretch] = {}
    for source in pasted.sources:
        passage = by_line.get(source.lines[0]) or Stretch([])
        by_line |= {number: by_line.get(number, passage) for number in source.lines}
        by_node |= dict.fromkeys(source.ids, passage)
    found: list[Stretch] = []
    for number, row in rows.items():
        if any(map(str.isalnum, row)):
            passage = by_line.setdefault(number, Stretch([]))
            found += [] if passage.lines else [passage]
            passage.lines.append((number, row.rstrip()))
    unasked = Stretch([])
    for force in evaluation.roster.all_forces:
        for node in (each for top in force.children for each in (top, *top.walk())):
            if outcome := outcome_of(node, evaluation):
                owner = next((by_node[it.id] for it in node.lineage() if it.id in by_node), None)
                if owner or outcome.models or outcome.points:
                    (owner or unasked).outcomes.append(outcome)
    for finding in pasted.findings:
        by_line.get(finding.line, unasked).findings.append(finding)
    for doubt in (each for each in pasted.doubts if each.line):
        by_line.get(doubt.line, unasked).doubts.append(doubt)
    return found + [unasked] * (unasked != Stretch([]))


def outcome_of(node: Node, evaluation: Evaluation) -> Made | None:
    army = evaluation.army
    if unit := army.units.get(node.id):
        host, carrier = army.host_of(unit), army.carrier_of(unit)
        company = f"Joins {host.name}" if host else f"Rides in {carrier.name}" if carrier else ""
        return Made(unit.name, unit.size, wargear_of(node), unit.points, company)
    if node.option.top_level:
        points = pricing.points(node) if node.option.traits.army_wide else None
        return Made(name_of(node), 0, wargear_of(node), points or None)
    return None
