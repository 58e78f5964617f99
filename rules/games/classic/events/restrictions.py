"""The restrictions as the organiser is asked for them, and as a player reads them."""

from collections.abc import Iterator

from rules.army.army import Army
from rules.engine.problems import Problem
from rules.events.event_rules import Allowance, EventRules
from rules.games.classic.army.army import ClassicArmy
from rules.games.classic.editions.allies import LEVEL_NAMES
from rules.games.classic.events import armies, units
from rules.games.restrictions import Restriction, Restrictions, Term, cap

KINDS = {
    "primary": "Primary, Combined Arms and a codex's own",
    "allied": "Allied",
    "formation": "Formations",
    "inquisitorial": "Inquisitorial",
    "extra": "Allied Knights and Legion of the Damned",
    "mission": "A mission's own chart",
}
INNER_COUNTED = "Every formation counts as one, even inside another detachment"
INNER_SPARED = "Every formation counts as one, unless it is part of a codex's own detachment"
LEVELS = {str(level): name for level, name in LEVEL_NAMES.items()}

QUESTIONS = (
    Restriction(
        "spare_inner_formations",
        "detachments",
        "switch",
        "A codex's detachment that is built of formations counts as just one",
    ),
    Restriction("detachment_kinds", "detachments", "any of", "Kinds of detachment", choices=KINDS),
    Restriction("alliances", "detachments", "any of", "Levels of alliance", choices=LEVELS),
    Restriction("unbound", "detachments", "switch", "Allow Unbound armies"),
    Restriction(
        "lords_of_war",
        "units",
        "allowance",
        "Lords of War",
        "With all Super-heavies and Gargantuan Creatures.",
        plural="Lords of War",
    ),
    Restriction(
        "fortifications",
        "units",
        "allowance",
        "Fortifications",
        "They do not count as detachments.",
        plural="fortifications",
    ),
    Restriction(
        "forge_world",
        "units",
        "few",
        "Forge World units",
        "Those of its books and army lists, in whichever file the data has them.",
    ),
    Restriction(
        "flyers",
        "units",
        "number",
        "Flyers",
        "Models, counting Flying Monstrous Creatures.",
        least=0,
    ),
    Restriction("unit_copies", "units", "number", "Copies of one unit"),
    Restriction(
        "spare_troops", "units", "switch", "Troops and Dedicated Transports may be repeated freely"
    ),
    Restriction(
        "flyer_rules",
        "units",
        "switch",
        "Allow the optional Flyer rules: VTOL hover, Dogfight and Intercept",
    ),
)


def allowance(allowed: Allowance) -> list[str]:
    only = f", from: {', '.join(allowed.only)}" if allowed.only and allowed.most != 0 else ""
    return [cap(allowed.most) + only]


def terms(event: EventRules) -> Iterator[Term]:
    if (event.detachments or event.detachment_copies) and "formation" in event.detachment_kinds:
        yield "Detachments", [INNER_SPARED if event.spare_inner_formations else INNER_COUNTED]
    if set(KINDS) - set(event.detachment_kinds):
        allowed = (name for kind, name in KINDS.items() if kind in event.detachment_kinds)
        yield "Detachments", [f"Kinds: {'; '.join(allowed) or 'none'}"]
    alliances = ", ".join(name for level, name in LEVELS.items() if level in event.alliances)
    yield "Alliances", [alliances or "None"]
    yield "Unbound", ["Allowed" if event.unbound else "Not allowed"]
    yield "Lords of War", allowance(event.lords_of_war)
    yield "Fortifications", allowance(event.fortifications)
    yield "Forge World units", [cap(event.forge_world)]
    flying_too = "" if event.flyers is None else ", counting Flying Monstrous Creatures"
    yield "Flyers", [cap(event.flyers) + flying_too]
    spared = ", not counting Troops and Dedicated Transports" * event.spare_troops
    yield "Copies of a unit", [cap(event.unit_copies) + spared * bool(event.unit_copies)]
    yield "Optional Flyer rules", ["Allowed" if event.flyer_rules else "Not in use"]


def problems(army: Army, event: EventRules) -> Iterator[Problem]:
    """Those on units go by roles and names, which other games' data may have too."""
    if isinstance(army, ClassicArmy):
        yield from (problem for rule in armies.RULES for problem in rule(army, event))
    yield from (problem for rule in units.RULES for problem in rule(army, event))


RESTRICTIONS = Restrictions(
    QUESTIONS,
    {"warlord table": "The Warlord's table of traits", "disciplines": "Each psyker's disciplines"},
    terms,
    problems,
    bars_kind=armies.bars_kind,
)
