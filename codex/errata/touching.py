"""What the changes of shipped errata touch, so that a list can be told which concern it."""

from collections.abc import Iterator, Set
from typing import NamedTuple

from codex.errata.places import Places
from codex.schema import Option
from codex.schema.erratum import Change, ShippedErratum


class Touched(NamedTuple):
    """The ids of the entries that one change of an erratum is made to."""

    erratum: ShippedErratum
    entries: set[str]
    when_offered: bool  # a minimum or a default matters though nothing was chosen
    settings: list[set[str]]  # it matters only in a detachment that is, or has, one of each
    counted: set[str] | None  # it moves where these are looked for, so the army must have one

    def matters(
        self, taken: Set[str], offered: Set[str], present: Set[str], in_army: Set[str]
    ) -> bool:
        """To a detachment. What is `present` it has taken, or is, or stands in."""
        return (
            not self.entries.isdisjoint(offered if self.when_offered else taken)
            and all(setting & present for setting in self.settings)
            and (self.counted is None or not self.counted.isdisjoint(in_army))
        )


def touched(root: Option) -> list[Touched]:
    found = []
    for book in root.codex.books:
        places = Places(book)
        for erratum in book.shipped_errata:
            for change in erratum.changes:
                asks = {change.set, change.raise_, change.modifier} & {"at least", "default"}
                changed = set(entries(change, places))
                moves = change.set == "scope" and change.counting
                counted = set(counted_by(change, places)) if moves else None
                where = settings(change, places)
                found.append(Touched(erratum, changed, bool(asks), where, counted))
    return found


def entries(change: Change, places: Places) -> Iterator[str]:
    added = change.offer_instead or (change.offer_beside,) * bool(change.offer_beside)
    return (entry.id for _, entry in places.at(added or change.at))


def counted_by(change: Change, places: Places) -> Iterator[str]:
    ids = (*places.by_id, *(force.id for force in places.book.forces))
    return (id for id in ids if any(places.stands_for(id, name) for name in change.counting))


def settings(change: Change, places: Places) -> list[set[str]]:
    """`when` also ends what held before, which may have needed only one of its places."""
    added = [each.within for each in change.also_when]
    instead = tuple(path for each in change.when for path in each.within)
    return [set(places.ids(paths)) for paths in (*added, instead) if paths]
