"""Taking the decoration off pasted lines: bullets, indents and markup."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from codex.schema import DataError
from rules.formats.paste.struck import unframed, unstruck

MAX_TEXT = 250_000  # characters
MAX_LINES = 2_000
MAX_LINE = 4_000  # characters

CONTROL = re.compile(r"[\x00-\x08\x0e-\x1b\x1f\ud800-\udfff\ufeff\ufffe\uffff\u200b]")
MARKUP = re.compile(
    r"\[/?(?:b|i|u|\*|list|size|color|font|quote|code|spoiler|center)(?:=[^\]]{0,60})?\]"
    r"|\*+|__+|~~|`+|\\|&nbsp;|&#x200B;",
    re.I,
)
LEAD = re.compile(r"(?:[\s.·•◦▪●○■‣>*~|–—-]|\d{1,2}(?:\.\s|\)))*")
MARKS = "#=+ "


@dataclass(frozen=True)
class Line:
    number: int
    written: str
    text: str  # without bullets or markup
    depth: int  # only comparable with that of other lines
    heading: bool  # marked as one, as in "+ HQ +"
    remark: bool  # begins with ">"
    apart: bool  # an empty line stands above it


def rows_of(pasted: str) -> list[str]:
    return CONTROL.sub("", pasted).splitlines()


def read_lines(pasted: str) -> Iterator[Line]:
    if len(pasted) > MAX_TEXT:
        raise DataError(f"The text is longer than {MAX_TEXT:,} characters.")
    rows = rows_of(pasted)
    if len(rows) > MAX_LINES:
        raise DataError(f"The text has more than {MAX_LINES:,} lines.")
    for number, written in enumerate(rows, 1):
        if len(written) > MAX_LINE:
            raise DataError(f"Line {number} is longer than {MAX_LINE:,} characters.")
    apart = False
    for number, written in enumerate(unstruck([*map(unframed, rows)]), 1):
        if line := undecorated(number, written, apart):
            yield line
        apart = not line


def struck_lines(pasted: str) -> Iterator[Line]:
    """Those of which `read_lines` leaves out some words, or all."""
    rows = [*map(unframed, rows_of(pasted))]
    for number, (written, kept) in enumerate(zip(rows, unstruck(rows), strict=False), 1):
        if written != kept and (line := undecorated(number, written, False)):
            yield line


def undecorated(number: int, written: str, apart: bool) -> Line | None:
    bulleted = re.sub(r"^(\s*)(?:\*(?=\s|[^*]*$)|\[\*\])", r"\1-", written.expandtabs(4))
    text = MARKUP.sub("", re.sub(r"(?<=\d) ?\* ?(?=\d)", "x", bulleted))
    lead = LEAD.match(text)[0]  # type: ignore[index]
    text = " ".join(text[len(lead) :].split())
    depth = len(re.sub(r"\d+", "0", lead))
    # A lone "+" is a bullet; BattleScribe's headings have one at each end.
    heading = text[:1] in ("#", "=") or (text[:1] == "+" and "+" in (text[-1], text[1:2]))
    if heading:
        text = text.strip(MARKS).replace(" ++", "")
    elif text[:1] == "+":
        text, depth = text[1:].lstrip(), depth + 1
    text = text.rstrip("-–—|= ")
    if not any(character.isalnum() for character in text):
        return None
    return Line(number, written.strip(), text, depth, heading, ">" in lead, apart)
