"""What a detachment can take, and what it holds, by battlefield role."""

from collections.abc import Iterable
from contextlib import closing

from msgspec import Struct

from codex.schema import Codex, Condition, ForceEntry, Listing, Option, Shelf
from rules.army.uniques import uniques_in
from rules.engine.categories import candidate, next_copy
from rules.engine.conditions import queries
from rules.engine.limits import bounds, demands, room, shortfall
from rules.engine.modifiers import calculate
from rules.engine.quotes import quote
from rules.engine.reasons import name_for
from rules.engine.slots import Slot, is_withheld, slots, spent_keywords
from rules.engine.tree import Force, Node, Roster
from rules.engine.visibility import is_force_hidden, is_offered, name_of
from rules.evaluation import priced
from rules.lists.document import Selection, new_list
from rules.lists.edits.defaults import fill_force
from rules.lists.edits.primitives import add_force
from rules.options.order import place_of, place_on_chart
from rules.options.prices import Price, PriceList
from rules.words import tidy

NO_ROLE = "Other"
LONGEST_NAME = 6  # words
MOST_OPENERS = 3


class Offer(Struct, frozen=True):
    """Add it with `AddUnit(force.id, option.id)`."""

    option: Option
    name: str
    role: str  # a category's id
    points: float  # as it arrives
    has_room: bool  # its limits allow another, though its role may be full
    is_sure: bool  # adding it changes the army's points by just that: see `exactly_priced`


class Role(Struct, frozen=True):
    id: str
    name: str
    taken: int
    minimum: int
    maximum: int | None
    nodes: list[Node]
    openers: tuple[str, ...] = ()  # while it has no slot: the names of what would give it one


class Chart(Struct, frozen=True):
    army_wide: list[Node]  # choices such as Chapter Tactics, which head the detachment
    notices: list[Node]  # entries that are only a word from the data's authors
    wanted: list[Offer]  # compulsory top-level entries that are missing
    roles: list[Role]
    lost: list[Selection]


def offer(node: Node) -> Offer:
    points = tidy(quote(Node(node.parent, node.option) if node.id else node))  # the next copy's
    return offer_at(Price(points, is_sure=False), node)


def offer_at(price: Price, node: Node, is_spent: bool = False) -> Offer:
    has_room = not is_spent and room(node) > 0
    return Offer(node.option, name_of(node), node.role, price.points, has_room, price.is_sure)


def offers(force: Force) -> list[Offer]:
    return exactly_priced(force, on_offer(force))


def on_offer(force: Force) -> list[Node]:
    """Entries that are hidden, have no slot here or are limited to none are not on offer."""
    nodes = (next_copy(force, option) for option in force.option.choices.values())
    if force.codex.new_recruit:
        absent = {each.category for each in slots(force) if is_withheld(each, force)}
        nodes = (node for node in nodes if node.slot not in absent)
    return [node for node in nodes if is_offered(node) and bounds(node)[1] > 0]


def shown_slots(force: Force) -> list[Slot]:
    if not force.codex.new_recruit:
        return slots(force)
    places = {it.target: place_on_chart(it, force.codex) for it in force.entry.categories}
    return sorted(slots(force), key=lambda slot: places[slot.category])


def roles_of_units(root: Option) -> frozenset[str]:
    """Those that some unit of the codex has or may gain. Its other categories are keywords."""
    found: set[str] = set()
    for option in root.choices.values():
        if option.kind != "upgrade" or not option.traits.army_wide:
            found.update(id for id, is_primary in option.categories.items() if is_primary)
            changes = option.modifiers.get("category", ())
            found.update(each.value for each in changes if each.action == "set-primary")
    return frozenset(found)


def takes_units(force: Force) -> bool:
    """Unlike a chart that only holds the army's configuration and its real detachments."""
    return not force.entry.forces or has_slot_for_units(force.entry, force.codex)


def has_slot_for_units(kind: ForceEntry, codex: Codex) -> bool:
    roles = codex.root.derive(roles_of_units)
    return any(slot.target in roles for slot in kind.categories)


