"""axe-core finds nothing serious on any kind of page, in either theme.

`guards/test_in_a_browser.py` looks at every route, as an owner with one of everything. `PAGES` are
those that look otherwise to a visitor, on a phone, with a fuller list or with nothing to show.
"""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe

from armybuilder.lists import sharing
from rules.lists.edits.commands import Bench
from tests.players import CAPTAIN, SCOUTS, edit, member, sign_in, store

LIST = "/lists/{list}/"
UNITS = (CAPTAIN, {"unit": "Tactical Squad", "options": ["Rhino"]}, SCOUTS, {"unit": "Librarian"})
PAGES = {
    "visitor": [
        *("/", "/no/such/page/", "/lists/paste/", "/lists/import/", "{share}", "{share}/print/"),
        *("/account/sign-in/", "/account/sign-up/", "/account/reset/", "/events/", "/library/"),
    ],
    "owner": [
        *("/lists/", "/lists/bin/", "/account/", "/data/", "/homebrew/"),
        *(LIST + each for each in ("history/", "history/1/", "sharing/", "export/")),
        *(f"{LIST}table/{each}/" for each in ("odds", "reference", "play")),
    ],
    "builder": [
        LIST + each
        for each in ("", "units/u3/", "fits/", "deployment/", "detachments/", "settings/")
    ],
    "phone": [LIST + each for each in ("", "add/", "units/u2/", "problems/")],
}
# A theme is a set of colours and no more.
RULES = {"light": {}, "dark": {"runOnly": ["color-contrast", "link-in-text-block"]}}
# Mild faults fail no test. To hand over all that passed would take longer than the search.
FIND_FAULTS = """async rules => {
    const mild = axe._audit.rules.filter(rule => ["minor", "moderate"].includes(rule.impact))
    const left_out = Object.fromEntries(mild.map(rule => [rule.id, { enabled: false }]))
    const options = { rules: left_out, resultTypes: ["violations"], selectors: false, ...rules }
    return (await axe.run(options)).violations
}"""


@pytest.fixture
def visit(new_page, live_server, marines):
    """`visit(who)` gives a page, and the values for the addresses."""
    titus = member()
    titus.user.is_superuser = titus.user.is_staff = True
    titus.user.save()
    stored = edit(store(titus.owner, *UNITS), Bench("u4"))  # so it is a Troops unit short
    sharing.replace_link(stored=stored)
    stored.refresh_from_db()

    def visit(who):
        page = new_page(**({"viewport": {"width": 390, "height": 844}} if who == "phone" else {}))
        if who != "visitor":
            sign_in(page, titus, live_server)
        add_axe(page)
        return page, {"list": stored.pk, "share": f"/s/{stored.share_token}"}

    return visit


def add_axe(page):
    """To every page from now on. The browser then compiles it once, and not for each."""
    page.add_init_script(Axe().axe_script)


def faults(page):
    page.locator("[inert], #found[aria-busy=true]").first.wait_for(state="detached")
    is_dark = page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches")
    # The present theme first, since each change draws the page again.
    for theme in ("dark", "light") if is_dark else ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        for fault in page.evaluate(FIND_FAULTS, RULES[theme]):
            if fault["impact"] in ("serious", "critical"):
                places = [node["html"][:100] for node in fault["nodes"][:3]]
                yield f"{page.url} ({theme}): {fault['id']} at {places}"


@pytest.mark.parametrize("who", PAGES)
def test_pages_have_no_serious_fault(visit, who):
    page, values = visit(who)
    found = []
    for address in PAGES[who]:
        assert page.goto(address.format(**values)).ok == ("no/such" not in address), address
        found += faults(page)
    assert not found, "\n".join(found)


def test_a_fault_is_noticed_in_either_theme(visit):
    page, _ = visit("visitor")
    page.goto("/account/sign-in/")
    page.locator("h1").evaluate("""heading => {
        heading.style.color = "color-mix(in srgb, currentColor 10%, transparent)"
        heading.after(document.createElement("button"))
    }""")
    found = {re.search(r"\((\w+)\): (\S+)", fault).groups() for fault in faults(page)}
    assert found == {
        ("light", "button-name"),
        ("light", "color-contrast"),
        ("dark", "color-contrast"),
    }


def test_a_search_and_the_dialog_have_no_serious_fault(visit):
    page, values = visit("builder")
    page.goto(LIST.format(**values))
    page.locator("main:not([inert]) #search").fill("command")
    found = list(faults(page))
    page.get_by_role("button", name="Preview Command Squad").click()
    page.get_by_role("dialog").wait_for()
    found += faults(page)
    assert not found, "\n".join(found)
