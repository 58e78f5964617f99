"""Filling what is compulsory. Defaults follow from the player's choices alone, never from their
order: after an edit they are taken out and worked out afresh."""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain

from codex.schema import Modifier, Option
from codex.schema.book import NO_DEFAULT
from codex.schema.codex import walk
from rules.engine.aiming import modifiers_of
from rules.engine.categories import candidate, categorise_unit
from rules.engine.conditions import queries
from rules.engine.limits import (
    STARTING_NUMBER,
    bounds,
    demands,
    floors,
    in_doubt,
    may_start_taken,
    room_within_groups,
    shortfall,
)
from rules.engine.modifiers import modified_number
from rules.engine.prerequisites import demands_now
from rules.engine.quotes import member, quote, starting_number
from rules.engine.scopes import WIDE
from rules.engine.tree import Force, Holder, Node, Roster, most_of
from rules.engine.visibility import is_hidden, is_offered, text_of
from rules.lists.document import NOTHING_PARTICULAR
from rules.lists.edits.primitives import add, is_instanced, set_number

ROUNDS = 5  # one default may call for another, or rule one out


def is_untouched(node: Node) -> bool:
    """The player has said nothing within it."""
    return (
        not node.aside
        and node.selection.particulars == NOTHING_PARTICULAR
        and all(map(is_spare, node.children))
    )


def is_spare(node: Node) -> bool:
    return node.selection.default and is_untouched(node)


def strip(holder: Holder) -> None:
    for node in list(holder.children):
        if is_spare(node):
            node.detach()
        else:
            strip(node)


def refill(node: Node) -> None:
    strip(node)
    fill(node)


def fill(node: Node, open_ended: Collection[Node] = ()) -> None:
    """The player's numbers stand, but for `open_ended` selections, which were named without one."""
    for round in range(ROUNDS):
        if node.force.codex.new_recruit:
            categorise_unit(node.top)
        trimmed = 0 < round < ROUNDS - 1 and trim(node)
        if not fill_within(node, open_ended) and not trimmed:
            return


def fill_within(node: Node, open_ended: Collection[Node]) -> bool:
    changed = fill_options(node, open_ended)
    for child in list(node.children):
        changed |= fill_within(child, open_ended)
    return changed


def fill_options(holder: Holder, open_ended: Collection[Node] = ()) -> bool:
    changed = False
    for option in demands_now(holder):
        starts_taken = option.derive(may_start_taken)
        if not (starts_taken or in_doubt(option.derive(floors), holder, option)):
            continue
        asked = candidate(holder, option)
        missing, usual = shortfall(asked), usual_number(asked) if starts_taken else 0
        if (wished := usual - holder.number_of(option)) > max(missing, 0):
            if not is_offered(asked):  # as most are, and it is the quicker question
                continue
            # Unlike a minimum, it gives way to what fills its group.
            missing = max(missing, int(min(wished, room_within_groups(asked))))
        if missing > 0 and isinstance(holder, Node) and option.derive(is_wanted_widely):
            share = max(bounds(asked)[0], usual, 1)
            missing = min(missing, share - holder.number_of(option))
        if missing <= 0 or not is_offered(asked):
            continue
        for choice in fillers(asked) if option.is_group else [asked]:
            if is_settled(holder, choice.option, open_ended):
                continue
            space = room_within_groups(choice) if option.is_group else missing
            space = min(space, most_of(choice.option) - holder.number_of(choice.option))
            if (number := int(min(missing, space))) > 0:
                top_up(holder, choice.option, number, default=True)
                changed = True
                lacking = max(shortfall(asked), usual - holder.number_of(option))
                if (missing := min(missing - number, lacking)) <= 0:
                    break
    return changed


def stacks(option: Option) -> tuple[int, ...]:
    """The sizes of the stacks that it starts in, where the data gives several."""
    return () if option.parent and option.parent.default_numbers else option.default_numbers


def usual_number(node: Node) -> int:
    """How many it starts with."""
    option, holder = node.option, node.parent
    number = starting_number(option)
    if option.default_numbers and isinstance(holder, Node) and not stacks(option):
        fellows = holder.parent.copies(holder.option)
        if holder in fellows and len(fellows) == len(holder.option.default_numbers):
            number = (*option.default_numbers, *[0] * len(fellows))[fellows.index(holder)]
    return int(modified_number(number, modifiers_of(node, STARTING_NUMBER), node))


def is_wanted_widely(option: Option) -> bool:
    """Its minimum is the detachment's or the army's, which no one unit makes up alone."""
    return any(each.constraint.scope in ("force", "roster") for each in option.derive(floors))


