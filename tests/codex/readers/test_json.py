"""New Recruit's JSON is the XML in another spelling."""

import codecs
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from codex import remote
from codex.readers import files, read_book, read_listing
from codex.readers.files import MEGABYTE, Source
from codex.schema import DataError
from codex.store.folder import FolderShelf
from tests.codex.samples import archive, catalogue, core, in_json, opened, saved

XML = """<sharedSelectionEntries><selectionEntry id="k" name="Knight" type="model" hidden="true" page="7">
<costs><cost typeId="pts" value="12.5"/></costs>
<modifiers><modifier type="increment" field="pts" value="2"><repeats>
  <repeat value="1" repeats="3" childId="k" roundUp="true"/></repeats></modifier>
  <modifier type="set" field="hidden" value="false"/></modifiers>
<profiles><profile id="p" name="Lance"><characteristics>
  <characteristic name="S">4</characteristic><characteristic name="AP"/></characteristics></profile>
</profiles>
<rules><rule id="r" name="Charge"><description>One\ntwo</description><alias>A</alias><alias>B</alias>
</rule></rules><heraldry><heraldry/></heraldry></selectionEntry></sharedSelectionEntries>"""  # noqa: E501
KNIGHT = {
    "costs": [{"value": 12.5, "typeId": "pts"}],
    "modifiers": [
        {
            "repeats": [{"value": 1, "repeats": 3, "childId": "k", "roundUp": True}],
            **{"type": "increment", "field": "pts", "value": 2},
        },
        {"type": "set", "field": "hidden", "value": False},
    ],
    "profiles": [
        {"id": "p", "name": "Lance", "characteristics": [{"name": "S", "$text": 4}, {"name": "AP"}]}
    ],
    "rules": [{"id": "r", "name": "Charge", "description": "One\ntwo", "alias": ["A", "B"]}],
    "heraldry": [{}],
    "entryLinks": [],
    **{"name": "Knight", "type": "model", "hidden": True, "page": 7, "comment": None, "id": "k"},
}
GOOD = in_json(selectionEntries=[{"id": "k", "name": "Knight", "type": "model"}])
BESIDE = [
    Source("package.json", b'{"name": "catalogue"}'),
    Source("list.json", b'{"name": "\\"catalogue\\": {", "detachments": []}'),
    Source("roster.json", b'{"roster": {"id": "r"}}'),
]


def test_both_spellings_give_the_same_book():
    marked = catalogue(XML).content.replace(b"<catalogue ", b'<catalogue type="catalogue" ')
    one = read_book(Source("army.cat", marked))  # as New Recruit writes its XML
    other = read_book(in_json(sharedSelectionEntries=[KNIGHT]))
    assert one.shared_entries[0].unknown == ("<heraldry>",)
    assert replace(other, listing=replace(other.listing, file_name="army.cat")) == one


TEXT = GOOD.content.decode()


@pytest.mark.parametrize(
    "source",
    [
        Source("ARMY.JSON", codecs.BOM_UTF8 + GOOD.content),
        Source("army.json", TEXT.encode("utf-16")),
        Source("army.json", ("\r\n " + TEXT.replace("{", '{"$schema": "", ', 1)).encode()),
        Source("army.cat", GOOD.content),
        archive("army.catz", {"army.json": GOOD.content}),
        archive("all.zip", {f"main/{each.name}": each.content for each in (GOOD, *BESIDE)}),
    ],
)
def test_a_folder_has_its_books_however_saved_and_other_json_is_passed_over(source, tmp_path):
    shelf = FolderShelf(saved(tmp_path, core(), source, *BESIDE))
    assert ({each.id for each in shelf.listings()}, shelf.unreadable) == ({"game", "army"}, [])
    assert opened(tmp_path).root.children[0].name == "Knight"


def test_a_repository_gives_its_books_alone(web):
    web.repository("frogs/data", GOOD, *BESIDE)
    assert remote.download("frogs/data") == [GOOD]


def test_a_file_of_ten_megabytes_is_ordinary():
    rule = {"id": "r", "name": "Long", "description": "Roll a die, and add one. " * 20}
    large = in_json(sharedRules=[rule] * 21_000)
    assert len(large.content) > 10 * MEGABYTE
    assert len(read_book(large).shared_info) == 21_000


def test_a_control_character_becomes_a_space():
    book = read_book(in_json(rules=[{"name": "A\x02B", "description": "C\x00\nD"}]))
    assert (book.info[0].name, book.info[0].text) == ("A B", "C \nD")


def knight(**keys):
    return in_json(selectionEntries=[{"name": "Knight", **keys}]).content


def nested(levels):
    return b'{"catalogue": {' + b'"rules": [{' * levels + b"}]" * levels + b"}}"


FAULTS = {
    "empty": (lambda: b"", "broken or cut off"),
    "cut": (lambda: GOOD.content[:-30], "broken or cut off.*line 1 column"),
    "latin": (lambda: TEXT.encode("latin-1"), "Save it as UTF-8"),
    "list": (lambda: BESIDE[1].content, 'holds no "gameSystem" or "catalogue"'),
    "roster": (lambda: BESIDE[2].content, "holds a <roster>"),
    "orphan": (lambda: b'{"catalogue": {"id": "a"}}', "has no gameSystemId"),
    "twice": (lambda: b'{"catalogue": {"id": "a", "id": "b"}}', 'the key "id" twice'),
    "number": (
        lambda: knight(costs=[{"value": float("nan")}]),
        'Légion army > Knight, <cost>: value="NaN" is not a usable number',
    ),
    "shape": (lambda: knight(costs={"value": 5}), 'Knight: its "costs" must be a list'),
    "deep": (lambda: nested(130), "more than 256 levels"),
    "deeper": (lambda: nested(99_999), "more than 256 levels"),
    "objects": (lambda: knight(rules=[{}] * 500_000), "more than 500,000 JSON objects"),
    "values": (lambda: knight(alias=[0] * 1_000_000), "more than 1,000,000 JSON values"),
    "keys": (lambda: knight(**{f"k{n}": 0 for n in range(200)}), "more than 200 keys"),
    "large": (lambda: bytes(33 * MEGABYTE), "larger than the limit of 32 MB"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_refusal_names_the_file_and_the_cause(fault):
    content, cause = FAULTS[fault]
    with pytest.raises(DataError, match=rf"^army\.json: .*{cause}"):
        read_book(next(files.book_sources(Source("army.json", content()))))


KEYS = st.sampled_from(["id", "value", "$text", "costs", "rules", "modifiers", "", "a b", "{x}y"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.text(st.characters(codec=None), max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
)


@given(st.dictionaries(KEYS, VALUES))
def test_any_shape_gives_a_book_or_a_refusal(keys):
    book = {"id": "a", "gameSystemId": "g", "selectionEntries": [keys]}
    source = Source("a.json", json.dumps({"catalogue": book}).encode())
    try:
        assert read_book(source).listing == read_listing(source)
    except DataError as error:
        assert str(error).startswith("a.json: ")
