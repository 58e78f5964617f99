from threading import Event

import pytest
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.core.signals import request_started
from playwright.sync_api import expect

from armybuilder.catalog.models import Homebrew
from armybuilder.lists import services
from armybuilder.lists.models import StoredList
from tests.armybuilder.homebrew.books import WARDENS, list_on, write
from tests.players import PASSWORD, member, rename, sign_in, store

CLICK_TWICE = """button => void setTimeout(async () => {
    button.click();
    await fetch("/healthz?first");
    button.click();
})"""


@pytest.fixture
def click_twice(page):
    """The second click comes while the server holds the first, whose answer the browser drops."""
    first, second = Event(), Event()

    def hold(environ, **_):
        if environ["QUERY_STRING"] == "first":
            first.wait(15)
        elif environ["REQUEST_METHOD"] == "POST" and "preview" not in environ["PATH_INFO"]:
            (second if first.is_set() else first).set()
            second.wait(15)

    def click_twice(name):
        first.clear(), second.clear()
        request_started.connect(hold)
        with page.expect_event("load"):
            page.get_by_role("button", name=name, exact=True).evaluate(CLICK_TWICE)
        request_started.disconnect(hold)
        assert second.is_set()

    return click_twice


def signed_in(page, live_server):
    me = member()
    sign_in(page, me, live_server)
    return me


def test_a_newcomer_clicks_everything_twice(page, click_twice, marines):
    shared = store(member("leandros").owner)
    page.goto("/")
    click_twice("Start building")
    expect(page.locator("#builder")).to_be_visible()
    page.goto(shared.share_url)
    click_twice("Make my own copy")
    page.goto("/lists/paste/")
    page.locator("#text").fill("Pasted\nSpace Marines\nCaptain")
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Save this list").wait_for()
    click_twice("Save this list")
    page.goto("/account/sign-up/")
    for name, value in {"username": "titus", "password1": PASSWORD, "password2": PASSWORD}.items():
        page.locator(f"[name={name}]").fill(value)
    click_twice("Create account")
    expect(page.get_by_text("Welcome.")).to_have_count(1)
    expect(page.get_by_role("link", name="My Space Marines")).to_be_visible()
    assert User.objects.get(username="titus").owner.lists.count() == 3
    assert StoredList.objects.count() == 4


def test_a_member_clicks_everything_twice(page, click_twice, marines, live_server):
    stored = rename(store(signed_in(page, live_server).owner), "Renamed")
    page.goto(f"{stored.get_absolute_url()}history/1/")
    click_twice("Restore")
    expect(page.locator("#builder")).to_be_visible()
    services.delete_list(stored=stored)
    page.goto("/lists/bin/")
    click_twice("Put back")
    expect(page.get_by_text("“Second Company” is back.")).to_be_visible()
    page.goto("/homebrew/new/")
    click_twice("Save")
    assert Homebrew.objects.count() == 1


def test_the_same_form_after_back_is_meant(page, marines):
    page.goto(store(member().owner).share_url)
    for _ in range(2):
        page.get_by_role("button", name="Make my own copy").click()
        page.locator("#builder").wait_for()
        page.go_back()
    assert StoredList.objects.count() == 3


def test_after_back_an_events_game_is_the_one_whose_restrictions_show(page, marines, live_server):
    signed_in(page, live_server)
    page.goto("/events/new/")
    game = page.get_by_label("Game system")
    drawn_for = game.input_value()
    with page.expect_event("load"):
        game.select_option(label="Border Skirmish")
    page.go_back()
    expect(game).to_have_value(drawn_for)


def test_a_copy_that_is_refused_says_so_there_and_then(page, marines):
    author = member()
    write(author)
    page.goto(address := list_on(author).share_url)
    page.reload()
    page.get_by_role("button", name="Make my own copy").click()
    expect(page.get_by_text("homebrew that is not shared")).to_be_visible()
    for later in (address, "/lists/"):
        assert "not shared" not in page.goto(later).text()


def test_a_book_outlives_the_sign_in(page, marines, live_server):
    book = write(signed_in(page, live_server))
    page.goto(book.get_absolute_url())
    page.get_by_label("The book, in YAML").fill(text := "\n" + WARDENS.replace("65", "80"))
    Session.objects.all().delete()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_label("What you wrote")).to_have_value(text)
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Sign in, in a new tab").click()
    opened.value.get_by_label("Username").fill("titus")
    opened.value.get_by_label("Password").fill(PASSWORD)
    opened.value.get_by_role("button", name="Sign in").click()
    opened.value.wait_for_url("**/lists/")
    page.get_by_role("button", name="Send it again").click()
    expect(page.get_by_text("Saved.")).to_be_visible()
    assert Homebrew.objects.get().text == text
