"""What clicks need of a codex, stored when it is installed: to work it out would be most of the
first click in each process. Whatever is not stored is worked out when it is asked for."""

from collections.abc import Callable, Mapping
from types import GenericAlias
from typing import Any

from msgspec import Struct, msgpack

from codex.schema import Codex, CodexRule, Option
from codex.store.extracts import Kind
from codex.store.shelf import OpenAt
from codex.store.versions import rules_version
from rules.codex_rules.index import rules_for
from rules.engine.limits import fixed_bounds
from rules.engine.visibility import is_for_special_play
from rules.engine.vocabulary import unknown_in_charts
from rules.lists.edits.defaults import all_outside_interests
from rules.options.extras import is_extra, is_switch
from rules.options.offers import offers_in_a_new_list, roles_of_units
from rules.options.prices.concerns import Concerns, comes_bare, contested, standing
from rules.options.prices.purchases import Memory, Purchase, is_all_in, memory, plain

MOST_OPTIONS = 50_000  # in the units of one book; the largest known has 12,000


class Derived:
    """Some functions for `Option.derive`, each with the type of what it gives."""

    def __init__(self, types: Mapping[Callable[[Option], Any], Any]) -> None:
        self.functions = tuple(types)
        self.decoder = msgpack.Decoder(GenericAlias(tuple, tuple(types.values())))

    def of(self, option: Option) -> bytes:
        return msgpack.encode([option.derive(function) for function in self.functions])

    def recall(self, option: Option, stored: bytes) -> None:
        option.recall(zip(self.functions, self.decoder.decode(stored), strict=True))


OF_THE_ROOT = Derived(
    {
        roles_of_units: frozenset[str],
        all_outside_interests: frozenset[str],
        rules_for: list[CodexRule],
        unknown_in_charts: tuple[dict[str, list[str]], dict[str, list[str]]],
    }
)
OF_A_UNIT = Derived(
    {
        memory: Memory,
        plain: Purchase | None,
        comes_bare: bool,
        is_all_in: bool,
        standing: Concerns,
        contested: frozenset[str],
        fixed_bounds: tuple[int, int | float] | None,
        is_extra: bool,
        is_switch: bool,
    }
)


class Settled(Struct):
    entry_count: int
    traits: bytes
    root: bytes
    units: dict[str, bytes]

    def recall(self, codex: Codex) -> None:
        codex.root.settled = self.traits
        OF_THE_ROOT.recall(codex.root, self.root)
        for id, stored in self.units.items():
            OF_A_UNIT.recall(codex.root.choices[id], stored)


def settle(codex: Codex) -> Settled:
    """To price a unit leaves its purchase in its `memory`, with all that this depends on."""
    units = (each.option for each in offers_in_a_new_list(codex, OpenAt(codex)))
    of_units = {unit.id: OF_A_UNIT.of(unit) for unit in units}
    return Settled(codex.entry_count, traits_of(codex), OF_THE_ROOT.of(codex.root), of_units)


def traits_of(codex: Codex) -> bytes:
    """Formations are left out, since their copies of the units are most of a book."""
    found, parents = [codex.root], []
    for option in found:
        is_left_out = is_formation(option) or is_for_special_play(option)
        if len(found) <= MOST_OPTIONS and not is_left_out and option.children:
            parents.append(option)
            found += option.children
    below: dict[Option, bytes] = {}
    for option in reversed(parents):
        below[option] = msgpack.encode([(it.traits, below.pop(it, b"")) for it in option.children])
    return below.get(codex.root, b"")


def is_formation(option: Option) -> bool:
    traits = option.traits
    return option.top_level and not (option.is_group or traits.unit or traits.army_wide)


SETTLED = Kind("traits", Settled, settle, rules_version)  # so its rows in a database are named
