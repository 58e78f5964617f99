"""Who may be the Warlord."""

from collections.abc import Iterator

from rules.army.army import Claim
from rules.army.words import names, on
from rules.engine.checks import Checks
from rules.engine.places import force_title
from rules.engine.problems import Cure, Problem
from rules.games.classic.army.army import ClassicArmy
from rules.games.classic.army.nature import is_character
from rules.games.classic.army.warlord_traits import warlord_table, warlord_tables
from rules.games.classic.army.warlords import leadership, right_of
from rules.games.classic.traits.unit_types import has_a
from rules.lists.edits.commands import Describe
from rules.words import listed

SLOTLESS = ("", "No Force Org Slot")

check = Checks[ClassicArmy]()
check_claim = Checks[Claim[ClassicArmy]]()


@check_claim("warlord.never", "A unit that can never lead is not the Warlord")
def some_never_lead(claim: Claim[ClassicArmy]) -> Iterator[Problem]:
    if right_of(claim.unit) == "never" or has_a(claim.unit, "Fortification"):
        yield claim.refusal("warlord.never", f"{claim.unit.name} can never be the Warlord.")


@check_claim("warlord.detachment", "The Warlord comes from the primary detachment")
def from_the_primary(claim: Claim[ClassicArmy]) -> Iterator[Problem]:
    army, unit = claim
    if not army.leaders.in_primary(unit) and unit not in army.leaders.inquisitors:
        reason = f"{unit.name} is in the {force_title(unit.force)}"
        message = f"The Warlord comes from the primary detachment. {reason}."
        yield claim.refusal("warlord.detachment", message)


@check_claim("warlord.character", "The Warlord is a character, and in 6th edition an HQ")
def a_character(claim: Claim[ClassicArmy]) -> Iterator[Problem]:
    army, unit = claim
    fit, reason = is_character(unit), f"a character, and {unit.name} has none"
    if army.edition.warlord_is_hq:
        fit = fit and (unit.role == "HQ" or (unit.independent and unit.role in SLOTLESS))
        reason = f"an HQ character, and {unit.name} is not"
    fit = fit or unit in army.leaders.contenders or army.codex_rules.may_lead(army, unit)
    if not (fit or "types" in unit.unknown):
        yield claim.refusal("warlord.character", f"The Warlord is {reason}.")


@check_claim("warlord.must", "A character who must lead is the Warlord")
def some_must_lead(claim: Claim[ClassicArmy]) -> Iterator[Problem]:
    army, unit = claim
    for rival in army.leaders.must_lead if right_of(unit) != "must" else ():
        if rival.force is unit.force or not army.edition.primary_follows_warlord:
            message = f"{rival.name} must be the Warlord, not {unit.name}."
            yield claim.refusal("warlord.must", message)


@check_claim("warlord.senior", "A Lord Commissar yields command to a Senior Officer")
def juniors_give_way(claim: Claim[ClassicArmy]) -> Iterator[Problem]:
    army, unit = claim
    if seniors := army.leaders.seniors(unit):
        yield claim.refusal("warlord.senior", f"{unit.name} yields command to {names(seniors)}.")


@check_claim(
    "warlord.leadership",
    "The Warlord has the highest Leadership among the HQ characters",
    {"6e": "sure"},
)
def of_highest_rank(claim: Claim[ClassicArmy]) -> Iterator[Problem]:
    unit, leaders = claim.unit, claim.army.leaders
    in_the_running = unit.role in ("HQ", *SLOTLESS) and leaders.in_primary(unit)
    must_lead = right_of(unit) == "must" or claim.army.codex_rules.must_lead(*claim)
    if not in_the_running or must_lead:
        return
    own, best = leadership(unit), leaders.highest_ranking
    if own and best and own < leadership(best):
        yield claim.refusal(
            "warlord.leadership",
            "The Warlord is the HQ character with the highest Leadership: "
            f"{best.name} has {leadership(best)}, and {unit.name} {own}.",
        )


@check("warlord.table", "The table of Warlord Traits is open to the Warlord", "advice")
def the_table_is_open_to_the_warlord(army: ClassicArmy) -> Iterator[Problem]:
    unit = army.warlord
    if unit is None or not (table := unit.particulars.warlord_table):
        return
    offered = warlord_tables(army) or [warlord_table(army)]
    if table.casefold() not in map(str.casefold, offered):
        message = f"{unit.name} uses {listed(offered, 'or')} for a Warlord Trait, not “{table}”."
        cure = Cure("Clear the table", (Describe(unit.id, warlord_table=""),))
        yield Problem("warlord.table", message, cures=(cure,), **on(unit))
