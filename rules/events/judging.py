"""An event's verdict on a list.

The event's limit and rulings take the place of the list's own before it is evaluated. Each of its
other rules is one small function that yields problems of the family `event`, which no list waives.
"""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from codex.schema import Codex, ForceEntry, Option
from rules.army.army import Army
from rules.engine.problems import Problem
from rules.events import bans, books, detachments, paperwork
from rules.events.event_rules import EventRules, Fault
from rules.events.titles import bare
from rules.games.registry import restrictions
from rules.lists.document import ArmyList

RULES = (*books.RULES, *detachments.RULES, *bans.RULES)

Barred = Callable[[Option], bool]


def judge(army: Army, event: EventRules, own: ArmyList, found: list[Problem]) -> list[Problem]:
    """The problems found so far, after the organiser's rulings, and the event's own."""
    rules = (*RULES, *(each.problems for each in restrictions()), *paperwork.RULES)
    broken = [problem for rule in rules for problem in rule(army, event)]
    return [*excused(army, event, found), *broken, *paperwork.house_rules_give_way(own, event)]


def barred_by(event: EventRules | None) -> Barred:
    """Whether an entry could not be taken at the event in any form."""
    if event is None:
        return lambda option: False
    banned, own = bans.banned_names(event), restrictions()
    return lambda it: bans.cannot_avoid(it, banned) or any(each.bars(it, event) for each in own)


def allowed_kinds(
    event: EventRules | None, codex: Codex, kinds: list[ForceEntry], is_inner: bool = False
) -> list[ForceEntry]:
    """Of detachment. An inner one counts as of the kind around it, and can only be banned."""
    if event is None:
        return kinds
    banned, own = bans.banned_names(event), () if is_inner else restrictions()
    return [
        kind
        for kind in kinds
        if not bans.bans_kind(banned, codex, kind)
        and not any(each.bars_kind(codex, kind, event) for each in own)
    ]


def fault_behind(army: Army, problem: Problem) -> Fault | None:
    """What an organiser would rule to set this problem aside for every unit of its kind."""
    node = army.roster.nodes.get(problem.unit)
    if node is None or problem.family == "event" or problem.severity == "note":
        return None
    return Fault(problem.code, node.option.name.strip())


def excused(army: Army, event: EventRules, problems: list[Problem]) -> Iterator[Problem]:
    faults = {(fault.check, bare(fault.unit)) for fault in event.faults}
    for problem in problems:
        fault = fault_behind(army, problem) if faults else None
        if fault and (fault.check, bare(fault.unit)) in faults:
            message = f"The organiser rules this a fault in the data: {problem.message}"
            yield replace(problem, code="event.fault", message=message, severity="note", cures=())
        else:
            yield problem
