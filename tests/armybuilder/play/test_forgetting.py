"""What the play view keeps of a private list leaves the device with its owner, or with the list."""

import pytest
from playwright.sync_api import expect

from tests.players import PASSWORD, member, sign_in, store, visitor

KEPT = """async () => {
    const pages = await (await caches.open("table")).keys();
    const workers = await navigator.serviceWorker.getRegistrations();
    const addresses = [...pages, ...workers].map((it) => it.url ?? it.scope);
    return [...addresses, ...Object.keys(localStorage)];
}"""


def sign_out(page, stored):
    page.goto("/account/")
    page.get_by_role("button", name="Sign out").click()


def sign_out_of_the_admin(page, stored):
    page.goto("/admin/")
    page.get_by_role("button", name="Log out").click()


def delete_account(page, stored):
    page.goto("/account/delete/")
    page.locator("[type=password]").fill(PASSWORD)
    page.locator("main button.danger").click()


def delete_list(page, stored):
    page.goto("/lists/")
    page.locator("details.menu summary").click()
    page.locator(f"[action$='{stored.pk}/delete/'] button, [formaction$='/delete/']").click()


@pytest.mark.parametrize("leave", [sign_out, sign_out_of_the_admin, delete_account, delete_list])
def test_the_device_forgets(page, live_server, marines, leave):
    me = member()
    me.user.is_staff = True
    me.user.save()
    mine, theirs = store(me.owner), store(visitor().owner)
    sign_in(page, me, live_server)
    for address in (mine.get_absolute_url(), f"{theirs.share_url}/"):
        page.goto(f"{address}table/play/")
        expect(page.locator("#kept")).to_contain_text("saved on this device", timeout=15_000)
        page.get_by_role("button", name="Turn: one more").click()

    def kept(mark):
        return sum(mark in each for each in page.evaluate(KEPT))

    assert kept(str(mine.pk)) == 4
    leave(page, mine)
    expect(page.locator("main .message.success").first).to_be_visible()
    for _ in range(100):
        if kept(str(mine.pk)):
            page.wait_for_timeout(50)
    assert (kept(str(mine.pk)), kept(theirs.share_token)) == (0, 4)
