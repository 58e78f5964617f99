"""Those among whom the Warlord is sought."""

from functools import cached_property

from rules.army.unit import Unit
from rules.engine.tree import Force
from rules.games.classic.army.contingents import LEADING_KINDS, Contingent
from rules.games.classic.army.nature import is_character
from rules.games.classic.editions import Edition
from rules.games.classic.traits.supplies import SUPPLIED
from rules.games.classic.traits.unit_types import is_a


class Leaders:
    def __init__(
        self,
        edition: Edition,
        units: list[Unit],
        contingents: dict[Force, Contingent],
        barred: set[Unit],
    ) -> None:
        self.edition = edition
        self.units = [unit for unit in units if unit not in barred]  # by their codexes
        self.contingents = contingents

    def in_primary(self, unit: Unit) -> bool:
        kind = self.contingents[unit.force].kind
        return kind != "allied" if self.edition.primary_follows_warlord else kind in LEADING_KINDS

    @cached_property
    def inquisitors(self) -> list[Unit]:
        """Those who may lead from an Inquisitorial detachment."""
        units = (u for u in self.units if self.contingents[u.force].kind == "inquisitorial")
        return [unit for unit in units if is_character(unit) and unit.role == "HQ"]

    @cached_property
    def contenders(self) -> list[Unit]:
        """The characters that could lead, or where there are none, as among Knights, any unit."""
        units = [u for u in self.units if self.in_primary(u) and not u.is_dedicated_transport]
        if self.edition.warlord_is_hq:
            units = [
                unit
                for unit in units
                if unit.role in ("HQ", "Knights") and (unit.independent or not unit.owner)
            ]
        return [unit for unit in units if is_character(unit) and right_of(unit) != "never"] or units

    @cached_property
    def must_lead(self) -> list[Unit]:
        return [unit for unit in self.contenders if right_of(unit) == "must"]

    @cached_property
    def highest_ranking(self) -> Unit | None:
        free = (unit for unit in self.contenders if not self.seniors(unit))
        return max(free, key=leadership, default=None)

    def ranks_by_our_facts(self, unit: Unit) -> bool:
        """Whether the data alone would not show that another has the higher Leadership."""
        free = (each for each in self.contenders if not self.seniors(each))
        best = max((leadership(each, printed=True) for each in free), default=0)
        return not 0 < leadership(unit, printed=True) < best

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


def right_of(unit: Unit) -> str:
    """To lead: "must" or "never", where its entry says so."""
    for node in unit.nodes:
        if (said := node.option.traits.warlord) in ("must", "never"):
            return said
    return ""


def leadership(unit: Unit, *, printed: bool = False) -> int:
    """Of its best character. 0 where there is none, or none that the data has `printed`."""
    models = [model for model in unit.models if is_a(model, "Character")] or unit.models
    values = (
        column.value.strip()
        for model in models
        for profile in model.profiles
        if not (printed and profile.id.startswith(SUPPLIED))
        for column in profile.characteristics
        if column.name.casefold() in ("ld", "leadership")
    )
    return max((int(value) for value in values if value.isdecimal()), default=0)
