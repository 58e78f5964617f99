"""Units that join another without being its Leader."""

from collections.abc import Iterator

from rules.army.unit import Unit
from rules.army.unknowns import UNCHECKED
from rules.engine.checks import Checks
from rules.engine.problems import Problem
from rules.games.modern.army import ModernArmy
from rules.games.modern.bodyguards import Attaching, is_retinue
from rules.games.modern.checks.unread import in_doubt
from rules.games.modern.keywords import Keywords
from rules.games.modern.reading.clauses import NoTwins, NotWith, OnlyWith, Retinue, TakesNoLeader
from rules.games.modern.reading.who import run_of

check_join = Checks[Attaching]()


@check_join("join.retinue", "A retinue joins the kind of unit that its rule names")
@check_join(*UNCHECKED)
def a_retinue_keeps_to_its_rule(join: Attaching) -> Iterator[Problem]:
    army, unit = join.army, join.character
    if is_retinue(army, unit, join.company):
        company = dict.fromkeys((*join.company, *army.characters_of(join.host)))
        around = [army.keywords(each) for each in company if each is not unit]
        rules = army.terms[unit].of(Retinue)
        if not any(is_served(each, around) for each in rules):
            hosts = rules[0].hosts if any(it.run for it in rules[0].hosts.sorts) else "a unit"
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
