from playwright.sync_api import expect

from armybuilder.lists.models import StoredList
from tests.armybuilder.homebrew.books import WARDENS
from tests.players import member, sign_in, store


def test_a_stranger_sees_a_homebrew_unit_and_edits_change_no_list(new_page, marines, live_server):
    author, page, stranger = member(), new_page(), new_page()
    sign_in(page, author, live_server)

    def seen(stored):
        stranger.goto(stored.share_url)
        return stranger.locator("main").inner_text()

    earlier = store(author.owner)
    earlier_as_seen = seen(earlier)

    page.goto("/homebrew/")
    page.get_by_role("link", name="New codex").click()
    text = page.get_by_label("The book, in YAML")
    text.fill(WARDENS.replace("role: HQ", "role: HQs"))
    page.get_by_role("button", name="Line 5").click()
    page.keyboard.insert_text("    role: HQ")
    expect(page.locator("#preview h2").first).to_have_text("Lantern Bearer")
    page.get_by_role("button", name="Save").click()
    page.wait_for_url("**/homebrew/books/*/")
    editor = page.url

    page.goto("/library/")
    page.get_by_role("link", name="Void Wardens").click()
    page.get_by_role("link", name="Lantern Bearer", exact=True).click()
    datasheet = page.url
    page.get_by_role("link", name="Add to my list").click()
    page.get_by_role("button", name="Start a new list with it").click()
    expect(page.locator("#army")).to_contain_text("Void Wardens (homebrew)")

    stored = StoredList.objects.exclude(pk=earlier.pk).get()
    as_seen = seen(stored)
    assert "Lantern Bearer" in as_seen
    assert "rules that a player wrote: Void Wardens (homebrew)" in as_seen
    assert stranger.goto(datasheet).status == 404

    page.goto(editor)
    text.fill(WARDENS.replace("65", "80").replace("Lantern Bearer", "Lamplighter"))
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Saved.")).to_be_visible()
    expect(page.locator("#preview")).to_contain_text("80 pts")

    assert (seen(stored), seen(earlier)) == (as_seen, earlier_as_seen)
