import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from codex.schema import (
    Allegiance,
    Book,
    Codex,
    CodexRule,
    DataError,
    ForceEntry,
    Listing,
    Option,
    Profile,
    Traits,
)
from codex.schema.erratum import ShippedErratum
from codex.schema.traits import Issued
from rules.army.deploying import WAYS
from rules.army.gathering import Gathering, Nature
from rules.army.unit import Unit
from rules.engine.descriptions import Description
from rules.engine.tree import Node
from rules.games.classic import codex_rules, coverage, examples, forge_world, labels, names
from rules.games.classic.army import benefits, nature, saves, spelling
from rules.games.classic.army.army import ClassicArmy
from rules.games.classic.army.contingents import kind_of
from rules.games.classic.briefing import FIRST_TURN, ClassicBriefing, particulars_in
from rules.games.classic.checks import RULEBOOK
from rules.games.classic.codex_rules.sentences import building_sentences
from rules.games.classic.editions import Edition
from rules.games.classic.editions.allies import chart_of
from rules.games.classic.errata import errata_for
from rules.games.classic.events.presets import PRESETS
from rules.games.classic.events.restrictions import RESTRICTIONS
from rules.games.classic.issued import issued
from rules.games.classic.odds.answers import ClassicOdds
from rules.games.classic.odds.published import ClassicPublishedOdds
from rules.games.classic.traits import facts, settle, unit_types
from rules.games.classic.traits.unit_types import TypeName, UnitType, is_a
from rules.games.coverage import Coverage
from rules.games.game import DetachmentScope, Game
from rules.games.shorthand import Shorthand, load

CORE_TITLE = re.compile(r"(?:40,?000|40k)\b.*\b([67])th", re.IGNORECASE)


