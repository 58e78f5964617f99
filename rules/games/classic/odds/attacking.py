"""What shooting and close combat share: whose rules count, and what to say beside a result."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from rules.games.classic.army.spelling import letters
from rules.games.classic.odds.fighters import Band
from rules.games.classic.odds.hitting import Attack
from rules.games.classic.odds.outcome import AttackOutcome, resolve
from rules.games.classic.odds.special import SpecialRules
from rules.games.classic.odds.targets import Situation, Target
from rules.words import without_parameter

PARTICULAR = ("Hatred", "Preferred Enemy")


def applies(rule: str, target: Target) -> bool:
    """Hatred (Orks) is for Orks alone. A stock target belongs to no army."""
    name = without_parameter(rule)
    foes = rule.removeprefix(name)
    if name not in PARTICULAR or not foes or "every" in foes.lower():
        return True
    words = (target.faction, *target.types)
    listed = map(letters, foes.replace(" and ", ",").replace("&", ",").split(","))
    return not {letters(word) for word in words if word}.isdisjoint(listed)


def against(rules: SpecialRules, target: Target) -> SpecialRules:
    return SpecialRules(frozenset(rule for rule in rules.written if applies(rule, target)))


def conclude(
    band: Band,
    attacks: Mapping[Attack, int],
    target: Target,
    situation: Situation,
    notes: Iterable[str] = (),
) -> AttackOutcome:
    unmodelled = target.rules.unmodelled.union(*(each.rules.unmodelled for each in attacks))
    unmodelled |= target.uncounted
    for fighter in band.fighters:
        unmodelled |= fighter.rules.unmodelled | fighter.uncounted
        unmodelled |= fighter.rules.written - against(fighter.rules, target).written
    return replace(
        resolve(attacks, target, situation),
        unmodelled=tuple(sorted(unmodelled)),
        notes=tuple(dict.fromkeys((*band.notes, *target.notes, *notes))),
    )
