"""The units that an event allows."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from rules.army.army import Army
from rules.army.unit import Unit
from rules.army.words import on
from rules.engine.places import at, unit_around
from rules.engine.problems import Problem
from rules.engine.tree import Node
from rules.events.event_rules import Allowance, EventRules
from rules.events.titles import answers, bare
from rules.games.classic.checks.detachments import LORDS_OF_WAR
from rules.games.classic.forge_world import Provenance, forge_world_origin
from rules.games.classic.traits.facts import facts_about
from rules.games.classic.traits.names import plain
from rules.games.classic.traits.parts import BATTLEFIELD_ROLES, top_level_roles
from rules.games.classic.traits.unit_types import ON_THE_WING, has_a, is_a
from rules.words import listed


def too_many(most: int, one: str, many: str, found: int, names: Iterable[str]) -> str:
    allowed = f"no {many}" if not most else f"1 {one}" if most == 1 else f"{most} {many}"
    return f"The event allows {allowed}, and the army has {found}: {listed(dict.fromkeys(names))}."


def copies_of(units: Iterable[Unit]) -> int:
    return sum(unit.node.total for unit in units)


def within(
    allowance: Allowance, units: list[Unit], code: str, one: str, many: str
) -> Iterator[Problem]:
    if allowance.most is not None and (found := copies_of(units)) > allowance.most:
        message = too_many(allowance.most, one, many, found, (unit.name for unit in units))
        yield Problem(code, message, **on(units[-1]))
    allowed = set(map(bare, allowance.only))
    for unit in units if allowed and allowance.most != 0 else ():
        if allowed.isdisjoint(answers(name := unit.node.option.name)):
            message = f"{name} is not among the event's {many}: {listed(allowance.only)}."
            yield Problem(code, message, **on(unit))


def roles_of(unit: Unit) -> set[str]:
    """In lower case. In a formation, those that its book gives it when it is taken alone."""
    if (role := unit.role.lower()) in BATTLEFIELD_ROLES or unit.node.option.top_level:
        return {role}
    alone = unit.force.option.derive(top_level_roles).get(plain(unit.node.option.name), set())
    return alone & BATTLEFIELD_ROLES


def is_lord_of_war(unit: Unit) -> bool:
    """A giant is one under whichever role its book files it, and in any formation."""
    roles = roles_of(unit)
    by_role = roles and roles <= set(map(str.lower, LORDS_OF_WAR)) and not unit.owner
    is_known = unit.node.option.derive(facts_about).get("lord_of_war")
    return bool(by_role or is_known) or has_a(unit, "Super-heavy", "Gargantuan Creature")


def lords_of_war_are_allowed(army: Army, event: EventRules) -> Iterator[Problem]:
    is_limited = event.lords_of_war != Allowance()
    lords = list(filter(is_lord_of_war, army.units.values())) if is_limited else []
    return within(event.lords_of_war, lords, "event.lords_of_war", "Lord of War", "Lords of War")


def is_fortification(unit: Unit) -> bool:
    """What is bought inside one, as its gun is, does not count again."""
    return not unit.owner and (has_a(unit, "Fortification") or unit.role == "Fortification")


def fortifications_are_allowed(army: Army, event: EventRules) -> Iterator[Problem]:
    works = list(filter(is_fortification, army.units.values()))
    words = ("fortification", "fortifications")
    return within(event.fortifications, works, "event.fortifications", *words)


def forge_world_is_allowed(army: Army, event: EventRules) -> Iterator[Problem]:
    """A unit counts once, whether it is from Forge World itself or takes something that is."""
    if (most := event.forge_world) is None:
        return
    found: dict[Provenance, dict[Node, Node]] = {"sure": {}, "cited": {}}
    for node in army.roster.nodes.values():
        if origin := node.option.derive(forge_world_origin):
            holder = unit_around(node)
            if not (most and holder.option.traits.army_wide):
                found[origin].setdefault(holder, node)
    for holders in found.values():
        for holder in list(holders):  # a formation counts only where none of its units does
            if holder is not holder.top and not holder.top.option.traits.unit:
                holders.pop(holder.top, None)
    sure, possible = found["sure"], found["cited"] | found["sure"]
    for counted in (sure, possible):
        if (number := sum(holder.total for holder in counted)) > most:
            nodes = list(counted.values())
            names = (node.option.name.strip() for node in nodes)
            message = too_many(most, "Forge World unit", "Forge World units", number, names)
            if counted is sure:
                yield Problem("event.forge_world", message, **at(nodes[-1]))
            else:
                doubt = " The data cites a Forge World book without saying so: ask the organiser."
                yield Problem("event.forge_world", message + doubt, "warning", **at(nodes[-1]))
            return


def on_the_wing(unit: Unit) -> int:
    return sum(model.number for model in unit.models if is_a(model, *ON_THE_WING))


def flyers_are_few_enough(army: Army, event: EventRules) -> Iterator[Problem]:
    if event.flyers is None:
        return
    units = list(filter(on_the_wing, army.units.values()))
    if (found := sum(map(on_the_wing, units))) > event.flyers:
        one, many = "Flyer or Flying Monstrous Creature", "Flyers or Flying Monstrous Creatures"
        message = too_many(event.flyers, one, many, found, (unit.name for unit in units))
        yield Problem("event.flyers", message, **on(units[-1]))


def units_are_not_repeated(army: Army, event: EventRules) -> Iterator[Problem]:
    if (most := event.unit_copies) is None:
        return
    alike: dict[str, list[Unit]] = defaultdict(list)
    for unit in army.units.values():
        spared = event.spare_troops and ("troops" in roles_of(unit) or unit.is_dedicated_transport)
        if not spared and not unit.node.option.traits.detaches:
            alike[bare(unit.node.option.name)].append(unit)
    for same in alike.values():
        if (found := copies_of(same)) > most:
            name = same[0].node.option.name.strip()
            message = f"The event allows {most} of any one unit, and the army has {found} × {name}."
            yield Problem("event.copies", message, **on(same[-1]))


RULES = (
    lords_of_war_are_allowed,
    fortifications_are_allowed,
    forge_world_is_allowed,
    flyers_are_few_enough,
    units_are_not_repeated,
)
