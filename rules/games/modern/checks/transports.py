"""Who fits in a transport."""

from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from rules.army.riding import Boarding
from rules.army.unit import Unit
from rules.army.unknowns import UNCHECKED
from rules.army.words import on, the
from rules.engine.checks import Checks
from rules.engine.problems import Cure, Problem
from rules.games.modern.army import ModernArmy
from rules.games.modern.checks.unread import unless_unread
from rules.games.modern.holds import Hold, Misfit, Stowage, stowage
from rules.games.modern.reading.clauses import CanSplit, CarriesOnly, NeverBoards, Pool, Pools
from rules.lists.edits.commands import Describe, Embark
from rules.words import counted, listed, opening

Embarking = Boarding[ModernArmy]

MOST_CURES = 2

check = Checks[ModernArmy]()
check_ride = Checks[Embarking]()


def hold_of(load: Embarking) -> Hold:
    assert isinstance(load.hold, Hold)
    return load.hold


def seated(load: Embarking) -> Stowage:
    return stowage(load.army, hold_of(load), load.companies)


def in_words(load: Pools) -> str:
    return listed(f"{pool.places} {pool.takes}" for pool in load)


@check_ride("transport.keywords", "A passenger has the keywords that the transport asks for")
@check_ride("transport.barred", "A passenger is of no kind that is barred from the transport")
@check_ride("transport.capacity", "Passengers fit in the seats")
@check_ride("transport.half", "Half of a unit rides, where a rule splits it", "note")
@check_ride(*UNCHECKED)
def passengers_fit(load: Embarking) -> Iterator[Problem]:
    army, vehicle, found = load.army, load.vehicle, seated(load)
    if not hold_of(load).loads:
        message = f"We cannot tell what {the(vehicle)} carries, so its passengers are not checked."
        yield Problem(UNCHECKED.code, message, **on(vehicle))
        return
    for unit, misfit in {it.passengers.unit: it for it in reversed(found.misfits)}.items():
        yield unless_unread(army, refused(load, misfit), [vehicle, unit], "embarking")
    for pool, taken in () if found.misfits else zip(found.load, found.taken, strict=True):
        if taken > pool.places:
            refusal = overfull(load, pool, taken, is_one=len(found.load) == 1)
            yield unless_unread(army, refusal, [vehicle, *load.riders], "embarking")
    for unit in found.halved:
        message = f"{unit.name} is split in two, and one half rides in {the(vehicle)}."
        yield Problem("transport.half", message, **on(unit))


def refused(load: Embarking, misfit: Misfit) -> Problem:
    unit, hold = misfit.passengers.unit, hold_of(load)
    start = f"{unit.name} cannot ride in {the(load.vehicle)}, which"
    if misfit.barred_by:
        return load.problem("transport.barred", unit, f"{start} takes no {misfit.barred_by}.")
    only = [str(each.models) for each in hold.terms.of(CarriesOnly)]
    takes = only or dict.fromkeys(map(in_words, hold.loads))
    refusal = load.problem("transport.keywords", unit, f"{start} takes {', or '.join(takes)}.")
    spelt = misfit.passengers.keywords.lexicon.spelt
    if all(spelt(sort.run) is None for sort in hold.loads[0][0].takes.sorts):
        message = f"{refusal.message} But the data has no such keyword, so we cannot tell."
        return replace(refusal, code=UNCHECKED.code, message=message)
    return refusal


def overfull(load: Embarking, pool: Pool, taken: int, is_one: bool) -> Problem:
    if pool.counts_units:
        message = f"carries {counted(pool.places, 'unit')}, and {taken} are aboard"
    else:
        whose = "" if is_one else f" for {pool.takes}"
        message = f"has {counted(pool.places, 'seat')}{whose}, and its passengers need {taken}"
    last = load.companies[-1][0]
    start = f"There is no room for {last.name}:"
    return load.problem("transport.capacity", last, f"{start} {the(load.vehicle)} {message}.")


@check_ride("transport.barred", "A passenger is of no kind that is barred from the transport")
def some_never_board(load: Embarking) -> Iterator[Problem]:
    army = load.army
    for unit in load.riders:
        bans = army.terms[unit].of(NeverBoards)
        if any(army.keywords(load.vehicle).fits(each.transports) for each in bans):
            message = f"{unit.name} cannot ride in {the(load.vehicle)}: its datasheet forbids it."
            yield load.problem("transport.barred", unit, message)


def would_take(army: ModernArmy, vehicle: Unit, unit: Unit) -> bool:
    if not vehicle.transport or vehicle is unit or army.carrier_of(vehicle):
        return False
    companies = [army.company_of(each) for each in (*army.passengers_of(vehicle), unit)]
    objections = Boarding(army, vehicle, vehicle.transport, companies).objections()
    return all(army.game.certainty_of(each.code) == "note" for each in objections)


def making_room(load: Embarking, problem: Problem) -> Iterator[Cure]:
    army, unit = load.army, load.army.units.get(problem.unit)
    if unit is None or army.game.certainty_of(problem.code) != "sure":
        return
    lead = army.company_of(unit)[0]
    can_split = army.terms[lead].has(CanSplit) and not lead.particulars.combat_squads
    if problem.code == "transport.capacity" and can_split:
        left = load.seats_needed - (lead.size - lead.size // 2)
        if left <= (load.hold.seats or 0):
            yield Cure("Split it in two", (Describe(lead.id, combat_squads=True),))
    others = (it for it in army.units.values() if it is not load.vehicle)
    for other in islice((it for it in others if would_take(army, it, lead)), MOST_CURES):
        yield Cure(f"Ride in {army.labels[other]}", (Embark(lead.id, other.id),))


@check("transport.empty", "A Dedicated Transport starts with a unit aboard", "advice")
def a_dedicated_transport_is_not_empty(army: ModernArmy) -> Iterator[Problem]:
    for vehicle in army.units.values():
        is_empty = vehicle.transport and not army.passengers_of(vehicle)
        if is_empty and army.has(vehicle, "Dedicated Transport"):
            walking = (it.lead for it in army.parties if army.may_ride(it.lead))
            largest = sorted(walking, key=lambda unit: -unit.size)
            fitting = islice((it for it in largest if would_take(army, vehicle, it)), MOST_CURES)
            cures = (
                Cure(f"Put {army.labels[it]} aboard", (Embark(it.id, vehicle.id),))
                for it in fitting
            )
            message = (
                f"{opening(the(vehicle))} is empty. A Dedicated Transport that starts the battle "
                "with no unit aboard is lost."
            )
            yield Problem("transport.empty", message, cures=tuple(cures), **on(vehicle))
