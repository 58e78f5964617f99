"""What was stored with a book is what would be worked out on the spot."""

import pytest

from codex.models import Codex, Extract
from codex.store import services, settled
from codex.store.database import DatabaseShelf
from rules.options.offers import detachment_kinds, offers_in_a_new_list
from rules.options.prices import purchases
from tests.revisions import FIRST, install
from tests.rules.options.price_sweep import Sweep

pytestmark = pytest.mark.django_db


def opened():
    shelf = DatabaseShelf()
    return shelf.open(shelf.pin(Codex.objects.get(core=False).listing))


def options(codex):
    found = list(codex.root.children)
    for option in found:
        found += option.children
    return found


def count_stored_and_compare():
    stored = options(opened())
    known = sum("traits" in vars(each) for each in stored)
    Extract.objects.all().delete()
    assert [each.traits for each in stored] == [each.traits for each in options(opened())]
    return known, len(stored)


def test_they_are_the_same_for_a_community_codex(shared):
    folder = shared / "corpus" / "6e"
    services.import_data(places=[*folder.glob("*.gst"), folder / "Tau - Codex.cat"])
    known, total = count_stored_and_compare()
    assert known > total / 4 > 500


def test_a_community_codex_is_priced_from_what_was_stored(shared, monkeypatch):
    folder = shared / "corpus" / "7e"
    services.import_data(places=[*folder.glob("*.gst"), folder / "Orks - Codex.cat"])
    shelf, listing = DatabaseShelf(), Codex.objects.get(core=False).listing
    codex = shelf.open(shelf.pin(listing))
    with monkeypatch.context() as patched:
        patched.delattr(purchases, "purchased")  # which builds a unit
        offers = offers_in_a_new_list(codex, shelf)
    assert len(offers) > 50

    sweep = Sweep(shelf)
    for kind in detachment_kinds(codex):
        sweep.army(listing, kind, size=12)
    assert (sweep.wrong, sweep.counts["AddUnit"] > 24) == ([], True)

    Extract.objects.all().delete()
    afresh = offers_in_a_new_list(fresh := opened(), DatabaseShelf())
    assert [(it.name, it.points) for it in offers] == [(it.name, it.points) for it in afresh]
    for function in settled.OF_THE_ROOT.functions:
        assert codex.root.derive(function) == fresh.root.derive(function)
    for function in set(settled.OF_A_UNIT.functions) - {purchases.memory}:
        for stored, new in zip(offers, afresh, strict=True):
            assert stored.option.derive(function) == new.option.derive(function)


def test_a_book_too_large_to_store_whole_is_settled_when_visited(monkeypatch):
    monkeypatch.setattr(settled, "MOST_OPTIONS", 1)
    install(FIRST)
    known, total = count_stored_and_compare()
    assert 0 < known < total
