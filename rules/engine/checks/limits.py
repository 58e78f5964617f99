"""Points, slots, squad sizes and wargear limits."""

from collections.abc import Iterator
from typing import assert_never

from msgspec.structs import replace

from codex.schema import Association
from rules.engine.categories import candidate
from rules.engine.checks import Check, Checks
from rules.engine.limits import Reading
from rules.engine.places import at, force_title, title
from rules.engine.problems import Cure, Problem
from rules.engine.quotes import group_default, quote
from rules.engine.reasons import because, name_for
from rules.engine.remarks import filled_in
from rules.engine.scopes import scope_of
from rules.engine.tree import Force, Holder, Node, Roster
from rules.engine.violations import (
    BrokenChart,
    BrokenLimit,
    HiddenChoice,
    HiddenDetachment,
    HiddenSlot,
    MissingDetachment,
    OverCostLimit,
    Untied,
    violations,
)
from rules.engine.visibility import force_name, has_slot, is_hidden, label_of
from rules.lists.edits.commands import AddDetachment, AddUnit, Remove, SetOption, Split
from rules.markup import unmarked
from rules.words import tidy

MAX_LISTED = 2_000
UNIQUE = Check("option.unique", "A unique character or relic appears once in the army", "sure")

check = Checks[Roster]()


@check("points.limit", "The army stays within its points limit")
@check("slots.min", "A detachment fills its compulsory slots")
@check("slots.max", "A detachment stays within its slots")
@check("slots.hidden", "A kind of detachment, or a slot, is open to the army that takes it")
@check("option.min", "A unit has its compulsory models and wargear")
@check("option.max", "A unit stays within its limits on models and wargear")
@check("option.hidden", "An option is open to the unit that takes it")
@check("option.unchosen", "A detachment states its army-wide choices", "advice")
@check(*UNIQUE)
@check("option.more", "A list breaks no more limits than can be listed")
def the_limits_of_the_data_hold(roster: Roster) -> Iterator[Problem]:
    for listed, violation in enumerate(violations(roster)):
        if listed == MAX_LISTED:
            message = f"The list breaks more than {MAX_LISTED:,} limits. The rest are not listed."
            yield Problem("option.more", message)
            break
        match violation:
            case OverCostLimit():
                yield over_cost_limit(violation, roster)
            case BrokenChart():
                name = violation.slot.name if violation.slot else force_name(violation.force)
                yield as_authored(broken_chart(violation), violation.reading, violation.force, name)
            case MissingDetachment():
                yield missing_detachment(violation)
            case HiddenDetachment():
                yield hidden_detachment(violation.force)
            case HiddenSlot():
                yield hidden_slot(violation)
            case Untied():
                yield untied(violation.node, violation.association)
            case BrokenLimit() if goes_without_saying(violation.node):
                yield unchosen(violation.node)
            case BrokenLimit() if has_no_answer(violation.node, violation.reading):
                name = label_of(violation.node)
                message = f"As the army stands, the data offers nothing for “{name}”."
                yield Problem("option.unchosen", message, **at(violation.node))
            case BrokenLimit():
                node, reading = violation.node, violation.reading
                yield as_authored(broken_limit(node, reading), reading, node, label_of(node))
            case HiddenChoice():
                yield hidden_choice(violation.node, violation.hider)
            case _:
                assert_never(violation)


@check("slots.role", "A unit's role has a place on its detachment's chart")
def every_unit_has_a_slot(roster: Roster) -> Iterator[Problem]:
    for force in roster.all_forces:
        yield from (no_slot(node) for node in force.children if not has_slot(node))


def over_cost_limit(over: OverCostLimit, roster: Roster) -> Problem:
    measure = "points" if over.cost_type.id == roster.points_type else over.cost_type.name
    return Problem(
        "points.limit",
        f"The army costs {over.actual:,} {measure}, "
        f"{tidy(over.actual - over.limit):,} over the limit of {tidy(over.limit):,}.",
        option=over.cost_type.id,
    )


def measure_of(reading: Reading, force: Force) -> str:
    """What follows a number: nothing for selections, else "%", " points" or another cost."""
    constraint = reading.limit.constraint
    cost_type = force.codex.cost_types.get(constraint.field.removeprefix("limit::"))
    if constraint.percent:
        return "%"
    if cost_type is None:
        return ""
    return " points" if cost_type.id == force.codex.points else f" {cost_type.name}"