def is_settled(holder: Holder, option: Option, open_ended: Collection[Node]) -> bool:
    """The player has given its number."""
    return any(each.entry == option.id for each in holder.aside) or any(
        not node.selection.default and node not in open_ended for node in holder.copies(option)
    )


def fillers(group: Node) -> Iterator[Node]:
    """The group's default, then its offered members from the cheapest up."""
    holder, limit = group.parent, group.force.roster.army_list.points
    if due := group.force.codex.game.choice_for_limit(group.option, limit):
        yield candidate(holder, due)
    named = text_of(group, "defaultSelectionEntryId", group.option.entry.default)
    if named == NO_DEFAULT:
        return
    if default := member(group.option, named):
        choice = candidate(holder, default)
        if not is_hidden(choice):
            yield from fillers(choice) if default.is_group else [choice]
    members = (candidate(holder, option) for option in group.option.choices.values())
    yield from sorted(filter(is_offered, members), key=quote)


def comes_singly(option: Option) -> bool:
    """A unit, or what holds units as a platoon does: each copy needs a selection of its own."""
    if option.top_level or option.traits.unit:
        return True
    return not option.traits.models and any(o.derive(comes_singly) for o in option.choices.values())


def top_up(holder: Holder, option: Option, number: int, default: bool) -> None:
    """Like models stand together, apart from any armed differently."""
    if option.derive(comes_singly):
        for _ in range(number):
            add(holder, option, default=default)
        return
    if sizes := option.derive(stacks):
        number -= add_stacks(holder, option, sizes, number, default)
        if not number:
            return
    copies = holder.copies(option)[-1:] if sizes else holder.copies(option)
    if option.derive(is_instanced):
        copies = [node for node in copies if is_untouched(node)]
    if copies:
        set_number(copies[0], copies[0].number + number)
    else:
        add(holder, option, number, default)


def add_stacks(
    holder: Holder, option: Option, sizes: tuple[int, ...], most: int, default: bool
) -> int:
    """Those of its first stacks that are missing. A stack's id ends in its place among them."""
    added = 0
    for place, size in enumerate(sizes):
        copies = holder.copies(option)
        is_there = place < len(copies) and copies[place].id.endswith(str(place))
        if default and not is_there and (number := min(size, most - added)):
            added += add(holder, option, number, default).number
    return added


def trim(holder: Holder) -> bool:
    """Take back the defaults that later ones have hidden or crowded out."""
    changed = False
    for node in reversed(list(holder.children)):
        if is_spare(node):
            excess = node.number if is_hidden(node) else surplus(node)
            if excess > 0:
                set_number(node, node.number - excess)
                changed = True
                continue
        changed |= trim(node)
    return changed


def surplus(node: Node) -> int:
    """How many to give back, short of breaking its own minimum."""
    over = -room_within_groups(node)
    if over <= 0:
        return 0
    return int(min(over, node.number, node.parent.number_of(node.option) - bounds(node)[0]))


def follow_limit(node: Node, old: float | None) -> None:
    """Once the points limit has changed. What went with the old one goes, though it was chosen."""
    due, new = node.force.codex.game.choice_for_limit, node.force.roster.army_list.points
    for child in list(node.children):
        if any(due(it, new) not in (due(it, old), child.option) for it in child.option.groups):
            child.detach()
    refill(node)


def fill_force(force: Force) -> None:
    """Add what every such detachment has, such as its Chapter Tactics."""
    before = len(force.children)
    fill_options(force)
    for node in force.children[before:]:
        fill(node)


def outside_interests(option: Option) -> frozenset[str]:
    """What, elsewhere in the list, can change the defaults among its options."""
    return counted_widely(
        modifier
        for demanded in option.derive(demands)
        for each in (*demanded.groups, demanded, *demanded.through_groups())
        for modifiers in each.modifiers.values()
        for modifier in modifiers
    )


def all_outside_interests(root: Option) -> frozenset[str]:
    """Of every option in the codex."""
    entries = (walk(book.entries + book.shared_entries) for book in root.codex.books)
    return counted_widely(it for each in chain.from_iterable(entries) for it in each.modifiers)


def counted_widely(modifiers: Iterable[Modifier]) -> frozenset[str]:
    asked = (query for modifier in modifiers for query in queries(modifier))
    return frozenset(query.child for query in asked if query.scope in WIDE)


def refill_affected(roster: Roster, changed: set[str]) -> None:
    """Refill the units whose defaults depend on the counts that an edit changed."""
    if all(changed.isdisjoint(it.option.derive(all_outside_interests)) for it in roster.all_forces):
        return
    affected = {
        node.top: None
        for node in roster.nodes.values()
        if not changed.isdisjoint(node.option.derive(outside_interests))
    }
    for node in affected:
        refill(node)
