"""Granian, set up to stop when its terminal closes and to leave no process behind."""

import errno
import multiprocessing
import os
import signal
import socket
import sys
from collections.abc import Callable
from threading import Thread
from typing import Any

from django.conf import settings
from django.db import OperationalError, connection
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from armybuilder.core import static_files
from armybuilder.updates.first_start import new_link

EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}  # and where this machine's browser finds it


def serve(address: str, port: int) -> None:
    static_files.collect()
    port = free_port(address, port)
    greeting = greeting_for(address, port)

    # Workers are forked, and must not inherit a connection.
    connection.close()
    if hasattr(connection, "close_pool"):
        connection.close_pool()

    server = Granian(
        settings.WSGI_APPLICATION,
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
    if sys.platform != "win32":
        # Granian takes a hang-up for "reload". It means "stop", except under nohup.
        under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        handler = signal.SIG_IGN if under_nohup else server.signal_handler_interrupt
        server.on_startup(lambda: signal.signal(signal.SIGHUP, handler))
    server.on_startup(lambda: print(greeting, flush=True))
    server.serve(target_loader=start_worker, wrap_loader=False)


def free_port(address: str, port: int) -> int:
    """That port, or for 0 one of the system's choice. Granian does not tell which it got, and it
    shares a port that is in use, which would split requests between two sites."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        with socket.create_server((address, port), family=family) as trial:
            return int(trial.getsockname()[1])
    except (OSError, OverflowError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            sys.exit(
                f"Cannot serve on port {port} of {address}: it is in use. Army Builder may be "
                f"running already: look at {origin(address, port)}/, and use that one or stop it "
                "first. Only if that is another program, set PORT to a free port."
            )
        sys.exit(f"Cannot serve on {address}:{port}: {error}. Check ARMYBUILDER_ADDRESS and PORT.")


def origin(address: str, port: int) -> str:
    host = EVERY_ADDRESS.get(address, address)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def greeting_for(address: str, port: int) -> str:
    site = origin(address, port)
    lines = [f"Army Builder is at {site}/"]
    try:
        if settings.PRINT_SET_UP_LINK and (path := new_link()):
            lines.append(f"Create its administrator, once, at {site}{path}")
    except OperationalError as error:  # on a full disk, lists can still be read
        lines.append(f"Nothing can be saved: {error}")
    if address in EVERY_ADDRESS and not settings.PUBLIC_HOSTS:
        lines.append("Other machines are refused until ALLOWED_HOSTS has the name that they use.")
    return "\n".join(lines)


def start_worker() -> Callable[..., Any]:
    # Until Granian sets its own, the parent's handler would swallow the order to stop.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    Thread(target=die_with_parent, name="orphan", daemon=True).start()
    from armybuilder.wsgi import application

    return application


def die_with_parent() -> None:
    """A parent that is killed outright cannot stop its workers, which would keep the port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
