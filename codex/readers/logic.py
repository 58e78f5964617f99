"""Constraints, conditions and modifiers in formats 2.00 to 2.03, with New Recruit's additions."""

import re
from collections.abc import Iterator
from sys import intern
from typing import Any

from msgspec.structs import replace

from codex.readers.xml import Element, flag, items, local, number, parts
from codex.schema import (
    Aim,
    Association,
    Condition,
    ConditionGroup,
    Constraint,
    DataError,
    Modifier,
    Repeat,
)
from codex.schema.logic import KIND_SCOPES, ON_INFO, STAGES

Parts = dict[str, Element]
Conditions = tuple[Condition | ConditionGroup, ...]
Repeats = tuple[tuple[Repeat, ...], ...]

MAX_COPIES = 500_000
REMARKS = ("comment", "readme", "alias", "attributes")  # with no effect on a list
BATTLESCRIBE_ACTIONS = {
    *("set", "increment", "decrement", "append"),
    *("add", "remove", "set-primary", "unset-primary"),
}
NEW_ON_MODIFIERS = {"affects", "scope", "join", "arg", "position", "skipIfPresent"}
NEW_ELEMENTS = ("{*}localConditionGroups", "{*}forceEntryLinks", "{*}associations")
NEW_FIELDS = {"annotation", "error", "warning", "info", "defaultAmount", "defaultSelectionEntryId"}
ATTRIBUTES = {
    *("id", "name", "comment", "hidden", "type", "field", "value", "scope", "shared", "childId"),
    *("childName", "includeChildSelections", "includeChildForces", "percentValue", "repeats"),
    *("roundUp", "min", "max", "automatic", "negative", "message", *NEW_ON_MODIFIERS),
}
AFFECTS = re.compile(
    r"(?P<self>self\.)?(?P<entries>entries\.)?(?P<forces>forces\.)?(?P<group>group\.)?"
    r"(?P<recursive>recursive\.)?(?:(?!(?:profiles|rules|associations)\.)(?P<only>[^.]+)\.)?"
    r"(?:profiles\.(?P<profiles>.+)\.)?"
)


def is_new_recruits(root: Element) -> bool:
    """Both programs call their files version 2.03, but only one gives the root a type."""
    if "type" in root.attrib or next(root.iter(*NEW_ELEMENTS), None) is not None:
        return True
    return any(
        (each.get("type") in STAGES and each.get("type") not in BATTLESCRIBE_ACTIONS)
        or each.get("field") in NEW_FIELDS
        or not NEW_ON_MODIFIERS.isdisjoint(each.keys())
        for each in root.iter("{*}modifier")
    )


def scope(written: str, on_info: bool) -> str:
    if on_info and written in KIND_SCOPES:
        return written + ON_INFO
    return "primary-category" if written == "category" else written


