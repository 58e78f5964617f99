"""A quick reference that holds only what one army needs."""

from collections.abc import Iterator
from typing import Generic

from msgspec import Struct

from codex.schema import Book, Rule
from rules.army.army import AnyArmy
from rules.army.unit import Unit
from rules.engine.descriptions import describe, describe_force
from rules.markup import compact

Rows = tuple[tuple[str, ...], ...]

THIS_GAME = "This game"
OTHER_RULES = "Special rules"
WHOLE_ARMY = "The army"


class Reminder(Struct, frozen=True):
    heading: str
    text: str
    rows: Rows = ()  # a table, headed by its first row
    units: tuple[str, ...] = ()  # that have this special rule
    quoted: bool = False  # the text is the data's, and may be of any length

    @property
    def is_grid(self) -> bool:
        return bool(self.rows) and len(self.rows[0]) > 2


class ReferenceSection(Struct, frozen=True):
    name: str
    entries: tuple[Reminder, ...]


class QuickReference(Generic[AnyArmy]):
    """From the data alone: a game system's own text, and the army's special rules."""

    def __init__(self, army: AnyArmy) -> None:
        self.army = army
        self.kinds: set[str] = set()  # of units, and whatever else a game notes
        self.holders: dict[str, dict[str, None]] = {}  # the units with each rule
        self.written: dict[str, str] = {}  # the data's text for each
        self.in_our_format: set[str] = set()  # those whose text is from our own format
        self.collect()

    def collect(self) -> None:
        roster = self.army.roster
        for node in roster.nodes.values():
            for rule in describe(node).rules:
                self.learn(rule, node.option.codex.book)
                if node.top.option.traits.army_wide:
                    self.note(self.spell(rule.name), WHOLE_ARMY)
        for force in roster.all_forces:
            for rule in describe_force(force).rules:
                self.learn(rule, force.codex.book)
                self.note(self.spell(rule.name), WHOLE_ARMY)
        for unit in self.army.units.values():
            self.kinds.update(self.army.types_of(unit))
            for held in self.rules_of(unit):
                self.note(held, unit.name)
        for force in roster.all_forces:  # rules that come by name alone: a type's, a weapon's
            for book in force.codex.books:
                for info in book.shared_info:
                    if isinstance(info, Rule) and self.spell(info.name) in self.holders:
                        self.learn(info, book)

    def note(self, rule: str, holder: str) -> None:
        """What the rule has besides its heading, such as a number, goes with the holder."""
        heading = self.heading(rule)
        self.holders.setdefault(heading, {})[holder + rule.removeprefix(heading)] = None

    def learn(self, rule: Rule, book: Book) -> None:
        if rule.text.strip():
            heading = self.heading(self.spell(rule.name))
            self.written.setdefault(heading, compact(rule.text))
            if book.listing.format == "yaml":
                self.in_our_format.add(heading)

    def spell(self, rule: str) -> str:
        return self.army.game.spell(rule)

    def heading(self, rule: str) -> str:
        return rule

    def rules_of(self, unit: Unit) -> Iterator[str]:
        return (self.spell(rule.name) for node in unit.nodes for rule in describe(node).rules)

    def units_with(self, rule: str) -> tuple[str, ...]:
        return tuple(each for each in self.holders[rule] if each != WHOLE_ARMY) or (WHOLE_ARMY,)

    @property
    def cores(self) -> list[Book]:
        return list(
            {each.codex.pin.core: each.codex.core for each in self.army.roster.forces}.values()
        )

    def own_text(self) -> Iterator[Reminder]:
        for core in self.cores:
            yield from (Reminder(each.name, each.text) for each in core.reference)

    def contents(self) -> dict[str, list[Reminder]]:
        types = (each for core in self.cores for each in core.unit_types if each.text)
        used = (Reminder(each.name, each.text) for each in types if each.name in self.kinds)
        return {
            THIS_GAME: [*self.own_text(), *used],
            OTHER_RULES: [
                Reminder(name, self.written.get(name, ""), units=self.units_with(name), quoted=True)
                for name in sorted(self.holders, key=str.casefold)
            ],
        }

    def sections(self) -> list[ReferenceSection]:
        return [
            ReferenceSection(name, tuple(found)) for name, found in self.contents().items() if found
        ]
