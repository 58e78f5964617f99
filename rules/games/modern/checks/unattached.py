"""Units that must be attached, and those that must be led."""

from collections.abc import Iterator
from itertools import islice

from codex.schema.phrases import requirement
from rules.army.house_rules import weigh
from rules.army.joining import Joining
from rules.army.unit import Unit
from rules.army.words import on
from rules.engine.checks import Checks
from rules.engine.problems import Cure, Problem
from rules.games.modern import keywords
from rules.games.modern.army import ModernArmy
from rules.games.modern.bodyguards import Attaching, bodyguards_of
from rules.games.modern.reading.clauses import MustAttach, NeedsLeader, Retinue
from rules.games.modern.reading.who import Who
from rules.lists.edits.commands import Join

MOST_CURES = 3

check = Checks[ModernArmy]()


def is_allowed(army: ModernArmy, leader: Unit, host: Unit) -> bool:
    if host is leader or army.host_of(host):
        return False
    objections = Joining(army, leader, army.company_of(host), army.deploy_of(host)).objections()
    return not any(weigh(army, [each]) for each in objections)


def attachments(army: ModernArmy, pairs: Iterator[tuple[Unit, Unit]]) -> tuple[Cure, ...]:
    allowed = (pair for pair in pairs if is_allowed(army, *pair))
    return tuple(
        Cure(f"Attach {army.labels[it]} to {army.labels[host]}", (Join(it.id, host.id),))
        for it, host in islice(allowed, MOST_CURES)
    )


def other_hosts(join: Attaching) -> tuple[Cure, ...]:
    others = (each for each in join.army.units.values() if each is not join.host)
    return attachments(join.army, ((join.character, each) for each in others))


# In 10th edition attachments are declared at the table, so a list need not state them.
@check("join.unattached", "A unit that must be attached is", {"10e": "advice", "11e": "sure"})
def some_cannot_stand_alone(army: ModernArmy) -> Iterator[Problem]:
    for unit in army.units.values() if army.is_matched_play else ():
        is_support = unit in army.support
        if (is_support or army.terms[unit].has(MustAttach)) and not unit.particulars.joins:
            terms = army.terms[unit]
            hosts = bodyguards_of(army, unit) or [each.hosts for each in terms.of(Retinue)]
            must = "is a Support unit, and must" if is_support else "must"
            to = f" to {', '.join(map(str, hosts))}" if hosts else ""
            yield Problem(
                "join.unattached",
                f"{unit.name} {must} be attached{to}.",
                cures=attachments(army, ((unit, host) for host in army.units.values())),
                wants=wanted(unit, hosts),
                **on(unit),
            )


@check("join.unled", "A unit that must have a Leader has one", {"10e": "advice", "11e": "sure"})
def some_need_a_leader(army: ModernArmy) -> Iterator[Problem]:
    for unit in army.units.values() if army.is_matched_play else ():
        for need in army.terms[unit].of(NeedsLeader):
            fitting = [
                it for it in army.units.values() if army.keywords(it).resembles(need.leaders)
            ]
            if not any(army.host_of(each) is unit for each in fitting):
                free = ((each, unit) for each in fitting if not army.host_of(each))
                yield Problem(
                    "join.unled",
                    f"{unit.name} must be led by {need.leaders}.",
                    cures=attachments(army, free),
                    wants=wanted(unit, [need.leaders]),
                    **on(unit),
                )


def wanted(unit: Unit, phrases: list[Who]) -> tuple[str, ...]:
    """The codex's units that would do, for those who complete a list."""
    codex = unit.force.codex
    return tuple(
        option.name
        for name, option in keywords.lexicon_of(codex).units.items()
        if any(map(keywords.of_datasheet(codex, name).fits, phrases)) and is_a_phrase(option.name)
    )


def is_a_phrase(name: str) -> bool:
    try:
        return bool(requirement(name))
    except ValueError:
        return False
