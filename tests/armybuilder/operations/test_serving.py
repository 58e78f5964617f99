"""The server as a host meets it: signals, proxies, static files and a busy database."""

import json
import re
import shutil
import signal
import socket
import sqlite3
from contextlib import closing

import httpx
import pytest
from playwright.sync_api import expect

from armybuilder.core.guards.limits import MAX_BODY
from tests.armybuilder.operations.processes import PATIENCE, Process, is_listening, until
from tests.armybuilder.operations.sites import Player, Visitor, command_of
from tests.players import list_file


@pytest.fixture
def site(new_site):
    return new_site("sqlite")


@pytest.mark.parametrize("how", [signal.SIGHUP, signal.SIGKILL])
def test_no_worker_outlives_the_server(new_site, how):
    site = new_site("sqlite", WEB_CONCURRENCY="2")
    parent = site.start("web").running
    parent.send_signal(how)
    parent.wait(PATIENCE)
    until(lambda: not is_listening(httpx.URL(site.url).port))


def test_under_nohup_it_outlives_the_terminal(site):
    command = ["nohup", *command_of(["armybuilder"])]
    site.processes.append(Process(command, site.home / "web.log", site.answers, env=site.env))
    parent = site.processes[0].start().running
    parent.send_signal(signal.SIGHUP)
    assert Player(site).add_mark("later").status_code == 200
    assert parent.poll() is None


def in_chunks(visitor, path, **options):
    whole = visitor.build_request("POST", path, **options)
    body, kind = whole.read(), {"Content-Type": whole.headers["Content-Type"]}
    return visitor.post(path, content=iter([body[:9], body[9:]]), headers=kind)


def test_a_body_may_come_in_chunks_within_the_same_limits(site):
    site.start("web")
    visitor = Visitor(site)
    assert in_chunks(visitor, "/api/v1/check/", json=list_file()).json()["points"] > 0
    visitor.get("/lists/import/")
    token = {"csrfmiddlewaretoken": visitor.cookies["csrftoken"]}
    file = {"file": ("list.json", json.dumps(list_file()))}
    assert in_chunks(visitor, "/lists/import/", data=token, files=file).is_redirect
    assert "Second Company" in visitor.get("/lists/").text

    long = in_chunks(visitor, "/lists/paste/", data=token | {"text": "x" * 3_000_000})
    assert (long.status_code, "limit of 2.5 MB" in long.text) == (413, True)
    huge = visitor.post("/lists/import/", content=iter([bytes(MAX_BODY + 65_536)]))
    assert (huge.status_code, "limit of 65 MB" in huge.text) == (413, True)


def test_a_form_that_is_cut_off_saves_nothing(site):
    site.start("web")
    visitor = Visitor(site).sign_in("admin")
    player = visitor.post(
        "/api/v1/lists/", json=list_file(), headers={"X-CSRFToken": visitor.cookies["csrftoken"]}
    ).json()
    form = f"csrfmiddlewaretoken={visitor.cookies['csrftoken']}&tags=half"
    head = (
        f"POST /lists/{player['id']}/tags/ HTTP/1.1",
        "Host: localhost",
        "Cookie: " + "; ".join(f"{name}={value}" for name, value in visitor.cookies.items()),
        "Content-Type: application/x-www-form-urlencoded",
        "Content-Length: 9999",
    )
    with socket.create_connection(("127.0.0.1", httpx.URL(site.url).port), PATIENCE) as line:
        line.sendall("\r\n".join([*head, "", form]).encode())
        line.shutdown(socket.SHUT_WR)
        assert line.recv(12) == b"HTTP/1.1 400"
    assert site.sql("SELECT name FROM rosters_tag") == []


def test_healthz_does_not_wait_for_a_long_write(site):
    site.start("web")
    with closing(sqlite3.connect(site.home / "armybuilder.sqlite3")) as writer:
        writer.execute("BEGIN IMMEDIATE")
        answer = Visitor(site).get("/healthz")
    assert (answer.status_code, "saves are waiting" in answer.text) == (200, True)


def test_pages_work_with_hashed_files_and_no_connection(site, browser):
    static = site.home / "static"
    shared = static.resolve()
    static.unlink()
    shutil.copytree(shared, static)  # its own, to spoil
    (lost,) = site.home.glob("static/js/builder/queue.*.js.gz")
    lost.write_bytes(b"")  # as a power cut might leave it
    site.start("web")
    with browser.new_context(base_url=site.url) as context:
        page, answers = context.new_page(), []
        page.on("response", lambda it: "/static/" in it.url and answers.append((it.url, it.status)))
        page.on("pageerror", lambda error: answers.append((error.message, 0)))
        page.goto("/")
        page.locator("form[action*='space-marines'] button").first.click()
        page.wait_for_load_state("networkidle")
        assert any("/queue." in url for url, _ in answers)
        page.goto(f"{Player(site).share_path}/table/reference/")
        expect(page.locator("#kept")).to_contain_text("saved on this device")
        site.close()
        page.get_by_role("link", name="Play").click()
        page.get_by_role("button", name="Turn: one more").click()
        expect(page.get_by_role("group", name="Turn").locator("output")).to_have_text("2")
    assert lost.stat().st_size
    assert not [it for it in answers if it[1] != 200 or not re.search(r"\.\w{12}\.\w+$", it[0])]
