"""Which books a text may mean: those that it names, or else those that have its units."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import PurePath

from rapidfuzz.distance import OSA

from codex.schema import Codex, Listing, Shelf
from rules.formats.paste.effort import Effort
from rules.formats.paste.matching import (
    LEFT_OUT,
    MINOR,
    SLIP,
    Dialect,
    NameIndex,
    contenders,
    is_slip,
)
from rules.formats.paste.outline import Said, Skeleton
from rules.formats.paste.words import Words, stems, stems_of, words_of
from rules.games.registry import GAMES
from rules.options.errands.trials import SteadyShelf
from rules.options.offers import armies
from rules.words import comparable

NICKNAME, SUPPLEMENT, BY_TITLE = 1, 3, -1.5  # what each way of being named adds to a book's cost
ALLIED = ("allied", "ally", "allies")
LONGEST_TITLE = 12  # words
YEAR = re.compile(r"\b(19[89]\d|200[1-9]|20[1-3]\d)\b(?! ?p)")
VERSION = re.compile(r" ?\bv\d+$")
EDITION = re.compile(r"\b(\d{1,2})(?:(?:th|rd)\b(?! ?(?:comp|reg|leg))|e\b)", re.I)
TITLE_MARKS = re.compile(
    r"\([^)]*\)|\bv\d+\b|\b(?:codex|supplement|dataslate|FW|IA\S* ?\d*)\b|\d+th Ed\w*", re.I
)
HEADING_WORDS = frozenset(
    stems_of(
        "codex army list roster force faction supplement edition ed th e v my new pt pts points "
        "selections primary main allied allies ally from pdf k wh warhammer imperium xenos"
    )
)


@cache
def every_dialect() -> Dialect:
    return Dialect(*dict.fromkeys(game.shorthand for game in GAMES))


@dataclass(frozen=True)
class ArmyMention:
    """An army that a line names, and the books that this may be, each with its cost."""

    words: Words
    books: dict[Listing, float]


def title_parts(listing: Listing) -> tuple[str, str]:
    """The army, and what tells a supplement from that army's own codex."""
    parts = [it for part in re.split(r":| - ", listing.name) if (it := tidied(part))] or [""]
    if ":" in listing.name:
        return parts[0], parts[-1] if len(parts) > 1 else ""
    return (parts[0], parts[-1]) if "upplement" in listing.name else (parts[-1], "")


def tidied(part: str) -> str:
    return " ".join(TITLE_MARKS.sub(" ", part).split()).strip("/ ")


