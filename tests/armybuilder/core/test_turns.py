from concurrent.futures import ThreadPoolExecutor
from threading import Event
from types import SimpleNamespace

import pytest
from django.core.exceptions import MiddlewareNotUsed

from armybuilder.core import turns

PATIENCE = 30


@pytest.fixture
def site(monkeypatch, rf):
    """Its page `/slow` is answered once `release` is set."""
    monkeypatch.setattr(turns, "connection", SimpleNamespace(vendor="sqlite"))
    monkeypatch.setattr(turns, "LONGEST_WAIT", 2 * PATIENCE)
    begun, release = Event(), Event()

    def view(request):
        if request.path == "/slow":
            begun.set()
            release.wait()
            raise RuntimeError("It ends badly, too.")
        return request.path

    answer = turns.take_turns(view)
    with ThreadPoolExecutor() as threads:

        def get(path):
            return threads.submit(answer, rf.get(path))

        get("/slow")
        assert begun.wait(PATIENCE)
        yield SimpleNamespace(get=get, release=release)
        release.set()


def test_a_request_waits_for_the_one_ahead_however_that_ends(site):
    waiting = site.get("/next")
    with pytest.raises(TimeoutError):
        waiting.result(0.1)
    site.release.set()
    assert waiting.result(PATIENCE) == "/next"


def test_a_slow_request_holds_up_only_the_next_and_not_for_good(site, monkeypatch):
    monkeypatch.setattr(turns, "LONGEST_WAIT", 0.01)
    assert site.get("/next").result(PATIENCE) == "/next"
    monkeypatch.setattr(turns, "LONGEST_WAIT", 2 * PATIENCE)
    assert site.get("/later").result(PATIENCE) == "/later"


def test_a_pdf_takes_no_turn(site):
    assert site.get("/list.pdf").result(PATIENCE) == "/list.pdf"


def test_nobody_takes_turns_on_postgresql(monkeypatch):
    monkeypatch.setattr(turns, "connection", SimpleNamespace(vendor="postgresql"))
    with pytest.raises(MiddlewareNotUsed):
        turns.take_turns(print)
