"""Which categories a selection has once modifiers have had their say."""

from codex.schema import Modifier, Option
from codex.schema.option import AIMED
from rules.engine.aiming import modifiers_of, starts, within_reach
from rules.engine.conditions import times
from rules.engine.tree import Holder, Node, Roster, keys_of

ACTIONS = {"add", "remove", "set-primary", "unset-primary"}
ROUNDS = 4  # one category may bring on another


def on_itself(option: Option) -> tuple[Modifier, ...]:
    """Of a top-level entry: those that it aims at its unit, which is itself."""
    return tuple(
        each
        for each in (option.modifiers.get(AIMED, ()) if option.top_level else ())
        if each.field == "category" and (aim := each.aim)
        if aim.scope in ("self", "root-entry") and aim.itself and not (aim.only or aim.profiles)
    )


def categories_of(node: Node) -> dict[str, bool]:
    modifiers = modifiers_of(node, "category")
    if not node.id and AIMED in node.option.modifiers:  # only what is taken sends any
        modifiers = (*modifiers, *node.option.derive(on_itself))
    if not modifiers:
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
        if not changeable:
            break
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
    return untaken(holder, option)


def next_copy(holder: Holder, option: Option) -> Node:
    """In New Recruit's data the first copy may have gained what the next will not."""
    return untaken(holder, option) if option.codex.new_recruit else candidate(holder, option)


def untaken(holder: Holder, option: Option) -> Node:
    node = Node(holder, option)
    if "category" in option.modifiers or "category" in option.codex.aimed_fields:
        node.categories = categories_of(node)
        if option.codex.new_recruit and node.categories is not option.categories:
            node.keys = keys_of(option, node.categories)
    return node
