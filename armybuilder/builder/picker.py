"""The units that a detachment can take, by role."""

from armybuilder.builder import words
from armybuilder.builder.outline import Row
from rules.engine.slots import slots
from rules.engine.tree import Force, Roster
from rules.engine.visibility import force_name
from rules.offers import NO_ROLE, Offer, offers

ARMY_WIDE = "Army-wide choices"


def heading(offer: Offer, force: Force) -> str:
    if offer.option.traits.army_wide:
        return ARMY_WIDE
    category = force.codex.categories.get(offer.role)
    return category.name if category else NO_ROLE


def picker(roster: Roster, detachment: str, role: str) -> Row | None:
    if not roster.forces:
        return None
    force = next((f for f in roster.all_forces if f.id == detachment), roster.forces[0])
    chart = {slot.category: slot.name for slot in slots(force)}
    role = role if role in chart else ""
    sections: dict[str, list[tuple[str, str, str, bool]]] = {name: [] for name in chart.values()}
    for offer in sorted(offers(force), key=lambda each: each.name.casefold()):
        if role in ("", offer.role):
            points = words.figure(offer.points) if offer.points else ""
            row = (offer.option.id, offer.name, points, offer.has_room)
            sections.setdefault(heading(offer, force), []).append(row)
    return {
        "detachment": force.id,
        "detachments": [(f.id, f"{force_name(f)} · {f.codex.name}") for f in roster.all_forces],
        "role": chart[role] if role else "",
        "sections": [(name, rows) for name, rows in sections.items() if rows],
    }
