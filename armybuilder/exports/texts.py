"""A sheet as text to paste: plain, Markdown, BBCode, or short enough for one chat message."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from armybuilder.sheet.build import ARMY_WIDE
from armybuilder.sheet.loadout import for_players, label, paid, pieces_text
from armybuilder.sheet.parts import Detachment, LoadoutLine, Piece, PlacedRow, Row, Sheet

DISCORD_LIMIT = 2000
INDENT = "  "


def one_line(text: str) -> str:
    """A line break in a name must not pass for the next unit."""
    return " ".join(text.split())


def particulars(sheet: Sheet) -> Iterator[LoadoutLine]:
    pairs = (
        ("Player", sheet.player),
        ("Event", sheet.event),
        ("Army", sheet.army),
        ("System", sheet.system),
        ("Total", sheet.total),
        *((fact.label, fact.value) for fact in sheet.facts),
        ("Status", sheet.verdict),
        *(("Declared", each) for each in sheet.declarations),
        *((problem.label, problem.message) for problem in sheet.problems),
        ("Notes", sheet.notes),
        ("Checksum", sheet.checksum),
    )
    return (LoadoutLine(name, value) for name, value in pairs if value)


def asides(detachment: Detachment) -> Iterator[str]:
    yield f"Revision {detachment.revision}"
    if detachment.within:
        yield f"Part of {detachment.within}"
    if detachment.notes:
        yield f"Notes: {detachment.notes}"


def plain_text(sheet: Sheet) -> str:
    """Regular enough to be read back: "-" starts an option, ">" a remark, and a unit inside
    another is indented. Units that are alike are written out, so a number counts only models."""
    lines = [one_line(each) for each in (sheet.name, *map(str, particulars(sheet)))]
    for detachment in sheet.detachments:
        lines += [
            "",
            one_line(detachment.book),
            one_line(f"{detachment.name} ({detachment.points})"),
        ]
        lines += [one_line(f"> {aside}") for aside in asides(detachment)]
        roles = [(role.name, role.rows) for role in detachment.all_roles]
        if detachment.switches:
            wide = roles.pop(0)[1] if roles and roles[0][0] == ARMY_WIDE else []
            roles.insert(0, (ARMY_WIDE, [*detachment.switches, *wide]))
        for name, rows in roles:
            lines += ["", one_line(name), *plain_rows(rows)]
    return "\n".join(lines) + "\n"


def chosen(pieces: Iterable[Piece], holders: int = 1) -> tuple[Piece, ...]:
    """Free wargear that they all have needs no number, which would read as each one's."""
    return tuple(
        replace(
            it,
            number=1 if it.is_pooled and it.number == holders and not it.points else it.number,
            parts=chosen(it.parts, it.number),
        )
        for it in pieces
        if not it.is_issued
    )


def plain_rows(rows: Iterable[Row]) -> Iterator[str]:
    for row in rows:
        details = [
            *([f"> Entry: {row.entry}"] if row.entry else []),
            *(f"- {LoadoutLine(label(it), pieces_text(it.parts))}" for it in chosen(row.pieces)),
            *([f"> Models: {row.models}"] if row.models > 1 else []),
            *(f"> {remark}" for remark in (*row.remarks, *row.statements)),
            *([f"> Notes: {row.notes}"] if row.notes else []),
        ]
        within = [INDENT + line for line in (*map(one_line, details), *plain_rows(row.inner))]
        yield from [one_line(f"{row.name} ({row.points})"), *within] * row.copies


