"""Cycles wait for Python's collector, which then stops some other player's click to free them."""

import gc
import json
from collections import Counter
from contextlib import contextmanager

import pytest
from django.contrib.auth.models import AnonymousUser
from django.urls import resolve

from armybuilder.lists.access import OWNER_COOKIE
from armybuilder.lists.services import evaluation_of
from codex.store.database import shelf
from rules.engine.tree import Holder
from rules.lists.edits import apply
from rules.lists.edits.commands import SetDetails

SQUAD = {"unit": "Tactical Squad", "options": ["9 x Space Marine", "Rhino"], "rides": "Rhino"}
OURS = ("armybuilder.", "codex.", "rules.")


@contextmanager
def cyclic_garbage():
    """Gives a list, which at the end holds all of ours that only the collector would have freed."""
    found = []
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        yield found
        gc.collect()
        found += (each for each in gc.garbage if is_ours(each))
    finally:
        gc.set_debug(0)
        gc.garbage.clear()


def is_ours(thing):
    return str(getattr(thing, "__module__", "")).startswith(OURS)


@pytest.fixture
def stored(owned):
    return owned(SQUAD, "Captain", "Scout Squad").stored


@pytest.fixture
def ask(stored, rf):
    """Straight to the view, since the test client keeps what it is answered in cycles."""

    def ask(path, **form):
        stored.refresh_from_db()
        form = form and {"version": stored.version, **form}
        request = (rf.post if form else rf.get)(path, form, headers={"HX-Request": "true"})
        request.user, request.COOKIES = AnonymousUser(), {OWNER_COOKIE: "a key"}
        view, args, kwargs = resolve(path)
        assert view(request, *args, **kwargs).status_code == 200

    return ask


def test_clicks_leave_nothing_of_ours_for_the_collector(stored, ask):
    squad, _, captain, scouts = evaluation_of(stored).army.units
    base = stored.get_absolute_url()
    edits = [
        {"op": "copy_unit", "unit": squad},
        {"op": "join", "unit": captain, "host": squad},
        {"op": "bench", "unit": scouts},
        {"op": "set_details"},
        {"op": "remove", "selection": squad},
    ]
    with cyclic_garbage() as garbage:
        ask(f"{base}units/{squad}/")
        ask(f"{base}table/units/{squad}/")
        for edit in edits:
            ask(f"{base}units/{squad}/", edits=json.dumps([edit]))
        ask(base, travel="undo")
    assert not Counter(getattr(each, "__qualname__", type(each)) for each in garbage)


def test_an_edit_that_is_only_tried_leaves_no_tree_for_the_collector(stored):
    with cyclic_garbage() as garbage:
        apply(stored.army_list, shelf, SetDetails())
    assert not garbage


def test_the_share_page_leaves_no_tree_for_the_collector(stored, ask):
    with cyclic_garbage() as garbage:
        ask(stored.share_url)
    assert not [each for each in garbage if isinstance(each, Holder)]
