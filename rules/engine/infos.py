"""The profiles and rules that an entry has, with their links followed."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from codex.schema import (
    Characteristic,
    Codex,
    Info,
    InfoGroup,
    InfoLink,
    Modifier,
    Option,
    Profile,
    Rule,
)
from codex.schema.option import by_field

Modifiers = dict[str, list[Modifier]]


class GatedInfo(NamedTuple):
    info: Profile | Rule
    modifiers: Modifiers
    # Its own hidden flag and those of the groups around it, each with its modifiers.
    gates: tuple[tuple[bool, list[Modifier]], ...]


class Linked(NamedTuple):
    info: Profile | Rule
    groups: tuple[InfoGroup, ...]  # around it, the nearest first


def followed(
    infos: Iterable[Info], codex: Codex, groups: tuple[InfoGroup, ...] = ()
) -> Iterator[Linked]:
    """Each carries the hidden flag and the modifiers of the link that led to it."""
    for written in infos:
        info = codex.info(written.target) if isinstance(written, InfoLink) else written
        if info is None or isinstance(info, InfoLink):
            continue
        if info is not written and (written.hidden or written.modifiers or written.unknown):
            hidden, modifiers = info.hidden or written.hidden, info.modifiers + written.modifiers
            unknown = info.unknown + written.unknown
            info = replace(info, hidden=hidden, modifiers=modifiers, unknown=unknown)
        if isinstance(info, InfoGroup):
            yield from followed(info.info, codex, (info, *groups))
        else:
            yield Linked(info, groups)


def is_hiding(modifier: Modifier) -> bool:
    return modifier.field == "hidden" and not modifier.aim


def is_fixed(info: Info) -> bool:
    """Whether it shows whatever else a list holds."""
    return not info.hidden and not any(map(is_hiding, info.modifiers))


def flatten(infos: Iterable[Info], codex: Codex) -> Iterator[GatedInfo]:
    for info, groups in followed(infos, codex):
        gates = tuple(
            (each.hidden, [modifier for modifier in each.modifiers if is_hiding(modifier)])
            for each in (info, *groups)
        )
        bare = replace(info, hidden=False, modifiers=())
        ordered = in_order(bare, codex) if isinstance(bare, Profile) else bare
        yield GatedInfo(ordered, by_field(info.modifiers), gates)


def in_order(profile: Profile, codex: Codex) -> Profile:
    """With the columns of its profile type, whatever order the file has them in."""
    profile_type = codex.profile_types.get(profile.type)
    if profile_type is None:
        return profile
    written = {each.type: each for each in profile.characteristics}
    columns = [
        Characteristic(id, name, written.pop(id).value if id in written else "")
        for id, name in profile_type.characteristics.items()
    ]
    characteristics = (*columns, *written.values())
    return replace(profile, type_name=profile_type.name, characteristics=characteristics)


def items_of(option: Option) -> tuple[GatedInfo, ...]:
    items = tuple(flatten(option.info, option.codex))
    if supplied := option.codex.game.supplied_profiles(option):
        ours = {item.info.id: item for item in flatten(supplied, option.codex)}
        mended = [ours.pop(item.info.id, item) for item in items]
        return (*mended, *ours.values())
    return items
