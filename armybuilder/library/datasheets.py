"""A unit as its book prints it: every option, whether or not a given list could take it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from armybuilder.library import wording
from armybuilder.library.contents import slug
from armybuilder.library.prices import Prices
from armybuilder.sheet import reference
from armybuilder.sheet.parts import Table
from armybuilder.sheet.reference import stat_tables
from codex.glossary import explained
from codex.schema import Option, Profile, Rule, Shelf
from codex.schema.info import is_stat_line
from rules.army.datasheet import Datasheet
from rules.army.shares import printed_share
from rules.engine.infos import GatedInfo, items_of
from rules.engine.quotes import group_default, least_number
from rules.engine.tree import Node

MAX_LINES = 1_000
MAX_RULES = 200


class DatasheetLine(NamedTuple):
    """A model, an item, or a heading over some."""

    name: str
    kind: str  # "group", "model", "unit" or "wargear"
    slug: str
    amount: str
    price: str
    remarks: str
    is_default: bool
    carried: list[DatasheetLine]  # what always comes with it
    options: list[DatasheetLine]

    @property
    def is_plain(self) -> bool:
        return not (self.carried or self.options)


class LinkedTerm(NamedTuple):
    name: str
    slug: str
    text: str
    remarks: str


@dataclass(frozen=True)
class PrintedUnit:
    name: str
    role: str
    points: float
    remarks: str
    types: list[tuple[str, str]]  # names and slugs
    seats: int | None
    stat_lines: list[Profile]
    models: list[DatasheetLine]
    carried: list[DatasheetLine]
    options: list[DatasheetLine]
    armoury: tuple[Table, ...]
    described: list[LinkedTerm]  # wargear
    rules: list[LinkedTerm]
    is_cut: bool
    datasheet: Datasheet | None  # in place of its stat lines, armoury and rules

    @property
    def stats(self) -> tuple[Table, ...]:
        return stat_tables(self.stat_lines)


def is_shown(option: Option) -> bool:
    if (datasheets := option.codex.game.datasheets) and not datasheets.is_printed(option):
        return False
    is_marker = not option.is_group and option.traits.warlord == "marker"
    return not is_marker and (not option.hidden or "hidden" in option.modifiers)


def kind_of(option: Option) -> str:
    if option.is_group:
        return "group"
    return "unit" if option.traits.unit else "model" if option.traits.models else "wargear"


def is_carried(option: Option) -> bool:
    fixed = 0 < least_number(option) == wording.ceiling(option)
    return fixed and kind_of(option) == "wargear" and not option.children


def has_models(line: DatasheetLine) -> bool:
    return line.kind == "model" or (line.kind == "group" and any(map(has_models, line.options)))


def printed(option: Option) -> Iterator[GatedInfo]:
    for item in option.derive(items_of):
        if all(modifiers or not hidden for hidden, modifiers in item.gates):
            yield item


class Walk:
    """Lays out a unit's options, and notes who and what it meets."""

    def __init__(self, unit: Option, prices: Prices) -> None:
        self.prices = prices
        self.bodies, self.gear = [unit], list[Option]()
        self.left = MAX_LINES

    def below(self, option: Option) -> tuple[list[DatasheetLine], list[DatasheetLine]]:
        carried: list[DatasheetLine] = []
        options: list[DatasheetLine] = []
        default = group_default(option) if option.is_group else None
        for child in filter(is_shown, option.children):
            if not self.left:
                break
            line = self.line(child, child is default)
            if not (child.is_group and line.is_plain):
                (carried if is_carried(child) else options).append(line)
        return carried, options

    def line(self, option: Option, is_default: bool) -> DatasheetLine:
        self.left -= 1
        kind = kind_of(option)
        if kind in ("model", "wargear"):
            (self.bodies if kind == "model" else self.gear).append(option)
        carried, options = ([], []) if kind == "unit" else self.below(option)
        price = "" if option.is_group else wording.price(option, self.prices.of(option))
        amount, remarks = wording.amount(option), wording.remarks(option)
        name = option.name
        return DatasheetLine(
            name, kind, slug(name), amount, price, remarks, is_default, carried, options
        )


