"""Which categories a selection has once modifiers have had their say."""

from codex.schema import Option
from rules.engine.aiming import modifiers_of, starts, within_reach
from rules.engine.conditions import times
from rules.engine.tree import Holder, Node, Roster

ACTIONS = {"add", "remove", "set-primary", "unset-primary"}
ROUNDS = 4  # one category may bring on another


def categories_of(node: Node) -> dict[str, bool]:
    if not (modifiers := modifiers_of(node, "category")):
        return node.option.categories
    categories = dict(node.option.categories)
    for modifier in modifiers:
        if not times(modifier, node):
            continue
        category = modifier.value
        match modifier.action:
            case "add":
                categories.setdefault(category, False)
            case "remove":
                categories.pop(category, None)
            case "set-primary":
                categories = {**dict.fromkeys(categories, False), category: True}
            case "unset-primary" if category in categories:
                categories[category] = False
    return categories


def categorise(roster: Roster) -> list[Node]:
    """Returns those that changed."""
    changed: list[Node] = []
    changeable = {
        node
        for node in roster.nodes.values()
        if "category" in node.option.modifiers or node.categories is not node.option.categories
    }
    for _ in range(ROUNDS):
        changeable.update(within_reach(roster, "category"))
        in_order = [node for node in roster.nodes.values() if node in changeable]
        if not (in_round := recategorise(in_order, in_turn=roster.new_recruit)):
            break
        changed += in_round
    return changed


def categorise_unit(top: Node) -> None:
    """One round, for a unit that is being filled."""
    is_aimed_at = starts(top.force.roster, "category")
    nodes = (top, *top.walk())
    changeable = [it for it in nodes if is_aimed_at or "category" in it.option.modifiers]
    recategorise(changeable, in_turn=True)


def recategorise(nodes: list[Node], in_turn: bool) -> list[Node]:
    """All at once, so that the order of selections cannot matter. But New Recruit's data may give
    a category to the first that asks for it."""
    found = ((node, categories_of(node)) for node in nodes)
    changed = []
    for node, categories in found if in_turn else list(found):
        if categories != node.categories:
            node.recategorise(categories)
            changed.append(node)
    return changed


def candidate(holder: Holder, option: Option) -> Node:
    """The option as it is taken here, or as it would be."""
    # The number alone does not show that it is taken: data may write one entry twice.
    if holder.number_of(option) and not option.is_group and (taken := holder.copies(option)):
        return taken[0]
    node = Node(holder, option)
    if "category" in option.modifiers or "category" in option.codex.aimed_fields:
        node.categories = categories_of(node)
    return node
