import codecs
import csv
import io
import json
import zipfile
from functools import cache

import pytest
from lxml import etree

from codex.readers import files
from codex.readers.files import Source
from codex.schema import DataError, Rule
from codex.store.folder import FolderShelf
from rules.evaluation import evaluate
from rules.formats.files import read_any
from rules.formats.listfile import read_list, write_list
from rules.formats.ros.writer import write_ros, write_rosz
from rules.lists.edits import commands
from tests.rules.small_data import Player, SmallShelf, at_least, entry, model, squad, unit

SHELF = SmallShelf(
    squad(unit("Truck", role="")),
    unit("Hero", points=50, info=(Rule(id="brave", name="Brave", text="Never runs."),)),
    unit("Walkers", model("Walker", at_least(1), entry("Laser", points=5), points=50)),
)
NAMESPACES = {"r": "http://www.battlescribe.net/schema/rosterSchema"}


def selection(name, *children, number=1, points=None, entry=None):
    costs = f'<costs><cost typeId="points" value="{points}"/></costs>' if points else ""
    return (
        f'<selection name="{name}" entryId="{entry or name}" number="{number}">'
        f"<selections>{''.join(children)}</selections>{costs}</selection>"
    )


def roster(*selections, codex="rangers"):
    return (
        '<roster name="Mine" gameSystemId="core" gameSystemName="Skirmish">'
        '<costLimits><costLimit typeId="points" value="500.0"/></costLimits>'
        f'<forces><force entryId="Patrol" catalogueId="{codex}" catalogueName="Elves" '
        f'catalogueRevision="4"><selections>{"".join(selections)}</selections></force></forces>'
        "</roster>"
    )


def opened(content, name="mine.ros"):
    content = content.encode() if isinstance(content, str) else content
    return Player(SHELF, read_any(Source(name, content), SHELF))


def zipped(name, content):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(name, content)
    return packed.getvalue()


HERO = roster(selection("Hero"))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("mine.ROS", codecs.BOM_UTF8 + HERO.encode()),
        ("mine.ros", HERO.encode("utf-16")),
        ("mine.ros", HERO.replace("><", ">\r\n<").encode()),
        ("mine.ROSZ", zipped("Lists/any name", HERO)),
    ],
)
def test_a_roster_opens_however_it_was_saved(name, content):
    player = opened(content, name)
    assert (player.list.name, player.list.points, player.points) == ("Mine", 500, 50)


def test_old_formats_keep_selections_in_categories():
    old = (
        '<roster battleScribeVersion="1.15" pointsLimit="0.0" gameSystemId="core"><forces>'
        '<force catalogueId="rangers" forceTypeId="Patrol"><categories><category><selections>'
        '<selection entryId="Hero" name="Hero" points="50.0" number="1" customName="Bob"/>'
        "</selections></category></categories></force></forces></roster>"
    )
    player = opened(old)
    assert (player.points, player.list.points, player.messages) == (50, None, [])
    assert player.node("u1").selection.particulars.custom_name == "Bob"


def test_options_that_do_not_divide_among_copies_split_them():
    player = opened(roster(selection("Walkers", selection("Walker", selection("Laser"), number=3))))
    assert (player.has("u1"), player.points) == ({"Walker": 3, "Laser": 1}, 155)


def test_a_changed_price_is_reported_and_never_used():
    player = opened(roster(selection("Hero", points=45)))
    assert player.points == 50
    assert player.messages == [
        "Prices in Hero have changed since the roster was saved: Hero from 45 to 50."
    ]
    player.edit(commands.AcceptPrices())
    assert player.messages == []


def test_a_lost_choice_is_kept_through_edits_and_export():
    player = opened(roster(selection("Hero", selection("Wings", selection("Feathers", number=2)))))
    player.add("Squad")
    assert "Rangers no longer has Wings for Hero. Replace it or drop it." in player.messages
    assert opened(write_ros(player.evaluation)).list == player.list


def test_an_entry_that_has_moved_is_found_by_its_id_or_name():
    moved = selection("Old name", entry="link::Hero"), selection("hero", entry="gone")
    assert opened(roster(*moved)).points == 100


