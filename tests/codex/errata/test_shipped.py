"""How the errata that we ship reach a site's books, and leave its lists alone."""

import pytest

from codex.errata import differences
from codex.errata.mending import mended
from codex.models import Codex, Revision
from codex.readers import read_book
from codex.readers.files import Source
from codex.schema import DataError
from codex.store import services
from codex.store.database import shelf
from codex.store.folder import FolderShelf
from rules.evaluation import evaluate
from rules.formats.listfile import read_list, write_list
from rules.games.classic.errata import convert
from rules.games.registry import DATA_ONLY
from tests import revisions
from tests.codex.samples import catalogue
from tests.revisions import correct, host

pytestmark = pytest.mark.django_db

CORE, FIRST, SECOND = (
    Source(each.name, each.content.replace(b'd="pts"', b'd="points"'))
    for each in (revisions.CORE, revisions.FIRST, revisions.SECOND)
)
CHEAPER = """
- erratum: A Knight costs 45
  books: "*"
  evidence: The book
  changes: [{at: Knight, set: price, from: 50, to: 45}]
"""
LATER = """
- erratum: A Bow is free
  books: "*"
  evidence: The book
  batch: 2
  changes: [{at: Squire > Bow, set: price, from: 3, to: 0}]
"""


@pytest.fixture
def release(monkeypatch):
    def release(text):
        errata = convert(text)
        monkeypatch.setattr(DATA_ONLY, "errata", lambda listing: errata)
        Revision.objects.update(indexed_by="another release")
        services.refresh()

    return release


def install(*sources):
    return services.import_data(places=[CORE, *sources])


def current():
    return Codex.objects.armies().get().current


def points(army_list, on=shelf):
    return evaluate(army_list, on).points


def test_an_import_is_mended_only_where_it_has_the_fault(release):
    release(CHEAPER)
    install(FIRST)
    assert (points(host()), current().label) == (87, "revision 1 with 1 Army Builder erratum")
    assert {book.status for book in install(FIRST)} == {"unchanged"}
    install(SECOND)
    assert current().pk == SECOND.digest
    services.make_current(digest=FIRST.digest)
    assert points(host()) == 87


def test_a_refused_import_leaves_no_mended_revision(release):
    release(CHEAPER)
    with pytest.raises(DataError, match="not here"):
        install(FIRST, catalogue(id="other", system="nowhere"))
    assert not Revision.objects.exists()


def test_an_erratum_applies_whole_or_not_at_all():
    book = read_book(FIRST)
    errata = convert(CHEAPER.replace("}]", "}, {at: Squire, set: price, from: 99, to: 1}]"))
    assert mended(book, errata) == book


def test_each_upgrade_makes_a_revision_and_lists_stay_on_theirs(release):
    install(FIRST)
    lists = [host()]
    for errata in (CHEAPER, CHEAPER + LATER, CHEAPER + "  withdrawn in: 3" + LATER):
        release(errata)
        lists.append(host())
        assert current().units.count() == 2
    shelf.forget()
    assert list(map(points, lists)) == [92, 87, 84, 89]


def test_list_files_of_earlier_releases_open_as_they_were_on_any_shelf(release):
    files = []
    for errata in ("[]", CHEAPER, CHEAPER + LATER):
        release(errata)
        folder = FolderShelf(CORE, FIRST)
        files.append(write_list(host(on=folder), folder))
    install(FIRST)
    for on in (shelf, FolderShelf(CORE, FIRST)):
        assert [points(read_list(file, on), on) for file in files] == [92, 87, 84]


def test_rewording_an_erratum_makes_no_revision(release):
    release(CHEAPER)
    install(FIRST)
    before = current().pk
    release(CHEAPER.replace("The book", "Page 12"))
    assert current().pk == before


def test_local_errata_lie_over_ours(release):
    install(FIRST)
    codex = Codex.objects.armies().get()
    correct(codex, "Knight > Lance", "price", "1")
    release(CHEAPER)
    assert points(host()) == 83
    assert current().errata_count == "1 Army Builder erratum and 1 local erratum"

    correct(codex, "Knight", "price", "50")  # a host may undo ours
    assert str(current().errata[-1]) == "Knight, price: 45 → 50"
    release(CHEAPER + LATER)
    assert points(host()) == 85


def test_a_local_erratum_that_we_now_ship_can_be_deleted(release):
    install(FIRST)
    erratum = correct(Codex.objects.armies().get(), "Knight", "price", "45")
    release(CHEAPER)
    erratum.refresh_from_db()
    assert "can be deleted" in erratum.notice
    assert current().errata_count == "1 Army Builder erratum"


def test_a_new_surcharge_shows_among_the_changes(release):
    install(FIRST)
    each_hound = "raise: price, by: 1, for each: Knight > Hound"
    release(
        CHEAPER.replace("Knight, set: price, from: 50, to: 45", f"Knight > Lance, {each_hound}")
    )
    ((_, [change]),) = differences.between(FIRST.digest, current().pk)
    assert (points(host()), change[2:]) == (94, ("surcharge for each", "0", "1"))
