"""Several units' stat lines in one table."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from armybuilder.library.datasheets import PrintedUnit
from armybuilder.sheet.parts import Table
from armybuilder.sheet.reference import stat_tables
from codex.schema import Profile
from rules.words import comparable


def side_by_side(units: Sequence[tuple[PrintedUnit, str]]) -> tuple[Table, ...]:
    """Each unit comes with its book's name. A row says whose it is, as briefly as it can."""
    namesakes = Counter(comparable(sheet.name) for sheet, _ in units)

    def lines(sheet: PrintedUnit, book: str) -> Iterator[Profile]:
        for line in sheet.stat_lines:
            whose = [line.name.strip()]
            whose += [sheet.name] * (comparable(sheet.name) != comparable(line.name))
            whose += [book] * (namesakes[comparable(sheet.name)] > 1)
            yield replace(line, name=" · ".join(whose))

    return stat_tables(line for unit in units for line in lines(*unit))
