"""What the builder's controls offer: whom to join, what to ride in, how to deploy, who leads.

Each function gives the legal choices first, then the others with the reason. An empty list
means that the unit has no such control. To make a choice, apply its `edit`.
"""

from collections.abc import Iterable

from msgspec import Struct

from rules.army.arrange import Army
from rules.army.benefits import benefits, settle_own_rules
from rules.army.deployment import DEPLOY_NAMES
from rules.army.muster import Gathering
from rules.army.succession import is_character
from rules.army.unit import Unit
from rules.army.words import listed, the
from rules.document import Deploy
from rules.edits import Edit
from rules.edits.commands import Embark, Join, SetDeploy, SetWarlord
from rules.problems import Problem
from rules.rulebook.house_rules import weigh
from rules.rulebook.joining import Joining, check_joining, infiltrators_keep_apart, may_join_units
from rules.rulebook.reserves import check_arrival
from rules.rulebook.transports import Boarding, check_boarding, objections


class Choice(Struct, frozen=True):
    value: str  # a unit's id, or a way to deploy. Empty: alone, on foot
    label: str
    edit: Edit
    chosen: bool  # it is how things stand
    legal: bool = True
    reason: str = ""  # why it is illegal; on a legal choice, a dispute to know of
    detail: str = ""  # "9 of 10 seats", "gains Fearless from the Chaplain; loses Fleet"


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
    if not (army.edition.id and (may_join_units(unit) or unit.host or "types" in unit.unknown)):
        return []
    names, own = army.labels, [unit, *unit.characters]
    choices = [Choice("", "Nobody", Join(unit.id), chosen=unit.host is None)]
    for host in army.units.values():
        if host is unit or host.host or is_aboard(host, unit):
            continue
        company = [each for each in host.company if each is not unit]
        problems = check_joining(Joining(army, unit, company, host.deploy))
        seats = ""
        if host.carrier and (load := boarding(army, host.carrier, company + own)):
            problems += check_boarding(load)
            seats = f"{seats_text(load)} in {the(host.carrier)}"
        detail = "; ".join(filter(None, (rule_changes(army, company, own), seats)))
        edit, chosen = Join(unit.id, host.id), unit.host is host
        choices.append(Choice(host.id, names[host], edit, chosen, *verdict(army, problems), detail))
    return legal_first(choices)


def detachable(army: Army, unit: Unit) -> list[Unit]:
    """Its models that may be sent to lead other units, such as Wolf Guard, each as the unit that
    it would be. Offer `join_choices` for each."""
    nodes = [node for node in unit.nodes[1:] if node.option.traits.detaches]
    found = [Gathering(node).unit(unit) for node in nodes]
    for each in found:
        settle_own_rules(army.edition, each)
    return found


def join_changes(army: Army, unit: Unit) -> str:
    """What a unit has from its characters, or a character from its unit, as things stand:
    "gains Fearless from the Chaplain; loses Fleet". Empty where nothing changes."""
    return rule_changes(army, [unit], [each for each in unit.company if each is not unit])


def rule_changes(army: Army, company: list[Unit], newcomers: list[Unit]) -> str:
    before = benefits(army.edition, company[0], company)
    after = benefits(army.edition, company[0], company + newcomers)
    gained, parts = after - before, []
    for giver in newcomers:
        if given := gained & benefits(army.edition, giver, [giver]):
            parts.append(f"gains {listed(sorted(given))} from {the(giver)}")
            gained -= given
    if lost := (before - after) & army.edition.need_all:
        parts.append(f"loses {listed(sorted(lost))}")
    return "; ".join(parts)


def is_aboard(unit: Unit, other: Unit) -> bool:
    """Whether it rides in the other, however indirectly."""
    while unit.carrier:
        unit = unit.carrier.host or unit.carrier
        if unit is other:
            return True
    return False


def boarding(army: Army, vehicle: Unit, company: list[Unit]) -> Boarding | None:
    """The vehicle's load with this company in it."""
    if vehicle.transport is None:
        return None
    others = ([u for u in each.company if u not in company] for each in vehicle.passengers)
    return Boarding(army, vehicle, vehicle.transport, [*filter(None, others), company])


def seats_text(load: Boarding) -> str:
    if load.hold.seats is None:
        return f"{load.seats_needed} aboard, seats unknown"
    return f"{load.seats_needed} of {load.hold.seats} seats"


def ride_choices(army: Army, unit: Unit) -> list[Choice]:
    """A joined character has its unit's choices, as they board together."""
    company = unit.company
    lead, names = company[0], army.labels
    choices = []
    for vehicle in army.units.values() if army.edition.id else ():
        load = None if vehicle in company else boarding(army, vehicle, company)
        edit, chosen = Embark(lead.id, vehicle.id), lead.carrier is vehicle
        if load and not is_aboard(vehicle, lead):
            found = verdict(army, objections(load))
            choices.append(
                Choice(vehicle.id, names[vehicle], edit, chosen, *found, seats_text(load))
            )
        elif chosen:
            choices.append(
                Choice(vehicle.id, names[vehicle], edit, True, False, "It has no seats.")
            )
    immobile = not {"Vehicle", "Fortification"}.isdisjoint(lead.kinds)
    if not choices or (immobile and not any(each.legal or each.chosen for each in choices)):
        return []
    return legal_first([Choice("", "On foot", Embark(lead.id), lead.carrier is None), *choices])


def deploy_choices(army: Army, unit: Unit) -> list[Choice]:
    """One choice holds for all who go together. The limit on reserves is the army's: see
    `rules.army.deployment`."""
    if not army.edition.id:
        return []
    party = army.party_of(unit)

    def choice(deploy: Deploy) -> Choice:
        problems = check_arrival(party, deploy)
        if deploy == "infiltrate":
            for each in party.units:
                if each.host:
                    problems += infiltrators_keep_apart(Joining(army, each, [each.host], deploy))
        edit, chosen = SetDeploy(unit.id, deploy), party.deploy == deploy
        return Choice(deploy, DEPLOY_NAMES[deploy], edit, chosen, *verdict(army, problems))

    same_thing = "reserve" if party.duty == "deep strike" else ""
    return legal_first(choice(deploy) for deploy in DEPLOY_NAMES if deploy != same_thing)


def warlord_choices(army: Army, among: Iterable[Unit] | None = None) -> list[Choice]:
    """The army's characters, and any other unit that could lead it."""
    succession, names = army.succession, army.labels
    contenders = {*succession.contenders, *succession.named}
    choices = []
    for unit in army.units.values() if among is None else among:
        if army.edition.id and (unit in contenders or is_character(unit)):
            problems = (Problem(code, why) for code, why in succession.objections(unit))
            edit, chosen = SetWarlord(unit.id), unit is army.warlord
            choices.append(Choice(unit.id, names[unit], edit, chosen, *verdict(army, problems)))
    return legal_first(choices)
