import shutil
import sys
import tempfile
from contextlib import ExitStack
from functools import cache
from itertools import count
from pathlib import Path

import pytest

from armybuilder.core import static_files
from tests.armybuilder.operations.processes import Postgres, Redis
from tests.armybuilder.operations.sites import Site
from tests.players import PASSWORD


@pytest.fixture(scope="session")
def postgres():
    # Not under pytest's folder, which another user cannot enter.
    with tempfile.TemporaryDirectory(prefix="armybuilder-postgres-") as folder:
        server = Postgres(Path(folder))
        try:
            yield server.start()
        finally:
            server.kill()


@pytest.fixture
def redis(tmp_path):
    server = Redis(tmp_path)
    yield server.start()
    server.kill()


@pytest.fixture(scope="session")
def empty_home(tmp_path_factory):
    """With the static files, which take seconds to collect, and nothing else."""
    site = Site(tmp_path_factory.mktemp("empty"), SECRET_KEY="so that none is stored")
    collect = f"from {static_files.__name__} import collect; collect()"
    site.run(
        [sys.executable, "-c", f"import armybuilder, django; django.setup(); {collect}"], check=True
    )
    # Each copy of the home shares them. A thousand files for each would keep the disk busy.
    static = site.home / "static"
    static.symlink_to(static.rename(tmp_path_factory.mktemp("shared") / "static"))
    return site.home


@pytest.fixture(scope="session")
def template(request, empty_home, tmp_path_factory):
    """A site that is set up and has its administrator. Copying it is quicker than making one."""

    @cache
    def template(database):
        url = request.getfixturevalue("postgres").new_database() if database == "postgres" else ""
        home = tmp_path_factory.mktemp(database) / "home"
        shutil.copytree(empty_home, home, symlinks=True)
        site = Site(home, url, DJANGO_SUPERUSER_PASSWORD=PASSWORD)
        site.migrate()
        site.manage("createsuperuser", "--noinput", "--username=admin", "--email=admin@example.com")
        return site

    return template


@pytest.fixture
def new_site(request, empty_home, template, tmp_path):
    """`new_site("sqlite")` or `new_site("postgres")`, with no process started yet."""
    sites, numbers, databases = [], count(), ExitStack()

    def new_site(database, *, empty=False, **settings):
        home, url = tmp_path / f"home-{next(numbers)}", ""
        shutil.copytree(empty_home if empty else template(database).home, home, symlinks=True)
        if database == "postgres":
            copy_of = [] if empty else [template(database).database_url]
            postgres = request.getfixturevalue("postgres")
            url = postgres.new_database(*copy_of)
            databases.callback(postgres.drop_database, url)
        sites.append(Site(home, url, **settings))
        return sites[-1]

    with databases:
        yield new_site
        for site in sites:
            site.close()
            print(site.logs()[-10_000:])  # shown if the test has failed


@pytest.fixture(params=["sqlite", "postgres"])
def database(request):
    return request.param
