"""Our own Markdown and BBCode put a unit on one line. Here they become lines of our plain text."""

import re
from collections.abc import Iterator
from dataclasses import replace

from rules.formats.paste.lines import Line

BOOK = re.compile(r"(?:\*|\[i\])(?P<book>.+?) · (?P<asides>Revision.*?)(?:\*|\[/i\])")
UNIT = re.compile(
    r"[-– ]*(?:\*\*|\[b\])(?P<name>.+?)(?:\*\*|\[/b\]) \((?P<points>[\d.,-]+) pts(?P<about>.*?)\)"
    r"(?= |$)(?: (?!\*|\[i\])(?P<loadout>.+?)\.)?(?: (?:\*|\[i\])(?P<remarks>.+)(?:\*|\[/i\]))?"
)
SOME = re.compile(r"(?<=[:,(\[] )(\d+) with (?:\d+ x )?")  # "5 with 2 x Lightning Claw"
FIGURES = re.compile(r"\d+ models?( each)?|[\d.,-]+ pts.*")


def as_plain_text(lines: list[Line]) -> list[Line]:
    if not any(BOOK.fullmatch(line.written) for line in lines):
        return lines
    found: list[Line] = []
    copied: list[tuple[int, int, int]] = []  # the depth, start and copies of each open unit

    def close(depth: int) -> None:
        while copied and copied[-1][0] >= depth:
            _, start, copies = copied.pop()
            found.extend(found[start : start + 200] * (min(copies, 50) - 1))

    for line in lines:
        unit = UNIT.fullmatch(line.written)
        close(line.depth if unit else 0)
        if (book := BOOK.fullmatch(line.written)) and found:
            kind = found.pop()
            found += [retold(line, book["book"], 0), retold(kind, kind.text, 0)]
            found += [retold(line, each, 2, True) for each in book["asides"].split(" · ")]
        elif unit:
            counted = re.fullmatch(r"(?:(\d{1,3}) x )?(.+)", unit["name"])
            total = max(1, int(counted[1] or 1)) if counted else 1
            copies = total
            for _, _, outer in copied:
                copies //= outer
            copied.append((line.depth, len(found), max(1, copies)))
            found += unit_lines(line, unit, counted[2] if counted else unit["name"], total)
        else:
            found.append(retold(line, line.text, 0))
    close(0)
    return found


def unit_lines(line: Line, unit: re.Match[str], name: str, copies: int) -> Iterator[Line]:
    depth = line.depth * 2
    each = re.search(r"([\d.,]+) pts each(?! with)", unit["about"])
    yield retold(line, f"{name} ({each[1] if each and copies > 1 else unit['points']})", depth)
    for entry in unit["about"].split(" · ")[1:2]:
        if not FIGURES.fullmatch(entry):
            yield retold(line, f"Entry: {entry}", depth + 1, True)
    for part in re.split(r"; (?![^\[]*\])", unit["loadout"]) if unit["loadout"] else ():
        yield retold(line, SOME.sub(r"\1 x ", part), depth + 4)
    for remark in unit["remarks"].split(" · ") if unit["remarks"] else ():
        yield retold(line, remark, depth + 4, True)


def retold(line: Line, text: str, depth: int, remark: bool = False) -> Line:
    text = re.sub(r"\\(.)", r"\1", text)
    return replace(line, written=text, text=text, depth=depth, heading=False, remark=remark)
