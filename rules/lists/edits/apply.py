"""Carrying out a player's edits."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from typing import NamedTuple, assert_never

from msgspec.structs import replace

from codex.schema import DataError, Shelf
from rules.engine.categories import categorise
from rules.engine.tree import Holder, Node, Roster
from rules.engine.visibility import has_slot
from rules.lists.document import ArmyList, Selection
from rules.lists.edits import (
    arrangement,
    automatic,
    commands,
    defaults,
    moving,
    options,
    switching,
    units,
)
from rules.lists.edits.commands import Edit, given
from rules.lists.edits.primitives import specify
from rules.lists.edits.sizes import check_size


class Outcome(NamedTuple):
    army_list: ArmyList
    created: str  # the id of the unit or detachment that the edits made, if any


def apply(army_list: ArmyList, shelf: Shelf, *edits: Edit) -> Outcome:
    """Raises `DataError` for an edit that makes no sense. One that is merely illegal is made."""
    roster, created = edited_tree(army_list, shelf, *edits)
    with closing(roster):
        return Outcome(roster.freeze(), created)


def edited_tree(
    army_list: ArmyList, shelf: Shelf, *edits: Edit, spent_ids: Sequence[str] = ()
) -> tuple[Roster, str]:
    """For those who go on to `evaluate` it."""
    roster = Roster(army_list, shelf)
    roster.spent_ids = spent_ids
    categorise(roster)
    created, size = "", len(roster.nodes)
    for edit in edits:
        before, allowances = counts(roster), automatic.allowances(roster)
        made = perform(roster, edit)
        created = made.id if made else created
        if roster.new_recruit:
            for top in dict.fromkeys(node.top for node in categorise(roster)):
                defaults.refill(top)
            automatic.follow(roster, allowances)
        after = counts(roster)
        if changed := {key for key, _ in before.items() ^ after.items()}:
            defaults.refill_affected(roster, changed)
        arrangement.free_orphans(roster)
    if len(roster.nodes) > size:
        check_size(roster)
    return roster, created


def copy_into(
    army_list: ArmyList, shelf: Shelf, unit: Selection, spent_ids: Sequence[str] = ()
) -> Outcome:
    """Another list's unit, into a detachment whose codex has it: one with a slot, if any has."""
    roster = Roster(army_list, shelf)
    roster.spent_ids = spent_ids
    categorise(roster)
    forces = (each for each in roster.all_forces if unit.entry in each.option.choices)
    homes = [Node(each, each.option.choices[unit.entry]) for each in forces]
    if not homes:
        why = "it needs the same codex"
        raise DataError(f"No detachment of that list can take {unit.name}: {why}.")
    node = moving.receive(max(homes, key=has_slot).force, unit)
    return Outcome(roster.freeze(), node.id)


def counts(roster: Roster) -> Counter[str]:
    found: Counter[str] = Counter()
    for force in roster.all_forces:
        found.update(force.tally(deep=True))
        found.update(force.ids)
    return found


def perform(roster: Roster, edit: Edit) -> Holder | None:
    node = roster.node
    match edit:
        case commands.SetDetails():
            set_details(roster, edit)
        case commands.AddDetachment():
            inside = roster.detachment(edit.inside) if edit.inside else None
            return units.add_detachment(roster, edit.system, edit.codex, edit.entry, inside)
        case commands.RemoveDetachment():
            force = roster.detachment(edit.detachment)
            if roster.forces == [force]:
                raise DataError("A list needs a detachment. Add another before removing this one.")
            force.detach()
        case commands.RenameDetachment():
            force = roster.detachment(edit.detachment)
            force.detachment = replace(force.detachment, custom_name=edit.custom_name.strip())
        case commands.SwitchCodex():
            codex = units.codex_for(roster, edit.system, edit.codex)
            switching.switch(roster.detachment(edit.detachment), codex)
        case commands.AddUnit():
            force = roster.detachment(edit.detachment)
            return units.add_unit(force, options.option_of(force, edit.entry))
        case commands.CopyUnit():
            return units.copy_unit(node(edit.unit))
        case commands.Reorder():
            moving.reorder(node(edit.unit), edit.step)
        case commands.MoveUnit():
            moving.move(node(edit.unit), roster.detachment(edit.detachment))
        case commands.Bench():
            moving.bench(node(edit.unit))
        case commands.Unbench():
            return moving.unbench(roster, edit.unit)
        case commands.Remove():
            units.remove(roster, edit.selection)
        case commands.ReplaceLost():
            units.replace_lost(roster, edit.selection, edit.entry)
        case commands.SetOption():
            holder = node(edit.selection)
            options.set_option(holder, options.option_of(holder, edit.entry), edit.number)
        case commands.ClearGroup():
            options.clear_group(node(edit.selection), edit.entry)
        case commands.SetNumber():
            options.set_stack(node(edit.selection), edit.number)
        case commands.Split():
            options.split(node(edit.selection))
        case commands.Gather():
            options.gather(node(edit.selection))
        case commands.Join():
            arrangement.join(node(edit.unit), node(edit.host) if edit.host else None)
        case commands.Embark():
            arrangement.embark(node(edit.unit), node(edit.transport) if edit.transport else None)
        case commands.SetDeploy():
            arrangement.deploy(node(edit.unit), edit.deploy)
        case commands.SetWarlord():
            arrangement.depose(list(roster.nodes.values()))
            if edit.unit:
                arrangement.name_warlord(node(edit.unit))
        case commands.Describe():
            specify(node(edit.unit), **given(edit, "unit"))
        case commands.Waive():
            waivers = set(roster.army_list.waivers) - {edit.code}
            waivers |= {edit.code} if edit.waived else set()
            roster.army_list = replace(roster.army_list, waivers=tuple(sorted(waivers)))
        case commands.SetRuling():
            rulings = {**roster.army_list.rulings, edit.code: edit.enforced}
            settled = {code: r for code, r in sorted(rulings.items()) if r is not None}
            roster.army_list = replace(roster.army_list, rulings=settled)
        case commands.AcceptPrices():
            for each in roster.nodes.values():
                specify(each, saved_points=None)
        case _:
            assert_never(edit)
    return None


def set_details(roster: Roster, edit: commands.SetDetails) -> None:
    limit = roster.army_list.points
    roster.army_list = replace(roster.army_list, **given(edit))
    if roster.army_list.points != limit:
        for force in roster.all_forces:
            for node in force.children:
                defaults.follow_limit(node, limit)
