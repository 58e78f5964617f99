"""The errata that concern one detachment. Its book's page lists them all."""

from collections.abc import Iterator
from typing import NamedTuple

from codex.errata.places import Places
from codex.schema import Option
from codex.schema.correction import Correction
from codex.schema.erratum import Change, ShippedErratum
from rules.engine.infos import items_of
from rules.engine.tree import Force


class Errata(NamedTuple):
    shipped: list[ShippedErratum]
    local: list[Correction]


class Touched(NamedTuple):
    """The ids of the entries that an erratum changes."""

    erratum: ShippedErratum
    when_taken: set[str]
    when_offered: set[str]  # a minimum or a default matters though nothing was chosen


def errata_of(force: Force) -> Errata:
    codex = force.codex
    if not (codex.shipped_errata or codex.errata):
        return Errata([], [])
    options = {node.option for node in force.walk()}
    taken = {id for it in options for each in (it, *it.groups) for id in each.ids}
    holders = (force.option, *options)
    offered = {id for it in holders for each in it.through_groups() for id in each.ids}
    shown = taken | {item.info.id for it in options for item in it.derive(items_of)}
    return Errata(
        shipped=[
            each.erratum
            for each in codex.root.derive(touched)
            if each.when_taken & taken or each.when_offered & offered
        ],
        local=[each for each in codex.errata if concerns(each, shown, offered)],
    )


def concerns(correction: Correction, shown: set[str], offered: set[str]) -> bool:
    """A rule may reach a unit by its name alone, so one that is reworded is always listed."""
    is_minimum = correction.aspect.startswith("at least") and correction.target in offered
    return correction.kind == "rule text" or correction.target in shown or is_minimum


def touched(root: Option) -> list[Touched]:
    found = []
    for book in root.codex.books:
        places = Places(book)
        for erratum in book.shipped_errata:
            taken: set[str] = set()
            offered: set[str] = set()
            for change in erratum.changes:
                asks = {change.set, change.raise_, change.modifier} & {"at least", "default"}
                (offered if asks else taken).update(entries(change, places))
            found.append(Touched(erratum, taken, offered))
    return found


def entries(change: Change, places: Places) -> Iterator[str]:
    added = change.offer_instead or (change.offer_beside,) * bool(change.offer_beside)
    return (entry.id for _, entry in places.at(added or change.at))
