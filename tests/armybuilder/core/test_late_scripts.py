"""On a slow network a page is drawn, and used, before its scripts have come."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import Route, expect

from tests.armybuilder.homebrew.books import WARDENS
from tests.players import member, sign_in, store


@pytest.fixture
def page(new_page, marines, live_server):
    page, me = new_page(timezone_id="Europe/Paris"), member()
    sign_in(page, me, live_server)
    page.stored = store(me.owner)
    return page


@contextmanager
def before_its_scripts(page, address):
    held = []
    answer = held.append
    page.route(re.compile(r"(?<!site)\.js$"), lambda route: answer(route))
    page.goto(address, wait_until="commit")
    page.wait_for_function("() => document.readyState === 'interactive'", polling=20)
    yield
    answer = Route.continue_
    with page.expect_event("load"):
        for route in held:
            answer(route)


def test_a_book_is_not_left_unasked_and_gets_its_preview(page):
    with before_its_scripts(page, "/homebrew/new/"):
        page.get_by_label("The book, in YAML").fill(WARDENS.replace("role: HQ", "role: HQs"))
        assert page.evaluate("!dispatchEvent(new Event('beforeunload', { cancelable: true }))")
    expect(page.get_by_role("button", name="Line 5")).to_be_visible()


def test_my_lists_are_filtered(page):
    with before_its_scripts(page, "/lists/"):
        page.get_by_label("Search my lists").fill("no such list")
        expect(page.get_by_role("link", name=page.stored.name)).to_be_visible()
    expect(page.get_by_role("link", name=page.stored.name)).to_have_count(0)


def test_the_odds_answer_the_question_that_stands(page):
    with before_its_scripts(page, f"{page.stored.share_url}/table/odds/"):
        page.get_by_label("Target", exact=True).select_option("light-tank")
        expect(page.locator("#answer")).not_to_contain_text("Hull Points")
    expect(page.locator("#answer")).to_contain_text("Hull Points")


def test_a_new_event_keeps_its_time_zone_and_asks_what_its_game_has(page):
    zone, game = page.get_by_label("Time zone"), page.get_by_label("Game system")
    page.goto("/events/new/")
    expect(zone).to_have_value("Europe/Paris")
    with before_its_scripts(page, "/events/new/"):
        zone.select_option("Asia/Tokyo")
        zone.select_option("UTC")
        game.select_option(label="Border Skirmish")
    expect(page.get_by_text("The form now asks what this game has.")).to_be_visible()
    expect(zone).to_have_value("UTC")


def test_a_game_takes_no_click_or_note_that_it_would_lose(page):
    controls = page.locator("#game :is(button, input, textarea)")
    with before_its_scripts(page, f"{page.stored.share_url}/table/play/"):
        assert set(controls.evaluate_all("all => all.map(each => each.disabled)")) == {True}
    assert set(controls.evaluate_all("all => all.map(each => each.disabled)")) == {False}
