"""A 2,000-point army of 10th and of 11th edition, from an event's preset to its pack."""

from pathlib import Path
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from armybuilder.exports.layouts import Layout
from codex.store import services
from tests.armybuilder.builder.conftest import PHONE, Player
from tests.armybuilder.events.organised import pages
from tests.armybuilder.events.test_in_a_browser import press, submit
from tests.jobs import finish_jobs
from tests.players import member, sign_in


class Plan(NamedTuple):
    edition: str
    book: str
    detachment: str
    units: list[str]
    leaders: dict[str, tuple[str, str]]  # each with its menu and its bodyguard
    ride: tuple[str, str]
    enhancement: tuple[str, str] | None
    weapon: str  # of the bodyguard that rides
    app_lines: list[str]
    screen: dict


ORKS = Plan(
    "10th edition",
    "Orks",
    "War Horde",
    [
        *("Warboss", "Boyz", "Trukk", "Ghazghkull Thraka", "Meganobz", "Nobz"),
        *("Stompa", "Gorkanaut", "Morkanaut"),
    ],
    {"Warboss": ("Leads", "Boyz"), "Ghazghkull Thraka": ("Leads", "Meganobz")},
    ("Boyz", "Trukk"),
    ("Warboss", "Follow Me Ladz"),
    "10× Slugga",
    ["Warboss (100 Points)", "  • Enhancements: Follow Me Ladz", "DEDICATED TRANSPORTS"],
    {},
)
NECRONS = Plan(
    "11th edition",
    "Necrons",
    "Awakened Dynasty",
    [
        *("Royal Warden", "Necron Warriors", "Ghost Ark", "Technomancer", "Immortals"),
        *("The Silent King", "Seraptek Heavy Construct", "Monolith", "Doomsday Ark", "Deathmarks"),
    ],
    {"Royal Warden": ("Leads", "Necron Warriors"), "Technomancer": ("Supports", "Immortals")},
    ("Necron Warriors", "Ghost Ark"),
    None,
    "10× Gauss flayer",
    ["Awakened Dynasty (3 Detachment Points)", "  • Attached as: Support (Character)"],
    PHONE,
)


def install(shared, plan):
    folder = shared / "modern/corpus" / f"{plan.edition[:2]}e"
    names = ("Warhammer 40,000", "Unaligned Forces", plan.book)
    services.import_data(places=[next(folder.glob(f"{name}.*")) for name in names])


def create_event(desk, live_server, plan):
    sign_in(desk, member("olga"), live_server)
    desk.goto("/events/new/")
    desk.get_by_label("Name", exact=True).fill("Grand Open")
    desk.get_by_label("Deadline for lists").fill("2099-01-01T12:00")
    desk.get_by_label("Game system").select_option(f"{plan.edition[:2]}e")
    expect(desk.get_by_label("Allow Legends units")).to_be_checked()
    expect(desk.get_by_label("Lords of War", exact=True)).to_have_count(0)
    desk.get_by_role("button", name=f"{plan.edition} tournament").click()
    expect(desk.get_by_label("Allow Legends units")).not_to_be_checked()
    press(desk, "Create the event")
    return desk.get_by_label("The address for players").input_value()


def build(player, address, plan):
    player.page.goto(address)
    player.press("Build a list")
    player.turn_to("Army")
    if plan is ORKS:
        player.choose("Detachment", plan.detachment)
    else:  # an army may have several, so they are ticked
        player.page.locator("#army").get_by_role("link", name="Detachment", exact=True).click()
        player.take(plan.detachment)
    expect(player.page.get_by_role("link", name="Add a detachment")).to_have_count(0)
    player.add(*plan.units)
    for leader, (menu, bodyguard) in plan.leaders.items():
        player.open(leader)
        player.choose(menu, bodyguard)
    if plan.enhancement:
        player.open(plan.enhancement[0])
        player.take(plan.enhancement[1])
    player.open(plan.ride[0])
    player.choose("Rides in", plan.ride[1])


def sheet_text(pdf):
    return " ".join(pages(pdf))


@pytest.mark.parametrize("plan", [ORKS, NECRONS], ids=["10e", "11e"])
def test_build_share_print_play_and_submit(new_page, live_server, shared, plan):
    install(shared, plan)
    desk, player = new_page(), Player(new_page(**plan.screen))
    build(player, create_event(desk, live_server, plan), plan)
    page, (bodyguard, transport), leader = player.page, plan.ride, next(iter(plan.leaders))
    expect(player.total).to_have_text("2,000")
    expect(player.verdict).to_have_text("Legal")
    expect(player.panel.get_by_role("rowheader", name=plan.weapon)).to_be_visible()
    assert player.fits_the_screen()
    player.panel.locator("button.ds-tag").first.click()
    expect(page.locator("#explanation p")).to_contain_text("weapon", ignore_case=True)
    assert "/odds/" not in page.content()
    builder = page.url.partition("units/")[0]

    page.goto(f"{builder}sharing/")
    link = page.get_by_label("Share link", exact=True).input_value()
    friend = new_page(**plan.screen)
    friend.goto(link)
    together = friend.locator(".entries", has_text=f"Leads {bodyguard}").locator(".entry")
    expect(together.locator(".entry-name")).to_have_text([leader, bodyguard])
    together.last.locator("> summary").click()
    expect(together.last.get_by_role("rowheader", name=plan.weapon)).to_be_visible()
    assert friend.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert "/odds/" not in friend.content()
    assert friend.request.get(f"{link}/table/odds/").status == 404

    for layout in Layout.values:
        printed = sheet_text(friend.request.get(f"{link}.pdf?layout={layout}").body())
        shown = friend.request.get(f"{link}/print/?layout={layout}").text()
        for words in (f"Leads {bodyguard}", f"Rides in {transport}", plan.detachment):
            assert words in printed and words in shown
        assert (plan.weapon in printed) == (layout != Layout.TOURNAMENT)
        assert not any(sign in printed for sign in ("**", "^^", "□"))
    assert set(plan.app_lines) <= set(friend.request.get(f"{link}.app").text().splitlines())

    press(friend, "Play", "link")
    friend.get_by_label("My CP: one more").click()
    friend.get_by_label("Battle round: one more").click()
    card = friend.get_by_role("article", name=transport, exact=True)
    whole = int(card.locator("output").inner_text())
    card.get_by_label("Wounds: one fewer").click()
    friend.reload()
    expect(friend.locator(".score output")).to_have_text(["2", "1", "0", "0", "0"])
    expect(card.locator("output")).to_have_text(str(whole - 1))

    friend.goto("/library/compare/")
    for name in (leader, bodyguard):
        friend.goto(f"{friend.url}{'&' if '?' in friend.url else '?'}q={name}")
        with friend.expect_event("load"):
            friend.locator(".found a").first.click()
    assert friend.locator(".ds-weapons th").first.bounding_box()["width"] > 70  # for the names

    page.goto(builder)
    submit(page, "Ana")
    desk.reload()
    press(desk, "Accept the list of Ana")
    press(desk, "Make the pack")
    with desk.expect_download() as download:
        press(desk, "All lists (PDF)", "link")
    finish_jobs()
    _, sheet = pages(Path(download.value.path()).read_bytes())
    assert all(
        words in sheet for words in ("Player Ana", "2000 of 2000 points", f"Led by {leader}")
    )
    assert player.errors == []
