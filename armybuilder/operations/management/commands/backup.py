from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from armybuilder.operations.backups import back_up
from codex.schema import DataError


class Command(BaseCommand):
    help = "Writes the whole site to one zip file. The site may be in use meanwhile."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            back_up(path=file)
        except (DataError, DatabaseError, OSError) as error:
            raise CommandError(f"{file} was not written. {error}") from error
        self.stdout.write(f"Wrote {file}, {file.stat().st_size / 1e6:.1f} MB.")
