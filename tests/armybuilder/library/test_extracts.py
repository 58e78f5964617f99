"""What is worked out when a book is installed is what a page would have worked out itself."""

from dataclasses import replace

import pytest

from armybuilder.builder.terms import TERMS
from armybuilder.library import packing
from armybuilder.library.contents import surveyed
from codex.models import Codex, Extract
from codex.store import extracts, services
from codex.store.database import shelf
from rules.engine.tree import Roster
from rules.formats.listfile import read_list
from rules.options.search import search
from tests.revisions import FIRST, SECOND, correct, install

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def small_books_too(monkeypatch):
    monkeypatch.setattr(extracts, "KINDS", [replace(it, least_entries=0) for it in extracts.KINDS])


def pin():
    return shelf.pin(Codex.objects.get(core=False).listing)


def prices():
    return {unit.name: unit.points for unit in packing.CONTENTS.stored(pin()).units}


def spelt_out(book):
    def plain(thing):
        links = {"buyers", "rules", "units"}
        return {k: packing.slugs(v) if k in links else v for k, v in vars(thing).items()}

    parts = (book.units, book.by_name, book.wargear, book.rules, book.types)
    return book.chart, [[(key, plain(it)) for key, it in part.items()] for part in parts]


def test_they_are_the_same_for_a_community_codex(shared):
    folder = shared / "corpus" / "6e"
    services.import_data(places=[*folder.glob("*.gst"), folder / "Tau - Codex.cat"])
    stored = packing.unpack(packing.CONTENTS.stored(pin()))
    assert spelt_out(stored) == spelt_out(surveyed(shelf.open(pin())))
    assert len(stored.units) > 20

    army_list = read_list({"detachments": [{"codex": "Tau - Codex"}]}, shelf)
    (force,) = Roster(army_list, shelf).forces
    for query in ("fusion", "jet pack", "devilfsh"):
        assert search(force, query, TERMS.stored(pin())) == search(force, query) != []


def test_they_follow_revisions_errata_and_releases():
    install(FIRST)
    assert prices() == {"Knight": 50, "Squire": 20}
    install(SECOND)
    assert prices()["Knight"] == 60
    correct(Codex.objects.get(core=False), "Knight", "price", "40")
    assert (prices()["Knight"], Extract.objects.count(), extracts.lacking()) == (40, 8, [])

    Extract.objects.update(version="an earlier release's")
    assert packing.CONTENTS.stored(pin()) is None
    services.refresh()
    assert prices()["Knight"] == 40
