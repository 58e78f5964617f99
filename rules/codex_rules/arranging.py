"""Codex rules on joining, riding and deploying."""

from collections.abc import Iterator
from itertools import chain

from rules.army.army import Army
from rules.army.deploying import Arrival, ordering
from rules.army.house_rules import weigh
from rules.army.joining import Joining
from rules.army.parties import IN_RESERVE
from rules.army.riding import Boarding, walking
from rules.army.unit import Unit
from rules.army.words import names, the
from rules.codex_rules.effects import DUTIES
from rules.codex_rules.in_force import Source
from rules.codex_rules.picking import Picker
from rules.codex_rules.refusals import binding, declared, in_words, refusal, saying
from rules.engine.checks import Checks
from rules.engine.problems import Cure, Problem
from rules.lists.document import Deploy
from rules.lists.edits.commands import Embark, Join, SetDeploy

MOST_CURES = 3
BARS: dict[str, tuple[Deploy, ...]] = {
    "start in reserve": IN_RESERVE,
    "deep strike": ("deep strike",),
    "outflank": ("outflank",),
    "infiltrate": ("infiltrate",),
}
DEMANDS: dict[str, Deploy] = {**DUTIES, "infiltrate": "infiltrate"}

check = Checks[Army]()
check_join = Checks[Joining[Army]]()
check_ride = Checks[Boarding[Army]]()
check_arrival = Checks[Arrival[Army]]()


def is_allowed(army: Army, problems: Iterator[Problem]) -> bool:
    return all(each.severity != "error" for each in weigh(army, problems))


def is_meant(army: Army, source: Source, other: Unit, phrases: tuple[str, ...]) -> bool:
    """A formation that demands a host or a transport means one of its own."""
    picker = Picker(army)
    is_near = (source.has_bearer and not source.rule.in_) or other in source.neighbours(picker)
    return is_near and picker.fits(other, phrases)


# Joining


@declared(check_join, "join")
def joins_keep_to_the_codex(join: Joining[Army]) -> Iterator[Problem]:
    leave = Cure(f"Leave {join.host.name}", (Join(join.character.id),))
    for source, reason in objections_to_joining(join):
        message = f"{join.character.name} cannot join {join.host.name}: {reason}"
        yield refusal("join", source, join.character, message, leave)


def objections_to_joining(join: Joining[Army]) -> Iterator[tuple[Source, str]]:
    army, character, company, _ = join
    picker = Picker(army)
    for source, units in saying(army, lambda it: not (it.grants or it.needs or it.at_most)):
        rule = source.rule
        others = [each for each in company if each in units]
        if character in units:
            if "join" in rule.cannot:
                yield source, "it joins no unit"
            elif rule.joins_only and not picker.fits(join.host, rule.joins_only):
                yield source, f"it joins only {in_words(rule.joins_only)}"
            elif rule.must_join and not is_meant(army, source, join.host, rule.must_join):
                yield source, f"it must join {in_words(rule.must_join)}"
            elif rule.must == "join different units" and others:
                yield source, f"{names(others)} is there already"
        elif others and rule.joined_only_by and not picker.fits(character, rule.joined_only_by):
            yield source, f"only {in_words(rule.joined_only_by)} may"
        # The members of a formation that nobody joins may still stand together.
        if others and "be joined" in rule.cannot and character not in units:
            yield source, f"nobody joins {others[0].name}"


def objections_to_standing_alone(army: Army, unit: Unit) -> Iterator[Problem]:
    for source in binding(army, unit, lambda rule: rule.must_join):
        wanted = source.rule.must_join
        hosts = [
            host
            for host in army.units.values()
            if host is not unit and not army.host_of(host) and is_meant(army, source, host, wanted)
            if is_allowed(
                army, Joining(army, unit, army.company_of(host), army.deploy_of(host)).objections()
            )
        ]
        cures = (joining(army, unit, host) for host in hosts[:MOST_CURES])
        reason = f"{unit.name} must join {in_words(wanted)}"
        yield refusal("join", source, unit, reason, *cures, wants=wanted)


def joining(army: Army, unit: Unit, host: Unit) -> Cure:
    return Cure(f"Join {army.labels[host]}", (Join(unit.id, host.id),))


@declared(check, "join")
def demanded_joins_are_made(army: Army) -> Iterator[Problem]:
    bound = chain.from_iterable(units for _, units in saying(army, lambda rule: rule.must_join))
    for unit in dict.fromkeys(bound):
        if not army.host_of(unit):
            yield from objections_to_standing_alone(army, unit)
    for source, units in saying(army, lambda rule: rule.must == "join the same unit"):
        leads = [army.host_of(unit) or unit for unit in units]
        host = max(leads, key=lambda lead: (not army.may_join(lead), leads.count(lead)))
        for unit in (it for it, lead in zip(units, leads, strict=True) if lead is not host):
            if army.may_join(unit):
                reason = f"{unit.name} must stand as one unit with {host.name}"
                yield refusal("join", source, unit, reason, joining(army, unit, host))


