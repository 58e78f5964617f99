"""What a unit's models have, though the list holds no selections for it."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from codex.schema import DataError, Option
from codex.schema.traits import Issued
from rules.army.unit import Model, Unit
from rules.engine.tree import Node
from rules.games.classic.army import issue
from rules.games.classic.odds.kit import equip, wearers
from rules.games.classic.odds.standard_issue import summed


def issued(unit: Unit) -> dict[Node, list[Issued]]:
    found: dict[Node, list[Issued]] = defaultdict(list)
    for node in unit.nodes:
        if node.option.derive(issue.prints_a_weapon):
            found[node] += issue.printed_on_it(node)
    if any(node.option.derive(lacks_any) for node in unit.nodes):
        for node, each in assumed(unit):
            found[node].append(each)
    return {node: summed(items) for node, items in found.items()}


def lacks_any(option: Option) -> bool:
    traits = option.traits
    return bool(traits.carried or traits.in_hand or option.derive(issue.standard_options))


def assumed(unit: Unit) -> Iterator[tuple[Node, Issued]]:
    """Just what the odds count, so that a print and its odds agree."""
    bearers: dict[Model, Counter[Issued]] = defaultdict(Counter)
    try:
        for model, kit in equip(unit, []):
            bearers[model].update(kit.assumed)
    except DataError:  # far more models or weapons than any unit may have
        return
    for node, model in wearers(unit).items():
        for each, number in bearers[model].items():
            yield node, replace(each, bearers=number if number < model.number else 0)
