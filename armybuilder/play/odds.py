"""What the odds page shows: one matchup, the army's heat map, and the unit's tests."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any

from django.utils.http import urlencode

from armybuilder.jobs.patience import Overdue, impatient
from armybuilder.play.charts import chart, percent
from armybuilder.play.forms import OddsForm
from codex.schema import DataError

MOST_ROWS = 100  # of the heat map


@dataclass(frozen=True)
class Cell:
    lost: float
    shade: str  # from 0 to 1: how much of the target that is
    query: str
    chosen: bool


HeatMapRow = tuple[str, list[Cell], bool]  # and whether its figures rest on a guess


def odds_page(form: OddsForm) -> dict[str, Any]:
    army, odds, unit = form.army, form.odds, form.attacker
    heat = first_rows(heat_map(form))
    context: dict[str, Any] = {
        "attacker": form.units[unit.id],
        "harm": odds.harm,
        "stock": odds.targets.values(),
        "heat": heat,
        "has_guesses": any(is_guess for *_, is_guess in heat),
        "left_out": len(form.units) - len(heat),
    }
    try:
        context["tests"] = [(name, percent(chance)) for name, chance in odds.tests(army, unit)]
        context["rolls"] = list(map(chart, odds.rolls(army, unit)))
        answer = odds.answer(army, unit, form.victim, form.cleaned_data)
    except DataError as error:
        return context | {"refusal": str(error)}
    figures = [
        (percent(each.value) if each.is_chance else f"{each.value:.2f}", each.label)
        for each in answer.figures
    ]
    return context | {
        "answer": answer,
        "figures": figures,
        "charts": list(map(chart, answer.charts)),
    }


def first_rows(rows: Iterator[HeatMapRow]) -> list[HeatMapRow]:
    """As many as there is time for. A horde's row costs a hundred times a squad's."""
    found, report = [], impatient()
    with suppress(Overdue):
        for row in islice(rows, MOST_ROWS):
            found.append(row)
            report("The heat map", len(found), MOST_ROWS)
    return found


def heat_map(form: OddsForm) -> Iterator[HeatMapRow]:
    """A row for each unit, which is empty if its numbers are absurd."""
    said = form.cleaned_data
    kept = {name: value for name, value in said.items() if value is not False and value != ""}
    for id, name in form.units.items():
        try:
            losses, notes = form.odds.losses(form.army, form.army.units[id], said)
        except DataError:
            losses, notes = {}, ()
        cells = [
            Cell(
                lost=loss.mean,
                shade=f"{loss.share:.2f}",
                query=urlencode(kept | {"unit": id, "target": key}),
                chosen=(id, key) == (said["unit"], said["target"]),
            )
            for key, loss in losses.items()
        ]
        yield name, cells, bool(notes)
