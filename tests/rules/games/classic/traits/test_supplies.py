"""The stat lines and weapons that our facts supply."""

import pytest

from codex.schema.info import has_figures, is_stat_line
from rules.army.characteristics import modified_value
from rules.engine.descriptions import printed


@pytest.mark.parametrize(
    ("value", "changes", "result"),
    [
        ("3+", ["4++"], "3+/4++"),
        ("3+/4++", ["3++", "5++"], "3+/3++"),
        ("3+/4++", ["2+/5++"], "2+/4++"),
        ("3+/4+", ["4++"], "3+/4+"),
        ("-", ["5++"], "-/5++"),
        ("5++", ["4++"], "4++"),
        ("2+/5+(Psy)", ["3++"], "2+/3++"),
        ("6+/4++*", ["5++"], "6+/4++*"),
    ],
)
def test_a_stat_line_keeps_its_best_invulnerable_save(value, changes, result):
    assert modified_value(value, changes) == result


def models(option):
    yield from [option] * bool(option.traits.models)
    for child in option.choices.values():
        yield from models(child)


def lines_of(model):
    """Its own, or else those of its squad."""
    while model.parent:
        if lines := [it for it in printed(model).profiles if is_stat_line(it) and has_figures(it)]:
            return lines
        model = model.parent
    return []


@pytest.mark.parametrize(
    "title", ["Blood Angels", "Space Marines: Codex", "Grey Knights", "Adepta Sororitas"]
)
def test_every_model_has_a_line_with_its_hull_points_or_leadership(corpus, title):
    shelf = corpus("6e")
    listing = next(each for each in shelf.listings() if each.name.startswith(title))
    found = list(models(shelf.open(shelf.pin(listing)).root))
    assert len(found) > 40

    def is_whole(model):
        cells = [cell for line in lines_of(model) for cell in line.characteristics]
        return any(cell.name in ("HP", "LD") and cell.value.strip() for cell in cells)

    assert [model.name for model in found if not is_whole(model)] == []
