"""The words in an entry that the engine cannot act on, so that none is skipped in silence."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import chain

from codex.schema import (
    Codex,
    Condition,
    ConditionGroup,
    Constraint,
    Entry,
    ForceEntry,
    Info,
    InfoGroup,
    InfoLink,
    Modifier,
    Option,
    Query,
)
from codex.schema.book import Limited
from rules.engine import categories, conditions, modifiers, scopes
from rules.engine.counting import LIMIT
from rules.engine.formats import compiled
from rules.engine.infos import followed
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
KINDS = {"unit", "model", "upgrade", "group", "link", "mount", "crew"}
# An id that leads nowhere is a leftover of editing, and no vocabulary.
WORD = re.compile(r"(?![0-9a-f-]+$)[A-Za-z -]+")


def unknown_words(option: Option) -> tuple[str, ...]:
    """In an entry or group itself, with its profiles and rules, and not in its options."""
    codex, entry, link = option.codex, option.entry, option.link
    words = [*in_part(entry, link, codex), *(in_part(link, entry, codex) if link else ())]
    return tuple(dict.fromkeys(words + list(in_shown(option.info, codex))))


def unknown_in_force(force: Force) -> Iterator[str]:
    """In its chart, and in the categories that it holds. What stands at the top of a book, outside
    any entry, is only for the host to hear of."""
    by_kind, by_category = force.option.derive(unknown_in_charts)
    yield from by_kind.get(force.entry.id, ())
    for id, words in by_category.items():
        if force.tally(deep=True).get(id) or id in force.on_chart:
            yield from words


def unknown_in_charts(root: Option) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    """By the ids of the kinds of detachment, and of the categories, that have any."""
    codex = root.codex

    def found(part: Limited) -> list[str]:
        words = [*in_part(part, None, codex), *in_shown(part.info, codex)]
        for slot in part.categories if isinstance(part, ForceEntry) else ():
            words += in_part(slot, codex.categories.get(slot.target), codex)
        return words

    return (
        {id: words for id, kind in codex.all_forces.items() if (words := found(kind))},
        {id: words for id, category in codex.categories.items() if (words := found(category))},
    )


def unknown_in_book(codex: Codex) -> Iterator[tuple[str, str]]:
    """Outside its entries, forces and categories: each word, with the name of its place."""
    book = codex.book
    for word in book.unknown:
        yield word, book.listing.name
    for info in book.info + book.shared_info:
        yield from ((word, info.name) for word in in_info(info, codex))
    for cost in book.cost_types:
        yield from ((word, cost.name) for word in in_logic((), cost.modifiers, codex))
    for kind in book.profile_types:
        for rule in chain.from_iterable(kind.formats.values()):
            if not compiled(rule.pattern):
                yield f'the format rule "{rule.pattern[:60]}"', kind.name


def unknown_in_part(part: Limited, other: Limited | None, codex: Codex) -> Iterator[str]:
    """As it is written, with no link followed."""
    yield from in_part(part, other, codex)
    for info in part.info:
        yield from in_info(info, codex)


def in_part(part: Limited, other: Limited | None, codex: Codex) -> Iterator[str]:
    """`other` is its link, or its link's target: either may modify the other's limits."""
    yield from part.unknown
    limits = [each.id for each in part.constraints + (other.constraints if other else ())]
    yield from in_logic(part.constraints, part.modifiers, codex, limits)
    if isinstance(part, Entry):
        if part.kind not in KINDS:
            yield f'the entry type "{part.kind}"'
        for association in part.associations:
            yield from in_query(association, codex)
            yield from in_conditions(association.where, local=True)


def in_shown(infos: Iterable[Info], codex: Codex) -> Iterator[str]:
    for info, groups in followed(infos, codex):
        for each in (info, *groups):
            yield from in_info(each, codex)


def in_info(info: Info, codex: Codex) -> Iterator[str]:
    yield from info.unknown
    if info.modifiers:
        target = codex.info(info.target) if isinstance(info, InfoLink) else info
        columns = [column.type for column in getattr(target, "characteristics", ())]
        yield from in_logic((), info.modifiers, codex, columns)
    for inner in info.info if isinstance(info, InfoGroup) else ():
        yield from in_info(inner, codex)


def in_logic(
    constraints: Collection[Constraint],
    changes: Iterable[Modifier],
    codex: Codex,
    own_fields: Collection[str] = (),
) -> Iterator[str]:
    for constraint in constraints:
        if constraint.kind not in ("min", "max"):
            yield f'the constraint type "{constraint.kind}"'
        yield from in_query(constraint, codex)
    for modifier in changes:
        if modifier.action not in ACTIONS:
            yield f'the modifier type "{modifier.action}"'
        field = modifier.field
        known = field in FIELDS or field in codex.cost_types or field in own_fields
        if modifier.aim:
            known = known or is_a_field_of_others(field, codex)
            yield from in_query(Query(scope=modifier.aim.scope), codex)
        if not known and WORD.fullmatch(field):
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
