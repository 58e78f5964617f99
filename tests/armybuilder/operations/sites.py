"""A site made of the compose file's own commands, run outside containers."""

import json
import os
import re
import shlex
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from tempfile import NamedTemporaryFile

import httpx
import psycopg
import yaml

from tests.armybuilder.operations.forking import Fork
from tests.armybuilder.operations.processes import PATIENCE, Forked, Process, free_port, until
from tests.players import PASSWORD, list_file

ROOT = Path(__file__).parents[3]
COMPOSE = yaml.safe_load((ROOT / "docker-compose.yml").read_text())
SERVICES = COMPOSE["services"]
DEFAULTS = {
    name: re.sub(r"\$\{\w+:-(.*)}", r"\1", value)
    for name, value in SERVICES["web"]["environment"].items()
}


def command_of(words):
    """A checkout has no `armybuilder` on its PATH."""
    return [sys.executable, "-m", *words] if words[0] == "armybuilder" else words


class Site:
    def __init__(self, home, database_url="", redis_url="", **settings):
        home.mkdir(exist_ok=True)
        self.home, self.database_url, self.processes = home, database_url, []
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        self.env = DEFAULTS | {
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "PYTHONPATH": str(ROOT),
            "PYTHONWARNINGS": "ignore:You're running the worker with superuser",  # CI may be root
            "DJANGO_SETTINGS_MODULE": "tests.armybuilder.operations.site_settings",
            "ARMYBUILDER_HOME": str(home),
            "PORT": str(port),
            "WEB_CONCURRENCY": "1",  # each costs a second to start, so a test asks for more
            "DATABASE_URL": database_url,
            "REDIS_URL": redis_url,
            **settings,
        }

    def run(self, command, **options):
        options |= {"capture_output": True, "text": True, "timeout": 2 * PATIENCE}
        return subprocess.run(command, cwd=self.home, env=self.env, **options)

    def attempt(self, *args):
        words = ["armybuilder", *map(str, args)]
        with NamedTemporaryFile("r") as out, NamedTemporaryFile("r") as err:
            fork = Fork(words, cwd=self.home, env=self.env, stdout=out.name, stderr=err.name)
            return subprocess.CompletedProcess(
                words, fork.wait(2 * PATIENCE), out.read(), err.read()
            )

    def manage(self, *args):
        done = self.attempt(*args)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def migrate(self):
        self.manage(*shlex.split(SERVICES["migrate"]["command"])[1:])

    def start(self, service, *, from_nothing=False):
        words = shlex.split(SERVICES[service]["command"])
        kind, command = (Process, command_of(words)) if from_nothing else (Forked, words)
        ready = {"is_ready": self.answers} if service == "web" else {}
        log = self.home / f"{service}.log"
        self.processes.append(kind(command, log, cwd=self.home, env=self.env, **ready))
        return self.processes[-1].start()

    def is_healthy(self, service):
        check = SERVICES[service]["healthcheck"]["test"].replace("$$", "$")
        return self.run(check, shell=True).returncode == 0

    def wait_until_healthy(self, service):
        if service == "worker":  # asked too soon, its check waits ten seconds for no answer
            until(lambda: " ready." in (self.home / "worker.log").read_text())
        until(lambda: self.is_healthy(service))

    def answers(self):
        return Visitor(self).get("/healthz").is_success

    def close(self):
        for process in self.processes:
            process.kill()

    def logs(self):
        return "".join(log.read_text() for log in sorted(self.home.glob("*.log")))

    def log_records(self):
        """Every line but the greeting is JSON."""
        greeting = f"Army Builder is at {self.url}/"
        return [json.loads(line) for line in self.logs().splitlines() if line != greeting]

    def sql(self, statement):
        if self.database_url:
            connection = psycopg.connect(self.database_url, autocommit=True)
        else:
            path = self.home / "armybuilder.sqlite3"
            connection = sqlite3.connect(path, timeout=PATIENCE, isolation_level=None)
        with closing(connection):
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else []

    def let_jobs_fall_silent(self):
        """Spares a test the wait before a job's process counts as dead."""
        self.sql("UPDATE jobs_job SET heartbeat = '2014-01-01 00:00:00'")


class Visitor(httpx.Client):
    def __init__(self, site, cookies=None):
        # Without TLS there is no need to load the system's certificates, which is slow.
        super().__init__(base_url=site.url, timeout=PATIENCE, trust_env=False, verify=False)
        self.cookies = cookies

    def submit(self, path, files=None, **fields):
        """The form that is on this page."""
        self.get(path).raise_for_status()
        return self.press(path, files, **fields)

    def press(self, path, files=None, **fields):
        fields["csrfmiddlewaretoken"] = self.cookies["csrftoken"]
        return self.post(path, data=fields, files=files)

    def sign_in(self, username):
        assert self.submit("/account/sign-in/", username=username, password=PASSWORD).is_redirect
        return self


class Player(Visitor):
    """Holds the token of one list: a new one, or that of another player."""

    def __init__(self, site, created=None):
        super().__init__(site)
        self.created = created or self.post("/api/v1/lists/", json=list_file()).json()
        self.path = f"/api/v1/lists/{self.created['id']}/"
        self.share_path = httpx.URL(self.created["share_url"]).path
        self.headers["Authorization"] = f"Bearer {self.created['token']}"

    def read(self):
        return self.get(self.path).raise_for_status().json()

    def marks(self):
        return self.read()["list"].get("notes", "").split()

    def add_mark(self, mark, seen=None):
        """Rewrites the notes as last seen, so that a lost update would drop another's mark."""
        seen = seen or self.read()
        edit = {"op": "set_details", "notes": f"{seen['list'].get('notes', '')} {mark}".strip()}
        return self.post(f"{self.path}edits/", json={"version": seen["version"], "edits": [edit]})
