"""Leaders, Support units and retinues."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from codex.schema.phrases import requirement
from rules.army.house_rules import weigh
from rules.army.joining import Joining
from rules.army.unit import Unit
from rules.army.unknowns import UNCHECKED
from rules.army.words import names, on
from rules.engine.checks import Checks
from rules.engine.problems import Cure, Problem
from rules.games.modern import keywords
from rules.games.modern.army import ModernArmy
from rules.games.modern.checks.unread import in_doubt
from rules.games.modern.keywords import Keywords
from rules.games.modern.reading.clauses import (
    Admits,
    Beside,
    Leads,
    MustAttach,
    NeedsLeader,
    NeedsWargear,
    NeverLeads,
    NoTwins,
    NotWith,
    OnlyWith,
    Retinue,
    TakesLeaders,
    TakesNoLeader,
)
from rules.games.modern.reading.who import ANYONE, Who, run_of
from rules.lists.edits.commands import Join
from rules.words import counted

Attaching = Joining[ModernArmy]

MOST_CURES = 3
ON_NUMBERS = re.compile(
    r"(?i)already|even if|\b(two|three|more than one|second|additional|another)\b"
)

check = Checks[ModernArmy]()
check_join = Checks[Attaching]()


def is_retinue(army: ModernArmy, unit: Unit, company: Sequence[Unit]) -> bool:
    """A few units may lead some units, and join others."""
    leads = army.terms[unit].has(Leads) and listed_as(army, unit, company[0])
    return army.terms[unit].has(Retinue) and not leads


def bodyguards_of(army: ModernArmy, leader: Unit) -> list[Who]:
    lists = [it for it in army.terms[leader].of(Leads) if army.keywords(leader).fits(it.provided)]
    replaced = [n for n, each in enumerate(lists) if each.replaces]
    return [each.bodyguards for each in lists[max(replaced, default=0) :]]


def listed_as(army: ModernArmy, leader: Unit, host: Unit) -> list[Keywords]:
    """The host, and the units whose Leaders it borrows, as far as the Leader's list has them."""
    guises, lists = [army.keywords(host)], bodyguards_of(army, leader)
    for each in army.terms[host].of(Admits):
        if army.keywords(leader).resembles(each.leaders):
            if each.who_lead is None:
                return guises[:1]
            codex = host.force.codex
            guises += (keywords.of_datasheet(codex, sort.run) for sort in each.who_lead.sorts)
    return [guise for guise in guises if any(map(guise.fits, lists))]


def unless_unread(join: Attaching, refusal: Problem, on_numbers: bool) -> Problem:
    doubts = join.army.doubts([join.character, *join.company], "attaching")
    bearing = [each for each in doubts if bool(ON_NUMBERS.search(each.text)) == on_numbers]
    return in_doubt(refusal, bearing[0].text) if bearing else refusal


@check_join("join.leader", "Only a Leader, a Support unit or a retinue is attached to a unit")
@check_join("join.bodyguard", "A Leader is attached to a unit on its list")
@check_join(*UNCHECKED)
def a_leader_keeps_to_its_list(join: Attaching) -> Iterator[Problem]:
    army, leader, host = join.army, join.character, join.host
    if is_retinue(army, leader, join.company):
        return
    lists, is_it = bodyguards_of(army, leader), army.keywords(host)
    if any(is_it.fits(each.bodyguards) for each in army.terms[leader].of(NeverLeads)):
        yield join.refusal("join.bodyguard", "its datasheet forbids it")
    elif listed_as(army, leader, host):
        return
    elif not leader.independent:
        yield join.refusal("join.leader", "it has no Leader ability")
    elif not lists or any(map(is_it.resembles, lists)):
        said = f"Its list has {'; '.join(map(str, lists))}" if lists else "The data has no list"
        message = f"We cannot tell whether {leader.name} may lead {host.name}. {said}."
        yield join.problem(UNCHECKED.code, message)
    else:
        reason = f"it can be attached only to {', or to '.join(dict.fromkeys(map(str, lists)))}"
        yield unless_unread(join, join.refusal("join.bodyguard", reason), on_numbers=False)


@check_join("join.wargear", "A Leader has the wargear that its bodyguard asks for")
def some_bodyguards_need_wargear(join: Attaching) -> Iterator[Problem]:
    army, leader = join.army, join.character
    carried = army.keywords(leader).wargear
    unmet = [it for it in army.terms[leader].of(NeedsWargear) if it.wargear not in carried]
    guises = listed_as(army, leader, join.host) if unmet else []
    lacks = [[each for each in unmet if guise.fits(each.bodyguards)] for guise in guises]
    if lacks and all(lacks):
        yield join.refusal("join.wargear", f"it has no {lacks[0][0].name}")


