"""Profiles as tables and rules as terms. Those that are identical appear once; those that only
share a name all appear."""

from collections.abc import Iterable, Sequence

from armybuilder.exports.sheet.parts import Reference, Table, Term
from codex.schema import Codex, Profile, Rule

LONGEST_FIGURE = 9  # characters, as in 12"-240"


def table(columns: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> Table:
    unique = tuple(dict.fromkeys(rows))
    wordy = (
        any(len(cell) > LONGEST_FIGURE for cell in cells) for cells in zip(*unique, strict=True)
    )
    return Table(columns, unique, (True, *list(wordy)[1:]))


def tables(profiles: Iterable[Profile]) -> tuple[Table, ...]:
    rows: dict[tuple[str, ...], list[tuple[str, ...]]] = {}
    for profile in profiles:
        columns = (profile.type_name, *(each.name for each in profile.characteristics))
        values = (" ".join(each.value.split()) for each in profile.characteristics)
        rows.setdefault(columns, []).append((profile.name.strip(), *values))
    return tuple(table(columns, found) for columns, found in rows.items())


def term(info: Profile | Rule, codex: Codex) -> Term:
    """Where the data has no text, the page to find it on."""
    written = info.text if isinstance(info, Rule) else info.characteristics[0].value
    paragraphs = (" ".join(line.split()) for line in written.splitlines())
    text = "\n".join(filter(None, paragraphs))
    if not text and info.page.strip("0 "):
        book = codex.publications.get(info.publication, info.publication)
        text = f"See {book}, page {info.page}." if book else f"See page {info.page}."
    return Term(info.name.strip(), text)


def reference(profiles: Sequence[Profile], rules: Iterable[Rule], codex: Codex) -> Reference:
    in_words = [each for each in profiles if len(each.characteristics) == 1]
    return Reference(
        tables(each for each in profiles if len(each.characteristics) > 1),
        in_order(term(info, codex) for info in (*in_words, *rules)),
    )


def in_order(terms: Iterable[Term]) -> tuple[Term, ...]:
    unique = dict.fromkeys(each for each in terms if each.text)
    return tuple(sorted(unique, key=lambda each: each.name.casefold()))


def combined(references: Sequence[Reference]) -> Reference:
    rows: dict[tuple[str, ...], list[tuple[str, ...]]] = {}
    for each in references:
        for found in each.tables:
            rows.setdefault(found.columns, []).extend(found.rows)
    return Reference(
        tuple(
            table(columns, sorted(found, key=lambda row: row[0].casefold()))
            for columns, found in rows.items()
        ),
        in_order(found for each in references for found in each.terms),
    )
