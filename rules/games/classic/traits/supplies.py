"""The stat lines and weapons that a file lacks, from our facts."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from codex.schema import Characteristic, Codex, Option, Profile
from codex.schema.info import has_figures
from codex.schema.traits import Issued
from rules.engine.infos import in_order
from rules.games.classic.editions import read_yaml
from rules.games.classic.traits import printed
from rules.games.classic.traits.names import plain

ARMOURY = Path(__file__).parent.parent / "armoury.yaml"
SUPPLIED = "supplied."  # begins the id of a profile that is wholly ours
COLUMNS = {
    "Unit": ("WS", "BS", "S", "T", "W", "I", "A", "LD", "Save"),
    "Vehicle": ("BS", "Front", "Side", "Rear", "HP"),
    "Walker": ("WS", "BS", "S", "Front", "Side", "Rear", "I", "A", "HP"),
    "Weapon": ("Range", "Strength", "AP", "Type"),
}
NUMBERED = re.compile(r"(\d) x (.+)")
LINKED = re.compile(r"twin.?linked ", re.I)
MOUNTING = re.compile(r"^(built in|pintle( mounted)?) ")


def supplied(option: Option, traits: Mapping[str, Any]) -> dict[str, Any]:
    """`traits` are those settled so far, with the facts that are no traits."""
    codex, own = option.codex, printed.profiles(option)
    lines = list(filter(has_figures, option.derive(printed.stat_lines)))
    profiles = []
    if traits.get("line") and (traits["models"] or traits.get("promotes")) and not lines:
        name = traits.get("called") or option.name.strip()
        profiles.append(stat_line(name, traits["line"], traits["types"], codex))
    if cells := traits.get("cells"):
        whole = [in_order(line, codex) for line in lines]  # a blank cell may be left out
        mended = (filled(line, cells, traits.get("wrong", ())) for line in whole)
        profiles += (line for line in mended if line not in whole)
    is_wargear = not (traits["models"] or traits.get("unit") or traits.get("promotes"))
    if traits.get("armoury") and is_wargear and not own:
        profiles += wargear(option.name, codex)
    return {
        "profiles": tuple(profiles),
        "carried": tuple(issued(each, codex) for each in traits.get("carries", ())),
        "in_hand": tuple(issued(each, codex) for each in traits.get("hands", ())),
    }


def filled(line: Profile, cells: Mapping[str, str], wrong: Sequence[str]) -> Profile:
    """What its authors or a host have since put there stays."""
    columns = (
        replace(each, value=cells[each.name])
        if each.name in cells and each.value.strip() in ("", *wrong)
        else each
        for each in line.characteristics
    )
    return replace(line, characteristics=tuple(columns))


def stat_line(name: str, line: str, types: Sequence[str], codex: Codex) -> Profile:
    table = next((each for each in ("Walker", "Vehicle") if each in types), "Unit")
    table = "Vehicle" if "Fortification" in types else table  # as the data files its buildings
    values = dict(zip(COLUMNS[table], line.split(), strict=True))
    if table == "Unit":
        body = " ".join(each for each in types if each != "Character")
        values["Unit Type"] = body + " (Character)" * ("Character" in types)
    else:
        values["Type"] = ", ".join(each for each in types if each != "Vehicle") or "Vehicle"
    return profile(name, table, values, codex)


def profile(name: str, table: str, values: Mapping[str, str], codex: Codex | None) -> Profile:
    """In the game system's own table of that name, so that it stands among the data's."""
    kinds = codex.profile_types.values() if codex else ()
    kind = next((each for each in kinds if each.name == table), None)
    ids = {column.casefold(): id for id, column in kind.characteristics.items()} if kind else {}
    columns = (Characteristic(ids.get(it.casefold(), it), it, values[it]) for it in values)
    found = Profile(
        id=SUPPLIED + name,
        name=name,
        type=kind.id if kind else "",
        type_name=table,
        characteristics=tuple(columns),
    )
    return in_order(found, codex) if codex else found


def key(name: str) -> str:
    return MOUNTING.sub("", plain(name)).replace(" ", "").removesuffix("s")


@cache
def armoury_file() -> dict[str, Any]:
    return dict(read_yaml(ARMOURY))


@cache
def descriptions() -> dict[str, tuple[str, str]]:
    return {key(name): (name, text) for name, text in armoury_file()["wargear"].items()}


@cache
def armoury() -> dict[str, tuple[str, dict[str, str]]]:
    """Each weapon's name, and its line for each way of firing."""
    written = armoury_file()
    found = {
        key(name): (name, lines if isinstance(lines, dict) else {"": lines})
        for name, lines in written["weapons"].items()
    }
    return found | {key(other): found[key(name)] for other, name in written["also"].items()}


def weapon(written: str, codex: Codex | None) -> Iterator[Profile]:
    name, lines = armoury().get(key(LINKED.sub("", written)), ("", {}))
    before, after = ("Twin-linked ", ", Twin-linked") if LINKED.match(written) else ("", "")
    for way, line in lines.items():
        values = dict(zip(COLUMNS["Weapon"], (line + after).split(maxsplit=3), strict=True))
        yield profile(before + name + (way and f" ({way})"), "Weapon", values, codex)


def wargear(written: str, codex: Codex) -> Iterator[Profile]:
    yield from weapon(written, codex)
    if described := descriptions().get(key(written)):
        yield profile(described[0], "Wargear Item", {"Description": described[1]}, codex)


def our_profiles() -> list[Profile]:
    names = dict.fromkeys(name for name, _ in armoury().values())
    return [profile for name in names for profile in weapon(name, None)]


def issued(written: str, codex: Codex) -> Issued:
    first, *instead = written.split(" | ")
    number, name = found.groups() if (found := NUMBERED.fullmatch(first)) else (1, first)
    return Issued(name, int(number), tuple(wargear(name, codex)), tuple(instead))
