"""The checksum that release 0.1 printed. Its sheets are still about, so this must never change."""

from hashlib import sha256

from msgspec import json

from armybuilder.sheet.checksum import code_of
from rules.army.army import Army
from rules.engine.tree import Holder, Node
from rules.evaluation import Evaluation


def first_checksum(evaluation: Evaluation) -> str:
    army = evaluation.army
    places = {id: place for place, id in enumerate(army.units)}
    return code_of(
        [
            [force.detachment.pin, force.entry.id, len(force.forces), chosen(force, army, places)]
            for force in evaluation.roster.all_forces
        ]
    )


def chosen(holder: Holder, army: Army, places: dict[str, int]) -> list[str]:
    return sorted(selected(node, army, places) for node in holder.children)


def selected(node: Node, army: Army, places: dict[str, int]) -> str:
    said = node.selection.particulars
    arranged = (
        places.get(said.joins),
        places.get(said.rides),
        said.deploy,
        army.evident_warlord is not None and army.evident_warlord.node is node,
        said.warlord_table,
        sorted(said.disciplines),
        said.combat_squads,
        said.first_wave,
        said.stated,
    )
    options = chosen(node, army, places)
    return sha256(json.encode([node.option.id, node.number, arranged, options])).hexdigest()