class Books:
    """The shelf for one text. It opens a codex once, so that its options stay the same objects."""

    def __init__(self, shelf: Shelf, effort: Effort) -> None:
        self.shelf, self.effort = SteadyShelf(shelf), effort
        self._codexes: dict[Listing, Codex] = {}
        self._rolls: dict[str, NameIndex[Listing]] = {}
        self.games = {each.id: each.name for each in shelf.listings() if each.core}
        self.armies = armies(shelf)
        self.chosen: Listing | None = None  # by the player, whatever the text says

    def codex(self, listing: Listing) -> Codex:
        if listing not in self._codexes:
            with self.effort.paused():
                self._codexes[listing] = self.shelf.open(self.shelf.pin(listing))
        return self._codexes[listing]

    def game(self, listing: Listing) -> str:
        return self.games.get(listing.system, "")

    def label(self, listing: Listing) -> str:
        return f"{listing.name}, {self.game(listing)}"

    def titled(self, title: str) -> list[Listing]:
        return [each for each in self.armies if comparable(each.name) == comparable(title)]

    @cached_property
    def by_name(self) -> dict[str, dict[Listing, float]]:
        found: dict[str, dict[Listing, float]] = {}

        def enter(name: str, listing: Listing, cost: float) -> None:
            if key := "".join(it for it in stems_of(name) if it != "codex"):
                books = found.setdefault(key, {})
                books[listing] = min(cost, books.get(listing, cost))

        for each in self.armies:
            army, special = title_parts(each)
            for title in (each.name, PurePath(each.file_name).stem):
                enter(title if each.homebrew else tidied(title), each, 0)
            if not each.homebrew:  # which answers to its own title alone
                enter(army, each, SUPPLEMENT * bool(special))
                enter(special, each, 0)
        titles = {key: dict(books) for key, books in found.items()}
        for shorthand in dict.fromkeys(game.shorthand for game in GAMES):
            for nicknames, meant in shorthand.armies.items():
                for title in meant.split(","):
                    for listing, cost in titles.get("".join(stems_of(title)), {}).items():
                        for name in nicknames.split(",") if not listing.homebrew else ():
                            enter(name, listing, cost + NICKNAME)
        return found

    def mentions(self, said: Said) -> tuple[list[ArmyMention], Words]:
        """The armies that a line names, and its other words that say something."""
        text = said.line.text[:300]
        words = tuple(it for it in words_of(tidied_heading(text)) if it != "codex")
        found, rest, place = [], [], 0
        while place < len(words):
            for size in range(min(LONGEST_TITLE, len(words) - place), 0, -1):
                typed = words[place : place + size]
                if books := self.called(typed, text):
                    found.append(ArmyMention(typed, self.weighed(books, text, typed)))
                    place += size
                    break
            else:
                rest.append(words[place])
                place += 1
        idle = (it.isdecimal() or stems((it,))[0] in HEADING_WORDS for it in rest)
        return found, () if all(idle) else tuple(it for it in rest if not it.isdecimal())

    def names_army(self, said: Said) -> bool:
        """As a heading does, and not for its allies."""
        mentions, rest = self.mentions(said) if said.phrases else ([], ())
        is_allied = len(mentions) == 1 and not set(ALLIED).isdisjoint(said.words)
        is_heading = not rest or said.line.heading or "etachment" in said.line.text
        return bool(mentions) and is_heading and not is_allied

    def called(self, typed: Words, text: str) -> dict[Listing, float]:
        key = "".join(stems(typed))
        if key in self.by_name:
            is_short = len(typed[0]) < 3 and len(typed) == 1  # "AM", but not "I am"
            return (
                {} if is_short and key.upper() not in text and len(text) > 2 else self.by_name[key]
            )
        if len(typed) <= 2 and len(key) > 6 and len(text) < len(key) + 12:
            return next((self.by_name[it] for it in self.by_name if is_slip(key, it)), {})
        return {}

    def weighed(self, books: dict[Listing, float], text: str, typed: Words) -> dict[Listing, float]:
        """A nickname costs nothing in a game where no book has that for a name."""
        least: dict[str, float] = {}
        for each, cost in books.items():
            least[self.game(each)] = min(cost, least.get(self.game(each), NICKNAME))
        found = {each: cost - least[self.game(each)] for each, cost in books.items()}
        for each in found:
            title = comparable(each.name)
            if ":" in title and VERSION.sub("", title) in comparable(text):
                found[each] = BY_TITLE * (
                    1 + bool(VERSION.search(title) and title in comparable(text))
                )
        if by_title := {each: cost for each, cost in found.items() if cost <= BY_TITLE}:
            return by_title
        after = text.casefold().partition(typed[-1])[2]
        if year := YEAR.search(after[:40]):
            years = {each: self.year_of(each) for each, cost in found.items() if cost < SUPPLEMENT}
            latest = max((it for it in years.values() if it and it <= int(year[1])), default=None)
            if latest:
                return {
                    each: cost for each, cost in found.items() if years.get(each) in (latest, 0)
                }
        return found

    def year_of(self, listing: Listing) -> int:
        """Nought where nothing says."""
        if year := YEAR.search(listing.name.replace(" pdf", "")):
            return int(year[1])
        years = (game.shorthand.years.get(listing.name, 0) for game in GAMES)
        return max(years) if listing.format == "yaml" else 0

    def in_edition(self, outline: Skeleton) -> list[Listing]:
        """The armies of the game that the text names, or all of them."""
        system = comparable(outline.facts["system"][1]) if "system" in outline.facts else ""
        if named := [each for each in self.armies if comparable(self.game(each)) == system]:
            return named
        heads = (
            it.line.text for it in outline.lines[:4] if not it.is_talk or "edition" in it.line.text
        )
        numbers = {found[1] for text in (system, *heads) for found in EDITION.finditer(text)}
        named = [it for it in self.armies if numbers & set(EDITION.findall(self.game(it)))]
        return named if len(numbers) == 1 and named else self.armies

    def roll(self, game: str = "") -> NameIndex[Listing]:
        """Every unit of a game's books, or of all, without opening any."""
        if game not in self._rolls:
            wanted = [it for it in self.armies if game in ("", self.game(it)) and not it.homebrew]
            with self.effort.paused():
                names = self.shelf.unit_names(wanted)
                named = ((name, each) for each in names for name in sorted(names[each]))
                self._rolls[game] = NameIndex(named, every_dialect())
        return self._rolls[game]

    def having(self, words: Words, game: str) -> list[Listing]:
        """The codexes of this game that surely have such a unit, or else its supplements."""
        matches = contenders(self.roll(game).find(words))
        if len(words) == 1:  # a lone word that is two slips from a stranger's unit is not that unit
            typed = stems(words)[0]
            near = (m for m in matches for it in stems_of(m.name) if OSA.distance(typed, it) < 2)
            matches = list(near) or [each for each in matches if each.cost < SLIP]
        found = {it: None for m in matches if m.cost <= LEFT_OUT + MINOR * 2 for it in m.found}
        return [each for each in found if not title_parts(each)[1]] or list(found)

    def by_units(self, lines: Iterable[Said]) -> Counter[Listing]:
        """How many of these lines begin with a unit of each book."""
        roll, found = self.roll(), Counter[Listing]()
        for heads in dict.fromkeys(tuple(it.words for it in said.phrases[:2]) for said in lines):
            self.effort.check()
            near = next(filter(None, map(roll.find, heads)), [])  # the first may be a role
            found.update({it for m in near if m.cost <= near[0].cost + 1.5 for it in m.found})
        return found


def tidied_heading(text: str) -> str:
    marks = r"\b(?:supplement|FW|IA\S* ?\d*|pdf)\b|\bv\d+\b|\(\d{4}[^)]*\)|\d+th Ed\w*|\(40K\)"
    return re.sub(marks, " ", text, flags=re.I)


def book_key(listing: Listing) -> str:
    return f"{listing.system}/{listing.id}"
