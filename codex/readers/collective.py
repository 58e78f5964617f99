"""In BattleScribe 1, a model whose options are all collective stands for its whole stack. A maximum
on what is not itself collective, inside such a group, is then the squad's: one plasma gun among
ten. Here a number counts for each model, so that maximum has to look at the squad."""

from math import inf

from msgspec.structs import replace

from codex.schema import Constraint, Entry


def with_squad_limits(entry: Entry, squad: str = "") -> Entry:
    """`squad` is the id of the entry that holds this one."""
    if not entry.children:
        return entry
    if squad and is_one_stack(entry):
        most = min((it.value for it in entry.constraints if is_own_maximum(it)), default=inf)
        children = (shared_out(each, squad, most) for each in entry.children)
    else:
        holder = squad if entry.kind == "group" else entry.id
        children = (with_squad_limits(each, holder) for each in entry.children)
    return replace(entry, children=tuple(children))


def is_one_stack(entry: Entry) -> bool:
    is_entry = entry.kind not in ("group", "link")
    return is_entry and all(each.collective or each.hidden for each in entry.children)


def is_own_maximum(limit: Constraint) -> bool:
    return (limit.kind, limit.field, limit.scope) == ("max", "selections", "parent") and (
        limit.value >= 0
    )


def shared_out(group: Entry, squad: str, models: float) -> Entry:
    if group.kind != "group" or models <= 1:
        return group
    members = (
        each if each.collective else shared_out(widened(each, squad, models), squad, models)
        for each in group.children
    )
    return replace(group, children=tuple(members))


def widened(member: Entry, squad: str, models: float) -> Entry:
    """A maximum that every model could meet at once is left as it is."""
    limits = (
        replace(each, scope=squad, child_selections=True)
        if is_own_maximum(each) and each.value < models
        else each
        for each in member.constraints
    )
    return replace(member, constraints=tuple(limits))
