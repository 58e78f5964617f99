"""The traits of a codex's units, stored when it is installed: settling those of one list took half
of the first click in each process. Options that are left out are settled when they are visited."""

from msgspec import msgpack

from codex.schema import Codex, Option
from codex.store.extracts import Kind
from codex.store.versions import index_version
from rules.engine.visibility import is_for_special_play

MOST_OPTIONS = 50_000  # in the units of one book; the largest known has 12,000


def pack(codex: Codex) -> bytes:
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


TRAITS = Kind("traits", bytes, pack, index_version)
