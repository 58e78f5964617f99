"""How the builder behaves under a hand: keys, haste, a bad connection, two tabs and a phone."""

import pytest
from playwright.sync_api import expect

from tests.armybuilder.builder.conftest import PHONE


def marines(player):
    return player.panel.get_by_label("Space Marine", exact=True)


def test_the_keyboard_searches_adds_and_undoes(player):
    keyboard = player.page.keyboard
    keyboard.press("/")
    keyboard.type("termin squad")
    expect(player.page.locator(".offer:visible")).to_have_count(2)
    keyboard.press("ArrowDown")
    keyboard.press("Enter")
    expect(player.row("Terminator Squad")).to_be_visible()
    keyboard.press("Control+z")
    expect(player.total).to_have_text("0")
    player.wait()
    player.page.reload()
    keyboard.press("Control+Shift+z")
    expect(player.total).to_have_text("200")


def test_clicks_made_before_any_answer_are_applied_in_order(player):
    page, held = player.page, []
    player.add("Tactical Squad")
    page.route("**/lists/*/units/**", lambda route: held.append(route), times=1)
    more = page.get_by_role("button", name="More: Space Marine")
    more.click(click_count=5)
    page.get_by_role("button", name="Fewer: Space Marine").click()
    page.get_by_role("checkbox", name="Melta Bombs").click(click_count=3)
    page.locator("#offers").get_by_text("Chaplain", exact=True).click(click_count=2)
    expect(marines(player)).to_have_value("8")
    expect(player.total).to_have_text("70")

    held[0].continue_()
    player.wait()
    page.reload()
    expect(player.total).to_have_text(str(70 + 4 * 14 + 5 + 2 * 90))


def test_focus_scroll_folds_and_typing_survive_an_update(player):
    page = player.page
    page.set_viewport_size({"width": 1440, "height": 520})
    player.add("Tactical Squad")
    player.take("Plasma Pistol")
    more = page.get_by_role("button", name="More: Space Marine")
    more.scroll_into_view_if_needed()
    place = more.bounding_box()["y"]
    player.more("Space Marine", 5)  # the choice of combat squads appears above it
    expect(page.get_by_label("Split into combat squads")).to_be_attached()
    expect(more).to_be_focused()
    assert more.bounding_box()["y"] == pytest.approx(place, abs=1)
    expect(page.get_by_label("Plasma Pistol", exact=True).first).to_be_visible()

    held = []
    page.route("**/lists/*/units/**", lambda route: held.append(route), times=1)
    page.get_by_label("Your name for it").fill("Squad Agemman")
    page.get_by_label("Notes").press_sequentially("Hold the line")
    held[0].continue_()
    expect(player.row("Squad Agemman")).to_be_visible()
    expect(page.get_by_label("Notes")).to_have_value("Hold the line")


def test_a_dropped_connection_is_shown_and_its_clicks_are_sent_later(player):
    page = player.page
    player.add("Tactical Squad")
    page.context.set_offline(True)
    page.get_by_role("button", name="More: Space Marine").click(click_count=2)
    expect(page.get_by_text("The connection has dropped")).to_be_visible()
    page.context.set_offline(False)
    expect(player.total).to_have_text("98")
    expect(page.get_by_text("The connection has dropped")).to_be_hidden()


def test_a_click_whose_answer_was_lost_is_applied_once(player):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    player.page.route("**/lists/**", lose_the_answer, times=1)
    player.add("Captain")
    expect(player.panel.get_by_role("heading", name="Captain")).to_be_visible()
    expect(player.total).to_have_text("90")


def test_a_second_tab_does_not_overwrite_the_first(player, new_player):
    player.add("Tactical Squad")
    second = new_player(player.page.context.new_page())
    second.page.goto(player.page.url)
    player.add("Captain")

    second.page.context.set_offline(True)  # so that all three wait on the stale version
    second.page.get_by_role("button", name="More: Space Marine").click(click_count=3)
    second.page.context.set_offline(False)
    expect(second.page.locator("#notice")).to_contain_text("changes from another tab")
    second.wait()
    expect(second.total).to_have_text(str(90 + 70 + 3 * 14))
    expect(marines(second)).to_have_value("7")


def test_a_nonsense_number_is_refused_and_put_back(player):
    player.add("Tactical Squad")
    marines(player).fill("lots")
    marines(player).press("Enter")
    expect(player.page.locator("#notice")).to_contain_text("must be a whole number")
    expect(marines(player)).to_have_value("4")
    expect(player.total).to_have_text("70")


def test_a_phone_has_one_screen_at_a_time_and_back_retraces_them(new_player):
    player = new_player(**PHONE).start("Space Marines")
    page, army = player.page, player.page.locator("#army")

    player.press("Add to Troops", role="link")
    expect(army).to_be_hidden()
    expect(page.locator(".offer")).to_have_count(2)
    assert player.fits_the_screen()
    player.add("Tactical Squad")
    player.take("Rhino")
    assert player.fits_the_screen()
    assert page.get_by_role("button", name="More: Space Marine").bounding_box()["height"] >= 40

    player.panel.locator(".subunit").click()
    expect(player.panel.get_by_role("heading", name="Rhino")).to_be_visible()
    page.go_back()
    expect(marines(player)).to_be_visible()
    page.go_back()  # past the picker, which has done its job
    expect(army).to_be_visible()
    expect(player.panel).to_be_hidden()

    for screen in ("Deployment", "Settings", "2 problems"):
        player.press(screen, role="link")
        assert player.fits_the_screen()
        player.press("Back to the army", role="link")
        expect(army).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="Start a list")).to_be_visible()
