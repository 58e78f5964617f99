"""Armies built by clicking, in a real browser."""

from playwright.sync_api import expect
from pypdf import PdfReader

from armybuilder.lists.access import OWNER_COOKIE
from codex.store import services


def test_a_legal_army_is_built_mended_shared_and_printed(new_player, new_page):
    player = new_player().start("Space Marines")
    page = player.page
    player.choose("Chapter Tactics", "Imperial Fists")
    player.add("Tactical Squad")
    player.more("Space Marine", 4)
    player.take("Meltagun")
    player.take("Rhino")
    player.choose("Rides in", "Rhino")
    player.add("Captain")
    player.take("Artificer Armour")
    player.choose("Joins", "Tactical Squad")
    player.choose("Warlord trait table", "Command")
    expect(player.row("Rhino")).to_contain_text("10 of 10 seats")
    expect(player.row("Rhino")).to_contain_text("Tactical Squad + Captain")

    player.add("Tactical Squad")
    player.more("Space Marine", 5)
    player.add("Terminator Squad", "Land Raider", "Dreadnought")
    expect(player.total).to_have_text("971")
    player.open("Captain")
    player.take("Relic Blade")
    expect(player.total).to_have_text("996")
    expect(player.verdict).to_contain_text("Legal")

    player.open("Tactical Squad #1")
    player.more("Space Marine")
    expect(player.panel).to_contain_text("The Rhino seats 10; Tactical Squad and Captain need 11.")
    expect(player.verdict).to_have_text("2 problems")  # it is over the limit too
    player.press("Drop one Space Marine")
    expect(player.verdict).to_contain_text("Legal")

    page.get_by_role("link", name="Share").click()
    stranger = new_page()
    stranger.goto(page.get_by_label("Share link").input_value())
    expect(stranger.locator("main")).to_contain_text("996")
    expect(stranger.locator("main")).to_contain_text("Relic Blade")
    expect(stranger.locator("[data-op]")).to_have_count(0)

    page.go_back()
    page.get_by_role("link", name="Print", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("button", name="PDF").click()
    printed = " ".join(sheet.extract_text() for sheet in PdfReader(download.value.path()).pages)
    assert "996" in printed
    assert "Captain" in printed


def test_a_legal_army_is_built_from_the_imported_necrons(new_player, shared):
    corpus = shared / "corpus" / "6e"
    services.import_data(places=[corpus / "Warhammer40K.gst", corpus / "Necrons - Codex.cat"])
    player = new_player().start("Necrons: Codex", points=500)
    player.add("Necron Overlord")
    player.take("Warscythe")
    player.take("Mindshackle Scarabs")
    player.add("Necron Warriors", "Necron Immortals")
    expect(player.total).to_have_text("265")
    expect(player.verdict).to_contain_text("Legal")


def test_joining_says_what_changes_and_why_not(player):
    player.add("Tactical Squad", "Dreadnought", "Chaplain")
    joins = player.menu("Joins")
    expect(joins.locator("> option").last).to_contain_text("Zealot from the Chaplain")
    expect(joins.locator("optgroup")).to_contain_text("Dreadnought — ")

    player.choose("Joins", "Dreadnought")
    expect(player.panel.locator(".problem.error")).to_contain_text("vehicle")
    player.choose("Joins", "Tactical Squad")
    expect(player.panel.locator(".problem.error")).to_have_count(0)
    expect(player.row("Tactical Squad")).to_contain_text("Chaplain")

    player.open("Tactical Squad")
    player.press("Remove this unit")
    expect(player.row("Chaplain")).not_to_contain_text("With")
    player.page.locator("#notice").get_by_role("button", name="Undo").click()
    expect(player.row("Chaplain")).to_contain_text("With Tactical Squad")


def test_embarking_counts_bulky_models_twice(player):
    player.add("Tactical Squad")
    player.take("Rhino")
    player.add("Land Raider", "Terminator Squad")
    expect(player.menu("Rides in").locator("optgroup")).to_contain_text("Rhino")
    player.choose("Rides in", "Land Raider")
    expect(player.row("Land Raider")).to_contain_text("10 of 10 seats")
    player.more("Terminator")
    expect(player.row("Land Raider")).to_contain_text("12 of 10 seats")
    player.press("Walk")
    expect(player.row("Land Raider")).to_contain_text("0 of 10 seats")


def test_deploying_counts_reserves_against_the_limit(player):
    player.add("Captain", "Tactical Squad", "Scout Squad", "Assault Squad")
    player.choose("Deploys", "Deep Strike")
    player.press("Deployment", role="link")
    expect(player.panel.get_by_role("region", name="Deep Strike")).to_contain_text("Assault")
    player.choose("Captain deploys", "In reserve")
    expect(player.panel).to_contain_text("2 of at most 2 in reserve")
    expect(player.verdict).to_contain_text("Legal")
    player.choose("Tactical Squad deploys", "In reserve")
    expect(player.panel).to_contain_text("3 of at most 2 in reserve")
    expect(player.verdict).to_have_text("1 problem")


def test_wargear_changes_the_stat_line_and_names_open_their_text(player):
    player.add("Captain")
    expect(player.panel.locator("#stats td").last).to_contain_text("3+")
    player.take("Artificer Armour")
    expect(player.panel.locator("#stats td").last).to_contain_text("2+")

    dialog = player.page.get_by_role("dialog")
    player.press("Independent Character")
    expect(dialog).to_contain_text("join")
    player.press("Close")
    player.panel.locator("#weapons").get_by_role("button", name="Bolt Pistol").click()
    expect(dialog.locator("td")).to_have_text(['12"', "4", "5", "Pistol"])


def test_a_second_detachment_has_its_own_units(player):
    player.press("Add a detachment", role="link")
    player.press("Fortification")
    player.add("Aegis Defence Line")
    expect(player.page.locator(".detachment").last).to_contain_text("Aegis Defence Line")
    player.press("Remove the Fortification")
    expect(player.total).to_have_text("0")
    player.add("Captain")
    expect(player.total).to_have_text("90")


def test_a_house_rule_sets_a_check_aside(player):
    player.add("Captain")
    player.page.locator(".list-name").click()
    player.choose("Set a check aside", "compulsory slots")
    expect(player.verdict).to_contain_text("Legal")
    player.press("Check it again")
    expect(player.verdict).to_have_text("1 problem")


def test_one_of_a_stack_is_armed_differently(new_player, shared):
    files = ("Warhammer40K.gst", "Space Marines - Codex (2015).cat")
    services.import_data(places=[shared / "corpus" / "7e" / name for name in files])
    player = new_player().start("Space Marines: Codex (2015)")
    player.add("Sternguard Veteran Squad")
    player.press("Arm one differently")
    player.take("Combi-Melta")
    expect(player.row("Sternguard Veteran Squad")).to_contain_text("3 × Combi-Melta")
    player.page.locator("[data-op=set_number]").first.get_by_role("button", name="More").click()
    expect(player.row("Sternguard Veteran Squad")).to_contain_text("6 models · 4 × Combi-Melta")


def test_the_player_states_facts_and_chooses_disciplines(new_player, owned, live_server):
    owner = owned({"unit": "Land Raider", "stated": {"seats": 12}}, "Librarian")
    player = new_player()
    cookie = owner.client.cookies[OWNER_COOKIE]
    player.page.context.add_cookies(
        [{"name": cookie.key, "value": cookie.value, "url": live_server.url}]
    )
    player.page.goto(owner.base)
    player.open("Librarian")
    player.take("Biomancy")
    player.take("Telepathy")
    player.open("Land Raider")
    player.page.get_by_label("Transport capacity").fill("14")
    player.take("Deep Strike")
    expect(player.row("Land Raider")).to_contain_text("seats 14 and has Deep Strike")
    player.press("Withdraw the statement")
    expect(player.row("Land Raider")).to_contain_text("0 of 10 seats")

    player.open("Librarian")
    expect(player.panel.locator("#disciplines :checked")).to_have_count(2)


def test_the_picker_catches_up_with_an_option_that_opens_a_unit(player):
    troops = player.page.locator("#offers section", has_text="Scout Squad")
    player.add("Captain")
    expect(troops).not_to_contain_text("Bike Squad")
    player.take("Space Marine Bike")
    troops.hover()
    expect(troops).to_contain_text("Bike Squad")


def test_a_problem_leads_to_its_control(player):
    player.add("Tactical Squad")
    player.more("Space Marine", 6)
    player.verdict.click()
    player.panel.get_by_role("link", name="at most 9").click()
    expect(player.panel.get_by_label("Space Marine", exact=True)).to_be_focused()
