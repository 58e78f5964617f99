"""Finding the unit that `joins` or `rides` names."""

from codex.schema import DataError
from rules.engine.tree import Node, Roster
from rules.engine.visibility import name_of
from rules.listfile.names import plain, steps, unknown


def sole_unit(node: Node) -> Node:
    """What is said of a mere container with one unit in it is meant for that unit."""
    if node.option.traits.unit:
        return node
    inner = [each for each in node.children if each.option.traits.unit]
    return inner[0] if len(inner) == 1 and node.option.top_level else node


class References:
    def __init__(self, roster: Roster, labels: dict[str, list[Node]]) -> None:
        self.labels = labels
        self.labelled = {node for nodes in labels.values() for node in nodes}
        self.names: dict[str, list[Node]] = {}
        self.known = list(labels)
        for node in roster.nodes.values():
            names = {node.option.name, name_of(node), node.selection.particulars.custom_name}
            for name in {plain(name) for name in names if name}:
                self.names.setdefault(name, []).append(node)
            if node.option.traits.unit:
                self.known.append(node.option.name)

    def matches(self, text: str, within: Node | None = None) -> list[Node]:
        found: list[Node] = []
        for first, rest in steps(text):
            for index in (self.labels, self.names):
                nodes = index.get(plain(first), [])
                if within:
                    nodes = [node for node in nodes if is_inside(node, within)]
                if nodes:
                    break
            found += (
                [each for node in nodes for each in self.matches(rest, node)] if rest else nodes
            )
        return found

    def find(self, text: str, asker: Node, place: str) -> Node:
        found = list(dict.fromkeys(self.matches(text)))
        if not found:
            raise unknown(place, "the list has no unit or label", text, self.known)
        if len(found) > 1:
            found = list(dict.fromkeys(map(sole_unit, found)))
            found = [node for node in found if node.option.traits.unit] or found
            found = [node for node in found if node is not asker] or found
            found = [node for node in found if is_inside(node, asker)] or found
            found = [node for node in found if node not in self.labelled] or found
        if len(found) > 1:
            raise DataError(
                f'{place}: {len(found)} units answer to "{text}". Give the one that you mean a '
                'label, as in "as: first", and name that: "first", or "first > Rhino".'
            )
        return sole_unit(found[0])


def is_inside(node: Node, outer: Node) -> bool:
    return node is not outer and outer in node.lineage()
