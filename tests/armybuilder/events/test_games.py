"""An event asks and tells only what its game has."""

from types import SimpleNamespace

import pytest
from django.test import Client

from armybuilder.events.models import Event
from rules.events.event_rules import EventRules
from rules.events.wording import terms
from rules.games.registry import game_with_id
from tests.armybuilder.events.test_desk import DETAILS
from tests.forms import form_in, form_on

CLASSIC = (
    "Lords of War",
    "Forge World",
    "Flyer",
    "Unbound",
    "disciplines",
    "of alliance",
    "ormation",
)


def names_in(text):
    return [word for word in (*CLASSIC, "Legends units") if word in text]


@pytest.mark.parametrize(
    ("preset", "line"), [("10e-standard", "Not allowed"), ("11e-legends", "Allowed")]
)
def test_a_modern_event_has_legends_and_nothing_of_older_editions(organiser, preset, line):
    page = organiser.get("/events/new/", {"preset": preset})
    assert names_in(page.text.partition("<h2>The event")[2]) == ["Legends units"]
    organiser.post("/events/new/", form_in(page) | DETAILS)
    told = Client().get(Event.objects.get().get_absolute_url())
    assert names_in(told.text) == ["Legends units"]
    assert dict(told.context["terms"])["Legends units"] == [line]
    assert "Detachments" not in dict(told.context["terms"])


def test_an_edition_is_asked_for_its_own_rulings(organiser):
    for id in ("7e", "10e", "11e"):
        form = organiser.get("/events/new/", {"preset": f"{id}-standard"}).context["form"]
        codes = [field.name.removeprefix("ruling-") for field in form.rulings()]
        assert {game_with_id(id).certainty_of(code) for code in codes} == {"disputed"}


def test_an_older_edition_has_no_legends(organiser):
    page = organiser.get("/events/new/", {"preset": "7e-standard"})
    assert names_in(page.text.partition("<h2>The event")[2]) == list(CLASSIC)


def test_a_form_of_another_game_is_drawn_again_before_it_is_saved(organiser):
    sent = form_on(organiser, "/events/new/?preset=6e-standard") | DETAILS | {"system": "10e"}
    again = form_in(organiser.post("/events/new/", sent))
    assert not Event.objects.exists()
    assert (again["name"], again["points"], again["legends"]) == (DETAILS["name"], "1850", "on")
    organiser.post("/events/new/", again)
    rules = Event.objects.get().rules
    assert (rules.system, rules.legends, rules.detachments, rules.forge_world) == (
        "10e",
        True,
        None,
        None,
    )

    settings = f"{Event.objects.get().get_absolute_url()}settings/"
    page = organiser.get(settings).text.rpartition("<form")[0]  # without the one that deletes
    back = organiser.post(settings, form_in(SimpleNamespace(text=page)) | {"system": "7e"})
    assert (back.context["form"]["unbound"].value(), Event.objects.get().rules) == (True, rules)


def test_a_restriction_of_another_game_is_told_where_it_is_set():
    told = dict(terms(EventRules(system="10e", unit_copies=2), game_with_id("10e")))
    assert "Copies of a unit" in told and "Lords of War" not in told
