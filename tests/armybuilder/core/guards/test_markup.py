"""Markup in a list, an event, homebrew and imported data stays text wherever it is shown."""

import pytest
from django.utils.html import escape
from lxml import etree
from markdown_it import MarkdownIt

from armybuilder.core.guards.policy import POLICY
from armybuilder.exports.formats import FORMATS
from tests.armybuilder.core.guards.routes import own_routes
from tests.armybuilder.core.guards.site import MARKUP, admin_pages
from tests.players import rename


def test_in_every_page(site, subtests):
    site.promote()
    addresses = [site.address(route) for route in own_routes() if "GET" in route.methods]
    showing = 0
    for address in (*addresses, *admin_pages()):
        with subtests.test(address.partition("?")[0]):
            response = site.ask(site.owner, "GET", address)
            assert response["X-Content-Type-Options"] == "nosniff"
            assert response["Referrer-Policy"] == "same-origin"
            assert "<x-evil" not in str(response.headers)
            if response.get("Content-Type", "").startswith("text/html"):
                assert response["Content-Security-Policy"] == POLICY
                assert "<x-evil" not in response.body
                showing += escape(MARKUP) in response.body
    assert showing > 50


@pytest.mark.parametrize("name", ['a"; filename="b.exe', "../..\\x", "a\r\nSet-Cookie: b=c", "..."])
def test_in_file_names(site, name):
    rename(site.stored, name)
    response = site.owner.get(f"/lists/{site.stored.pk}/export.txt")
    kind, _, file_name = response["Content-Disposition"].partition("; filename=")
    assert kind in ("attachment", "inline")
    assert file_name.endswith('.txt"') and not file_name.startswith('".')
    assert not set(file_name[1:-1]) & set('"/\\;:\r\n')


def test_in_exports(site):
    rename(site.stored, f"[url=x]{MARKUP}[a](b)")
    files = {
        format: site.owner.get(f"/lists/{site.stored.pk}/export.{format}")
        for format in FORMATS.keys() - {"app"}
    }
    assert {each.status_code for each in files.values()} == {200}
    page = MarkdownIt("commonmark").render(files["md"].text)
    assert "x-evil" in page and "<x-evil" not in page and 'href="b"' not in page
    assert "[url=x]" not in files["bbcode"].text
    assert MARKUP in etree.fromstring(files["ros"].content).get("name")
    assert MARKUP in files["json"].json()["name"]
