"""A host goes back to an earlier revision, or retires a book, and no list is the worse for it."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from armybuilder.lists import updating
from armybuilder.lists.services import create_list, evaluation_of
from codex.models import Codex
from codex.schema import DataError
from codex.store import services
from codex.store.database import shelf
from rules.evaluation import evaluate
from tests.jobs import finish_jobs
from tests.players import sign_in, visitor
from tests.revisions import FIRST, SECOND, correct, host, install


@pytest.fixture
def codex(db):
    install(FIRST)
    return Codex.objects.get(core=False)


def price():
    return evaluate(host({"unit": "Knight", "options": ["Lance"]}), shelf).points


def test_the_data_page_goes_back_and_retires(page, live_server, admin_client, codex):
    install(SECOND)
    stored = create_list(owner=visitor().owner, army_list=host({"unit": "Knight"})).stored
    sign_in(page, admin_client, live_server)
    page.goto("/data/")
    page.get_by_label("Revisions of Légion army").click()
    page.get_by_role("button", name="Make current").click()
    expect(page.get_by_role("status")).to_contain_text("Done: 1 updated.", timeout=15_000)
    finish_jobs()
    assert (price(), evaluation_of(stored).points, updating.has_update(stored)) == (55, 60, True)

    page.goto(reverse("updates:book", args=[codex.pk]))
    page.get_by_role("button", name="Retire it").click()
    expect(page.get_by_role("heading", name="Retired")).to_be_visible()
    assert not Codex.objects.armies()
    assert not updating.has_update(stored)
    page.get_by_role("button", name="Bring it back").click()
    expect(page.get_by_role("heading", name="On offer")).to_be_visible()
    assert price() == 55


def test_errata_are_laid_over_the_chosen_revision(codex):
    correct(codex, "Knight", "price", "40")
    assert {book.status for book in install(FIRST)} == {"unchanged"}
    install(SECOND)
    services.make_current(digest=FIRST.digest)
    codex.refresh_from_db()
    assert (codex.current.base_id, price()) == (FIRST.digest, 45)


@pytest.mark.parametrize("core", [False, True])
def test_a_retired_book_is_offered_nowhere_and_its_lists_go_on(codex, core):
    me = visitor()
    stored = create_list(owner=me.owner, army_list=host()).stored
    choosers = ["/", "/library/", "/api/v1/codexes/"]
    assert all("Légion army" in me.get(each).text for each in choosers)
    services.retire(codex=Codex.objects.get(core=core))

    assert not any("Légion army" in visitor().get(each).text for each in choosers)
    assert me.get("/api/v1/units/").json()["results"] == []
    with pytest.raises(DataError, match="no codex is installed"):
        host()
    for page in (stored.get_absolute_url(), f"{stored.get_absolute_url()}add/", stored.share_url):
        assert "Knight" in me.get(page).text
    assert "may have retired" in me.get(f"{stored.get_absolute_url()}detachments/").text
    address = f"/api/v1/lists/{stored.pk}/"
    sent = {"version": 1, "list": me.get(address).json()["list"] | {"name": "Renamed"}}
    assert me.put(address, sent, "application/json").json()["report"]["points"] == 92


def test_a_retired_army_takes_its_example_with_it(marines, client):
    example = reverse("builder:example", args=["space-marines"])
    Codex.objects.update(bundled=True)
    assert example in client.get("/").text
    services.retire(codex=Codex.objects.get(name="Space Marines"))
    assert example not in client.get("/").text
