from rules.evaluation import evaluate
from rules.formats.listfile import read_list
from rules.lists.edits import apply, commands
from rules.options.offers import offer, on_offer


def test_a_unit_costs_what_the_picker_said(corpus):
    shelf = corpus("7e")
    detachment = {"type": "Combined Arms Detachment", "codex": "Space Marines - Codex (2015)"}
    empty = read_list({"detachments": [{**detachment, "units": []}]}, shelf)
    [force] = evaluate(empty, shelf).roster.forces
    quoted, paid = {}, {}
    for each in map(offer, on_offer(force)):
        added = apply(empty, shelf, commands.AddUnit(force.id, each.option.id)).army_list
        quoted[each.name], paid[each.name] = each.points, evaluate(added, shelf).points
    assert quoted["Terminator Squad"] == 175  # its storm bolters and fists are listed with prices
    assert quoted == paid
