"""Which detachments make an army. The slots within each are the game data's to check."""

from collections.abc import Iterator

from rules.army.arrange import Army
from rules.army.contingents import LEADING_KINDS, Contingent
from rules.army.words import names, on
from rules.editions import Kind
from rules.engine.tree import Node
from rules.problems import Problem

CHARTS: dict[Kind, str] = {
    "primary": "primary detachment",
    "allied": "allied detachment",
    "fortification": "fortification",
}
LORDS_OF_WAR = ("Lord of War", "Lords of War")


def of_kind(army: Army, *kinds: Kind) -> list[Contingent]:
    outermost = (army.contingents[force] for force in army.roster.forces)
    return [each for each in outermost if each.kind in kinds]


def an_army_has_a_primary(army: Army) -> Iterator[Problem]:
    leading = LEADING_KINDS
    if not army.edition.warlord_by_rank:  # whichever holds the Warlord is the primary
        leading += ("formation",)
    if not of_kind(army, *leading):
        first = army.roster.forces[0]
        message = f"The army needs a primary detachment, and the {first.entry.name} cannot be one."
        yield Problem("slots.primary", message, detachment=first.id)


def has_second_chart(army: Army) -> bool:
    limit, opens = army.roster.army_list.points, army.edition.second_chart
    return limit is not None and opens is not None and limit >= opens


def is_switch(node: Node) -> bool:
    """The data's "Extra Detachment", which doubles the chart that it is in."""
    return node.top.role_name.startswith("Extra ")


def charts_used(army: Army, each: Contingent) -> int:
    nodes = each.force.children
    if each.kind == "fortification":
        return sum(not is_switch(node) and not node.option.traits.army_wide for node in nodes)
    # Under the limit the data refuses the switch by itself.
    return 1 + (sum(map(is_switch, nodes)) if has_second_chart(army) else 0)


def a_second_chart_needs_a_large_game(army: Army) -> Iterator[Problem]:
    if army.edition.second_chart is None:
        return
    allowed = 2 if has_second_chart(army) else 1
    for kind, name in CHARTS.items():
        found = of_kind(army, kind)
        used = sum(charts_used(army, each) for each in found)
        if used > allowed:
            message = f"The army may have 2 {name}s at most, and has {used}."
            if allowed == 1:
                message = (
                    f"The army may have 1 {name}, and has {used}. "
                    f"A second needs a limit of {army.edition.second_chart:,} points."
                )
            yield Problem("slots.second_chart", message, detachment=found[-1].force.id)


def a_second_chart_keeps_the_codex(army: Army) -> Iterator[Problem]:
    for kind in ("primary", "allied"):
        found = of_kind(army, kind)
        for other in found[1:]:
            if not other.side.is_one_with(found[0].side):
                yield Problem(
                    "slots.same_codex",
                    f"A second {CHARTS[kind]} comes from the same army as the first: "
                    f"{found[0].side.name}, not {other.side.name}.",
                    detachment=other.force.id,
                )


def one_lord_of_war_by_agreement(army: Army) -> Iterator[Problem]:
    if army.edition.second_chart is None:
        return
    lords = [
        node
        for each in of_kind(army, "primary")
        for node in each.force.children
        if node.top.role_name in LORDS_OF_WAR
    ]
    if len({node.force for node in lords}) > 1:  # within one detachment, the data counts them
        message = f"The army may have 1 Lord of War, and has {len(lords)}."
        yield Problem("slots.lord_of_war", message, detachment=lords[-1].force.id)
    for node in lords:
        message = f"{node.option.name} is a Lord of War, for games that use Escalation."
        yield Problem("slots.escalation", message, detachment=node.force.id, unit=node.id)


def a_detachment_holds_one_faction(army: Army) -> Iterator[Problem]:
    for force, each in army.contingents.items():
        if each.kind != "allied" and not force.entry.name.startswith("Combined Arms"):
            continue
        own = (unit for unit in army.units.values() if unit.force is force)
        guests = [unit for unit in own if army.side(unit).faction not in ("", each.side.faction)]
        if guests and each.side.faction:
            message = (
                f"The {force.entry.name} holds one faction, {each.side.faction}. "
                f"Its book offers {names(guests)} of another."
            )
            yield Problem("slots.faction", message, **on(guests[0]))


def is_overruled(army: Army, problem: Problem) -> bool:
    """Whether the data counts slots that the rulebook does not, or that it counts army-wide."""
    if problem.family != "slots" or not problem.detachment:
        return False
    force = army.roster.detachment(problem.detachment)
    kind = army.contingents[force].kind
    if kind == "fortification":
        slot = force.codex.category_name(problem.option)
        return problem.code == "slots.max" and slot == "Fortification"
    return kind == "unbound"


RULES = (
    an_army_has_a_primary,
    a_second_chart_needs_a_large_game,
    a_second_chart_keeps_the_codex,
    one_lord_of_war_by_agreement,
    a_detachment_holds_one_faction,
)
