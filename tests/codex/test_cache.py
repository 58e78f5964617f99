import weakref

import pytest

from codex import cache
from codex.folder import FolderShelf
from codex.schema import Pin
from tests.codex.samples import catalogue, core, units

BOOKS = [catalogue(units(*range(100)), id=f"army{n}") for n in range(6)]
PINS = [Pin(book.digest, core().digest) for book in BOOKS]


@pytest.fixture
def shelf():
    return FolderShelf(core(), *BOOKS)


def test_the_codex_least_lately_used_is_freed_when_others_grow(shelf, monkeypatch):
    shelf._codexes.budget = 370
    monkeypatch.setattr(cache, "LITTER", 0)
    codexes = [weakref.ref(shelf.open(pin)) for pin in PINS]
    assert all(codex() for codex in codexes)

    assert len(shelf.open(PINS[0]).root.children) == 100
    shelf.open(PINS[0])
    assert [bool(codex()) for codex in codexes] == [True, False, True, True, True, True]


def test_the_codexes_of_one_list_stay_whatever_they_weigh(shelf):
    shelf._codexes.budget = 0
    codexes = [shelf.open(pin) for pin in PINS[:3]]
    assert [shelf.open(pin) for pin in PINS[:3]] == codexes


def test_an_overgrown_codex_starts_afresh(shelf, monkeypatch):
    monkeypatch.setattr(cache, "OVERGROWN", 100)
    codex = shelf.open(PINS[0])
    assert shelf.open(PINS[0]) is codex

    assert len(codex.root.children) == 100
    assert shelf.open(PINS[0]).weight < codex.weight
