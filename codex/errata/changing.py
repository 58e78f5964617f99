"""Makes one change of a shipped erratum."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import TypeVar

from msgspec.structs import replace

from codex.errata.details import LIMITS, NO_LIMIT, aspect_of, figure
from codex.errata.places import Places
from codex.schema import (
    POINTS,
    Book,
    Condition,
    ConditionGroup,
    Constraint,
    DataError,
    Entry,
    Modifier,
    Query,
    Repeat,
)
from codex.schema.codex import walk
from codex.schema.erratum import Change, Proviso
from rules.engine.conditions import queries

SCOPES = {"parent": "parent", "detachment": "force", "army": "roster"}
FLAGS = {False: "no", True: "yes"}
NO_DEFAULT = "none"

Conditions = tuple[Condition | ConditionGroup, ...]
AnyQuery = TypeVar("AnyQuery", bound=Query)


class NoSuchFault(Exception):
    """The book does not say what the change would mend."""


def changed(book: Book, change: Change) -> Book:
    editor = Editor(Places(book), change)
    entries, shared = editor.siblings(book.entries), editor.siblings(book.shared_entries)
    if entries == book.entries and shared == book.shared_entries:
        raise NoSuchFault
    return replace(book, entries=entries, shared_entries=shared)


class Editor:
    def __init__(self, places: Places, change: Change) -> None:
        self.places, self.change = places, change
        self.ids = cache(places.ids)  # a change may ask for the same one at each modifier
        found = [each for each in places.at(change.at) if each[1].modifiers or not change.modifier]
        self.chosen = {id(entry) for _, entry in found}
        self.untouched = set(map(id, places.tops)) - {id(top) for top, _ in found}
        self.conditions = tuple(map(self.condition, change.when or change.also_when))

    def siblings(self, entries: tuple[Entry, ...]) -> tuple[Entry, ...]:
        found = []
        for entry in entries:
            is_chosen = id(entry) in self.chosen
            if entry.children and id(entry) not in self.untouched:
                entry = replace(entry, children=self.siblings(entry.children))
            if not is_chosen:
                found.append(entry)
            elif self.change.offer_beside:
                found += [entry, *self.offer(entry, entries)]
            elif self.change.offer_instead:
                found.append(self.choice(entry))
            elif self.change.show:
                found.append(self.shown(entry))
            elif self.change.raise_:
                found.append(self.raised(entry))
            elif self.change.modifier:
                found.append(replace(entry, modifiers=tuple(self.modifiers(entry))))
            else:
                found.append(self.with_value(entry))
        return tuple(found)

    def one(self, path: str) -> str:
        match self.ids((path,)):
            case [id]:
                return id
        raise NoSuchFault

    def offer(self, beside: Entry, siblings: tuple[Entry, ...]) -> Iterator[Entry]:
        target = self.one(self.change.offer_beside)
        if beside.kind == "link" and all(each.target != target for each in siblings):
            id = f"{beside.id}.{target}"
            yield Entry(id=id, kind="link", target=target, categories=beside.categories)

    def choice(self, link: Entry) -> Entry:
        """A group takes the link's place and limits. That is no part of an option's id in lists."""
        if link.kind != "link":
            return link
        targets = map(self.one, self.change.offer_instead)
        others = (Entry(id=f"{link.id}.{it}", kind="link", target=it) for it in targets)
        return Entry(
            id=f"{link.id}.choice",
            name="Choose one",
            kind="group",
            default=link.id,
            constraints=link.constraints,
            children=(replace(link, constraints=()), *others),
        )

    def shown(self, link: Entry) -> Entry:
        """For a target in another book, whose own flag is out of reach."""
        if any(modifier.field == "hidden" for modifier in link.modifiers):
            return link
        return replace(link, modifiers=(*link.modifiers, Modifier("set", "hidden", "false")))

    def raised(self, entry: Entry) -> Entry:
        change = self.change
        fields = [id for id, word in self.values(entry).items() if word == change.raise_]
        repeats: tuple[tuple[Repeat, ...], ...] = ()
        if change.for_each:
            repeats = ((self.scoped(Repeat(child=self.one(change.for_each)), change.in_),),)
        if not fields:
            return entry
        added = Modifier("increment", fields[0], change.by, self.conditions, repeats)
        asked = (
            query.child
            for it in entry.modifiers
            if it.field == added.field
            for query in queries(it)
        )
        if {query.child for query in queries(added)}.intersection(asked):
            return entry  # its authors have thought of it
        return replace(entry, modifiers=(*entry.modifiers, added))

    def values(self, entry: Entry) -> dict[str, str]:
        """Our word for each thing that a modifier of this entry may change."""
        limits = entry.constraints + self.places.target(entry).constraints
        return {POINTS: "price", "hidden": "hidden"} | {it.id: aspect_of(it) for it in limits}

    def with_value(self, entry: Entry) -> Entry:
        what, was, to = self.change.set, self.change.was, self.change.to
        if what == "price":
            costs = self.places.target(entry).costs | entry.costs
            is_wrong = POINTS in costs and figure(costs[POINTS]) == was
            return replace(entry, costs={**entry.costs, POINTS: float(to)}) if is_wrong else entry
        if what == "hidden":
            is_wrong = FLAGS[entry.hidden] == was
            return replace(entry, hidden=to == FLAGS[True]) if is_wrong else entry
        if what == "default":
            return self.with_default(entry)
        if what in LIMITS.values():
            return self.with_limit(entry)
        raise DataError(f"An erratum cannot set the “{what}” of an entry.")

    def with_default(self, group: Entry) -> Entry:
        def member(name: str) -> str | None:
            found = (each.id for each in walk(group.children) if self.places.is_called(each, name))
            return "" if name == NO_DEFAULT else next(found, None)

        if group.default == member(self.change.was) and (to := member(self.change.to)) is not None:
            return replace(group, default=to)
        return group

    def with_limit(self, entry: Entry) -> Entry:
        was, to = (-1 if it == NO_LIMIT else float(it) for it in (self.change.was, self.change.to))

        def mend(limit: Constraint) -> Constraint:
            is_wrong = aspect_of(limit) == self.change.set and limit.value == was
            return replace(limit, value=to) if is_wrong else limit

        return replace(entry, constraints=tuple(map(mend, entry.constraints)))

    def modifiers(self, entry: Entry) -> Iterator[Modifier]:
        change, words = self.change, self.values(entry)
        for modifier in entry.modifiers:
            is_meant = not change.counting or any(map(self.is_counted, queries(modifier)))
            if change.modifier not in ("any", words.get(modifier.field)) or not is_meant:
                yield modifier
            elif change.also_when:
                yield modifier
                yield replace(modifier, conditions=self.conditions)
            elif change.when:
                yield replace(modifier, conditions=self.conditions)
            elif not change.drop:
                yield self.reworded(modifier)

    def is_counted(self, query: Query) -> bool:
        return any(self.places.stands_for(query.child, name) for name in self.change.counting)

    def reworded(self, modifier: Modifier) -> Modifier:
        what, was, to = self.change.set, self.change.was, self.change.to
        if what == "value":
            return replace(modifier, value=to) if figure(modifier.value) == was else modifier
        if what not in ("scope", "target"):
            raise DataError(f"An erratum cannot set the “{what}” of a modifier.")
        repeats = tuple(tuple(map(self.aimed, level)) for level in modifier.repeats)
        conditions = each_condition(self.aimed, modifier.conditions)
        return replace(modifier, conditions=conditions, repeats=repeats)

    def aimed(self, query: AnyQuery) -> AnyQuery:
        was, to = self.change.was, self.change.to
        if self.change.set == "target":
            is_wrong = self.places.stands_for(query.child, was)
            return replace(query, child=self.one(to)) if is_wrong else query
        is_wrong = query.scope == SCOPES.get(was) or self.places.stands_for(query.scope, was)
        return self.scoped(query, to) if is_wrong else query

    def scoped(self, query: AnyQuery, place: str) -> AnyQuery:
        scope = SCOPES.get(place) or self.one(place)
        return replace(query, scope=scope, child_selections=True, child_forces=scope == "roster")

    def condition(self, proviso: Proviso) -> Condition | ConditionGroup:
        if proviso.within:
            joiner, asked = "or", Condition(scope="ancestor", test="instanceOf")
        elif proviso.at_most is None:
            joiner, asked = "or", Condition(test="atLeast", value=proviso.at_least)
        else:
            joiner, asked = "and", Condition(test="atMost", value=proviso.at_most)
        if not proviso.within:
            asked = self.scoped(asked, proviso.in_)
        found = [
            replace(asked, child=id) for id in self.places.ids(proviso.within or proviso.count)
        ]
        if not found:
            raise NoSuchFault
        return found[0] if len(found) == 1 else ConditionGroup(joiner, tuple(found))


def each_condition(mend: Callable[[Condition], Condition], conditions: Conditions) -> Conditions:
    return tuple(
        replace(each, conditions=each_condition(mend, each.conditions))
        if isinstance(each, ConditionGroup)
        else mend(each)
        for each in conditions
    )
