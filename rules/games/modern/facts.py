"""The few things that we know of single units, where the data says otherwise or nothing."""

from collections.abc import Collection

from codex.schema import Option
from rules.games.modern.reading.who import run_of

# The data gives them the Transport keyword, and no capacity. Guns fill their hulls.
CARRY_NOBODY = frozenset(map(run_of, ("Minotaur", "Terminus Ultra")))


def is_marked_as_a_transport(unit: Option, categories: Collection[str]) -> bool:
    return "Transport" in categories and run_of(unit.name) not in CARRY_NOBODY
