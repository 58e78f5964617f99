"""A unit's options as controls. Each follows its limits, so that no template has to know them."""

from __future__ import annotations

from collections.abc import Iterator
from math import inf
from typing import Literal

from msgspec import Struct

from codex.schema import Option
from rules.engine.categories import candidate, untaken
from rules.engine.limits import bounds, limits_of
from rules.engine.quotes import group_default, quote
from rules.engine.reasons import because
from rules.engine.tree import Node
from rules.engine.visibility import is_hidden, name_of
from rules.lists.document import Selection
from rules.lists.edits.defaults import is_untouched
from rules.lists.edits.primitives import is_instanced
from rules.options.order import place_of, shown_children
from rules.options.yielding import opens_when_taken
from rules.words import tidy

Kind = Literal["fixed", "radio", "checkbox", "stepper"]


class Control(Struct, frozen=True):
    """Set it with `SetOption(holder.id, option.id, number)`."""

    holder: Node
    option: Option
    name: str
    kind: Kind
    number: int
    minimum: int
    maximum: int | None
    closed: str  # why it cannot be taken as things stand; it may still be clicked
    copies: list[Panel]  # the options of each stack taken; a unit has a panel of its own
    units: list[Node]  # the copies that are units on the battlefield

    is_group = False

    @property
    def price(self) -> float:
        """Of one, with what must come with it. `prices` says what a click would change."""
        return tidy(quote(candidate(self.holder, self.option)))


class Group(Struct, frozen=True):
    """An optional pick-one group is emptied with `ClearGroup(holder.id, option.id)`."""

    holder: Node
    option: Option
    name: str
    number: int
    minimum: int
    maximum: int | None
    pick_one: bool
    items: list[Control | Group]
    controls: list[Control]  # through any groups inside it

    is_group = True


class Panel(Struct, frozen=True):
    node: Node
    items: list[Control | Group]
    lost: list[Selection]  # choices that the data no longer has
    splittable: bool  # a stack of models, of which `Split` takes one to arm differently


class Confines(Struct, frozen=True):
    """The enclosing group that allows the fewest."""

    group: Node
    least: int
    most: float


def panel(node: Node) -> Panel:
    return Panel(
        node=node,
        items=list(items(node, node.option, None)),
        lost=[each for each in node.aside if each.number],
        splittable=node.number > 1 and node.option.derive(may_differ),
    )


def may_differ(model: Option) -> bool:
    """Also where a collective group has members that are not, unless it arms the stack as one."""
    own = (not (each.collective or each.hidden or each.pooled) for each in model.choices.values())
    return model.derive(is_instanced) or any(own)


def items(holder: Node, parent: Option, around: Confines | None) -> Iterator[Control | Group]:
    for option in shown_children(parent):
        if not option.is_group:
            option = holder.option.choices[option.id]
        number = holder.number_of(option)
        asked = (candidate if number else untaken)(holder, option)
        if not number and is_hidden(asked):
            continue
        # The Warlord has a button of its own, but what comes with the title is chosen here.
        if option.traits.warlord == "marker" and not (number and option.children):
            continue
        if not option.is_group:
            yield control(holder, asked, number, around)
            continue
        least, most = bounds(asked)
        tightest = around if around and around.most <= most else Confines(asked, least, most)
        if members := list(items(holder, option, tightest)):
            pick_one = most == 1 and number <= 1 and len(option.choices) > 1
            limits = least, cap(most), pick_one
            yield Group(holder, option, name_of(asked), number, *limits, members, within(members))


def alternatives(holder: Node) -> list[Node]:
    """The offered members of its first pick-one group, such as the Chapters of Chapter Tactics.
    A group that allows several counts as one until it has its first."""
    for group in shown_children(holder.option):
        if not group.is_group or len(group.choices) < 2:
            continue
        least, most = bounds(Node(holder, group))
        if most == 1 or (least and not holder.number_of(group)):
            members = (candidate(holder, it) for it in sorted(group.choices.values(), key=place_of))
            if offered := [node for node in members if node.id or not is_hidden(node)]:
                return offered
    return []


def follows_limit(holder: Node) -> bool:
    """The list's points limit has made this choice, so there is no need to ask."""
    game, limit = holder.force.codex.game, holder.force.roster.army_list.points
    return any(game.choice_for_limit(it, limit) for it in holder.option.children if it.is_group)


def is_undecided(holder: Node) -> bool:
    """It must have some of several options, and the player has yet to say which."""
    groups = (Node(holder, it) for it in holder.option.children if len(it.choices) > 1)
    asking = (each for each in groups if each.option.is_group and not is_hidden(each))
    return is_untouched(holder) and any(bounds(group)[0] for group in asking)


def every_control(items: list[Control | Group]) -> Iterator[Control]:
    """Through groups, and through the options of what is taken."""
    for each in within(items):
        yield each
        for copy in each.copies:
            yield from every_control(copy.items)


def within(items: list[Control | Group]) -> list[Control]:
    """Through groups."""
    return [each for it in items for each in (it.controls if isinstance(it, Group) else [it])]


def cap(most: float) -> int | None:
    return None if most == inf else int(most)


def control(holder: Node, asked: Node, number: int, around: Confines | None) -> Control:
    option = asked.option
    least, own_most = bounds(asked)
    group_least, group_most = (around.least, around.most) if around else (0, inf)
    rivals = around is not None and len(around.group.option.choices) > 1
    most = min(own_most, group_most)
    if not rivals:
        least = max(least, group_least)

    kind: Kind
    if 0 < least == most == number or (number and is_remainder(holder, option)):
        kind = "fixed"
    elif most > 1 or number > 1:
        kind = "stepper"
    else:
        # Radio buttons cannot show the two that a group still holds after its limit has fallen.
        is_one_of = around and group_most == 1 and holder.number_of(around.group.option) <= 1
        kind = "radio" if rivals and is_one_of else "checkbox"

    taken = holder.copies(option) if number else []
    is_unit, shut = option.traits.unit, around.group if own_most and around else asked
    return Control(
        holder=holder,
        option=option,
        name=name_of(asked),
        kind=kind,
        number=number,
        minimum=least,
        maximum=cap(most),
        closed="" if most or opens_when_taken(asked, shut) else closure(shut),
        copies=[] if is_unit else [panel(node) for node in taken if has_panel(node, taken)],
        units=taken if is_unit else [],
    )


def is_remainder(holder: Node, option: Option) -> bool:
    """The default of a full group, whose number is whatever the other choices leave."""
    if not option.groups or not all(node.selection.default for node in holder.copies(option)):
        return False
    group = option.groups[-1]
    least, most = bounds(Node(holder, group)) if group.derive(group_default) is option else (0, 0)
    return least == most > 1


def has_panel(node: Node, copies: list[Node]) -> bool:
    return bool(node.option.choices or node.aside) or len(copies) > 1


def closure(node: Node) -> str:
    maximums = (each for each in node.option.derive(limits_of) if each.constraint.kind == "max")
    return "Not open" + because((m for limit in maximums for m in limit.modifiers), node)
