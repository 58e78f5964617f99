"""What each release wrote still opens. `keep_release.py` made these files."""

import gzip
import json
import re
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from django.utils import timezone
from pypdf import PdfReader

from armybuilder.celery import app
from armybuilder.lists.importing import import_files
from armybuilder.operations.backups import FILES
from codex.readers import files
from codex.readers.files import Source
from codex.store.database import shelf
from rules.evaluation import evaluate
from rules.formats.files import read_any
from rules.formats.report import report
from tests.armybuilder.homebrew.books import WARDENS
from tests.armybuilder.operations.processes import until
from tests.armybuilder.operations.sites import Player, Visitor
from tests.players import member

RELEASES = sorted(Path(__file__).with_name("releases").iterdir())
FULL = RELEASES[1:]  # the first has only a member's lists and an entry
CHECKSUM = "SBDT-5W15"  # of their list as sheets print it now; the facts have the one they printed


def each_of(releases):
    return pytest.mark.parametrize("release", releases, ids=lambda folder: folder.name)


def facts_of(release):
    return json.loads((release / "facts.json").read_text())


def names_in(found):
    return sorted(unit["name"] for unit in found["units"])


@pytest.fixture
def empty_site(new_site, web, release):
    """With the release's key, and a stand-in for GitHub that has what its waiting job fetches."""
    text = WARDENS.replace("Void Wardens", "Fetched Wardens")
    web.repository("club/data", Source("wardens.yaml", text.encode()))
    return lambda database: new_site(
        database,
        empty=True,
        DJANGO_SETTINGS_MODULE="armybuilder.settings",  # its hashers must know old passwords
        SECRET_KEY=facts_of(release).get("secret_key", ""),
        GITHUB_API_URL=web.url,
        FETCH_ALLOWED_NETWORKS="127.0.0.1/32",
    )


def assert_all_is_there(site, release):
    site.let_jobs_fall_silent()
    # However old these files grow, the bin is not due to be emptied.
    site.sql(f"UPDATE rosters_storedlist SET deleted = '{timezone.now()}' WHERE deleted NOTNULL")
    site.start("web")
    facts, client = facts_of(release), Visitor(site)
    client.headers["Authorization"] = f"Bearer {facts['token']}"
    if release in FULL:
        assert_its_jobs_run(site, facts)
        assert_its_visitors_are_known(site, facts)
        assert_its_homebrew_and_errata_hold(site, client, facts)
    assert_its_list_is_whole(site, client, facts)
    assert_its_list_may_take_the_newer_books(site, client, facts)
    assert "Traceback" not in site.logs()


def assert_its_list_is_whole(site, client, facts):
    path = f"/api/v1/lists/{facts['list']}/"
    assert "Ultramarines Strike Force" in Visitor(site).get(facts["share_path"]).text
    assert facts["checksum"] in Visitor(site).sign_in("titus").get(facts["entry_path"]).text
    event = facts["entry_path"].partition("entries/")[0]
    assert "<b>Yes.</b>" in Visitor(site).get(f"{event}checksum/?checksum={facts['checksum']}").text

    found = client.get(path).json()
    assert (found["report"]["points"], names_in(found["report"])) == (
        facts["points"],
        facts["units"],
    )
    assert found["list"]["notes"] == "Für den Imperator"
    assert client.get("/api/v1/lists/?tag=painted").json()["count"] == 1
    assert client.get("/api/v1/lists/bin/").json()["results"][0]["name"] == "In the bin"
    assert client.get(f"{path}versions/1/").json()["name"] == "Club night"
    assert "notes" not in client.post(f"{path}undo/", json={"version": 2}).json()["list"]


