"""Words that are struck through, as forums and messengers write them."""

import re

STRUCK = re.compile(
    r"[\[<](?P<tag>s|strike|del)[\]>](?:(?![\[<](?:s|strike|del)[\]>]).)*?[\[<]/(?P=tag)[\]>]"
    r"|(?<![~\\])~~[^~\n]+(?:~[^~\n]+)?~~(?!~)"
    r"|(?<![~\\])~~[^~\s][^~]*(?<=\S)~~(?!~)"  # over several lines
    r"|(?<![\w~\\])~[^~\s][^~\n]*(?<=\S)~(?![\w~])"
    r"|(?:[^\n][\u0335\u0336])+",
    re.I | re.S,
)


def unstruck(rows: list[str]) -> list[str]:
    """The same rows, without what is struck through."""
    return STRUCK.sub(lambda found: "\n" * found[0].count("\n"), "\n".join(rows)).split("\n")
