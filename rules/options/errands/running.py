"""The errands, and what is said of each afterwards."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from codex.schema import DataError
from rules.engine.categories import candidate
from rules.engine.problems import Problem
from rules.engine.tree import Force, Holder, Node
from rules.engine.visibility import label_of
from rules.lists.document import ArmyList
from rules.lists.edits.commands import Command
from rules.lists.edits.options import option_of
from rules.options.errands.easing import Ease, eased
from rules.options.errands.faults import (
    LIMITS,
    Key,
    comes_of_any_choice,
    is_lack,
    is_of_a_codex_rule,
)
from rules.options.errands.mending import Mender
from rules.options.errands.opening import followed, opened
from rules.options.errands.routes import Route
from rules.options.errands.trials import OutOfTime, Setting, Trial
from rules.options.extras import is_extra
from rules.words import opening

MOST_OPENINGS = 4  # that are compared


class Complete(Command, frozen=True, tag="complete"):
    """Fill what is lacking, and make the joins, rides and deployments that are demanded."""

    within: str = ""  # the id of a detachment, formation or unit; empty: the whole list


class Open(Command, frozen=True, tag="open"):
    """Take what opens an entry, and the entry too if it is not taken yet."""

    within: str  # the id of the detachment or selection that has the entry
    entry: str


Errand = Complete | Open | Ease


class Outcome(NamedTuple):
    army_list: ArmyList
    done: list[str]
    left: list[str]  # what is still wrong where it was asked to act, or is newly wrong elsewhere
    cut_short: bool = False  # for lack of time, so asking again may do more
    created: str = ""  # the id of the unit that it opened and added


def run(errand: Errand, army_list: ArmyList, setting: Setting) -> Outcome:
    """Raises `DataError` for an errand that names what the list does not have."""
    start = Trial(setting, army_list)
    if isinstance(errand, Ease):
        return ease(start, errand.code)
    holder = start.roster.holder(errand.within)
    if not holder and (errand.within or isinstance(errand, Open)):
        raise DataError("That detachment or unit is no longer in the list.")
    if holder and isinstance(errand, Open):
        return open_entry(start, candidate(holder, option_of(holder, errand.entry)))
    trial, cut_short = completed(start, errand.within)
    errors = trial.evaluation.errors
    left = [each.message for each in errors if concerns(each, trial.roster.holder(errand.within))]
    return Outcome(trial.army_list, told(trial), left, cut_short)


def ease(start: Trial, code: str) -> Outcome:
    try:
        trial = eased(start, code)
    except OutOfTime:
        return Outcome(start.army_list, [], [], cut_short=True)
    left = [each.message for each in trial.evaluation.problems if each.code == code]
    return Outcome(trial.army_list, told(trial), left)


def completed(start: Trial, within: str = "") -> tuple[Trial, bool]:
    """And whether time ran out. What could not be mended is tried again once something else is."""
    trial, mender, passed = start, Mender(start), set[Key]()
    is_changed = False
    try:
        while True:
            holder = trial.roster.holder(within)
            faults = (each for key, each in trial.faults.items() if key not in passed)
            ours = (each for each in faults if is_ours(each.problem, holder))
            # Lacks first, so that time is not spent on what may have no cure while they wait.
            if not (fault := max(ours, key=lambda each: is_lack(each.problem), default=None)):
                if not (is_changed and passed):
                    return trial, False
                is_changed, passed = False, set()
            elif after := mender.mended(trial, fault):
                trial, is_changed = after, is_changed or bool(passed)
            else:
                passed.add(fault.key)
    except OutOfTime:
        return trial, True


def is_ours(problem: Problem, holder: Holder | None) -> bool:
    """Besides a lack, what something more might allow."""
    is_barred = problem.code in ("option.hidden", *LIMITS) or is_of_a_codex_rule(problem)
    return (is_lack(problem) or is_barred) and concerns(problem, holder)


def concerns(problem: Problem, holder: Holder | None) -> bool:
    """A problem of the whole army, such as its points, concerns every part."""
    if holder is None or not problem.detachment:
        return True
    if isinstance(holder, Force):
        return any(force.id == problem.detachment for force in holder.with_inner())
    node = holder.force.roster.nodes.get(problem.unit)
    return node is not None and any(each is holder for each in node.lineage())


def open_entry(start: Trial, asked: Node) -> Outcome:
    found: list[tuple[Trial, str]] = []
    cut_short = True
    with suppress(OutOfTime):
        found.extend(islice(openings(start, asked), MOST_OPENINGS))
        cut_short = False
    if not found:
        reason = f"We found nothing to take here that opens {label_of(asked)}."
        return Outcome(start.army_list, [], [reason], cut_short)
    trial, made = min(found, key=lambda each: drawbacks(each[0], start))
    before = {each.message for each in start.evaluation.errors}
    upset = (
        *filter(comes_of_any_choice, trial.evaluation.errors),
        *(fault.problem for fault in trial.worse_than(start)),
    )
    left = [each.message for each in upset if each.message not in before]
    created = made if asked.option.top_level else ""
    return Outcome(trial.army_list, told(trial), left, created=created)


def drawbacks(trial: Trial, start: Trial) -> tuple[int, int, float]:
    """What it upsets, then what it takes from beyond the codex, then its price."""
    extras = sum(node.option.derive(is_extra) for node in trial.roster.nodes.values())
    return len(trial.worse_than(start)), extras, trial.points


def openings(start: Trial, asked: Node) -> Iterator[tuple[Trial, str]]:
    """Each with the entry's id if it is new, and with what it has upset mended if that can be."""
    holder, option = asked.parent, asked.option
    found: Iterator[Trial]
    if asked.id:
        found = (it for it in opened(start, holder.id, option) if asked.id in it.roster.nodes)
    else:
        found = followed(start, Route(holder.id, (option,)))
    for trial in found:
        settled = None
        with suppress(OutOfTime):
            settled = Mender(trial).settled(start, trial)
        yield settled or trial, "" if asked.id else trial.made


def told(trial: Trial) -> list[str]:
    steps = Counter(trial.steps).items()
    return [opening(step) + (f" ({times} times)" if times > 1 else "") for step, times in steps]
