"""Who goes with whom, in words that tell units of one name apart."""

from collections import Counter
from collections.abc import Iterable, Iterator

from django.utils.text import get_text_list

from rules.army.arrange import Army
from rules.army.unit import Unit

DEPLOYMENTS = {
    "reserve": "In reserve",
    "deep strike": "Deep Strike",
    "outflank": "Outflanks",
    "infiltrate": "Infiltrates",
}


def are_together(one: Unit, other: Unit) -> bool:
    """A squad and its own transport print together, so neither needs a number."""
    return one.owner is other or other.owner is one


class Arrangement:
    def __init__(self, army: Army) -> None:
        self.army = army
        units = army.units.values()
        links = [(unit, other) for unit in units for other in (unit.host, unit.carrier) if other]
        mentioned = {unit for link in links if not are_together(*link) for unit in link}
        namesakes = Counter(unit.name for unit in units)
        # Those that nothing refers to keep the plain name, so that they can still be merged.
        unmentioned = Counter(unit.name for unit in units if unit not in mentioned)
        given: Counter[str] = Counter()
        self.names = {unit: unit.name for unit in units}
        for unit in units:
            if namesakes[unit.name] > 1 and (unit in mentioned or unmentioned[unit.name] == 1):
                given[unit.name] += 1
                self.names[unit] += f" #{given[unit.name]}"

    def named(self, units: Iterable[Unit]) -> str:
        return str(get_text_list([self.names[unit] for unit in units], "and"))

    def remarks(self, unit: Unit) -> Iterator[str]:
        if unit is self.army.warlord:
            yield "Warlord"
        if unit.host:
            yield f"Joins {self.names[unit.host]}"
        if unit.characters:
            yield f"Joined by {self.named(unit.characters)}"
        if unit.carrier:
            yield f"Rides in {self.names[unit.carrier]}"
        if unit.passengers:
            aboard = (each for squad in unit.passengers for each in (squad, *squad.characters))
            seats = f" ({unit.aboard} of {unit.seats} seats)" if unit.seats else ""
            yield f"Carries {self.named(aboard)}{seats}"
        if unit.deploy in DEPLOYMENTS:
            yield DEPLOYMENTS[unit.deploy]
