"""Who goes with whom and how they fight, in words that tell units of one name apart."""

from collections import Counter
from collections.abc import Iterator

from armybuilder.sheet.loadout import likeness
from rules.army.army import Army
from rules.army.briefing import UNUSED_DISCIPLINES, UNUSED_TABLE
from rules.army.unit import Unit
from rules.army.words import numbered
from rules.engine.tree import Node
from rules.words import listed


def are_together(one: Unit, other: Unit) -> bool:
    """A squad and its own transport print together, so neither needs a number."""
    return one.owner is other or other.owner is one


def namesakes(army: Army) -> set[Unit]:
    names = Counter(unit.name for unit in army.units.values())
    return {unit for unit in army.units.values() if names[unit.name] > 1}


def confusable(army: Army) -> set[Unit]:
    """Namesakes need numbers once one of them is referred to, but for twins that can be merged."""
    units = army.units.values()
    links = [(it, other) for it in units if (other := army.host_of(it) or army.carrier_of(it))]
    mentioned = {unit for link in links if not are_together(*link) for unit in link}
    mentioned.update(filter(None, [army.warlord]))
    referred_to = mentioned & namesakes(army)
    names = {unit.name for unit in referred_to}
    looks = {u: likeness(u.node) for u in units if u.name in names and u not in mentioned}
    twins = Counter(looks.values())
    return referred_to | {unit for unit, look in looks.items() if twins[look] == 1}


class Arrangement:
    def __init__(self, army: Army, *, number_all: bool = False) -> None:
        self.army = army
        self.briefing = army.briefing
        self.names = numbered(army.units.values(), (namesakes if number_all else confusable)(army))

    def named(self, units: list[Unit]) -> str:
        return listed(self.names[unit] for unit in units)

    def unused(self, node: Node) -> Iterator[str]:
        """Choices that have lost their use. Exports and the checksum hold them, so a sheet must."""
        said, unit = node.selection.particulars, self.army.units.get(node.id)
        if said.warlord_table or said.disciplines:
            in_play = set(self.briefing.choices_in_play(unit)) if unit else ()
            if said.warlord_table and "warlord_table" not in in_play:
                yield UNUSED_TABLE + said.warlord_table
            if said.disciplines and "disciplines" not in in_play:
                yield UNUSED_DISCIPLINES + ", ".join(said.disciplines)

    def remarks(self, unit: Unit) -> Iterator[str]:
        army, briefing = self.army, self.briefing
        yield from briefing.status(unit)
        if host := army.host_of(unit):  # it rides and arrives as they do
            yield f"{army.briefing.joining(unit)} {self.names[host]}"
            return
        if characters := army.characters_of(unit):
            yield f"{army.game.joined_by} {self.named(characters)}"
        if carrier := army.carrier_of(unit):
            yield f"{briefing.riding(unit)} in {self.names[carrier]}"
        if riders := army.riders_of(unit):
            taken = army.seats_taken(unit)  # none, by one who has a berth of his own
            seats = f" ({taken} of {unit.seats} seats)" if taken and unit.seats else ""
            yield f"Carries {self.named(riders)}{seats}"
        if unit.models and army.deploy_of(unit) != "table":
            yield briefing.arrival(unit)
