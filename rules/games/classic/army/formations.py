"""The detachments that an army really has, since the data files most formations as entries."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from codex.schema import Option
from rules.army.army import Counted
from rules.engine.tree import Force, Node
from rules.engine.visibility import force_name
from rules.events.titles import bare, unlabelled
from rules.games.classic.army.contingents import Contingent, charts_used
from rules.games.classic.editions import Edition

ROLES = ("Formation", "Battle Formation")
# Of a chart that is built of formations. Its Core is always one; the rest may be single units.
CORE, PARTS = "Core", ("Command", "Auxiliary", "Support", "Flyer Wing")


def formation_names(root: Option) -> frozenset[str]:
    filed = (each for each in root.choices.values() if each.role_name in ROLES)
    return frozenset(bare(unlabelled(each.name)) for each in filed)


def is_formation(option: Option) -> bool:
    if option.role_name in PARTS:
        known = option.codex.root.derive(formation_names)
        return option.name.startswith("Formation") or bare(unlabelled(option.name)) in known
    return option.role_name in (*ROLES, CORE) and not option.traits.army_wide


def formations_in(force: Force) -> list[Node]:
    return [node for node in force.children if node.option.derive(is_formation)]


def detachments(edition: Edition, contingents: list[Contingent]) -> Iterator[Counted]:
    shares, copies = defaultdict[str, Counter[str]](Counter), Counter[str]()
    for each in contingents:
        force, name = each.force, force_name(each.force)
        written = force.entry.name
        if shared := next((words for words in edition.across_books if words in written), ""):
            shares[shared][force.codex.name] += 1
            if shares[shared][force.codex.name] > copies[shared]:  # or it joins another book's
                copies[shared] += 1
                yield Counted(force, force.codex.game.detachment_name(shared))
            continue
        held = formations_in(force)
        if not (held and each.kind == "formation"):
            yield from [Counted(force, name)] * charts_used(edition, each)
        is_inner = each.kind not in ("formation", "unbound")
        for node in held:
            yield from [Counted(force, unlabelled(node.option.name), is_inner)] * node.total
