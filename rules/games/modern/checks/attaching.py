"""Whom Leaders and Support units are attached to, and how many of them."""

import re
from collections.abc import Iterator

from rules.army.unit import Unit
from rules.army.unknowns import UNCHECKED
from rules.army.words import names
from rules.engine.checks import Checks
from rules.engine.problems import Problem
from rules.games.modern.army import ModernArmy
from rules.games.modern.bodyguards import Attaching, bodyguards_of, is_retinue, listed_as
from rules.games.modern.checks.unread import in_doubt
from rules.games.modern.reading.clauses import (
    Beside,
    NeedsWargear,
    NeverLeads,
    NoTwins,
    TakesLeaders,
)
from rules.games.modern.reading.who import ANYONE, Who
from rules.words import counted

ON_NUMBERS = re.compile(
    r"(?i)already|even if|\b(two|three|more than one|second|additional|another)\b"
)

check_join = Checks[Attaching]()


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
