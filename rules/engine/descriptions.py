"""The profiles and rules that a selection shows, with modifiers applied."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from codex.schema import (
    Codex,
    Modifier,
    Option,
    Profile,
    Rule,
)
from codex.schema.option import by_field, in_stages
from rules.engine.aiming import PROFILES, received
from rules.engine.formats import formatted
from rules.engine.infos import GatedInfo, flatten, items_of
from rules.engine.modifiers import modified_flag, modified_text
from rules.engine.texts import annotated
from rules.engine.tree import Force, Holder, Node


class Description(NamedTuple):
    profiles: tuple[Profile, ...]
    rules: tuple[Rule, ...]


def modified(item: GatedInfo, asker: Holder) -> Profile | Rule:
    info = item.info
    if not item.modifiers.keys() - {"hidden"}:
        return info

    def text(value: str, field: str, is_characteristic: bool = False) -> str:
        return modified_text(value, item.modifiers.get(field, ()), asker, is_characteristic)

    name, page = annotated(text(info.name, "name"), text("", "annotation")), text(info.page, "page")
    if isinstance(info, Rule):
        return replace(info, name=name, page=page, text=text(info.text, "description"))
    columns = tuple(replace(c, value=text(c.value, c.type, True)) for c in info.characteristics)
    return replace(info, name=name, page=page, characteristics=columns)


def shown(items: Iterable[GatedInfo], asker: Holder) -> Description:
    infos = []
    for item in items:
        for hidden, modifiers in item.gates:
            if modified_flag(hidden, modifiers, asker) if modifiers else hidden:
                break
        else:
            infos.append(modified(item, asker) if item.modifiers else item.info)
    return sort_out(infos, asker.force.codex)


def sort_out(infos: list[Profile | Rule], codex: Codex) -> Description:
    return Description(
        tuple([formatted(info, codex) for info in infos if isinstance(info, Profile)]),
        tuple([info for info in infos if isinstance(info, Rule)]),
    )


def printed(option: Option) -> Description:
    """Outside any list, so with no modifier applied."""
    items = option.derive(items_of)
    infos = [item.info for item in items if not any(hidden for hidden, _ in item.gates)]
    return sort_out(infos, option.codex)


def fixed_description(option: Option) -> Description | None:
    """Where nothing in a list can change it."""
    items = option.derive(items_of)
    if any(item.modifiers or any(modifiers for _, modifiers in item.gates) for item in items):
        return None
    return printed(option)


def with_received(item: GatedInfo, modifiers: list[Modifier]) -> GatedInfo:
    kind = item.info.type_name.strip() if isinstance(item.info, Profile) else None
    meant = [
        replace(it, aim=None) for it in modifiers if it.aim and it.aim.profiles.strip() == kind
    ]
    if not meant:
        return item
    fields = dict(item.modifiers)
    for field, more in by_field(tuple(meant)).items():
        fields[field] = in_stages((*fields.get(field, ()), *more))
    (hidden, _), *outer = item.gates
    return GatedInfo(item.info, fields, ((hidden, fields.get("hidden", [])), *outer))


def from_others(node: Node) -> list[Modifier]:
    """What is aimed at its profiles, and makes a `fixed_description` untrue."""
    return received(node, PROFILES) if node.force.roster.new_recruit and node.option.info else []


def items_by_category(root: Option) -> dict[str, tuple[GatedInfo, ...]]:
    """To New Recruit, a category's own rules and profiles are those of all that have it."""
    codex = root.codex
    categories = codex.categories.values() if codex.new_recruit else ()
    return {each.id: tuple(flatten(each.info, codex)) for each in categories if each.info}


def describe(node: Node) -> Description:
    option = node.option
    if node.force.roster.new_recruit:
        by_category = option.codex.root.derive(items_by_category)
        gained = [item for id in node.categories for item in by_category.get(id, ())]
        if (others := from_others(node)) or gained:
            items = (*option.derive(items_of), *gained)
            return shown([with_received(item, others) for item in items], node)
    return option.derive(fixed_description) or shown(option.derive(items_of), node)


def describe_force(force: Force) -> Description:
    """The detachment's own, then what its books say of every detachment."""
    infos = (*force.entry.info, *(info for book in force.codex.offering for info in book.info))
    return shown(flatten(infos, force.codex), force)
