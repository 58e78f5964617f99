"""The errata that concern one detachment. Its book's page lists them all."""

from collections.abc import Iterator
from typing import NamedTuple

from codex.errata.places import Places
from codex.schema import Option
from codex.schema.correction import Correction
from codex.schema.erratum import Change, ShippedErratum, fits
from rules.engine.infos import items_of
from rules.engine.tree import Force, Roster


class Errata(NamedTuple):
    shipped: list[ShippedErratum]
    local: list[Correction]


class Touched(NamedTuple):
    """The ids of the entries that one change of an erratum is made to."""

    erratum: ShippedErratum
    entries: set[str]
    when_offered: bool  # a minimum or a default matters though nothing was chosen
    settings: list[set[str]]  # it matters only in a detachment that is, or has, one of each
    counted: tuple[str, ...]  # it moves where these are looked for, so the list must have one


def errata_of(force: Force) -> Errata:
    codex = force.codex
    if not (codex.shipped_errata or codex.errata):
        return Errata([], [])
    options = {node.option for node in force.walk()}
    taken = {id for it in options for each in (it, *it.groups) for id in each.ids}
    holders = (force.option, *options)
    offered = {id for it in holders for each in it.through_groups() for id in each.ids}
    shown = taken | {item.info.id for it in options for item in it.derive(items_of)}
    present = taken | {id for each in force.lineage() for id in each.ids}
    shipped = (
        each.erratum
        for each in codex.root.derive(touched)
        if each.entries & (offered if each.when_offered else taken)
        and all(setting & present for setting in each.settings)
        and (not each.counted or has_any(force.roster, each.counted))
    )
    return Errata(
        shipped=list(dict.fromkeys(shipped)),
        local=[each for each in codex.errata if concerns(each, shown, offered)],
    )


def has_any(roster: Roster, names: tuple[str, ...]) -> bool:
    held = [each.entry.name for each in roster.all_forces]
    held += (each.option.name for each in roster.nodes.values())
    return any(fits(each, name) for each in held for name in names)


def concerns(correction: Correction, shown: set[str], offered: set[str]) -> bool:
    """A rule may reach a unit by its name alone, so one that is reworded is always listed."""
    is_minimum = correction.aspect.startswith("at least") and correction.target in offered
    return correction.kind == "rule text" or correction.target in shown or is_minimum


def touched(root: Option) -> list[Touched]:
    found = []
    for book in root.codex.books:
        places = Places(book)
        for erratum in book.shipped_errata:
            for change in erratum.changes:
                asks = {change.set, change.raise_, change.modifier} & {"at least", "default"}
                changed = set(entries(change, places))
                counted = change.counting if change.set == "scope" else ()
                where = settings(change, places)
                found.append(Touched(erratum, changed, bool(asks), where, counted))
    return found


def entries(change: Change, places: Places) -> Iterator[str]:
    added = change.offer_instead or (change.offer_beside,) * bool(change.offer_beside)
    return (entry.id for _, entry in places.at(added or change.at))


def settings(change: Change, places: Places) -> list[set[str]]:
    """`when` also ends what held before, which may have needed only one of its places."""
    added = [each.within for each in change.also_when]
    instead = tuple(path for each in change.when for path in each.within)
    return [set(places.ids(paths)) for paths in (*added, instead) if paths]
