from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.armybuilder.builder.conftest import Player
from tests.armybuilder.events.organised import pages
from tests.jobs import finish_jobs
from tests.players import member, sign_in

ZONE = "Pacific/Auckland"  # hours ahead of the server, so a deadline read as UTC would not pass


def wall_clock(**offset):
    return f"{datetime.now(ZoneInfo(ZONE)) + timedelta(**offset):%Y-%m-%dT%H:%M}"


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()


def build(page, address, *units):
    player = Player(page)
    page.goto(address)
    player.press("Build a list")
    player.choose("Chapter Tactics", "Imperial Fists")
    player.add("Captain", "Tactical Squad", "Scout Squad", *units)
    return player


def submit(page, name, email=""):
    press(page, "Submit", "link")
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Email address").fill(email)
    press(page, "Submit the list")
    expect(page.get_by_role("status")).to_contain_text("Your list is submitted")


def test_a_whole_event(new_page, marines, live_server, mailoutbox):
    desk = new_page(timezone_id=ZONE)
    sign_in(desk, member("olga"), live_server)
    desk.on("dialog", lambda dialog: dialog.accept())
    desk.goto("/")
    press(desk, "Events", "link")
    desk.get_by_role("link", name="Highlander").click()
    expect(desk.get_by_label("Time zone")).to_have_value(ZONE)
    desk.get_by_label("Name", exact=True).fill("Autumn Open")
    desk.get_by_label("Deadline for lists").fill(wall_clock(hours=2))
    desk.get_by_label("Flyers", exact=True).fill("0")
    press(desk, "Create the event")
    address = desk.get_by_label("The address for players").input_value()

    ana = build(new_page(), address)
    expect(ana.verdict).to_have_text("Legal")
    submit(ana.page, "Ana")
    bo = build(new_page(), address, "Stormtalon Gunship")
    expect(bo.row("Stormtalon Gunship")).to_contain_text("The event allows no Flyers")
    builder = bo.page.url
    submit(bo.page, "Bo", "bo@example.com")
    assert bo.page.goto(ana.page.url).status == 404

    desk.reload()
    press(desk, "Accept the list of Ana")
    expect(desk.get_by_role("row", name="Ana")).to_contain_text("Accepted")
    expect(desk.get_by_role("row", name="Bo")).to_contain_text("The event allows no Flyers")
    press(desk, "Return the list of Bo", "link")
    desk.get_by_label("Comment").fill("Leave the Stormtalon at home.")
    press(desk, "Return the list")
    expect(desk.get_by_role("row", name="Bo")).to_contain_text("Returned")
    finish_jobs()
    assert [mail.to for mail in mailoutbox] == [["bo@example.com"]]

    bo.page.goto(builder)
    bo.wait()
    expect(bo.page.locator("#event")).to_contain_text("Leave the Stormtalon at home.")
    bo.panel.get_by_role("button", name="Remove").first.click()
    expect(bo.verdict).to_have_text("Legal")
    press(bo.page, "Submit again", "link")
    press(bo.page, "Replace my entry")
    expect(bo.page.get_by_role("status")).to_contain_text("Your list is submitted")
    desk.reload()
    press(desk, "What changed", "link")
    expect(desk.get_by_role("row", name="Stormtalon Gunship")).to_contain_text("Removed")
    press(desk, "Accept the list of Bo")

    # Ana has her form open while the deadline passes.
    press(ana.page, "Edit my list", "link")
    ana.wait()
    ana.add("Dreadnought")
    press(ana.page, "Submit again", "link")
    expect(ana.page.get_by_label("Your name")).to_have_value("Ana")
    press(desk, "Settings", "link")
    desk.get_by_label("Deadline for lists").fill(wall_clock(minutes=-1))
    press(desk, "Save")
    expect(desk.locator("main header")).to_contain_text("Closed")
    press(ana.page, "Replace my entry")
    expect(ana.page.get_by_role("alert")).to_contain_text("The deadline has passed")

    stranger = new_page()
    assert stranger.goto(f"{address}lists/").status == 404
    press(desk, "Publish the lists")
    expect(desk.get_by_role("heading", name="2 lists")).to_be_visible()
    stranger.reload()
    expect(stranger.get_by_role("row", name="Space Marines 2", exact=True)).to_be_visible()
    press(stranger, "Ana", "link")
    expect(stranger.locator("main")).to_contain_text("215 of 1500 points")

    press(desk, "Desk", "link")
    desk.get_by_label("Copies of each").fill("2")
    press(desk, "Make the pack")
    with desk.expect_download() as download:
        press(desk, "All lists (PDF)", "link")
    finish_jobs()
    _, *sheets = pages(Path(download.value.path()).read_bytes())
    assert ["Player Ana" in sheet for sheet in sheets] == [True, True, False, False]
    assert not any("Stormtalon" in sheet or "Dreadnought" in sheet for sheet in sheets)
    assert ana.errors == bo.errors == []
