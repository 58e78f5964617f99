"""What we could not read, and so do not judge."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.army.unit import Unit
from rules.army.unknowns import UNCHECKED
from rules.army.words import on
from rules.engine.checks import Checks
from rules.engine.problems import Problem
from rules.games.modern.army import ModernArmy
from rules.games.modern.reading.clauses import ClauseTopic, Unread

LONGEST = 400  # characters of a quotation

check = Checks[ModernArmy]()


def quoted(text: str) -> str:
    return f"“{text[:LONGEST].rstrip('.')}{'…' if len(text) > LONGEST else '.'}”"


def in_doubt(refusal: Problem, text: str) -> Problem:
    message = f"{refusal.message} But this rule may allow it, and we cannot tell: {quoted(text)}"
    return replace(refusal, code=UNCHECKED.code, message=message)


def unless_unread(
    army: ModernArmy, refusal: Problem, units: list[Unit], topic: ClauseTopic
) -> Problem:
    """No refusal stands against a sentence that we have not understood and that may lift it."""
    doubts = army.doubts(units, topic)
    return in_doubt(refusal, doubts[0].text) if doubts else refusal


@check(*UNCHECKED)
def what_is_not_understood_is_quoted(army: ModernArmy) -> Iterator[Problem]:
    told: set[Unread] = set()
    for unit, terms in (*army.terms.items(), (None, army.army_terms)):
        for each in terms.of(Unread):
            if each not in told:
                told.add(each)
                whose = f" of {unit.name}" if unit else ""
                message = (
                    f"We do not check what “{terms.sources[each]}”{whose} says about "
                    f"{each.topic}: {quoted(each.text)}"
                )
                problem = Problem(UNCHECKED.code, message)
                yield replace(problem, **on(unit)) if unit else problem


@check(*UNCHECKED)
def other_ways_to_play_are_not_known(army: ModernArmy) -> Iterator[Problem]:
    if not army.is_matched_play:
        force = army.roster.forces[0]
        message = (
            f"We do not know how “{force.entry.name}” changes the rules. Its Warlord, copies, "
            "Enhancements and compulsory Leaders are held only to the data's own limits."
        )
        yield Problem(UNCHECKED.code, message, detachment=force.id)
