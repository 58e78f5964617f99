"""What a tournament of 10th or 11th edition may restrict, and starting points for its form."""

from collections.abc import Iterator

from codex.schema import Option
from rules.army.army import Army
from rules.engine.places import at
from rules.engine.problems import Cure, Problem
from rules.engine.tree import Node
from rules.events.event_rules import EventRules
from rules.games.restrictions import Preset, Restriction, Restrictions, Term
from rules.lists.edits.commands import Remove

MARK = "[legends]"

LEGENDS = Restriction("legends", "units", "switch", "Allow Legends units")


def is_barred(option: Option, event: EventRules) -> bool:
    return not event.legends and MARK in option.name.casefold()


def problems(army: Army, event: EventRules) -> Iterator[Problem]:
    for node in () if event.legends else army.roster.nodes.values():
        is_named_already = isinstance(node.parent, Node) and is_barred(node.top.option, event)
        if is_barred(node.option, event) and not is_named_already:
            name = node.option.name.strip()
            cure = Cure(f"Drop {name}", (Remove(node.id),))
            message = f"The event allows no Legends units, and the army has {name}."
            yield Problem("event.legends", message, cures=(cure,), **at(node))


def terms(event: EventRules) -> Iterator[Term]:
    yield "Legends units", ["Allowed" if event.legends else "Not allowed"]


RESTRICTIONS = Restrictions((LEGENDS,), {}, terms, problems, is_barred, has_one_detachment=True)


def presets(id: str, name: str) -> dict[str, Preset]:
    def strike_force(legends: bool) -> EventRules:
        return EventRules(points=2000, system=id, legends=legends, required=("warlord",))

    return {
        f"{id}-standard": Preset(
            f"{name} tournament", "2,000 points, and no Legends units.", strike_force(False)
        ),
        f"{id}-legends": Preset(
            f"{name} with Legends", "2,000 points, and Legends units too.", strike_force(True)
        ),
    }
