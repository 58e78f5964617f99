"""A unit as it is equipped. Whom it goes with, and how it arrives, is for its `Army` to say."""

from __future__ import annotations

from msgspec import Struct

from codex.schema import Profile, Transport
from rules.engine.tree import Force, Node
from rules.lists.document import Deploy, Particulars, Stated


class Model(Struct, eq=False):
    """Models that are alike."""

    name: str
    number: int
    types: tuple[str, ...] = ()  # single words of the game, of which a model may have several
    rules: frozenset[str] = frozenset()  # its own, its wargear's and its unit's; not its types'
    profiles: tuple[Profile, ...] = ()  # stat lines, as equipped
    mastery: int = 0
    companion: bool = False  # it follows another model, and has nothing of that one's
    altered_by: tuple[str, ...] = ()  # the wargear that may have changed its stat lines
    variants: tuple[Profile, ...] = ()  # the stat lines of those few who have a shield


class Unit(Struct, eq=False, kw_only=True):
    id: str
    node: Node
    force: Force
    particulars: Particulars
    nodes: list[Node]  # its selections, without those of the units bought inside it
    owner: Unit | None  # the unit that it was bought inside
    name: str  # the player's own, if they gave one
    points: float  # without the units bought inside it
    faction: str
    models: list[Model]
    size: int  # the number of its models
    kinds: frozenset[str]  # its models' types, with those that follow from them
    own_rules: frozenset[str]  # that any of its models has, its types' included
    common_rules: frozenset[str]  # that every one of them has
    keywords: frozenset[str]  # casefolded, with its name in the data
    transport: Transport | None
    independent: bool  # it may join other units
    named_warlord: bool  # by the player, through the flag or the data's marker
    duty: Deploy  # how its own rules say that it must arrive, if they do
    unknown: tuple[str, ...]  # of "types", "models" and "seats": what nobody tells us
    stated: Stated | None  # as much of what the player states as counts
    bound_by: str = ""  # the codex rule that gives it its duty, if one does
    infiltrates: bool = False  # a codex rule says that it must, so it does unless told otherwise

    @property
    def title(self) -> str:
        """Its name as it is shown."""
        option = self.node.option
        called = self.particulars.custom_name or option.traits.called
        return called or option.codex.game.entry_name(self.name)

    @property
    def role(self) -> str:
        """The battlefield role that it, or what holds it, fills."""
        return self.force.codex.category_name(self.node.top.slot)

    @property
    def types(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(word for model in self.models for word in model.types))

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
