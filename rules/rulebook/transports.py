"""Who may ride in what."""

from collections.abc import Iterator
from dataclasses import dataclass

from codex.schema import Transport
from rules.army import seating
from rules.army.arrange import Army
from rules.army.benefits import type_names
from rules.army.contingents import alliance, are_allies
from rules.army.seating import answers_to, has_own_berth
from rules.army.unit import Model, Unit
from rules.army.words import counted, listed, names, on, opening, the
from rules.edits.commands import Embark, Join
from rules.problems import Cure, Problem
from rules.rulebook.joining import may_join_units

Company = list[Unit]  # a unit, then its characters

PACKS = ("Jump", "Jet Pack")


@dataclass
class Boarding:
    """A transport's load as the list has it, or as the player is thinking of it."""

    army: Army
    vehicle: Unit
    hold: Transport
    companies: list[Company]

    def __post_init__(self) -> None:
        self.riders = [unit for company in self.companies for unit in company]
        self.seats_needed = seating.load(self.army.edition, self.hold, self.riders).seats

    @property
    def hulls(self) -> int:
        """The vehicles of a squadron pool their seats, but a unit is wholly aboard one."""
        carriers = (model.number for model in self.vehicle.models if "Transport" in model.types)
        return max(1, sum(carriers)) if self.hold.many_units else 1

    def in_the_seats(self) -> Iterator[tuple[Unit, Model]]:
        """The models that the vehicle's own rules make no special room for."""
        for unit in self.riders:
            if not has_own_berth(self.hold, unit):
                for model in unit.models:
                    if seating.special_seats(self.hold, model) is None:
                        yield unit, model

    def problem(self, code: str, unit: Unit, message: str, *cures: Cure) -> Problem:
        return Problem(code, opening(message), cures=(*cures, *walking(unit)), **on(unit))


def walking(unit: Unit) -> list[Cure]:
    walk = Cure("Walk", (Embark(unit.id),))
    if unit.host:
        return [Cure(f"Leave {unit.host.name}", (Join(unit.id), Embark(unit.id))), walk]
    return [walk]


def is_on_foot(model: Model) -> bool:
    return "Infantry" in model.types and not any(pack in model.types for pack in PACKS)


def only_infantry_embark(load: Boarding) -> Iterator[Problem]:
    refused = {
        unit: model
        for unit, model in load.in_the_seats()
        if not is_on_foot(model) and "types" not in unit.unknown
    }
    for unit, model in refused.items():
        types = [name for name in type_names(model.types) if name != "Character"]
        kind = types[-1] if "Infantry" in types else types[0]
        message = f"{the(load.vehicle)} cannot carry {unit.name}, whose unit type is {kind}."
        yield load.problem("transport.type", unit, message)


def some_take_nothing_bulky(load: Boarding) -> Iterator[Problem]:
    if load.hold.bulky:
        return
    grades = {
        unit: grade
        for unit, model in load.in_the_seats()
        if is_on_foot(model) and (grade := seating.bulk(load.army.edition, model))
    }
    for unit, grade in grades.items():
        message = (
            f"{the(load.vehicle)} takes no Bulky or larger models, and {unit.name} is {grade}."
        )
        yield load.problem("transport.bulky", unit, message)


def some_choose_their_passengers(load: Boarding) -> Iterator[Problem]:
    hold, vehicle = load.hold, the(load.vehicle)
    for unit in load.riders if hold.only or hold.never else ():
        if answers_to(unit, hold.never):
            yield load.problem("transport.restricted", unit, f"{vehicle} cannot carry {unit.name}.")
        elif hold.only and not answers_to(unit, hold.only) and not has_own_berth(hold, unit):
            message = (
                f"{vehicle} cannot carry {unit.name}: it takes only {listed(hold.only, 'or')}."
            )
            yield load.problem("transport.restricted", unit, message)


