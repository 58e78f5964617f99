"""An entry at one place in a codex, with its link followed."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec import msgpack

from codex.schema.book import Entry
from codex.schema.info import Info
from codex.schema.logic import Association, Modifier
from codex.schema.traits import Traits

if TYPE_CHECKING:
    from codex.schema.codex import Codex

T = TypeVar("T")

NOTHING_ADDED = Entry(id="")  # in place of a link
NO_MODIFIERS: dict[str, list[Modifier]] = {}
NOT_YET = object()
AIMED = "(aimed)"  # in place of a field, for the modifiers that change others than their owner

unpack = msgpack.Decoder(list[tuple[Traits, bytes]]).decode


class Option:
    """Options form a tree under `Codex.root` that is built as it is visited."""

    # Python shares the keys of a `__dict__` only up to 30, so it keeps just the cached properties.
    __slots__ = (
        *("__dict__", "_derived", "codex", "collective", "constraints", "costs", "default_number"),
        *("entry", "groups", "hidden", "id", "ids", "info", "is_group", "kind", "link"),
        *("modifiers", "name", "own_key", "parent", "pooled", "route", "settled", "sort_index"),
        "top_level",
    )

    def __init__(
        self, codex: Codex, entry: Entry, link: Entry | None = None, above: Option | None = None
    ) -> None:
        codex.weight += 1
        self.codex = codex
        self.entry = entry
        self.link = link
        self.name = entry.name
        self.kind = entry.kind
        self.is_group = entry.kind == "group"

        in_group = above is not None and above.is_group
        # The entry that this is an option of, and the groups in between, outermost first.
        self.parent: Option | None = above.parent if above and in_group else above
        self.groups: tuple[Option, ...] = (*above.groups, above) if above and in_group else ()
        self.top_level = self.parent is not None and self.parent.parent is None

        self.route: str = (above.route if above else "") + (f"{link.id}::" if link else "")
        self.id = self.route + entry.id  # as rosters write it
        # What the data may call this option.
        self.ids: tuple[str, ...] = (entry.id, link.id) if link else (entry.id,)
        self.own_key = f"@{self.id}"  # counts it at this one place, and not through every link

        added = link or NOTHING_ADDED
        self.hidden = entry.hidden or added.hidden
        self.collective = entry.collective or added.collective
        self.default_number = max(entry.default_number, added.default_number)
        self.sort_index = entry.sort_index if added.sort_index is None else added.sort_index
        self.costs = {**entry.costs, **added.costs} if added.costs else entry.costs
        self.constraints = entry.constraints + added.constraints
        is_modified = entry.modifiers or added.modifiers
        self.modifiers = codex.modifiers_of(entry, added) if is_modified else NO_MODIFIERS
        if self.top_level:
            self.constraints = tuple(
                each
                for each in self.constraints
                if not each.nested_only or (each.is_shut and each.id in self.modifiers)
            )
        self.info: tuple[Info, ...] = entry.info + added.info
        # Counted for its parent's whole stack of models, where all else is counted for each.
        in_pool = in_group and above is not None and above.pooled
        self.pooled: bool = in_pool or (self.is_group and self._is_pool())
        self.settled = b""  # its children's traits and their own `settled`, if these were stored
        self._derived: dict[Callable[[Option], Any], Any] = {}
        if not (entry.children or added.children):  # as most are
            self.children, self.choices = (), {}

    def __repr__(self) -> str:
        return f"<Option {self.name}>"

    @property
    def flatten(self) -> bool:
        return self.entry.flatten or (self.link or NOTHING_ADDED).flatten

    @property
    def collapsible(self) -> bool:
        return self.entry.collapsible or (self.link or NOTHING_ADDED).collapsible

    @property
    def step(self) -> int:
        return max(self.entry.step, (self.link or NOTHING_ADDED).step)

    @property
    def default_numbers(self) -> tuple[int, ...]:
        return (self.link or NOTHING_ADDED).default_numbers or self.entry.default_numbers

    @cached_property
    def associations(self) -> tuple[Association, ...]:
        return self.entry.associations + (self.link or NOTHING_ADDED).associations

    def _is_pool(self) -> bool:
        """A collective group whose limits grow with the number of the models that it arms."""
        if not (self.collective and self.parent):
            return False
        changes = (m for limit in self.constraints for m in self.modifiers.get(limit.id, ()))
        counted = (repeat.child for m in changes for level in m.repeats for repeat in level)
        return any(id in self.parent.ids for id in counted)

    @cached_property
    def children(self) -> tuple[Option, ...]:
        """Entries and groups directly in this one. A dangling link offers nothing."""
        found = []
        for child in self.entry.children + (self.link.children if self.link else ()):
            if child.kind != "link":
                found.append(Option(self.codex, child, None, self))
            elif target := self.codex.entry(child.target):
                found.append(Option(self.codex, target, child, self))
        if self.settled:
            for option, known in zip(found, unpack(self.settled), strict=True):
                option.traits, option.settled = known
        return tuple(found)

    def through_groups(self) -> list[Option]:
        """Every group and entry that can be reached without choosing anything."""
        found = []
        for child in self.children:
            found.append(child)
            if child.is_group:
                found += child.through_groups()
        return found

    def towards(self, test: Callable[[Entry], bool]) -> Iterator[Option]:
        """Those of `through_groups` that pass a test, or hold what does. The rest are not built,
        and one unit may have hundreds."""
        for child in self.children:
            if self.codex.leads_to(child.link or child.entry, test):
                yield child
                if child.is_group:
                    yield from child.towards(test)

    @cached_property
    def choices(self) -> dict[str, Option]:
        """The entries that can be chosen here, by id, in the data's order."""
        found: dict[str, Option] = {}
        for option in self.through_groups():
            if not option.is_group:
                found.setdefault(option.id, option)
        return found

    @cached_property
    def positions(self) -> dict[str, int]:
        return {id: position for position, id in enumerate(self.choices)}

    @cached_property
    def categories(self) -> dict[str, bool]:
        """Whether each of its categories is the primary one, before modifiers."""
        found: dict[str, bool] = {}
        for option in (*self.groups, self):
            for link in option.entry.categories + (option.link.categories if option.link else ()):
                if link.primary:
                    found = dict.fromkeys(found, False)
                found[link.target] = link.primary or found.get(link.target, False)
        return found

    @property
    def role_name(self) -> str:
        """Of its primary category, before modifiers."""
        primary = (id for id, is_primary in self.categories.items() if is_primary)
        return self.codex.category_name(next(primary, ""))

    @cached_property
    def traits(self) -> Traits:
        traits = self.entry.traits or self.codex.game.settle(self)
        for correction in self.codex.errata:
            if correction.target == self.entry.id:
                traits = correction.laid_over(traits, self.codex.game)
        return traits

    def derive(self, function: Callable[[Option], T]) -> T:
        """`function(self)`, worked out once and kept for as long as the codex is."""
        found = self._derived.get(function, NOT_YET)
        if found is NOT_YET:
            found = self._derived[function] = function(self)
        return found  # type: ignore[no-any-return]

    def recall(self, stored: Iterable[tuple[Callable[[Option], Any], Any]]) -> None:
        """Take what `derive` gave for these functions when the book was installed."""
        self._derived.update(stored)


def in_stages(modifiers: Iterable[Modifier]) -> list[Modifier]:
    return sorted(modifiers, key=attrgetter("stage"))


def by_field(modifiers: tuple[Modifier, ...]) -> dict[str, list[Modifier]]:
    """Each field's in the order that they apply."""
    fields: dict[str, list[Modifier]] = {}
    for modifier in in_stages(modifiers) if modifiers else ():
        fields.setdefault(AIMED if modifier.aim else modifier.field, []).append(modifier)
    return fields
