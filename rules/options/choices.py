"""What the builder's menus offer: whom to join, what to ride in, how to deploy, who leads.

Each function gives the legal choices first, then the others with the reason. An empty list
means that the unit has no such menu. To make a choice, apply its `edit`.
"""

from collections.abc import Iterable, Iterator
from itertools import chain

from rules.army.army import Army
from rules.army.deploying import Arrival
from rules.army.gathering import Gathering
from rules.army.house_rules import weigh
from rules.army.joining import Joining
from rules.army.orders import Choice, Decision
from rules.army.riding import Boarding
from rules.army.unit import Unit
from rules.army.words import seats_in_use, the
from rules.codex_rules.arranging import objections_to_standing_alone, objections_to_walking
from rules.engine.limits import bounds
from rules.engine.problems import Problem
from rules.lists.document import Deploy
from rules.lists.edits.commands import Embark, Join, SetDeploy, SetWarlord


def decisions(army: Army, unit: Unit) -> list[Decision]:
    """All that can be decided about this unit's place in the army."""
    found = [
        Decision("joins", army.briefing.joining(unit), join_choices(army, unit)),
        Decision("rides", "Rides in", ride_choices(army, unit)),
        Decision("deploys", "Deploys", deploy_choices(army, unit)),
        *(army.briefing.warlord_decisions() if unit is army.warlord else ()),
        *(
            Decision(f"joins-{each.id}", f"Send one {each.name} to", join_choices(army, each))
            for each in detachable(unit)
        ),
    ]
    return [each for each in found if each.choices]


def army_decisions(army: Army) -> list[Decision]:
    leaders = Decision("warlord", "Warlord", warlord_choices(army))
    return [each for each in (leaders, *army.briefing.warlord_decisions()) if each.choices]


def verdict(army: Army, problems: Iterable[Problem]) -> tuple[bool, str]:
    """It reads no further than the first error."""
    remark = ""
    for problem in problems:
        for standing in weigh(army, [problem]):
            if standing.severity == "error":
                return False, standing.message
            remark = remark or standing.message
    return True, remark


def legal_first(choices: Iterable[Choice]) -> list[Choice]:
    return sorted(choices, key=lambda choice: not choice.legal)


def join_choices(army: Army, unit: Unit) -> list[Choice]:
    """For a unit that may join others, or has been told to."""
    joined = army.host_of(unit)
    if not (army.game.has_rulebook and (army.may_join(unit) or joined or "types" in unit.unknown)):
        return []
    names, own = army.labels, [unit, *army.characters_of(unit)]
    alone = verdict(army, objections_to_standing_alone(army, unit))
    choices = [Choice("", "Nobody", Join(unit.id), joined is None, *alone)]
    for host in army.units.values():
        if host is unit or army.host_of(host) or is_aboard(army, host, unit):
            continue
        company = [each for each in army.company_of(host) if each is not unit]
        problems = Joining(army, unit, company, army.deploy_of(host)).objections()
        carrier, seats = army.carrier_of(host), ""
        if carrier and (load := boarding(army, carrier, company + own)):
            problems = chain(problems, load.objections())
            seats = f"{seats_text(load)} in {the(carrier)}"
        detail = "; ".join(filter(None, (army.rule_changes(company, own), seats)))
        edit, chosen = Join(unit.id, host.id), joined is host
        choice = Choice(host.id, names[host], edit, chosen, *verdict(army, problems), detail)
        if choice.legal or chosen or army.might_be_joined(host):
            choices.append(choice)
    return legal_first(choices)


def detachable(unit: Unit) -> list[Unit]:
    """Its models that may be sent to lead other units, each as the unit that it would be."""
    return [Gathering(node, unit).unit() for node in unit.nodes[1:] if node.option.traits.detaches]


def join_changes(army: Army, unit: Unit) -> str:
    """What a unit has from its characters, or a character from its unit, as things stand."""
    return army.rule_changes([unit], [each for each in army.company_of(unit) if each is not unit])


def is_aboard(army: Army, unit: Unit, other: Unit) -> bool:
    """Whether it rides in the other, however indirectly."""
    while carrier := army.carrier_of(unit):
        unit = army.host_of(carrier) or carrier
        if unit is other:
            return True
    return False


def boarding(army: Army, vehicle: Unit, company: list[Unit]) -> Boarding[Army] | None:
    """The vehicle's load with this company in it."""
    if vehicle.transport is None:
        return None
    aboard = map(army.company_of, army.passengers_of(vehicle))
    others = ([unit for unit in each if unit not in company] for each in aboard)
    return Boarding(army, vehicle, vehicle.transport, [*filter(None, others), company])


def seats_text(load: Boarding[Army]) -> str:
    if load.hold.seats is None:
        return f"{load.seats_needed} aboard, seats unknown"
    return seats_in_use(load.seats_needed, load.hold.seats, load.riders)


def ride_choices(army: Army, unit: Unit) -> list[Choice]:
    """A joined character has its unit's choices, as they board together."""
    company = army.company_of(unit)
    lead, names, carrier = company[0], army.labels, army.carrier_of(unit)
    choices = []
    for vehicle in army.units.values() if army.game.has_rulebook else ():
        load = None if vehicle in company else boarding(army, vehicle, company)
        if load and not is_aboard(army, vehicle, lead):
            said = (*verdict(army, load.objections()), seats_text(load))
        elif carrier is vehicle:
            said = (False, "It has no seats.", "")
        else:
            continue
        edit = Embark(lead.id, vehicle.id)
        choices.append(Choice(vehicle.id, names[vehicle], edit, carrier is vehicle, *said))
    if not choices or not (army.may_ride(lead) or any(it.legal or it.chosen for it in choices)):
        return []
    walks = verdict(army, objections_to_walking(army, unit))
    return legal_first([Choice("", "On foot", Embark(lead.id), carrier is None, *walks), *choices])


def deploy_choices(army: Army, unit: Unit) -> list[Choice]:
    """One choice holds for all who go together. A limit on reserves is the army's."""
    party = army.party_of(unit)
    joins = [
        Joining(army, each, [host], "table") for each in party.units if (host := army.host_of(each))
    ]

    def objections(deploy: Deploy) -> Iterator[Problem]:
        yield from Arrival(army, party, deploy).objections()
        for join in joins if deploy != "table" else ():
            if found := list(join._replace(deploy=deploy).objections()):
                anyway = list(join.objections())
                yield from (problem for problem in found if problem not in anyway)

    same_thing = "reserve" if party.duty not in ("", "reserve") else ""
    return legal_first(
        Choice(
            deploy,
            way.name,
            SetDeploy(unit.id, deploy),
            party.deploy == deploy,
            *verdict(army, objections(deploy)),
        )
        for deploy, way in army.game.ways_to_deploy.items()
        if deploy != same_thing
    )


def warlord_choices(army: Army, among: Iterable[Unit] | None = None) -> list[Choice]:
    """The army's characters, and any other unit that could lead it."""
    return legal_first(
        Choice(
            unit.id,
            army.labels[unit],
            SetWarlord(unit.id),
            unit is army.warlord,
            *verdict(army, army.objections_to_leading(unit)),
        )
        for unit in (army.units.values() if among is None else among)
        if army.game.has_rulebook and (unit.named_warlord or army.might_lead(unit))
    )


def may_stand_down(unit: Unit) -> bool:
    """Unless the data's marker is compulsory, and would come straight back."""
    markers = (node for node in unit.nodes if node.option.traits.warlord == "marker")
    return unit.named_warlord and not any(bounds(node)[0] for node in markers)
