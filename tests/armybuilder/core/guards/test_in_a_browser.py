import pytest
from playwright.sync_api import expect

from armybuilder.core.guards.rates import RateLimit
from tests.armybuilder.core.guards.routes import own_routes
from tests.armybuilder.core.guards.site import admin_pages
from tests.armybuilder.core.test_accessibility import add_axe, faults
from tests.players import sign_in

SHOWN = ("text/html", "text/plain", "application/json")


@pytest.fixture
def owner(page, site, live_server):
    sign_in(page, site.owner, live_server)
    return page


def kinds_of_page(site, addresses):
    """One address for each set of templates, with their names."""
    kinds = set()
    for address in addresses:
        if ".pdf" in address:
            continue
        response = site.ask(site.owner, "GET", address)
        type = response.get("Content-Type", "").partition(";")[0]
        kind = (
            type,
            frozenset(it.name for it in response.templates if "forms/" not in str(it.name)),
        )
        is_saved = "attachment" in response.get("Content-Disposition", "")
        if type in SHOWN and response.body and not is_saved and kind not in kinds:
            kinds.add(kind)
            yield address, kind[1]


def own_addresses(site):
    site.promote()
    return [site.address(route) for route in own_routes() if "GET" in route.methods]


@pytest.mark.long
def test_no_page_breaks_the_policy_and_none_of_ours_has_a_fault_of_accessibility(owner, site):
    """The `new_page` fixture fails the test if one breaks the policy."""
    pages = dict(kinds_of_page(site, (*own_addresses(site), *admin_pages())))
    ours = {address for address, templates in pages.items() if "base.html" in templates}
    assert len(pages) > 50
    assert len(ours) > 30
    for address in sorted(pages.keys() - ours):
        owner.goto(address)
    add_axe(owner)
    found = []
    for address in sorted(ours):
        owner.goto(address)
        found += faults(owner)
    assert not found, "\n".join(found)


def test_an_inline_script_is_stopped_and_noticed(page, new_page):
    page.goto("/account/sign-in/")
    with page.expect_console_message():
        page.evaluate("""document.body.append(
            document.createRange().createContextualFragment("<script>window.ran = 1</script>"))""")
    assert page.evaluate("window.ran") is None
    assert new_page.violations.pop()


def test_another_site_learns_nothing_of_a_secret_link(page, site):
    told = []

    def elsewhere(route):
        told.append(route.request.all_headers().get("referer"))
        route.fulfill(body="Another site")

    page.route("http://elsewhere.test/", elsewhere)
    secret = ("exports:share", "lists:take_over", "accounts:new_password", "updates:set_up")
    for route in own_routes():
        if route.name in (*secret, "events:event"):
            page.goto(site.path(route))
            page.locator("a").first.evaluate(
                "a => { a.href = 'http://elsewhere.test/'; a.click() }"
            )
            page.wait_for_url("http://elsewhere.test/")
    assert told == [None] * 5


def test_a_click_past_the_rate_is_told_and_kept(owner, site, monkeypatch):
    owner.goto(f"{site.stored.get_absolute_url()}settings/")
    owner.locator("#builder:not([data-saving]) > main:not([inert])").wait_for()
    with monkeypatch.context() as patch:
        patch.setattr(RateLimit, "spend", lambda *_: 1)
        owner.get_by_role("button", name="Undo").first.click()
        expect(owner.locator("#too-many")).to_be_visible()
    expect(owner.locator("#too-many")).to_be_hidden(timeout=15_000)
    site.stored.refresh_from_db()
    assert site.stored.version == 3

    owner.goto("/lists/")
    monkeypatch.setattr(RateLimit, "spend", lambda *_: 1)
    owner.get_by_label("Search").press_sequentially("a")
    expect(owner.get_by_role("alert")).to_contain_text("Try again in a second.")
