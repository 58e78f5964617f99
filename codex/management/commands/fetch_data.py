from argparse import ArgumentParser
from typing import Any

from codex import remote
from codex.management.commands import import_data
from codex.progress import Progress
from codex.store import origins
from codex.store.services import Imported


class Command(import_data.Command):
    help = "Download game data and install it: all of it or, if any is faulty, none."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "given",
            metavar="SOURCE",
            nargs="+",
            help=f"{', '.join(remote.PRESETS)}, a GitHub repository (owner/name[@tag]), "
            "or a .bsi or .bsr address",
        )

    def install(self, given: list[Any], progress: Progress) -> list[Imported]:
        return origins.install(addresses=given, progress=progress)
