"""The games whose rulebooks we know. No other module imports from a game's folder."""

from codex.schema import Book, Shelf
from rules.games import classic, modern, skirmish
from rules.games.game import Game
from rules.games.restrictions import Restrictions
from rules.lists.document import ArmyList

GAMES: tuple[Game, ...] = (
    *classic.GAMES,
    *modern.GAMES,
    *skirmish.GAMES,
)
HOME_GAME = GAMES[0]  # whose examples a newcomer sees
DATA_ONLY = Game()


def game_for(book: Book, core: Book) -> Game:
    return next((game for game in GAMES if game.recognises(book, core)), DATA_ONLY)


def game_with_id(id: str) -> Game:
    return next((game for game in GAMES if game.id == id), DATA_ONLY)


def restrictions() -> list[Restrictions]:
    """Of events: each once, though the games of a family share theirs."""
    return list({game.family: game.restrictions for game in GAMES if game.restrictions}.values())


def game_of(army_list: ArmyList, shelf: Shelf) -> Game:
    """That of its first detachment, which every other shares."""
    return next((shelf.open(each.pin).game for each in army_list.detachments), DATA_ONLY)