def a_berth_takes_one(load: Boarding) -> Iterator[Problem]:
    hold = load.hold
    berthed = [unit for unit in load.riders if has_own_berth(hold, unit)]
    if not berthed or "Super-heavy" in load.vehicle.kinds:
        return
    # A Sky Talon carries nothing else, so its seats are its berths.
    berths = (hold.seats or 1) if hold.only and hold.only == hold.instead else load.hulls
    # A cannon comes with its gunner.
    number = sum(unit.size if "Vehicle" in unit.kinds else (unit.size + 1) // 2 for unit in berthed)
    if number > berths:
        message = f"{the(load.vehicle)} has room for {berths} of {names(berthed)}"
        yield load.problem("transport.walker", berthed[-1], f"{message}, not {number}.")


def one_unit_and_its_characters(load: Boarding) -> Iterator[Problem]:
    if load.hold.many_units and (load.hulls == 1 or "Super-heavy" in load.vehicle.kinds):
        return
    leads = (company[0] for company in load.companies)
    units = [u for u in leads if not may_join_units(u) and not has_own_berth(load.hold, u)]
    if len(units) > load.hulls:
        most = "one unit" if load.hulls == 1 else counted(load.hulls, "unit")
        message = f"{the(load.vehicle)} carries {most} and any characters"
        yield load.problem(
            "transport.one_unit", units[-1], f"{message}; {names(units)} are aboard."
        )


def passengers_fit(load: Boarding) -> Iterator[Problem]:
    seats = load.hold.seats
    if seats is None:
        return
    if load.seats_needed > seats:
        yield overfull(load, seats, "")
    elif load.hulls > 1:
        each = seats // load.hulls
        hull = Transport(each, also=load.hold.also, besides=load.hold.besides)
        for company in load.companies:
            part = Boarding(load.army, load.vehicle, hull, [company])
            if not has_own_berth(load.hold, company[0]) and part.seats_needed > each:
                yield overfull(part, each, " in each vehicle")


def overfull(load: Boarding, seats: int, where: str) -> Problem:
    hold, vehicle = load.hold, the(load.vehicle)
    riders = [unit for unit in load.riders if not answers_to(unit, hold.besides)]
    need = f"{names(riders)} {'needs' if len(riders) == 1 else 'need'} {load.seats_needed}"
    message = f"{vehicle} seats {seats}{where}; {need}."
    if alone := next((unit for unit in riders if answers_to(unit, hold.instead)), None):
        others = names(unit for unit in riders if unit is not alone)
        message = f"{alone.name} fills {vehicle}, leaving no room for {others}."
    return load.problem("transport.capacity", load.companies[-1][0], message)


def dedicated_to_its_buyer(load: Boarding) -> Iterator[Problem]:
    owner = load.vehicle.owner
    if owner is None:
        return
    owner_aboard = owner in load.riders
    for lead, *characters in load.companies:
        if lead is owner or (owner in characters and may_join_units(lead)):
            continue
        start = f"{the(load.vehicle)} is the Dedicated Transport of {owner.name}"
        if owner_aboard and may_join_units(lead):
            cure = Cure(f"Join {owner.name}", (Join(lead.id, owner.id),))
            message = f"{start}, and {lead.name} rides in it without having joined that unit."
            yield load.problem("transport.unjoined", lead, message, cure)
        else:
            message = f"{start}, so {lead.name} cannot start the game in it."
            yield load.problem("transport.dedicated", lead, message)


def allies_bring_their_own(load: Boarding) -> Iterator[Problem]:
    army = load.army
    own = army.side(load.vehicle)
    for company in load.companies:
        for unit in company:
            if are_allies(own, army.side(unit)):
                at_home = not are_allies(own, army.side(company[0]))
                code, reason = objection_to_ally(load, unit, joined=at_home)
                start = f"{unit.name} is an ally in {the(load.vehicle)} of {own.name}"
                yield load.problem(code, unit, f"{start}. {reason}.")


def objection_to_ally(load: Boarding, unit: Unit, joined: bool) -> tuple[str, str]:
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


RULES = (
    dedicated_to_its_buyer,
    allies_bring_their_own,
    only_infantry_embark,
    some_take_nothing_bulky,
    some_choose_their_passengers,
    a_berth_takes_one,
    one_unit_and_its_characters,
    passengers_fit,
)


def objections(load: Boarding) -> Iterator[Problem]:
    return (problem for rule in RULES for problem in rule(load))


def check_boarding(load: Boarding) -> list[Problem]:
    return list(objections(load))


def only_transports_carry(vehicle: Unit) -> Iterator[Problem]:
    for unit in vehicle.passengers:
        if "types" in vehicle.unknown or "Fortification" in vehicle.kinds:
            message = f"We cannot tell how many models {the(vehicle)} holds. You can state it."
            yield Problem("data.unit", message, **on(vehicle))
        else:
            message = f"{unit.name} cannot ride in {the(vehicle)}, which is no transport."
            yield Problem("transport.none", message, cures=tuple(walking(unit)), **on(unit))
