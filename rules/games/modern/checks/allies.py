"""Allies, beyond the limits that the data sets."""

from collections.abc import Iterator

from rules.army.unit import Unit
from rules.army.unknowns import UNCHECKED
from rules.army.words import on
from rules.engine.checks import Checks
from rules.engine.problems import Cure, Problem
from rules.games.modern.allies import GUESTS, is_ally
from rules.games.modern.army import ModernArmy
from rules.games.modern.checks.mustering import dropping, is_told
from rules.games.modern.reading.clauses import AlliesNeedBattleline, BarsAllies
from rules.lists.edits.commands import RemoveDetachment

check = Checks[ModernArmy]()


@check("allies.force", "An army is one Army Roster, of one faction")
@check(*UNCHECKED)
def an_army_is_one_force(army: ModernArmy) -> Iterator[Problem]:
    for force in army.roster.forces[1:] if army.is_matched_play else ():
        name, first = force.codex.army_name, army.roster.forces[0].codex.army_name
        cures = (Cure(f"Remove {name}", (RemoveDetachment(force.id),)),)
        if name != first and any(title in name for title in GUESTS.values()):
            message = (
                f"{name} stand in a roster of their own, so the limits on allies are not checked. "
                f"Add them to that of {first}: “Show/Hide Options” offers them."
            )
            yield Problem(UNCHECKED.code, message, detachment=force.id)
        else:
            message = f"An army is one {force.entry.name}, and this has a second, of {name}."
            yield Problem("allies.force", message, detachment=force.id, cures=cures)


def allies_in(army: ModernArmy) -> list[Unit]:
    return [unit for unit in army.units.values() if is_ally(unit)]


@check("allies.barred", "An ally is of no kind that the alliance leaves out")
def an_alliance_may_leave_some_out(army: ModernArmy) -> Iterator[Problem]:
    for rule in army.army_terms.of(BarsAllies):
        for unit in allies_in(army):
            if army.keywords(unit).fits(rule.units) and not is_told(army, [unit]):
                message = (
                    f"{unit.name} cannot be an ally: “{army.army_terms.sources[rule]}” bars it."
                )
                yield Problem("allies.barred", message, cures=dropping(army, unit), **on(unit))


@check("allies.battleline", "Allies have the Battleline units that the alliance asks for")
def an_alliance_may_ask_for_battleline(army: ModernArmy) -> Iterator[Problem]:
    for rule in army.army_terms.of(AlliesNeedBattleline):
        allies = [it for it in allies_in(army) if army.keywords(it).fits(rule.allies)]
        for sort in rule.sorts.sorts:
            units = [it for it in allies if army.keywords(it).is_of(sort, loosely=False)]
            others = [it for it in units if not army.has(it, "Battleline")]
            if len(others) * 2 > len(units) and not is_told(army, others):
                last = others[-1]
                message = (
                    f"{last.name} needs an allied {sort.name} Battleline unit of its own "
                    f"(“{army.army_terms.sources[rule]}”)."
                )
                yield Problem("allies.battleline", message, cures=dropping(army, last), **on(last))
