"""The stat lines that a unit shows."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from codex.schema import Profile
from codex.schema.info import has_figures, is_stat_line
from codex.schema.traits import CHARACTER
from rules.army.unit import Model, Unit
from rules.engine.tree import Node

TYPE_COLUMN = "Unit Type"


def stat_lines(unit: Unit | None, node: Node, profiles: list[Profile]) -> list[Profile]:
    """Its models' as equipped, then any others, but for those of options that it did not take."""
    models = unit.models if unit else []
    equipped = [line for model in models for line in lines_of(model, models)]
    used = {profile.id for profile in equipped}
    offered = {option.name for option in node.option.choices.values()}
    untaken = offered - {child.option.name for child in node.children}
    others = (p for p in profiles if is_stat_line(p) and p.id not in used)
    found = (*equipped, *(p for p in others if not equipped or p.name not in untaken))
    return list(filter(has_figures, found))


def lines_of(model: Model, comrades: Sequence[Model]) -> Iterator[Profile]:
    """One that differs from a comrade's of the same name says why."""
    for line in (*model.profiles, *model.variants):
        unlike = (
            other
            for other in comrades
            if model.altered_by
            and any(each.name == line.name and each != line for each in other.profiles)
        )
        why = [
            name for other in unlike for name in model.altered_by if name not in other.altered_by
        ]
        named = replace(line, name=" + ".join(dict.fromkeys((line.name, *why)))) if why else line
        yield with_types(named, model.types) if len(model.profiles) == 1 else named


def with_types(line: Profile, types: tuple[str, ...]) -> Profile:
    """The data seldom lets a jump pack or a bike change that column."""
    body = [each for each in types if each != CHARACTER]
    for place, column in enumerate(line.characteristics):
        if column.name == TYPE_COLUMN and any(
            it.lower() not in column.value.lower() for it in body
        ):
            mended = replace(
                column, value=" ".join(body) + f" ({CHARACTER})" * (CHARACTER in types)
            )
            columns = line.characteristics
            return replace(line, characteristics=(*columns[:place], mended, *columns[place + 1 :]))
    return line
