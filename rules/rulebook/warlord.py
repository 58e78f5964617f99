"""One Warlord, who may lead. `rules.army.succession` knows who may."""

from collections.abc import Iterator

from rules.army.arrange import Army
from rules.army.unit import Unit
from rules.army.warlord_traits import warlord_table, warlord_tables
from rules.army.words import listed, names, on
from rules.edits.commands import Describe, SetWarlord
from rules.problems import Cure, Problem

MOST_CURES = 3


def crowning(army: Army, units: list[Unit]) -> tuple[Cure, ...]:
    label = army.labels
    return tuple(
        Cure(f"Make {label[unit]} the Warlord", (SetWarlord(unit.id),))
        for unit in units[:MOST_CURES]
    )


def one_warlord(army: Army) -> Iterator[Problem]:
    named = army.succession.named
    if len(named) > 1:
        message = f"An army has one Warlord, and this has {len(named)}: {names(named)}."
        yield Problem("warlord.count", message, cures=crowning(army, named), **on(named[-1]))


def the_warlord_may_lead(army: Army) -> Iterator[Problem]:
    for unit in army.succession.named:
        for code, message in army.succession.objections(unit):
            yield Problem(
                code, message, cures=crowning(army, army.succession.candidates), **on(unit)
            )


def several_candidates_need_a_choice(army: Army) -> Iterator[Problem]:
    if army.warlord is None and (found := army.succession.candidates):
        found = sorted(found, key=lambda unit: not unit.independent)
        few = list(dict.fromkeys(unit.name for unit in found))
        if len(few) > MOST_CURES:
            few[MOST_CURES:] = ["another"]
        message = f"Choose the Warlord: {len(found)} could lead ({listed(few, 'or')})."
        yield Problem("warlord.unnamed", message, cures=crowning(army, found))


def the_table_is_open_to_the_warlord(army: Army) -> Iterator[Problem]:
    unit = army.warlord
    if unit is None or not (table := unit.particulars.warlord_table):
        return
    offered = warlord_tables(army) or [warlord_table(army)]
    if table.casefold() not in map(str.casefold, offered):
        message = f"{unit.name} uses {listed(offered, 'or')} for a Warlord Trait, not “{table}”."
        cure = Cure("Clear the table", (Describe(unit.id, warlord_table=""),))
        yield Problem("warlord.table", message, cures=(cure,), **on(unit))


RULES = (
    one_warlord,
    the_warlord_may_lead,
    several_candidates_need_a_choice,
    the_table_is_open_to_the_warlord,
)
