"""Real processes on loopback, each of which a test may kill and start again."""

import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

import httpx
import psycopg
import pytest
import redis

from tests.armybuilder.operations.forking import Fork

PATIENCE = 120  # seconds, for a slow machine: a test that passes never waits this long
NOT_YET = (httpx.TransportError, psycopg.OperationalError, redis.ConnectionError)
SPARING = ("autovacuum=off", "jit=off", "wal_level=minimal", "max_wal_senders=0")  # for PostgreSQL


def until(condition, pause=0.05):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(*NOT_YET):
            if found := condition():
                return found
        time.sleep(pause)
    raise TimeoutError(f"Waited {PATIENCE} seconds in vain.")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Process:
    """In a group of its own, so that its children die with it."""

    def __init__(self, command, log, is_ready=lambda: True, **options):
        self.command, self.log, self.is_ready, self.options = command, log, is_ready, options
        self.running = None

    def start(self):
        self.running = self.launch()
        until(self.has_started)
        return self

    def launch(self):
        with self.log.open("ab") as log:
            return subprocess.Popen(
                self.command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **self.options,
            )

    def has_started(self):
        assert self.running.poll() is None, self.log.read_text()
        return self.is_ready()

    def kill(self, how=signal.SIGKILL):
        if self.running:
            with suppress(ProcessLookupError):
                os.killpg(self.running.pid, how)
            self.running.wait()
            self.running = None


class Forked(Process):
    def launch(self):
        self.log.touch()
        return Fork(self.command, stdout=self.log, stderr=self.log, **self.options)


class Postgres(Process):
    def __init__(self, folder):
        initdb = shutil.which("initdb") or max(
            Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
        )
        if not initdb:
            pytest.skip("PostgreSQL is not installed. On Debian: apt-get install postgresql")
        options = {"cwd": folder}
        if os.geteuid() == 0:  # it refuses to run as root
            options["user"] = "nobody"
            shutil.chown(folder, "nobody")
        fresh = ["--username=armybuilder", "--auth=trust", "--encoding=UTF8", "--no-locale"]
        subprocess.run(
            [initdb, "--no-sync", *fresh, "data"], check=True, stdout=subprocess.DEVNULL, **options
        )
        self.port = free_port()
        server = [Path(initdb).resolve().with_name("postgres"), "-D", "data", "-F", "-k", ""]
        server += ["-h", "127.0.0.1", "-p", str(self.port)]
        server += [f"--{each}" for each in SPARING]
        super().__init__(server, folder / "log", lambda: self.execute("SELECT 1"), **options)

    def url(self, name):
        return f"postgres://armybuilder@127.0.0.1:{self.port}/{name}"

    def execute(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            return connection.execute(statement)

    def new_database(self, copy_of="template0"):
        name = f"site_{uuid4().hex}"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {copy_of.rpartition('/')[2]}")
        return self.url(name)

    def drop_database(self, url):
        self.execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def kill(self):
        """With no clean shutdown. Its children leave its group, so it must end them itself."""
        super().kill(signal.SIGQUIT)


class Redis(Process):
    """It saves nothing, so a kill loses every message."""

    def __init__(self, folder):
        if not shutil.which("redis-server"):
            pytest.skip("Redis is not installed. On Debian: apt-get install redis-server")
        port = free_port()
        self.url = f"redis://127.0.0.1:{port}"
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
        super().__init__(command, folder / "redis.log", redis.from_url(self.url).ping, cwd=folder)
