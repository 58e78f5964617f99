"""The open unit's panel."""

from collections.abc import Iterator
from contextlib import closing

from armybuilder.builder import rows, words
from armybuilder.builder.explanations import gathered
from armybuilder.builder.faults import Faults, Unplaced
from armybuilder.builder.menus import as_json
from armybuilder.builder.options import Options
from armybuilder.builder.orders import orders
from armybuilder.sheet.reference import armoury, stat_tables
from armybuilder.sheet.rows import divide, issued_profiles
from armybuilder.sheet.stat_lines import stat_lines
from rules.engine import pricing
from rules.engine.places import unit_around
from rules.engine.tree import Node
from rules.engine.visibility import label_of
from rules.evaluation import Evaluation
from rules.lists.edits.commands import Bench, MoveUnit, Reorder
from rules.lists.edits.moving import destinations, neighbour
from rules.options import controls
from rules.options.prices import PriceList
from rules.words import figure


def unit_panel(
    node: Node, evaluation: Evaluation, faults: Faults, names: dict[str, str], split: str
) -> rows.UnitPanel:
    unit, said = evaluation.army.units.get(node.id), node.selection.particulars
    owner = unit_around(node.parent) if isinstance(node.parent, Node) else None
    army, fields_models = evaluation.army, bool(unit and unit.models)
    datasheet = army.briefing.datasheet(unit) if unit else None
    own = () if datasheet else unit.nodes if unit else divide(node)[0]
    profiles, rules = gathered(own)
    is_judged = fields_models and army.game.has_rulebook and not datasheet
    size = f"{unit.size} models" if unit and unit.size > 1 else ""
    unplaced = Unplaced(
        [*faults.of_unit.get(node.id, ()), *(faults.shared_by(unit) if unit else ())]
    )
    with closing(PriceList(evaluation.roster)) as prices:
        options = Options(unplaced, names, prices, split).panel(controls.panel(node))
    return {
        "id": node.id,
        "name": names.get(node.id) or said.custom_name or words.name(node),
        "entry": label_of(node),
        "said": said,
        "is_army_wide": node.option.traits.army_wide,
        "owner": (owner.id, names.get(owner.id) or label_of(owner)) if owner else None,
        "summary": " · ".join(filter(None, (size, ", ".join(unit.types) if unit else ""))),
        "points": figure(unit.points if unit else pricing.points(node)),
        "moves": list(moves(node)),
        "datasheet": datasheet,
        "stats": () if datasheet else stat_tables(stat_lines(unit, node, profiles)),
        "fights": fields_models and army.game.odds is not None,
        "weapons": armoury([*profiles, *issued_profiles(army.game.issued(unit) if unit else {})]),
        "rules": army.rules_of(unit)
        if unit and is_judged
        else dict.fromkeys(r.name for r in rules),
        "options": options,
        "orders": orders(unit, evaluation.army, unplaced, names) if unit else None,
        "faults": unplaced.left,  # last, when the controls have taken theirs
    }


def moves(node: Node) -> Iterator[tuple[str, str, str]]:
    """Each with its icon and its edits. A unit bought inside another moves with that one."""
    if node.parent is not node.force or node.option.traits.army_wide:
        return
    if neighbour(node, -1):
        yield "Move up", "up", as_json(Reorder(node.id, -1))
    if neighbour(node, 1):
        yield "Move down", "down", as_json(Reorder(node.id, 1))
    for force in destinations(node):
        yield f"Move to {words.detachment(force)}", "next", as_json(MoveUnit(node.id, force.id))
    yield "Bench: keep it, but do not count it", "bench", as_json(Bench(node.id))
