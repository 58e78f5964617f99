"""Giving up no more than it takes: points over the limit, or units held in reserve."""

from collections.abc import Iterator

from rules.army.army import Army
from rules.army.deploying import Arrival
from rules.army.parties import IN_RESERVE, Party
from rules.lists.edits.commands import Command, SetDeploy
from rules.options import advice
from rules.options.choices import verdict
from rules.options.errands.trials import OutOfTime, Trial


class Ease(Command, frozen=True, tag="ease"):
    """Make the smallest cut, or start units on the table, until this problem has gone."""

    code: str


def eased(start: Trial, code: str) -> Trial:
    """As it was, if we find no way."""
    if not has(start, code):
        return start
    return (cut(start) if code == "points.limit" else brought_on(start, code)) or start


def has(trial: Trial, code: str) -> bool:
    return any(problem.code == code for problem in trial.evaluation.problems)


def cut(start: Trial) -> Trial | None:
    found = advice.search(start.evaluation, "cuts", most=1, has_time=start.setting.has_time)
    for each in found.suggestions:
        step = f"{each.what} ({each.where})" if each.where else each.what
        return start.edited(step.replace("Drop ", "dropped "), *each.edits)
    if found.cut_short:
        raise OutOfTime
    return None


def free_to_start(army: Army) -> Iterator[Party]:
    """Those in reserve that may be on the table. The ones with no way of their own come first."""
    held = (party for party in army.parties if party.deploy in IN_RESERVE)
    for party in sorted(held, key=lambda party: party.deploy != "reserve"):
        if verdict(army, Arrival(army, party, "table").objections())[0]:
            yield party


def brought_on(start: Trial, code: str) -> Trial | None:
    army, trial = start.evaluation.army, start
    for party in free_to_start(army):
        step = f"{army.labels[party.lead]} starts on the table"
        trial = trial.after(step, SetDeploy(party.lead.id, "table")) or trial
        if not has(trial, code):
            return trial
    return None
