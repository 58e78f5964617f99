"""A homebrew unit joins a list that was begun on the codex which its book extends."""

import json
import re
from html import unescape

import pytest
from django.urls import reverse

from armybuilder.catalog.shelf import users_shelf
from armybuilder.lists import services
from armybuilder.lists.models import StoredList
from codex.schema import DataError
from rules.lists.edits.commands import SwitchCodex
from tests.armybuilder.homebrew.books import SIXTH, list_on, write

EXTENSION = f"""\
codex: Chapter Heroes
system: {SIXTH}
extends: Space Marines
units:
  Lamplighter: {{role: HQ, points: 65, type: [Infantry, Character], stats: 5 5 4 4 3 4 3 10 3+}}
"""


@pytest.fixture
def begun(author):
    stored = list_on(author, "Space Marines", "Tactical Squad")
    return stored, write(author, EXTENSION)


def state(stored):
    stored = StoredList.objects.get(pk=stored.pk)
    [force] = services.evaluation_of(stored).roster.forces
    units = [node.option.name for node in force.children if node.option.traits.unit]
    return force.codex.name, units, stored.points


def press(client, stored, address, label):
    page = client.get(stored.get_absolute_url() + address).text
    edits = re.search(rf'data-edits="([^"]*)"\s*>\s*(<span>)?{label}', page)[1]
    version = StoredList.objects.get(pk=stored.pk).version
    client.post(stored.get_absolute_url(), {"version": version, "edits": unescape(edits)})


JOINED = ("Chapter Heroes (homebrew)", ["Tactical Squad", "Lamplighter"], 135)


@pytest.mark.parametrize("address", ["add/d1/homebrew/", "add/d1/find/?q=lamp"])
def test_from_the_picker(author, begun, address):
    press(author, begun[0], address, "Lamplighter")
    assert state(begun[0]) == JOINED


def test_from_the_library(author, begun):
    stored, book = begun
    address = reverse("library:add", args=[book.pk, "lamplighter-hq"])
    author.post(address, {"place": f"{stored.pk}/d1"})
    assert state(stored) == JOINED


def test_from_another_list_and_only_to_those_that_can_take_it(author, begun):
    stored, _ = begun
    source = list_on(author, "Chapter Heroes (homebrew)", "Lamplighter")
    write(author, EXTENSION.replace("Chapter Heroes", "Rivals").replace("Lamplighter", "Usurper"))
    list_on(author, "Rivals (homebrew)", "Usurper")
    address = f"{source.get_absolute_url()}units/u1/copy/"
    assert author.get(address).context["lists"] == [stored]
    author.post(address, {"to": stored.pk})
    assert state(stored) == JOINED


def test_the_way_back_is_open_only_while_nothing_would_be_lost(author, begun):
    stored, _ = begun
    press(author, stored, "add/d1/homebrew/", "Lamplighter")
    base = next(it for it in users_shelf(author.user).listings() if it.name == "Space Marines")
    back = SwitchCodex("d1", base.system, base.id)
    with pytest.raises(DataError, match="Space Marines has no Lamplighter"):
        services.edit_list(stored=stored, version=2, edits=[back])
    assert "Go back" not in author.get(f"{stored.get_absolute_url()}add/d1/homebrew/").text
    removal = json.dumps([{"op": "remove", "selection": "u3"}])
    author.post(stored.get_absolute_url(), {"version": 2, "edits": removal})
    press(author, stored, "add/d1/homebrew/", "Go back")
    assert state(stored) == ("Space Marines", ["Tactical Squad"], 70)


def test_a_strangers_private_book_cannot_be_switched_to(begun, stranger):
    _, book = begun
    theirs = list_on(stranger, "Space Marines", "Captain")
    assert "Lamplighter" not in stranger.get(f"{theirs.get_absolute_url()}add/d1/homebrew/").text
    with pytest.raises(DataError, match="No codex with the id"):
        edit = SwitchCodex("d1", book.listing.system, book.listing.id)
        services.edit_list(stored=theirs, version=1, edits=[edit])
