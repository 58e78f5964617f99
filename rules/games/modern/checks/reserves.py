"""Strategic Reserves, Deep Strike and Infiltrators."""

from collections.abc import Iterator

from rules.army.deploying import Arrival
from rules.army.parties import IN_RESERVE
from rules.army.unknowns import UNCHECKED
from rules.army.words import names
from rules.engine.checks import Checks
from rules.engine.problems import Problem
from rules.games.modern.army import ModernArmy
from rules.games.modern.checks.unread import in_doubt
from rules.games.modern.reading.clauses import MayGain, OutsideTheCap
from rules.games.modern.reading.deploying import DEEP_STRIKE, INFILTRATORS
from rules.words import figure

NEEDED = {
    "deep strike": ("reserve.deep_strike", DEEP_STRIKE),
    "infiltrate": ("reserve.infiltrate", INFILTRATORS),
}

check = Checks[ModernArmy]()
check_arrival = Checks[Arrival[ModernArmy]]()


@check_arrival("reserve.deep_strike", "To Deep Strike every model needs the ability")
@check_arrival("reserve.infiltrate", "To infiltrate every model needs the ability")
@check_arrival(*UNCHECKED)
def every_model_needs_the_ability(arrival: Arrival[ModernArmy]) -> Iterator[Problem]:
    """A transport's passengers need not have it."""
    army, party, deploy = arrival
    if deploy not in NEEDED or party.duty == deploy:
        return
    (code, ability), company = NEEDED[deploy], army.company_of(party.lead)
    if lacking := [unit for unit in company if not army.has_ability(unit, ability)]:
        who = "it" if lacking == [party.lead] else names(lacking)
        refusal = arrival.refusal(code, f"{who} {'lack' if lacking[1:] else 'lacks'} {ability}")
        every = (army.army_terms, *(army.terms[unit] for unit in company))
        grants = (
            f"{terms.sources[each]}: {each.text}"
            for terms in every
            for each in terms.of(MayGain)
            if each.ability == ability
        )
        yield in_doubt(refusal, text) if (text := next(grants, "")) else refusal


@check_arrival("reserve.fortification", "A Fortification is not held in Strategic Reserves")
def fortifications_stand_on_the_table(arrival: Arrival[ModernArmy]) -> Iterator[Problem]:
    army, party, deploy = arrival
    if deploy == "reserve" and not party.duty and army.has(party.lead, "Fortification"):
        yield arrival.refusal("reserve.fortification", "it is a Fortification")


@check("reserve.limit", "Strategic Reserves stay within their share of the battle size")
@check(*UNCHECKED)
def strategic_reserves_are_capped(army: ModernArmy) -> Iterator[Problem]:
    if army.held_in_reserve > army.reserve_cap:
        refusal = Problem(
            "reserve.limit",
            f"Strategic Reserves hold {figure(army.held_in_reserve)} points, and "
            f"{army.battle_size.name} allows {army.reserve_cap:,}.",
        )
        held = [unit for it in army.parties if it.deploy in IN_RESERVE for unit in it.units]
        doubts = army.doubts(held, "reserves")
        yield in_doubt(refusal, doubts[0].text) if doubts else refusal


@check("reserve.half", "At most half of the army is in Reserves of any kind", {"10e": "disputed"})
def tournaments_keep_half_on_the_table(army: ModernArmy) -> Iterator[Problem]:
    waiting = [
        party
        for party in army.parties
        if party.deploy in IN_RESERVE and not army.terms[party.lead].has(OutsideTheCap)
    ]
    if not waiting or army.held_in_reserve > army.reserve_cap:
        return
    held = [unit for party in waiting for unit in party.units]
    points, half = sum(unit.points for unit in held), army.battle_size.points // 2
    number = sum(not army.host_of(unit) for unit in held)
    every = sum(not army.host_of(unit) for unit in army.units.values())
    if points > half or number * 2 > every:
        yield Problem(
            "reserve.half",
            f"Reserves hold {number} of {every} units and {figure(points)} points. The tournament "
            f"mission packs allow half of the units, and {half:,} points.",
        )
