import pytest
from playwright.sync_api import expect

from armybuilder.events import batches, desk, entering
from tests.armybuilder.events.organised import WITH_A_FLYER, entrant, rosz, submit
from tests.armybuilder.events.test_in_a_browser import press
from tests.players import rename, sign_in, store


@pytest.fixture
def signed_in(new_page, organiser, live_server):
    def signed_in(width):
        page = new_page(viewport={"width": width, "height": 844}, timezone_id="Europe/Paris")
        sign_in(page, organiser, live_server)
        return page

    return signed_in


def test_a_preset_keeps_what_was_typed_and_a_batch_is_shown_first(signed_in):
    page = signed_in(1440)
    page.goto("/events/new/")
    name = page.get_by_label("Name", exact=True)
    name.fill("Autumn Open")
    page.get_by_label("Time zone").select_option("Asia/Tokyo")
    page.get_by_role("button", name="Highlander").click()
    expect(page.get_by_role("button", name="Highlander")).to_have_attribute("aria-current", "true")
    expect(name).to_have_value("Autumn Open")
    expect(page.get_by_label("Time zone")).to_have_value("Asia/Tokyo")
    page.get_by_label("Deadline for lists").fill("2099-01-01T12:00")
    name.press("Enter")

    content = rosz("Hans.rosz", player="Carla").read()
    file = {"name": "Hans.rosz", "mimeType": "application/zip", "buffer": content}
    page.get_by_label("Rosters").set_input_files(file)
    press(page, "Upload")
    expect(page.locator("main")).to_contain_text("The list inside names Carla")
    page.get_by_label("Player of Hans.rosz").fill("Hans")
    page.get_by_role("button", name="Enter these lists").dblclick()
    expect(page.locator(".desk .name")).to_have_text(["Hans"])


def test_with_large_text_no_page_scrolls_sideways_on_a_phone(signed_in, event, organiser):
    ana = entrant(event, "Anastasia Wolkenstein", *WITH_A_FLYER, email="anastasia@example.com")
    submit(event, rename(ana.stored, "Again"), "Anastasia Wolkenstein", email="ana@example.com")
    desk.send_back(entry=ana.entry, number=2, comment="Leave the Stormtalon at home.", site="")
    own = store(organiser.owner)
    entering.enlist(event=event, stored=store(organiser.owner))
    submit(event, own, "Anastasia")
    batches.preview(event=event, files=[rosz("Hans.rosz", player="Carla")])
    at, entry = event.get_absolute_url(), ana.entry.get_absolute_url()
    tabs = (
        "",
        "desk/",
        "lists/",
        "settings/",
        "upload/",
        f"checksum/?checksum={ana.entry.checksum}",
    )
    others = ("/events/", "/events/new/", entry, f"{entry}2/changes/", f"/lists/{own.pk}/event/")
    page, too_wide = signed_in(390), {}
    for address in (*(at + tab for tab in tabs), *others):
        assert page.goto(address).ok
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        page.evaluate(
            "document.querySelectorAll('details:not(.menu)').forEach(it => it.open = true)"
        )
        if (width := page.evaluate("document.documentElement.scrollWidth")) > 390:
            too_wide[address] = width
    assert too_wide == {}
