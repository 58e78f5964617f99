"""An event's rules as a player reads them, and the checks that an organiser may rule on."""

from collections.abc import Iterable, Iterator

from codex.schema import DataError
from rules.editions import EDITIONS
from rules.editions.allies import LEVEL_NAMES
from rules.events.event_rules import KINDS, REQUIRED, Allowance, EventRules
from rules.rulebook.house_rules import BAD_HOUSE_RULE
from rules.rulebook.registry import Check, checks

Term = tuple[str, list[str]]


def cap(most: int | None) -> str:
    return "No limit" if most is None else f"At most {most}" if most else "None"


def allowance(allowed: Allowance) -> list[str]:
    only = f", from: {', '.join(allowed.only)}" if allowed.only and allowed.most != 0 else ""
    return [cap(allowed.most) + only]


def terms(event: EventRules) -> list[Term]:
    """Each heading with its lines. A heading with nothing to say is left out."""
    spared = ", not counting Troops and Dedicated Transports" * event.spare_troops
    alliances = ", ".join(name for level, name in LEVEL_NAMES.items() if level in event.alliances)
    found = [
        ("Points", ["No limit" if event.points is None else f"{event.points:,}"]),
        ("Game", [event.system_name or "Any"]),
        ("Detachments", list(detachment_terms(event))),
        ("Alliances", [alliances or "None"]),
        ("Unbound", ["Allowed" if event.unbound else "Not allowed"]),
        ("Lords of War", allowance(event.lords_of_war)),
        ("Fortifications", allowance(event.fortifications)),
        ("Forge World units", [cap(event.forge_world)]),
        ("Flyers", [cap(event.flyers) + flying_too(event)]),
        ("Copies of a unit", [cap(event.unit_copies) + spared * bool(event.unit_copies)]),
        ("Banned books", list(event.banned_books)),
        ("Banned units", list(event.banned_units)),
        ("Homebrew", ["Allowed" if event.homebrew else "Not allowed"]),
        ("Optional Flyer rules", ["Allowed" if event.flyer_rules else "Not in use"]),
        ("Rulings", list(ruling_terms(event))),
        ("An entry must give", [REQUIRED[each] for each in dict.fromkeys(event.required)]),
        ("Game data", [each.title for each in event.pinned]),
    ]
    return [(heading, lines) for heading, lines in found if lines]


def flying_too(event: EventRules) -> str:
    return "" if event.flyers is None else ", counting Flying Monstrous Creatures"


def detachment_terms(event: EventRules) -> Iterator[str]:
    copies = {None: "", 1: ", no two alike"}.get(
        event.detachment_copies, f", with at most {event.detachment_copies} alike"
    )
    yield cap(event.detachments) + copies
    if set(KINDS) - set(event.detachment_kinds):
        allowed = (name for kind, name in KINDS.items() if kind in event.detachment_kinds)
        yield f"Kinds: {'; '.join(allowed) or 'none'}"


def ruling_terms(event: EventRules) -> Iterator[str]:
    def title(code: str) -> str:
        return checks()[code].title if code in checks() else code

    for code, enforced in event.rulings.items():
        yield f"{'Enforced' if enforced else 'Not used'}: {title(code)}"
    for code in event.waivers:
        yield f"Set aside: {title(code)}"
    for fault in event.faults:
        yield f"Set aside for {fault.unit}, where the data is at fault: {title(fault.check)}"


def checks_that_are(certainties: tuple[str, ...], editions: Iterable[str]) -> dict[str, Check]:
    return {
        code: check
        for code, check in checks().items()
        if code != BAD_HOUSE_RULE and any(check.certainty.get(id) in certainties for id in editions)
    }


def disputed(editions: Iterable[str] = EDITIONS) -> dict[str, Check]:
    return checks_that_are(("disputed",), editions)


def waivable(editions: Iterable[str] = EDITIONS) -> dict[str, Check]:
    return checks_that_are(("sure", "disputed", "advice"), editions)


def refuse_unknown_checks(event: EventRules) -> None:
    for code in (*event.waivers, *(fault.check for fault in event.faults)):
        if code not in waivable():
            raise DataError(f"The rules set aside “{code}”, which is no check that can be.")
    for code in event.rulings:
        if code not in disputed():
            raise DataError(f"The rules have a ruling on “{code}”, which is no disputed check.")
