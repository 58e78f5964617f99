"""What the game data has lost, has repriced, or says in words that we do not know."""

from collections import defaultdict
from collections.abc import Iterator

from codex.schema import Option
from rules.engine.checks import Check, Checks
from rules.engine.places import title, unit_around, within
from rules.engine.problems import Cure, Problem
from rules.engine.tree import Holder, Node, Roster
from rules.engine.visibility import force_name
from rules.engine.vocabulary import unknown_in_force, unknown_words
from rules.lists.edits.commands import AcceptPrices, Remove, ReplaceLost, SetDetails
from rules.lists.likeness import replacements
from rules.words import tidy

MOST_NAMES = 3
DAMAGED = (
    "Army Builder's own notes in the roster file were damaged. The units and their options came "
    "through, but any joins, transports, reserves, Warlord, house rules and bench did not."
)

# The reader of a text makes this one, since the list keeps no trace of how it was read.
HOW_READ = Check("data.text", "How a pasted text was read", "note")

check = Checks[Roster]()


@check("data.damaged", "An imported roster came through whole", "advice")
def the_import_was_whole(roster: Roster) -> Iterator[Problem]:
    if roster.army_list.damaged_import:
        seen = Cure("I have checked them", (SetDetails(damaged_import=False),))
        yield Problem("data.damaged", DAMAGED, cures=(seen,))


@check("data.lost", "The data still has everything in the list")
def nothing_is_lost(roster: Roster) -> Iterator[Problem]:
    for force in roster.all_forces:
        if force.lost:
            message = (
                f"{force.codex.name} no longer has the {force_name(force)}: no slots are checked."
            )
            yield Problem("data.lost", message, detachment=force.id)
    for holder in (*roster.all_forces, *roster.nodes.values()):
        if holder.aside:
            yield from lost_choices(holder)


def lost_choices(holder: Holder) -> Iterator[Problem]:
    for lost in holder.aside:
        if lost.number:
            where = f" for {title(holder)}" if isinstance(holder, Node) else ""
            swaps = (
                Cure(f"Take {option.name} instead", (ReplaceLost(lost.id, option.id),))
                for option in replacements(lost, holder)
            )
            yield Problem(
                "data.lost",
                f"{holder.force.codex.name} no longer has {lost.name}{where}. "
                "Replace it or drop it.",
                cures=(*swaps, Cure(f"Drop {lost.name}", (Remove(lost.id),))),
                **within(holder),
            )


@check("data.price", "Prices have changed since a roster was saved", "note")
def changed_prices(roster: Roster) -> Iterator[Problem]:
    changes: dict[Node, list[str]] = defaultdict(list)
    for node in roster.nodes.values():
        if (saved := node.selection.particulars.saved_points) is not None:
            now = tidy(node.costs.get(node.force.codex.points, 0))
            if now != saved:
                change = f"{node.option.name} from {tidy(saved)} to {now}"
                changes[unit_around(node)].append(change)
    for unit, found in changes.items():
        listed = ", ".join(dict.fromkeys(found))
        yield Problem(
            "data.price",
            f"Prices in {title(unit)} have changed since the roster was saved: {listed}.",
            cures=(Cure("Accept the new prices", (AcceptPrices(),)),),
            **within(unit),
        )


def unknown_around(option: Option) -> tuple[str, ...]:
    """In an option and in the groups that it was chosen from."""
    return tuple(word for each in (*option.groups, option) for word in each.derive(unknown_words))


@check("data.unknown", "The data uses only words that we know", "advice")
def unknown_vocabulary(roster: Roster) -> Iterator[Problem]:
    places: dict[str, dict[str, None]] = defaultdict(dict)
    for force in roster.all_forces:
        for word in unknown_in_force(force):
            places[word][force.codex.name] = None
    for node in roster.nodes.values():
        for word in node.option.derive(unknown_around):
            places[word][unit_around(node).option.name] = None
    for word, names in places.items():
        listed = ", ".join(list(names)[:MOST_NAMES]) + (
            " and more" if len(names) > MOST_NAMES else ""
        )
        message = f"The data for {listed} uses {word}, which we do not know. It has no effect here."
        yield Problem("data.unknown", message)
