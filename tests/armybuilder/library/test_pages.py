import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from armybuilder.lists.models import StoredList
from codex.models import Codex
from codex.store.services import import_data
from tests.bundled import SKIRMISH
from tests.players import store, visitor

SQUAD = "units/tactical-squad-troops/"


@pytest.fixture
def key(marines):
    return Codex.objects.get(name="Space Marines").pk


@pytest.fixture
def base(key):
    return f"/library/books/{key}/"


def names(things):
    return {each.name for each in things}


def holders(response):
    return {unit.name for _, units in response.context["roles"] for unit in units}


def test_a_book_lists_its_units_by_role(client, base):
    roles = dict(client.get(base).context["roles"])

    assert list(roles)[:2] == ["HQ", "Troops"]
    assert ("Tactical Squad", 70) in [(each.name, each.points) for each in roles["Troops"]]
    assert "Rhino" in names(roles["Taken through other units"])


@pytest.mark.parametrize("page", [SQUAD, "units/captain-hq/", "units/rhino/", "types/bike/"])
def test_every_link_on_a_page_leads_somewhere(client, base, page):
    links = set(re.findall(r'href="(/library/[^"]*)"', client.get(base + page).text))

    assert len(links) > 5
    assert [link for link in links if client.get(link, follow=True).status_code != 200] == []


def test_wargear_has_its_profile_its_rules_and_who_can_take_it(client, base):
    response = client.get(f"{base}wargear/meltagun/")

    assert response.context["tables"][0].rows[0].cells[:4] == ("Meltagun", '12"', "8", "1")
    assert "Melta" in names(response.context["topic"].rules)
    assert "Tactical Squad" in holders(response)
    assert "Terminator Squad" not in holders(response)


def test_a_rule_has_its_text_and_who_has_it(client, base):
    response = client.get(f"{base}rules/deep-strike/")

    assert response.context["topic"].text
    assert "Drop Pod" in holders(response)
    assert "Terminator Squad" in names(dict(response.context["gaining"])["Elites"])
    assert "Jump" in names(response.context["types"])


def test_a_rulebooks_unit_type_has_its_grants_and_the_armies_units(client, marines):
    core = Codex.objects.get(core=True).pk
    context = client.get(f"/library/books/{core}/types/bike/").context

    assert names(context["topic"].rules) == {"Hammer of Wrath", "Jink", "Relentless"}
    [(army, units)] = context["elsewhere"]
    assert army.name == "Space Marines"
    assert "Bike Squad" in names(units)


def test_search_finds_words_in_any_order_and_case(client, base):
    [(title, [found])] = client.get("/library/", {"q": " SQUAD  tactical\0"}).context["results"]

    assert (title, found.url) == ("Units", base + SQUAD)
    assert holders(client.get(base, {"q": "squad TACTICAL"})) == {"Tactical Squad"}


def test_units_stand_side_by_side(client, key):
    units = [f"{key}/captain-hq", f"{key}/chapter-master-hq"]
    context = client.get("/library/compare/", {"unit": units, "q": "chaplain"}).context

    assert [each["sheet"].points for each in context["columns"]] == [90, 130]
    assert [row.cells[0] for row in context["stats"][0].rows] == ["Captain", "Chapter Master"]
    assert "Chaplain" in names(context["results"][0][1])


def test_compared_stat_lines_say_whose_they_are(client, key):
    units = [f"{key}/tactical-squad-troops", f"{key}/devastator-squad-heavy-support"]
    rows = client.get("/library/compare/", {"unit": units}).context["stats"][0].rows

    whose = [row.below for row in rows if row.cells[0] == "Space Marine"]
    assert whose == ["Tactical Squad", "Devastator Squad"]


@pytest.mark.parametrize(("edition", "level"), [("6e", "brothers"), ("7e", "desperate")])
def test_the_allies_matrix(client, edition, level):
    rows = dict(client.get(f"/library/allies/{edition}/").context["rows"])

    assert dict(rows["Space Marines"])["Tau Empire"].grade.key == level


def test_a_unit_joins_my_list_or_a_new_one_and_never_anothers(base):
    me, other = visitor(), visitor()
    stored, url = store(me.owner), f"{base}{SQUAD}add/"
    [place] = me.get(url).context["places"]
    form = {"place": f"{stored.pk}/{place.detachment}"}

    assert other.post(url, form).status_code == 404
    assert me.post(url, form).url.startswith(f"{stored.get_absolute_url()}units/")
    other.post(url)
    assert dict(StoredList.objects.values_list("owner", "points")) == {
        me.owner.pk: 215 + 70,
        other.owner.pk: 70,
    }


def test_a_fortification_gets_the_detachment_that_takes_it(client, marines):
    core = Codex.objects.get(core=True).pk
    client.post(f"/library/books/{core}/units/aegis-defence-line-fortification/add/")

    assert StoredList.objects.get().army_list.detachments[0].name == "Fortification"


@pytest.mark.parametrize(
    "page",
    ["books/0/", "books/99999999999999999999/", "books/x/", "allies/5e/", "compare/?unit=%00/x"],
)
def test_what_is_not_there_is_a_404(client, base, page):
    assert client.get(f"/library/{page}").status_code == 404
    assert client.get(f"{base}nothing/").status_code == 404
    assert client.get(f"{base}units/nothing/").status_code == 404


def test_queries_stay_flat_as_books_and_lists_grow(base):
    me = visitor()
    store(me.owner)
    pages = ["/library/", "/library/?q=r", base, base + SQUAD, f"{base}{SQUAD}add/"]

    def queries(page):
        me.get(page)
        with CaptureQueriesContext(connection) as captured:
            me.get(page)
        return len(captured)

    before = list(map(queries, pages))
    import_data(places=[SKIRMISH])
    store(me.owner)
    assert list(map(queries, pages)) == before


def test_robots_keep_to_the_cheap_pages(client):
    rules = re.findall(r"Disallow: (.+)", client.get("/robots.txt").text)
    barred = re.compile("|".join(re.escape(rule).replace(r"\*", ".*") for rule in rules))
    pages = ["/library/", "/library/?q=a", "/library/books/1/", "/library/compare/"]

    assert [page for page in pages if not barred.match(page)] == ["/library/"]
