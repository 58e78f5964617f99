"""Profiles as tables and rules as terms. Those that say the same appear once; those that only
share a name all appear."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec.structs import replace

from armybuilder.sheet.parts import Stats, Table, Term
from codex.schema import Codex, Profile, Rule
from codex.schema.info import is_stat_line, is_weapon
from rules.markup import compact, unmarked, without_gaps
from rules.words import without_parameter

LONGEST_FIGURE = 9  # characters, as in 12"-240"
LONGEST_CELL = 90
MOST_FIGURES = 12  # that leave a card room for a column of words
TYPE_COLUMNS = ("type", "unit type")
PAGE_COLUMNS = ("pg", "page", "ref")
BLANK = ("", "N/A")
SOURCE = re.compile(r"\(see [^()]*\)", re.I)

Cells = tuple[str, ...]


def tables(profiles: Iterable[Profile]) -> tuple[Table, ...]:
    return tabulated(tuple(profiles))


@lru_cache(maxsize=512)  # one unit's are asked for at every click
def tabulated(profiles: tuple[Profile, ...]) -> tuple[Table, ...]:
    rows: dict[Cells, dict[Cells, Cells]] = {}
    for profile in profiles:
        columns = (profile.type_name, *(each.name for each in profile.characteristics))
        values = (compact(each.value) for each in profile.characteristics)
        row = (profile.name.strip(), *values)
        gist = tuple(cell.casefold().replace('"', "") for cell in row)  # 24" is 24
        rows.setdefault(columns, {}).setdefault(gist, row)
    return tuple(table(columns, list(found.values())) for columns, found in rows.items())


def table(columns: Cells, rows: list[Cells]) -> Table:
    """There is room for the names, the figures and one column of words. Any other words go on a
    line below their row, and a column that is empty throughout is left out."""
    widths = {i: max(len(unmarked(row[i])) for row in rows) for i in range(1, len(columns))}
    widths = {i: width for i, width in widths.items() if any(row[i] not in BLANK for row in rows)}
    wordy = [i for i, width in widths.items() if width > LONGEST_FIGURE or "Type" in columns[i]]
    wrapped = [i for i in wordy if widths[i] <= LONGEST_CELL][:1]
    wrapped *= len(widths) - len(wordy) <= MOST_FIGURES
    below = [i for i in wordy if i not in wrapped]
    kept = [0, *(i for i in widths if i not in below)]
    kept.sort(key=lambda i: columns[i].casefold() in PAGE_COLUMNS and i > 0)
    return Table(
        columns=tuple(columns[i] for i in kept),
        wordy=tuple(i in (0, *wrapped) for i in kept),
        rows=tuple(
            Stats(
                cells=tuple(row[i] for i in kept),
                below=run_together([f"{columns[i]}: {row[i]}" for i in below if row[i]]),
            )
            for row in rows
        ),
    )


def run_together(texts: list[str]) -> str:
    return ("\n" if any("\n" in each for each in texts) else " · ").join(texts)


def values(profile: Profile, *, pages: bool) -> list[str]:
    columns = profile.characteristics
    return [each.value for each in columns if (each.name.casefold() in PAGE_COLUMNS) == pages]


def is_in_words(profile: Profile) -> bool:
    """A description, which reads better among the rules than in a table."""
    return len(values(profile, pages=False)) <= 1


def term(info: Profile | Rule, codex: Codex) -> Term:
    """Where the data has no text, the page to find it on."""
    if isinstance(info, Rule):
        written, page = info.text, info.page
    else:
        written = "".join(values(info, pages=False))
        page = "".join(values(info, pages=True)) or info.page
    text = without_gaps(written)
    if not text and page.strip("0 "):
        book = codex.publications.get(info.publication, info.publication)
        text = f"See {book}, page {page}." if book else f"See page {page}."
    return Term(info.name.strip(), text)


def terms(profiles: Iterable[Profile], rules: Iterable[Rule], codex: Codex) -> Iterator[Term]:
    yield from (term(each, codex) for each in profiles if is_in_words(each))
    yield from (term(each, codex) for each in rules)


def in_order(found: Iterable[Term]) -> tuple[Term, ...]:
    namesakes: dict[str, list[Term]] = {}
    for each in dict.fromkeys(each for each in found if each.text):
        namesakes.setdefault(each.name.casefold(), []).append(each)

    def is_repeated(each: Term) -> bool:
        """As "Hatred (Orks)" is, where it has the very text of "Hatred"."""
        plain = without_parameter(each.name)
        others = namesakes.get(plain.casefold(), ()) if plain != each.name else ()
        return any(gist_of(other.text) == gist_of(each.text) for other in others)

    ordered = (each for name in sorted(namesakes) for each in distinct(namesakes[name]))
    return tuple(each for each in ordered if not is_repeated(each))


def distinct(namesakes: list[Term]) -> Iterable[Term]:
    return {gist_of(each.text): each for each in namesakes}.values() if namesakes[1:] else namesakes


def gist_of(text: str) -> str:
    """Copies of a text differ in case and punctuation, and in where they send the reader."""
    return re.sub(r"[^\w+-]", "", SOURCE.sub("", text)).casefold()


def armoury(profiles: Iterable[Profile]) -> tuple[Table, ...]:
    """Tables of what is neither a model nor a description: weapons, mostly."""
    gear = (each for each in profiles if not is_stat_line(each) and not is_in_words(each))
    return tables(sorted(gear, key=lambda each: (not is_weapon(each), each.name.casefold())))


def stat_tables(profiles: Iterable[Profile]) -> tuple[Table, ...]:
    """Without the unit type and the page, which would crowd the figures on a phone."""
    left_out = (*TYPE_COLUMNS, *PAGE_COLUMNS)

    def figures(profile: Profile) -> Profile:
        kept = (each for each in profile.characteristics if each.name.lower() not in left_out)
        return replace(profile, characteristics=tuple(kept))

    return tables(map(figures, profiles))
