"""Obvious ways out of the problems whose checks offer none. They follow from a problem's family
and its place, so every game has them."""

from collections.abc import Iterator
from itertools import islice
from math import ceil
from typing import NamedTuple

from rules.army.deploying import ordering
from rules.engine.places import force_title, title
from rules.engine.problems import Problem
from rules.engine.tree import Force, Node
from rules.engine.visibility import label_of
from rules.evaluation import Evaluation
from rules.events.paperwork import REQUIRED
from rules.lists.document import MAX_POINTS
from rules.lists.edits import Edit
from rules.lists.edits.commands import MoveUnit, Remove, RemoveDetachment, SetDetails, SetOption
from rules.lists.edits.moving import destinations
from rules.options.errands import Errand, Open
from rules.options.errands.easing import Ease, free_to_start
from rules.options.errands.faults import fault, is_lack
from rules.words import figure, listed

MOST = 3  # of one kind, for one problem
NEEDS_MORE = (REQUIRED, "event.revision", "slots.primary")  # so taking away is no way out


class Remedy(NamedTuple):
    label: str
    steps: tuple[Edit | Errand, ...]  # edits, or one errand


def remedies(problem: Problem, evaluation: Evaluation) -> list[Remedy]:
    """The problem's own cures, or else the obvious ones."""
    own = [Remedy(cure.label, cure.edits) for cure in problem.cures]
    if problem.code == "option.hidden":
        opening = Open(problem.selection or problem.detachment, problem.option)
        return [Remedy("Take what opens it", (opening,)), *own]
    return own or list(obvious(problem, evaluation))


def obvious(problem: Problem, evaluation: Evaluation) -> Iterator[Remedy]:
    roster = evaluation.roster
    if problem.family == "reserve" and not problem.unit and problem.severity != "note":
        yield from onto_the_table(problem, evaluation)
    elif problem.severity != "error" or problem.code in NEEDS_MORE or is_lack(problem):
        return
    elif problem.code == "points.limit":
        yield from within_the_limit(problem, evaluation)
    elif problem.code in ("option.max", "option.unique") and problem.option:
        yield from fewer_options(problem, evaluation)
    elif problem.family in ("slots", "allies", "event") and problem.detachment:
        force = roster.detachment(problem.detachment)
        if problem.unit:
            yield from without_the_unit(problem, roster.node(problem.unit))
        elif problem.code == "slots.max" and problem.option:
            yield from fewer_units(problem, force, evaluation)
        elif roster.forces != [force]:
            yield Remedy(f"Remove the {force_title(force)}", (RemoveDetachment(force.id),))


def onto_the_table(problem: Problem, evaluation: Evaluation) -> Iterator[Remedy]:
    army = evaluation.army
    parties = list(islice(free_to_start(army), MOST))
    if len(parties) > 1 and problem.severity == "error":
        yield Remedy("Start enough on the table", (Ease(problem.code),))
        del parties[MOST - 1 :]
    for party in parties:
        label = f"Start {army.labels[party.lead]} on the table"
        yield Remedy(label, ordering(army, party, "table").edits)


def within_the_limit(problem: Problem, evaluation: Evaluation) -> Iterator[Remedy]:
    if problem.option != evaluation.roster.points_type:
        return
    yield Remedy("Make the smallest cut", (Ease(problem.code),))
    limit, event = ceil(evaluation.points), evaluation.event
    if limit <= MAX_POINTS and not (event and event.points is not None):
        yield Remedy(f"Raise the limit to {figure(limit)}", (SetDetails(points=limit),))


def fewer_options(problem: Problem, evaluation: Evaluation) -> Iterator[Remedy]:
    """One for each of the choices that might go first."""
    if not problem.selection:
        if node := evaluation.roster.nodes.get(problem.unit):
            yield fewer_copies(problem, node, evaluation)
        return
    holder = evaluation.roster.node(problem.selection)
    asked = next(it for it in holder.option.through_groups() if it.id == problem.option)
    taken = {it.option: it for it in reversed(holder.children) if asked.own_key in it.keys}
    excess = excess_of(problem, evaluation)
    nodes = sorted(taken.values(), key=lambda node: node.selection.default)
    found = (giving_up([*nodes[n:], *nodes[:n]], excess) for n in range(len(nodes)))
    yield from list({frozenset(each.steps): each for each in found}.values())[:MOST]


def excess_of(problem: Problem, evaluation: Evaluation) -> int:
    readings = fault(problem, evaluation.army).readings
    counts = (it for it in readings if it.limit.constraint.field == "selections")
    return max((ceil(it.actual - it.allowed) for it in counts), default=1)


def fewer_copies(problem: Problem, node: Node, evaluation: Evaluation) -> Remedy:
    """The last that were added, since the first is the one that has been worked on."""
    copies = [it for it in node.force.children if it.option is node.option]
    excess = len(copies) - 1 if problem.code == "option.unique" else excess_of(problem, evaluation)
    surplus = copies[-max(1, excess) :] or [node]
    names = (told_apart(each, evaluation) for each in surplus)
    return Remedy(f"Drop {listed(names)}", tuple(Remove(each.id) for each in surplus))


def giving_up(nodes: list[Node], excess: int) -> Remedy:
    names, edits = [], []
    for node in nodes:
        held = node.parent.number_of(node.option)
        if (number := min(held, excess)) > 0:
            excess -= number
            names.append(label_of(node) if held == 1 else f"{number} × {label_of(node)}")
            edits.append(SetOption(node.parent.id, node.option.id, held - number))
    return Remedy(f"Drop {listed(names)}", tuple(edits))


def without_the_unit(problem: Problem, node: Node) -> Iterator[Remedy]:
    if problem.code == "slots.role":
        for force in islice(destinations(node), MOST):
            yield Remedy(f"Move it to the {force_title(force)}", (MoveUnit(node.id, force.id),))
    named = (it for it in node.walk() if it.parent.id == problem.selection)
    node = next((it for it in named if it.option.id == problem.option), node)
    yield Remedy(f"Drop {title(node)}", (Remove(node.id),))


def fewer_units(problem: Problem, force: Force, evaluation: Evaluation) -> Iterator[Remedy]:
    """The last that were added."""
    nodes = [it for it in force.children if it.slot == problem.option] or [
        it for it in force.walk() if problem.option in it.keys
    ]
    for node in nodes[::-1][:MOST]:
        yield dropping(node, evaluation)


def dropping(node: Node, evaluation: Evaluation) -> Remedy:
    return Remedy(f"Drop {told_apart(node, evaluation)}", (Remove(node.id),))


def told_apart(node: Node, evaluation: Evaluation) -> str:
    army = evaluation.army
    return army.labels[army.units[node.id]] if node.id in army.units else title(node)
