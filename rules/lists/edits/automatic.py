"""Numbers that follow their limits, where the data asks for that.

Only a limit that an edit has moved is followed. A player who steps past one is merely told so.
"""

from math import ceil

from codex.schema import Option
from rules.engine.limits import Limit, allowance, limits_of, read, room
from rules.engine.tree import Holder, Node, Roster, most_of
from rules.engine.visibility import is_hidden
from rules.lists.edits import defaults
from rules.lists.edits.options import give_up
from rules.lists.edits.primitives import set_number

# By a holder, one of its options or groups, and the place of a limit among those that move.
Allowances = dict[tuple[Holder, Option, int], float]


def moving_limits(option: Option) -> tuple[Limit, ...]:
    return tuple(
        limit
        for limit in option.derive(limits_of)
        if limit.constraint.automatic and limit.varies and limit.is_plain_number
    )


def followers(option: Option) -> tuple[Option, ...]:
    """It and the groups around it, as far as they have such limits. No unit is ever removed."""
    around = () if option.top_level else (option, *option.groups)
    return tuple(each for each in around if each.derive(moving_limits))


def allowances(roster: Roster) -> Allowances:
    found: Allowances = {}
    for node in roster.nodes.values() if roster.new_recruit else ():
        for option in node.option.derive(followers):
            asker = node if option is node.option else Node(node.parent, option)
            for place, limit in enumerate(option.derive(moving_limits)):
                found[node.parent, option, place] = allowance(limit, asker)
    return found


def follow(roster: Roster, before: Allowances) -> None:
    for (holder, option, place), was in before.items():
        if not isinstance(holder, Node) or roster.nodes.get(holder.id) is not holder:
            continue
        taken = [node for node in holder.children if option.own_key in node.keys]
        if not taken:
            continue
        asker = Node(holder, option) if option.is_group else taken[0]
        reading = read(option.derive(moving_limits)[place], asker)
        if reading and reading.broken and reading.allowed != was:
            gap = ceil(abs(reading.allowed - reading.actual))
            if not reading.is_minimum:
                give_up(taken, gap)
            elif not is_hidden(asker):
                make_up(taken, gap)
            defaults.refill(holder.top)


def make_up(nodes: list[Node], number: int) -> None:
    for node in sorted(nodes, key=lambda node: -node.number):
        if (more := int(min(number, room(node), most_of(node.option) - node.number))) > 0:
            set_number(node, node.number + more)
            number -= more
