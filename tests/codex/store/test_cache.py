import gc
import weakref

import pytest

from codex.schema import Pin
from codex.store import cache
from codex.store.folder import FolderShelf
from tests.codex.samples import catalogue, core, units

BOOKS = [catalogue(units(*range(100)), id=f"army{n}") for n in range(6)]
PINS = [Pin(book.digest, core().digest) for book in BOOKS]


@pytest.fixture
def shelf():
    return FolderShelf(core(), *BOOKS)


def give(shelf, budget):
    shelf._codexes = cache.CodexCache(shelf.assemble, budget)


def test_the_codex_least_lately_used_is_freed_when_others_grow(shelf):
    give(shelf, 370)
    codexes = [weakref.ref(shelf.open(pin)) for pin in PINS]
    assert all(codex() for codex in codexes)

    assert len(shelf.open(PINS[0]).root.children) == 100
    shelf.open(PINS[0])
    gc.collect()
    assert [bool(codex()) for codex in codexes] == [True, False, True, True, True, True]


def test_the_codexes_of_one_list_stay_whatever_they_weigh(shelf):
    give(shelf, 0)
    codexes = [shelf.open(pin) for pin in PINS[:3]]
    assert [shelf.open(pin) for pin in PINS[:3]] == codexes


def test_an_overgrown_codex_starts_afresh(shelf, monkeypatch):
    monkeypatch.setattr(cache, "OVERGROWN", 100)
    codex = shelf.open(PINS[0])
    assert shelf.open(PINS[0]) is codex

    assert len(codex.root.children) == 100
    assert shelf.open(PINS[0]).weight < codex.weight


@pytest.fixture
def roomy(shelf, monkeypatch):
    """A large budget, of which only codexes in play may take. `roomy.now` is the time."""
    shelf.now = 0
    monkeypatch.setattr(cache, "BUDGET", 0)
    monkeypatch.setattr(cache, "monotonic", lambda: shelf.now)
    give(shelf, 10_000)
    return shelf


def visit(shelf, pins=PINS):
    return [shelf.open(pin) for pin in pins]


def kept(shelf):
    return sorted(map(PINS.index, {*shelf._codexes._latest, *shelf._codexes._in_play}))


def test_one_look_at_every_codex_keeps_only_the_latest(roomy):
    visit(roomy)
    assert kept(roomy) == [3, 4, 5]


def test_codexes_used_in_turn_come_to_stay(roomy):
    visit(roomy, PINS * 2)
    assert visit(roomy) == visit(roomy)


def test_codexes_wanted_again_much_later_are_not_in_play(roomy):
    visit(roomy)
    roomy.now += cache.SOON + 1
    visit(roomy)
    assert kept(roomy) == [3, 4, 5]


def test_a_codex_leaves_play_when_its_players_do(roomy):
    visit(roomy, PINS * 3)
    roomy.now += cache.SOON - 1
    visit(roomy, PINS[:1])
    roomy.now += 2
    visit(roomy, PINS[3:])
    assert kept(roomy) == [0, 3, 4, 5]


def test_codexes_in_play_keep_to_the_budget(roomy):
    give(roomy, 4 * roomy.open(PINS[0]).weight)
    visit(roomy, PINS * 3)
    assert kept(roomy) == [2, 3, 4, 5]


def test_codexes_that_were_opened_aside_do_not_pile_up(shelf, monkeypatch):
    monkeypatch.setattr("codex.store.shelf.OVERGROWN", 100)
    gc.disable()
    try:
        codexes = [weakref.ref(shelf.open_aside(pin)) for pin in PINS * 2]
        assert sum(bool(codex()) for codex in codexes) <= 2
    finally:
        gc.enable()
