import json
from itertools import count

import pytest
from django.test import Client
from playwright.sync_api import expect

from armybuilder.core.keys import hashed
from armybuilder.lists import services
from armybuilder.lists.access import OWNER_COOKIE
from armybuilder.lists.models import Owner
from codex.models import Codex
from codex.store.database import shelf
from rules.formats.listfile import read_list

expect.set_options(timeout=15_000)

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


class Clicker:
    """A list's owner, who posts what the builder's script would."""

    def __init__(self, client, stored):
        self.client, self.stored, self.base = client, stored, stored.get_absolute_url()
        self.ids = count()

    def get(self, screen="", **query):
        return self.client.get(self.base + screen, query)

    def post(self, screen="", **values):
        self.stored.refresh_from_db()
        values = {"version": self.stored.version, "click": next(self.ids), **values}
        headers = {"HX-Request": "true", "Builder-Picker": "d1"}
        return self.client.post(self.base + screen, values, headers=headers)

    def click(self, screen="", **edit):
        return self.post(screen, edits=json.dumps([edit]))


@pytest.fixture
def owned(client, marines):
    """`owned("Captain", ...)` stores a list of those units, and gives its owner."""
    owner = Owner.objects.create(key_hash=hashed("a key"))
    client.cookies[OWNER_COOKIE] = "a key"

    def owned(*units, change=lambda army_list: army_list):
        units = [{"unit": unit} if isinstance(unit, str) else unit for unit in units]
        detachment = {"type": "Primary Detachment", "codex": "Space Marines", "units": units}
        army_list = read_list({"points": 1000, "detachments": [detachment]}, shelf)
        saved = services.create_list(owner=owner, army_list=change(army_list))
        return Clicker(client, saved.stored)

    return owned


class Player:
    """Someone at the builder, in a real browser."""

    def __init__(self, page):
        self.page, self.panel = page, page.locator("#panel")
        self.total, self.verdict = page.locator("#total b"), page.locator("#verdict")
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(error))

    def wait(self):
        self.page.locator("#builder:not([data-saving]) > main:not([inert])").wait_for()

    def press(self, name, role="button"):
        self.page.get_by_role(role, name=name, exact=True).click()
        self.wait()

    def start(self, army="", points=1000, kind=""):
        """With no army named, it is Space Marines and the home page is skipped."""
        if army:
            return self.start_from_home(army, points, kind)
        client, context = Client(), self.page.context
        client.cookies.load({each["name"]: each["value"] for each in context.cookies()})
        book = Codex.objects.armies().get(name="Space Marines")
        started = client.post("/", {"army": book.pk, "points": points})
        cookies = ({"name": it.key, "value": it.value} for it in started.cookies.values())
        context.add_cookies([each | {"domain": "localhost", "path": "/"} for each in cookies])
        self.page.goto(started.url)
        self.wait()
        return self

    def start_from_home(self, army, points, kind):
        self.page.goto("/")
        option = self.page.locator("#army option", has_text=army).first
        for game in self.page.locator(".games a").all():
            if not option.count():
                with self.page.expect_navigation():
                    game.click()
        self.page.get_by_label("Army", exact=True).select_option(option.get_attribute("value"))
        if kind:
            self.page.get_by_label("Detachment").select_option(label=kind)
        self.page.get_by_label("Points limit").fill(str(points))
        self.press("Start building")
        return self

    def turn_to(self, tab):
        """A phone shows one screen at a time."""
        link = self.page.locator(".tabs").get_by_role("link", name=tab, exact=True)
        if link.is_visible():
            link.click()
            self.wait()

    def search(self, text):
        self.turn_to("Add unit")
        self.page.get_by_role("searchbox").fill(text)
        expect(self.page.locator("#found")).to_have_attribute("aria-busy", "false")
        return self.page.locator(".offer:visible")

    def unit_menu(self, entry):
        self.page.get_by_label("More for this unit").click()
        self.page.locator("#unit-menu").get_by_role("button", name=entry).click()
        self.wait()

    def fits_the_screen(self):
        self.wait()
        columns = self.page.locator("html, #army, #panel, #shelf, .bar")
        return columns.evaluate_all("all => all.every(e => e.scrollWidth <= e.clientWidth)")

    def add(self, *names):
        for name in names:
            self.turn_to("Add unit")
            self.page.locator("#offers").get_by_text(name, exact=True).click()
            self.wait()

    def row(self, name):
        link = self.page.locator("> a").get_by_text(name, exact=True)
        return self.page.locator("#army .unit").filter(has=link)

    def open(self, name):
        self.turn_to("Army")
        self.row(name).locator("> a").click()
        self.wait()

    def take(self, name, within=None):
        """Tick the first option of that name, unfolding the groups around it."""
        option = (within or self.panel).get_by_label(name, exact=True).first
        for group in option.locator("xpath=ancestor::details").all():
            if group.get_attribute("open") is None:
                group.locator("> summary").click()
        option.check()
        self.wait()

    def more(self, name, times=1):
        self.panel.get_by_role("button", name=f"More: {name}", exact=True).click(click_count=times)
        self.wait()

    def menu(self, label):
        return self.page.get_by_label(label, exact=True)

    def choose(self, label, text):
        option = self.menu(label).locator("option", has_text=text).first
        self.menu(label).select_option(option.get_attribute("value"))
        self.wait()


@pytest.fixture
def new_player(new_page, marines):
    players = []

    def new_player(page=None, **options):
        players.append(Player(page or new_page(**options)))
        return players[-1]

    yield new_player
    assert [error for player in players for error in player.errors] == []


@pytest.fixture(params=[{}, PHONE], ids=["1440", "390"])
def anyone(request, new_player):
    """At either width, and yet to start a list."""
    return new_player(**request.param)


@pytest.fixture
def player(new_player):
    return new_player().start()
