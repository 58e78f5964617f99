"""A short name for an army, to match a paper sheet with a stored list."""

from base64 import b32encode
from collections import defaultdict
from hashlib import sha256

from msgspec import json

from rules.army.army import Army
from rules.army.unit import Unit
from rules.engine.tree import Holder, Node
from rules.evaluation import Evaluation
from rules.lists.document import Stated
from rules.words import comparable, tidy

# Crockford's alphabet leaves out the letters that are misread on paper: I, L, O and U.
READABLE = bytes.maketrans(b"ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", b"0123456789ABCDEFGHJKMNPQRSTVWXYZ")


def checksum(evaluation: Evaluation) -> str:
    """Such as "7K3M-Q9TD". It covers the data's revisions, and the choices and the arrangement as
    a sheet shows them; not names, notes, the limit, house rules, ids or the order of units."""
    army, forces = evaluation.army, evaluation.roster.all_forces
    looks = Looks(army)
    detachments = [
        [force.detachment.pin, force.entry.name, len(force.forces), looks.held(force)]
        for force in forces
    ]
    return code_of([detachments, sorted(map(looks.company, army.units.values()))])


def code_of(content: object) -> str:
    code = b32encode(sha256(json.encode(content)).digest()[:5]).translate(READABLE).decode()
    return f"{code[:4]}-{code[4:]}"


def digest(*content: object) -> str:
    return sha256(json.encode(content)).hexdigest()


def only_names_the_warlord(node: Node) -> bool:
    """Who leads is counted once, whether or not the data's marker says it."""
    is_marker = node.option.traits.warlord == "marker"
    return is_marker and not node.children and not any(node.costs.values())


class Looks:
    """Selections go by what they are, so that those which a sheet shows alike are the same."""

    def __init__(self, army: Army) -> None:
        self.army = army
        self.places = {force: place for place, force in enumerate(army.roster.all_forces)}
        self.seen: dict[Node, str] = {}

    def held(self, holder: Holder) -> list[tuple[str, int]]:
        found: dict[str, int] = defaultdict(int)
        for node in holder.children:
            if not only_names_the_warlord(node):
                found[self.selection(node)] += node.number
        for lost in holder.aside:
            found[f"lost {lost.name}"] += lost.number
        return sorted([each for each in found.items() if each[1]])

    def selection(self, node: Node) -> str:
        if node not in self.seen:
            price = tidy(node.costs.get(self.army.roster.points_type, 0))
            unit = self.army.units.get(node.id)
            name = comparable(node.option.name)
            self.seen[node] = digest(name, price, unit and self.orders(unit), self.held(node))
        return self.seen[node]

    def orders(self, unit: Unit) -> tuple[object, ...]:
        """Not who is in the first wave, which follows the order of the list until it is chosen."""
        said = unit.particulars
        return (
            unit.named_warlord or unit is self.army.evident_warlord,
            self.army.deploy_of(unit),
            said.warlord_table,
            sorted(said.disciplines),
            said.combat_squads,
            said.stated or Stated(),
        )

    def unit(self, unit: Unit) -> str:
        return digest(self.places[unit.force], [*map(self.selection, unit.node.lineage())])

    def joined(self, unit: Unit) -> str:
        return digest(self.unit(unit), sorted(map(self.unit, self.army.characters_of(unit))))

    def company(self, unit: Unit) -> str:
        """It and all who go with it, which tells twins apart."""
        riders = ((self.joined(it), it is unit.owner) for it in self.army.passengers_of(unit))
        return digest(self.joined(unit), sorted(riders))
