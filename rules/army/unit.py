"""A unit on the battlefield, and its models."""

from __future__ import annotations

from dataclasses import dataclass, field

from codex.schema import Profile, Transport
from rules.document import Deploy, Particulars
from rules.engine.tree import Force, Node


@dataclass(eq=False)
class Model:
    """Models that are alike."""

    name: str
    number: int
    types: tuple[str, ...] = ()  # single words: ("Jump", "Infantry", "Character")
    rules: frozenset[str] = frozenset()  # its own, its wargear's and its unit's; not its types'
    profiles: tuple[Profile, ...] = ()  # stat lines, as equipped
    mastery: int = 0


@dataclass(eq=False)
class Unit:
    # As equipped: see `muster`.
    node: Node
    name: str  # the player's own, if they gave one
    points: float  # without the units bought inside it
    models: list[Model]
    nodes: list[Node]  # its selections, without those of the units bought inside it
    owner: Unit | None = None  # the unit that it was bought inside
    keywords: frozenset[str] = frozenset()  # casefolded, with its name in the data
    transport: Transport | None = None
    always_one_model: bool = False
    named_warlord: bool = False  # by the player, through the flag or the data's marker
    unknown: tuple[str, ...] = ()  # of "types", "models" and "seats": what nobody tells us
    independent: bool = False  # may join others: an Independent Character, or a Cryptek sent out
    faction: str = ""
    disciplines: tuple[str, ...] = ()  # that its psykers may choose from

    # As arranged: see `arrange`.
    host: Unit | None = None  # the unit that this character joined
    characters: list[Unit] = field(default_factory=list)
    carrier: Unit | None = None  # what it rides in, by itself or with its host
    passengers: list[Unit] = field(default_factory=list)  # without their characters
    aboard: int = 0  # seats taken in it
    deploy: Deploy = "table"
    role: str = ""  # the battlefield role that it, or what holds it, fills
    kinds: frozenset[str] = frozenset()  # its types, with the rulebook's compounds
    duty: Deploy = ""  # "reserve" or "deep strike", where its own rules demand it
    first_wave: bool = False  # a Drop Pod that lands on the first turn
    halved: bool = False  # only one of its combat squads rides
    scoring: bool = False
    own_rules: frozenset[str] = frozenset()  # that any of its models has, its types' included
    common_rules: frozenset[str] = frozenset()  # that every one of them has
    rules: tuple[str, ...] = ()  # what it benefits from

    @property
    def company(self) -> list[Unit]:
        """All who stand as one unit with it: the unit that was joined, then its characters."""
        lead = self.host or self
        return [lead, *lead.characters]

    @property
    def riders(self) -> list[Unit]:
        """Its passengers, with their characters."""
        return [unit for passenger in self.passengers for unit in passenger.company]

    @property
    def id(self) -> str:
        return self.node.id

    @property
    def force(self) -> Force:
        return self.node.force

    @property
    def particulars(self) -> Particulars:
        return self.node.selection.particulars

    @property
    def size(self) -> int:
        return sum(model.number for model in self.models)

    @property
    def types(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(word for model in self.models for word in model.types))

    @property
    def mastery(self) -> int:
        return max((model.mastery for model in self.models), default=0)

    @property
    def dispersed(self) -> bool:
        """A court whose members have all joined other units, and which is no longer one itself."""
        return not self.models and any(node.option.traits.detaches for node in self.node.children)

    @property
    def seats(self) -> int | None:
        return self.transport.seats if self.transport else None

    @property
    def is_dedicated_transport(self) -> bool:
        return self.owner is not None and self.transport is not None