class LogicReader:
    def __init__(self, new_recruit: bool) -> None:
        self.new_recruit = new_recruit
        # Words met since the last entry was finished; that entry answers for them.
        self.unknown: list[str] = []
        self.aimed_fields: set[str] = set()
        self.copies = 0

    def note_unread(self, found: Parts) -> None:
        if found:
            self.unknown += (f"<{name}>" for name in found if name not in REMARKS)

    def note_attributes(self, element: Element) -> None:
        if not ATTRIBUTES.issuperset(element.keys()):
            self.unknown += (
                f'the attribute "{name!s}"'
                for name, value in element.items()
                if name not in ATTRIBUTES and value not in ("", "false")
            )

    def query(self, element: Element, on_info: bool = False) -> dict[str, Any]:
        get = element.get
        written = intern(get("scope", "parent"))
        found: dict[str, Any] = {
            "field": intern(get("field", "selections")),
            "scope": scope(written, on_info) if on_info or written == "category" else written,
            "child": get("childId", ""),
            "shared": get("shared") == "true",
            "child_selections": get("includeChildSelections") == "true",
            "child_forces": get("includeChildForces") == "true",
            "percent": get("percentValue") == "true",
        }
        if self.new_recruit:
            self.note_attributes(element)
            # Unasked, it looks into all of a roster's detachments, and sums a cost at every depth.
            found["child_forces"] |= found["scope"] == "roster"
            found["child_selections"] |= found["field"] not in ("selections", "forces")
        return found

    def constraints(self, found: Parts) -> Iterator[Constraint]:
        for element in items(found, "constraints"):
            kind, query = intern(element.get("type", "max")), self.query(element)
            if not self.new_recruit:
                query["child"] = ""  # BattleScribe pays it no heed
            for each in ("min", "max") if kind == "exactly" else (kind,):
                yield Constraint(
                    id=element.get("id", ""),
                    kind=each,
                    value=number(element, "value"),
                    automatic=element.get("automatic") == "true",
                    negative=element.get("negative") == "true",
                    message=element.get("message", ""),
                    **query,
                )

    def associations(self, found: Parts) -> Iterator[Association]:
        for element in items(found, "associations"):
            inner = parts(element)
            query = self.query(element)
            query.update(shared=True, child_selections=True)
            yield Association(
                name=element.get("name", "").strip(),
                least=int(number(element, "min")),
                most=int(number(element, "max", -1)),
                where=self.conditions(inner, on_info=False),
                **query,
            )
            self.note_unread(inner)

    def modifiers(
        self,
        found: Parts,
        on_info: bool = False,
        conditions: Conditions = (),
        repeats: Repeats = (),
    ) -> Iterator[Modifier]:
        """Groups are flattened: each member takes on its groups' conditions and repeats."""
        for element in items(found, "modifiers", "modifierGroups"):
            inner = parts(element)
            is_group = local(element.tag) == "modifierGroup"
            if is_group:
                self.count_copies(element, inner)
            own_conditions = self.conditions(inner, on_info)
            own_repeats = tuple(self.repeats(inner, on_info)) if inner else ()
            if self.new_recruit:
                own_repeats += tuple(as_repeats(own_conditions))
            all_conditions = conditions + own_conditions
            all_repeats = (*repeats, own_repeats) if own_repeats else repeats
            if is_group:
                yield from self.modifiers(inner, on_info, all_conditions, all_repeats)
            elif modifier := self.modifier(element, all_conditions, all_repeats, on_info):
                yield modifier
            self.note_unread(inner)

    def modifier(
        self, element: Element, conditions: Conditions, repeats: Repeats, on_info: bool
    ) -> Modifier | None:
        get = element.get
        plain = Modifier(get("type", ""), get("field", ""), get("value", ""), conditions, repeats)
        if not self.new_recruit:
            return plain
        if not (reach := AFFECTS.fullmatch(f"{get('affects') or 'self'}.")):
            self.unknown.append(f'a modifier that affects "{get("affects", "")[:60]}"')
            return None
        self.note_attributes(element)
        if plain.field == "category" and not get("affects"):
            conditions = latched(conditions, element)
        return replace(
            plain,
            conditions=conditions,
            joiner=get("join", " "),
            replaces=get("arg", ""),
            position=int(number(element, "position")),
            unless_present=unless_present(element),
            stage=STAGES.get(plain.action, 1),
            aim=self.aim(element, reach, on_info),
        )

    def aim(self, element: Element, reach: re.Match[str], on_info: bool) -> Aim | None:
        if reach["group"]:
            self.unknown.append("a modifier that follows associations")
        below = bool(reach["entries"] or reach["forces"])
        aim = Aim(
            scope=scope(element.get("scope") or "self", on_info),
            itself=bool(reach["self"]) or not below,
            entries=bool(reach["entries"]),
            forces=bool(reach["forces"]),
            recursive=bool(reach["recursive"]),
            only="" if reach["only"] == "any" else reach["only"] or "",
            profiles=reach["profiles"] or "",
        )
        if aim == Aim():
            return None
        if not aim.profiles:
            self.aimed_fields.add(element.get("field", ""))
        return aim

    def count_copies(self, group: Element, found: Parts) -> None:
        """Flattening copies a group's conditions to each member, which a small file can abuse."""
        handed_down = (found[name] for name in found if not name.startswith("modifier"))
        size = sum(1 for collection in handed_down for _ in collection.iter())
        self.copies += size * sum(1 for _ in group.iter("{*}modifier", "{*}modifierGroup"))
        if self.copies > MAX_COPIES:
            raise DataError(f"its modifier groups stand for more than {MAX_COPIES:,} conditions.")

    def repeats(self, found: Parts, on_info: bool) -> Iterator[Repeat]:
        for element in items(found, "repeats"):
            yield Repeat(
                every=number(element, "value", 1),
                times=int(number(element, "repeats", 1)),
                round_up=flag(element, "roundUp"),
                **self.query(element, on_info),
            )

    def conditions(self, found: Parts, on_info: bool, is_local: bool = False) -> Conditions:
        read: list[Condition | ConditionGroup] = [
            self.condition(element, on_info) for element in items(found, "conditions")
        ]
        for element in items(found, "conditionGroups"):
            inner = parts(element)
            members = self.conditions(inner, on_info, is_local)
            least, most = number(element, "min", 1), number(element, "max", -1)
            read.append(ConditionGroup(element.get("type", "and"), members, least, most))
            self.note_unread(inner)
        if not is_local:  # one inside another would take time by the power of their depth
            read += (self.local_group(e, on_info) for e in items(found, "localConditionGroups"))
        return tuple(read)

    def condition(self, element: Element, on_info: bool) -> Condition:
        test, value = intern(element.get("type", "")), number(element, "value")
        return Condition(test=test, value=value, **self.query(element, on_info))

    def local_group(self, element: Element, on_info: bool) -> Condition:
        """What its candidates must be an instance of becomes its child, which is quick to count."""
        inner = parts(element)
        where = self.conditions(inner, on_info=False, is_local=True)
        self.note_unread(inner)
        kinds = (
            each.child
            for each in where
            if isinstance(each, Condition) and (each.test, each.scope) == ("instanceOf", "self")
        )
        query = self.query(element, on_info)
        query |= {"child": query["child"] or next(kinds, "any"), "shared": True}
        return Condition(
            test=element.get("type", ""),
            value=number(element, "value"),
            where=where,
            times=int(number(element, "repeats")),
            **query,
        )