@dataclass(frozen=True)
class Markup:
    """Patterns, in which `{}` stands for text that has been escaped."""

    escape: Callable[[str], str]
    title: str
    heading: str
    subheading: str
    bold: str
    italic: str
    bullet: str
    inside: str  # once for each unit that holds this one

    def __call__(self, pattern: str, text: str) -> str:
        return pattern.format(self.escape(one_line(text)))

    def write(self, sheet: Sheet) -> str:
        lines = [self(self.title, sheet.name), ""]
        for line in particulars(sheet):
            lines.append(self(self.bullet + self.bold, f"{line.label}:") + self(" {}", line.text))
        for detachment in sheet.detachments:
            about = " · ".join((detachment.book, *asides(detachment)))
            heading = self(self.heading, f"{detachment.name} ({detachment.points} pts)")
            lines += ["", heading, "", self(self.italic, about)]
            for role in detachment.roles:
                lines += ["", self(self.subheading, role.name), *map(self.unit, role.entries)]
        return "\n".join(lines) + "\n"

    def unit(self, entry: PlacedRow) -> str:
        row = entry.row
        figures = " · ".join(filter(None, (f"{entry.points} pts", entry.particulars)))
        remarks = " · ".join(filter(None, (*row.remarks, row.notes)))
        words = [self(self.inside * entry.depth + self.bullet + self.bold, entry.name)]
        words.append(self("({})", figures))
        if row.lines:
            words.append(self("{}.", "; ".join(map(str, row.lines))))
        if remarks:
            words.append(self(self.italic, remarks))
        return " ".join(words)


def escape_markdown(text: str) -> str:
    return re.sub(r"[\\`*_~|\[\]<>#&$]", r"\\\g<0>", text)


def escape_bbcode(text: str) -> str:
    """Forums agree on no way to quote a square bracket."""
    return text.replace("[", "(").replace("]", ")")


markdown = Markup(escape_markdown, "# {}", "## {}", "### {}", "**{}**", "*{}*", "- ", INDENT).write
bbcode = Markup(
    escape_bbcode, "[b][u]{}[/u][/b]", "[b]{}[/b]", "[u]{}[/u]", "[b]{}[/b]", "[i]{}[/i]", "", "– "
).write


def summary(sheet: Sheet) -> str:
    """The fullest that fits: with paid upgrades, without them, or with the last roles left off."""
    head = [
        f"**{chat(sheet.name)}**",
        chat(" · ".join(filter(None, (sheet.army[:200], sheet.total, sheet.verdict)))),
    ]
    if sheet.declarations:
        head[-1] += " · with house rules or declarations"
    foot = [f"<{sheet.link}>"] if sheet.link else []
    body = list(summary_lines(sheet, upgrades=True))
    if not fits([*head, *body, *foot]):
        body = list(summary_lines(sheet, upgrades=False))
    if not fits([*head, *body, *foot]):
        foot.insert(0, "…and more than one message can hold.")
        while body and not fits([*head, *body, *foot]):
            body.pop()
    return "\n".join([*head, *body, *foot])


def fits(lines: list[str]) -> bool:
    return len("\n".join(lines).encode("utf-16-le")) // 2 <= DISCORD_LIMIT


def chat(text: str) -> str:
    """With a zero-width space after "@", a name cannot summon a whole server."""
    return escape_markdown(one_line(text)).replace("@", "@\u200b")


def bought(row: Row) -> list[str]:
    """What an army-wide choice says is in its options, which are mostly free."""
    if not row.subtotal:
        return [piece.name for piece in for_players(row.pieces)]
    return paid(row.pieces)


def summary_lines(sheet: Sheet, *, upgrades: bool) -> Iterator[str]:
    for detachment in sheet.detachments:
        if len(sheet.detachments) > 1:
            yield f"__{chat(detachment.name)}, {chat(detachment.book)}__"
        asked = {row.name for row in detachment.heading.rows} if detachment.heading else ()
        if answers := [fact.value for fact in sheet.facts if fact.label in asked]:
            yield chat(" · ".join(answers))
        for role in detachment.roles:
            yield f"**{chat(role.name)}**"
            for entry in role.entries:
                row = entry.row
                told = [f"{row.models} models"] if row.models > 1 else []
                told += bought(row) if upgrades else []
                line = LoadoutLine(f"{entry.name} ({entry.points})", ", ".join(told))
                yield f"{INDENT * entry.depth}- {chat(str(line))}"
