import re
from io import BytesIO

import pytest
from django.test import Client
from pypdf import PdfReader

from armybuilder.lists.models import share_path
from armybuilder.lists.services import create_list
from armybuilder.play.charts import chart, percent
from rules.evaluation import evaluate
from rules.formats.listfile import read_list
from rules.games.odds import Chances
from rules.lists.document import new_list
from tests.armybuilder.homebrew.books import WARDENS, list_on, write
from tests.players import member

PAGES = ["odds/", "reference/", "reference.pdf", "play/", "play.webmanifest"]
HOSTILE = '<script>alert(1)</script> #panic("x")'


def own(stored, page):
    return f"/lists/{stored.id}/table/{page}"


def unit_id(stored, shelf, name):
    units = evaluate(stored.army_list, shelf).army.units.values()
    return next(unit.id for unit in units if unit.name == name)


@pytest.mark.parametrize("page", PAGES)
def test_the_owner_and_the_link_see_a_page_and_only_the_owner_the_id(client, stored, page):
    assert client.get(own(stored, page)).status_code == 200
    assert Client().get(own(stored, page)).status_code == 404
    assert Client().get(f"/s/unknown/table/{page}").status_code == 404
    shared = Client().get(f"{share_path(stored.share_token)}/table/{page}")
    assert shared.status_code == 200
    assert str(stored.id).encode() not in shared.content + shared.serialize_headers()


@pytest.mark.parametrize("page", PAGES)
def test_an_empty_list(client, stored, page):
    empty = create_list(owner=stored.owner, army_list=new_list()).stored
    assert client.get(own(empty, page)).status_code == 200


def test_a_name_stays_text_and_the_pdf_keeps_to_two_pages(client, store):
    stored = store(name=HOSTILE, flyer_rules=True)
    for page in ("odds/", "reference/", "play/"):
        assert b"<script>alert" not in client.get(own(stored, page)).content
    pages = PdfReader(BytesIO(client.get(own(stored, "reference.pdf?paper=letter")).content)).pages
    text = " ".join(page.extract_text() for page in pages)
    assert len(pages) <= 2
    assert all(words in text for words in ("#panic", "Regrouping", "Agree first"))


def test_the_odds_against_a_unit_of_a_shared_list(client, stored, installed):
    asked = {
        "unit": unit_id(stored, installed, "Tactical Squad"),
        "enemy": f" https://club.example{share_path(stored.share_token)}.pdf ",
        "target": "enemy-" + unit_id(stored, installed, "Rhino"),
        "facing": "rear",
    }
    rear = client.get(own(stored, "odds/"), asked).context["answer"]
    front = client.get(own(stored, "odds/"), asked | {"facing": "front"}).context["answer"]
    assert rear.target.profile == "Armour 11/11/10 HP3"
    [from_behind], [head_on] = (
        [it.value for it in each.figures if it.is_chance] for each in (rear, front)
    )
    assert from_behind > head_on


@pytest.mark.parametrize(
    "asked",
    [
        {"distance": "NaN"},
        {"distance": "1e9"},
        {"under_marker": "-3"},
        {"unit": "nobody"},
        {"target": "nobody"},
        {"enemy": "https://example.org/"},
    ],
)
def test_a_bad_answer_is_marked(client, stored, asked):
    response = client.get(own(stored, "odds/"), asked)
    assert list(response.context["form"].errors) == list(asked)
    assert b"errorlist" in response.content


def test_the_builder_is_told_of_each_weapon_on_offer(client, stored, installed):
    squad = unit_id(stored, installed, "Tactical Squad")
    effects = client.get(own(stored, f"units/{squad}/")).context["effects"]
    assert "kills 36 pts of Monster" in [each["brief"] for each in effects]  # a plasma gun
    assert client.get(own(stored, "units/nobody/")).status_code == 404


def test_the_heat_map_says_what_it_leaves_out(client, stored, monkeypatch):
    rows = len(client.get(own(stored, "odds/")).context["heat"])
    monkeypatch.setattr("armybuilder.play.odds.MOST_ROWS", rows - 2)
    page = client.get(own(stored, "odds/"))
    assert len(page.context["heat"]) == rows - 2
    assert "leaves out the last 2 units" in page.text
    monkeypatch.setattr("armybuilder.jobs.patience.SECONDS", -1)
    assert f"leaves out the last {rows - 1} units" in client.get(own(stored, "odds/")).text


def test_only_certainty_reads_as_certain():
    assert [percent(each) for each in (0, 0.001, 0.5, 0.999, 1)] == [
        *("0%", "<1%", "50%", ">99%", "100%")
    ]


@pytest.mark.parametrize(("bars", "crowded"), [(6, []), (12, ["1", "3"])])
def test_wide_figures_of_a_tight_chart_do_not_stand_side_by_side(bars, crowded):
    chances = {str(place): 0.999 if place < 5 else 0.5 for place in range(bars)}
    assert [bar.label for bar in chart(Chances("", "", chances)).bars if bar.crowded] == crowded


def test_an_absurd_unit_is_refused_and_the_other_pages_still_work(client, stored, installed):
    horde = {"unit": "Tactical Squad", "options": ["1000 x Space Marine"]}
    primary = {"type": "Primary Detachment", "codex": "Space Marines", "units": [horde]}
    army_list = read_list({"detachments": [primary]}, installed)
    stored = create_list(owner=stored.owner, army_list=army_list).stored
    assert b"up to 300 models" in client.get(own(stored, "odds/")).content
    assert [client.get(own(stored, page)).status_code for page in PAGES] == [200] * len(PAGES)


def test_the_reference_says_which_characters_it_cannot_print(client, store):
    pdf = client.get(own(store(name="第二 Company"), "reference.pdf")).content
    text = " ".join(PdfReader(BytesIO(pdf)).pages[0].extract_text().split())
    assert "□□ Company" in text and "fonts lack these characters" in text


def test_a_destroyer_weapon_shows_strength_d(installed):
    client = member()
    write(client, WARDENS.replace('12" 6 3 Assault 1', '36" D 3 Assault 1'))
    page = client.get(own(list_on(client), "odds/"))
    answer = page.context["answer"]
    assert answer.weapons[0][answer.columns.index("S")] == "D"
    assert re.search(r"<td[^>]*>D</td>", page.text)
