"""An event on the community's 7th edition data, in a real browser."""

import re

from playwright.sync_api import expect

from codex.store import services
from tests.armybuilder.builder.conftest import Player
from tests.armybuilder.events.test_in_a_browser import press, submit, wall_clock
from tests.players import member, sign_in

BOOKS = ("Warhammer40K.gst", "Necrons - Codex (2015).cat", "Harlequins - Codex.cat")
HARVEST, CULT = "Canoptek Harvest", "Destroyer Cult"


def test_an_event_with_formations(new_page, shared, live_server):
    services.import_data(places=[shared / "corpus" / "7e" / name for name in BOOKS])
    desk = new_page()
    sign_in(desk, member("olga"), live_server)
    desk.on("dialog", lambda dialog: dialog.accept())
    desk.goto("/events/new/")
    desk.get_by_role("button", name="7th edition tournament").click()
    expect(desk.get_by_label("Game system")).to_have_value("7e")
    desk.get_by_label("Name", exact=True).fill("Winter Open")
    desk.get_by_label("Deadline for lists").fill(wall_clock(days=2))
    desk.get_by_label("Detachments", exact=True).fill("2")
    desk.get_by_label("Copies of one detachment").fill("1")
    desk.get_by_label("The Warlord", exact=True).uncheck()
    desk.get_by_label("Banned units").fill("Canoptek")
    bans, search = (
        desk.get_by_role("list", name="What your bans match"),
        desk.locator("#ban-search"),
    )
    expect(bans).to_contain_text("Matches nothing")
    search.fill("canoptek harv")
    search.press("Enter")
    desk.get_by_role("button", name="Ban Canoptek Harvest").dblclick()
    expect(desk.get_by_label("Banned units")).to_have_value("Canoptek\nCanoptek Harvest")
    expect(bans).to_contain_text(f"{HARVEST}, in Necrons")
    search.fill("harlequins")
    press(desk, "Ban Harlequins")
    expect(bans).to_contain_text("Harlequins: Codex")
    press(desk, "Create the event")
    expect(desk.locator("main")).to_contain_text("Check the spelling of: Canoptek.")

    ana = Player(new_page())
    ana.page.goto(desk.get_by_label("The address for players").input_value())
    expect(ana.page.locator("#army option")).to_have_text([re.compile("Necrons")])
    expect(ana.menu("Detachment").locator("option").first).to_have_text("Decurion Detachment")
    ana.press("Build a list")
    ana.add("Overlord", "Warriors", "Warriors")
    ana.press("Add a detachment", role="link")
    ana.press("Formation Detachment")
    expect(ana.page.locator("#offers .offer", has_text="Banned")).to_contain_text([HARVEST])
    ana.add(CULT)
    expect(ana.verdict).to_contain_text("Legal")
    ana.add(CULT)
    submit(ana.page, "Ana")

    desk.reload()
    row = desk.get_by_role("row", name="Ana")
    expect(row).to_contain_text("The event allows 2 detachments, and the army has 3")
    expect(row).to_contain_text("2 problems")

    press(ana.page, "Edit my list", "link")
    ana.wait()
    ana.row(CULT).last.get_by_role("link").first.click()
    ana.wait()
    ana.panel.get_by_role("button", name="Remove").first.click()
    expect(ana.verdict).to_contain_text("Legal")
    press(ana.page, "Submit again", "link")
    press(ana.page, "Replace my entry")
    expect(ana.page.get_by_role("status")).to_contain_text("Your list is submitted")
    desk.reload()
    press(desk, "Accept the list of Ana")
    expect(row).to_contain_text("Accepted")
    press(desk, "Publish the lists")
    press(desk, "Ana", "link")
    expect(desk.locator("main")).to_contain_text("Destroyer Cult")
    assert ana.errors == []
