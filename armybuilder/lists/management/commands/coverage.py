from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from armybuilder.catalog.folders import shelf_for
from codex.schema import DataError, Shelf
from codex.store.folder import FolderShelf
from rules.codex_rules.census import books_on, census, tally
from rules.codex_rules.index import KINDS, Kind
from rules.codex_rules.proofreading import Proofreader
from rules.games.coverage import Coverage, measure_shelf

WIDTH = 76


class Command(BaseCommand):
    help = (
        "Reports, by codex, how many units have a known type and transports a known capacity, "
        "and what is done about each sentence that bears on building an army."
    )
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--data", type=Path, help="measure this folder, not what is installed")
        parser.add_argument("--sentences", action="store_true", help="count only the sentences")
        parser.add_argument(
            "--book",
            default="",
            help="list the uncovered sentences of the books with these words in their names",
        )
        parser.add_argument("--all", action="store_true", help="with --book, list every sentence")
        parser.add_argument(
            "--names", action="store_true", help="list the names in our rules that the data lacks"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        folder, words = options["data"], options["book"]
        try:
            shelf = FolderShelf(folder) if folder and folder.exists() else shelf_for(folder)
            if options["names"]:
                self.proofread(shelf, words)
                return
            if not (words or options["sentences"]):
                self.measure_units(shelf)
            self.count_sentences(shelf, words, KINDS if options["all"] else ("uncovered",))
        except DataError as error:
            raise CommandError(error) from error

    def measure_units(self, shelf: Shelf) -> None:
        totals: dict[str, Coverage] = defaultdict(Coverage)
        self.stdout.write(f"{'':{WIDTH}}{'Units':>18}{'Transports':>18}{'Characters':>18}")
        for codex, coverage in measure_shelf(shelf):
            totals[codex.army.kind].add(coverage)
            self.stdout.write(row(f"{codex.game.id} {codex.name}", coverage))
            for name in coverage.untyped:
                self.stdout.write(f"     no type or models: {name}")
            for name in coverage.seatless:
                self.stdout.write(f"     no capacity: {name}")
            for sentence in coverage.unread:
                self.stdout.write(f"     not understood: {sentence}")
        for unreadable in getattr(shelf, "unreadable", ()):
            self.stderr.write(str(unreadable))
        if not totals:
            raise CommandError(
                "There is no codex to measure: only those of a game whose rules we know are."
            )
        for kind, coverage in totals.items():
            self.stdout.write(row(f"Total, {kind}", coverage))
        self.stdout.write("")

    def proofread(self, shelf: Shelf, words: str) -> None:
        reader = Proofreader()
        for codex in books_on(shelf, words):
            reader.read(codex)
        self.stdout.write("\n".join(reader.faults(reader.met)) or "Every name is in the data.")

    def count_sentences(self, shelf: Shelf, words: str, listed: tuple[Kind, ...]) -> None:
        total, books = Counter[Kind](), 0
        self.stdout.write(f"{'Sentences':{WIDTH}}{''.join(f'{kind:>11}' for kind in KINDS)}")
        for codex in books_on(shelf, words):
            books += 1
            sentences = census(codex)
            total += tally(sentences)
            if sentences or words:
                self.stdout.write(counts(f"{codex.game.id} {codex.name}", tally(sentences)))
            for rule, text, kind, owners in sentences if words else ():
                if kind in listed:
                    whose = "; ".join(owners) or "no entry"
                    self.stdout.write(f"  {kind}: {rule}  [{whose}]\n      {text}")
        if not books:
            raise CommandError(f"No book has “{words}” in its name.")
        self.stdout.write(counts("Total", total))
        bearing = total.total() - total["ignored"]
        self.stdout.write(f"Acted on, of those that need it: {share(total['acted on'], bearing)}")


def counts(title: str, kinds: Counter[Kind]) -> str:
    return f"{title:{WIDTH}}{''.join(f'{kinds[kind]:>11}' for kind in KINDS)}"


def row(title: str, coverage: Coverage) -> str:
    units = share(coverage.known_units, coverage.units)
    transports = share(coverage.known_transports, coverage.transports)
    characters = share(coverage.known_characters, len(coverage.characters))
    return f"{title:{WIDTH}}{units:>18}{transports:>18}{characters:>18}"


def share(known: int, total: int) -> str:
    return f"{known}/{total} {known / total:6.1%}" if total else "none"
