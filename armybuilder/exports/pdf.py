"""A sheet as a PDF. It reaches Typst as JSON, so nothing in a name is ever read as markup."""

import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from msgspec import json, to_builtins
from msgspec.structs import replace

from armybuilder.exports.cards import Deck, deck_of
from armybuilder.exports.layouts import Layout, Setup
from armybuilder.exports.qr import qr_svg
from armybuilder.exports.typesetter import FONTS, typeset_all
from armybuilder.exports.weight import TALL_ROW, check_weight
from armybuilder.sheet import Sheet
from armybuilder.sheet.parts import PlacedRow, Reference
from armybuilder.sheet.rows import height_of_row
from rules.markup import passages, unmarked

MAIN = Path(__file__).parent / "typst" / "main.typ"
STAND_IN = "□"
LOOKALIKES = {"・": "·"}
MOST_REPORTED = 8


@cache
def printable() -> frozenset[str]:
    return frozenset((FONTS / "characters.txt").read_text(encoding="utf-8") + " ")


def write_pdf(sheet: Sheet, setup: Setup) -> bytes:
    return write_pdfs([sheet], setup)[0]


def write_pdfs(sheets: list[Sheet], setup: Setup) -> list[bytes]:
    return typeset_all(MAIN, [inputs_for(sheet, setup) for sheet in sheets])


def inputs_for(sheet: Sheet, setup: Setup) -> dict[str, str]:
    shown = shown_in(setup.layout, sheet)
    if not setup.any_length:
        check_weight(shown, passes=1.5 if setup.layout == Layout.TOURNAMENT else 1)
    return {
        "layout": setup.layout.value,
        "paper": setup.paper.value,
        "tall-row": str(TALL_ROW),
        "qr": qr_svg(sheet.link),
        "unprintable": unprintable(sheet),
        **for_typst(shown),
    }


def for_typst(content: object) -> dict[str, str]:
    """With the formatting of each text that has any, for `marked` in markup.typ to look up."""
    markup = {
        text: {"plain": unmarked(text), "passages": found}
        for text in texts_in(to_builtins(content))
        if (found := passages(text))
    }
    encoded = {"content": json.encode(content).decode(), "markup": json.encode(markup).decode()}
    return {name: text.translate(stand_ins(text)) for name, text in encoded.items()}


def texts_in(content: object) -> Iterator[str]:
    match content:
        case str():
            yield content
        case dict() | list() | tuple():
            for part in content.values() if isinstance(content, dict) else content:
                yield from texts_in(part)


def shown_in(layout: Layout, sheet: Sheet) -> dict[str, Sheet | Deck | None]:
    """Without what the layout leaves out, which must not count towards its weight."""

    def trimmed(entry: PlacedRow) -> PlacedRow:
        tables = entry.row.reference.tables if layout == Layout.CARDS else ()
        row = replace(entry.row, pieces=(), inner=(), reference=Reference(tables))
        if layout == Layout.TOURNAMENT:
            row = replace(row, notes="", stats=(), rules=(), datasheet=None)
        return replace(entry, row=row, height=height_of_row(row, entry.particulars))

    if layout == Layout.CARDS:
        deck = deck_of(sheet)
        cards = tuple(replace(card, entry=trimmed(card.entry)) for card in deck.cards)
        opening = replace(sheet, detachments=(), reference=Reference(), notes="")
        return {"sheet": opening, "deck": replace(deck, cards=cards)}
    detachments = []
    for detachment in sheet.detachments:
        roles = (replace(it, entries=tuple(map(trimmed, it.entries))) for it in detachment.roles)
        notes = detachment.notes if layout == Layout.ROSTER else ""
        detachments.append(replace(detachment, roles=tuple(roles), notes=notes, heading=None))
    if layout == Layout.TOURNAMENT:
        sheet = replace(sheet, reference=Reference(), notes="")
    return {"sheet": replace(sheet, detachments=tuple(detachments)), "deck": None}


def stand_ins(text: str) -> dict[int, str]:
    """For each character that the fonts lack: a space, nothing if it is invisible, or a box."""
    by_category = {"Zs": " ", "Zl": " ", "Zp": " ", "Cf": "", "Cc": ""}
    return {
        ord(character): LOOKALIKES.get(character)
        or by_category.get(unicodedata.category(character), STAND_IN)
        for character in sorted(set(text) - printable())
    }


def unprintable(content: object) -> str:
    """A sentence about the characters that a PDF cannot show, if there are any."""
    replaced = stand_ins(json.encode(content).decode())
    lacking = [code for code, shown in replaced.items() if shown == STAND_IN]
    if not lacking:
        return ""
    named = [f"U+{code:04X} {unicodedata.name(chr(code), '')}".strip() for code in lacking]
    rest = f" and {len(named) - MOST_REPORTED} more" if len(named) > MOST_REPORTED else ""
    listed = ", ".join(named[:MOST_REPORTED]) + rest
    return f"The PDF's fonts lack these characters, so each prints as {STAND_IN}: {listed}."
