"""Who may ride in what."""

from collections.abc import Iterator

from codex.schema import Transport
from rules.army.riding import Boarding
from rules.army.unit import Model, Unit
from rules.army.words import names, the
from rules.engine.checks import Checks
from rules.engine.problems import Cure, Problem
from rules.games.classic.army import seating
from rules.games.classic.army.army import ClassicArmy
from rules.games.classic.army.contingents import alliance, are_allies
from rules.games.classic.army.seating import answers_to, has_own_berth
from rules.games.classic.traits.unit_types import has_a, is_a, type_names
from rules.lists.edits.commands import Join
from rules.words import counted, listed

ClassicBoarding = Boarding[ClassicArmy]

check = Checks[ClassicBoarding]()


def hulls(load: ClassicBoarding) -> int:
    """The vehicles of a squadron pool their seats, but a unit is wholly aboard one."""
    carriers = (model.number for model in load.vehicle.models if is_a(model, "Transport"))
    return max(1, sum(carriers)) if load.hold.many_units else 1


def in_the_seats(load: ClassicBoarding) -> Iterator[tuple[Unit, Model]]:
    """The models that the vehicle's own rules make no special room for."""
    for unit in load.riders:
        if not has_own_berth(load.hold, unit):
            for model in unit.models:
                if seating.special_seats(load.hold, model) is None:
                    yield unit, model


def is_on_foot(model: Model) -> bool:
    return is_a(model, "Infantry") and not is_a(model, "Jump", "Jet Pack")


@check("transport.dedicated", "A Dedicated Transport starts with only the unit that bought it")
@check(
    "transport.unjoined",
    "A character in a unit's Dedicated Transport has joined that unit",
    "disputed",
)
def dedicated_to_its_buyer(load: ClassicBoarding) -> Iterator[Problem]:
    owner = load.vehicle.owner
    if owner is None:
        return
    owner_aboard = owner in load.riders
    for lead, *characters in load.companies:
        may_come = load.hold.escorted or load.army.may_join(lead)
        if lead is owner or (owner in characters and may_come):
            continue
        start = f"{the(load.vehicle)} is the Dedicated Transport of {owner.name}"
        if owner_aboard and load.army.may_join(lead):
            cure = Cure(f"Join {owner.name}", (Join(lead.id, owner.id),))
            message = f"{start}, and {lead.name} rides in it without having joined that unit."
            yield load.problem("transport.unjoined", lead, message, cure)
        else:
            message = f"{start}, so {lead.name} cannot start the game in it."
            yield load.problem("transport.dedicated", lead, message)


@check("transport.allies", "Allies do not share transports, except Battle Brothers in 7th edition")
@check(
    "transport.doubtful_allies",
    "No sharing of transports between allies who may not be Battle Brothers",
    {"7e": "disputed"},
)
@check(
    "transport.allied_character",
    "An allied character does not ride with the unit that it joined",
    {"6e": "disputed"},
)
@check(
    "transport.battle_brothers",
    "Battle Brothers do not start in each other's transports (2016 FAQ)",
    {"7e": "disputed"},
)
def allies_bring_their_own(load: ClassicBoarding) -> Iterator[Problem]:
    army = load.army
    own = army.side(load.vehicle)
    for company in load.companies:
        for unit in company:
            if are_allies(own, army.side(unit)):
                at_home = not are_allies(own, army.side(company[0]))
                code, reason = objection_to_ally(load, unit, joined=at_home)
                start = f"{unit.name} is an ally in {the(load.vehicle)} of {own.name}"
                yield load.problem(code, unit, f"{start}. {reason}.")


def objection_to_ally(load: ClassicBoarding, unit: Unit, joined: bool) -> tuple[str, str]:
    army = load.army
    found = alliance(army.edition, army.side(load.vehicle), army.side(unit))
    brothers = found is not None and found.level == "brothers"
    if not army.edition.brothers_share_transports:
        if brothers and joined:
            reading = "Players dispute whether a joined character may ride along; most say no"
            return "transport.allied_character", reading
        return "transport.allies", "Not even Battle Brothers share transports"
    if brothers:
        reading = "Battle Brothers may embark, but the 2016 FAQ bars them from starting aboard"
        return "transport.battle_brothers", reading
    if found is None or found.weak:
        return "transport.doubtful_allies", "Only Battle Brothers may embark, and these may not be"
    return "transport.allies", f"Only Battle Brothers may embark, and these are {found.name}"