@check_join("join.crowd", "A bodyguard has one Leader and, in 11th, one Support unit, or as told")
@check_join(
    "join.old_text", "Text from 10th edition lets in no second Support", {"11e": "disputed"}
)
@check_join(*UNCHECKED)
def one_of_each_unless_told_otherwise(join: Attaching) -> Iterator[Problem]:
    army, leader, host = join.army, join.character, join.host
    if len(join.company) == 1 or is_retinue(army, leader, join.company):
        return
    is_support = leader in army.support
    others = [
        each
        for each in join.company[1:]
        if (each in army.support) == is_support and not is_retinue(army, each, join.company)
    ]
    if not others:
        return
    together = [*others, leader]
    if not has_twins(army, together):
        if not is_support and any(takes(army, it, host, together) for it in room_in(army, host)):
            return
        if any(stands_beside(army, each, host, together) for each in together):
            if is_support:
                message = (
                    f"{names(together)} both support {host.name}. Their text allows it, but it "
                    "may be that of 10th edition."
                )
                yield join.problem("join.old_text", message)
            return
    reason = f"it already has {names(others)} as {'Support' if is_support else 'its Leader'}"
    for each in [] if is_support else room_in(army, host)[:1]:
        reason += f", and takes {each.most} {conditions_of(each)}".rstrip()
    yield unless_unread(join, join.refusal("join.crowd", reason), on_numbers=True)


def room_in(army: ModernArmy, host: Unit) -> list[TakesLeaders]:
    return army.terms[host].of(TakesLeaders)


def has_twins(army: ModernArmy, leaders: list[Unit]) -> bool:
    titles = [each.node.option.name for each in leaders]
    shy = (each for each in leaders if army.terms[each].has(NoTwins))
    return any(titles.count(each.node.option.name) > 1 for each in shy)


def takes(army: ModernArmy, room: TakesLeaders, host: Unit, leaders: list[Unit]) -> bool:
    def how_many(who: Who) -> int:
        return sum(army.keywords(each).resembles(who) for each in leaders)

    return (
        len(leaders) <= room.most
        and host.size >= room.strength
        and how_many(room.one_of) > 0
        and (room.only_one is None or how_many(room.only_one) <= 1)
        and (not room.distinct or len({it.node.option.name for it in leaders}) == len(leaders))
    )


def conditions_of(room: TakesLeaders) -> str:
    conditions = [
        *([f"it has {counted(room.strength, 'model')}"] if room.strength else []),
        *([f"one is {room.one_of}"] if room.one_of != ANYONE else []),
        *([f"no more than one is {room.only_one}"] if room.only_one else []),
        *(["they differ"] if room.distinct else []),
    ]
    return f"only if {' and '.join(conditions)}" if conditions else "at most"


def stands_beside(army: ModernArmy, leader: Unit, host: Unit, together: list[Unit]) -> bool:
    """Whichever of them the list attaches first: at the table the player chooses the order."""
    return any(
        (each.several or len(together) == 2)
        and any(
            it.fits(each.bodyguards) for it in (army.keywords(host), *listed_as(army, leader, host))
        )
        and all(army.keywords(it).resembles(each.others) for it in together if it is not leader)
        for each in army.terms[leader].of(Beside)
    )


@check_join("join.retinue", "A retinue joins the kind of unit that its rule names")
@check_join(*UNCHECKED)
def a_retinue_keeps_to_its_rule(join: Attaching) -> Iterator[Problem]:
    army, unit = join.army, join.character
    if is_retinue(army, unit, join.company):
        company = dict.fromkeys((*join.company, *army.characters_of(join.host)))
        around = [army.keywords(each) for each in company if each is not unit]
        rules = army.terms[unit].of(Retinue)
        if not any(is_served(each, around) for each in rules):
            hosts = "a unit" if not rules[0].hosts.sorts[0].run else rules[0].hosts
            led = f" that is led by {rules[0].led_by}" if rules[0].led_by else ""
            refusal = join.refusal("join.retinue", f"it can join only {hosts}{led}")
            needed = rules[0].led_by or rules[0].hosts
            is_known = around[0].lexicon.knows(needed)
            yield refusal if is_known else in_doubt(refusal, f"{needed}, whom the data lacks")
    for other in join.company[1:]:
        if keeps_out(army, unit, other) or keeps_out(army, other, unit):
            yield join.refusal("join.retinue", f"it cannot share a unit with {other.name}")
            break


def is_served(rule: Retinue, company: list[Keywords]) -> bool:
    is_led = not rule.led_by or any(each.resembles(rule.led_by) for each in company[1:])
    return is_led and any(each.resembles(rule.hosts) for each in company)


def keeps_out(army: ModernArmy, retinue: Unit, other: Unit) -> bool:
    terms, theirs = army.terms[retinue], army.terms[other]
    if not terms.has(Retinue):
        return False
    # "One Loyal Protector model" is one that has the ability of that name.
    is_it = army.keywords(other).plus(*(run_of(theirs.sources[it]) for it in theirs.of(Retinue)))
    if theirs.has(Retinue):
        is_twin = terms.has(NoTwins) and retinue.node.option.name == other.node.option.name
        return is_twin or any(is_it.resembles(each.rivals) for each in terms.of(NotWith))
    return any(not is_it.resembles(each.leaders) for each in terms.of(OnlyWith))


@check_join("join.retinue", "A retinue joins the kind of unit that its rule names")
def some_retinues_come_without_a_leader(join: Attaching) -> Iterator[Problem]:
    """Its own Leader is counted among the host's, so only the list's words show whose it is."""
    army, unit = join.army, join.character
    asked = army.unit_at(unit.particulars.joins) if army.host_of(unit) is join.host else None
    if asked and asked is not join.host and army.terms[asked].has(TakesNoLeader):
        yield join.refusal("join.retinue", f"{asked.name} cannot join a unit while it is led")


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
