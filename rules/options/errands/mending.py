"""Mending one fault in the cheapest way that breaks nothing else."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from math import ceil
from typing import NamedTuple

from rules.army.house_rules import EMPTY
from rules.engine.limits import Reading
from rules.engine.places import title
from rules.engine.scopes import scope_of
from rules.engine.tree import Holder, Node
from rules.lists.document import NOTHING_PARTICULAR, Selection
from rules.lists.edits.defaults import comes_singly
from rules.options.errands.faults import Fault, Key, is_of_a_codex_rule
from rules.options.errands.meeting import reequipped, supplied, taking_any
from rules.options.errands.needs import plans_to_ease
from rules.options.errands.opening import advanced, followed, opened
from rules.options.errands.routes import Rank, routes
from rules.options.errands.trials import OutOfTime, Trial

DEPTH = 4  # of faults that come of mending a fault
MOST_RIVALS = 12  # tried after one that would do
MOST_VARIANTS = 3  # of one approach, as when several things would open it
MOST_UNKNOWN = 20  # of the approaches whose price is known only once they are tried


class Approach(NamedTuple):
    trials: Iterable[Trial]  # lazily
    rank: Rank = Rank()  # its points are the least that it adds


@dataclass(frozen=True)
class Mender:
    """It adds and arranges, and leaves alone all that was chosen in `start`."""

    start: Trial

    @cached_property
    def chosen(self) -> list[Selection]:
        selections = (node.selection for node in self.start.roster.nodes.values())
        return [it for it in selections if not it.default or it.particulars != NOTHING_PARTICULAR]

    def keeps_choices(self, trial: Trial) -> bool:
        if trial.army_list.points != self.start.army_list.points:
            return False
        for was in self.chosen:
            node = trial.roster.nodes.get(was.id)
            if not node or (node.number < was.number and not was.default):
                return False
            said, says = was.particulars, node.selection.particulars
            if said.joins not in ("", says.joins) or said.warlord > says.warlord:
                return False
            if said.rides not in ("", says.rides) and not says.joins:
                return False
        return True

    def mended(self, trial: Trial, fault: Fault, depth: int = DEPTH) -> Trial | None:
        """With the fault gone or smaller, and no other any larger."""
        best: Trial | None = None
        best_rank, rivals = Rank(), 0
        with suppress(OutOfTime):
            for trials, rank in approaches(trial, fault):
                if best and (rank >= best_rank or (rivals := rivals + 1) > MOST_RIVALS):
                    break
                for tried in trials:
                    after = self.improved(trial, tried, fault.key, depth)
                    if after and (not best or after.points < best.points):
                        best, best_rank = after, rank._replace(points=after.points - trial.points)
                        if best_rank <= rank:
                            break
        if not best:
            trial.setting.check_time()
        return best

    def improved(self, before: Trial, tried: Trial, key: Key, depth: int) -> Trial | None:
        size = before.size_of(key)
        if not self.keeps_choices(tried):
            return None
        # What was bought may be the host or the transport that a cure was waiting for.
        is_left = tried.size_of(key) >= size
        for each in cured(tried, tried.faults[key]) if is_left else [tried]:
            if each.size_of(key) < size and self.keeps_choices(each):
                after = self.settled(before, each, depth - 1)
                if after and after.size_of(key) < size:
                    return after
        return None

    def settled(self, before: Trial, trial: Trial, depth: int = DEPTH) -> Trial | None:
        """With every fault mended that it has and `before` has not."""
        while worse := trial.worse_than(before):
            if not depth or not (after := self.mended(trial, worse[0], depth)):
                return None
            trial = after
        return trial


def approaches(trial: Trial, fault: Fault) -> Iterator[Approach]:
    """The best first."""
    problem, last = fault.problem, Rank(closed=DEPTH)
    if problem.code == "option.hidden":
        holder_id = problem.selection or problem.detachment
        if holder := trial.roster.holder(holder_id):
            option = holder.option.choices[problem.option]
            yield Approach(islice(opened(trial, holder_id, option), MOST_VARIANTS))
    yield Approach(cured(trial, fault))
    yield Approach(islice(supplied(trial, problem), MOST_UNKNOWN))
    if problem.code == EMPTY and len(trial.faults) == 1:  # else the chart says what is missing
        for force in trial.roster.all_forces:
            yield Approach(taking_any(trial, force, lambda it: not it.traits.army_wide))
    if is_of_a_codex_rule(problem):
        yield Approach(islice(reequipped(trial, problem.unit), MOST_UNKNOWN), last)
    for reading in fault.readings:
        if fault.asker and reading.is_minimum:
            yield from fillings(trial, fault.asker, reading)
        if fault.asker:
            eased = advanced(trial, plans_to_ease(reading.limit, fault.asker))
            yield Approach((after for after, _ in islice(eased, MOST_VARIANTS)), last)


def cured(trial: Trial, fault: Fault) -> Iterator[Trial]:
    problem, nodes = fault.problem, trial.roster.nodes
    if fault.readings and fault.readings[0].is_minimum:  # `fillings` words it better
        return
    node = nodes.get(problem.selection) or nodes.get(problem.unit)
    for cure in problem.cures:
        step = f"chose “{cure.label}”" + (f" for {title(node)}" if node else "")
        if after := trial.after(step, *cure.edits):
            yield after


def fillings(trial: Trial, asker: Holder, reading: Reading) -> Iterator[Approach]:
    limit, holder = reading.limit, asker
    counts_selections = limit.constraint.field == "selections" and not limit.constraint.percent
    more = ceil(reading.allowed - reading.actual) if counts_selections else 1
    keys = [limit.key]
    if isinstance(asker, Node):
        scope = scope_of(limit.constraint, asker)
        if not (scope and scope.holders[0] is asker):
            holder, keys = asker.parent, [asker.option.own_key]
    for route in routes(trial.setting, holder, keys, deep=limit.deep and holder is asker.force):
        # Like models are taken at once. Units come singly: each may cost more than it seems.
        number = 1 if route.options[-1].derive(comes_singly) else more
        yield Approach(islice(followed(trial, route, number), MOST_VARIANTS), route.rank)