def of_category(modifier: Modifier) -> Modifier:
    """A category's parent is its detachment, which is also what asks on its behalf."""

    def moved(each: Any) -> Any:
        if isinstance(each, ConditionGroup):
            return replace(each, conditions=tuple(map(moved, each.conditions)))
        return replace(each, scope="force") if each.scope == "parent" else each

    repeats = tuple(tuple(map(moved, level)) for level in modifier.repeats)
    return replace(modifier, conditions=tuple(map(moved, modifier.conditions)), repeats=repeats)


def as_repeats(conditions: Conditions) -> Iterator[Repeat]:
    """A local group that stands directly on a modifier also repeats it."""
    for each in conditions:
        if isinstance(each, Condition) and each.times and each.test == "atLeast" and each.value > 0:
            yield Repeat(
                field=each.field,
                scope=each.scope,
                child=each.child,
                child_selections=each.child_selections,
                child_forces=each.child_forces,
                where=each.where,
                every=each.value,
                times=each.times,
            )


def latched(conditions: Conditions, modifier: Element) -> Conditions:
    """ "Make it the leader while there is no leader" must not undo itself once it has."""
    if modifier.get("type") not in ("add", "set-primary"):
        return conditions
    category, target = modifier.get("value", ""), modifier.get("scope") or "self"
    has_it = Condition(test="instanceOf", scope=target, child=category)
    found: list[Condition | ConditionGroup] = []
    for each in conditions:
        if isinstance(each, ConditionGroup):
            found.append(replace(each, conditions=latched(each.conditions, modifier)))
        elif each.child == category and each.test in ("lessThan", "atMost", "notInstanceOf"):
            found.append(ConditionGroup("or", (each, has_it)))
        else:
            found.append(each)
    return tuple(found)


def unless_present(modifier: Element) -> str:
    """It is written as a flag, or as the text to look for."""
    written = modifier.get("skipIfPresent", "")
    return {"true": modifier.get("value", ""), "false": ""}.get(written, written)
