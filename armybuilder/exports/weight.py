"""What a PDF will cost, known before Typst starts. `benchmarks.costliest` holds the figures true.

The unit is a character of prose, which takes Typst about 600 bytes and 4 microseconds.
"""

import re

import msgspec

from codex.schema import DataError

MAX_WEIGHT = 250_000
TEXT = 12  # a cell or a paragraph
LINE_BREAK = 10
SET_ALONE = 4  # a letter of a long word has its own box, and one of another script its own run
STYLE, BOX = 15, 75  # in a game's text: a mark that may begin a style; a cell or an item of a list
STYLE_MARK = re.compile(r"[*^~_]{1,2}|<")
BOX_MARK = re.compile(r"\||\n\s*(?:[-+•■▪◦]|\d+[.)])")
TALL_ROW = 40  # lines. Typst is told it, and from that height sets a row twice, to measure it
MEASURING = 400
LONG_WORD = re.compile(r'[^\s/"-]{24,}')


class TooLongForPdf(DataError):
    def __init__(self) -> None:
        super().__init__("This list is too long for a PDF in this layout.")


def check_weight(content: object, *, passes: float = 1) -> None:
    """`passes` is how much dearer a layout is for trying several sizes of type."""
    left, waiting = MAX_WEIGHT / passes, [msgspec.to_builtins(content)]
    while waiting:
        match waiting.pop():
            case str(text) if text:
                left -= weight_of(text)
            case dict(parts):
                left -= MEASURING if "row" in parts and parts.get("height", 0) >= TALL_ROW else 0
                waiting += parts.values()
            case list(parts) | tuple(parts):
                waiting += parts
        if left < 0:
            raise TooLongForPdf


def weight_of(text: str) -> int:
    foreign = len(text) - len(text.encode("latin-1", "ignore"))
    alone = foreign + sum(map(len, LONG_WORD.findall(text)))
    breaks = len(text.splitlines()) - 1 + text.count("\t")
    marks = STYLE * len(STYLE_MARK.findall(text)) + BOX * len(BOX_MARK.findall(text))
    return TEXT + len(text) + SET_ALONE * alone + LINE_BREAK * breaks + marks
