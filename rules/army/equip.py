"""From one unit's selections to its models, as they are equipped."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from codex.schema import Profile, Transport
from codex.schema.traits import CHARACTER
from rules.army.characteristics import modified_line, only_invulnerable
from rules.army.shares import Share
from rules.army.unit import Model
from rules.words import without_parameter

if TYPE_CHECKING:
    from rules.games.game import Game


class Bearer(Struct, eq=False):
    """A unit's entry or a model's, with the wargear chosen for it."""

    game: Game
    name: str
    number: int  # of models: none for a squad's own entry
    own: Share
    above: Bearer | None = None
    promoted: bool = False  # one of the models of `above`, raised to lead them
    gear: list[tuple[Share, int]] = []  # with the copies that each has

    @property
    def is_companion(self) -> bool:
        """A drone or a servitor has nothing of its master's."""
        if self.above is None or self.promoted:
            return False
        master = self.above.own.traits
        return self.own.traits.attached or bool(
            master.models and not self.game.master_types.isdisjoint(master.types)
        )

    def is_ridden(self, share: Share) -> bool:
        return not self.game.ridden_types.isdisjoint(share.traits.types)

    def shares(self) -> list[tuple[Share, int]]:
        """All that reaches it, outermost first."""
        inherited = self.above.shares() if self.above and not self.is_companion else []
        return [*inherited, (self.own, 1), *self.gear]

    def own_shares(self) -> list[Share]:
        return [self.own, *[share for share, _ in self.gear]]

    def promotions(self) -> list[Share]:
        return [share for share, _ in self.gear if share.traits.promotes]

    def types(self) -> tuple[str, ...]:
        types = self.own.traits.types
        for promotion in self.promotions():
            types = retyped(types, promotion.traits.types)
        if self.above and types in ((), (CHARACTER,)):
            return (*(each for each in self.above.types() if each != CHARACTER), *types)
        return types

    def lines(self) -> tuple[Profile, ...]:
        lines = self.own.lines
        for promotion in self.promotions():
            rides_it = self.is_ridden(promotion) and not self.is_ridden(self.own)
            lines = lines + promotion.lines if rides_it else promotion.lines or lines
        for mount, _ in self.gear:
            if set(mount.traits.becomes) - {CHARACTER}:
                lines = mount.lines or lines
        if lines or not self.above:
            return lines
        lines = self.above.lines()
        return tuple(each for each in lines if each.name.lower() in self.name.lower()) or lines[:1]


def retyped(old: tuple[str, ...], new: tuple[str, ...]) -> tuple[str, ...]:
    """A character stays one, and becoming one changes nothing else."""
    body = [each for each in new if each != CHARACTER] or [
        each for each in old if each != CHARACTER
    ]
    return (*body, CHARACTER) if CHARACTER in old or CHARACTER in new else tuple(body)


def equip(bearer: Bearer) -> Model:
    types = bearer.types()
    rules: set[str] = set()
    lacks: set[str] = set()
    changes = []
    altered_by: tuple[str, ...] = ()
    mastery = extra_mastery = 0
    shares = bearer.shares()
    for share, copies in shares:
        traits = share.traits
        rules |= share.rules
        lacks.update(traits.lacks)
        mastery = max(mastery, traits.mastery)
        extra_mastery += traits.extra_mastery * copies
        if traits.becomes:
            types = retyped(types, traits.becomes)
        if traits.stats:
            changes.append(still_to_apply(share, shares))
            altered_by += (share.name.strip(),)
    if lacks:
        rules = {rule for rule in rules if without_parameter(rule) not in lacks}
    mastery += extra_mastery
    lines = bearer.lines()
    if changes:
        lines = tuple(modified_line(line, changes, bearer.game.ceilings) for line in lines)
    return Model(
        bearer.name,
        bearer.number,
        types,
        frozenset(rules),
        lines,
        mastery,
        bearer.is_companion,
        altered_by,
    )


def still_to_apply(gear: Share, shares: list[tuple[Share, int]]) -> dict[str, str]:
    """Its changes, less those that the data's own modifiers have made."""
    lined = next((share.traits for share, _ in reversed(shares) if share.lines), gear.traits)
    return only_invulnerable(gear.traits.stats) | {
        name: change
        for name, change in gear.traits.stats.items()
        if lined.allows_for.get(name, frozenset()).isdisjoint(gear.ids)
    }


def hold_of(bearer: Bearer) -> Transport | None:
    """Wargear, such as a killkannon, changes the number of seats and nothing else."""
    hold = bearer.own.traits.transport
    for share, _ in bearer.gear:
        if changed := share.traits.transport:
            hold = replace(hold, seats=changed.seats) if hold else changed
    return hold


def transport_of(bearers: list[Bearer]) -> Transport | None:
    """A squadron's vehicles pool their seats, and can take a unit each."""
    holds = [hold for each in bearers if (hold := hold_of(each)) for _ in range(each.number or 1)]
    if len(holds) < 2:
        return holds[0] if holds else None
    seats = [hold.seats for hold in holds if hold.seats is not None]
    return replace(
        holds[0], seats=sum(seats) if len(seats) == len(holds) else None, many_units=True
    )
