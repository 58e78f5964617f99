"""What the rulebook forbids and the game data cannot express.

A rule is one small function that yields problems. How much each weighs, and in which edition it
holds, is in checks.yaml; `house_rules.weigh` applies that, and the list's own house rules.
"""

from collections.abc import Iterator

from rules.army.arrange import Army
from rules.problems import Problem
from rules.rulebook import allies, detachments, uniques, warlord
from rules.rulebook.embarking import check_transports
from rules.rulebook.house_rules import house_rules_name_checks, waive, weigh
from rules.rulebook.joining import check_joins
from rules.rulebook.remarks import remark_notes
from rules.rulebook.reserves import check_reserves
from rules.rulebook.units import check_units

RULES = (
    *detachments.RULES,
    *allies.RULES,
    *warlord.RULES,
    check_units,
    check_joins,
    check_transports,
    check_reserves,
)


def judge(army: Army, found: list[Problem]) -> list[Problem]:
    """The data's problems and the rulebook's, after the list's house rules."""
    own = list(house_rules_name_checks(army))
    if army.edition.id:
        found = [problem for problem in found if not detachments.is_overruled(army, problem)]
        own += broken_rules(army, found)
    return [*waive(army, found), *weigh(army, own), *remark_notes(army)]


def broken_rules(army: Army, found: list[Problem]) -> Iterator[Problem]:
    yield from army.faults
    yield from uniques.once_in_an_army(army, found)
    for rule in RULES:
        yield from rule(army)
