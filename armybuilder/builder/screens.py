"""What each of the builder's addresses shows: the header, the army, a panel, and the picker."""

from dataclasses import dataclass
from functools import cached_property

from django.http import QueryDict

from armybuilder.builder import panels, rows, words
from armybuilder.builder.faults import Faults
from armybuilder.builder.outline import Outline
from armybuilder.builder.unit import unit_panel
from armybuilder.catalog.shelf import owners_shelf
from rules.evaluation import Evaluation
from rules.options.summary import Spending, other_costs
from rules.words import figure

MOST_FAULTS = 200  # in the overview


@dataclass
class Screen:
    evaluation: Evaluation
    name: str
    unit_id: str
    query: QueryDict
    owner_id: int  # of the list, which decides what homebrew is on offer
    split: str = ""  # the stack that a model has just been taken out of

    @cached_property
    def faults(self) -> Faults:
        return Faults(self.evaluation)

    @cached_property
    def names(self) -> dict[str, str]:
        return words.unit_names(self.evaluation.army)

    @property
    def address(self) -> str:
        """After the list's own."""
        path = {"army": "", "unit": f"units/{self.unit_id}/"}.get(self.name, f"{self.name}/")
        return f"{path}?{self.query.urlencode()}" if self.query else path

    def context(self) -> rows.ScreenContext:
        template, panel = self.panel()
        outline = Outline(self.evaluation, self.faults, self.names, self.unit_id)
        return {
            "screen": self.name,
            "has_odds": self.evaluation.army.game.odds is not None,
            "has_one_detachment": self.evaluation.army.game.has_one_detachment,
            "status": status(self.evaluation),
            "detachments": outline.detachments(),
            "panel_template": f"panels/{template}.jinja",
            "panel": panel,
            "faults": self.faults.all,
            "first_faults": self.faults.all[:MOST_FAULTS],
            "more_faults": len(self.faults.all[MOST_FAULTS:]),
        }

    def panel(self) -> tuple[str, rows.Panel]:
        """Its template's name and its content."""
        army, roster = self.evaluation.army, self.evaluation.roster
        match self.name:
            case "unit":
                node = roster.node(self.unit_id)
                return "unit", unit_panel(
                    node, self.evaluation, self.faults, self.names, self.split
                )
            case "fits":
                return "fits", panels.fits(self.evaluation)
            case "deployment":
                return "deployment", panels.battlefield(army, self.names)
            case "detachments":
                shelf = owners_shelf(self.owner_id)
                return "detachments", panels.new_detachment(self.evaluation, self.query, shelf)
            case "settings":
                return "settings", panels.settings(army)
            case _:
                return "overview", panels.overview(army)


def status(evaluation: Evaluation) -> rows.Status:
    points, limit = evaluation.points, evaluation.army_list.points
    armies = (f.codex.army_name for f in evaluation.roster.all_forces)
    over = limit is not None and points > limit
    return {
        "armies": " + ".join(dict.fromkeys(armies)),
        "points": figure(points),
        "limit": "" if limit is None else figure(limit),
        "difference": "" if limit is None else figure(abs(limit - points)),
        "over": over,
        "left": "" if limit is None else str(limit - points),
        "costs": [spending(each) for each in other_costs(evaluation.roster)],
        "share": f"{min(points / limit, 1):.3f}" if limit else "0",
        "verdict": {
            "errors": len(evaluation.errors),
            "warnings": sum(problem.severity == "warning" for problem in evaluation.problems),
            "all_clear": evaluation.all_clear,
        },
    }


def spending(cost: Spending) -> str:
    limit = "" if cost.limit is None else f" / {figure(cost.limit)}"
    return f"{figure(cost.total)}{limit} {cost.name}"
