"""Who goes with whom and how they fight, in words that tell units of one name apart."""

from collections import Counter
from collections.abc import Iterator

from armybuilder.exports.sheet.loadout import likeness
from rules.army.arrange import Army
from rules.army.deployment import DEPLOY_NAMES
from rules.army.flyers import flyer_rules
from rules.army.psykers import psyker
from rules.army.scoring import OBJECTIVE_SECURED
from rules.army.unit import Unit
from rules.army.words import listed


def are_together(one: Unit, other: Unit) -> bool:
    """A squad and its own transport print together, so neither needs a number."""
    return one.owner is other or other.owner is one


def numbered(army: Army) -> dict[Unit, str]:
    """Namesakes get numbers once one of them is referred to, but for twins that can be merged."""
    units = army.units.values()
    links = [(unit, other) for unit in units if (other := unit.host or unit.carrier)]
    mentioned = {unit for link in links if not are_together(*link) for unit in link}
    namesakes = Counter(unit.name for unit in units)
    confusing = {unit.name for unit in mentioned if namesakes[unit.name] > 1}
    looks = {u: likeness(u.node) for u in units if u.name in confusing and u not in mentioned}
    twins = Counter(looks.values())
    places: Counter[str] = Counter()
    names = {}
    for unit in units:
        places[unit.name] += 1
        apart = unit.name in confusing and (unit in mentioned or twins[looks[unit]] == 1)
        names[unit] = f"{unit.name} #{places[unit.name]}" if apart else unit.name
    return names


class Arrangement:
    def __init__(self, army: Army) -> None:
        self.army = army
        self.names = numbered(army)

    def named(self, units: list[Unit]) -> str:
        return listed(self.names[unit] for unit in units)

    def remarks(self, unit: Unit) -> tuple[str, ...]:
        if unit.host:  # it rides and arrives as they do
            return (*self.standing(unit), f"Joins {self.names[unit.host]}")
        return (*self.standing(unit), *self.company(unit), *self.arrival(unit))

    def standing(self, unit: Unit) -> Iterator[str]:
        if unit is self.army.warlord:
            yield "Warlord"
        if found := psyker(self.army, unit):
            disciplines = f": {listed(found.chosen)}" if found.chosen else ""
            yield f"Mastery Level {found.mastery}{disciplines}"
        if unit.scoring and self.army.edition.only_troops_score:
            yield "Scoring"
        if OBJECTIVE_SECURED in unit.own_rules:
            yield OBJECTIVE_SECURED
        yield from (rule.name for rule in flyer_rules(self.army, unit))

    def company(self, unit: Unit) -> Iterator[str]:
        if unit.characters:
            yield f"Joined by {self.named(unit.characters)}"
        if unit.particulars.combat_squads:
            yield "Splits into combat squads"
        if unit.carrier:
            yield f"{'One half rides' if unit.halved else 'Rides'} in {self.names[unit.carrier]}"
        if unit.passengers:
            seats = f" ({unit.aboard} of {unit.seats} seats)" if unit.seats else ""
            yield f"Carries {self.named(unit.riders)}{seats}"

    def arrival(self, unit: Unit) -> Iterator[str]:
        if unit.models and unit.deploy != "table":
            yield DEPLOY_NAMES[unit.deploy] + (", first turn" if unit.first_wave else "")