class Classic(Game):
    family = "Warhammer 40,000, 6th and 7th edition"
    rulebook_core = "6e"  # community data defines no unit types, and the editions share theirs
    characteristics = {
        "Unit": ("Unit Type", "WS", "BS", "S", "T", "W", "I", "A", "LD", "Save"),
        "Vehicle": ("BS", "Front", "Side", "Rear", "HP", "Type"),
        "Walker": ("WS", "BS", "S", "Front", "Side", "Rear", "I", "A", "HP", "Type"),
        "Weapon": ("Range", "Strength", "AP", "Type"),
    }
    first_unit = {"role": "Elites", "type": "Infantry", "stats": "4 4 4 4 1 4 2 9 3+"}
    extras_title = "Forge World and Apocalypse"

    master_types = frozenset[UnitType](("Character", "Vehicle", "Monstrous Creature"))
    ridden_types = frozenset[UnitType](("Vehicle",))
    ceilings = dict.fromkeys(("ws", "bs", "s", "t", "i", "ld"), 10)
    stated_types: tuple[TypeName, ...] = (
        *("Infantry", "Jump Infantry", "Jet Pack Infantry", "Bike", "Jetbike", "Beast", "Cavalry"),
        *("Artillery", "Monstrous Creature", "Flying Monstrous Creature", "Gargantuan Creature"),
        *("Character", "Vehicle", "Walker", "Flyer", "Super-heavy", "Fortification"),
    )
    stated_rules = (
        *(spelling.INDEPENDENT, "Bulky", "Very Bulky", "Extremely Bulky"),
        *("Deep Strike", "Infiltrate", "Outflank", "Scout"),
    )

    rulebook = RULEBOOK
    army_class = ClassicArmy
    briefing_class = ClassicBriefing
    ways_to_deploy = WAYS
    restrictions = RESTRICTIONS
    presets = PRESETS
    example_file = examples.LIST_FILE
    example_text = examples.TEXT

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.id, self.name = edition.id, edition.name
        self.title = f"Warhammer 40,000, {edition.name}"
        self.repository = edition.repository
        self.bundled, self.bundled_system = edition.bundled, edition.bundled_system
        self.allies = chart_of(edition.allies, edition.levels)
        self.odds, self.published_odds = ClassicOdds(edition), ClassicPublishedOdds(edition)

    def recognises(self, book: Book, core: Book) -> bool:
        if book.army:
            return book.army.edition == self.id
        match = CORE_TITLE.search(core.listing.name)
        return match is not None and f"{match[1]}e" == self.id

    def errata(self, listing: Listing) -> Sequence[ShippedErratum]:
        return errata_for(listing, self.id)

    def army_of(self, book: Book) -> Allegiance:
        return book.army or facts.army_of(book, self.id)

    def settle(self, option: Option) -> Traits:
        return settle.settle(option)

    def supplied_profiles(self, option: Option) -> Sequence[Profile]:
        return option.traits.profiles

    def coverage(self, codex: Codex) -> Coverage:
        return coverage.measure(codex)

    def codex_rules(self, codex: Codex) -> Sequence[CodexRule]:
        return codex_rules.rules_for(codex)

    def building_sentences(self, rule: str, text: str) -> Sequence[str]:
        return building_sentences(rule, text)

    def words_for_units(self, codex: Codex) -> Iterator[str]:
        yield from (
            *self.stated_types,
            *self.type_names(tuple(unit_types.SPELLINGS)),
            *spelling.OF_MODELS,
        )
        yield from (*spelling.OF_WEAPONS, *facts.armies().factions)
        known = facts.index(codex.army, codex.name)
        exact = (each for statements in known.exact.values() for each in statements)
        for statement in (*exact, *(each for *_, each in known.wild)):
            yield from statement.traits.get("keywords", ())

    def is_extra(self, option: Option) -> bool:
        return forge_world.is_extra(option)

    def is_extras_switch(self, option: Option) -> bool:
        return forge_world.is_switch(option)

    def usual_detachment(self, kinds: Sequence[ForceEntry], is_ally: bool) -> ForceEntry:
        wanted = "allied" if is_ally else "primary"
        return next((it for it in kinds if kind_of(self.edition, it.name) == wanted), kinds[0])

    def detachment_scope(self, codex: Codex, kind: ForceEntry) -> DetachmentScope:
        if super().detachment_scope(codex, kind) == "own":
            return "own"
        if faction := names.faction_with(kind.name):
            return "own" if faction == codex.army.faction else "special"
        is_special = kind_of(self.edition, kind.name) == "mission" or kind.name == "Apocalypse"
        return "special" if is_special else "common"

    def detachment_name(self, written: str) -> str:
        return names.detachment_name(written)

    def entry_name(self, written: str) -> str:
        return labels.entry_name(written)

    def group_name(self, group: Option, written: str) -> str:
        return labels.group_name(group, written)

    @property
    def shorthand(self) -> Shorthand:
        return load(Path(__file__).with_name("shorthand.yaml"))

    def spell(self, rule: str) -> str:
        return spelling.spell(rule)

    def type_names(self, types: tuple[str, ...]) -> tuple[str, ...]:
        return unit_types.type_names(types)

    def type_words(self, name: str) -> Sequence[str]:
        return re.split(r"(?<=Jump|Pack) ", name)

    def read_types(self, typed: str) -> Sequence[str]:
        for word in super().read_types(typed) or [typed]:
            if not unit_types.read_types(word):
                example = "Write such as “Jump Infantry, Character”."
                raise DataError(f"“{word}” is no unit type. {example}")
        return unit_types.read_types(typed)

    def read_remark(self, remark: str) -> Mapping[str, Any]:
        said = remark.casefold().strip("() .")
        if found := super().read_remark(said.removesuffix(FIRST_TURN)):
            return {**found, "first_wave": said.endswith(FIRST_TURN)}
        return particulars_in(remark) or super().read_remark(remark)

    def rules_given(self, option: Option, description: Description) -> frozenset[str]:
        return nature.rules_given(option, description)

    def issued(self, unit: Unit) -> Mapping[Node, Sequence[Issued]]:
        return issued(unit)

    def with_grants(self, types: tuple[str, ...], rules: frozenset[str]) -> frozenset[str]:
        return benefits.with_grants(self.edition, types, rules)

    def may_carry(self, traits: Traits) -> bool:
        return bool(traits.transport or is_a(traits, "Vehicle", "Fortification"))

    def with_seats(self, traits: Traits, seats: int) -> Traits:
        types = traits.types
        if not seats:
            types = tuple(each for each in types if each != "Transport")
        elif is_a(traits, "Vehicle") and not is_a(traits, "Transport"):
            types += ("Transport",)
        return replace(super().with_seats(traits, seats), types=types)

    def refit(self, gathered: Gathering) -> None:
        nature.refit(gathered)
        saves.confer(gathered)

    def nature_of(self, gathered: Gathering) -> Nature:
        return nature.nature_of(self.edition, gathered)
