"""Selections as the rows of a sheet."""

from collections import Counter
from collections.abc import Iterable, Iterator

from django.template.defaultfilters import pluralize
from msgspec.structs import replace

from armybuilder.sheet.arrangement import Arrangement
from armybuilder.sheet.datasheets import lines_of, with_datasheet
from armybuilder.sheet.loadout import Issues, lines, pieces, with_plain_number
from armybuilder.sheet.parts import PlacedRow, Reference, Role, Row, Table
from armybuilder.sheet.reference import armoury, in_order, is_in_words, tables, terms
from armybuilder.sheet.stat_lines import stat_lines
from codex.glossary import explained
from codex.schema import Profile, Rule
from codex.schema.info import is_stat_line
from rules.army.gathering import stands_alone
from rules.engine.counting import cost_of
from rules.engine.descriptions import describe
from rules.engine.tree import Node
from rules.engine.visibility import label_of, name_of
from rules.evaluation import Evaluation
from rules.formats.paste.statements import statements
from rules.words import tidy

COLUMN = 50  # characters in a line of a card, at the least


def divide(node: Node) -> tuple[list[Node], list[Node]]:
    """A row's own selections, and the units bought inside it."""
    own = [node]
    inner: list[Node] = []
    for each in own:
        for child in each.children:
            (inner if stands_alone(child) else own).append(child)
    return own, inner


class RowBuilder:
    def __init__(self, evaluation: Evaluation, *, number_all: bool = False) -> None:
        self.army = evaluation.army
        self.arrangement = Arrangement(evaluation.army, number_all=number_all)
        self.points_type = evaluation.roster.points_type
        self.issued = {id: self.army.game.issued(unit) for id, unit in self.army.units.items()}
        self.faulty = {problem.unit for problem in evaluation.errors}

    def row(self, node: Node) -> Row:
        unit = self.army.units.get(node.id)
        own, inside = divide(node)
        inner = merged(map(self.row, inside))
        points = tidy(cost_of(own, self.points_type))
        nickname, called = node.selection.particulars.custom_name, node.option.traits.called
        name = self.arrangement.names[unit] if unit else nickname or called or label_of(node)
        datasheet = unit and self.army.briefing.datasheet(unit)
        descriptions = [] if datasheet else [describe(each) for each in own]
        profiles = [profile for each in descriptions for profile in each.profiles]
        issued = self.issued.get(node.id, {})
        profiles += issued_profiles(issued)
        gear = [profile for profile in profiles if not is_stat_line(profile)]
        rules = [rule for each in descriptions for rule in each.rules]
        judged = bool(unit and unit.models and self.army.game.has_rulebook)
        names = list(self.army.rules_of(unit)) if unit and judged else [rule.name for rule in rules]
        told = list(explained(rules, names, node.force.codex, gear))
        if unit:
            further = self.army.briefing.further_rules(unit)
            told += (Rule(id="", name=rule.name, text=rule.text) for rule in further)
        if not judged:  # other games write a unit's abilities as profiles
            chosen = {name_of(each).casefold() for each in own}
            names += (p.name for p in gear if is_in_words(p) and p.name.casefold() not in chosen)
        found = pieces([node], issued)
        row = Row(
            name=with_plain_number(node.total, name),
            entry=name_of(node) if nickname or called or label_of(node) != name_of(node) else "",
            is_nicknamed=bool(nickname),
            points=points,
            subtotal=tidy(points + sum(row.subtotal * row.copies for row in inner)),
            models=unit.size if unit else 0,
            pieces=found,
            lines=lines(found, node),
            remarks=(
                *(self.arrangement.remarks(unit) if unit else ()),
                *(remark for each in own for remark in self.arrangement.unused(each)),
            ),
            statements=tuple(statements(unit.particulars)) if unit else (),
            notes="\n".join(filter(None, (each.selection.particulars.notes for each in own))),
            faulty=node.id in self.faulty,
            stats=tables(stat_lines(unit, node, profiles)),
            rules=tuple(dict.fromkeys(names)),
            reference=Reference(armoury(gear), in_order(terms(gear, told, node.force.codex))),
            inner=inner,
        )
        return with_datasheet(row, datasheet) if datasheet else row


def issued_profiles(issued: Issues) -> Iterator[Profile]:
    return (profile for items in issued.values() for each in items for profile in each.profiles)


def merged(rows: Iterable[Row]) -> tuple[Row, ...]:
    return tuple(replace(row, copies=copies) for row, copies in Counter(rows).items())


def entries(rows: Iterable[Row], depth: int = 0, times: int = 1) -> Iterator[PlacedRow]:
    for row in rows:
        copies = times * row.copies
        about = " · ".join(particulars(row, copies))
        height = height_of_row(row, about)
        yield PlacedRow(row, depth, copies, tidy(row.points * copies), about, height)
        yield from entries(row.inner, depth + 1, copies)


def height_of_row(row: Row, about: str) -> int:
    words = (row.name, about, " · ".join(row.remarks), ", ".join(row.rules), row.notes)
    return height_of((*words, *map(str, row.lines), *lines_of(row.datasheet)), row.stats)


def height_of(paragraphs: Iterable[str], found: Iterable[Table]) -> int:
    rows = [row for table in found for row in table.rows]
    texts = [*paragraphs, *(row.below for row in rows), *(2 * max(r.cells, key=len) for r in rows)]
    return sum(1 + len(line) // COLUMN for text in texts for line in text.splitlines())


def particulars(row: Row, copies: int) -> Iterator[str]:
    each = " each" if copies > 1 else ""
    if row.is_nicknamed:
        yield row.entry
    if row.models:
        yield f"{row.models} model{pluralize(row.models)}{each}"
    if copies > 1 and row.points:
        yield f"{row.points} pts each"
    if row.inner and not row.models:
        yield f"{row.subtotal} pts{each} with the units below"


def role(name: str, rows: Iterable[Row], is_one_unit: bool = False) -> Role:
    found = tuple(entries(merged(rows)))
    return Role(name, tidy(sum(entry.points for entry in found)), found, is_one_unit)
