import pytest

from codex import index
from codex.models import Extract, Revision
from codex.readers import read_book
from codex.schema import DataError, Pin
from codex.store import database, links, services, versions
from codex.store.database import shelf
from codex.store.folder import FolderShelf
from tests.codex.samples import catalogue, core, units

pytestmark = pytest.mark.django_db

KNIGHTS = catalogue(units("Knight"))
PIN = Pin(KNIGHTS.digest, core().digest)


def test_the_database_and_a_folder_agree_on_listings_pins_and_books(installed, bundled):
    assert set(installed.listings()) == set(bundled.listings()) != set()
    for listing in bundled.listings():
        pin = bundled.pin(listing)
        assert installed.pin(listing) == pin
        assert installed.open(pin).book == bundled.open(pin).book


@pytest.mark.parametrize("edition", ["6e", "7e"])
def test_the_stored_form_loses_nothing(shared, edition):
    path = next((shared / "corpus" / edition).glob("Space Marines - Codex*"))
    (source,) = services.sources([path])
    database.save(source)
    assert database.load(source.digest) == read_book(source)


def test_an_open_codex_costs_no_query(django_assert_num_queries):
    services.import_data(places=[core(), KNIGHTS])
    codex = shelf.open(PIN)
    with django_assert_num_queries(0):
        assert shelf.holds(PIN)
        assert shelf.open(PIN) is codex


def test_a_missing_revision_is_found_once_it_is_installed():
    assert not shelf.holds(PIN)
    with pytest.raises(DataError, match="is not installed"):
        shelf.open(PIN)
    services.import_data(places=[core(), KNIGHTS])
    assert shelf.holds(PIN)


def test_what_is_not_installed_has_no_pin():
    services.import_data(places=[core()])
    with pytest.raises(DataError, match="Légion army is not installed"):
        shelf.pin(*FolderShelf(KNIGHTS).listings())


@pytest.fixture
def checked(monkeypatch):
    """The pins whose links are checked, after an import."""
    services.import_data(places=[core(), KNIGHTS])
    pins, check = [], links.check
    monkeypatch.setattr(links, "check", lambda codex: pins.append(codex.pin) or check(codex))
    return pins


def test_books_that_passed_together_are_not_checked_again_and_weigh_the_same(checked):
    codex = database.DatabaseShelf().open(PIN)
    Extract.objects.all().delete()
    unsettled = database.DatabaseShelf().open(PIN)
    assert unsettled.entry_count == codex.entry_count > 0
    assert checked == []
    Revision.objects.update(links_passed="")
    afresh = database.DatabaseShelf().open(PIN)
    assert (afresh.entry_count, afresh.weight) == (codex.entry_count, unsettled.weight)
    assert checked == [PIN]


def test_any_other_company_of_books_is_checked(checked):
    other = Pin(PIN.codex, PIN.core, (PIN.codex,))
    database.DatabaseShelf().open(other)
    assert checked == [other]


def test_a_new_version_of_the_check_is_run(checked, monkeypatch):
    monkeypatch.setattr(versions, "index_version", lambda: "stricter")
    database.DatabaseShelf().open(PIN)
    assert checked == [PIN]


def test_indexing_keeps_the_count_from_the_check_at_opening(checked):
    Revision.objects.update(links_passed="", entries=0)
    Extract.objects.all().delete()
    codex = database.DatabaseShelf().open(PIN)
    index.build(codex)
    assert checked == [PIN]
    assert Revision.objects.get(pk=PIN.codex).entries == links.check(codex) > 0
