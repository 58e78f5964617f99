"""Which units get a card, and which rules fit on it."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from armybuilder.sheet.parts import PlacedRow, Row, Sheet, Term
from armybuilder.sheet.rows import entries, height_of

ROOM = 1100  # characters of rules that a card can spell out
TALLEST = 70  # lines: a card that might be taller than a page takes the page's width


class Card(Struct, frozen=True):
    role: str
    entry: PlacedRow
    terms: tuple[Term, ...]
    height: int
    wide: bool


class Deck(Struct, frozen=True):
    cards: tuple[Card, ...]
    terms: tuple[Term, ...]  # those that some card had no room for, and the detachments' own


def deck_of(sheet: Sheet) -> Deck:
    alike: Counter[tuple[str, Row]] = Counter()
    together: dict[str, int] = {}  # the place of each role whose cards lie side by side
    for role in (role for detachment in sheet.detachments for role in detachment.roles):
        if role.is_one_unit:  # pairs first, which then fill a row each
            together[role.name] = len(role.entries) % 2
        for entry in role.entries:
            row = entry.row
            if row.points or row.lines or row.stats or row.rules or row.datasheet:
                alone = replace(row, copies=1, inner=(), subtotal=row.points)
                alike[role.name, alone] += entry.copies
    cards = [
        card_of(role, entry)
        for (role, row), copies in alike.items()
        for entry in entries([row], times=copies)
    ]
    spelt_out = {term for card in cards for term in card.terms}
    left_off = {t for card in cards for t in card.entry.row.reference.terms if t not in card.terms}
    terms = (term for term in sheet.reference.terms if term in left_off or term not in spelt_out)
    # Neighbours of one height waste the least paper.
    cards.sort(key=lambda it: (0, together[it.role]) if it.role in together else (1, it.height))
    return Deck(tuple(cards), tuple(terms))


def card_of(role: str, entry: PlacedRow) -> Card:
    reference = entry.row.reference
    terms = () if entry.row.datasheet else fitting(reference.terms)
    height = entry.height + height_of((f"{t.name}: {t.text}" for t in terms), reference.tables)
    return Card(role, entry, terms, height, wide=height > TALLEST)


def fitting(terms: tuple[Term, ...]) -> tuple[Term, ...]:
    """As many as there is room for, which are the shortest."""
    room, kept = ROOM, set()
    for term in sorted(terms, key=lambda each: len(each.text)):
        room -= len(term.name) + len(term.text)
        if room >= 0:
            kept.add(term)
    return tuple(term for term in terms if term in kept)
