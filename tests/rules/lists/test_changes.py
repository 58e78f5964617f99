import pytest

from rules.formats.listfile import read_list
from rules.lists.changes import describe
from tests.players import CAPTAIN, SCOUTS, SQUAD, list_file


@pytest.mark.parametrize(
    ("units", "details", "words"),
    [
        ([CAPTAIN, SQUAD, SCOUTS], {}, "Added Scout Squad"),
        ([CAPTAIN], {}, "Removed Tactical Squad"),
        ([CAPTAIN, SCOUTS], {}, "Removed Tactical Squad; Added Scout Squad"),
        ([{**CAPTAIN, "options": ["Melta Bombs"]}, SQUAD], {}, "Captain: +1 Melta Bombs"),
        (
            [CAPTAIN, {**SQUAD, "options": ["Rhino"]}],
            {},
            "Tactical Squad: +1 Rhino",
        ),
        ([{**CAPTAIN, "joins": "Tactical Squad"}, SQUAD], {}, "Captain: joined Tactical Squad"),
        ([{**CAPTAIN, "warlord": True}, SQUAD], {}, "Captain: made Warlord"),
        ([CAPTAIN, SQUAD], {"points": 1500}, "Limit 1,500 points"),
        ([CAPTAIN, SQUAD], {"name": "Third"}, "Renamed to “Third”"),
        ([CAPTAIN, SQUAD, *[SCOUTS] * 5], {}, "Added Scout Squad; " * 3 + "and 2 more"),
    ],
)
def test_a_change_in_words(bundled, units, details, words):
    before = read_list(list_file(CAPTAIN, SQUAD), bundled)
    assert describe(before, read_list(list_file(*units, **details), bundled), bundled) == words