# Riding


@declared(check_ride, "transport")
def rides_keep_to_the_codex(load: Boarding[Army]) -> Iterator[Problem]:
    army, vehicle = load.army, load.vehicle
    for source, units in saying(army, lambda it: it.cannot or it.never_aboard or it.starts_aboard):
        rule = source.rule
        if "embark" in rule.cannot or Picker(army).fits(vehicle, rule.never_aboard):
            reason = f"cannot embark on {the(vehicle)}"
        elif rule.starts_aboard and not is_meant(army, source, vehicle, rule.starts_aboard):
            reason = f"must start aboard {in_words(rule.starts_aboard)}, not {the(vehicle)}"
        else:
            continue
        for unit in (each for each in load.riders if each in units):
            yield refusal("transport", source, unit, f"{unit.name} {reason}", *walking(army, unit))


def must_ride(army: Army) -> Iterator[tuple[Source, Unit]]:
    """ "All its units" does not mean the vehicles that are to carry them."""
    for source, units in saying(army, lambda it: it.starts_aboard or it.must == "start embarked"):
        for unit in units:
            if army.may_ride(unit) or (source.rule.units and not unit.transport):
                yield source, unit


def objections_to_walking(army: Army, unit: Unit) -> Iterator[Problem]:
    company = army.company_of(unit)
    return (left_behind(army, *each) for each in must_ride(army) if each[1] in company)


def left_behind(army: Army, source: Source, unit: Unit) -> Problem:
    company, cures = army.company_of(unit), list[Cure]()
    vehicles = (it for it in army.units.values() if it not in company)
    for vehicle in sorted(vehicles, key=lambda it: it.owner not in company):
        if vehicle.transport and len(cures) < MOST_CURES:
            aboard = [
                army.company_of(it) for it in army.passengers_of(vehicle) if it not in company
            ]
            load = Boarding(army, vehicle, vehicle.transport, [*aboard, company])
            if is_allowed(army, load.objections()):
                edit = Embark(company[0].id, vehicle.id)
                cures.append(Cure(f"Ride in {army.labels[vehicle]}", (edit,)))
    wanted = source.rule.starts_aboard
    reason = f"{unit.name} must start aboard {in_words(wanted) or 'a transport'}"
    return refusal("transport", source, unit, reason, *cures, wants=wanted or ("*",))


@declared(check, "transport")
def demanded_rides_are_taken(army: Army) -> Iterator[Problem]:
    return (left_behind(army, *each) for each in must_ride(army) if not army.carrier_of(each[1]))


# Deploying


@declared(check_arrival, "reserve")
def arrivals_keep_to_the_codex(arrival: Arrival[Army]) -> Iterator[Problem]:
    """A sure demand to wait is the unit's duty, which the rulebook's own check holds it to."""
    army, party, deploy = arrival
    for source, units in saying(army, lambda rule: rule.cannot or rule.must in DEMANDS):
        rule = source.rule
        if not (unit := next((each for each in party.units if each in units), None)):
            continue
        if any(deploy in BARS.get(each, ()) for each in rule.cannot):
            reason = f"{unit.name} cannot {army.game.way(deploy).order}"
            cure = ordering(army, party, party.usual)
            yield refusal("reserve", source, unit, reason, cure)
        duty = None if rule.is_sure and rule.must in DUTIES else DEMANDS.get(rule.must)
        if duty and deploy not in (IN_RESERVE if duty == "reserve" else (duty,)):
            reason = f"{unit.name} must {army.game.way(duty).order}"
            yield refusal("reserve", source, unit, reason, ordering(army, party, duty))


@declared(check, "reserve")
def some_deploy_together(army: Army) -> Iterator[Problem]:
    for source, units in saying(army, lambda rule: rule.must == "deploy together"):
        parties = dict.fromkeys(map(army.party_of, units))
        deployed = [each.lead for each in parties if each.deploy not in IN_RESERVE]
        if 0 < len(deployed) < len(parties):
            reason = f"all or none of these units start in reserve, and {names(deployed)} would not"
            cure = Cure(
                "Hold all in reserve", tuple(SetDeploy(it.id, "reserve") for it in deployed)
            )
            yield refusal("reserve", source, deployed[0], reason, cure)
