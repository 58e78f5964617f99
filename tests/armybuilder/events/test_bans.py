"""What organisers and players are shown of an event's bans, and of a player's statements."""

import csv
import io
import re

from django.contrib.auth.models import AnonymousUser
from django.utils.html import strip_tags

from armybuilder.catalog.services import set_sharing
from armybuilder.catalog.shelf import users_shelf
from armybuilder.events import entering, organising, pack
from armybuilder.events.names import unknown_names
from codex.models import Codex
from rules.events.event_rules import Allowance, EventRules, Fault
from tests.armybuilder.events.organised import change_rules, entrant, run_jobs
from tests.armybuilder.homebrew.books import write
from tests.players import CAPTAIN, SCOUTS, SQUAD, member, store, visitor


def words(html):
    return " ".join(strip_tags(html).split())


def test_the_warning_is_of_names_that_match_nothing(marines):
    rules = EventRules(
        banned_books=("space  marines", "Space"),
        banned_units=("drop pods", "Space Marine Sergeant", "Allied Detachment", "Drop"),
        lords_of_war=Allowance(1, ("Land Raider", "Land Radier")),
        faults=(Fault("option.max", "Captian"),),
    )
    assert unknown_names(rules, users_shelf(AnonymousUser())) == [
        "Space",
        "Drop",
        "Land Radier",
        "Captian",
    ]


def test_the_form_finds_bans_and_says_what_each_matches(organiser):
    def shown(**fields):
        return organiser.post("/events/new/bans/", fields).text

    page = shown(ban_search="raider land", banned_units="DROP POD\n<b>Drop")
    assert re.findall('aria-label="Ban (.*)"', page)[0] == "Land Raider"
    assert "DROP POD Drop Pod, in Space Marines &lt;b&gt;Drop Matches nothing" in words(page)
    assert 'data-ban="banned_books"' in shown(ban_search="space marines")
    assert "Nothing in this game" in shown(ban_search="Land Raider", system="7e")
    assert visitor().post("/events/new/bans/").status_code == 403
    assert not words(shown(ban_search="\0", system="\0", pinned="\0", banned_units="\0"))


def test_homebrew_is_searched_where_it_is_allowed_and_the_organiser_may_see_it(organiser):
    def found(client, typed, **fields):
        page = client.post("/events/new/bans/", {"ban_search": typed, **fields}).text
        return re.findall('aria-label="Ban (.*)"', page)

    author = member("author")
    book = write(author)
    assert found(author, "lantern", homebrew="on") == ["Ghost Lantern", "Lantern Bearer"]
    assert found(author, "lantern") == found(author, "lantern", homebrew="on", system="7e") == []
    assert found(organiser, "lantern", homebrew="on") == []
    set_sharing(book=book, shared=True)
    assert found(organiser, "void ward", homebrew="on") == ["Void Wardens", book.name]
    rules = EventRules(
        homebrew=True, banned_books=("Void Wardens",), banned_units=("Ghost Lantern",)
    )
    assert unknown_names(rules, users_shelf(organiser.user)) == []


def test_the_chooser_offers_what_may_be_entered(event):
    def offered(client, **rules):
        page = client.get(change_rules(event, **rules).get_absolute_url())
        return [book.name for _, books in page.context["shelves"] for book in books]

    author = member("author")
    book = write(author)
    assert offered(author) == offered(visitor(), homebrew=True) == ["Space Marines"]
    assert offered(author, homebrew=True, system="7e") == []
    assert offered(author, homebrew=True, banned_books=("space marines",)) == [book.name]
    author.post(f"/events/{event.slug}/start/", {"army": book.pk, "points": 750})
    assert event.enlistments.count() == 1


def test_a_list_starts_only_with_a_detachment_that_the_event_allows(event):
    def offered(**rules):
        change_rules(event, **rules)
        menu = player.get(f"/events/{event.slug}/kinds/", {"army": army}).text
        return {name: id for id, name in re.findall(r'<option value="(.*?)".*?>(.*?)<', menu)}

    def start(**fields):
        return player.post(f"/events/{event.slug}/start/", {"army": army, **fields}, follow=True)

    player, army = visitor(), Codex.objects.armies().get().pk
    assert f"/events/{event.slug}/kinds/" in player.get(event.get_absolute_url()).text
    allied = offered(detachment_kinds=("primary", "allied"))["Allied Detachment"]
    assert "Allied Detachment" not in offered(detachment_kinds=("primary",))
    assert "does not allow that detachment" in start(kind=allied).text
    assert "Allied Detachment" not in offered(
        detachment_kinds=("primary", "allied"), banned_units=("Allied Detachment",)
    )
    assert not offered(detachment_kinds=(), fortifications=Allowance(0))
    assert "allows none of the detachments" in start().text
    offered(detachment_kinds=("allied",), banned_units=())
    start()
    assert player.owner.lists.get().army_list.detachments[0].name == "Allied Detachment"


def test_the_picker_marks_what_is_banned_while_the_list_follows_the_event(event):
    def marked(address):
        offers = re.findall(r'class="offer.*?</button>', player.get(address).text, re.S)
        return [
            words(it.partition(">")[2]).partition(" Banned")[0] for it in offers if "Banned" in it
        ]

    player, event = visitor(), change_rules(event, banned_units=("Dreadnought", "Scout"))
    stored = store(player.owner)
    builder = stored.get_absolute_url()
    assert marked(builder) == []
    entering.enlist(event=event, stored=stored)
    assert marked(builder) == ["Scout Squad", "Dreadnought"]
    assert set(marked(f"{builder}add/d1/find/?q=dreadnought")) == {"Dreadnought"}


def test_a_statement_is_flagged_on_the_desk_in_the_csv_and_in_public(event, organiser):
    talon = {"unit": "Stormtalon Gunship", "stated": {"types": ["Vehicle"]}}
    assert not entrant(event, "Ana", CAPTAIN, SQUAD, SCOUTS, talon).entry.legal
    entrant(event, "Bo")
    organising.publish(event=event)
    for client, page in ((organiser, "desk"), (visitor(), "lists")):
        assert client.get(f"/events/{event.slug}/{page}/").text.count("Player's statement") == 1
    pack.order_pack(event=event, order=pack.Order(), site="https://example.org/")
    run_jobs()
    summary = organiser.get(f"/events/{event.slug}/pack.csv").getvalue().decode("utf-8-sig")
    rows = csv.DictReader(io.StringIO(summary))
    assert {row["Player"]: row["Statements"] for row in rows} == {"Ana": "yes", "Bo": "no"}
