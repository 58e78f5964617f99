import re
from collections import Counter

import pytest
from django.urls import reverse
from msgspec.structs import replace

from armybuilder.builder import fits
from armybuilder.builder.picker import ARMY_WIDE, picker
from armybuilder.lists.models import StoredList
from codex.models import Codex
from codex.schema import POINTS, Traits
from codex.store import services
from codex.store.database import shelf
from rules.evaluation import priced
from rules.options.offers import offers
from tests.players import member, store, visitor
from tests.rules.small_data import Player, SmallShelf, change, entry, squad, when

VETERAN = {"unit": "Captain", "options": ["Relic Blade"]}


def unit_of(stored):
    return stored.army_list.detachments[0].selections[1].id


def test_the_api_copies_a_unit_to_another_list(marines):
    titus = member()
    source, target = store(titus.owner, VETERAN), store(titus.owner)
    url = reverse("api:copy_unit", args=[source.pk, unit_of(source)])
    answer = titus.post(url, {"to": target.pk}, content_type="application/json").json()
    assert (answer["id"], answer["version"]) == (str(target.pk), 2)
    assert StoredList.objects.get(pk=target.pk).points == 215 + 115
    assert StoredList.objects.get(pk=source.pk).version == 1


@pytest.mark.parametrize("route", ["api:copy_unit", "builder:copy_unit"])
def test_no_unit_is_copied_to_or_from_a_strangers_list(marines, route):
    titus = member()
    own, theirs = store(titus.owner), store(visitor().owner)
    kind = {"content_type": "application/json"} if route.startswith("api") else {}
    for source, target in ((own, theirs), (theirs, own)):
        url = reverse(route, args=[source.pk, unit_of(source)])
        assert titus.post(url, {"to": target.pk}, **kind).status_code == 404
    assert {each.version for each in StoredList.objects.all()} == {1}


def test_a_unit_that_cannot_be_copied_says_why(marines):
    titus = visitor()
    source, target = store(titus.owner), store(titus.owner)
    url = reverse("builder:copy_unit", args=[source.pk, "u99"])
    assert "no longer in the list" in titus.post(url, {"to": target.pk}, follow=True).text


@pytest.mark.parametrize(
    "address",
    ["add/d9/find/?q=a", "add/d1/preview/?entry=no", "fits/units/?start=-1", "units/u9/copy/"],
)
def test_an_explanation_of_nothing_is_not_found(owned, address):
    owner = owned("Captain")
    assert owner.client.get(owner.base + address).status_code == 404


def test_a_unit_without_a_role_repeats_no_id(client, db, shared):
    files = ("Warhammer40K.gst", "Tyranids - Codex.cat")
    services.import_data(places=[shared / "corpus" / "6e" / name for name in files])
    base = client.post("/", {"army": Codex.objects.armies().get().pk}).url
    [force] = priced(StoredList.objects.get().army_list, shelf).forces
    entry = next(each.option.id for each in offers(force) if each.name == "Tyrant Guard Brood")
    edits = f'[{{"op": "add_unit", "detachment": "d1", "entry": "{entry}"}}]'
    page = client.post(base, {"version": 1, "edits": edits}).text
    assert 'id="panel-title">Tyrant Guard Brood' in page
    assert max(Counter(re.findall(r' id="([^"]+)"', page)).values()) == 1


def test_a_search_that_runs_out_of_time_says_so_and_can_go_on(owned, monkeypatch):
    owner = owned("Captain")
    monkeypatch.setattr(fits, "SECONDS", 0)
    page = owner.get("fits/upgrades/").text
    assert "stopped before it had tried everything" in page and "found nothing" not in page
    assert "fits/upgrades/?part=0&amp;start=1" in page


def test_a_reload_starts_no_second_search_beside_the_first(owned, monkeypatch):
    owner, search, meanwhile = owned("Captain"), fits.timely_search, []

    def interrupted(*asked):
        meanwhile.append(owner.get("fits/units/").status_code)
        return search(*asked)

    monkeypatch.setattr(fits, "timely_search", interrupted)
    assert [owner.get("fits/units/").status_code for _ in range(2)] == [200, 200]
    assert meanwhile == [202, 202]


def test_an_army_wide_choice_keeps_its_heading_once_it_would_cost_something():
    dearer = change("increment", POINTS, 5, when("Creed", scope="roster"))
    creed = replace(entry("Creed"), traits=Traits(army_wide=True))
    player = Player(SmallShelf(squad(dearer), creed))
    player.add("Squad")
    sections = dict(picker(player.evaluation.roster, "", "", None)["sections"])
    assert [(row["name"], row["price"]) for row in sections[ARMY_WIDE]] == [("Creed", "5")]