def test_an_imported_squad_can_be_edited_like_one_of_ours():
    troopers, rifles = (selection(name, number=4) for name in ("Trooper", "Rifle"))
    player = opened(roster(selection("Squad", troopers, selection("Leader"), rifles)))
    player.set("u1", "Trooper", 9)
    assert player.has("u1")["Rifle"] == 9


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.ros", roster(codex="elves"), r"a.ros: .* It needs \"Elves \(catalogue, revision 4\)\""),
        ("a.rosz", zipped("a.ros", HERO)[:-30], "a.rosz: the archive is damaged"),
        ("a.ros", HERO[:-20], "a.ros: the XML is broken or cut off"),
        ("a.ros", "<catalogue/>", "a.ros: it holds a <catalogue>, not a roster"),
        ("a.ros", '<roster gameSystemId="core"/>', "a.ros: it holds no detachment"),
        ("a.ros", roster(selection("Hero", number=-3)), 'Hero cannot have the number "-3"'),
        ("a.ros", roster(selection("Hero", number=100_001)), 'cannot have the number "100001"'),
        ("a.ros", roster(selection("Hero", number="NaN")), "not a usable number"),
        ("a.ros", '<!DOCTYPE r [<!ENTITY a "b">]>' + HERO, "DOCTYPE"),
        ("a.doc", "", "a.doc: this is no list"),
        ("a.json", "{", "a.json: this is not valid JSON"),
        ("a.json", "[" * 100_000, "nested more than"),
        ("a.yaml", "[" * 100 + "]" * 100, "nested more than"),
        ("a.yaml", "name: a\n  b: c", "a.yaml: line 2: this is not valid YAML"),
        ("a.yaml", "units:\n\t- a", "line 2: .* Indent with spaces, not tabs"),
        ("a.yaml", "name:\xa0a\npoints: 5", "line 2: .* no-break space"),
        ("a.yaml", "# to do", "a.yaml: the file is empty"),
        ("a.yaml", "name: a\nname: b", 'line 2: "name" is given twice'),
        (
            "a.yaml",
            "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
            "more than 300,000 values",
        ),
    ],
    ids=lambda value: value if len(value) < 60 and isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(name, content, message):
    with pytest.raises(DataError, match=message):
        opened(content, name)


def test_an_export_is_what_battlescribe_writes():
    player = Player(SHELF)
    player.add("Hero")
    walkers = player.add("Walkers")
    player.set(walkers, "Walker", 2)
    player.set(player.child(walkers, "Walker"), "Laser", 3)
    root = etree.fromstring(write_ros(player.evaluation))

    def at(path):
        return root.xpath(path, namespaces=NAMESPACES)

    assert at("r:costs/r:cost/@value") == ["180.0"]
    assert sum(map(float, at("//r:selection/r:costs/r:cost/@value"))) == 180
    assert at("//r:selection[@name='Walker']/@number") == ["1", "1"]
    assert at("//r:selection[@name='Hero']//r:description/text()") == ["Never runs."]
    assert at("//r:selection[@name='Hero']//r:category[@primary='true']/@name") == ["Troops"]
    ids = at("//r:selection/@id")
    assert len(set(ids)) == len(ids)


def test_joins_transports_and_deployment_survive_a_round_trip():
    player = Player(SHELF)
    hero, id = player.add("Hero"), player.add("Squad")
    player.set(id, "Truck", 1)
    player.edit(
        commands.Join(hero, id),
        commands.Embark(id, player.child(id, "Truck")),
        commands.SetDeploy(hero, "reserve"),
        commands.SetDetails(player="Zoë", flyer_rules=True),
    )
    assert opened(write_rosz(player.evaluation), "mine.rosz").list == player.list


def test_players_rosters_lose_nothing_on_the_way_through_our_formats(shared):
    home = shared / "rosters"
    shelf_at = cache(lambda folder: FolderShelf(home / folder))
    rows = list(csv.DictReader((home / "index.tsv").read_text().splitlines(), delimiter="\t"))
    assert len(rows) >= 60
    for row in rows:
        shelf = shelf_at(row["data"])
        army_list = read_any(files.load(home / row["roster"]), shelf)
        evaluation = evaluate(army_list, shelf)
        assert not {p.code for p in evaluation.problems} & {"data.lost", "data.price"}, row[
            "roster"
        ]
        assert read_list(json.loads(json.dumps(write_list(army_list, shelf))), shelf) == army_list
        assert read_any(Source("again.rosz", write_rosz(evaluation)), shelf) == army_list
