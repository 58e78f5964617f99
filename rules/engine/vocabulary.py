"""The words in an entry that the engine cannot act on, so that none is skipped in silence."""

import re
from collections.abc import Collection, Iterable, Iterator

from codex.schema import Codex, Condition, ConditionGroup, Constraint, Modifier, Option, Query
from rules.engine import categories, conditions, modifiers, scopes
from rules.engine.counting import LIMIT
from rules.engine.infos import flatten, items_of
from rules.engine.remarks import LEVELS
from rules.engine.tree import Force

ACTIONS = {*modifiers.ARITHMETIC, *modifiers.WORDING, *categories.ACTIONS}
FIELDS = {
    "name",
    "hidden",
    "page",
    "category",
    "description",
    "annotation",
    "readme",
    "defaultAmount",
    "defaultSelectionEntryId",
    *LEVELS,
}
KINDS = {"unit", "model", "upgrade", "group", "mount", "crew"}
# An id that leads nowhere is a leftover of editing, and no vocabulary.
WORD = re.compile(r"(?![0-9a-f-]+$)[A-Za-z -]+")


def unknown_words(option: Option) -> tuple[str, ...]:
    """In an entry or group itself, not in its options."""
    own = (modifier for field in option.modifiers.values() for modifier in field)
    words = [*option.entry.unknown, *(option.link.unknown if option.link else ())]
    if option.kind not in KINDS:
        words.append(f'the entry type "{option.kind}"')
    words += in_logic(option.constraints, own, option.codex)
    for item in option.derive(items_of):
        columns = [column.type for column in getattr(item.info, "characteristics", ())]
        words += item.info.unknown
        for field in item.modifiers.values():
            words += in_logic((), field, option.codex, columns)
    return tuple(dict.fromkeys(words))


def unknown_in_force(force: Force) -> tuple[str, ...]:
    """What stands at the top of a book, outside any entry, is for the host to hear of."""
    words = [word for item in flatten(force.entry.info, force.codex) for word in item.info.unknown]
    for owner in (force.entry, *force.entry.categories):
        category = force.codex.categories.get(getattr(owner, "target", ""))
        constraints = owner.constraints + (category.constraints if category else ())
        words += (*owner.unknown, *in_logic(constraints, owner.modifiers, force.codex))
    return tuple(dict.fromkeys(words))


def in_logic(
    constraints: Collection[Constraint],
    changes: Iterable[Modifier],
    codex: Codex,
    columns: Collection[str] = (),
) -> Iterator[str]:
    for constraint in constraints:
        if constraint.kind not in ("min", "max"):
            yield f'the constraint type "{constraint.kind}"'
        yield from in_query(constraint, codex)
    for modifier in changes:
        if modifier.action not in ACTIONS:
            yield f'the modifier type "{modifier.action}"'
        field = modifier.field
        known = field in FIELDS or field in codex.cost_types or field in columns
        if modifier.aim:
            known = known or is_a_field_of_others(field, codex)
            yield from in_query(Query(scope=modifier.aim.scope), codex)
        if not known and all(c.id != field for c in constraints) and WORD.fullmatch(field):
            yield f'a modifier of "{field}"'
        yield from in_conditions(modifier.conditions)
        for query in conditions.queries(modifier):
            yield from in_query(query, codex)


def is_a_field_of_others(field: str, codex: Codex) -> bool:
    """The id of a characteristic or a constraint, which may be any text."""
    return not WORD.fullmatch(field) or (
        any(field in each.characteristics for each in codex.profile_types.values())
        or any(it.id == field for each in codex.all_entries.values() for it in each.constraints)
    )


def in_conditions(
    found: Iterable[Condition | ConditionGroup], local: bool = False
) -> Iterator[str]:
    for each in found:
        if isinstance(each, ConditionGroup):
            if each.joiner not in conditions.JOINERS:
                yield f'the condition group "{each.joiner}"'
            yield from in_conditions(each.conditions, local)
        else:
            if each.test not in conditions.TESTS or (each.test == conditions.BEFORE and not local):
                yield f'the condition type "{each.test}"'
            yield from in_conditions(each.where, local=True)


def in_query(query: Query, codex: Codex) -> Iterator[str]:
    field, scope = query.field.removeprefix(LIMIT), query.scope
    if field not in ("selections", "forces", *codex.cost_types) and WORD.fullmatch(field):
        yield f'a count of "{field}"'
    if query.child == "header":
        yield 'a count of "header"'
    known = scope in scopes.WORDS or scope in codex.categories or scope in codex.all_forces
    if not known and WORD.fullmatch(scope) and scope not in codex.all_entries:
        yield f'the scope "{scope}"'
