"""Ways of deploying, and how much may be held back."""

from collections.abc import Iterator

from rules.army.arrange import Army
from rules.army.deployment import left_on_table, reserve_count
from rules.army.parties import IN_RESERVE, Party
from rules.army.unit import Unit
from rules.army.words import counted, listed, names, on, opening, the
from rules.document import Deploy
from rules.edits.commands import Describe, SetDeploy
from rules.problems import Cure, Problem

ORDERS: dict[Deploy, str] = {
    "table": "start on the table",
    "infiltrate": "Infiltrate",
    "reserve": "start in reserve",
    "deep strike": "arrive by Deep Strike",
    "outflank": "Outflank",
}
OUTFLANKERS = frozenset({"Outflank", "Scout", "Infiltrate"})


def ordering(party: Party, deploy: Deploy) -> Cure:
    return Cure(opening(ORDERS[deploy]), (SetDeploy(party.lead.id, deploy),))


def refusal(code: str, party: Party, deploy: Deploy, reason: str) -> Problem:
    message = f"{party.lead.name} cannot {ORDERS[deploy]}: {reason}."
    return Problem(code, message, cures=(ordering(party, party.duty or "table"),), **on(party.lead))


def is_known(party: Party) -> bool:
    return not any("types" in unit.unknown for unit in party.lead.company)


def some_must_start_in_reserve(party: Party, deploy: Deploy) -> Iterator[Problem]:
    allowed = IN_RESERVE if party.duty == "reserve" else ("reserve", "deep strike")
    if party.duty and deploy not in allowed:
        bound = next(unit for unit in party.units if unit.duty)
        reason = f"{'it' if bound is party.lead else bound.name} must {ORDERS[party.duty]}"
        yield refusal("reserve.compulsory", party, deploy, reason)


def deep_strike_needs_every_model(party: Party, deploy: Deploy) -> Iterator[Problem]:
    """A transport brings its passengers, who need no rule."""
    if deploy != "deep strike" or not is_known(party):
        return
    lacking = [
        unit
        for unit in party.lead.company
        if "Deep Strike" not in unit.common_rules and unit.duty != "deep strike"
    ]
    if lacking:
        reason = f"every model needs that rule, and it is missing from {names(lacking)}"
        yield refusal("reserve.deep_strike", party, deploy, reason)


def outflank_needs_one_model(party: Party, deploy: Deploy) -> Iterator[Problem]:
    if deploy == "outflank" and is_known(party) and OUTFLANKERS.isdisjoint(party.lead.rules):
        reason = f"no model has Outflank, Scout or Infiltrate{passengers_clause(party)}"
        yield refusal("reserve.outflank", party, deploy, reason)


def infiltrate_needs_one_model(party: Party, deploy: Deploy) -> Iterator[Problem]:
    if deploy == "infiltrate" and is_known(party) and "Infiltrate" not in party.lead.rules:
        reason = f"no model has that rule{passengers_clause(party)}"
        yield refusal("reserve.infiltrate", party, deploy, reason)


def passengers_clause(party: Party) -> str:
    if party.lead.passengers and not party.lead.is_dedicated_transport:
        return ", and passengers take only their own Dedicated Transport along"
    return ""


def fortifications_stand(party: Party, deploy: Deploy) -> Iterator[Problem]:
    if deploy == "reserve" and not party.duty and "Fortification" in party.lead.kinds:
        yield refusal("reserve.fortification", party, deploy, "it is a fortification")


RULES = (
    some_must_start_in_reserve,
    deep_strike_needs_every_model,
    outflank_needs_one_model,
    infiltrate_needs_one_model,
    fortifications_stand,
)


def check_arrival(party: Party, deploy: Deploy) -> list[Problem]:
    return [problem for rule in RULES for problem in rule(party, deploy)]


def one_order_for_all(party: Party) -> Iterator[Problem]:
    if len(party.orders) > 1:
        orders = listed(f"to {ORDERS[order]}" for order in party.orders)
        message = f"{names(party.units)} go together, but are told {orders}."
        cures = tuple(ordering(party, order) for order in party.orders)
        yield Problem("reserve.conflict", message, cures=cures, **on(party.lead))


def at_most_half_in_reserve(army: Army) -> Iterator[Problem]:
    if not army.edition.half_in_reserve or all(p.deploy == "table" for p in army.parties):
        return
    count = reserve_count(army)
    if not count.over:
        return
    message = (
        f"The army may hold {count.limit} of its {count.counted} units in reserve, "
        f"and holds {count.held}."
    )
    disputed = perhaps_exempt(army)
    if reserve_count(army, excused=set(disputed)).over:
        yield Problem("reserve.limit", f"{message} Each character counts as a unit.")
    else:
        yield Problem("reserve.exemptions", f"{message} Some players leave out {names(disputed)}.")


def perhaps_exempt(army: Army) -> list[Unit]:
    """Terminators "may always" Deep Strike, and a unit may own a pod or Flyer without riding it."""
    owners = {unit.owner for unit in army.units.values() if unit.duty and unit.transport}
    return [
        unit
        for unit in army.units.values()
        if unit.deploy in IN_RESERVE and not (unit.carrier and unit.carrier.duty)
        if unit in owners or (unit.deploy == "deep strike" and wears_terminator_armour(unit))
    ]


def wears_terminator_armour(unit: Unit) -> bool:
    words = (*unit.keywords, *(node.option.name.casefold() for node in unit.nodes))
    return any("terminator" in word for word in words)


def half_the_pods_come_first(army: Army) -> Iterator[Problem]:
    picked = [pod for pod in army.pods if pod.particulars.first_wave]
    if late := [pod for pod in picked if not pod.first_wave]:
        room = len(picked) - len(late)
        message = (
            f"Of {counted(len(army.pods), 'Drop Pod')}, {room} may land on the first turn; "
            f"{len(picked)} are picked."
        )
        edits = tuple(Describe(pod.id, first_wave=False) for pod in late)
        cure = Cure(f"Let {the(late[0]) if len(late) == 1 else 'the last'} land later", edits)
        yield Problem("reserve.first_wave", message, cures=(cure,), **on(late[0]))


def something_starts_on_the_table(army: Army) -> Iterator[Problem]:
    troops = (unit for unit in army.units.values() if "Fortification" not in unit.kinds)
    present = (u.deploy not in IN_RESERVE or u.first_wave or left_on_table(u) for u in troops)
    if any(party.deploy in IN_RESERVE for party in army.parties) and not any(present):
        yield Problem(
            "reserve.empty_table",
            "Nothing is on the table on the first turn, and a player with no models there at the "
            "end of a game turn loses.",
        )


def check_reserves(army: Army) -> Iterator[Problem]:
    for party in army.parties:
        if party.orders or party.deploy != "table":
            yield from one_order_for_all(party)
            yield from check_arrival(party, party.deploy)
    yield from at_most_half_in_reserve(army)
    yield from half_the_pods_come_first(army)
    yield from something_starts_on_the_table(army)
