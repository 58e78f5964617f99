"""Modifiers that are written on one thing and change others.

Each is filed under the place where its scope leads. Whoever may be changed then looks up its own
line of holders, so an option that is not taken yet finds what it would receive.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from codex.schema import Aim, Modifier, Option, Query
from codex.schema.option import AIMED, in_stages
from rules.engine.conditions import times
from rules.engine.infos import items_of
from rules.engine.scopes import scope_of
from rules.engine.tree import Force, Holder, Node, Roster

PROFILES = "(profiles)"  # in place of a field, for all that is aimed at profiles


class Sent(NamedTuple):
    modifier: Modifier
    aim: Aim
    asker: Holder  # its conditions are judged from here
    sender: Holder  # it lasts as long as this: the asker, or what holds the group that asks
    among: str  # where the scope is a group, the key of its members

    @property
    def times(self) -> int:
        sender = self.sender
        roster = sender.force.roster
        if isinstance(sender, Node):
            is_there = roster.nodes.get(sender.id) is sender
        else:
            is_there = sender in roster.all_forces
        return times(self.modifier, self.asker) if is_there else 0


Starts = dict[Holder | None, list[Sent]]  # None is the roster


def aimed_from(option: Option) -> tuple[tuple[Option, tuple[Modifier, ...]], ...]:
    """Its own with its profiles', and its groups', which act whether or not they hold anything."""
    of_info = (each for item in option.derive(items_of) for each in item.modifiers.get(AIMED, ()))
    found = [(option, (*option.modifiers.get(AIMED, ()), *of_info))]
    groups = (each for each in option.through_groups() if each.is_group)
    found += ((group, tuple(group.modifiers.get(AIMED, ()))) for group in groups)
    return tuple(each for each in found if each[1])


def starts(roster: Roster, field: str) -> Starts | None:
    if roster.new_recruit and roster.aims_filed < len(roster.grown):
        for holder in roster.grown[roster.aims_filed :]:
            if isinstance(holder, Force):
                file(holder.modifiers.get(AIMED, ()), holder, holder)
                continue
            for owner, modifiers in holder.option.derive(aimed_from):
                file(modifiers, Node(holder, owner) if owner.is_group else holder, holder)
        roster.aims_filed = len(roster.grown)
    return roster.aims.get(field)


def file(modifiers: Sequence[Modifier], asker: Holder, sender: Holder) -> None:
    aims = asker.force.roster.aims
    for modifier in modifiers:
        aim = modifier.aim or Aim()
        places, among = places_of(aim.scope, asker)
        sent = Sent(modifier, aim, asker, sender, among)
        for place in places:
            filed = aims.setdefault(PROFILES if aim.profiles else modifier.field, {})
            filed.setdefault(place, []).append(sent)


def places_of(word: str, asker: Holder) -> tuple[Sequence[Holder | None], str]:
    if word == "roster" or (word == "parent" and asker is asker.force and not asker.force.parent):
        return [None], ""
    if word == "primary-catalogue":
        return [asker.force], ""
    if word == "ancestor":
        above = asker.lineage() if isinstance(asker, Node) else ()
        return [each for each in (*above, *asker.force.lineage()) if each is not asker], ""
    scope = scope_of(Query(scope=word), asker)
    return (scope.holders[:1], scope.among) if scope else ([], "")


def reaches(aim: Aim, selections: int, forces: int) -> bool:
    """Whether it goes that many selections and detachments down."""
    if not (selections or forces):
        return aim.itself
    if (selections and not aim.entries) or (forces and not aim.forces):
        return False
    return aim.recursive or selections + forces == 1


def passes(aim: Aim, holder: Holder, field: str) -> bool:
    if not aim.only or aim.only in holder.keys:
        return True
    # Or else what takes a category away would lose its hold, and give it back.
    return field == "category" and aim.only in holder.option.categories


def received(holder: Holder, field: str) -> list[Modifier]:
    """Those of others that apply to it now, with their conditions and repeats worked out."""
    filed = starts(holder.force.roster, field)
    if not filed:
        return []
    found = []
    place: Holder | None = holder
    below, selections, forces = holder, 0, 0
    while True:
        for sent in filed.get(place, ()):
            if sent.among and (place is holder or sent.among not in below.keys):
                continue
            # The roster's own selections are those of its outermost detachments.
            through = forces - 1 if place is None and selections else forces
            is_meant = reaches(sent.aim, selections, through) and passes(sent.aim, holder, field)
            if is_meant and (number := sent.times):
                found.append(replace(sent.modifier, conditions=(), repeats=(), times=number))
        if place is None:
            return found
        selections += isinstance(place, Node)
        forces += isinstance(place, Force)
        below, place = place, place.parent


def modifiers_of(holder: Holder, field: str) -> Sequence[Modifier]:
    """Its own and others' for one field, in the order that they apply."""
    option = holder.option
    own = (option if option.parent else holder.force).modifiers.get(field, ())
    if field in option.codex.aimed_fields and not option.is_group:
        return in_stages((*own, *others)) if (others := received(holder, field)) else own
    return own


def within_reach(roster: Roster, field: str) -> Iterator[Node]:
    """At least all the selections that receive something for this field, some more than once."""
    for place, filed in (starts(roster, field) or {}).items():
        if not (aims := {sent.aim for sent in filed if sent.times}):
            continue
        nodes = [place] if isinstance(place, Node) else []
        if any(aim.entries for aim in aims):
            nodes += place.walk() if isinstance(place, Node) else roster.nodes.values()
        yield from (node for node in nodes if any(passes(aim, node, field) for aim in aims))
