import pytest

from codex.index.warnings import warnings
from tests.codex.samples import catalogue, core, entry, info_links, links, opened, within

RAISE = '<modifiers><modifier type="increment" field="maxSelections" value="1"/></modifiers>'
LIMIT = '<constraints><constraint id="maxSelections" type="max" value="1"/></constraints>'


def warnings_of(*entries, also=""):
    return warnings(opened(core(), catalogue(within("selectionEntries", *entries) + also)))


@pytest.mark.parametrize(
    ("part", "fault"),
    [
        (links("lost"), "The link to (id lost) leads nowhere"),
        (info_links("lost"), "The link to (id lost) leads nowhere"),
        ("<spells><spell/></spells>", "We do not know <spells>, and ignore it"),
        (RAISE, 'A modifier of "maxSelections", a field of format 1, has no effect'),
    ],
)
def test_a_fault_is_named_with_its_place(part, fault):
    assert warnings_of(entry("Knight", part)) == [f'{fault}: in "Knight".']


def test_a_limit_that_kept_its_old_name_as_its_id_is_no_fault():
    assert warnings_of(entry("Lance", LIMIT), entry("Knight", links("Lance", body=RAISE))) == []


def test_unknown_words_at_the_top_of_a_book_are_named():
    assert warnings_of(also="<maps><map/></maps>") == [
        'We do not know <maps>, and ignore it: in "Légion army".'
    ]


def test_one_fault_in_many_places_is_one_warning():
    assert warnings_of(*(entry(name, links("lost")) for name in "ABCDE")) == [
        'The link to (id lost) leads nowhere: in "A", "B", "C" and 2 more.'
    ]


def test_the_list_of_warnings_has_an_end():
    found = warnings_of(entry("Knight", links(*range(600))))
    assert (len(found), found[-1]) == (501, "100 more faults are not listed.")
