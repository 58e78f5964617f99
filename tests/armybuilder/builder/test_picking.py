"""Finding a unit to add, in a real browser, on a desktop and on a phone."""

from playwright.sync_api import expect

from codex.store import services


def test_a_unit_is_found_by_a_typo_by_wargear_and_when_closed(anyone):
    player = anyone.start()
    expect(player.search("skyfire").filter(has_text="Devastator")).to_contain_text("Flakk Missiles")
    assert player.fits_the_screen()
    khan = player.search("korsarro")
    expect(khan).to_contain_text("no White Scars")
    expect(khan).to_be_disabled()
    expect(player.search("zzzz")).to_have_count(0)
    expect(player.page.get_by_text("No unit here has that name")).to_be_visible()

    player.page.get_by_role("searchbox").fill("tactcal")
    player.page.keyboard.press("Enter")  # before the answer is there
    expect(player.total).to_have_text("70")


def test_enter_adds_no_other_unit_in_place_of_a_closed_one(player):
    crusaders, other, *_ = player.search("crusader squad").all()
    expect(crusaders).to_be_disabled()
    name = other.locator("span").inner_text()
    player.page.keyboard.press("Enter")
    expect(player.page.get_by_role("searchbox")).to_have_value("crusader squad")
    player.page.keyboard.press("ArrowDown")
    player.page.keyboard.press("Enter")
    expect(player.page.locator("#army .unit > a")).to_have_text([name])


def test_a_preview_shows_the_stats_and_adds_the_unit(anyone):
    player, dialog = anyone.start(), anyone.page.get_by_role("dialog")
    player.turn_to("Add unit")
    player.press("Preview Scout Squad")
    expect(dialog).to_contain_text("55 points · 5 models")
    expect(dialog.locator(".models td").last).to_have_text("4+")
    expect(player.total).to_have_text("0")
    dialog.get_by_role("button", name="Add").click()
    expect(player.total).to_have_text("55")
    expect(dialog).to_be_hidden()


def test_what_no_longer_fits_is_marked(player):
    def offer(name):
        return player.page.locator(".offer", has=player.page.get_by_text(name, exact=True))

    player.start(points=250).add("Captain")
    expect(offer("Land Raider").locator(".dear")).to_be_visible()
    expect(offer("Hunter").locator(".dear")).to_have_count(0)
    expect(offer("Librarian")).not_to_contain_text("no slot left")
    player.add("Chaplain")
    expect(offer("Librarian")).to_contain_text("no slot left")
    expect(offer("Hunter").locator(".dear")).to_have_count(0)  # 70 left, to the point
    player.take("Melta Bombs")
    expect(offer("Hunter").locator(".dear")).to_be_visible()


def test_forge_world_waits_behind_a_switch_that_is_remembered(anyone, shared):
    files = ("Warhammer40K.gst", "Orks - Codex.cat")
    services.import_data(places=[shared / "corpus" / "6e" / name for name in files])
    player = anyone.start("Orks")
    trakks = player.page.locator("#offers").get_by_text("Big Trakks (FW)")
    player.turn_to("Add unit")
    expect(trakks).to_be_hidden()
    player.press("Forge World and Apocalypse", role="switch")
    expect(trakks).to_be_visible()
    player.add("Warboss")
    player.page.reload()
    player.turn_to("Add unit")
    expect(trakks).to_be_visible()


def test_the_switch_is_the_datas_own_where_it_has_one(new_player, shared):
    files = ("Warhammer40K.gst", "Space Marines - Codex (2015).cat")
    services.import_data(places=[shared / "corpus" / "7e" / name for name in files])
    player = new_player().start("Space Marines: Codex (2015)")
    offers, switch = player.page.locator("#offers"), player.page.get_by_role("switch")
    expect(offers).not_to_contain_text("Show Forgeworld")
    expect(offers).not_to_contain_text("Whirlwind Hyperios")
    switch.click()
    expect(offers.get_by_text("(FW) Whirlwind Hyperios")).to_be_visible()
    expect(switch).to_be_checked()
    player.press("Undo")
    expect(switch).not_to_be_checked()
    expect(offers).not_to_contain_text("Whirlwind Hyperios")


def test_an_army_wide_choice_asks_until_it_is_made_even_for_its_default(player):
    asking = player.page.get_by_text("Choose yours")
    player.add("Captain")
    expect(asking).to_be_visible()
    player.menu("Chapter Tactics").select_option(label="Ultramarines")
    expect(asking).to_be_hidden()
