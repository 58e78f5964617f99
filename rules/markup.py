"""The formatting in a game's text: Markdown, `^^small capitals^^`, and a few stray HTML tags.

Authors write a line at a time, so every line break stays. What does not read as markup, such as a
footnote's star or `<FACTION>`, is text. The result holds only text and our own names for styles,
so whatever draws it has nothing to filter.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from markdown_it import MarkdownIt
from msgspec import Struct

Style = Literal["bold", "italic", "capitals", "underlined", "struck", "raised", "lowered"]

STYLES: dict[str, Style | None] = {
    **dict.fromkeys(("b", "strong"), "bold"),
    **dict.fromkeys(("i", "em"), "italic"),
    **dict.fromkeys(("u", "ins"), "underlined"),
    **dict.fromkeys(("s", "del"), "struck"),
    **dict.fromkeys(("span", "font", "small", "a", "code", "ul", "ol")),
    "capitals": "capitals",
    "sup": "raised",
    "sub": "lowered",
}
BREAKS = ("br", "p", "div", "li")
BULLET = "•"
MOST_COLUMNS = 20

SIGNS = re.compile(r"[*^<|`~_\\]|&#?\w+;|\]\(|^[^\S\n]*(?:[-+#•■▪◦]|\d+[.)]\s)", re.M)
TAG = re.compile(r"<(/?)([a-z]+)(?:\s[^<>]*)?/?>", re.I)
PAIRS = {"b": re.compile(r"(?<!\\)\*\*(?:\*(?!\*))?"), "capitals": re.compile(r"\^\^")}
HALF_A_PAIR = re.compile(r"\^\^|(?<!\\)\*\*")  # an author's slip, in a text that has others
OPENING_STAR = re.compile(r'(?<![\w+"”)])\*[^\s.,;)]')  # as against that of "4+*" or "D6*2"
ITEM = re.compile(r"([-+*•■▪◦]|\d{1,3}[.)])\s+(?=\S)")
HEADING = re.compile(r"#{1,6} +(?=\S)")
UNDER_HEADS = re.compile(r"\|? *:?-+:? *(?:\| *:?-+:? *)*\|?")
RULED = re.compile(r"-{3,}|_{3,}|\*{3,}")

inline = MarkdownIt("zero", {"html": True}).enable(
    ["backticks", "emphasis", "entity", "escape", "html_inline", "link", "strikethrough"]
)


class Span(Struct, frozen=True):
    text: str  # a line break in it is one
    styles: tuple[Style, ...] = ()


Spans = tuple[Span, ...]


class Passage(Struct, frozen=True):
    """Running text, an item of a list, or a table."""

    spans: Spans = ()
    marker: str = ""  # an item's bullet or number
    nested: bool = False  # in the item before it
    rows: tuple[tuple[Spans, ...], ...] = ()  # a table's, headed by the first


def passages(text: str) -> tuple[Passage, ...]:
    """Nothing for a text that has no markup, as most have none."""
    return parsed(text) if SIGNS.search(text) else ()


def unmarked(text: str) -> str:
    """The words alone, to search or to show where there is no formatting."""
    return "\n".join(map(written_out, found)) if (found := passages(text)) else text


def compact(text: str) -> str:
    """On one line, unless a list or a table needs its lines."""
    if "\n" in text and any(each.marker or each.rows for each in passages(text)):
        return without_gaps(text)
    return " ".join(text.split())


@lru_cache(maxsize=2048)
def without_gaps(text: str) -> str:
    """No empty lines or runs of spaces, but for the indentation that nests a list."""
    lines = [line for line in text.splitlines() if line.strip()]
    nests = any(each.nested for each in passages(text))
    margins = (" " * (len(line) - len(line.lstrip())) * nests for line in lines)
    return "\n".join(it + " ".join(line.split()) for it, line in zip(margins, lines, strict=True))


def written_out(passage: Passage) -> str:
    def words(spans: Spans) -> str:
        return "".join(each.text for each in spans)

    if passage.rows:
        return "\n".join(" | ".join(map(words, row)) for row in passage.rows)
    marker = "-" if passage.marker == BULLET else passage.marker
    return "  " * passage.nested + f"{marker} " * bool(marker) + words(passage.spans)


@lru_cache(maxsize=2048)
def parsed(text: str) -> tuple[Passage, ...]:
    found = tuple(blocks(text.splitlines()))
    is_plain = all(
        not (each.marker or each.rows or any(span.styles for span in each.spans)) for each in found
    )
    same_words = "\n".join(map(written_out, found)).split() == text.split()
    return () if is_plain and same_words else found


def blocks(lines: list[str]) -> Iterator[Passage]:
    bare = [line.strip() for line in lines]
    markers = item_markers(bare)
    running: list[str] = []
    at, margin = 0, None  # how far in the present list begins
    while at < len(lines):
        line, marker, height = bare[at], markers[at], table_height(bare, at)
        if marker or height:
            yield from paragraph(running)
            running = []
        if height:
            yield table([line, *bare[at + 2 : at + height]])
        elif marker:
            indent = len(lines[at]) - len(lines[at].lstrip())
            margin = indent if margin is None else min(margin, indent)
            words = spans_of(line[len(marker) :].lstrip())
            yield Passage(words, BULLET if marker in "-+*" else marker, indent > margin + 1)
        elif heading := HEADING.match(line):
            running.append(f"<b>{line[heading.end() :]}</b>")
        else:
            running.append("" if RULED.fullmatch(line) else line)
            margin = None if line else margin
        at += height or 1
    yield from paragraph(running)


def item_markers(lines: list[str]) -> list[str]:
    """By itself, a star begins a footnote, and a dash or a number is likelier to be a value."""
    markers = [found[1] if (found := ITEM.match(line)) else "" for line in lines]
    alone = {each for each in "*+" if markers.count(each) == 1}
    if len(lines) == 1 and not lines[0].startswith("- **"):
        alone.update(markers)
    return ["" if each in alone else each for each in markers]


def paragraph(lines: list[str]) -> Iterator[Passage]:
    if spans := spans_of("\n".join(lines).strip("\n")):
        yield Passage(spans)


def table_height(lines: list[str], at: int) -> int:
    """Of the table that begins here, in lines."""
    under = lines[at + 1] if at + 1 < len(lines) else ""
    if not (0 < lines[at].count("|") <= MOST_COLUMNS and "|" in under):
        return 0
    if not UNDER_HEADS.fullmatch(" ".join(under.split())):
        return 0
    end = at + 2
    while end < len(lines) and "|" in lines[end]:
        end += 1
    return end - at


def table(lines: list[str]) -> Passage:
    """A row has as many cells as there are heads, and the last takes what is over."""
    rows = [line.removeprefix("|").removesuffix("|") for line in lines]
    between = re.compile(r"(?<!\\)\|")
    width = len(between.split(rows[0]))
    cells = (between.split(row, width - 1) if width > 1 else [row] for row in rows)
    padded = ([*row, *[""] * (width - len(row))] for row in cells)
    return Passage(rows=tuple(tuple(spans_of(cell.strip()) for cell in row) for row in padded))


def spans_of(text: str) -> Spans:
    """A style is on from its opening to its closing, so two may overlap as well as nest."""
    is_marked = "^^" in text or text.count("**") > 1
    for tag, mark in PAIRS.items():
        text = tagged(text, mark, tag)
    if is_marked:
        text = HALF_A_PAIR.sub("", text)
    if not OPENING_STAR.search(text):
        text = re.sub(r"(?<!\\)\*", r"\\*", text)
    runs: list[tuple[tuple[Style, ...], list[str]]] = []
    depths: Counter[Style] = Counter()
    for name, opens, words in pieces(text):
        if style := STYLES.get(name):
            depths[style] = max(0, depths[style] + (1 if opens else -1))
        elif words:
            styles = tuple(sorted(+depths))
            if not runs or runs[-1][0] != styles:
                runs.append((styles, []))
            runs[-1][1].append(words)
    return tuple(Span("".join(words), styles) for styles, words in runs)


def tagged(text: str, mark: re.Pattern[str], tag: str) -> str:
    """Pairs of marks as tags. Markdown would refuse `Anti-**^^Hero^^**(+1)` and `** Beak**`."""
    found = list(mark.finditer(text))
    written = [each[0] for each in found]
    waiting: list[int] = []
    for at, each in enumerate(found):
        before, after = text[each.start() - 1 : each.start()], text[each.end() : each.end() + 1]
        begins_a_word = before.isspace() and after.strip()
        if waiting and not begins_a_word:
            opening = waiting.pop()
            written[opening] = written[opening].replace(each[0][:2], f"<{tag}>", 1)
            written[at] = f"{each[0][2:]}</{tag}>"
        else:
            waiting.append(at)
    replacements = iter(written)
    return mark.sub(lambda _: next(replacements), text)


def pieces(text: str) -> Iterator[tuple[str, bool, str]]:
    """Each tag with whether it opens, or some words."""
    begun = False
    for token in inline.parseInline(text)[0].children or ():
        tag = TAG.fullmatch(token.content) if token.type == "html_inline" else None
        name = tag[2].lower() if tag else ""
        if token.nesting:
            yield token.tag, token.nesting > 0, ""
        elif tag and name in STYLES:
            yield name, not tag[1], ""
        elif token.type == "hardbreak" or name == "br":
            yield "", False, "\n"
        elif tag and name in BREAKS:
            yield "", False, "" if tag[1] else "\n" * begun + f"{BULLET} " * (name == "li")
        else:
            begun = True
            yield "", False, token.content
