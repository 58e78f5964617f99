"""An event's rules as a player reads them, and the checks that an organiser may rule on."""

from collections.abc import Iterator
from functools import cache

from codex.schema import DataError
from rules.army.house_rules import BAD_HOUSE_RULE
from rules.army.rulebook import place_of
from rules.engine.checks import Check
from rules.events.event_rules import REQUIRED, EventRules, Required
from rules.games.game import Game
from rules.games.registry import DATA_ONLY, GAMES, restrictions
from rules.games.restrictions import Preset, Restrictions, Term, cap

OPEN = Preset("Open play", "2,000 points, and all that the rulebook allows.", EventRules(2000))


def presets() -> dict[str, Preset]:
    return {key: each for game in GAMES for key, each in game.presets.items()} | {"open": OPEN}


def restrictions_of(game: Game) -> list[Restrictions]:
    """Its own. With no game, or one that has none, an organiser may use any game's."""
    return [game.restrictions] if game.restrictions else restrictions()


def requirements(game: Game = DATA_ONLY) -> dict[Required, str]:
    """All that an entry may be asked to give."""
    own = restrictions_of(game)
    return REQUIRED | {key: words for each in own for key, words in each.required.items()}


def games_terms(event: EventRules, game: Game) -> Iterator[Term]:
    """Another game's are told only where they are set, since they are enforced all the same."""
    for each in restrictions():
        unset = [] if each in restrictions_of(game) else list(each.terms(EventRules()))
        yield from (term for term in each.terms(event) if term not in unset)


def terms(event: EventRules, game: Game = DATA_ONLY) -> list[Term]:
    """Each heading with its lines. A heading with nothing to say is left out."""
    is_counted = not game.has_one_detachment or bool(event.detachments or event.detachment_copies)
    copies = {None: "", 1: ", no two alike"}.get(
        event.detachment_copies, f", with at most {event.detachment_copies} alike"
    )
    found: dict[str, list[str]] = {}
    for heading, lines in (
        ("Points", ["No limit" if event.points is None else f"{event.points:,}"]),
        ("Game", [event.system_name or "Any"]),
        ("Detachments", [cap(event.detachments) + copies] * is_counted),
        *games_terms(event, game),
        ("Banned books", event.banned_books),
        ("Banned units", event.banned_units),
        ("Homebrew", ["Allowed" if event.homebrew else "Not allowed"]),
        ("Rulings", ruling_terms(event)),
        ("An entry must give", [requirements()[each] for each in dict.fromkeys(event.required)]),
        ("Game data", [each.title for each in event.pinned]),
    ):
        found.setdefault(heading, []).extend(lines)
    return [(heading, lines) for heading, lines in found.items() if lines]


def ruling_terms(event: EventRules) -> Iterator[str]:
    def title(code: str) -> str:
        return waivable()[code].title if code in waivable() else code

    for code, enforced in event.rulings.items():
        yield f"{'Enforced' if enforced else 'Not used'}: {title(code)}"
    for code in event.waivers:
        yield f"Set aside: {title(code)}"
    for fault in event.faults:
        yield f"Set aside for {fault.unit}, where the data is at fault: {title(fault.check)}"


def checks_that_are(played: Game, *certainties: str) -> dict[str, Check]:
    """In that game, or in any if it is one whose rulebook we lack."""
    found: dict[str, Check] = {}
    for game in (played,) if played.has_rulebook else GAMES:
        for code, check in game.rulebook.checks.items():
            if code != BAD_HOUSE_RULE and check.certainty_in(game.id) in certainties:
                found.setdefault(code, check)
    return dict(sorted(found.items(), key=lambda each: place_of(each[0])))


@cache
def disputed(game: Game = DATA_ONLY) -> dict[str, Check]:
    return checks_that_are(game, "disputed")


@cache
def waivable(game: Game = DATA_ONLY) -> dict[str, Check]:
    return checks_that_are(game, "sure", "disputed", "advice")


def dispute(code: str) -> str:
    """Its title, and its game where only one has this dispute."""
    games = [game.name for game in GAMES if game.certainty_of(code) == "disputed"]
    return disputed()[code].title + (f" ({games[0]})" if len(games) == 1 else "")


def refuse_unknown_checks(event: EventRules) -> None:
    for code in (*event.waivers, *(fault.check for fault in event.faults)):
        if code not in waivable():
            raise DataError(f"The rules set aside “{code}”, which is no check that can be.")
    for code in event.rulings:
        if code not in disputed():
            raise DataError(f"The rules have a ruling on “{code}”, which is no disputed check.")
