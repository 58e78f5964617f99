"""Each of these stores a list first, and finds it unchanged afterwards."""

from threading import Event

import pytest
from django.contrib.auth.models import User
from playwright.sync_api import expect

from armybuilder.lists import services
from armybuilder.lists.access import OWNER_COOKIE
from armybuilder.updates import first_start
from tests.jobs import finish_jobs
from tests.players import PASSWORD, store, visitor
from tests.revisions import CORE, FIRST, SECOND, host, install

expect.set_options(timeout=15_000)


@pytest.fixture
def owner(new_page, live_server):
    """A player's page. Its `owner` owns their lists."""
    client, page = visitor(), new_page()
    cookie = {"name": OWNER_COOKIE, "value": client.cookies[OWNER_COOKIE].value}
    page.context.add_cookies([{**cookie, "url": live_server.url}])
    page.owner = client.owner
    return page


def army(page, stored):
    page.goto(stored.get_absolute_url())
    page.locator("#main:not([inert])").wait_for()
    return page.locator("#total").inner_text(), page.locator("#army").inner_text()


def test_the_first_administrator_installs_data_with_progress(installed, web, page, owner):
    stored = store(owner.owner)
    before = army(owner, stored)
    download = web.repository("BSData/wh40k-7th-edition", CORE, FIRST, ref="v3.1.4")
    answer, seen = web.routes[download], Event()
    web.routes[download] = lambda handler: seen.wait(30) and handler.answer(*answer)

    page.goto(first_start.new_link())
    page.get_by_label("Username").fill("marneus")
    for field in page.locator("[type=password]").all():
        field.fill(PASSWORD)
    page.get_by_role("button", name="Create the administrator").click()
    page.get_by_role("button", name="Install 6th edition").click()
    expect(page.get_by_role("status")).to_contain_text("Downloading")
    expect(page.get_by_role("progressbar")).to_be_visible()
    seen.set()
    expect(page.get_by_role("status")).to_contain_text("Done: 2 installed.")
    expect(page.get_by_text("This data is the work of")).to_contain_text("The Scribes")
    finish_jobs()

    page.get_by_role("link", name="Start a list").click()
    expect(page.locator("#army")).to_contain_text("Légion army · community data")
    assert army(owner, stored) == before


def test_an_update_is_previewed_accepted_cured_and_undone(owner):
    install(FIRST)
    stored = services.create_list(owner=owner.owner, army_list=host()).stored
    before, total = army(owner, stored), owner.locator("#total b")
    install(SECOND)
    assert army(owner, stored) == before

    owner.get_by_role("link", name="See what would change").click()
    expect(owner.get_by_label("Prices")).to_contain_text("50 → 60")
    expect(owner.get_by_label("New problems")).to_contain_text("Hound")
    expect(owner.get_by_label("No longer in the data")).to_contain_text("Great Sword of Ash")
    owner.get_by_role("link", name="Keep it as it is").click()
    expect(total).to_have_text("92")

    owner.get_by_role("link", name="See what would change").click()
    owner.get_by_role("button", name="Update this list").click()
    expect(total).to_have_text("69")
    expect(owner.locator("#newer")).to_be_hidden()
    owner.locator("#main:not([inert])").wait_for()
    owner.get_by_role("button", name="Take Mounted Squire instead").first.click()
    expect(total).to_have_text("98")
    for points in ("69", "92"):
        owner.locator("#state").get_by_role("button", name="Undo").click()
        expect(total).to_have_text(points)
    expect(owner.locator("#newer")).to_be_visible()
    assert army(owner, stored) == before


def test_an_erratum_reaches_a_list_only_when_its_owner_agrees(installed, page, owner):
    stored = store(owner.owner)
    before = army(owner, stored)
    User.objects.create_superuser("marneus", password=PASSWORD)

    page.goto("/admin/codex/erratum/add/")
    page.get_by_label("Username").fill("marneus")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    marines = page.locator("#id_codex option", has_text="Space Marines")
    page.locator("#id_codex").select_option(marines.get_attribute("value"))
    page.get_by_label("Look for").fill("captain price")
    page.get_by_role("button", name="Search").click()
    page.get_by_role("link", name="Correct Captain, price").click()
    page.get_by_label("Corrected to").fill("100")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator(".messagelist")).to_contain_text("added successfully")
    assert army(owner, stored) == before

    owner.get_by_role("link", name="See what would change").click()
    owner.get_by_role("button", name="Update this list").click()
    expect(owner.locator("#total b")).to_have_text("225")
    owner.locator("#army").get_by_text("1 local erratum").click()
    expect(owner.get_by_text("Captain, price: 90 → 100")).to_be_visible()
    page.goto(stored.share_url)
    expect(page.get_by_text("Captain, price: 90 → 100")).to_be_visible()