@check(
    "transport.type",
    "Only Infantry without jump or jet packs embark, unless the vehicle says otherwise",
)
def only_infantry_embark(load: ClassicBoarding) -> Iterator[Problem]:
    refused = {
        unit: model
        for unit, model in in_the_seats(load)
        if not is_on_foot(model) and "types" not in unit.unknown
    }
    for unit, model in refused.items():
        types = [name for name in type_names(model.types) if name != "Character"]
        kind = types[-1] if is_a(model, "Infantry") else types[0]
        message = f"{the(load.vehicle)} cannot carry {unit.name}, whose unit type is {kind}."
        yield load.problem("transport.type", unit, message)


@check("transport.bulky", "Some vehicles take no Bulky models")
def some_take_nothing_bulky(load: ClassicBoarding) -> Iterator[Problem]:
    if load.hold.bulky:
        return
    grades = {
        unit: grade
        for unit, model in in_the_seats(load)
        if is_on_foot(model) and (grade := seating.bulk(load.army.edition, model))
    }
    for unit, grade in grades.items():
        message = (
            f"{the(load.vehicle)} takes no Bulky or larger models, and {unit.name} is {grade}."
        )
        yield load.problem("transport.bulky", unit, message)


@check("transport.restricted", "A vehicle's own list of passengers holds")
def some_choose_their_passengers(load: ClassicBoarding) -> Iterator[Problem]:
    hold, vehicle = load.hold, the(load.vehicle)
    for unit in load.riders if hold.only or hold.never else ():
        if answers_to(unit, hold.never):
            yield load.problem("transport.restricted", unit, f"{vehicle} cannot carry {unit.name}.")
        elif hold.only and not answers_to(unit, hold.only) and not has_own_berth(hold, unit):
            message = (
                f"{vehicle} cannot carry {unit.name}: it takes only {listed(hold.only, 'or')}."
            )
            yield load.problem("transport.restricted", unit, message)


@check("transport.walker", "A berth for a Dreadnought or a cannon takes one")
def a_berth_takes_one(load: ClassicBoarding) -> Iterator[Problem]:
    hold = load.hold
    berthed = [unit for unit in load.riders if has_own_berth(hold, unit)]
    if not berthed or has_a(load.vehicle, "Super-heavy"):
        return
    # A Sky Talon carries nothing else, so its seats are its berths.
    berths = (hold.seats or 1) if hold.only and hold.only == hold.instead else hulls(load)
    # A cannon comes with its gunner.
    number = sum(unit.size if has_a(unit, "Vehicle") else (unit.size + 1) // 2 for unit in berthed)
    if number > berths:
        message = f"{the(load.vehicle)} has room for {berths} of {names(berthed)}"
        yield load.problem("transport.walker", berthed[-1], f"{message}, not {number}.")


@check("transport.one_unit", "A transport carries one unit and any characters")
def one_unit_and_its_characters(load: ClassicBoarding) -> Iterator[Problem]:
    if load.hold.many_units and (hulls(load) == 1 or has_a(load.vehicle, "Super-heavy")):
        return
    leads = (company[0] for company in load.companies)
    units = [u for u in leads if not load.army.may_join(u) and not has_own_berth(load.hold, u)]
    if len(units) > hulls(load):
        most = "one unit" if hulls(load) == 1 else counted(hulls(load), "unit")
        message = f"{the(load.vehicle)} carries {most} and any characters"
        aboard = listed(load.army.labels[unit] for unit in units)
        yield load.problem("transport.one_unit", units[-1], f"{message}; {aboard} are aboard.")


@check("transport.capacity", "Passengers fit in the seats")
def passengers_fit(load: ClassicBoarding) -> Iterator[Problem]:
    seats = load.hold.seats
    if seats is None:
        return
    if load.seats_needed > seats:
        yield overfull(load, seats, "")
    elif hulls(load) > 1:
        each = seats // hulls(load)
        hull = Transport(each, also=load.hold.also, besides=load.hold.besides)
        for company in load.companies:
            part = Boarding(load.army, load.vehicle, hull, [company])
            if not has_own_berth(load.hold, company[0]) and part.seats_needed > each:
                yield overfull(part, each, " in each vehicle")


def overfull(load: ClassicBoarding, seats: int, where: str) -> Problem:
    hold, vehicle = load.hold, the(load.vehicle)
    riders = [unit for unit in load.riders if not answers_to(unit, hold.besides)]
    need = f"{names(riders)} {'needs' if len(riders) == 1 else 'need'} {load.seats_needed}"
    message = f"{vehicle} seats {seats}{where}; {need}."
    if alone := next((unit for unit in riders if answers_to(unit, hold.instead)), None):
        others = names(unit for unit in riders if unit is not alone)
        message = f"{alone.name} fills {vehicle}, leaving no room for {others}."
    return load.problem("transport.capacity", load.companies[-1][0], message)
