"""Several units' stat lines in one table."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from armybuilder.library.datasheets import PrintedUnit
from armybuilder.sheet.parts import Stats, Table
from armybuilder.sheet.reference import stat_tables
from codex.schema import Profile
from rules.words import comparable

APART = "\0"  # within a name, so that rows of two units never merge


def side_by_side(units: Sequence[tuple[PrintedUnit, str]]) -> tuple[Table, ...]:
    """Each unit comes with its book's name. A row says whose it is, as briefly as it can."""
    namesakes = Counter(comparable(sheet.name) for sheet, _ in units)

    def lines(sheet: PrintedUnit, book: str) -> Iterator[Profile]:
        for line in sheet.stat_lines:
            whose = [sheet.name] * (comparable(sheet.name) != comparable(line.name))
            whose += [book] * (namesakes[comparable(sheet.name)] > 1)
            yield replace(line, name=f"{line.name.strip()}{APART}{' · '.join(whose)}")

    tables = stat_tables(line for unit in units for line in lines(*unit))
    return tuple(replace(table, rows=tuple(map(owner_below, table.rows))) for table in tables)


def owner_below(row: Stats) -> Stats:
    name, _, whose = row.cells[0].partition(APART)
    return Stats((name, *row.cells[1:]), " · ".join(filter(None, (whose, row.below))))
