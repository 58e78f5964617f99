"""The `armybuilder` command: set the site up, then serve it or run a management command."""

import gc
import socket
import sys

import django
from django.conf import settings
from django.core.management import call_command, execute_from_command_line
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor

from armybuilder.home import locked

# These look after the database themselves, or have no need of it.
WITHOUT_SET_UP = {
    *("migrate", "makemigrations", "showmigrations", "backup", "restore"),
    *("help", "--help", "-h"),
}


def main() -> None:
    args = sys.argv[1:]
    # A list's name may have letters that the terminal lacks.
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    django.setup()
    gc.freeze()  # the code lives as long as the process
    if not args or args[0] not in WITHOUT_SET_UP:
        try:
            set_up()
        except OperationalError as error:
            sys.exit(f"The database does not answer: {error}")
    if args:
        execute_from_command_line(["armybuilder", *args])
    else:
        serve(settings.SERVER_ADDRESS, settings.SERVER_PORT)


def set_up() -> None:
    """Quick and silent when there is nothing to do."""
    from codex import services  # models can be imported only after django.setup()
    from codex.progress import progress_bar

    with locked(settings.HOME / "set-up.lock"):
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            print("Preparing the database ...", file=sys.stderr)
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
        with progress_bar() as progress:
            services.install_bundled(progress=progress)
            services.refresh(progress=progress)


def serve(address: str, port: int) -> None:
    from granian import Granian  # commands have no use for it, and start sooner without
    from granian.constants import Interfaces
    from granian.log import LogLevels

    # Granian shares a port that is in use, which would split requests between two sites.
    ipv6 = ":" in address
    try:
        family = socket.AF_INET6 if ipv6 else socket.AF_INET
        socket.create_server((address, port), family=family).close()
    except (OSError, OverflowError) as error:
        sys.exit(f"Cannot serve on port {port} of {address}: {error}. Set PORT to another.")

    from armybuilder.updates.first_start import new_link

    set_up_path = new_link() if settings.PRINT_SET_UP_LINK else ""

    # Workers are forked, and must not inherit a connection.
    connection.close()
    if hasattr(connection, "close_pool"):
        connection.close_pool()

    server = Granian(
        "armybuilder.wsgi:application",
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        workers=settings.SERVER_WORKERS,
        blocking_threads=settings.SERVER_THREADS,
        respawn_failed_workers=True,
        workers_kill_timeout=10,
        log_level=LogLevels.error,
        log_dictconfig={"loggers": {}},  # so that its lines go through our formatter
    )
    host = f"[{address}]" if ipv6 else address
    greeting = f"Army Builder is at http://{host}:{port}/"
    if set_up_path:
        greeting += f"\nCreate its administrator, once, at http://{host}:{port}{set_up_path}"
    server.on_startup(lambda: print(greeting, flush=True))
    server.serve()