def standing(reading: Reading, what: str, measure: str) -> str:
    """ "needs 2 Troops units and has 1" """
    verb = "needs" if reading.is_minimum else "may have at most"
    actual = f"{tidy(round(reading.actual, 2)):,}{measure}" if reading.actual else "none"
    return f"{verb} {tidy(reading.allowed):,}{measure} {what} and has {actual}"


def broken_chart(broken: BrokenChart) -> Problem:
    force, slot, reading = broken.force, broken.slot, broken.reading
    constraint, measure = reading.limit.constraint, measure_of(reading, force)
    plural = "" if reading.allowed == 1 else "s"
    whole_army = constraint.scope == "roster" or constraint.field == "forces"
    subject = "The army" if whole_army else f"The {force_title(force)}"
    if slot:
        what = f"in {slot.name}" if measure else f"{slot.name} unit{plural}"
    elif constraint.field == "forces":
        what = f"× {force_name(force)}"
    elif measure and constraint.scope == "roster" and force.codex.new_recruit:
        what = f"in the {force_name(force)}"
    else:
        what = "in all" if measure else f"unit{plural}"
    message = f"{subject} {standing(reading, what, measure)}."
    option, code = slot.category if slot else "", f"slots.{constraint.kind}"
    if force.codex.new_recruit and (slot, measure, code) == (None, " points", "slots.max"):
        code = code if whole_army else "points.limit"  # as a Battle Size sets one
    return Problem(code, message, detachment=force.id, option=option)


def as_authored(problem: Problem, reading: Reading, asker: Holder, name: str) -> Problem:
    """In the data's own words, where it has any for this limit."""
    constraint, codex = reading.limit.constraint, asker.force.codex
    if not constraint.message:
        return problem
    scope = scope_of(constraint, asker)
    place = scope.holders[0] if scope else asker
    where = label_of(place) if isinstance(place, Node) else force_name(place.force)
    cost_type = codex.cost_types.get(constraint.field.removeprefix("limit::"))
    figures = {
        "value": reading.allowed,
        "total": reading.allowed,
        "current": reading.actual,
        "difference": abs(reading.actual - reading.allowed),
    }
    words = {
        **{key: f"{tidy(round(figure, 2)):,}" for key, figure in figures.items()},
        "this": name,
        "of": name_for(constraint.child, codex) or name,
        "scope": "the army" if constraint.scope == "roster" else where,
        "field": cost_type.name if cost_type else constraint.field,
        "%": "%" if constraint.percent else "",
    }
    return replace(problem, message=unmarked(filled_in(constraint.message, words, codex)))


def missing_detachment(missing: MissingDetachment) -> Problem:
    force, kind, book = missing.force, missing.kind, missing.force.codex.book.listing
    message = f"The {force_title(force)} {standing(missing.reading, f'× {kind.name}', '')}."
    add = AddDetachment(system=book.system, codex=book.id, entry=kind.id, inside=force.id)
    return Problem("slots.min", message, detachment=force.id, cures=(Cure("Add it", (add,)),))


def hidden_detachment(force: Force) -> Problem:
    place = f"in the {force_title(force.parent)}" if force.parent else "by itself"
    message = f"The {force_name(force)} of {force.codex.name} cannot be taken {place}."
    return Problem("slots.hidden", message, detachment=force.id)


def hidden_slot(hidden: HiddenSlot) -> Problem:
    node, slot = hidden.node, hidden.slot
    why = because(slot.hiding, node.force)
    message = f"The {force_title(node.force)} has no {slot.name} slot for {title(node)}{why}."
    cure = Cure(f"Drop {label_of(node)}", (Remove(node.id),))
    return Problem("slots.hidden", message, cures=(cure,), **at(node))


def untied(node: Node, association: Association) -> Problem:
    others = name_for(association.child, node.force.codex) or association.name
    message = f"{title(node)} needs {association.least} from “{others}” to go with."
    return Problem("option.min", message, **at(node))


def no_slot(node: Node) -> Problem:
    slot = f"{node.role_name} slot".strip()
    message = f"The {force_title(node.force)} has no {slot} for {title(node)}."
    return Problem("slots.role", message, **at(node))


