import pytest
from playwright.sync_api import expect

from armybuilder.lists.access import OWNER_COOKIE
from armybuilder.lists.models import StoredList, share_path
from rules.evaluation import evaluate

PHONE = {"viewport": {"width": 390, "height": 800}}


@pytest.fixture
def base(transactional_db, stored):
    return f"{share_path(stored.share_token)}/table/"


def go_offline(page):
    """Playwright's switch does not reach a service worker's own requests, but its routes do."""
    page.context.set_offline(True)
    page.context.route("**", lambda route: route.abort("internetdisconnected"))


def test_a_game_is_played_with_no_connection(new_page, base):
    page = new_page(**PHONE)
    page.goto(f"{base}play/")
    expect(page.locator("#kept")).to_contain_text("saved on this device")
    page.get_by_role("button", name="Turn: one more").click()
    go_offline(page)
    StoredList.objects.update(deleted="2001-01-01T00:00Z")  # so an answer can only be the device's

    page.reload()
    rhino = page.get_by_role("article", name="Rhino").first
    for _ in range(3):
        rhino.get_by_role("button", name="Hull Points: one fewer").click()
    page.get_by_label("Warlord trait").fill("Master of Ambush")
    page.get_by_role("link", name="Reference").click()
    expect(page.get_by_role("heading", name="Regrouping")).to_be_visible()

    page.get_by_role("link", name="Odds").click()
    expect(page.get_by_role("alert")).to_contain_text("needs a connection")
    page.get_by_role("link", name="Play").click()
    expect(page.get_by_role("alert")).to_be_hidden()
    turn = page.get_by_role("group", name="Turn").locator("output")
    expect(turn).to_have_text("2")
    expect(rhino.get_by_text("Destroyed")).to_be_visible()
    expect(page.get_by_label("Warlord trait")).to_have_value("Master of Ambush")
    rhino.locator("summary").click()
    expect(rhino.get_by_role("rowheader", name="Storm Bolter")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Start a new game").click()
    expect(turn).to_have_text("1")
    expect(rhino.get_by_text("Destroyed")).to_be_hidden()


def test_the_device_forgets_a_list_that_is_gone(page, base):
    page.goto(f"{base}reference/")
    expect(page.locator("#kept")).to_contain_text("saved on this device")
    kept = f"caches.match('{base}play/', {{ignoreVary: true}}).then(Boolean)"
    assert page.evaluate(kept)
    StoredList.objects.update(deleted="2001-01-01T00:00Z")
    assert page.reload().status == 404
    assert not page.evaluate(kept)


def test_the_odds_follow_the_form(page, base):
    page.goto(f"{base}odds/")
    page.get_by_label("Target", exact=True).select_option("light-tank")
    expect(page.locator("#answer")).to_contain_text("Hull Points lost, on average")
    page.get_by_label("Attack", exact=True).select_option("combat")
    expect(page.get_by_label("Range, in inches")).to_be_hidden()
    page.wait_for_url("**phase=combat**")
    page.get_by_label("An opponent's list").fill(page.url)
    page.keyboard.press("Enter")
    expect(page.locator("optgroup[label='Their army']")).to_be_attached()


@pytest.mark.parametrize("distance", ["-5", "5000", ""])
def test_an_invalid_question_has_no_answer(page, base, distance):
    page.goto(f"{base}odds/")
    page.get_by_label("Range, in inches").fill(distance)
    page.get_by_label("Target", exact=True).select_option("light-tank")
    expect(page.locator("#answer")).to_contain_text("Put the marked answer right")
    expect(page.get_by_label("Range, in inches")).to_have_attribute("aria-invalid", "true")
    expect(page.get_by_text("on average")).to_have_count(0)


def test_a_question_that_cannot_be_sent_has_no_answer_until_it_can(page, base):
    page.goto(f"{base}odds/")
    page.route("**/odds/?*", lambda route: route.abort(), times=1)
    page.get_by_label("Target", exact=True).select_option("light-tank")
    expect(page.locator("#answer")).to_contain_text("could not be fetched")
    expect(page.get_by_text("on average")).to_have_count(0)
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#answer")).to_contain_text("Hull Points lost, on average")
    expect(page.locator("#answers")).not_to_have_attribute("aria-busy", "true")


def test_the_builder_shows_what_a_unit_and_a_weapon_do(page, live_server, base, stored, installed):
    units = evaluate(stored.army_list, installed).army.units.values()
    squad = next(unit for unit in units if unit.name == "Tactical Squad")
    page.context.add_cookies([{"name": OWNER_COOKIE, "value": "key", "url": live_server.url}])
    page.goto(f"/lists/{stored.id}/units/{squad.id}/")
    shooting = page.locator("#glance").get_by_role("row", name="Guardsmen").locator("td").first
    before = shooting.inner_text()
    plasma = page.locator("#options [data-effect='kills 36 pts of Monster']", has_text="Plasma Gun")
    expect(plasma).to_have_text("Plasma Gun")

    page.get_by_role("button", name="Fewer: Space Marine").click()
    expect(shooting).not_to_have_text(before)
    expect(plasma).to_be_attached()

    page.route("**/table/units/**", lambda route: route.abort())
    page.get_by_role("button", name="More: Space Marine").click()
    expect(page.locator("#glance > *, #options [data-effect]")).to_have_count(0)
