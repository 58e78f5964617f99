"""What codex rules change in an army, before anything is judged."""

from __future__ import annotations

from fractions import Fraction
from math import inf
from typing import TYPE_CHECKING

from rules.army.parties import IN_RESERVE
from rules.army.unit import Unit
from rules.codex_rules.in_force import Source
from rules.codex_rules.names import forms, is_among
from rules.codex_rules.picking import Picker
from rules.engine.slots import slots
from rules.engine.tree import Node
from rules.lists.document import Deploy

if TYPE_CHECKING:
    from rules.army.army import Army

DUTIES: dict[str, Deploy] = {
    "start in reserve": "reserve",
    "deep strike": "deep strike",
    "outflank": "outflank",
}
SHARES = {
    "no slot": Fraction(0),
    "half a slot": Fraction(1, 2),
    "a third of a slot": Fraction(1, 3),
}


def before_deploying(army: Army) -> None:
    """Each rule picks its units before any is changed, so that their order cannot matter."""
    picker, sources = Picker(army), army.codex_rules.sources
    for_all = [(it, it.subjects(picker)) for it in sources if it.rule.grants and not it.rule.up_to]
    for source, units in for_all:
        for unit in units:
            army.grant(unit, granted(army, source))
    for source in sources:
        rule = source.rule
        if rule.joins_only or rule.must_join:
            for unit in source.subjects(picker):
                unit.independent = unit.independent or (unit.size == 1 and army.may_ride(unit))
        elif rule.must in DUTIES and rule.is_sure:
            for unit in source.subjects(picker):
                if unit.duty in ("", "reserve") and unit.duty != DUTIES[rule.must]:
                    unit.duty, unit.bound_by = DUTIES[rule.must], source.name
        elif rule.must == "infiltrate" and rule.is_sure:
            for unit in source.subjects(picker):
                unit.infiltrates = True


def after_deploying(army: Army) -> None:
    picker, sources = Picker(army), army.codex_rules.sources
    for source in sources:
        if source.rule.grants and source.rule.up_to:
            grant_to_some(picker, source)
    excuse(picker, [it for it in sources if it.rule.may == "start on the table"])
    moving = {
        it: it.subjects(picker) for it in sources if it.rule.takes or it.rule.role or it.rule.may_be
    }
    picked = [(source, slot_holders(picker, source, moving)) for source in moving]
    # Those that have a choice make it last.
    for source, nodes in sorted(picked, key=lambda each: bool(each[0].rule.may_be)):
        for node in nodes:
            reslot(node, source)


def granted(army: Army, source: Source) -> frozenset[str]:
    return frozenset(map(army.game.spell, source.rule.grants))


def grant_to_some(picker: Picker, source: Source) -> None:
    """The player chooses them by deploying them in a way that needs the rule."""
    army, rules = picker.army, granted(picker.army, source)
    left = picker.allowed(source.rule.up_to, source.neighbours(picker))
    units = sorted(source.subjects(picker), key=lambda unit: army.host_of(unit) is not None)
    for unit in units:
        if left and army.would_use(unit, rules):
            army.grant(unit, rules)
            left -= 1
    spare = army.codex_rules.spare
    for unit in units if left else ():
        spare[unit] = rules.union(spare.get(unit, ()))


def excuse(picker: Picker, sources: list[Source]) -> None:
    """Those that the list puts on the table. While a rule has room left, any of its units."""
    army, spare = picker.army, list[Unit]()
    excused = army.codex_rules.excused
    for source in sources:
        units = [it for it in source.subjects(picker) if it.duty and it not in excused]
        most = len(units)
        if source.rule.up_to:
            most = picker.allowed(source.rule.up_to, source.neighbours(picker))
        deployed = [it for it in units if army.deploy_of(it) not in IN_RESERVE]
        excused.update(deployed[:most])
        spare += units if len(deployed) < most else ()
    excused.update(spare)


def slot_holders(picker: Picker, source: Source, moving: dict[Source, list[Unit]]) -> list[Node]:
    """An entry that holds several units, as a formation does, only if the rule is about all."""

    def is_whole(top: Node) -> bool:
        alike = {it for each, units in moving.items() if each.rule is source.rule for it in units}
        return all(unit.owner or unit in alike for unit in picker.inside(top))

    tops = dict.fromkeys(it.node.top for it in moving[source] if not it.owner)
    nodes = [top for top in tops if top.id in picker.army.units or is_whole(top)]
    if source.rule.up_to:
        return nodes[: picker.allowed(source.rule.up_to, source.neighbours(picker))]
    return nodes


def reslot(node: Node, source: Source) -> None:
    rule, force = source.rule, node.force
    role, share = force.reslotted.get(node.id, (node.role, Fraction(1)))
    if rule.takes:
        force.reslotted[node.id] = role, min(share, SHARES[rule.takes])
        return
    chart = {slot.category: slot for slot in slots(force)}
    named = (it for it in chart.values() if is_among(rule.role or rule.may_be, forms(it.name)))
    old, new = chart.get(role), next(named, None)
    if new is None or new is old:
        return
    if old and (rule.may_be or not rule.is_sure):
        crowded = old.taken > (inf if old.maximum is None else old.maximum) and not new.is_full
        wanted = new.taken < new.minimum and old.taken > old.minimum
        if not (crowded or wanted):
            return
    force.reslotted[node.id] = new.category, share
