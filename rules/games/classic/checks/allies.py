"""Which armies may stand together."""

from collections.abc import Hashable, Iterator
from itertools import combinations
from math import comb

from rules.engine.checks import Checks
from rules.engine.problems import Problem
from rules.games.classic.army.army import ClassicArmy
from rules.games.classic.army.contingents import Contingent, Side, alliance, are_allies
from rules.words import listed

WHO = "{who}"

Pair = tuple[Side, Side]

check = Checks[ClassicArmy]()


def primaries(army: ClassicArmy) -> list[Contingent]:
    """In 7th edition, the Warlord's detachment; until there is a Warlord, any that could be."""
    if not army.edition.primary_follows_warlord:
        return army.of_kind("primary", "mission")
    if army.warlord and (own := army.contingents[army.warlord.force]).kind != "allied":
        return [own]
    return army.could_be_primary


@check("allies.same_army", "An allied detachment comes from another army than the primary")
def allies_are_another_army(army: ClassicArmy) -> Iterator[Problem]:
    for ally in army.of_kind("allied"):
        leading = [each.side for each in primaries(army)]
        if ally.side.faction and leading and all(map(ally.side.is_one_with, leading)):
            other = "faction" if army.edition.one_army_a_faction else "codex"
            hint = ", or has other Chapter Tactics" if leading[0].chapter else ""
            yield Problem(
                "allies.same_army",
                f"An allied detachment comes from another {other} than the primary{hint}. "
                f"Both are {leading[0].name}.",
                detachment=ally.force.id,
            )


@check("allies.forbidden", "Come the Apocalypse armies do not ally", {"6e": "sure"})
@check(
    "allies.doubtful",
    "Armies weakly recalled as Come the Apocalypse do not ally",
    {"6e": "disputed"},
)
@check("allies.unknown", "The level of an alliance is established", "advice")
@check("allies.level", "What the level of an alliance allows", "note")
def the_matrix_has_its_say(army: ClassicArmy) -> Iterator[Problem]:
    sides: dict[Side, str] = {}
    for force, each in army.contingents.items():
        sides.setdefault(each.side, force.id)
    alike: dict[Hashable, list[Pair]] = {}
    for pair in combinations(sides, 2):
        if are_allies(*pair):
            code, level = standing(army, *pair)
            is_apart = code in ("allies.forbidden", "allies.doubtful")  # each has its own cure
            alike.setdefault(pair if is_apart else (code, level), []).append(pair)
    for pairs in alike.values():
        code, wording = standing(army, *pairs[0])
        yield Problem(code, wording.replace(WHO, who(pairs)), detachment=sides[pairs[0][1]])


def who(pairs: list[Pair]) -> str:
    """Such as "A, B and C" where each stands so with every other, and else pair by pair."""
    sides = list(dict.fromkeys(side for pair in pairs for side in pair))
    if len(pairs) == comb(len(sides), 2):
        return listed(side.name for side in sides)
    if common := set(sides).intersection(*pairs):
        others = listed(side.name for side in sides if side not in common)
        return f"{common.pop().name} and each of {others}"
    return ", and likewise ".join(f"{one.name} and {other.name}" for one, other in pairs) + ","


def standing(army: ClassicArmy, one: Side, other: Side) -> tuple[str, str]:
    """Its code, and its message with `WHO` for the armies."""
    edition = army.edition
    found = alliance(edition, one, other)
    if found is None:
        return "allies.unknown", f"We do not know how {WHO} ally. Check their books."
    forbidden, allows = found.level in edition.cannot_ally, edition.levels[found.level]
    if found.weak:
        message = f"{WHO} are probably {found.name}: check the books. {allows}"
        return "allies.doubtful" if forbidden else "allies.unknown", message
    return "allies.forbidden" if forbidden else "allies.level", f"{WHO} are {found.name}. {allows}"
