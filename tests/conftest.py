import gc
import os
from functools import cache
from pathlib import Path

import hypothesis
import pytest
from _pytest import runner

from codex.store import database
from codex.store.folder import FolderShelf
from tests.bundled import SIXTH_EDITION, SKIRMISH
from tests.frames import with_room
from tests.web import serving

hypothesis.settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=50
)
hypothesis.settings.load_profile("seeded")

pytest_plugins = ["tests.browsing", "tests.installing"]


def fail_skips_in_ci(report):
    if os.environ.get("CI") and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped in CI. {report.longrepr[-1]}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return fail_skips_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return fail_skips_in_ci((yield))


def turn(item):
    """Each worker is dealt a stretch of the tests, and an idle one takes the end of another's.

    So those of whole sites, coming first, stay with one worker, which alone makes their template.
    Those in a browser, coming last, are shared out early.
    """
    has_site, has_browser = (name in item.fixturenames for name in ("new_site", "browser"))
    return not has_site, has_browser, not item.get_closest_marker("long")


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    # So that `-m django_db` selects every test that touches the database.
    for item in items:
        uses_database = {"db", "transactional_db", "live_server"} & set(item.fixturenames)
        if uses_database and not item.get_closest_marker("django_db"):
            item.add_marker("django_db")
    yield
    items.sort(key=turn)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_protocol(item, nextitem):
    return with_room(runner.pytest_runtest_protocol, item, nextitem)


def pytest_collection_finish():
    gc.freeze()  # all that is imported by now would slow every collection of garbage


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since a test often waits for a browser or a server."""
    return (yield) + 1


@pytest.fixture(autouse=True)
def empty_shelf():
    """The database is emptied between tests, so what the shelf remembers of it must go too."""
    database.shelf.forget()


@pytest.fixture(autouse=True)
def stopped_clock(monkeypatch):
    """So that no result depends on the machine's speed. A test of a time limit lowers it to 0."""
    monkeypatch.setattr("codex.clock.thread_time", lambda: 0)


@pytest.fixture(scope="session")
def shared():
    """The reference material: community data, saved rosters and cases that we may not ship."""
    folder = os.environ.get("ARMYBUILDER_SHARED")
    if not folder or not Path(folder).is_dir():
        pytest.skip("Set ARMYBUILDER_SHARED to the folder of reference material.")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def corpus(shared):
    """A shelf of the community's data: `corpus("7e")`, or "6e", "10e", "11e" or "heresy3"."""
    folders = {each.name: each for each in shared.glob("modern/corpus/*/")}
    return cache(lambda game: FolderShelf(folders.get(game, shared / "corpus" / game)))


@pytest.fixture(scope="session")
def bundled():
    """A shelf of the bundled armies, which needs no database."""
    return FolderShelf(SIXTH_EDITION, SKIRMISH)


@pytest.fixture
def web(settings):
    """A server on loopback that stands in for GitHub, and the one private address we may fetch."""
    with serving() as server:
        settings.GITHUB_API_URL, settings.FETCH_ALLOWED_NETWORKS = server.url, ["127.0.0.1/32"]
        yield server
