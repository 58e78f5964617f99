"""Running an errand on a stored list, as one version."""

from typing import NamedTuple

from armybuilder.catalog.shelf import owners_shelf
from armybuilder.lists import services
from armybuilder.lists.models import StoredList
from armybuilder.lists.services import NextVersion, Saved
from codex.clock import working_time
from rules.options.errands import Errand, Outcome, Setting, run

SECONDS = 1.2  # of processor time, after which no further step is tried


class Ran(NamedTuple):
    saved: Saved
    outcome: Outcome  # of a click that is sent again, an empty one


def run_errand(*, stored: StoredList, version: int, errand: Errand, click: str = "") -> Ran:
    """Raises `DataError` or `StaleVersion`."""
    deadline, outcome = working_time() + SECONDS, Outcome(stored.army_list, [], [])

    def changed(current: StoredList) -> NextVersion | None:
        nonlocal outcome
        setting = Setting(
            owners_shelf(current.owner_id),
            current.event_rules,
            current.spent_ids.split(),
            has_time=lambda: working_time() < deadline,
        )
        outcome = run(errand, current.army_list, setting)
        return services.step(current, outcome.army_list, made=outcome.created)

    saved = services.change_list(stored, version, changed, click)
    return Ran(saved, outcome)
