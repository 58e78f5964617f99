"""Ways of deploying. Each game has its own checks of an `Arrival`."""

from collections.abc import Iterator
from typing import Generic, NamedTuple

from rules.army.army import AnyArmy, Army
from rules.army.parties import IN_RESERVE, Party
from rules.army.words import names, on
from rules.engine.checks import Checks
from rules.engine.problems import Cure, Problem
from rules.lists.document import Deploy
from rules.lists.edits.commands import SetDeploy
from rules.words import listed, opening


class Way(NamedTuple):
    name: str
    order: str  # what a unit is told to do


# All that a list can say. A game offers some of them, and may have other words for them.
WAYS: dict[Deploy, Way] = {
    "table": Way("On the table", "start on the table"),
    "infiltrate": Way("Infiltrating", "Infiltrate"),
    "reserve": Way("In reserve", "start in reserve"),
    "deep strike": Way("Deep Strike", "arrive by Deep Strike"),
    "outflank": Way("Outflanking", "Outflank"),
}

check = Checks[Army]()


class Arrival(NamedTuple, Generic[AnyArmy]):
    """How a party deploys, or how the player is thinking of deploying it."""

    army: AnyArmy
    party: Party
    deploy: Deploy

    def objections(self) -> Iterator[Problem]:
        game = self.army.game
        for checks in game.rulebook.arrivals:
            yield from checks.problems(self, game.id)

    def refusal(self, code: str, reason: str) -> Problem:
        lead = self.party.lead
        message = f"{lead.name} cannot {self.army.game.way(self.deploy).order}: {reason}."
        cure = ordering(self.army, self.party, self.party.usual)
        return Problem(code, message, cures=(cure,), **on(lead))


check_arrival = Checks[Arrival[Army]]()
check_way = Checks[Arrival[Army]]()  # for a game that offers only some of the ways


def ordering(army: Army, party: Party, deploy: Deploy) -> Cure:
    return Cure(opening(army.game.way(deploy).order), (SetDeploy(party.lead.id, deploy),))


@check("reserve.conflict", "Units that go together deploy in one way")
def one_order_for_all(army: Army) -> Iterator[Problem]:
    for party in army.parties:
        if len(party.orders) > 1:
            orders = listed(f"to {army.game.way(order).order}" for order in party.orders)
            message = f"{names(party.units)} go together, but are told {orders}."
            cures = tuple(ordering(army, party, order) for order in party.orders)
            yield Problem("reserve.conflict", message, cures=cures, **on(party.lead))


@check_arrival("reserve.compulsory", "A unit that must start in reserve does so")
def some_must_start_in_reserve(arrival: Arrival[Army]) -> Iterator[Problem]:
    army, party, deploy = arrival
    allowed = IN_RESERVE if party.duty == "reserve" else ("reserve", party.duty)
    if not party.duty or deploy in allowed:
        return
    excused = army.codex_rules.excused
    if bound := next((it for it in party.units if it.duty and it not in excused), None):
        who = "it" if bound is party.lead else bound.name
        rule = f" (“{bound.bound_by}”)" if bound.bound_by else ""
        reason = f"{who} must {army.game.way(party.duty).order}{rule}"
        yield arrival.refusal("reserve.compulsory", reason)


@check_way("reserve.way", "A unit deploys in a way that the game has")
def no_other_way_is_open(arrival: Arrival[Army]) -> Iterator[Problem]:
    game = arrival.army.game
    if arrival.deploy not in game.ways_to_deploy:
        yield arrival.refusal("reserve.way", f"{game.name} has no such rule")


def check_arrivals(army: Army) -> Iterator[Problem]:
    in_doubt = any(not each.rule.is_sure for each in army.codex_rules.sources)  # so no duty
    for party in army.parties:
        if party.orders or party.deploy != "table" or party.usual != "table" or in_doubt:
            yield from Arrival(army, party, party.deploy).objections()
