from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from codex.progress import Progress, progress_bar
from codex.schema import DataError
from codex.store import services


class Command(BaseCommand):
    help = "Install game data: all that is given or, if any file is faulty, none."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "given",
            metavar="PATH",
            nargs="+",
            type=Path,
            help="a folder, a .zip or .bsr archive, "
            "or a .gst, .cat, .gstz, .catz, .json or .yaml file",
        )

    def install(self, given: list[Any], progress: Progress) -> list[services.Imported]:
        return services.import_data(places=given, progress=progress)

    def handle(self, *args: Any, given: list[Any], verbosity: int, **options: Any) -> None:
        try:
            with progress_bar() as progress:
                books = self.install(given, progress)
        except DataError as error:
            raise CommandError(f"{error} Nothing was installed.") from error
        self.stdout.write(services.describe(books, warnings_shown=None if verbosity > 1 else 3))
