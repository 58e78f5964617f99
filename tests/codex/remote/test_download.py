import socket
import time
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from codex import remote
from codex.models import Codex
from codex.readers.files import Source
from codex.remote import http
from codex.remote.github import Repository
from codex.schema import DataError
from tests.codex.samples import archive, catalogue, core, units
from tests.web import error, redirect

BOOKS = core(), catalogue(units("Knight"))
ZIPBALL = "/repos/club/data/zipball"


def names(address):
    return [source.name for source in remote.download(address)]


def index(body):
    xmlns = "http://www.battlescribe.net/schema/dataIndexSchema"
    return archive("", {"index.xml": f'<dataIndex xmlns="{xmlns}">{body}</dataIndex>'}).content


@pytest.mark.parametrize(
    ("written", "ref"),
    [
        ("club/war.data", ""),
        ("club/war.data@v3.1.4", "v3.1.4"),
        ("github.com/club/war.data.git", ""),
        ("HTTPS://www.GitHub.com/club/war.data/?tab=readme", ""),
        ("https://github.com/club/war.data/tree/fix/orks", "fix/orks"),
        ("https://github.com/club/war.data/releases/tag/v2", "v2"),
    ],
)
def test_a_repository_is_read_as_people_paste_it(written, ref):
    assert Repository.named(written) == ("club", "war.data", ref)


@pytest.mark.parametrize(
    "written",
    ["", "orks", "club/..", "club/data@../../user", "https://data.test/", "ftp://data.test/a.bsr"],
)
def test_what_names_no_source_is_refused(written):
    with pytest.raises(DataError, match=r"neither a GitHub repository|no http or https"):
        remote.check_address(written)


def test_a_releases_file_is_no_repository():
    assert not Repository.named("https://github.com/club/data/releases/latest/download/data.bsi")


def test_the_presets_ask_for_the_tag_and_the_default_branch(web):
    web.repository("BSData/wh40k-7th-edition", BOOKS[0], ref="v3.1.4")
    web.repository("BSData/wh40k-7th-edition", *BOOKS)
    assert names("6e") == ["game.gst"]
    assert names(" 7E ") == ["game.gst", "army.cat"]


def test_a_renamed_repository_is_followed_and_its_settings_are_no_data(web):
    web.repository("club/new", *BOOKS, Source("_config.yml", b"theme: x"), Source("a.md", b""))
    web.routes[ZIPBALL] = redirect("/repos/club/new/zipball", 301)
    assert names("club/data") == ["game.gst", "army.cat"]
    web.repository("club/empty", Source("README.md", b""))
    with pytest.raises(DataError, match="holds no game data"):
        names("club/empty")


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (error(404, "Not Found"), "no public repository club/data"),
        (error(429, "A secondary rate limit", Retry_After=150), "Try again in 3 minutes"),
        (error(403, "A secondary rate limit"), "Try again in 1 minute,"),
        (error(502, "Server Error"), "answered 502 for club/data. Try again later"),
        (error(451, "Repository access blocked"), "answered 451"),
        (redirect(ZIPBALL), "redirects more than 5 times"),
        ((302, b""), "answered 302"),
        ((200, b"<html>Sign in to the wifi</html>"), "not a zip file"),
        ((200, b"PK", {"Content-Length": 500}), "broken or cut off"),
        ((200, b"ff\r\nPK", {"Transfer-Encoding": "chunked"}), "broken or cut off"),
        ((200, b"", {"Content-Length": 10**10}), "larger than the limit of 64 MB"),
        (lambda handler: handler.wfile.write(b"Waaagh\r\n"), "broken or cut off"),
    ],
)
def test_a_bad_answer_is_explained(web, answer, said):
    web.routes[ZIPBALL] = answer
    with pytest.raises(DataError, match=said):
        names("club/data")


def test_a_spent_rate_limit_says_when_it_ends_and_is_not_tried_again(web):
    limits = {"x_ratelimit_remaining": 0, "x_ratelimit_reset": int(time.time()) + 20 * 60}
    web.routes[ZIPBALL] = error(403, "API rate limit exceeded", **limits)
    with pytest.raises(DataError, match="Try again in 20 minutes"):
        names("club/data")
    assert web.asked == [ZIPBALL]


