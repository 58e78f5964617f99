"""What a transport carries, and how a load fits in it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple

from codex.schema import Transport
from rules.army.unit import Unit
from rules.games.modern.keywords import Keywords
from rules.games.modern.reading.clauses import (
    AlsoCarries,
    Bars,
    BoardsAs,
    BoardsWithTheRest,
    Bulk,
    CanSplit,
    Capacity,
    CarriesInstead,
    CarriesOnly,
    PartsWith,
    Pool,
    Pools,
    Refitted,
    Space,
    Splits,
)
from rules.games.modern.reading.who import ANYONE
from rules.games.modern.terms import Terms

if TYPE_CHECKING:
    from rules.games.modern.army import ModernArmy


class Hold(Transport, frozen=True):
    """Its `seats` are the places of the first pool of its usual load."""

    loads: tuple[Pools, ...] = ()
    terms: Terms = Terms()


def hold_of(terms: Terms, keywords: Keywords, corrected: int | None) -> Hold:
    """`corrected` is what a player or an erratum says of its places."""
    capacity = terms.of(Capacity)
    if not capacity:
        loads = () if corrected is None else ((Pool(corrected, ANYONE),),)
        return Hold(corrected, many_units=True, loads=loads, terms=terms)
    (first, *rest), *others = capacity[-1].loads
    refits = [each.places for each in terms.of(Refitted) if each.wargear in keywords.wargear]
    first = first._replace(places=min(refits, default=first.places))
    if corrected is not None:
        first = first._replace(places=corrected)
    usual = [(first, *rest)]
    for also in terms.of(AlsoCarries):
        left = first if also.leaving is None else first._replace(places=also.leaving)
        usual += [(left, *load[1:], pool) for load in usual for pool in also.pools]
    others += (load for each in terms.of(CarriesInstead) for load in each.loads)
    return Hold(first.places, many_units=True, loads=(*usual, *others), terms=terms)


class Passengers(NamedTuple):
    """Models that are alike."""

    unit: Unit
    company: Unit  # the first of the attached unit
    name: str
    number: int
    keywords: Keywords
    places: int  # that each takes
    is_vouched_for: bool  # by the rest of its unit, whatever its own keywords


class Misfit(NamedTuple):
    passengers: Passengers
    barred_by: str  # if not, it lacks the keywords that are needed


@dataclass
class Stowage:
    load: Pools
    taken: list[int]  # of each pool
    misfits: list[Misfit] = field(default_factory=list)
    halved: list[Unit] = field(default_factory=list)

    @property
    def excess(self) -> int:
        return sum(max(0, n - it.places) for n, it in zip(self.taken, self.load, strict=True))


def stowage(army: ModernArmy, hold: Hold, companies: Sequence[Sequence[Unit]]) -> Stowage:
    """The best that can be done. A unit that may be split is split only if it has to be."""
    aboard = [each for company in companies for each in passengers_in(army, hold, company)]
    best = best_stowage(hold, aboard)
    if not best.excess:
        return best
    leads = [company[0] for company in companies]
    split = [it for it in leads if it.particulars.combat_squads and army.terms[it].has(CanSplit)]
    named = [each.units for each in hold.terms.of(Splits)]
    fitting = (
        it for it in leads if it not in split and any(map(army.keywords(it).resembles, named))
    )
    split += sorted(fitting, key=lambda unit: -unit.size)[:1]
    halves = best_stowage(hold, halved(aboard, split)) if split else best
    return best if halves.excess else replace(halves, halved=split)


def passengers_in(army: ModernArmy, hold: Hold, company: Sequence[Unit]) -> list[Passengers]:
    found = []
    for unit in company:
        terms = army.terms[unit]
        bodyguard = None if unit is company[0] else army.keywords(company[0])
        spaces: list[Space | Bulk] = [*hold.terms.of(Space), *terms.of(Bulk)]
        vouched = [
            it.models for it in terms.of(BoardsWithTheRest) if bodyguard or it.models != ANYONE
        ]
        for model, own in army.models_of(unit):
            if any(own.resembles(each.models) for each in terms.of(PartsWith)):
                continue
            guises = (each.keyword for each in terms.of(BoardsAs) if own.resembles(each.models))
            keywords = replace(own.plus(*guises), bodyguard=bodyguard)
            places = max((it.places for it in spaces if keywords.resembles(it.models)), default=1)
            is_vouched_for = any(map(keywords.resembles, vouched))
            found.append(
                Passengers(
                    unit, company[0], model.name, model.number, keywords, places, is_vouched_for
                )
            )
    return found


def halved(aboard: list[Passengers], units: list[Unit]) -> list[Passengers]:
    """The bulkiest models make up the half that stays behind."""
    staying = {unit: unit.size - unit.size // 2 for unit in units}
    found = []
    for each in sorted(aboard, key=lambda it: -it.places):
        stay = min(each.number, staying.get(each.unit, 0))
        if stay:
            staying[each.unit] -= stay
        found.append(each._replace(number=each.number - stay))
    return found


def best_stowage(hold: Hold, aboard: list[Passengers]) -> Stowage:
    tried = (seated(hold, load, aboard) for load in hold.loads or [(Pool(1_000_000, ANYONE),)])
    return min(tried, key=lambda each: (len(each.misfits), each.excess))


def seated(hold: Hold, load: Pools, aboard: list[Passengers]) -> Stowage:
    found = Stowage(load, [0] * len(load))
    counted: set[Unit] = set()
    open_to = [(each, pools_for(hold, load, each, found.misfits)) for each in aboard]
    for each, pools in sorted(open_to, key=lambda pair: len(pair[1])):
        if load[pools[0]].counts_units:
            found.taken[pools[0]] += each.company not in counted
            counted.add(each.company)
            continue
        left = each.number
        for index in pools:
            pool = load[index]
            places = each.places if index == 0 and pool.places > 1 else 1
            room = max(0, pool.places - found.taken[index]) // max(1, places)
            number = left if index == pools[-1] else min(left, room)
            found.taken[index] += number * places
            found.taken[0] += number * (
                each.keywords.wounds if pool.fills == "wounds" else pool.fills
            )
            left -= number
    return found


def pools_for(hold: Hold, load: Pools, each: Passengers, misfits: list[Misfit]) -> list[int]:
    """The most particular first. A misfit is counted in the first pool."""
    is_one = each.keywords.resembles
    pools = [index for index, pool in enumerate(load) if is_one(pool.takes)][::-1]
    if not each.is_vouched_for:
        if bar := next((it.models for it in hold.terms.of(Bars) if is_one(it.models)), None):
            sort = next(it for it in bar.sorts if each.keywords.is_of(it, loosely=True))
            misfits.append(Misfit(each, f"{sort.name} models" if sort.name else bar.text))
        elif not pools or not all(is_one(it.models) for it in hold.terms.of(CarriesOnly)):
            misfits.append(Misfit(each, ""))
    return [index for index in pools if load[index].fills][:1] or pools or [0]
