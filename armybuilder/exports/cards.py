"""Which units get a card, and which rules fit on it."""

from msgspec import Struct

from armybuilder.exports.sheet.parts import Entry, Sheet, Term

ROOM = 1100  # characters of rules that a card can spell out


class Card(Struct, frozen=True):
    role: str
    entry: Entry
    terms: tuple[Term, ...]


class Deck(Struct, frozen=True):
    cards: tuple[Card, ...]
    terms: tuple[Term, ...]  # those that some card had no room for, and the detachments' own


def deck_of(sheet: Sheet) -> Deck:
    cards = [
        Card(role.name, entry, fitting(entry.row.reference.terms))
        for detachment in sheet.detachments
        for role in detachment.roles
        for entry in role.entries
    ]
    spelt_out = {term for card in cards for term in card.terms}
    left_off = {t for card in cards for t in card.entry.row.reference.terms if t not in card.terms}
    terms = (term for term in sheet.reference.terms if term in left_off or term not in spelt_out)
    return Deck(tuple(cards), tuple(terms))


def fitting(terms: tuple[Term, ...]) -> tuple[Term, ...]:
    """As many as there is room for, which are the shortest."""
    room, kept = ROOM, set()
    for term in sorted(terms, key=lambda each: len(each.text)):
        room -= len(term.name) + len(term.text)
        if room >= 0:
            kept.add(term)
    return tuple(term for term in terms if term in kept)
