"""Real processes, started from a built wheel outside the checkout."""

import compileall
import gzip
import os
import re
import socket
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from hatchling.builders.wheel import WheelBuilder

from tests.armybuilder.operations.processes import is_listening, until

ROOT = Path(__file__).parents[2]
FACTS = "settings.SECRET_KEY, settings.DEBUG, Codex.objects.armies().exists()"
SHOW_THE_SITE = ("shell", "-v0", "-c", f"from django.conf import settings; print({FACTS})")
fetch = build_opener(ProxyHandler({})).open


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    folder = tmp_path_factory.mktemp("package")
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(wheel) as opened:
        opened.extractall(folder)
    compileall.compile_dir(folder, quiet=1)  # as pip does
    return folder


def launch(package, home, *args, **env):
    ours = ("DJANGO_SETTINGS_MODULE", "DATABASE_URL", "PYTHONDONTWRITEBYTECODE")
    inherited = {k: v for k, v in os.environ.items() if k not in ours}
    return subprocess.Popen(
        [sys.executable, "-m", "armybuilder", *args],
        cwd=home,
        env=inherited | {"PYTHONPATH": str(package), "ARMYBUILDER_HOME": str(home)} | env,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


@pytest.fixture(scope="module")
def first_start(package, tmp_path_factory):
    """A home that three commands set up at once, and what each of them printed."""
    home = tmp_path_factory.mktemp("home")
    racing = [launch(package, home, *SHOW_THE_SITE) for _ in range(3)]
    return home, [process.communicate() for process in racing]


@pytest.fixture
def start(package, first_start):
    (home, _), started = first_start, []

    def start(*args, **env):
        started.append(launch(package, home, *args, **env))
        return started[-1]

    yield start
    for process in started:
        process.terminate()
        process.communicate()


def files_in(folder):
    found = (path for path in folder.rglob("*") if "__pycache__" not in path.parts)
    return {path.relative_to(folder) for path in found if path.is_file()}


def test_the_wheel_carries_every_file(package):
    for name in ("templates", "static"):
        assert files_in(package / "armybuilder" / name) == files_in(ROOT / name)
    for name in ("armybuilder", "codex", "rules"):
        assert files_in(package / name) >= files_in(ROOT / name)
    (scripts,) = package.glob("*.dist-info/entry_points.txt")
    assert "armybuilder = armybuilder.cli:main" in scripts.read_text()


def test_commands_may_race_to_set_up_and_later_ones_are_silent(first_start, start):
    home, printed = first_start
    expected = f"{(home / 'secret-key').read_text()} False True\n"
    assert [out for out, _ in printed] == [expected] * 3
    assert sum("Preparing the database" in err for _, err in printed) == 1
    assert start(*SHOW_THE_SITE).communicate() == (expected, "")
    assert (home / "secret-key").stat().st_mode & 0o077 == 0


def test_a_setting_is_read_as_it_was_typed(start):
    typed = {"SECRET_KEY": "$HOME", "EMAIL_FROM": "$$@a.org", "ALLOWED_HOSTS": "$a.org, b.org"}
    show = "print(s.SECRET_KEY, s.DEFAULT_FROM_EMAIL, *s.ALLOWED_HOSTS[:2], sep='|')"
    shell = start("shell", "-v0", "-c", f"from django.conf import settings as s; {show}", **typed)
    assert shell.communicate()[0] == "$HOME|$$@a.org|$a.org|b.org\n"
    assert "PORT must be a whole number" in start("check", PORT="$OTHER").communicate()[1]


def test_a_name_that_the_terminal_cannot_show_is_no_crash(start, tmp_path):
    file = tmp_path / "list.yaml"
    file.write_text("name: Zoë\ndetachments: [codex: Necrons]", encoding="utf-8")
    printed, _ = start("check_list", str(file), PYTHONIOENCODING="ascii").communicate()
    assert printed.startswith("Zo?: 0 points, illegal")


def test_it_serves_pages_and_static_files(start):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        refusal = start(PORT=str(port)).communicate()[1]
    assert f"may be running already: look at http://127.0.0.1:{port}/" in refusal

    greeting = start(PORT="0").stdout.readline()
    address, port = re.fullmatch(
        r"Army Builder is at (http://127.0.0.1:(\d+)/)\n", greeting
    ).groups()
    until(lambda: is_listening(int(port)))
    for path in ("healthz", "", "admin/login/", "static/favicon.svg", "static/admin/css/base.css"):
        with fetch(address + path) as response:
            assert response.status == 200
    sheet = re.search(r"static/css/base\.\w{12}\.css", fetch(address).read().decode())[0]
    with fetch(Request(address + sheet, headers={"Accept-Encoding": "gzip"})) as response:
        assert "immutable" in response.headers["Cache-Control"]
        assert re.search(rb"ibm-plex-sans\.\w{12}\.woff2", gzip.decompress(response.read()))
    with pytest.raises(HTTPError, match="404") as missing:
        fetch(address + "no-such-page")
    assert b"URLconf" not in missing.value.read()
