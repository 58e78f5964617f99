"""What gives way to an option, and what comes back without it, where that is plain to see."""

from codex.schema import Option
from rules.engine.limits import bounds, demands, floors, may_start_taken, room
from rules.engine.quotes import group_default
from rules.engine.tree import Node, Tally
from rules.engine.visibility import is_hidden
from rules.lists.edits.defaults import is_settled, is_spare
from rules.options.prices.concerns import may_cost, moved_by


class Unclear(Exception):
    """Only the edit itself can tell."""


def rivals_of(holder: Node, own: Option | None, group: Option) -> list[Node]:
    return [it for it in holder.children if group in it.option.groups and it.option is not own]


def moves_a_limit(holder: Node, option: Option, added: Tally) -> bool:
    """Of a group in which it has rivals."""
    moved = (it for it in option.derive(moving_groups) if not it.derive(moved_by).isdisjoint(added))
    return any(rivals_of(holder, option, group) for group in moved)


def moving_groups(option: Option) -> tuple[Option, ...]:
    return tuple(group for group in option.groups if group.derive(moved_by))


def shares_a_limit(holder: Node, option: Option) -> bool:
    """The same entry is a default in another group, and may have to leave it to one that costs."""
    if not holder.tally(deep=False).get(option.entry.id):
        return False
    twins = (it for it in holder.children if it.option.entry is option.entry)
    ousted = (it.option for it in twins if it.option is not option and it.selection.default)
    return not all(each.derive(has_a_free_rival) for each in ousted)


def has_a_free_rival(option: Option) -> bool:
    rivals = option.groups[-1].choices.values() if option.groups else ()
    return any(it is not option and not (it.hidden or it.derive(may_cost)) for it in rivals)


def displaced(holder: Node, groups: tuple[Option, ...], own: Option | None) -> Node | None:
    """The stack that would lose one to a member of these groups: `own`, or any that is not taken.
    This follows `edits.options.make_room` and the refill."""
    for group in reversed(groups):
        if not (rivals := rivals_of(holder, own, group)):
            continue
        (least, most), held = bounds(Node(holder, group)), holder.number_of(group)
        if most == 1:
            return only(rivals, group, is_sure=held == 1)
        default = group.derive(group_default)
        yielding = [it for it in rivals if it.selection.default or it.option is default]
        yielding = [it for it in yielding if not (is_spare(it) and is_at_its_least(it))]
        if any(map(is_spare, yielding)):
            return only(yielding, group, is_sure=held == least)
        if yielding and held >= most:
            return only(yielding, group, is_sure=held == most)
    return None


def returning(holder: Node, nodes: list[Node]) -> list[Option]:
    """The defaults that would take the place of these, once for each."""
    if may_be_counted_afresh(holder):
        raise Unclear
    around = {each for node in nodes for each in (node.option, *node.option.groups)}
    found: list[Option] = []
    for demanded in around.intersection(holder.option.derive(demands)):
        gone = sum(it.number for it in nodes if demanded in (it.option, *it.option.groups))
        missing = bounds(Node(holder, demanded))[0] - (holder.number_of(demanded) - gone)
        if missing <= 0 and not demanded.derive(may_start_taken):
            continue
        default = group_default(demanded) if demanded.is_group else None
        if found or not default or default.is_group or default in around or missing <= 0:
            raise Unclear
        asked = Node(holder, default)
        if is_settled(holder, default, ()) or is_hidden(asked) or room(asked) < missing:
            raise Unclear
        found += [default] * missing
    return found


def may_be_counted_afresh(holder: Node) -> bool:
    """A default that the player has armed keeps its number, even one that no minimum needs any
    more. Arming it otherwise may let that go."""
    armed = (it for it in holder.lineage() if it.selection.default and not is_spare(it))
    return not all(map(is_needed, armed))


def is_needed(node: Node) -> bool:
    holder = node.parent
    groups = (Node(holder, group) for group in node.option.groups)
    return is_at_its_least(node) or any(map(is_at_its_least, groups))


def is_at_its_least(node: Node) -> bool:
    return node.parent.number_of(node.option) <= bounds(node)[0]


def only(nodes: list[Node], group: Option, is_sure: bool) -> Node:
    node, *others = nodes
    inner = node.option.groups[node.option.groups.index(group) + 1 :]
    comes_back = is_at_its_least(node) or any(each.derive(floors) for each in inner)
    if others or comes_back or not is_sure:
        raise Unclear
    return node
