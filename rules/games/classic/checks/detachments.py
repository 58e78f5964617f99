"""Which detachments make an army. The slots within each are the game data's to check."""

from collections.abc import Iterator

from rules.army.words import names, on
from rules.engine.checks import Checks
from rules.engine.places import force_title
from rules.engine.problems import Problem
from rules.games.classic.army.army import ClassicArmy
from rules.games.classic.army.contingents import charts_used, has_second_chart
from rules.games.classic.editions import Kind

CHARTS: dict[Kind, str] = {
    "primary": "primary detachment",
    "allied": "allied detachment",
    "fortification": "fortification",
}
LORDS_OF_WAR = ("Lord of War", "Lords of War")

check = Checks[ClassicArmy]()


@check("slots.primary", "An army has a primary detachment")
def an_army_has_a_primary(army: ClassicArmy) -> Iterator[Problem]:
    if not army.could_be_primary:
        first = army.roster.forces[0]
        message = (
            f"The army needs a primary detachment, and the {force_title(first)} cannot be one."
        )
        yield Problem("slots.primary", message, detachment=first.id)


@check(
    "slots.second_chart",
    "A second primary detachment, allied detachment or fortification needs a limit of 2,000 points",
    {"6e": "sure"},
)
def a_second_chart_needs_a_large_game(army: ClassicArmy) -> Iterator[Problem]:
    allowed = 2 if has_second_chart(army.edition, army.roster.army_list.points) else 1
    for kind, name in CHARTS.items():
        found = army.of_kind(kind)
        used = sum(charts_used(army.edition, each) for each in found)
        if used > allowed:
            message = f"The army may have 2 {name}s at most, and has {used}."
            if allowed == 1:
                message = (
                    f"The army may have 1 {name}, and has {used}. "
                    f"A second needs a limit of {army.edition.second_chart:,} points."
                )
            yield Problem("slots.second_chart", message, detachment=found[-1].force.id)


@check(
    "slots.same_codex",
    "A second primary or allied detachment uses the codex of the first",
    {"6e": "sure"},
)
def a_second_chart_keeps_the_codex(army: ClassicArmy) -> Iterator[Problem]:
    for kind in ("primary", "allied"):
        found = army.of_kind(kind)
        for other in found[1:]:
            if not other.side.is_one_with(found[0].side):
                yield Problem(
                    "slots.same_codex",
                    f"A second {CHARTS[kind]} comes from the same army as the first: "
                    f"{found[0].side.name}, not {other.side.name}.",
                    detachment=other.force.id,
                )


@check("slots.lord_of_war", "An army has one Lord of War at most", {"6e": "sure"})
@check(
    "slots.escalation",
    "No Lords of War, which come from the Escalation supplement",
    {"6e": "disputed"},
)
def one_lord_of_war_by_agreement(army: ClassicArmy) -> Iterator[Problem]:
    lords = [
        node
        for each in army.of_kind("primary")
        for node in each.force.children
        if node.top.role_name in LORDS_OF_WAR
    ]
    if len({node.force for node in lords}) > 1:  # within one detachment, the data counts them
        message = f"The army may have 1 Lord of War, and has {len(lords)}."
        yield Problem("slots.lord_of_war", message, detachment=lords[-1].force.id)
    for node in lords:
        message = f"{node.option.name} is a Lord of War, for games that use Escalation."
        yield Problem("slots.escalation", message, detachment=node.force.id, unit=node.id)


@check(
    "slots.faction",
    "A Combined Arms or Allied Detachment holds no guest of another faction",
    {"7e": "disputed"},
)
def a_detachment_holds_one_faction(army: ClassicArmy) -> Iterator[Problem]:
    for force, each in army.contingents.items():
        if each.kind != "allied" and not force.entry.name.startswith("Combined Arms"):
            continue
        own = (unit for unit in army.units.values() if unit.force is force)
        guests = [unit for unit in own if army.side(unit).faction not in ("", each.side.faction)]
        if guests and each.side.faction:
            message = (
                f"The {force_title(force)} holds one faction, {each.side.faction}. "
                f"Its book offers {names(guests)} of another."
            )
            yield Problem("slots.faction", message, **on(guests[0]))
