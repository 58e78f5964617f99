"""The units that a detachment can take: by role, or as a search finds them."""

from itertools import chain

from armybuilder.builder import rows, words
from armybuilder.builder.menus import as_json
from armybuilder.builder.outline import is_unlimited
from armybuilder.builder.terms import known_terms
from rules.engine.categories import candidate, next_copy
from rules.engine.limits import room
from rules.engine.slots import Slot, slots
from rules.engine.tree import Force, Node, Roster
from rules.events.event_rules import EventRules
from rules.events.judging import Barred, barred_by
from rules.lists.edits.commands import AddUnit, Remove
from rules.options import extras
from rules.options.errands.needs import plans_to_open
from rules.options.offers import (
    NO_ROLE,
    Offer,
    exactly_priced,
    on_offer,
    openers,
    shown_slots,
    takes_units,
)
from rules.options.order import place_of
from rules.options.search import search
from rules.words import figure

ARMY_WIDE = "Army-wide choices"
MOST_HITS = 40


def name(offer: Offer) -> str:
    traits = offer.option.traits
    return (traits.army_wide and traits.called) or offer.option.codex.game.entry_name(offer.name)


def is_shown(node: Node) -> bool:
    is_made = node.option.traits.army_wide and room(node) <= 0
    return not (is_made or node.option.derive(extras.is_switch))


def heading(offer: Offer, force: Force) -> str:
    if offer.option.traits.army_wide:
        return ARMY_WIDE
    return force.codex.category_name(offer.role) or NO_ROLE


def full_roles(force: Force, chart: list[Slot]) -> dict[str, str]:
    """Each with what is to be said of it."""
    return {
        slot.category: words.opened_by(slot.name, openers(slot, force)) or "no slot left"
        for slot in chart
        if slot.is_full
    }


def row(offer: Offer, full: dict[str, str], is_barred: Barred) -> rows.OfferRow:
    lack = full.get(offer.role, "" if offer.has_room else "no more allowed")
    banned = is_barred(offer.option)
    return {
        "entry": offer.option.id,
        "name": name(offer),
        "price": str(offer.points),
        "points": words.roughly(figure(offer.points), offer.is_sure) if offer.points else "",
        "lack": lack,
        "banned": banned,
        "spent": bool(lack or banned),
        "full": offer.role in full,
        "extra": offer.option.derive(extras.is_extra),
    }


def picker(
    roster: Roster, detachment: str, role: str, event: EventRules | None
) -> rows.Picker | None:
    if not roster.forces:
        return None
    asked = (f for f in roster.all_forces if f.id == detachment)
    force = next(chain(asked, filter(takes_units, roster.all_forces), roster.forces))
    places = sorted(shown_slots(force), key=is_unlimited)
    chart = {slot.category: slot.name for slot in places}
    full, banned = full_roles(force, places), barred_by(event)
    role = role if role in chart else ""
    sections: dict[str, list[rows.OfferRow]] = {title: [] for title in chart.values()}
    shown = (node for node in on_offer(force) if role in ("", node.role) and is_shown(node))
    offers = exactly_priced(force, shown)
    for offer in sorted(offers, key=lambda each: (place_of(each.option), name(each).casefold())):
        sections.setdefault(heading(offer, force), []).append(row(offer, full, banned))
    return {
        "detachment": force.id,
        "detachments": [(f.id, words.detachment(f)) for f in roster.all_forces],
        "role": chart[role] if role else "",
        "sections": [(title, found) for title, found in sections.items() if found],
        "holds_detachments": not takes_units(force),
        "extras": force.codex.game.extras_title,
        "switch": switch(force, [each["extra"] for found in sections.values() for each in found]),
    }


def switch(force: Force, are_extra: list[bool]) -> rows.ExtrasSwitch | None:
    """It adds or removes the data's own switch. Without one, the browser remembers its state."""
    if option := extras.switch_of(force):
        if taken := force.copies(option):
            return {"on": True, "edits": as_json(*(Remove(node.id) for node in taken))}
        return {"on": False, "edits": as_json(AddUnit(force.id, option.id))}
    return {"on": False} if any(are_extra) else None


def hits(force: Force, query: str, event: EventRules | None) -> list[rows.HitRow]:
    full, banned = full_roles(force, slots(force)), barred_by(event)
    found = search(force, query, known_terms(force.codex.pin))[:MOST_HITS]
    priced = exactly_priced(force, (next_copy(force, hit.offer.option) for hit in found))
    return [
        {
            **row(offer, full, banned),
            "note": " · ".join(filter(None, (heading(offer, force), closed, ", ".join(matched)))),
            "closed": bool(closed),
            "opens": bool(closed and plans_to_open(candidate(force, offer.option))),
            "named": not matched,
        }
        for offer, (_, matched, closed) in zip(priced, found, strict=True)
    ]
