"""Which codex and detachment a pasted heading names."""

import re
from collections.abc import Iterator
from pathlib import PurePath

from codex.schema import Codex, ForceEntry, Listing, Shelf
from rules.formats.paste.lines import without_prices
from rules.formats.paste.matching import GUESS, Match, NameIndex
from rules.options.offers import armies

EDITION_MARKS = re.compile(r"\(\d{4}\)|\bv\d+\b|\bcodex\b|\barmy\b|\blist\b", re.I)


class Books:
    def __init__(self, shelf: Shelf) -> None:
        self.games = {each.id: each.name for each in shelf.listings() if each.core}
        listings = sorted(armies(shelf), key=lambda each: (each.homebrew, each.format != "yaml"))
        titles = [
            (t, each) for each in listings for t in (each.name, PurePath(each.file_name).stem)
        ]
        # With its year: the price of a detachment, in brackets, looks the same and is dropped too.
        self.full = NameIndex((re.sub(r"[()]", " ", title), each) for title, each in titles)
        self.titles = NameIndex(titles)
        # Homebrew answers to its own title alone.
        self.armies = NameIndex(
            (EDITION_MARKS.sub(" ", t), it) for t, it in titles if not it.homebrew
        )

    def find(self, text: str) -> Match[Listing] | None:
        """By its title, or else by the army's name alone."""
        title = self.full.exactly(re.sub(r"[()]", " ", text)) or self.titles.exactly(text)
        army = self.armies.exactly(EDITION_MARKS.sub(" ", without_prices(text)))
        if title and title.found[0].format == "yaml" and army:
            # A bundled army has the bare name, which other books of that army answer to as well.
            return Match(title.quality, list(dict.fromkeys(title.found + army.found)))
        return title or (army and Match(GUESS, army.found))

    def within(self, title: str) -> Match[Listing] | None:
        """The army in a title such as "My 1500 point Necrons"."""
        parts = without_prices(title).split()[:20]
        for size in range(min(len(parts), 4), 0, -1):
            for start in range(len(parts) - size + 1):
                if match := self.armies.exactly(" ".join(parts[start : start + size])):
                    return Match(GUESS, match.found)
        return None

    def game(self, listing: Listing) -> str:
        return self.games.get(listing.system, "")


def kinds(codex: Codex) -> NameIndex[ForceEntry]:
    """By the data's names and the book's."""
    forces, in_the_book = (*codex.forces, *codex.all_forces.values()), codex.game.detachment_name
    return NameIndex((name, it) for it in forces for name in (it.name, in_the_book(it.name)))


def halves(text: str) -> Iterator[tuple[str, str]]:
    """A heading as a codex and a kind of detachment, either way round: "A (B)" or "A - B"."""
    for mark in re.finditer(r" \(| [-–—] |: ", text[:200]):
        one, other = text[: mark.start()], text[mark.end() :]
        if mark[0] == " (":
            other = other.rpartition(")")[0] or other
        yield from ((one, other), (other, one))
