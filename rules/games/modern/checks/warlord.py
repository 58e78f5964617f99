"""Exactly one Warlord: who must be it, and who cannot."""

from collections.abc import Iterator

from rules.army import warlord
from rules.army.army import Claim
from rules.army.unit import Unit
from rules.army.unknowns import UNCHECKED
from rules.army.words import names
from rules.engine.categories import candidate
from rules.engine.checks import Checks
from rules.engine.limits import bounds
from rules.engine.problems import Problem
from rules.engine.tree import Node
from rules.games.modern.allies import is_ally, is_army_of
from rules.games.modern.army import ModernArmy
from rules.games.modern.checks.unread import unless_unread
from rules.games.modern.reading.clauses import MustBeWarlord, NeverWarlord, WarlordIs, WarlordIsNot
from rules.lists.edits.arrangement import is_open, warlord_marker

check = Checks[ModernArmy]()
check_claim = Checks[Claim[ModernArmy]]()


def markers_of(unit: Unit) -> list[Node]:
    """The data's "Warlord" options that are open to it."""
    offered = ((node, node.option.derive(warlord_marker)) for node in unit.nodes)
    return [it for node, marker in offered if marker and is_open(it := candidate(node, marker))]


def ban_on(army: ModernArmy, unit: Unit) -> str:
    """Why its own text or the army's bars it."""
    own, every = army.terms[unit], army.army_terms
    for ban in own.of(NeverWarlord):
        if not ban.as_an_ally or is_ally(unit):
            return f"“{own.sources[ban]}” forbids it"
    for each in every.of(WarlordIsNot):
        # A faction's units carry the rule under which other armies borrow them.
        is_at_home = any(is_army_of(unit.force.codex, sort.run) for sort in each.models.sorts)
        is_borrowed = any(army.keywords(it).fits(each.in_army_of) for it in army.units.values())
        if is_borrowed and not is_at_home and army.keywords(unit).fits(each.models):
            return f"“{every.sources[each]}” forbids it"
    for need in every.of(WarlordIs):
        keywords = army.keywords(unit)
        if keywords.lexicon.knows(need.models) and not keywords.fits(need.models):
            return f"“{every.sources[need]}” asks for {need.models}"
    return ""


def demands_it(army: ModernArmy, unit: Unit) -> bool:
    """A ban wins over a demand."""
    is_compulsory = unit.named_warlord and any(bounds(it)[0] for it in markers_of(unit))
    is_demanded = is_compulsory or army.terms[unit].has(MustBeWarlord)
    return is_demanded and not ban_on(army, unit)


def demanding(army: ModernArmy) -> list[Unit]:
    return [unit for unit in army.units.values() if demands_it(army, unit)]


def is_same_hero(army: ModernArmy, unit: Unit, other: Unit) -> bool:
    """A second copy of an Epic Hero is refused as such."""
    is_copy = other.node.option is unit.node.option and army.has(unit, "Epic Hero")
    return other is unit or is_copy


@check_claim("warlord.character", "The Warlord is a Character")
@check_claim("warlord.barred", "The Warlord is not one whom a rule forbids to be")
@check_claim("warlord.must", "A model that must be the Warlord is")
@check_claim("warlord.ally", "The Warlord is no ally", {"10e": "disputed", "11e": "sure"})
@check_claim(*UNCHECKED)
def the_warlord_may_be_it(claim: Claim[ModernArmy]) -> Iterator[Problem]:
    army, unit = claim
    if not army.is_matched_play:
        return
    start, has_marker = f"{unit.name} cannot be the Warlord", bool(markers_of(unit))
    if not (army.has(unit, "Character") or has_marker):
        yield claim.refusal("warlord.character", f"{start}: it is no Character.")
    elif reason := ban_on(army, unit):
        yield claim.refusal("warlord.barred", f"{start}: {reason}.")
    elif not has_marker and unit.node.option.entry.traits is None:
        refusal = claim.refusal("warlord.barred", f"{start}: the data gives it no such option.")
        yield unless_unread(army, refusal, [unit], "the Warlord")
    elif others := [each for each in demanding(army) if not is_same_hero(army, unit, each)]:
        yield claim.refusal("warlord.must", f"{start}: {names(others)} must be.")
    elif is_ally(unit):
        yield claim.refusal("warlord.ally", f"{start}: it is an ally.")


@check("warlord.count", "An army has one Warlord")
def one_warlord(army: ModernArmy) -> Iterator[Problem]:
    """Where one of them must be it, the others are told so instead."""
    if army.is_matched_play and army.named_warlords[1:] and not demanding(army):
        yield from warlord.one_warlord(army)


@check("warlord.unnamed", "A list with several candidates names its Warlord")
def several_candidates_need_a_choice(army: ModernArmy) -> Iterator[Problem]:
    if army.is_matched_play:
        yield from warlord.several_candidates_need_a_choice(army)


@check("warlord.none", "An army has a Character who can be its Warlord")
@check("warlord.ally", "The Warlord is no ally", {"10e": "disputed", "11e": "sure"})
def somebody_can_be_the_warlord(army: ModernArmy) -> Iterator[Problem]:
    """The data says so of an army with no Character at all, unless it needs none."""
    if army.named_warlords or army.candidates or not (hopefuls := army.hopefuls()):
        return
    objections = [it for unit in hopefuls for it in army.objections_to_leading(unit)]
    if doubted := [it for it in objections if army.game.certainty_of(it.code) == "disputed"]:
        yield doubted[0]
    else:
        reasons = " ".join(dict.fromkeys(each.message for each in objections[:3]))
        yield Problem("warlord.none", f"The army has no Warlord. {reasons}")
