"""Words that are struck through, as forums and messengers write them."""

import re
from functools import cache

from rules.formats.paste.words import Words, stems_of
from rules.games.registry import GAMES

STRUCK = re.compile(
    r"[\[<](?P<tag>s|strike|del)[\]>](?:(?![\[<](?:s|strike|del)[\]>]).)*?[\[<]/(?P=tag)[\]>]"
    r"|(?<![~\\])~~[^~\n]+(?:~[^~\n]+)?~~(?!~)"
    r"|(?<![~\\])~~[^~\s][^~]*(?<=\S)~~(?!~)"  # over several lines
    r"|(?<![\w~\\])~[^~\s][^~\n]*(?<=\S)~(?![\w~])"
    r"|(?:[^\n][\u0335\u0336])+",
    re.I | re.S,
)
FRAMED = re.compile(r"[\s*_#]*~+([^~]+)~+[\s*_]*")


@cache
def roles() -> set[Words]:
    written = (f"{typed},{meant}" for it in GAMES for typed, meant in it.shorthand.roles.items())
    return {stems_of(name) for each in written for name in each.split(",")} - {()}


def unframed(row: str) -> str:
    """Tildes around a role are a heading's frame: "~~ HQ ~~", "~Troops (300 pts)~"."""
    if framed := FRAMED.fullmatch(row):
        name = re.sub(r"\d+ ?(?:pts?|points)?|\bchoices?\b", "", framed[1], flags=re.I)
        if stems_of(name) in roles():
            return framed[1].strip()
    return row


def unstruck(rows: list[str]) -> list[str]:
    """The same rows, without what is struck through."""
    return STRUCK.sub(lambda found: "\n" * found[0].count("\n"), "\n".join(rows)).split("\n")
