"""A book's contents as they are stored: flat, with slugs where they point at each other."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from armybuilder.core.release import release
from armybuilder.library.contents import BookUnit, Contents, Topic, Topics, surveyed
from codex.schema import Codex, Pin, Profile
from codex.store.database import shelf
from codex.store.extracts import Kind

BOOKS_KEPT = 8


class PackedUnit(Struct, array_like=True):
    slug: str
    name: str
    role: str
    points: int | float
    path: tuple[str, ...]
    buyers: list[str]


class PackedTopic(Struct, array_like=True):
    slug: str
    name: str
    text: str
    profiles: list[Profile]
    rules: list[str]
    units: list[str]


class Packed(Struct):
    chart: list[str]
    units: list[PackedUnit]
    sections: list[list[PackedTopic]]


def slugs(found: Iterable[BookUnit | Topic]) -> list[str]:
    return [each.slug for each in found]


def sections(book: Contents) -> tuple[Topics, Topics, Topics]:
    return book.rules, book.wargear, book.types  # rules first, since the others point at them


def pack(codex: Codex) -> Packed:
    def unit(it: BookUnit) -> PackedUnit:
        return PackedUnit(it.slug, it.name, it.role, it.points, it.path, slugs(it.buyers))

    def topic(it: Topic) -> PackedTopic:
        return PackedTopic(it.slug, it.name, it.text, it.profiles, slugs(it.rules), slugs(it.units))

    book = surveyed(codex)
    topics = [list(map(topic, section.values())) for section in sections(book)]
    return Packed(book.chart, list(map(unit, book.units.values())), topics)


def unpack(packed: Packed) -> Contents:
    book = Contents(packed.chart)
    book.units |= {
        it.slug: BookUnit(it.slug, it.name, it.role, it.points, it.path) for it in packed.units
    }
    for unit in packed.units:
        book.units[unit.slug].buyers = [book.units[each] for each in unit.buyers]
    for section, topics in zip(sections(book), packed.sections, strict=True):
        for it in topics:
            rules, units = [book.rules[s] for s in it.rules], [book.units[s] for s in it.units]
            section[it.slug] = Topic(it.slug, it.name, it.text, it.profiles, rules, units)
    return book


CONTENTS = Kind("contents", Packed, pack, release, least_entries=1_500)


@lru_cache(maxsize=BOOKS_KEPT)
def contents(pin: Pin) -> Contents:
    packed = CONTENTS.stored(pin)
    return unpack(packed) if packed else surveyed(shelf.open(pin))