def printed_unit(unit: Option, shelf: Shelf) -> PrintedUnit:
    codex, walk = unit.codex, Walk(unit, Prices(unit.codex))
    carried, lines = walk.below(unit)
    everything = {each.entry.id: each for each in (*walk.bodies, *walk.gear)}.values()
    found = (item.info for each in everything for item in printed(each))
    profiles = list({each.id: each for each in found if isinstance(each, Profile)}.values())
    types = dict.fromkeys(name for each in walk.bodies for name in each.traits.types)
    transports = (each.traits.transport for each in walk.bodies)
    datasheets, node = codex.game.datasheets, walk.prices.node(unit)
    return PrintedUnit(
        name=unit.name,
        role=unit.role_name,
        points=walk.prices.of(unit),
        remarks=wording.remarks(unit),
        types=[(name, slug(name)) for name in types if name != unit.role_name],
        seats=next((each.seats for each in transports if each), None),
        stat_lines=list(filter(is_stat_line, profiles)),
        models=list(filter(has_models, lines)),
        carried=carried,
        options=[line for line in lines if not has_models(line)],
        armoury=reference.armoury(profiles),
        described=[
            LinkedTerm(each.name, slug(each.name), each.text, "")
            for each in reference.in_order(reference.terms(profiles, (), codex))
        ],
        rules=rules_of(walk.bodies),
        is_cut=not walk.left,
        datasheet=datasheets.of(nodes_of(node, walk)) if datasheets else None,
    )


def nodes_of(unit: Node, walk: Walk) -> list[Node]:
    """The unit with every option, each under the one that holds it."""
    shown, found = {*walk.bodies, *walk.gear}, [unit]
    for node in found:
        found += (Node(node, each) for each in node.option.choices.values() if each in shown)
    return found


def rules_of(bodies: list[Option]) -> list[LinkedTerm]:
    """The unit's, its models' and their types'. One that only some models have says which."""
    unit, codex = bodies[0], bodies[0].codex
    models = list(dict.fromkeys(each.name for each in bodies[1:]))
    holders: dict[tuple[str, str], tuple[Rule, list[str]]] = {}
    for body in bodies:
        for name, rule, remarks in held_by(body):
            if len(holders) < MAX_RULES:
                holders.setdefault((name, remarks), (rule, []))[1].append(body.name)

    terms = []
    for (name, remarks), (rule, names) in holders.items():
        is_common = unit.name in names or set(models) <= set(names)
        only = "" if is_common else f"{wording.first_names(names, 'and')} only"
        text = reference.term(next(explained([rule], (), codex)), codex).text
        terms.append(
            LinkedTerm(name, slug(rule.name), text, "; ".join(filter(None, (only, remarks))))
        )
    return sorted(terms, key=lambda each: (bool(each.remarks), each.name.casefold()))


def held_by(body: Option) -> Iterator[tuple[str, Rule, str]]:
    codex, traits = body.codex, body.traits
    for item in printed(body):
        if isinstance(item.info, Rule):
            gates = (modifier for _, modifiers in item.gates for modifier in modifiers)
            yield printed_name(item), item.info, "; ".join(wording.conditions(gates, codex))
    worn = (each.derive(printed_share).rules for each in body.children if is_carried(each))
    rules = frozenset(traits.rules).union(*worn)
    for name in sorted(codex.game.with_grants(traits.types, rules)):
        yield name, Rule("", name), ""


def printed_name(item: GatedInfo) -> str:
    """With what the entry adds to it, as in "Feel No Pain (6+)"."""
    renamings = item.modifiers.get("name", ())
    names = (each.value for each in renamings if each.action == "set" and not each.conditions)
    return next(names, item.info.name)
