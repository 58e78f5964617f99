"""A correction that we ship for a fault in the community's data. docs/data.md has the words."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from fnmatch import translate
from functools import cache

from msgspec import field

from codex.schema.record import Record


def spaced(name: str) -> str:
    return name.rstrip("_").replace("_", " ")


class Written(Record, frozen=True, rename=spaced, forbid_unknown_fields=True):
    """As it stands in a file."""


class Proviso(Written, frozen=True):
    """A condition: that the entry is within one of these, or how many there are of those."""

    within: tuple[str, ...] = ()
    count: tuple[str, ...] = ()
    in_: str = "detachment"
    at_least: int = 1  # of any one of them
    at_most: int | None = None  # of each, in place of that


class Change(Written, frozen=True):
    at: tuple[str, ...]
    modifier: str = ""  # of which value. With none, the entry itself is changed
    counting: tuple[str, ...] = ()  # only the modifiers that ask for one of these

    set: str = ""
    was: str = field(default="", name="from")
    to: str = ""
    drop: bool = False
    when: tuple[Proviso, ...] = ()
    also_when: tuple[Proviso, ...] = ()
    raise_: str = ""
    by: str = ""
    for_each: str = ""
    in_: str = "parent"
    show: bool = False
    offer_beside: str = ""
    offer_instead: tuple[str, ...] = ()


class ShippedErratum(Written, frozen=True):
    erratum: str  # what holds once it is applied, as players read it
    books: tuple[str, ...]
    evidence: str
    changes: tuple[Change, ...]
    # Errata are released in numbered batches. Lists pin what each batch made of a book.
    batch: int = 1
    withdrawn_in: int | None = None

    def __str__(self) -> str:
        return self.erratum

    def stands_in(self, batch: int) -> bool:
        return self.batch <= batch < (self.withdrawn_in or batch + 1)


def batches(errata: Sequence[ShippedErratum]) -> list[int]:
    return sorted({n for each in errata for n in (each.batch, each.withdrawn_in) if n})


@cache
def fitting(pattern: str) -> Callable[[str], object]:
    """The test of a name. Case does not count, nor space around it, and `*` is any text."""
    match = re.compile(translate(pattern.casefold().replace("[", "[[]"))).match
    return lambda name: match(name.strip().casefold())


def fits(name: str, pattern: str) -> bool:
    return bool(fitting(pattern)(name))
