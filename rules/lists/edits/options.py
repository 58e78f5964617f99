"""What a player means by setting an option: swap the weapon, and let the defaults follow."""

from collections import Counter
from collections.abc import Hashable

from msgspec.structs import replace

from codex.schema import DataError, Option
from rules.engine.limits import bounds, demands, room
from rules.engine.quotes import group_default
from rules.engine.tree import Holder, Node, check_number
from rules.lists.document import Selection
from rules.lists.edits import defaults
from rules.lists.edits.primitives import duplicate, new_id, set_number


def option_of(holder: Holder, id: str) -> Option:
    if id not in holder.option.choices:
        raise DataError(f"{holder.option.name or holder.force.codex.name} has no option {id!r}.")
    return holder.option.choices[id]


def set_option(holder: Node, option: Option, number: int) -> None:
    check_number(option, number)
    more = number > holder.number_of(option)
    hold(holder, option, number)
    if more:
        make_room(holder, option)
    if could_be_default(holder, option, number):
        # A choice that equals the default is the default, so that undoing by hand leaves no trace.
        mark(holder, option, default=True)
        defaults.refill(holder.top)
        holder = holder.force.roster.nodes.get(holder.id, holder)
        if holder.number_of(option) == number:
            return
        hold(holder, option, number)
        if not number:
            drop(holder, option)
    defaults.refill(holder.top)


def hold(holder: Holder, option: Option, number: int) -> None:
    """Make it that many, as the player's own choice. Copies that they armed go last."""
    holder.aside = [each for each in holder.aside if each.entry != option.id]
    change = number - holder.number_of(option)
    if change > 0:
        defaults.top_up(holder, option, change, default=False)
    else:
        give_up(holder.copies(option), -change)
    mark(holder, option, default=False)


def give_up(nodes: list[Node], number: int) -> None:
    for node in reversed(sorted(nodes, key=defaults.is_untouched)):  # noqa: C413 (the last first)
        if (taken := min(number, node.number)) > 0:
            number -= taken
            set_number(node, node.number - taken)


def mark(holder: Holder, option: Option, default: bool) -> None:
    for node in holder.copies(option):
        node.selection = replace(node.selection, default=default)


def drop(holder: Holder, option: Option) -> None:
    """Record that the player wants none, so that it does not come back as a default."""
    holder.aside.append(Selection(new_id(holder, option.id), option.id, option.name, number=0))
    holder.aside.sort(key=lambda each: each.id)


def could_be_default(holder: Node, option: Option, number: int) -> bool:
    if number and holder.option.traits.army_wide:
        return False  # the builder asks for Chapter Tactics until the player has chosen
    if not set(holder.option.derive(demands)).intersection((option, *option.groups)):
        return False
    copies = holder.copies(option)
    return all(map(defaults.is_untouched, copies)) or number == bounds(copies[0])[0]


def make_room(holder: Node, option: Option) -> None:
    """In a full group, a choice replaces its rival if there can be but one, or else the default."""
    for group in reversed(option.groups):
        asked = Node(holder, group)
        if (excess := -room(asked)) <= 0:
            continue
        rivals = [n for n in holder.children if group.own_key in n.keys and n.option is not option]
        if bounds(asked)[1] == 1:
            holder.aside = [each for each in holder.aside if each.entry not in group.choices]
        else:
            default = group_default(group)
            rivals = [n for n in rivals if n.selection.default or n.option is default]
        give_up(rivals, int(excess))


def set_stack(node: Node, number: int) -> None:
    """Change the number of one stack of like models, leaving those armed differently."""
    holder = node.parent
    if not isinstance(holder, Node):
        raise DataError(f"{node.option.name}: copy a unit to have two of it.")
    if len(holder.copies(node.option)) == 1:
        set_option(holder, node.option, number)
        return
    more = number > node.number
    set_number(node, number)
    mark(holder, node.option, default=False)
    if more:
        make_room(holder, node.option)
    defaults.refill(holder.top)


def split(node: Node) -> Node:
    """Take one model out of a stack, to arm it differently."""
    if node.number < 2:
        raise DataError(f"There is only one {node.option.name} here.")
    rest = node.number - 1
    set_number(node, 1)
    single = duplicate(node)
    set_number(node, rest)
    mark(node.parent, node.option, default=False)
    return single


def armament(node: Node) -> Hashable:
    """Equal for stacks that could be one. What may go its own way on the table is like no other."""
    if node.option.traits.detaches or node.option.derive(defaults.comes_singly):
        return node.id
    options = Counter((armament(child), child.number) for child in node.children)
    aside = frozenset((each.entry, each.number) for each in node.aside)
    return node.option, node.selection.particulars, frozenset(options.items()), aside


def gather(node: Node) -> None:
    own = armament(node)
    for twin in node.parent.copies(node.option):
        if twin is not node and armament(twin) == own:
            twin.detach()
            set_number(node, node.number + twin.number)


def clear_group(holder: Node, id: str) -> None:
    group = next((g for g in holder.option.through_groups() if g.is_group and g.id == id), None)
    if group is None:
        raise DataError(f"{holder.option.name} has no group of options {id!r}.")
    for option in group.choices.values():
        hold(holder, option, 0)
    defaults.refill(holder.top)