def test_an_endless_answer_ends_at_the_size_limit(web, monkeypatch):
    def flood(handler):
        handler.answer(200, b"", {"Content-Length": None})
        while True:
            handler.wfile.write(bytes(65536))

    monkeypatch.setattr(http, "MAX_SIZE", 2 * 1024 * 1024)
    web.routes[ZIPBALL] = flood
    with pytest.raises(DataError, match="larger than the limit of 2 MB"):
        names("club/data")


@pytest.mark.parametrize("start", [b"HTTP/1.0 200 OK\r\nX-Slow: ", b"HTTP/1.0 200 OK\r\n\r\n"])
def test_a_trickle_ends_at_the_time_limit(web, monkeypatch, start):
    def trickle(handler):
        handler.wfile.write(start)
        while not time.sleep(0.02):
            handler.wfile.write(b"z")

    monkeypatch.setattr(http, "MAX_SECONDS", 0.2)
    web.routes[ZIPBALL] = trickle
    with pytest.raises(DataError, match="took longer than the limit"):
        names("club/data")


def test_a_server_that_is_silent_deaf_or_not_encrypted_is_named(web, monkeypatch):
    with pytest.raises(DataError, match="could not be verified"):
        names(web.url.replace("http", "https") + "/data.bsr")
    monkeypatch.setattr(http, "MAX_SILENCE", 0.1)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{ours.getsockname()[1]}/data.bsr"
        with pytest.raises(DataError, match="could not connect"):
            names(address)
        ours.listen()
        with pytest.raises(DataError, match="did not answer in time"):
            names(address)


def test_an_index_names_files_beside_the_address_that_was_given(web):
    entries = '<dataIndexEntry filePath="game.gst"/><dataIndexEntry filePath="Légion #1.catz"/>'
    web.routes["/v1/data.bsi"] = redirect(web.file("/signed?once=1", index(entries)))
    web.file("/v1/game.gst", BOOKS[0].content)
    with pytest.raises(DataError, match="answered 404 for /v1/L"):
        names(f"{web.url}/v1/data.bsi")
    web.file("/v1/L%C3%A9gion%20%231.catz", archive("", {"a.cat": BOOKS[1].content}).content)
    assert names(f"{web.url}/v1/data.bsi") == ["game.gst", "Légion #1.catz"]


def test_an_index_may_name_an_archive_instead(web):
    url = web.file("/all.bsr", archive("", {each.name: each.content for each in BOOKS}).content)
    assert names(web.file("/a.BSI", index(f"<repositoryUrl> {url} </repositoryUrl>"))) == [
        "all.bsr"
    ]
    with pytest.raises(DataError, match="lists no game data"):
        names(web.file("/a.bsi", index(f"<repositoryUrl>{web.url}/a.bsi</repositoryUrl>")))
    with pytest.raises(DataError, match="more than 500 files"):
        names(web.file("/a.bsi", index('<dataIndexEntry filePath="a.cat"/>' * 501)))


def test_an_indexs_files_share_one_size_limit(web, monkeypatch):
    monkeypatch.setattr(http, "MAX_SIZE", 1500)
    entries = "".join(f'<dataIndexEntry filePath="{name}.cat"/>' for name in "ab")
    web.file("/a.cat", bytes(800))
    web.file("/b.cat", bytes(800))
    with pytest.raises(DataError, match="larger than the limit"):
        names(web.file("/a.bsi", index(entries)))


def test_the_command_installs_all_or_nothing(web, db):
    web.repository("club/data", *BOOKS)
    with pytest.raises(CommandError, match=r"no public repository club/gone\. Nothing was"):
        call_command("fetch_data", "club/data", "club/gone")
    assert not Codex.objects.exists()
    call_command("fetch_data", "club/data", stdout=(printed := StringIO()))
    assert printed.getvalue().endswith("2 installed.\n")