def goes_without_saying(node: Node) -> bool:
    """An army-wide choice that is missing, costs nothing, and has a usual answer in the data."""
    if node.id or not node.option.traits.army_wide or quote(node):
        return False
    return any(map(group_default, node.option.children))


def unchosen(node: Node) -> Problem:
    name = label_of(node)
    message = f"The {force_title(node.force)} has yet to choose from “{name}”."
    cure = Cure("Choose now", (AddUnit(node.force.id, node.option.id),))
    return Problem("option.unchosen", message, cures=(cure,), **at(node))


def broken_limit(node: Node, reading: Reading) -> Problem:
    constraint, name = reading.limit.constraint, label_of(node)
    measure = measure_of(reading, node.force)
    why = because(reading.limit.modifiers, node)
    code = f"option.{constraint.kind}"
    if constraint.scope == "roster":
        subject = "The army"
    elif constraint.scope == "force" or not isinstance(node.parent, Node):
        subject = f"The {force_title(node.force)}"
    else:
        subject = title(counted_in(node.parent, node, reading))

    if not reading.is_minimum and not reading.allowed and not measure:
        taken = [label_of(n) for n in node.parent.children if reading.limit.key in n.keys]
        message = f"{subject} cannot have {' or '.join(dict.fromkeys(taken)) or name}{why}."
    elif constraint.scope == "roster" and (reading.allowed, measure, code) == (1, "", "option.max"):
        code = UNIQUE.code
        what = f"one from “{name}”" if node.option.is_group else f"{name} only once"
        message = f"The army may have {what}, and has {tidy(reading.actual)}."
    elif is_unanswered(node, reading):
        message = f"The army has yet to choose from “{name}”."
    else:
        what = f"from “{name}”" if node.option.is_group else f"{'in' if measure else '×'} {name}"
        clause = f" That is so{why}." if why else ""
        message = f"{subject} {standing(reading, what, measure)}.{clause}"
    cures = (*for_one_model(node, reading), *renumbering(node, reading))
    return Problem(code, message, cures=cures, **at(node))


def counted_in(parent: Node, node: Node, reading: Reading) -> Node:
    """One banner for each unit is the unit's limit, though a model carries it."""
    scope = scope_of(reading.limit.constraint, node)
    return next((it for it in parent.lineage() if scope and it is scope.holders[0]), parent)


def is_unanswered(node: Node, reading: Reading) -> bool:
    """Of a configuration entry's group, which mostly has the entry's own name."""
    if not (node.force.codex.new_recruit and node.option.is_group and reading.is_minimum):
        return False
    return node.parent.option.traits.army_wide and (reading.allowed, reading.actual) == (1, 0)


def has_no_answer(node: Node, reading: Reading) -> bool:
    members = (candidate(node.parent, option) for option in node.option.choices.values())
    return is_unanswered(node, reading) and all(map(is_hidden, members))


def for_one_model(node: Node, reading: Reading) -> Iterator[Cure]:
    """A whole stack of models has taken what only some of them may have."""
    stack, is_too_many = node.parent, not (reading.is_minimum or reading.limit.local)
    if not (is_too_many and isinstance(stack, Node) and stack.number > 1 and node.id):
        return
    others = reading.actual - stack.number * node.number
    if reading.limit.is_plain_number and 0 <= others <= reading.allowed - node.number:
        edits = Split(stack.id), SetOption(stack.id, node.option.id, 0)
        yield Cure("Give it to one model only", edits)


def renumbering(node: Node, reading: Reading) -> Iterator[Cure]:
    if reading.limit.local and not node.option.is_group and reading.allowed == int(reading.allowed):
        number = node.parent.number_of(node.option) + int(reading.allowed - reading.actual)
        if number >= 0:
            label = f"Make it {number}" if number else f"Drop {label_of(node)}"
            yield Cure(label, (SetOption(node.parent.id, node.option.id, number),))


def hidden_choice(node: Node, hider: Node) -> Problem:
    name, parent = label_of(node), node.parent
    to = f"to {title(parent)}" if isinstance(parent, Node) else f"in the {force_title(node.force)}"
    why = because(hider.option.modifiers.get("hidden", ()), hider)
    cure = Cure(f"Drop {name}", (Remove(node.id),))
    return Problem("option.hidden", f"{name} is not open {to}{why}.", cures=(cure,), **at(node))
