"""Walks a codex's options and notes its units, wargear and rules, as the book prints them."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from codex.schema import Codex, DataError, Info, Option, Profile, Rule
from codex.schema.codex import walk
from rules.engine.infos import followed, is_fixed

MAX_VISITED = 100_000


@dataclass
class Inventory:
    """What a unit, a part of one or a piece of wargear brings."""

    profiles: set[Profile] = field(default_factory=set)
    types: set[str] = field(default_factory=set)
    rules: set[str] = field(default_factory=set)
    wargear: set[str] = field(default_factory=set)
    seats: int | None = None

    def add(self, other: "Inventory") -> None:
        self.profiles |= other.profiles
        self.types |= other.types
        self.rules |= other.rules
        self.wargear |= other.wargear
        self.seats = self.seats or other.seats


class Survey:
    def __init__(self, codex: Codex) -> None:
        self.codex = codex
        self.units: dict[tuple[str, str], tuple[Option, Inventory]] = {}  # by name and role
        self.wargear: dict[str, Inventory] = {}
        self.rules: dict[str, str] = {}  # texts by name
        # By entry, so that a shared one is walked once and not once for each link to it.
        self._below: dict[Hashable, Inventory] = {}

        book = codex.book
        self.inventory_of(book.info + book.shared_info)
        for entry in walk(book.entries + book.shared_entries):
            self.inventory_of(info for info in entry.info if isinstance(info, Rule))

        cores = set() if book is codex.core else {entry.id for entry in codex.core.entries}
        for option in codex.root.choices.values():
            if option.traits.unit and cores.isdisjoint(option.ids):
                self.add_unit(option, option.role_name)
            # Settling traits visits a shared entry anew at each place that it is linked to.
            if codex.weight > MAX_VISITED:
                raise DataError(
                    f"{book.listing.file_name}: telling its units apart takes more than "
                    f"{MAX_VISITED:,} options, with its links followed."
                )
        with_role = {name for name, role in self.units if role}
        for name in with_role:
            self.units.pop((name, ""), None)

    def add_unit(self, option: Option, role: str = "") -> None:
        if (option.name, role) not in self.units:
            inventory = self.own(option)
            self.units[option.name, role] = option, inventory
            inventory.add(self.below(option))

    def walk_key(self, option: Option) -> Hashable:
        """Options with the same key have the same below them."""
        return id(option.entry), id(option.link) if option.link and option.link.children else 0

    def below(self, option: Option) -> Inventory:
        key = self.walk_key(option)
        if key not in self._below:
            inventory = self._below[key] = Inventory()
            for child in option.children:
                self.include(child, inventory)
        return self._below[key]

    def include(self, option: Option, inventory: Inventory) -> None:
        if option.is_group:
            inventory.add(self.below(option))
        elif option.traits.unit:
            self.add_unit(option)
        elif option.traits.models:
            inventory.add(self.own(option))
            inventory.add(self.below(option))
        elif option.name and option.traits.warlord != "marker":
            self.wargear.setdefault(option.name, Inventory()).add(self.own(option))
            inventory.wargear.add(option.name)
            inventory.add(self.below(option))

    def own(self, option: Option) -> Inventory:
        inventory, traits = self.inventory_of(option.info), option.traits
        inventory.types.update(traits.types)
        inventory.rules.update(traits.rules)
        inventory.seats = traits.transport.seats if traits.transport else None
        for name in traits.rules:
            self.rules.setdefault(name, "")
        return inventory

    def inventory_of(self, infos: Iterable[Info]) -> Inventory:
        inventory = Inventory()
        for info, groups in followed(infos, self.codex):
            if isinstance(info, Profile):
                # Bare, so that it is one profile whichever link led to it.
                inventory.profiles.add(replace(info, hidden=False, modifiers=()))
            elif info.name:
                self.rules[info.name] = self.rules.get(info.name) or info.text
                # Not a rule that only one Chapter Tactic grants.
                if is_fixed(info) and all(map(is_fixed, groups)):
                    inventory.rules.add(info.name)
        return inventory

    def printed(self, profiles: Iterable[Profile]) -> list[dict[str, Any]]:
        """As JSON, each once, with its columns as pairs in its profile type's order."""
        rows = set()
        for profile in profiles:
            type = self.codex.profile_types.get(profile.type)
            order = {id: place for place, id in enumerate(type.characteristics if type else ())}
            cells = sorted(profile.characteristics, key=lambda c: order.get(c.type, len(order)))
            columns = tuple((cell.name, cell.value) for cell in cells)
            rows.add((type.name if type else profile.type_name, profile.name, columns))
        return [{"type": t, "name": name, "characteristics": c} for t, name, c in sorted(rows)]
