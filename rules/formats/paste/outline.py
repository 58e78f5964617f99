"""What a text says, with no codex open: its layout, its facts, and the phrases of each line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from codex.schema import DataError
from rules.formats.paste.effort import Effort
from rules.formats.paste.lines import Line, read_lines
from rules.formats.paste.marked_up import as_plain_text
from rules.formats.paste.phrases import NUMBER, POINTS, Phrase, amount, amount_of, phrases_of
from rules.formats.paste.words import Words, words_of

# "ours" counts wargear for one model. "export" counts it for all, in the data's own names, and
# "app" for all, in the names of the printed book. "typed" is whatever a person may write.
TextStyle = Literal["ours", "export", "app", "typed"]

LAYOUTS: dict[TextStyle, re.Pattern[str]] = {
    "app": re.compile(
        r"exported with|created with newrecruit|other datasheets$|battleline$|attached units?\b"
        r"|faction keyword:|army roster\b|(?-i:CHARACTERS|ALLIED UNITS)$|battle size:|char\d+:",
        re.I,
    ),
    "export": re.compile(
        rf"created with battlescribe|(?:profiles|categories|selections):|.*\) selections:"
        rf"|.{{3,120}}\(.{{3,80}}\) [(\[]{NUMBER} ?pts[)\]]$(?<=\S)",
        re.I,
    ),
}
FACT = re.compile(r"(?P<label>[a-z][a-z ]{2,24}?) ?: ?(?P<value>.*)", re.I)
TOTAL = re.compile(
    rf"(?:(?:grand|army|list|overall|sub|roster) ?)?(?:total|points|pts|limit)"
    rf"(?: (?:army|roster|points?|pts|cost|total|limit|of|is))*\W*(?P<spent>{NUMBER})"
    rf"|(?P<first>{NUMBER}) ?(?:{POINTS})?(?= ?(?:/|of |out of |total|in total|exactly|on the|$))",
    re.I,
)
LIMIT = re.compile(r"(?:of|/|limit:?) ?(\d+(?:[,.'’]\d+| \d{3}\b)*)", re.I)
SIGNATURE = re.compile(
    r"(?:created|exported) with|https?://\S+$|end of roster|sent from my|show/hide options"
    r"|(?:number of units|secondary|team(?: name)?|model count|total models|total enhancements) ?:",
    re.I,
)
DETAILS = re.compile(r"(?:categories|rules|profiles|special rules) ?:|[^|]*\|[^|:]{1,12}:", re.I)
PROFILES = re.compile(r"(?:unit|weapon|abilities|wargear item|vehicle|walker|transport) ?:", re.I)
APPENDIX = re.compile(r"(?:force|selection|roster) rules$|(?:profile|rule) summary$", re.I)
REFERENCE = re.compile(
    r"[(\[]?\b(?:(?P<joins>joins|joined to|joining|attached to|goes with|rides with|runs with"
    r"|(?<=\()with the|leads|leading|supporting|supports)"
    r"|rides in the|goes in(?: the)?|in the)\b:? "
    r"(?P<whom>(?:[^,;()\[\]]|\[\d+\])+?)(?:[)\]]|(?=[,;(]| - |$))",
    re.I,
)
MEANT_FOR = re.compile(r"(?<=\w) \(?for (?:the|my) \w+(?: \w+)?\)?$", re.I)  # which changes nothing
MIRRORED = re.compile(r"(?:led by|supported by|joined by)\b", re.I)
ROLL_CALL = re.compile(r"attached as: (\w+)", re.I)
BOOK_LABELS = ("faction keyword", "faction", "factions used", "army", "codex", "race")
COLUMNS = frozenset(
    words_of(
        "unit units name role wargear options upgrades models size pts points cost "
        "qty quantity number count total slot type notes"
    )
)
TALK = frozenset(
    [
        "i",
        "im",
        "ive",
        "id",
        "ill",
        "my",
        "me",
        "we",
        "our",
        "you",
        "your",
        "is",
        "are",
        "was",
        "it",
        "its",
        "this",
        "that",
        "here",
        "heres",
        "what",
        "so",
        "but",
        "be",
        "any",
        "thoughts",
        "thanks",
        "please",
        "think",
        "would",
        "will",
        "should",
        "could",
        "have",
        "how",
        "hi",
        "hello",
        "hey",
        "guys",
        "list",
        "advice",
        "feedback",
        "welcome",
        "comments",
        "critique",
        "they",
        "them",
        "not",
        "do",
        "for",
        "if",
        "against",
        "vs",
    ]
)


class Tie(NamedTuple):
    verb: Literal["joins", "rides in"]
    whom: str


@dataclass(eq=False)
class Said:
    """A line, taken apart."""

    line: Line
    phrases: list[Phrase]
    references: list[Tie] = field(default_factory=list)
    remark: str = ""  # of a line that is nothing else
    book: str = ""  # the exact title, on the heading of one of our own detachments
    custom_name: str = ""
    subtotal: float | None = None  # of a line that is only a sum

    @property
    def is_talk(self) -> bool:
        words = re.findall(r"[a-z]+", re.sub("['’]", "", self.line.text.casefold()))
        talk = sum(word in TALK for word in words)
        first = self.phrases[0] if self.phrases else None
        if first and first.count and not self.line.text.endswith("?") and talk < 3:
            return False
        return talk >= 2 or (talk == 1 and (len(words) < 4 or self.line.text[-1] in "?!:"))

    @property
    def begins_with_talk(self) -> bool:
        return bool(self.words) and self.words[0] in TALK

    @property
    def words(self) -> Words:
        return tuple(word for each in self.phrases for word in each.words)

    def rest(self, phrases: list[Phrase]) -> "Said":
        """Some of its phrases, as if the line began with them."""
        return replace(self, phrases=[*(replace(it, joint="") for it in phrases[:1]), *phrases[1:]])


@dataclass
class Skeleton:
    layout: TextStyle
    lines: list[Said] = field(default_factory=list)
    facts: dict[str, tuple[Line, str]] = field(default_factory=dict)
    total: tuple[Line, float] | None = None


def read_outline(text: str, effort: Effort) -> Skeleton:
    lines = list(read_lines(text))
    if not lines:
        raise DataError("The text is empty.")
    lines = unnumbered(as_plain_text(lines))
    outline = Skeleton(layout_of(lines))
    read = our_lines if outline.layout == "ours" else other_lines
    for said in read(outline, lines):
        effort.check()
        outline.lines.append(said)
    sums = [each for each in outline.lines if each.subtotal is not None]
    if sums and not outline.total:
        last, first = sums[-1], sums[0]
        after = outline.lines[outline.lines.index(last) + 1 :]
        is_marked = last is first or not last.line.written.lstrip().startswith("=")
        whole = last if is_marked and all(each.is_talk for each in after) else None
        whole = whole or (first if "total" in first.line.text.casefold() else None)
        if whole and whole.subtotal is not None and (whole is last or whole in outline.lines[:4]):
            outline.total = whole.line, whole.subtotal
            outline.lines.remove(whole)
    return outline


def unnumbered(lines: list[Line]) -> list[Line]:
    """Lines that begin with 1, 2, 3, 4 and so on are numbered, and those numbers count nothing."""
    found = {
        it.number: m for it in lines if (m := re.match(r"(\d\d?)(?: ?[-–:] ?| )(?=\w)", it.text))
    }
    if len(found) < 4 or [int(m[1]) for m in found.values()] != [*range(1, len(found) + 1)]:
        return lines
    return [
        replace(it, text=it.text[found[it.number].end() :]) if it.number in found else it
        for it in lines
    ]


def layout_of(lines: list[Line]) -> TextStyle:
    if any(line.remark and line.text.startswith("Revision") for line in lines):
        return "ours"
    if any(LAYOUTS["app"].match(line.text) for line in lines):
        return "app"
    marks = (line for line in lines if LAYOUTS["export"].match(line.text))
    if any(line.heading or "etachment" in line.text or "pts" not in line.text for line in marks):
        return "export"
    return "export" if any(line.written.startswith(("····", ". . ")) for line in lines) else "typed"


def is_sum(outline: Skeleton, line: Line) -> Said | None:
    found = TOTAL.match(line.text)
    rest = line.text[found.end() :] if found else ""
    if not found or (found["first"] and len(re.findall(r"[a-z]+", rest, re.I)) > 3):
        return None
    if line.text.casefold().startswith("limit") or "points limit" in line.text.casefold():
        outline.facts["limit"] = line, found["spent"] or found["first"]
        return Said(line, [])
    if limit := LIMIT.search(rest):
        outline.facts["limit"] = line, limit[1]
    return Said(line, [], subtotal=amount(found["spent"] or found["first"]))


def our_lines(outline: Skeleton, lines: list[Line]) -> Iterator[Said]:
    starts = {n - 2 for n, it in enumerate(lines) if it.remark and it.text.startswith("Revision")}
    first = max(0, min(starts))
    for number, line in enumerate(lines[:first]):
        label, _, value = line.text.partition(": ")
        if not number and label not in ("Player", "Army", "System"):
            outline.facts["name"] = line, line.written
        elif label == "Total" and (said := is_sum(outline, line)) and said.subtotal is not None:
            outline.total = line, said.subtotal
        elif label in ("Player", "System", "Notes"):
            outline.facts[label.casefold()] = line, line.written.partition(": ")[2] or value
    for number, line in enumerate(lines[first:], first):
        following = lines[number + 1] if number + 1 < len(lines) else None
        if number in starts:
            continue
        if number - 1 in starts:
            yield Said(line, phrases_of(line.text, literal=True), book=lines[number - 1].written)
        elif line.remark:
            if not line.text.startswith("Entry: "):
                yield Said(line, [], remark=line.written.removeprefix("> "))
        elif following and following.remark and following.text.startswith("Entry: "):
            named = re.fullmatch(r"(.*?)( #\d+)?( \([\d.,-]+\))?", line.written)
            name, label, price = named.groups("") if named else (line.text, "", "")
            entry = replace(line, text=following.text.removeprefix("Entry: ") + label + price)
            yield Said(entry, phrases_of(entry.text, literal=True), custom_name=name)
        else:
            yield Said(line, phrases_of(line.text, literal=True))


def other_lines(outline: Skeleton, lines: list[Line]) -> Iterator[Said]:
    details: Line | None = None
    listed = outline.layout != "typed"
    leads = listed and any(line.text.casefold().startswith("leading") for line in lines)
    for line in lines:
        if details and line.depth > details.depth and details.text.endswith(":"):
            continue
        details = (
            line if DETAILS.match(line.text) or (listed and PROFILES.match(line.text)) else None
        )
        if listed and APPENDIX.match(line.text):
            return
        mirrored = MIRRORED.match(line.text) or (leads and line.text.startswith("Attached to"))
        if (
            details
            or (set(words_of(line.text)) <= COLUMNS and re.search(r"[|\t]", line.written))
            or SIGNATURE.match(line.text)
            or (listed and mirrored)
        ):
            continue
        if said := is_sum(outline, line):
            yield from [said] if said.subtotal is not None else []
        elif said := as_fact(outline, line):
            yield from [said] if said.phrases or said.remark else []
        elif outline.layout == "export" and not line.heading:
            yield Said(line, phrases_of(line.text, literal=True))
        else:
            yield with_references(line)


def as_fact(outline: Skeleton, line: Line) -> Said | None:
    if ROLL_CALL.match(line.text):
        return Said(line, [], remark=line.text)
    in_header = line.written.startswith(("+ ", "& ")) and outline.layout == "app"
    found = FACT.fullmatch(line.text)
    label = found["label"].casefold() if found else ""
    if in_header and (label.startswith("enhancement") or line.written[0] == "&"):
        return Said(line, [])  # each is told again at its bearer
    if not found:
        return None
    if label in BOOK_LABELS and found["value"] and not (line.depth and outline.layout == "export"):
        heading = replace(line, text=found["value"], heading=True)
        return Said(heading, phrases_of(heading.text))
    label = {"player name": "player", "list name": "name", "note": "notes"}.get(label, label)
    if label in ("player", "system", "notes", "name") or (label == "warlord" and in_header):
        outline.facts[label] = line, found["value"]
        return Said(line, [])
    return None


def with_references(line: Line) -> Said:
    references, text = [], MEANT_FOR.sub("", line.text)
    for found in list(REFERENCE.finditer(text))[:4]:
        whom = next(iter(phrases_of(found["whom"])), None)
        stated = whom and amount_of(whom)
        kept = f"- {stated} pts" if stated and not found["whom"].endswith("]") else ""
        name = whom.raw if kept and whom else found["whom"]
        references.append(Tie("joins" if found["joins"] else "rides in", name.strip(" .")))
        text = text.replace(found[0], kept, 1)
    return Said(replace(line, text=text or line.text), phrases_of(text), references)
