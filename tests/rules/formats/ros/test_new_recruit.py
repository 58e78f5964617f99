"""Rosters that New Recruit saved, in XML and in JSON, and our own of its data."""

import csv
import json
from functools import cache

import pytest

from codex.readers import files
from codex.readers.files import Source
from codex.schema import DataError
from codex.store.folder import FolderShelf
from rules.evaluation import evaluate
from rules.formats.files import read_any
from rules.formats.listfile import write_list
from rules.formats.report import report
from rules.formats.ros import writer
from tests.codex.samples import in_json


def judged(path, shelf):
    return report(evaluate(read_any(files.load(path), shelf), shelf))


@pytest.fixture(scope="module")
def small(shared):
    return shared / "modern/small"


def test_a_json_roster_opens_as_its_twin_would(small, corpus):
    found = judged(small / "roster.json", corpus("7e"))
    assert (found["points"], found["legal"]) == (269, True)


def test_a_force_that_is_reached_through_a_link_is_not_lost(small):
    found = judged(small / "force-link/list.ros", FolderShelf(small / "force-link/data"))
    assert (found["problems"], len(found["units"])) == ([], 1)


def test_the_primary_detachment_inside_the_chart_is_counted(small, corpus):
    found = judged(small / "heresy3-primary.yaml", corpus("heresy3"))
    assert not [each for each in found["problems"] if "Primary Detachment and" in each["message"]]
    assert [unit["name"] for unit in found["units"]] == ["Lasrifle Section"]


def test_both_spellings_of_a_roster_are_one_list(shared):
    folder = shared / "modern/rosters"
    shelf = FolderShelf(folder / "data/11e-54c189f4")
    saved = (files.load(folder / f"files/11e-golden-boys.{each}") for each in ("json", "rosz"))
    one, other = (read_any(each, shelf) for each in saved)
    assert one == other


def test_every_roster_has_its_saved_total_and_reads_back_from_our_export(shared):
    folder, shelves = shared / "modern/rosters", cache(FolderShelf)
    rows = list(csv.DictReader((folder / "index.tsv").read_text().splitlines(), delimiter="\t"))
    assert len(rows) >= 6
    for row in rows:
        shelf = shelves(folder / row["data"])
        first = evaluate(read_any(files.load(folder / row["roster"]), shelf), shelf)
        assert first.points == float(row["points"]), row
        assert not {"data.lost", "data.price"} & {each.code for each in first.problems}, row
        again = evaluate(read_any(Source("ours.ros", writer.write_ros(first)), shelf), shelf)
        assert report(again) == report(first), row
        assert write_list(again.army_list, shelf) == write_list(first.army_list, shelf), row


def roster(**selection):
    force = {"name": "Host", "selections": [{"name": "Frog", **selection}]}
    return Source("a.json", json.dumps({"roster": {"name": "Pond", "forces": [force]}}).encode())


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (roster(number=1.5), 'Pond > Host > Frog: Frog cannot have the number "1.5"'),
        (roster(selections=[{}] * 20_000), "more than 20,000 selections"),
        (roster(rules=[{}] * 250_000), "more than 250,000 JSON objects"),
        (roster(comment="long " * 2_100_000), "its game data is not installed"),
        (Source("a.json", roster().content[:-4]), "the JSON is broken or cut off"),
        (in_json("a"), "this is game data, not a list"),
    ],
)
def test_a_json_roster_meets_the_refusals_of_the_xml(bundled, source, cause):
    with pytest.raises(DataError, match=rf"^a\.json: .*{cause}"):
        read_any(source, bundled)
