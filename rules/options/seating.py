"""What a player means by buying a transport: that its unit, or the old one's passengers, ride in
it. Only the builder's clicks mean that. A list file or the API says who rides."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from typing import NamedTuple

from codex.schema import Option, Shelf
from rules.army.army import Army
from rules.army.unit import Unit
from rules.army.words import the
from rules.engine.tree import Roster
from rules.evaluation import Evaluation, arranged, evaluate
from rules.events.event_rules import EventRules
from rules.lists.document import ArmyList, Deploy
from rules.lists.edits import Edit, apply
from rules.lists.edits.commands import Embark, SetDeploy, SetOption
from rules.words import opening


class Seating(NamedTuple):
    edits: tuple[Edit, ...] = ()  # to follow the click's own
    said: tuple[str, ...] = ()
    on_foot: tuple[str, ...] = ()  # the names of those who do not fit


class Boarder(NamedTuple):
    unit: Unit
    order: Deploy  # how it was told to deploy
    left: Unit | None  # the transport that has gone from under it


def holds_a_transport(option: Option) -> bool:
    traits = option.traits
    inner = (each for each in option.choices.values() if each.traits.unit)
    return bool(traits.transport and traits.unit) or any(each.traits.transport for each in inner)


def buys_a_transport(edits: Sequence[Edit], tree: Roster) -> bool:
    """`tree` is what they have made. A click that seats anyone itself is left alone."""
    last = edits[-1] if edits else None
    if not (isinstance(last, SetOption) and last.number and last.selection in tree.nodes):
        return False
    option = tree.nodes[last.selection].option.choices[last.entry]
    return option.derive(holds_a_transport) and not any(isinstance(it, Embark) for it in edits)


def seating(before: ArmyList, after: ArmyList, shelf: Shelf, event: EventRules | None) -> Seating:
    """Each boards if that breaks no rule."""
    with ExitStack() as trees:

        def judged(*edits: Edit) -> Evaluation:
            found = evaluate(apply(after, shelf, *edits).army_list, shelf, event)
            trees.enter_context(closing(found.roster))
            return found

        old, now = arranged(before, shelf, event), judged()
        trees.enter_context(closing(old.roster))
        army, found = now.army, Seating()
        for vehicle, boarder in boarders(old, army) if army.game.has_rulebook else ():
            name, reason = army.labels[boarder.unit], ""
            for edits in ways_aboard(boarder, vehicle):
                trial = judged(*found.edits, *edits)
                if not (reason := new_error(now, trial)):
                    said = (*found.said, *aboard(name, boarder, vehicle, trial.army))
                    now, found = trial, Seating((*found.edits, *edits), said, found.on_foot)
                    break
            else:
                walks = f"{'Now' if boarder.left else 'Still'} on foot: {name}."
                found = Seating(found.edits, (*found.said, walks, reason), (*found.on_foot, name))
        return found


def boarders(old: Army, army: Army) -> Iterator[tuple[Unit, Boarder]]:
    gone = (each for each in old.units.values() if each.id not in army.units)
    stranded = [
        Boarder(army.units[unit.id], order_of(old, unit), vehicle)
        for vehicle in gone
        for unit in old.passengers_of(vehicle)
        if unit.id in army.units
    ]
    for vehicle in army.units.values():
        if vehicle.id in old.units or not vehicle.seats:
            continue
        owner = vehicle.owner
        if stranded:
            yield from ((vehicle, boarder) for boarder in stranded)
            return
        if owner and not (army.carrier_of(owner) or army.host_of(owner)):
            yield vehicle, Boarder(owner, order_of(army, owner), None)


def order_of(army: Army, unit: Unit) -> Deploy:
    return next((each for each in army.party_of(unit).orders if each != "table"), "")


def ways_aboard(boarder: Boarder, vehicle: Unit) -> Iterator[tuple[Edit, ...]]:
    """It keeps its way of deploying if it can. One that was on foot does not give that up."""
    boarding = Embark(boarder.unit.id, vehicle.id)
    if boarder.order and not vehicle.duty:
        yield boarding, SetDeploy(vehicle.id, boarder.order)
    if boarder.left or vehicle.duty or not boarder.order:
        yield (boarding,)


def new_error(before: Evaluation, after: Evaluation) -> str:
    added = Counter(it.code for it in after.errors) - Counter(it.code for it in before.errors)
    known = {each.message for each in before.errors}
    found = [each.message for each in after.errors if each.code in added]
    return min(found, key=known.__contains__, default="")


def aboard(name: str, boarder: Boarder, vehicle: Unit, army: Army) -> Iterator[str]:
    instead = f" takes the place of {the(boarder.left)}, and" if boarder.left else ""
    yield opening(f"{the(vehicle)}{instead} carries {name}.")
    if boarder.order and (deploy := army.deploy_of(army.units[vehicle.id])) != boarder.order:
        yield f"They now {army.game.way(deploy).order}."
