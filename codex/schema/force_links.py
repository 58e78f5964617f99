"""Kinds of detachment, with the links among them followed."""

from collections.abc import Iterable

from msgspec.structs import replace

from codex.schema.book import ForceEntry

MAX_DEPTH = 40


def by_id(forces: Iterable[ForceEntry]) -> dict[str, ForceEntry]:
    """These and all inside them. Of two with one id, the outer or earlier."""
    found = list(forces)
    seen = {id(force) for force in found}  # links may lead to one by very many ways
    for force in found:
        found += (inner for inner in force.forces if id(inner) not in seen)
        seen.update(map(id, force.forces))
    return {force.id: force for force in reversed(found)}


class ForceLinks:
    """Each kind is worked out once. A link that leads nowhere, or back up, offers nothing."""

    def __init__(self, written: Iterable[ForceEntry]) -> None:
        self.targets = {id: force for id, force in by_id(written).items() if not force.target}
        self.done: dict[int, ForceEntry | None] = {}

    def followed(self, forces: Iterable[ForceEntry], depth: int = 0) -> tuple[ForceEntry, ...]:
        return tuple(found for force in forces if (found := self.whole(force, depth)))

    def whole(self, force: ForceEntry, depth: int) -> ForceEntry | None:
        if id(force) not in self.done and depth < MAX_DEPTH:
            self.done[id(force)] = None
            inner = replace(force, forces=self.followed(force.forces, depth + 1))
            self.done[id(force)] = self.through(inner, depth) if force.target else inner
        return self.done.get(id(force))

    def through(self, link: ForceEntry, depth: int) -> ForceEntry | None:
        written = self.targets.get(link.target)
        if not (target := written and self.whole(written, depth + 1)):
            return None
        return replace(
            target,
            id=f"{link.id}::{target.id}",
            hidden=link.hidden,
            sort_index=target.sort_index if link.sort_index is None else link.sort_index,
            modifiers=target.modifiers + link.modifiers,
            constraints=target.constraints + link.constraints,
            categories=target.categories + link.categories,
            forces=target.forces + link.forces,
            info=target.info + link.info,
            costs=target.costs | link.costs,
            unknown=target.unknown + link.unknown,
        )
