"""Who may be the Warlord."""

from collections.abc import Iterator
from functools import cached_property

from rules.army.contingents import LEADING_KINDS, Contingent
from rules.army.unit import Unit
from rules.army.words import names
from rules.editions import Edition
from rules.engine.tree import Force

SLOTLESS = ("", "No Force Org Slot")

Objection = tuple[str, str]  # a check's code, and the reason


class Succession:
    def __init__(
        self, edition: Edition, units: list[Unit], contingents: dict[Force, Contingent]
    ) -> None:
        self.edition = edition
        self.units = units
        self.contingents = contingents
        self.named = [unit for unit in units if unit.named_warlord]

    @property
    def warlord(self) -> Unit | None:
        """With none named, the only candidate leads."""
        if self.named:
            return self.named[0]
        return self.candidates[0] if len(self.candidates) == 1 else None

    @cached_property
    def candidates(self) -> list[Unit]:
        inquisitors = [unit for unit in self.units if self.is_inquisitor(unit)]
        return [unit for unit in self.contenders + inquisitors if not self.objection(unit)]

    def objection(self, unit: Unit) -> Objection | None:
        """The first reason why it may not lead."""
        return next(self.objections(unit), None)

    def objections(self, unit: Unit) -> Iterator[Objection]:
        if claim(unit) == "never" or "Fortification" in unit.kinds:
            yield "warlord.never", f"{unit.name} can never be the Warlord."
        if not self.is_inquisitor(unit):
            yield from self.from_the_primary(unit)
            yield from self.a_character(unit)
        yield from self.gives_way(unit)
        if self.edition.warlord_by_rank and claim(unit) != "must" and not self.is_inquisitor(unit):
            yield from self.of_highest_rank(unit)

    def from_the_primary(self, unit: Unit) -> Iterator[Objection]:
        if not self.in_primary(unit):
            reason = f"{unit.name} is in the {unit.force.entry.name}"
            yield "warlord.detachment", f"The Warlord comes from the primary detachment. {reason}."

    def a_character(self, unit: Unit) -> Iterator[Objection]:
        fit, reason = is_character(unit), f"a character, and {unit.name} has none"
        if self.edition.warlord_by_rank:
            fit = fit and (unit.role == "HQ" or (unit.independent and unit.role in SLOTLESS))
            reason = f"an HQ character, and {unit.name} is not"
        if not (fit or "types" in unit.unknown or unit in self.contenders):
            yield "warlord.character", f"The Warlord is {reason}."

    def gives_way(self, unit: Unit) -> Iterator[Objection]:
        if claim(unit) != "must":
            for rival in self.must_lead:
                if self.edition.warlord_by_rank or rival.force is unit.force:
                    yield "warlord.must", f"{rival.name} must be the Warlord, not {unit.name}."
        if seniors := self.seniors(unit):
            yield "warlord.senior", f"{unit.name} yields command to {names(seniors)}."

    def of_highest_rank(self, unit: Unit) -> Iterator[Objection]:
        own, best = leadership(unit), self.highest_ranking
        in_the_running = unit.role in ("HQ", *SLOTLESS) and self.in_primary(unit)
        if in_the_running and own and best and own < leadership(best):
            yield (
                "warlord.leadership",
                "The Warlord is the HQ character with the highest Leadership: "
                f"{best.name} has {leadership(best)}, and {unit.name} {own}.",
            )

    def in_primary(self, unit: Unit) -> bool:
        kind = self.contingents[unit.force].kind
        return kind in LEADING_KINDS if self.edition.warlord_by_rank else kind != "allied"

    def is_inquisitor(self, unit: Unit) -> bool:
        """One who may lead from an Inquisitorial detachment."""
        inquisitorial = self.contingents[unit.force].kind == "inquisitorial"
        return inquisitorial and is_character(unit) and unit.role == "HQ"

    @cached_property
    def contenders(self) -> list[Unit]:
        """The characters that could lead, or where there are none, as among Knights, any unit."""
        units = [
            unit
            for unit in self.units
            if self.edition.id and self.in_primary(unit) and not unit.is_dedicated_transport
        ]
        if self.edition.warlord_by_rank:
            units = [
                unit
                for unit in units
                if unit.role in ("HQ", "Knights") and (unit.independent or not unit.owner)
            ]
        return [unit for unit in units if is_character(unit) and claim(unit) != "never"] or units

    @cached_property
    def must_lead(self) -> list[Unit]:
        return [unit for unit in self.contenders if claim(unit) == "must"]

    @cached_property
    def highest_ranking(self) -> Unit | None:
        free = (unit for unit in self.contenders if not self.seniors(unit))
        return max(free, key=leadership, default=None)

    def seniors(self, unit: Unit) -> list[Unit]:
        return [
            other
            for junior, senior in self.edition.yields_command.items()
            if junior in unit.own_rules
            for other in self.contenders
            if other is not unit
            and other.force is unit.force
            and any(rule.startswith(senior) for rule in other.own_rules)
        ]


def claim(unit: Unit) -> str:
    """ "must" or "never", where its entry says so."""
    for node in unit.nodes:
        if (said := node.option.traits.warlord) in ("must", "never"):
            return said
    return ""


def is_character(unit: Unit) -> bool:
    return unit.independent or "Character" in unit.kinds


def leadership(unit: Unit) -> int:
    """Of its best character. 0 where the data gives none."""
    models = [model for model in unit.models if "Character" in model.types] or unit.models
    values = (
        column.value.strip()
        for model in models
        for profile in model.profiles
        for column in profile.characteristics
        if column.name.casefold() in ("ld", "leadership")
    )
    return max((int(value) for value in values if value.isdecimal()), default=0)
