"""What a book holds, and who has what. Plain data, which outlasts its codex's stay in memory."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from django.utils.text import slugify

from armybuilder.library.prices import Prices
from codex.glossary import glossary, key, spoken_of
from codex.index.survey import Inventory, Survey
from codex.schema import Codex, Option, Profile
from rules.army.shares import printed_share
from rules.markup import unmarked

NO_ROLE = "Taken through other units"


def slug(*names: str) -> str:
    return slugify(" ".join(names), allow_unicode=True) or "-"


@dataclass(eq=False)
class BookUnit:
    slug: str
    name: str
    role: str
    points: float
    path: tuple[str, ...]  # the ids of the options that lead to it
    buyers: list[BookUnit] = field(default_factory=list)

    def option(self, codex: Codex) -> Option:
        option = codex.root
        for id in self.path:
            option = option.choices[id]
        return option


@dataclass(eq=False)
class Topic:
    """A piece of wargear, a special rule or a unit type."""

    slug: str
    name: str
    text: str = ""
    profiles: list[Profile] = field(default_factory=list)
    rules: list[Topic] = field(default_factory=list)  # that it has or grants
    units: list[BookUnit] = field(default_factory=list)

    @property
    def summary(self) -> str:
        lines = (" · ".join(c.value for c in each.characteristics) for each in self.profiles)
        return unmarked(self.text or " / ".join(dict.fromkeys(lines)))


class Topics(dict[str, Topic]):
    def named(self, name: str) -> Topic:
        """Spellings that differ only in case or punctuation are one topic."""
        return self.setdefault(slug(name), Topic(slug(name), name.strip()))

    def in_order(self) -> list[Topic]:
        return sorted(self.values(), key=lambda each: each.name.casefold())

    def having(self, rule: Topic) -> list[Topic]:
        return [each for each in self.in_order() if rule in each.rules]


class Contents:
    def __init__(self, chart: list[str]) -> None:
        self.chart = chart  # the names of its roles, in order
        self.units: dict[str, BookUnit] = {}
        self.wargear, self.rules, self.types = Topics(), Topics(), Topics()

    @cached_property
    def by_name(self) -> dict[str, BookUnit]:
        return {slug(unit.name): unit for unit in reversed(self.units.values())}

    def take_in(self, codex: Codex) -> None:
        survey = FullSurvey(codex)
        self._add_terms(survey)
        self._add_wargear(survey)
        self._add_units(survey, Prices(codex))
        self._add_grants(codex)
        texts = codex.root.derive(glossary)
        for rule in self.rules.values():
            if not rule.text and (known := texts.get(key(rule.name, codex))):
                rule.text = known.text

    def _add_terms(self, survey: Survey) -> None:
        for name, text in survey.rules.items():
            rule = self.rules.named(name)
            rule.text = rule.text or text.strip()
        for each in survey.codex.book.unit_types:
            self.types.named(each.name)

    def _add_wargear(self, survey: Survey) -> None:
        for name, inventory in survey.wargear.items():
            item = self.wargear.named(name)
            item.profiles += sorted(inventory.profiles, key=lambda each: (each.name, each.id))
            typed = spoken_of(item.profiles, survey.codex)
            self._link(item, (*inventory.rules, *(each.name for each in typed)))

    def _add_units(self, survey: Survey, prices: Prices) -> None:
        for (name, role), (option, inventory) in sorted(survey.units.items()):
            unit = BookUnit(slug(name, role), name, role, prices.of(option), path_to(option))
            if self.units.setdefault(unit.slug, unit) is not unit:
                continue
            for topics, names in (
                (self.wargear, inventory.wargear),
                (self.rules, inventory.rules),
                (self.types, survey.codex.game.type_names(tuple(inventory.types))),
            ):
                for topic in dict.fromkeys(map(topics.named, names)):
                    topic.units.append(unit)

        below: dict[int, set[str]] = {}
        for unit in self.units.values():
            within = set(map(slug, units_within(unit.option(survey.codex), below)))
            for name in within & self.by_name.keys():
                self.by_name[name].buyers.append(unit)

    def _add_grants(self, codex: Codex) -> None:
        texts = {each.name: each.text for book in codex.books[::-1] for each in book.unit_types}
        for type in self.types.values():
            type.text = texts.get(type.name, "")
            self._link(type, codex.game.with_grants((type.name,), frozenset()))

    def _link(self, topic: Topic, rules: Iterable[str]) -> None:
        topic.rules = list(dict.fromkeys([*topic.rules, *map(self.rules.named, sorted(rules))]))

    def by_role(self, units: Iterable[BookUnit]) -> list[tuple[str, list[BookUnit]]]:
        """In the order of the force chart."""
        roles: dict[str, list[BookUnit]] = {role: [] for role in self.chart}
        for unit in sorted(units, key=lambda each: len(each.path) > 1):
            heading = unit.role or (NO_ROLE if len(unit.path) > 1 else "Other")
            roles.setdefault(heading, []).append(unit)
        return [(role, found) for role, found in roles.items() if found]


class FullSurvey(Survey):
    """With what only holds units, as a platoon does, and with wargear that no unit takes."""

    def __init__(self, codex: Codex) -> None:
        self.met: set[str] = set()
        super().__init__(codex)
        self.met = {name for name, _ in self.units}
        cores = set() if codex.book is codex.core else {entry.id for entry in codex.core.entries}
        for option in codex.root.choices.values():
            is_holder = not (option.traits.unit or option.traits.army_wide or option.hidden)
            if is_holder and cores.isdisjoint(option.ids) and units_within(option, {}):
                super().add_unit(option, option.role_name)
        for entry in codex.book.shared_entries:
            if entry.kind == "upgrade" and entry.traits and entry.name not in self.wargear:
                self.wargear[entry.name] = self.own(Option(codex, entry))

    def add_unit(self, option: Option, role: str = "") -> None:
        """Formations repeat the book's units, and a second walk of each would take seconds."""
        if option.name not in self.met:
            super().add_unit(option, role)

    def include(self, option: Option, inventory: Inventory) -> None:
        """A datasheet gives the rules of wargear in our spelling, which needs a page too."""
        super().include(option, inventory)
        if not (option.is_group or option.traits.unit or option.traits.models):
            for name in sorted(option.derive(printed_share).rules):
                self.rules.setdefault(name, "")

    def walk_key(self, option: Option) -> Hashable:
        """A shared gun's crew are models in a battery and wargear on a tank, so it is walked once
        for each. Otherwise a datasheet would link to wargear that has no page."""
        return super().walk_key(option), is_on_a_model(option)


def is_on_a_model(option: Option) -> bool:
    if not option.is_group and (option.traits.models or option.traits.unit):
        return bool(option.traits.models)
    return bool(option.parent and is_on_a_model(option.parent))


def path_to(option: Option) -> tuple[str, ...]:
    def upwards(each: Option) -> Iterator[str]:
        while each.parent:
            yield each.id
            each = each.parent

    return tuple(upwards(option))[::-1]


def units_within(option: Option, known: dict[int, set[str]]) -> set[str]:
    """The names of the nearest. `known` spares a second walk of a shared entry."""
    entry = id(option.link if option.link and option.link.children else option.entry)
    if entry not in known:
        found = known[entry] = set()
        for child in option.children:
            if not child.is_group and child.traits.unit:
                found.add(child.name)
            else:
                found |= units_within(child, known)
    return known[entry]


def surveyed(codex: Codex) -> Contents:
    book = Contents(list(dict.fromkeys(s.name for f in codex.forces for s in f.categories)))
    book.take_in(codex)
    return book
