"""Finding the codex and the kind of detachment that a list file names."""

from codex.schema import Codex, DataError, ForceEntry, Listing, Pin, Shelf
from codex.schema.book import titles
from rules.engine.tree import Force
from rules.formats.listfile.names import quoted_names, unknown
from rules.formats.listfile.shape import DetachmentKeys
from rules.options.offers import detachment_kinds
from rules.words import comparable


class Bookfinder:
    def __init__(self, shelf: Shelf, system: str, codexes: list[str]) -> None:
        """`codexes` are all that the list names: together they may leave no doubt of its game."""
        self.shelf = shelf
        self.listings = shelf.listings()
        self.games = {each.id: each.name for each in self.listings if each.core}
        if system:
            meant = {
                n
                for id, n in self.games.items()
                if comparable(system) in (comparable(n), comparable(id))
            }
            meant = meant or {each.name for each in self.called(system) if each.core}
            if not meant:
                complaint = "no game data is installed for the system"
                raise unknown("The list", complaint, system, self.games.values())
            self.listings = [each for each in self.listings if self.game(each) in meant]
        for name in codexes:
            if len(games := {self.game(each) for each in self.called(name)}) == 1:
                self.likely_game = games.pop()
                break
        else:
            self.likely_game = ""

    def game(self, listing: Listing) -> str:
        return self.games.get(listing.system, listing.system)

    def called(self, name: str) -> list[Listing]:
        return [each for each in self.listings if comparable(name) in map(comparable, titles(each))]

    def codex(self, keys: DetachmentKeys, place: str) -> Codex:
        if revision := keys.revision:
            pin = Pin(revision.codex, revision.core, revision.libraries)
            if self.shelf.holds(pin):
                return self.shelf.open(pin)
        if not keys.codex and not keys.codex_id:
            raise DataError(f'{place}: it lacks the key "codex".')
        found = [each for each in self.listings if each.id == keys.codex_id]
        found = found or self.called(keys.codex)
        if not found:
            known = (title for each in self.listings if not each.core for title in titles(each))
            raise unknown(place, "no codex is installed with the name", keys.codex, known)
        found = [each for each in found if self.game(each) == self.likely_game] or found
        if len(games := {self.game(each) for each in found}) > 1:
            raise DataError(
                f'{place}: there is a "{keys.codex}" for {quoted_names(sorted(games), "and")}. '
                'Say which with the key "system".'
            )
        bundled = [each for each in found if each.format == "yaml" and each.name == keys.codex]
        if len(found := bundled or found) > 1:
            files = quoted_names(titles(each)[1] for each in found)
            raise DataError(f'{place}: "{keys.codex}" may mean {files}. Use the name of its file.')
        return self.shelf.open(self.shelf.pin(found[0]))


def force_entry(keys: DetachmentKeys, codex: Codex, outer: Force | None, place: str) -> ForceEntry:
    if named := codex.force(keys.entry):
        return named
    inner = outer.entry.forces if outer else ()
    kinds = (*inner, *codex.forces, *codex.all_forces.values())
    offered = detachment_kinds(codex, outer) if outer else []
    for entry in (*offered, *sorted(kinds, key=lambda entry: entry.hidden)):
        names = map(comparable, (entry.name, codex.game.detachment_name(entry.name)))
        if comparable(keys.type) in names or not (keys.type or keys.entry):
            return entry
    if keys.entry:
        return ForceEntry(id=keys.entry, name=keys.type)  # lost: the list keeps it all the same
    raise unknown(place, f"{codex.name} has no detachment", keys.type, (e.name for e in kinds))
