"""A unit's own weapons, each once with the number that it has."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from codex.schema import Profile
from rules.army.datasheet import WeaponLine, WeaponTable
from rules.games.modern.datasheets.components import Component, one_line
from rules.words import comparable

MODE = "➤"
KEYWORDS = "Keywords"
FIRST = ("ranged weapons", "melee weapons")
SEVERAL = re.compile(r"(\d{1,2})x? (.+?)s?")


def tables(components: Sequence[Component]) -> tuple[WeaponTable, ...]:
    found: dict[tuple[str, tuple[str, ...]], dict[object, WeaponLine]] = {}
    for component in components:
        for profile in dict.fromkeys(component.weapons):
            line = line_of(profile, component.number * mounted(component, profile))
            columns = tuple(it.name for it in profile.characteristics if it.name != KEYWORDS)
            lines = found.setdefault((one_line(profile.type_name), columns), {})
            key = comparable(line.name), line.values, frozenset(map(comparable, line.keywords))
            known = lines.get(key)
            lines[key] = replace(known, number=known.number + line.number) if known else line
    made = [
        WeaponTable(title, columns, tuple(sorted(lines.values(), key=weapon_name)))
        for (title, columns), lines in found.items()
    ]
    return tuple(sorted(made, key=place))


def place(table: WeaponTable) -> int:
    title = table.title.casefold()
    return FIRST.index(title) if title in FIRST else len(FIRST)


def weapon_name(line: WeaponLine) -> str:
    """Without its mode, so that a weapon's modes keep the book's order."""
    return re.split(" [-–] ", comparable(line.name))[0] if line.is_mode else comparable(line.name)


def mounted(component: Component, profile: Profile) -> int:
    """An entry such as "2 Heavy bolters" may hold the profile of one."""
    several = SEVERAL.fullmatch(comparable(component.name))
    is_of_these = several and comparable(profile.name).lstrip(f"{MODE} ").startswith(several[2])
    return int(several[1]) if several and is_of_these else 1


def line_of(profile: Profile, number: int) -> WeaponLine:
    cells = {each.name: one_line(each.value) for each in profile.characteristics}
    words = (each.strip(" -") for each in cells.pop(KEYWORDS, "").split(","))
    name = one_line(profile.name)
    return WeaponLine(
        name=name.removeprefix(MODE).strip(),
        number=number,
        values=tuple(value or "-" for value in cells.values()),
        keywords=tuple({comparable(each): each for each in words if each}.values()),
        is_mode=name.startswith(MODE),
    )
