"""A click does what it showed, and says what else it did."""

import json
import re

import pytest
from playwright.sync_api import expect

from armybuilder.lists.services import edit_list
from codex.store import services
from rules.lists.edits import read_edit
from rules.options import advice
from tests.armybuilder.builder.conftest import PHONE
from tests.armybuilder.builder.test_views import evaluation, text


def squad(*options, **said):
    return {"unit": "Tactical Squad", "options": list(options), **said}


def buy(owner, name):
    """For the list's first unit. Gives the page's text, and the army."""
    node = next(iter(evaluation(owner).army.units.values())).node
    entry = next(id for id, option in node.option.choices.items() if option.name == name)
    page = owner.click(op="set_option", selection=node.id, entry=entry, number=1)
    return text(page), evaluation(owner).army


def rides(army):
    return {it.name: (army.carrier_of(it) or it).name for it in army.units.values()}


def test_a_unit_boards_the_transport_that_it_buys_in_one_step_of_undo(owned):
    owner = owned(squad())
    said, army = buy(owner, "Rhino")
    assert rides(army)["Tactical Squad"] == "Rhino"
    assert "The Rhino carries Tactical Squad." in said
    owner.post(travel="undo")
    assert list(rides(evaluation(owner).army)) == ["Tactical Squad"]


def test_a_swap_keeps_the_passengers_and_their_orders(owned):
    captain = {"unit": "Captain", "joins": "Tactical Squad"}
    owner = owned(squad("Rhino", rides="Rhino", deploy="reserve"), captain, "Scout Squad")
    said, army = buy(owner, "Razorback")
    assert rides(army)["Captain"] == rides(army)["Tactical Squad"] == "Razorback"
    assert [party.deploy for party in army.parties] == ["reserve", "table"]
    assert "The Razorback takes the place of the Rhino, and carries Tactical Squad." in said


@pytest.mark.parametrize(
    ("first", "walks"),
    [
        (squad("9 x Space Marine", "Rhino", rides="Rhino"), "Now on foot"),
        (squad("9 x Space Marine"), "Still on foot"),
    ],
)
def test_those_who_do_not_fit_walk_and_are_told_why(owned, first, walks):
    said, army = buy(owned(first), "Razorback")
    assert rides(army)["Tactical Squad"] == "Tactical Squad"
    assert re.search(rf"{walks}: Tactical Squad\. [^.]*Razorback", said)


@pytest.mark.parametrize(("number", "walks"), [(4, False), (9, True)])
def test_what_fits_says_what_a_swap_gives_up(owned, number, walks):
    owner = owned(squad(f"{number} x Space Marine", "Rhino", rides="Rhino"))
    found = advice.search(evaluation(owner), "upgrades", most=100).suggestions
    [swap] = (each for each in found if each.what.startswith("Razorback"))
    assert (swap.what, swap.points) == ("Razorback, in place of Rhino", 20)
    assert ("would be on foot" in swap.where) is walks


def test_the_apis_edit_boards_nobody(owned):
    owner = owned(squad())
    node = next(iter(evaluation(owner).army.units.values())).node
    entry = next(id for id, option in node.option.choices.items() if option.name == "Rhino")
    edit = read_edit({"op": "set_option", "selection": node.id, "entry": entry, "number": 1})
    army = edit_list(stored=owner.stored, version=1, edits=[edit]).evaluation.army
    assert rides(army)["Tactical Squad"] == "Tactical Squad"


def shown(page, name):
    """The tag of the first control of that name, and the price beside it."""
    found = re.search(rf'(<input[^>]*>){name}\s*</label>\s*<span class="figure">(.*?)<', page.text)
    return found[1], found[2]


def test_a_rival_shows_the_difference(owned):
    owner = owned(squad("Meltagun"))
    page = owner.get(f"units/{next(iter(evaluation(owner).army.units))}/")
    prices = [shown(page, name)[1] for name in ("Flamer", "Meltagun", "Plasma Gun", "None")]
    assert prices == ["−5", "10", "+5", "−10"]


def test_what_is_ticked_shows_its_cost_and_no_change(owned):
    owner = owned({"unit": "Captain", "options": ["Melta Bombs"]})
    page = owner.get(f"units/{next(iter(evaluation(owner).army.units))}/")
    assert [shown(page, name)[1] for name in ("Melta Bombs", "Auspex")] == ["5", "+5"]


def test_a_hero_whom_the_army_has_is_marked_in_the_picker(owned):
    offered = text(owned("Marneus Calgar").get("add/"))
    assert re.search(r"Marneus Calgar\s*no more allowed", offered)
    assert offered.count("no more allowed") == 1


def test_both_weapons_show_as_taken_after_the_squad_has_shrunk(owned):
    owner = owned(squad("6 x Space Marine", "Plasma Gun", "Lascannon"))
    page = owner.get(f"units/{next(iter(evaluation(owner).army.units))}/")
    for name in ("Plasma Gun", "Lascannon"):
        assert re.search('type="checkbox".* checked', shown(page, name)[0])
    assert "Drop Plasma Gun" in page.text


def test_a_cure_that_is_worked_out_says_what_it_did(owned):
    owner = owned(*[squad(deploy="reserve")] * 4)
    page = owner.post(edits=json.dumps([{"op": "ease", "code": "reserve.limit"}]))
    assert "#1 starts on the table. Tactical Squad #2 starts on the table." in text(page)


def test_orks_are_armed_one_at_a_time_on_a_phone(new_player, shared):
    files = ("Warhammer40K.gst", "Orks - Codex.cat")
    services.import_data(places=[shared / "corpus" / "6e" / name for name in files])
    player = new_player(**PHONE).start("Orks")
    player.add("Nobz")
    before = int(player.total.inner_text())
    player.press("Arm one differently")
    one = player.panel.locator("[data-arming]")
    expect(one.get_by_role("textbox")).to_be_in_viewport()
    klaw = player.panel.locator(".option:visible", has_text="Power Klaw")
    expect(klaw).to_contain_text(["+25"])
    klaw.get_by_label("Power Klaw", exact=True).check()
    expect(player.total).to_have_text(str(before + 25))
    player.take("Painboy")
    player.turn_to("Army")
    expect(player.row("Nobz")).to_contain_text(re.compile("Painboy"))
