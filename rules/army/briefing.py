"""What a game has to say of one army, for the builder, the prints and the table to lay out."""

from collections.abc import Iterator
from typing import Generic, NamedTuple

from rules.army.army import AnyArmy
from rules.army.counters import Memo, PlayCounter, Score, counters
from rules.army.datasheet import Datasheet
from rules.army.deploying import WAYS
from rules.army.orders import Decision, Explained, Switch, Ticks
from rules.army.parties import IN_RESERVE
from rules.army.reference import QuickReference, ReferenceSection
from rules.army.unit import Unit
from rules.lists.document import Deploy

UNUSED_TABLE = "Unused Warlord table: "
UNUSED_DISCIPLINES = "Unused disciplines: "


class Zone(NamedTuple):
    title: str
    deploy: Deploy
    units: list[Unit]  # those that neither join nor ride


class Reserves(NamedTuple):
    held: int
    limit: int
    where: str = "in reserve"  # with the measure, where that is not units

    @property
    def over(self) -> bool:
        return self.held > self.limit

    def __str__(self) -> str:
        return f"{self.held:,} of at most {self.limit:,} {self.where}"


class Strengths(NamedTuple):
    """What the army can deal with."""

    figures: dict[str, int | str]
    weapons: dict[str, dict[str, int]]  # how many of each, under a heading
    key: str = ""  # what the headings mean


class Briefing(Generic[AnyArmy]):
    """As it stands here, it adds nothing to the data. A game's subclass says more."""

    def __init__(self, army: AnyArmy) -> None:
        self.army = army

    def datasheet(self, unit: Unit) -> Datasheet | None:
        """None in a game that shows a unit's profiles as the data has them."""
        if not (datasheets := self.army.game.datasheets):
            return None
        others = (each for each in self.army.company_of(unit) if each is not unit)
        return datasheets.of(unit.nodes, [each.nodes for each in others])

    # In the builder

    def list_switches(self) -> list[Switch]:
        return []

    def warlord_decisions(self) -> list[Decision]:
        return []

    def warlord_remark(self) -> str:
        return ""

    def switches(self, unit: Unit) -> list[Switch]:
        return []

    def ticks(self, unit: Unit) -> list[Ticks]:
        return []

    def strengths(self) -> Strengths:
        return Strengths({}, {})

    def zones(self) -> list[Zone]:
        """Where the army starts the game, in the order of arrival, without the empty places."""
        zones = {deploy: Zone(self.army.game.way(deploy).name, deploy, []) for deploy in WAYS}
        for party in self.army.parties:
            if not party.lead.dispersed:
                zones[party.deploy].units.append(party.lead)
        found = (zone for zone in zones.values() if zone.units)
        return sorted(found, key=lambda zone: zone.deploy in IN_RESERVE)

    def reserves(self) -> Reserves | None:
        """None in a game without a limit."""
        return None

    def left_on_foot(self, passenger: Unit) -> str:
        """Words for the part of it that does not ride, if there is one."""
        return ""

    # On a print

    def facts(self) -> dict[str, str]:
        reserves = self.reserves()
        return {"Deployment": str(reserves)} if reserves and reserves.held else {}

    def status(self, unit: Unit) -> Iterator[str]:
        if unit is self.army.warlord:
            yield "Warlord"

    def choices_in_play(self, unit: Unit) -> Iterator[str]:
        """Which of "warlord_table" and "disciplines" its `facts` or its `status` show."""
        yield from ()

    def joining(self, unit: Unit) -> str:
        """What stands before the name of the unit that it goes with."""
        return f"{self.army.join_verb(unit).capitalize()}s"

    def riding(self, passenger: Unit) -> str:
        """What stands before "in the transport"."""
        return "Rides"

    def arrival(self, unit: Unit) -> str:
        return self.army.game.way(self.army.deploy_of(unit)).name

    def further_rules(self, unit: Unit) -> list[Explained]:
        return []

    # At the table

    def reference(self) -> list[ReferenceSection]:
        return QuickReference(self.army).sections()

    def waiting(self) -> str:
        """Of a unit that has yet to arrive, in whichever way."""
        return self.army.game.way("reserve").name

    def scores(self) -> list[Score]:
        return [
            Score("turn", "Turn", start=1, most=99),
            Score("mine", "My points"),
            Score("theirs", "Their points"),
        ]

    def counters(self, unit: Unit) -> list[PlayCounter]:
        return list(counters(unit, self.army.game.health))

    def army_memos(self) -> list[Memo]:
        return []

    def memos(self, unit: Unit) -> list[Memo]:
        return []
