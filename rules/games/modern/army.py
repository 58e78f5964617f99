from codex.schema.traits import CHARACTER
from rules.army.army import Army
from rules.army.unit import Unit


class ModernArmy(Army):
    def hopefuls(self) -> list[Unit]:
        return [unit for unit in self.units.values() if CHARACTER in unit.kinds]
