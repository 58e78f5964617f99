"""What a tournament of 10th or 11th edition may restrict, and starting points for its form."""

from collections.abc import Iterator

from codex.schema import Option
from rules.army.army import Army
from rules.engine.places import at
from rules.engine.problems import Cure, Problem
from rules.engine.tree import Node
from rules.events.event_rules import EventRules
from rules.games.modern.army import ModernArmy
from rules.games.restrictions import Preset, Restriction, Restrictions, Term
from rules.lists.edits.commands import Remove

# By its key in an event's rules, what the data's mark in a name stands for.
MARKED = {"legends": "Legends units", "crucible": "Crucible characters"}
OTHER_WAYS = "Crusade and Boarding Actions"

QUESTIONS = (
    *(Restriction(key, "units", "switch", f"Allow {words}") for key, words in MARKED.items()),
    Restriction("crusade", "units", "switch", f"Allow armies for {OTHER_WAYS}"),
)


def barred_mark(option: Option, event: EventRules) -> str:
    barred = (key for key in MARKED if not getattr(event, key))
    return next((key for key in barred if f"[{key}]" in option.name.casefold()), "")


def is_barred(option: Option, event: EventRules) -> bool:
    return bool(barred_mark(option, event))


def marked_entries(army: Army, event: EventRules) -> Iterator[Problem]:
    for node in () if event.legends and event.crucible else army.roster.nodes.values():
        is_named_already = isinstance(node.parent, Node) and is_barred(node.top.option, event)
        if (key := barred_mark(node.option, event)) and not is_named_already:
            name = node.option.name.strip()
            cure = Cure(f"Drop {name}", (Remove(node.id),))
            message = f"The event allows no {MARKED[key]}, and the army has {name}."
            yield Problem(f"event.{key}", message, cures=(cure,), **at(node))


def problems(army: Army, event: EventRules) -> Iterator[Problem]:
    yield from marked_entries(army, event)
    if not event.crusade and isinstance(army, ModernArmy) and (force := army.other_way_to_play):
        message = (
            f"The event asks for an Army Roster, and this list is built as {force.entry.name}."
        )
        yield Problem("event.crusade", message, detachment=force.id)


def terms(event: EventRules) -> Iterator[Term]:
    for key, words in (*MARKED.items(), ("crusade", OTHER_WAYS)):
        yield words, ["Allowed" if getattr(event, key) else "Not allowed"]


RESTRICTIONS = Restrictions(QUESTIONS, {}, terms, problems, is_barred)


def presets(id: str, name: str) -> dict[str, Preset]:
    def strike_force(legends: bool) -> EventRules:
        return EventRules(
            points=2000,
            system=id,
            legends=legends,
            crucible=False,
            crusade=False,
            required=("warlord",),
        )

    return {
        f"{id}-standard": Preset(
            f"{name} tournament",
            "Matched play at 2,000 points, with no Legends units.",
            strike_force(False),
        ),
        f"{id}-legends": Preset(
            f"{name} with Legends",
            "Matched play at 2,000 points, with Legends units.",
            strike_force(True),
        ),
    }
