import re

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from armybuilder.lists.models import StoredList
from codex.store.database import DatabaseShelf

TEXT = "Patrol\nSpace Marines\nCaptian\n10x Tactical Squad: meltagun\nLand Rover"


def test_only_a_previewed_text_is_saved_and_no_line_is_lost(client, installed):
    url = reverse("lists:paste")
    assert b"Not understood" in client.post(url, {"text": TEXT, "save": ""}).content
    assert not StoredList.objects.exists()
    assert client.post(url, {"text": TEXT, "seen": TEXT, "save": ""}).status_code == 302
    army_list = StoredList.objects.get().army_list
    assert army_list.name == "Patrol"
    assert army_list.notes == "Not understood when pasted:\nLand Rover"


def test_a_text_without_a_codex_keeps_its_text_and_says_why(client, installed):
    response = client.post(reverse("lists:paste"), {"text": "Archers <b>"})
    assert response.status_code == 400
    assert b"No line names an installed codex" in response.content
    assert b"Archers &lt;b&gt;" in response.content


def test_save_says_why_it_has_not_saved(client, installed):
    url, text = reverse("lists:paste"), "Space Marines\n3 Centurions"
    changed = client.post(url, {"text": text, "seen": "Space Marines", "save": ""})
    assert b"Not saved yet: this was not what you had seen" in changed.content
    in_doubt = client.post(url, {"text": text, "seen": text, "save": ""})
    assert b"Not saved yet: 1 choice to make first" in in_doubt.content
    assert not StoredList.objects.exists()


def test_an_answer_does_not_outlive_its_line(client, installed):
    url, text = reverse("lists:paste"), "Space Marines\n3 Centurions"
    [doubt] = client.post(url, {"text": text}).context["pasted"].doubts
    form = {"seen": text, f"answer-{doubt.key}": doubt.choices[1].value}
    assert not client.post(url, form | {"text": text}).context["pasted"].unanswered
    assert client.post(url, form | {"text": text.upper()}).context["pasted"].unanswered


def test_the_codex_is_found_without_opening_the_others(client, installed, monkeypatch):
    opened, open_ = set(), DatabaseShelf.open
    monkeypatch.setattr(DatabaseShelf, "open", lambda it, pin: opened.add(pin) or open_(it, pin))
    response = client.post(reverse("lists:paste"), {"text": "Overlord\n5 Immortals\nMonolith"})
    assert b"Read as <strong>Necrons, Warhammer 40,000 6th Edition" in response.content
    assert len(opened) == 1


@pytest.mark.parametrize("width", [1440, 390])
def test_paste_correct_choose_and_save(new_page, installed, width):
    page = new_page(viewport={"width": width, "height": 900})
    page.goto(reverse("lists:paste"))
    page.get_by_label("The list").fill(f"{TEXT}\n3 Centurions\nGoblins")
    page.get_by_role("button", name="Preview").click()
    squad = page.get_by_role("listitem").filter(has_text="10x Tactical Squad")
    expect(squad).to_contain_text(re.compile(r"10 models\s+150\s+Meltagun"))
    expect(page.get_by_text('"Captian" is taken to be Captain.')).to_be_visible()
    page.get_by_label("Line 7").fill("Chaplain")
    page.get_by_role("button", name="Land Raider", exact=True).click()
    page.get_by_role("button", name="Centurion Devastator Squad").click()
    expect(page.get_by_role("button", pressed=True)).to_contain_text("Centurion Devastator")
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.get_by_role("button", name="Save this list").click()
    page.wait_for_url(lambda url: "paste" not in url)
    assert StoredList.objects.get().points == 90 + 150 + 250 + 190 + 90
