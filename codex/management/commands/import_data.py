from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from codex import services
from codex.progress import progress_bar
from codex.schema import DataError

WARNINGS_SHOWN = 3


class Command(BaseCommand):
    help = "Install game data: all that is given or, if any of it is faulty, none."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "paths",
            metavar="PATH",
            nargs="+",
            type=Path,
            help="a folder, a .zip or .bsr archive, or a .gst, .cat, .gstz, .catz or .yaml file",
        )

    def handle(self, *args: Any, paths: list[Path], verbosity: int, **options: Any) -> None:
        try:
            with progress_bar() as progress:
                books = services.import_data(places=paths, progress=progress)
        except DataError as error:
            raise CommandError(f"{error} Nothing was installed.") from error

        for book in books:
            if book.status == "unchanged":
                continue
            self.stdout.write(f"{book.status}: {book.listing.name} ({book.listing.file_name})")
            shown = book.warnings if verbosity > 1 else book.warnings[:WARNINGS_SHOWN]
            for warning in shown:
                self.stdout.write(f"  warning: {warning}")
            if more := len(book.warnings) - len(shown):
                self.stdout.write(f"  and {more} more, which the admin's page for this codex lists")
        counts = Counter(book.status for book in books)
        self.stdout.write(", ".join(f"{n} {status}" for status, n in counts.items()) + ".")
