from django.http import QueryDict

from armybuilder.builder.drawing import drawn
from armybuilder.builder.screens import Screen


def unit_panel(evaluation, unit_id):
    """As the builder draws it, for a list that is not stored."""
    screen = Screen(evaluation, "unit", unit_id, QueryDict(), owner_id=0)
    return drawn("panel", {**screen.context(), "stored": {"version": 1}, "base": "/list/"})