def assert_its_list_may_take_the_newer_books(site, client, facts):
    path = f"/api/v1/lists/{facts['list']}/update/"
    text = f"{facts['share_path']}.txt"
    kept = Visitor(site).get(text).text
    assert "Revision 1 (ac61878)" in kept and f"Checksum: {CHECKSUM}" in kept
    offer = client.get(path).json()
    client.post(path, json={"version": offer["version"], "key": offer["update"]["key"]})
    updated = Visitor(site).get(text).text
    assert "Revision 2 (" in updated and CHECKSUM not in updated
    assert client.get(path).json()["update"] is None


def assert_its_jobs_run(site, facts):
    until(lambda: not site.sql("SELECT id FROM jobs_job WHERE finished IS NULL"))
    assert site.sql("SELECT state, message FROM jobs_job") == [("done", "")] * 5
    installed = Visitor(site).get("/api/v1/codexes/?search=Wardens").json()["results"]
    assert sorted(each["name"] for each in installed) == ["Fetched Wardens", "Uploaded Wardens"]

    organiser, event = Visitor(site, facts["member_cookies"]), facts["event_path"]
    pack = PdfReader(BytesIO(organiser.get(f"{event}pack.pdf").content))
    assert [each.title.split(" · ")[0] for each in pack.outline] == ["Entries", "Cato", "Titus"]
    printed = re.findall(r"Checksum (\w{4}-\w{4})", pack.pages[-1].extract_text())[0]
    assert "Titus" in organiser.get(f"{event}checksum/?checksum={printed}").text


def assert_its_visitors_are_known(site, facts):
    assert "titus" in Visitor(site, facts["member_cookies"]).get("/account/").text
    assert "A guest&#x27;s list" in Visitor(site, facts["guest_cookies"]).get("/lists/").text


def assert_its_homebrew_and_errata_hold(site, client, facts):
    for kept in facts["other_lists"]:
        found = client.get(f"/api/v1/lists/{kept['id']}/").json()["report"]
        assert (found["points"], found["legal"]) == (kept["points"], kept["legal"]), kept["name"]
    books = Visitor(site, facts["member_cookies"]).get("/homebrew/").text
    assert "Void Wardens" in books and "Dune Raiders" in books
    assert Player(site).read()["report"]["points"] == 210  # a new list has the cheaper Captain too


@each_of(RELEASES)
def test_its_database_opens(empty_site, release):
    site = empty_site("sqlite")
    database = gzip.decompress((release / "armybuilder.sqlite3.gz").read_bytes())
    (site.home / "armybuilder.sqlite3").write_bytes(database)
    with ZipFile(release / "backup.zip") as backup:
        backup.extractall(site.home, [name for name in backup.namelist() if name.startswith(FILES)])
    assert_all_is_there(site, release)


@each_of(RELEASES)
def test_its_backup_restores(empty_site, release):
    site = empty_site("postgres")
    site.manage("restore", release / "backup.zip")
    assert_all_is_there(site, release)


@each_of(FULL)
def test_the_tasks_in_its_queue_and_schedule_are_known(release):
    app.autodiscover_tasks(force=True)
    assert set(facts_of(release)["tasks"]) <= app.tasks.keys()


@each_of(RELEASES)
@pytest.mark.parametrize("name", ["list.json", "list.rosz", "list.txt"])
def test_its_exports_open(marines, release, name):
    """Points are not compared: an export is priced from the data that is installed."""
    found = report(evaluate(read_any(files.load(release / name), shelf), shelf))
    assert names_in(found) == facts_of(release)["units"]
    assert [each for each in found["problems"] if each["code"].startswith("data.")] == []


@each_of(RELEASES)
def test_its_archive_opens(installed, release):
    owner = member().owner
    imported = import_files(owner=owner, files=[files.load(release / "archive.zip")])
    assert (imported.errors, imported.warnings) == ([], [])
    others = {each["name"] for each in facts_of(release).get("other_lists", ())}
    names = {each.name for each in owner.lists.all()}
    assert names == {"Ultramarines Strike Force", "In the bin", *others}
    assert not any(each.share_url for each in owner.lists.all())
