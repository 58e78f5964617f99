"""Enhancements, where the data does not hold them to the rules itself."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.army.joining import Joining
from rules.army.unit import Unit
from rules.engine.checks import Checks
from rules.engine.places import at
from rules.engine.problems import Cure, Problem
from rules.engine.tree import Node
from rules.games.modern.allies import is_ally
from rules.games.modern.army import ModernArmy
from rules.games.modern.reading.clauses import NoEnhancements, OnlyFor
from rules.games.modern.terms import descriptions, unit_terms
from rules.lists.edits.commands import Remove
from rules.words import listed

MOST_IN_TENTH = 3  # the data of 11th edition counts them as a cost, for every army

check = Checks[ModernArmy]()
check_join = Checks[Joining[ModernArmy]]()


def dropping(node: Node) -> Cure:
    return Cure(f"Drop {node.option.name}", (Remove(node.id),))


def refusal(code: str, node: Node, message: str) -> Problem:
    return Problem(code, message, cures=(dropping(node),), **at(node))


def is_told(army: ModernArmy, nodes: list[Node]) -> bool:
    """Whether the data already objects to one of them, or to a group that holds one."""
    ids = {each.id for node in nodes for each in (node.option, *node.option.groups)}
    return any(it.option in ids and it.severity == "error" for it in army.data_problems)


@check("option.enhancement", "An Enhancement goes to a unit that may have one, one each")
@check("option.epic_hero", "An Epic Hero has no Enhancement", {"10e": "disputed", "11e": "sure"})
@check("option.bearer", "An Enhancement's bearer is of the kind that its text names", "advice")
def an_enhancement_suits_its_bearer(army: ModernArmy) -> Iterator[Problem]:
    for unit in army.units.values() if army.is_matched_play else ():
        taken = army.enhancements_of(unit)
        if taken and not is_told(army, taken):
            yield from objections(army, unit, taken)


def objections(army: ModernArmy, unit: Unit, taken: list[Node]) -> Iterator[Problem]:
    terms, keywords, last = army.terms[unit], army.keywords(unit), taken[-1]
    start = f"{unit.name} cannot have {last.option.name}"
    bans = [it for it in terms.of(NoEnhancements) if not it.as_an_ally or is_ally(unit)]
    if bans:
        yield refusal(
            "option.enhancement", last, f"{start}: “{terms.sources[bans[0]]}” forbids it."
        )
    elif army.has(unit, "Epic Hero"):
        yield refusal("option.epic_hero", last, f"{start}: it is an Epic Hero.")
    elif taken[1:]:
        yield refusal("option.enhancement", last, f"{start}: it has {taken[0].option.name}.")
    for each in unit_terms(descriptions([last])).of(OnlyFor):
        if keywords.lexicon.knows(each.models) and not keywords.fits(each.models):
            message = f"{last.option.name} is for {each.models} only, which {unit.name} is not."
            yield refusal("option.bearer", last, message)


@check("option.enhancements", "An army has at most three Enhancements, each once", {"10e": "sure"})
def three_in_an_army(army: ModernArmy) -> Iterator[Problem]:
    taken = [node for unit in army.units.values() for node in army.enhancements_of(unit)]
    if not army.is_matched_play or is_told(army, taken):
        return
    titles = [node.option.name for node in taken]
    if again := [node for n, node in enumerate(taken) if node.option.name in titles[:n]]:
        message = f"The army may have {again[0].option.name} only once."
        yield refusal("option.enhancements", again[0], message)
    elif len(taken) > MOST_IN_TENTH:
        message = f"The army may have {MOST_IN_TENTH} Enhancements, and has {len(taken)}."
        yield refusal("option.enhancements", taken[-1], message)


@check_join("join.enhancements", "An attached unit holds one Enhancement", {"11e": "sure"})
def one_in_an_attached_unit(join: Joining[ModernArmy]) -> Iterator[Problem]:
    own = join.army.enhancements_of(join.character)
    held = [node for unit in join.company for node in join.army.enhancements_of(unit)]
    if own and held:
        both = listed(node.option.name for node in (held[0], own[0]))
        reason = f"an attached unit holds one Enhancement, and this would hold {both}"
        problem = join.refusal("join.enhancements", reason)
        yield replace(problem, cures=(*problem.cures, dropping(own[0]), dropping(held[0])))
