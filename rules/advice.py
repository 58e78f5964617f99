"""What fits in the points that are left, and what to cut when there are none.

Suggestions come lazily, because each is tried on the list before it is offered.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations, islice

from codex.schema import DataError
from rules.army.words import labels
from rules.checks.places import title
from rules.controls import Control, every_control, panel
from rules.edits import Edit, apply
from rules.edits.commands import AddUnit, Remove, SetOption
from rules.engine import pricing
from rules.engine.tree import Node
from rules.engine.visibility import name_of
from rules.evaluation import Evaluation, evaluate
from rules.extras import is_extra
from rules.numbers import tidy
from rules.offers import chart, offers

MOST_TRIALS = 300
MOST_PAIRED = 60  # of the cuts, the dearest


@dataclass(frozen=True)
class Suggestion:
    what: str
    where: str  # the unit, or a new unit's role
    points: float  # the change: negative for a cut
    edits: tuple[Edit, ...]


def points_left(evaluation: Evaluation) -> float | None:
    limit = evaluation.army_list.points
    return None if limit is None else tidy(limit - evaluation.points)


def tried(evaluation: Evaluation, ideas: Iterable[Suggestion]) -> Iterator[Suggestion]:
    """Those that end within the limit with no new error, at their true price."""
    shelf, before = evaluation.roster.shelf, Counter(each.code for each in evaluation.errors)
    for idea in islice(ideas, MOST_TRIALS):
        try:
            edited = apply(evaluation.army_list, shelf, *idea.edits).army_list
            after = evaluate(edited, shelf, evaluation.event)
        except DataError:  # one cut of a pair has taken away the other
            continue
        codes, change = (
            Counter(each.code for each in after.errors),
            after.points - evaluation.points,
        )
        if change * idea.points > 0 and "points.limit" not in codes and not codes - before:
            yield Suggestion(idea.what, idea.where, tidy(change), idea.edits)


def controls_of(evaluation: Evaluation) -> Iterator[Control]:
    for node in evaluation.roster.nodes.values():
        if node.option.top_level or node.option.traits.unit:
            yield from every_control(panel(node).items)


def unit_labels(evaluation: Evaluation) -> dict[Node, str]:
    return {unit.node: label for unit, label in labels(evaluation.army.units.values()).items()}


def place(node: Node, names: dict[Node, str]) -> str:
    """Its unit, told apart from others of that name, and its model if it is on one."""
    unit = next((names[each] for each in node.lineage() if each in names), title(node.top))
    return unit if node in names or node is node.top else f"{unit}: {name_of(node)}"


def setting(control: Control, number: int) -> tuple[Edit, ...]:
    return (SetOption(control.holder.id, control.option.id, number),)


def upgrades_that_fit(evaluation: Evaluation, extras: bool = True) -> Iterator[Suggestion]:
    """The dearest first. `extras` are Forge World and Apocalypse entries."""
    left, names = points_left(evaluation) or 0, unit_labels(evaluation)
    ideas = [
        Suggestion(
            f"{'Another ' if each.number else ''}{each.name}",
            place(each.holder, names),
            price,
            setting(each, each.number + 1),
        )
        for each in controls_of(evaluation)
        if (each.maximum is None or each.number < each.maximum)
        and (extras or not each.option.derive(is_extra))
        and 0 < (price := each.price * each.holder.total) <= left + replaced_price(each)
    ]
    unlike = {(idea.what, idea.where): idea for idea in ideas}  # one relic, for either hand
    return tried(evaluation, sorted(unlike.values(), key=lambda idea: -idea.points))


def replaced_price(control: Control) -> float:
    """Of the rival that a radio button would take the place of."""
    if control.kind != "radio":
        return 0
    group = control.option.groups[-1]
    return sum(pricing.points(n) for n in control.holder.children if group in n.option.groups)


def units_that_fit(evaluation: Evaluation, extras: bool = True) -> Iterator[Suggestion]:
    """The dearest first."""
    left, ideas = points_left(evaluation) or 0, []
    for force in evaluation.roster.all_forces:
        roles = {role.id: role for role in chart(force).roles}
        for offer in offers(force):
            role = roles.get(offer.role)
            full = role and role.maximum is not None and role.taken >= role.maximum
            wanted = extras or not offer.option.derive(is_extra)
            if wanted and offer.has_room and not full and 0 < offer.points <= left:
                edit = AddUnit(force.id, offer.option.id)
                ideas.append(
                    Suggestion(offer.name, role.name if role else "", offer.points, (edit,))
                )
    return tried(evaluation, sorted(ideas, key=lambda idea: -idea.points))


def cuts(evaluation: Evaluation) -> Iterator[Suggestion]:
    """Ways to get under the limit, those that give up the fewest points first."""
    over = -(points_left(evaluation) or 0)
    if over <= 0:
        return iter(())
    singles = sorted(single_cuts(evaluation, over), key=lambda cut: cut.points)
    small = [cut for cut in singles if -cut.points < over][:MOST_PAIRED]
    ideas = [*singles, *map(together, combinations(small, 2)), *dearest_first(small, over)]
    enough = (idea for idea in ideas if -idea.points >= over)
    return tried(evaluation, sorted(enough, key=lambda idea: (-idea.points, len(idea.edits))))


def single_cuts(evaluation: Evaluation, over: float) -> Iterator[Suggestion]:
    names = unit_labels(evaluation)
    for force in evaluation.roster.all_forces:
        for node in force.children:
            what = f"Drop {place(node, names)}"
            yield Suggestion(what, "", -pricing.points(node), (Remove(node.id),))
    for control in controls_of(evaluation):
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
