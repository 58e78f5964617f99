"""What fits in the points that are left, and what to cut when there are none.

Each idea is tried on the whole list before it is offered, so a search may run out of time.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import combinations, islice
from typing import Literal, NamedTuple

from codex.schema import DataError
from rules.army.army import Army
from rules.army.words import labels
from rules.engine import pricing
from rules.engine.places import title
from rules.engine.tree import Force, Node, Roster
from rules.engine.visibility import label_of
from rules.evaluation import Evaluation, evaluate
from rules.lists.edits import Edit
from rules.lists.edits.apply import edited_tree
from rules.lists.edits.commands import AddUnit, Remove, SetOption, SetWarlord
from rules.options.controls import Control, every_control, panel
from rules.options.extras import is_extra
from rules.options.offers import chart, offers
from rules.options.seating import Seating, buys_a_transport, seating
from rules.words import listed, tidy

SELECTIONS_IN_PART = 1_000  # about 10,000 points
DETACHMENTS_IN_PART = 5
MOST_PAIRED = 60  # of the cuts, the dearest

Kind = Literal["upgrades", "units", "cuts"]


@dataclass(frozen=True)
class Suggestion:
    what: str
    where: str  # the unit, or a new unit's role
    points: float  # the change: negative for a cut
    edits: tuple[Edit, ...]


class Bookmark(NamedTuple):
    part: int = 0
    idea: int = 0


BEGINNING = Bookmark()


class Advice(NamedTuple):
    suggestions: list[Suggestion]
    rest: Bookmark | None = None  # where the search can go on
    cut_short: bool = False  # for lack of time
    in_parts: bool = False  # so a later part may hold a better suggestion


def points_left(evaluation: Evaluation) -> float | None:
    limit = evaluation.army_list.points
    return None if limit is None else tidy(limit - evaluation.points)


def search(
    evaluation: Evaluation,
    kind: Kind,
    *,
    most: int,
    start: Bookmark = BEGINNING,
    extras: bool = True,
    has_time: Callable[[], bool] = lambda: True,
) -> Advice:
    """Up to `most` suggestions. It takes at least one step, so searching on always gets further.
    `extras` are Forge World and Apocalypse entries."""
    parts, found = parts_of(evaluation, kind, extras), list[Suggestion]()
    for part, ideas in islice(enumerate(parts), start.part, None):
        if part > start.part and not has_time():
            return Advice(found, Bookmark(part), cut_short=True, in_parts=True)
        first = start.idea if part == start.part else 0
        for number, idea in islice(enumerate(ideas()), first, None):
            here = Bookmark(part, number)
            if here != start and not has_time():
                return Advice(found, here, len(found) < most, len(parts) > 1)
            if suggestion := tried(evaluation, idea):
                if len(found) == most:
                    return Advice(found, here, in_parts=len(parts) > 1)
                found.append(suggestion)
    return Advice(found, in_parts=len(parts) > 1)


def parts_of(
    evaluation: Evaluation, kind: Kind, extras: bool
) -> list[Callable[[], list[Suggestion]]]:
    if kind == "units":
        forces, step = evaluation.roster.all_forces, DETACHMENTS_IN_PART
        runs = (forces[n : n + step] for n in range(0, len(forces), step))
        return [partial(new_units, evaluation, run, extras) for run in runs]
    ideas = cuts if kind == "cuts" else partial(upgrades, extras=extras)
    return [partial(ideas, evaluation, units) for units in unit_parts(evaluation.roster)]


def unit_parts(roster: Roster) -> list[list[Node]]:
    """A long list's units in parts. Repeats mostly fare as the first did, so they come last."""
    units = [node for force in roster.all_forces for node in force.children]
    if len(roster.nodes) <= SELECTIONS_IN_PART:
        return [units]
    unlike = {makeup(node): node for node in reversed(units)}
    firsts, parts = set(unlike.values()), list[list[Node]]()
    for is_first in (True, False):
        room = 0
        for node in (each for each in units if (each in firsts) == is_first):
            if room <= 0:
                parts.append([])
                room = SELECTIONS_IN_PART
            parts[-1].append(node)
            room -= 1 + len(node.walk())
    return parts


def makeup(node: Node) -> Hashable:
    return tuple((each.option, each.number) for each in (node, *node.walk()))


def tried(evaluation: Evaluation, idea: Suggestion) -> Suggestion | None:
    """At its true price, if it ends within the limit with no new error."""
    shelf = evaluation.roster.shelf
    try:
        tree, _ = edited_tree(evaluation.army_list, shelf, *idea.edits)
    except DataError:  # one cut of a pair has taken away the other
        return None
    edits, seated = idea.edits, Seating()
    if buys_a_transport(edits, tree):
        seated = seating(evaluation.own, tree.freeze(), shelf, evaluation.event)
        tree.close()
        edits += seated.edits
        tree, _ = edited_tree(evaluation.army_list, shelf, *edits)
    with closing(tree):
        after = evaluate(tree.freeze(), shelf, evaluation.event, tree=tree)
        lost = given_up(evaluation.roster, tree) if idea.points > 0 else ""
    before, codes = (Counter(each.code for each in it.errors) for it in (evaluation, after))
    change = after.points - evaluation.points
    if change * idea.points <= 0 or "points.limit" in codes or codes - before:
        return None
    what = f"{idea.what}, in place of {lost}" if lost else idea.what
    walking = f"{listed(seated.on_foot)} would be on foot" if seated.on_foot else ""
    return Suggestion(what, " · ".join(filter(None, (idea.where, walking))), tidy(change), edits)


