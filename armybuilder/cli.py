"""The `armybuilder` command: set the site up, then serve it or run a management command."""

import sys

import django
from django.conf import settings
from django.core.management import execute_from_command_line
from django.db import OperationalError

from armybuilder.loading import loading_code

# These look after the database themselves, or have no need of it.
WITHOUT_SET_UP = {
    *("migrate", "makemigrations", "showmigrations", "backup", "restore"),
    *("help", "--help", "-h"),
}


def main() -> None:
    args = sys.argv[1:]
    # A list's name may have letters that the terminal lacks.
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    with loading_code():
        django.setup()
    if not args or args[0] not in WITHOUT_SET_UP:
        from armybuilder.operations.setting_up import set_up  # it needs the apps to be loaded

        try:
            set_up()
        except OperationalError as error:
            sys.exit(f"The database does not answer: {error}")
    if args:
        execute_from_command_line(["armybuilder", *args])
    else:
        from armybuilder.server import serve  # commands start sooner without Granian

        serve(settings.SERVER_ADDRESS, settings.SERVER_PORT)
