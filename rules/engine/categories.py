"""Which categories a selection has once modifiers have had their say."""

from codex.schema import Option
from rules.engine.conditions import times
from rules.engine.tree import Holder, Node, Roster

ACTIONS = {"add", "remove", "set-primary", "unset-primary"}
ROUNDS = 4  # one category may bring on another


def categories_of(node: Node) -> dict[str, bool]:
    categories = dict(node.option.categories)
    for modifier in node.option.modifiers.get("category", ()):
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


def categorise(roster: Roster) -> None:
    """All at once in each round, so that the order of selections cannot matter."""
    changeable = [node for node in roster.nodes.values() if "category" in node.option.modifiers]
    for _ in range(ROUNDS):
        found = [(node, categories_of(node)) for node in changeable]
        changed = [(node, new) for node, new in found if new != node.categories]
        for node, categories in changed:
            node.recategorise(categories)
        if not changed:
            return


def candidate(holder: Holder, option: Option) -> Node:
    """The option as it is taken here, or as it would be."""
    # The number alone does not show that it is taken: data may write one entry twice.
    if holder.number_of(option) and not option.is_group and (taken := holder.copies(option)):
        return taken[0]
    node = Node(holder, option)
    if "category" in option.modifiers:
        node.categories = categories_of(node)
    return node
