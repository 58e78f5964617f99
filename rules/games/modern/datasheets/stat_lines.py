"""One line for the models that have the same figures, with the invulnerable save at its end."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from codex.schema import Profile
from rules.army.datasheet import StatLine
from rules.engine.tree import Node
from rules.games.modern.datasheets.components import Component, model_name, one_line, text_of
from rules.games.modern.datasheets.saves import Save, is_innate, saves_in
from rules.words import comparable

INVULNERABLE = "Inv"
HEADINGS = {"sv": "Sv", "ld": "Ld", "insv": INVULNERABLE}
ROLLS = ("Sv", "Ld", INVULNERABLE)
ANNOTATED = re.compile(r"(.+?) \((.+)\)")
WRITTEN = re.compile(r"([2-6])\+\s*(?:(\*)|\((\w+)\))?")


class Figures(NamedTuple):
    columns: tuple[str, ...]
    lines: tuple[StatLine, ...]
    footnotes: tuple[str, ...]
    counted: list[str]  # the wargear that the data says it has counted in them


def figures(components: Sequence[Component], company: Sequence[Sequence[Component]]) -> Figures:
    saves = [save for _, save in saves_in(components, bool(company))]
    models = tuple(each.node for each in components if each.is_model)
    for other in company:
        shared = (save for _, save in saves_in(other, is_attached=True) if save.is_shared)
        saves += (save._replace(models=models) for save in shared)

    footnotes: list[str] = []
    rows = []
    counted: dict[str, None] = {}
    wargear = {comparable(it.name) for each in components for it in each.abilities}
    wargear |= {comparable(each.name) for each in components}
    for model, profile, number in profiles(components):
        cells = cells_of(profile)
        own = [each for each in saves if model in each.models]
        cells[INVULNERABLE] = with_saves(cells.pop(INVULNERABLE, ""), own, components, footnotes)
        name = one_line(profile.name)
        if (noted := ANNOTATED.fullmatch(name)) and comparable(noted[2]) in wargear:
            name, counted[noted[2]] = noted[1], None
        rows.append((name, number, cells))

    columns = dict.fromkeys(name for *_, cells in rows for name, value in cells.items() if value)
    headings = tuple(sorted(columns, key=INVULNERABLE.__eq__))
    alike: dict[tuple[str, ...], dict[str, int]] = {}
    for name, number, cells in rows:
        names = alike.setdefault(tuple(cells.get(each) or "-" for each in headings), {})
        names[name] = names.get(name, 0) + number
    lines = (
        StatLine(", ".join(names), sum(names.values()), values) for values, names in alike.items()
    )
    marked = (f"{'*' * place} {text}" for place, text in enumerate(footnotes, 1))
    return Figures(headings, tuple(lines), tuple(marked), list(counted))


def cells_of(profile: Profile) -> dict[str, str]:
    """With the plus of a roll, where the data has left it out."""
    written = profile.characteristics
    cells = {HEADINGS.get(it.name.casefold(), it.name): one_line(it.value) for it in written}
    return {name: it + "+" * (name in ROLLS and it.isdecimal()) for name, it in cells.items()}


def profiles(components: Sequence[Component]) -> Iterator[tuple[Node, Profile, int]]:
    """Each model's, with how many have it. One that has none takes the unit's that is named most
    like it. A second profile of one model is another form of it, which counts no models."""
    by_bearer: dict[Node | None, list[Profile]] = {}
    for component in components:
        by_bearer.setdefault(component.bearer, []).extend(component.stat_lines)
    models = [each for each in components if each.is_model]
    common = by_bearer.get(None) or [line for lines in by_bearer.values() for line in lines]
    for model in models:
        node = model.node
        own = by_bearer[node] or nearest(model_name(node), common)
        for place, profile in enumerate(dict.fromkeys(own)):
            yield node, profile, 0 if place else model.number * node.option.traits.models
    if not models:  # a squad that is yet to be filled
        yield from ((components[0].node, profile, 0) for profile in common)


def nearest(name: str, lines: Sequence[Profile]) -> list[Profile]:
    def likeness(line: Profile) -> float:
        return SequenceMatcher(None, comparable(name), comparable(line.name)).ratio()

    return [max(lines, key=likeness)] if len(lines) > 1 else list(lines)


def with_saves(
    written: str, saves: list[Save], components: Sequence[Component], footnotes: list[str]
) -> str:
    """The best that always holds, then each better one that has a limit: "5+/4+*"."""
    if column := WRITTEN.fullmatch(written):
        roll, star, against = int(column[1]), column[2], column[3]
        if against:
            saves = [*saves, Save(roll, (), f"Against {against.casefold()} attacks only.")]
        elif not (star and any(each.roll == roll and each.limit for each in saves)):
            saves = [*saves, Save(roll, (), meaning_of_star(components) if star else "")]
    elif written.strip("-"):
        return written
    always = min((each.roll for each in saves if not each.limit), default=7)
    shown = [f"{always}+"] if always < 7 else []
    better = dict.fromkeys((each.roll, each.limit) for each in saves if each.roll < always)
    for roll, limit in better:
        if limit not in footnotes:
            footnotes.append(limit)
        shown.append(f"{roll}+{'*' * (footnotes.index(limit) + 1)}")
    return "/".join(shown)


def meaning_of_star(components: Sequence[Component]) -> str:
    told = (text_of(it) for component in components for it in component.abilities if is_innate(it))
    return one_line(next(told, "It has a limit that the game data does not give."))