def given_up(before: Roster, after: Roster) -> str:
    """The player's own choices that are gone."""
    gone = (node for id, node in before.nodes.items() if id not in after.nodes)
    chosen = (node for node in gone if not node.selection.default and node.parent.id in after.nodes)
    return listed(dict.fromkeys(map(label_of, chosen)))


def controls_of(units: list[Node]) -> Iterator[Control]:
    for node in (each for unit in units for each in (unit, *unit.walk())):
        if node.option.top_level or node.option.traits.unit:
            yield from every_control(panel(node).items)


def unit_labels(evaluation: Evaluation) -> dict[Node, str]:
    return {unit.node: label for unit, label in labels(evaluation.army.units.values()).items()}


def place(node: Node, names: dict[Node, str]) -> str:
    """Its unit, told apart from others of that name, and its model if it is on one."""
    unit = next((names[each] for each in node.lineage() if each in names), title(node.top))
    return unit if node in names or node is node.top else f"{unit}: {label_of(node)}"


def setting(control: Control, number: int) -> tuple[Edit, ...]:
    return (SetOption(control.holder.id, control.option.id, number),)


def upgrades(evaluation: Evaluation, units: list[Node], extras: bool) -> list[Suggestion]:
    """The dearest first."""
    left, names = points_left(evaluation) or 0, unit_labels(evaluation)
    ideas = [
        Suggestion(
            f"{'Another ' if each.number else ''}{each.name}",
            place(each.holder, names),
            price,
            setting(each, each.number + 1),
        )
        for each in controls_of(units)
        if (each.maximum is None or each.number < each.maximum)
        and (extras or not each.option.derive(is_extra))
        and 0 < (price := each.price * each.holder.total) <= left + replaced_price(each)
    ]
    unlike = {(idea.what, idea.where): idea for idea in ideas}  # one relic, for either hand
    return sorted(unlike.values(), key=lambda idea: -idea.points)


def replaced_price(control: Control) -> float:
    """Of the rival that a radio button would take the place of."""
    if control.kind != "radio":
        return 0
    group = control.option.groups[-1]
    return sum(pricing.points(n) for n in control.holder.children if group in n.option.groups)


def new_units(evaluation: Evaluation, forces: list[Force], extras: bool) -> list[Suggestion]:
    """The dearest first."""
    left, ideas = points_left(evaluation) or 0, []
    first = keeping_the_warlord(evaluation.army)
    for force in forces:
        roles = {role.id: role for role in chart(force).roles}
        for offer in offers(force):
            role = roles.get(offer.role)
            full = role and role.maximum is not None and role.taken >= role.maximum
            wanted = extras or not offer.option.derive(is_extra)
            if wanted and offer.has_room and not full and 0 < offer.points <= left:
                edit = AddUnit(force.id, offer.option.id)
                name, where = force.codex.game.entry_name(offer.name), role.name if role else ""
                ideas.append(Suggestion(name, where, offer.points, (*first, edit)))
    return sorted(ideas, key=lambda idea: -idea.points)


def keeping_the_warlord(army: Army) -> tuple[Edit, ...]:
    """A lone candidate leads unnamed, and in some games a rival would make that an error."""
    is_at_risk = not army.named_warlords and army.game.certainty_of("warlord.unnamed") == "sure"
    return (SetWarlord(army.warlord.id),) if is_at_risk and army.warlord else ()


def cuts(evaluation: Evaluation, units: list[Node]) -> list[Suggestion]:
    """Ways to get under the limit, those that give up the fewest points first."""
    over = -(points_left(evaluation) or 0)
    if over <= 0:
        return []
    singles = sorted(single_cuts(evaluation, units, over), key=lambda cut: cut.points)
    small = [cut for cut in singles if -cut.points < over][:MOST_PAIRED]
    ideas = [*singles, *map(together, combinations(small, 2)), *dearest_first(small, over)]
    enough = (idea for idea in ideas if -idea.points >= over)
    return sorted(enough, key=lambda idea: (-idea.points, len(idea.edits)))


def single_cuts(evaluation: Evaluation, units: list[Node], over: float) -> Iterator[Suggestion]:
    names = unit_labels(evaluation)
    for node in units:
        what = f"Drop {place(node, names)}"
        yield Suggestion(what, "", -pricing.points(node), (Remove(node.id),))
    for control in controls_of(units):
        spare, copies = control.number - control.minimum, control.holder.copies(control.option)
        if spare > 0 and (each := price_of_one(copies)) > 0:
            for number in {1, min(spare, int(-(-over // each)))}:
                what = f"Drop {f'{number} × ' if control.number > 1 else ''}{control.name}"
                edits = setting(control, control.number - number)
                yield Suggestion(what, place(control.holder, names), -each * number, edits)


def price_of_one(copies: list[Node]) -> float:
    return min(pricing.points(node) / node.number for node in copies)


def dearest_first(small: list[Suggestion], over: float) -> Iterator[Suggestion]:
    """Where no two will do: cut until one more would do, and end with the least of those."""
    taken: list[Suggestion] = []
    for position, cut in enumerate(small):
        missing = over + sum(each.points for each in taken)
        if enough := [each for each in small[position:] if -each.points >= missing]:
            yield from (together((*taken, last)) for last in enough if len(taken) > 1)
            return
        taken.append(cut)


def together(parts: tuple[Suggestion, ...]) -> Suggestion:
    what = "; ".join(f"{each.what} ({each.where})" if each.where else each.what for each in parts)
    edits = tuple(edit for each in parts for edit in each.edits)
    return Suggestion(what, "", sum(each.points for each in parts), edits)
