"""The engine on the community's data for today's games."""

import csv
from zipfile import ZipFile

import pytest

from codex.glossary import explained
from codex.index.warnings import UNKNOWN, warnings
from codex.readers import spellings
from codex.readers.files import Source
from codex.store.folder import FolderShelf
from rules.engine.descriptions import describe
from rules.engine.visibility import name_of
from rules.evaluation import evaluate
from rules.formats.files import read_any
from rules.formats.listfile import read_list
from rules.options.offers import armies
from tests.rules.engine.pond import named, shelf_of


def army(shelf, codex, *units):
    detachment = {"codex": codex, "type": "Army Roster", "units": list(units)}
    return evaluate(read_list({"points": 2000, "detachments": [detachment]}, shelf), shelf)


def spaced(text):
    return " ".join((text or "").split())


@pytest.mark.parametrize("edition", ["10e", "11e", "heresy3"])
def test_the_data_has_no_word_that_we_do_not_know(corpus, edition):
    shelf = corpus(edition)
    found = [each for it in shelf.listings() for each in warnings(shelf.open(shelf.pin(it)))]
    assert len(shelf.listings()) > 10
    assert list(filter(UNKNOWN.match, found)) == []


@pytest.mark.parametrize("name", ["aos4-lots-o-letters.rosz", "heresy3-daemons.rosz"])
def test_a_selection_reads_as_new_recruit_saved_it(shared, name):
    folder = shared / "modern/rosters"
    rows = csv.DictReader((folder / "index.tsv").read_text().splitlines(), delimiter="\t")
    shelf = FolderShelf(folder / next(row["data"] for row in rows if name in row["roster"]))
    with ZipFile(folder / "files" / name) as archive:
        source = Source("list.ros", archive.read(archive.namelist()[0]))
    evaluation = evaluate(read_any(source, shelf), shelf)
    assert evaluation.problems == []

    def ours(node):
        profiles, rules = describe(node)
        figures = ((it.name, *(each.value for each in it.characteristics)) for it in profiles)
        texts = (
            *figures,
            *((rule.name,) for rule in rules),
            (name_of(node),),
            *zip(node.categories),
        )
        return {(node.option.entry.id, *map(spaced, each)) for each in texts}

    def theirs(saved):
        profiles = saved.iterfind("{*}profiles/*")
        texts = [
            (it.get("name"), *(c.text for c in it.iter("{*}characteristic"))) for it in profiles
        ]
        texts += ((it.get("name"),) for it in (saved, *saved.iterfind("{*}rules/*")))
        texts += ((it.get("entryId"),) for it in saved.iterfind("{*}categories/*"))
        return {(saved.get("entryId").split("::")[-1], *map(spaced, each)) for each in texts}

    saved = set().union(*map(theirs, spellings.parse(source).iter("{*}selection")))
    assert len(saved) > 100
    assert saved - set().union(*map(ours, evaluation.roster.nodes.values())) == set()


def test_an_enhancement_changes_its_bearers_weapons(corpus):
    def weapons(*options):
        unit = {"unit": "Inquisitor", "options": options}
        roster = army(corpus("10e"), "Imperium - Agents of the Imperium", unit).roster
        profiles = (it for node in roster.nodes.values() for it in describe(node).profiles)
        return {it.name: it.characteristics for it in profiles if it.type_name == "Melee Weapons"}

    [(name, before)] = weapons().items()
    after = weapons("Daemon Slayer")[f"{name} (Daemon Slayer)"]
    changes = {
        new.name: (old.value, new.value)
        for old, new in zip(before, after, strict=True)
        if old != new
    }
    assert changes == {"A": ("5", "6"), "Keywords": ("-", "Anti-Daemon 3+")}


def test_a_battle_size_may_be_overridden(corpus):
    def over(limit):
        options = [
            "1. Incursion (1000 Point limit)",
            f"Override points limit? > {limit} x Points limit",
        ]
        units = [{"unit": "Battle Size", "options": options}, *[{"unit": "Monolith"}] * 3]
        return "points.limit" in [it.code for it in army(corpus("11e"), "Necrons", *units).errors]

    assert (over(1250), over(1500)) == (True, False)


def test_a_modifier_doubles_its_parents_price(shared):
    small = shared / "modern/small"
    shelf, file = FolderShelf(small / "modifier-scope/data"), small / "modifier-scope/list.yaml"
    army_list = read_any(Source(file.name, file.read_bytes()), shelf)
    assert evaluate(army_list, shelf).points == 20


def test_a_text_may_mean_a_rule_by_an_alias_unless_it_is_not_indexed():
    pistol = named("sharedRules", "Pistol", description="Bang.", alias=["Sidearm"])
    shelf = shelf_of(pistol, named("sharedRules", "Lord", description="Bow.", noindex=True))
    codex = shelf.open(shelf.pin(*armies(shelf)))
    assert [rule.name for rule in explained((), ["SIDEARM", "Lord"], codex)] == ["Pistol"]
