import json
import sys
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from armybuilder.catalog.folders import shelf_for
from codex.readers import files
from codex.schema import DataError
from rules.evaluation import evaluate
from rules.formats.files import read_with_remarks
from rules.formats.report import report
from rules.lists.verdicts import all_clear

LEGAL, ILLEGAL, UNREADABLE = 0, 1, 2


class Command(BaseCommand):
    help = "Prices and checks lists. Exit 0: all legal; 1: one is illegal; 2: one is unreadable."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", metavar="FILE", nargs="+", type=Path)
        parser.add_argument("--data", type=Path, help="read game data from here; store nothing")
        parser.add_argument("--json", action="store_true", help="print one report a line")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            shelf = shelf_for(options["data"])
        except DataError as error:
            raise CommandError(error, returncode=UNREADABLE) from error
        worst = LEGAL
        for path in options["files"]:
            try:
                army_list, remarks = read_with_remarks(files.load(path), shelf)
                found = report(evaluate(army_list, shelf), remarks)
                worst = max(worst, LEGAL if found["legal"] else ILLEGAL)
            except DataError as error:
                # The data that it lacks may be in a file that could not be read.
                causes = [error, *getattr(shelf, "unreadable", ())]
                found, worst = {"error": " ".join(map(str, causes))}, UNREADABLE
            if options["json"]:
                self.stdout.write(json.dumps(found))
            elif "error" in found:
                self.stderr.write(found["error"])
            else:
                self.stdout.write(as_text(path, found))
        if worst:
            sys.exit(worst)


def as_text(path: Path, found: dict[str, Any]) -> str:
    limit = "" if found["limit"] is None else f" of {found['limit']}"
    verdict = all_clear(found["checked"]).lower() if found["legal"] else "illegal"
    lines = [f"{found['name'] or path.name}: {found['points']}{limit} points, {verdict}"]
    lines += (f"  {p['severity']}: {p['message']} [{p['code']}]" for p in found["problems"])
    return "\n".join(lines)
