from io import BytesIO

import pytest
from django.urls import reverse
from playwright.sync_api import expect
from pypdf import PdfReader

from armybuilder.lists.access import OWNER_COOKIE
from tests.armybuilder.exports.lists import squeezed


def test_on_a_phone_stats_and_rules_are_a_tap_away(new_page, stored):
    page = new_page(viewport={"width": 390, "height": 800})
    page.goto(stored.share_url)
    captain = page.locator("details.entry", has_text="Relic Blade (25)")
    expect(captain.get_by_role("columnheader", name="WS")).to_be_hidden()
    captain.locator("summary").click()
    expect(captain.get_by_role("columnheader", name="WS")).to_be_visible()
    assert captain.locator(".scroll-x").first.evaluate("it => it.scrollWidth <= it.clientWidth")
    expect(captain.get_by_text("A 4+ invulnerable save.")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.get_by_label("Other forms of this list").click()
    expect(page.locator(".menu > div")).to_be_in_viewport(ratio=1)


def test_the_owner_copies_text_and_downloads_a_layout(new_page, live_server, stored):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.context.add_cookies([{"name": OWNER_COOKIE, "value": "key", "url": live_server.url}])
    page.goto(reverse("exports:menu", args=[stored.id]))
    page.get_by_role("button", name="Copy Plain text").click()
    assert "Captain (140)" in page.evaluate("navigator.clipboard.readText()")
    page.get_by_label("Tournament sheet").check()
    page.get_by_label("US Letter").check()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download PDF").click()
    assert [each.mediabox.width for each in PdfReader(download.value.path()).pages] == [612]


@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("letter", 612)])
def test_print_pages_keep_the_pdfs_promises(page, store, paper, width):
    name = 'The "Second" \\ Company'
    url = store(name=name).share_url
    for layout, most in (("tournament", 1), ("roster", 4)):
        page.goto(f"{url}/print/?layout={layout}&paper={paper}")
        pages = PdfReader(BytesIO(page.pdf(prefer_css_page_size=True))).pages
        assert len(pages) <= most
        for number, each in enumerate(pages, 1):
            assert round(each.mediabox.width) == width
            text = squeezed(each.extract_text())
            assert f"Page{number}of{len(pages)}" in text
            assert text.count(squeezed(name)) == 1 + (number == 1)  # the footer, and the title