def is_notice(node: Node) -> bool:
    """It comes unasked, has nothing to choose, and its name is a sentence."""
    option = node.option
    if not option.codex.new_recruit or option.children or any(node.costs.values()):
        return False
    return len(option.name.split()) > LONGEST_NAME and option in node.force.option.derive(demands)


def exactly_priced(force: Force, nodes: Iterable[Node]) -> list[Offer]:
    """For showing. The figure that `offer` gives is quicker, and good enough to rank by."""
    keywords, uniques = spent_keywords(force), uniques_in(force.roster)

    def is_spent(node: Node) -> bool:
        is_had = node.option.traits.unique.casefold() in uniques
        return is_had or not keywords.isdisjoint(node.categories)

    with closing(PriceList(force.roster)) as prices:
        return [offer_at(prices.of_unit(force, it.option), it, is_spent(it)) for it in nodes]


def offers_in_a_new_list(codex: Codex, shelf: Shelf) -> list[Offer]:
    """In the usual kind of detachment."""
    if codex.book.listing.core or not (kinds := detachment_kinds(codex)):
        return []
    with closing(Roster(new_list(), shelf)) as tree:
        force = add_force(tree, codex, codex.game.usual_detachment(kinds, is_ally=False))
        fill_force(force)
        priced(tree.freeze(), shelf, tree)
        return offers(force)


def chart(force: Force) -> Chart:
    by_role: dict[str, list[Node]] = {}
    for node in force.children:
        if not node.option.traits.army_wide:
            by_role.setdefault(node.slot, []).append(node)
    roles = [
        Role(
            s.category,
            s.name,
            s.taken,
            s.minimum,
            s.maximum,
            nodes=by_role.pop(s.category, []),
            openers=openers(s, force),
        )
        for s in shown_slots(force)
        if not s.hidden or s.category in by_role
    ]
    for id, nodes in by_role.items():
        roles.append(Role(id, force.codex.category_name(id) or NO_ROLE, len(nodes), 0, None, nodes))
    demanded = (candidate(force, o) for o in force.option.derive(demands) if not o.is_group)
    army_wide = [node for node in force.children if node.option.traits.army_wide]
    army_wide.sort(key=lambda node: place_of(node.option))
    return Chart(
        army_wide=[node for node in army_wide if not is_notice(node)],
        notices=[node for node in army_wide if is_notice(node)],
        wanted=[offer(node) for node in demanded if shortfall(node) > 0 and is_offered(node)],
        roles=roles,
        lost=[each for each in force.aside if each.number],
    )


def openers(slot: Slot, force: Force) -> tuple[str, ...]:
    shut = (it for it in slot.readings if not (it.is_minimum or it.allowed))
    raising = (m for it in shut for m in it.limit.modifiers if calculate(0, m, 1))
    names = (
        name_for(query.child, force.codex)
        for modifier in raising
        for query in queries(modifier)
        if query.field == "selections"
        if not isinstance(query, Condition) or query.test in ("atLeast", "greaterThan")
    )
    return tuple(filter(None, dict.fromkeys(names)))[:MOST_OPENERS]


def armies(shelf: Shelf) -> list[Listing]:
    """The books that a detachment can be drawn from."""
    return [each for each in shelf.listings() if not each.core and not each.library]


def detachment_kinds(codex: Codex, within: Force | Roster | None = None) -> list[ForceEntry]:
    """What can be added to a list or inside a detachment, or else start a list. The usual first."""
    entries = within.entry.forces if isinstance(within, Force) else codex.forces
    return [entry for entry in entries if not would_be_hidden(entry, codex, within)]


def takes_detachments(force: Force) -> bool:
    return not all(would_be_hidden(entry, force.codex, force) for entry in force.entry.forces)


def would_be_hidden(entry: ForceEntry, codex: Codex, within: Force | Roster | None) -> bool:
    if within is None or not entry.modifiers:
        return entry.hidden
    roster, outer = (within.roster, within) if isinstance(within, Force) else (within, None)
    with roster.supposing(entry, codex, outer) as force:
        return is_force_hidden(force)
