import pytest

from codex.readers import read_book, read_listing
from codex.schema import BookLink, Characteristic, Constraint, Listing
from tests.codex.samples import book_links, catalogue, core, entry, within


def read_entry(*parts):
    return read_book(catalogue(within("selectionEntries", entry("e", *parts)))).entries[0]


def test_the_title_page_is_read_without_the_rest():
    assert read_listing(catalogue(" " * 2000 + "<<broken", revision=7)) == Listing(
        id="army",
        name="Légion army",
        system="game",
        file_name="army.cat",
        revision="7",
        format="2.03",
    )


def test_catalogue_links():
    assert read_book(catalogue(book_links("ogres"))).links == (BookLink("ogres", "Book of ogres"),)


def test_formats_2_00_and_2_03_spell_the_same_entry_differently():
    old = """<selectionEntry id="e" categoryEntryId="hq">
      <costs><cost costTypeId="pts" value="5.0"/></costs>
      <profiles><profile id="p" profileTypeId="t" profileTypeName="Unit"><characteristics>
        <characteristic characteristicTypeId="ws" name="WS" value="4"/>
      </characteristics></profile></profiles></selectionEntry>"""
    new = """<selectionEntry id="e">
      <categoryLinks><categoryLink targetId="hq" primary="true"/></categoryLinks>
      <costs><cost typeId="pts" value="5"/></costs>
      <profiles><profile id="p" typeId="t" typeName="Unit"><characteristics>
        <characteristic typeId="ws" name="WS">4</characteristic>
      </characteristics></profile></profiles></selectionEntry>"""
    (before,) = read_book(catalogue(within("selectionEntries", old), version="2.00")).entries
    (after,) = read_book(catalogue(within("selectionEntries", new))).entries

    assert before == after
    assert (after.costs, after.categories[0].target) == ({"pts": 5}, "hq")
    assert after.info[0].characteristics == (Characteristic("ws", "WS", "4"),)


def test_a_constraint_keeps_every_switch():
    (limit,) = read_entry("""<constraints><constraint id="c" type="min" value="25" field="pts"
        scope="roster" shared="true" percentValue="true" includeChildSelections="true"
        includeChildForces="true"/></constraints>""").constraints
    switches = dict.fromkeys(("shared", "percent", "child_selections", "child_forces"), True)
    assert limit == Constraint(
        id="c", kind="min", value=25, field="pts", scope="roster", **switches
    )


def test_a_modifier_takes_on_the_conditions_and_repeats_of_its_groups():
    first, second = read_entry("""<modifierGroups><modifierGroup>
      <conditions><condition type="atLeast" value="1" childId="outer"/></conditions>
      <repeats><repeat value="5" repeats="2" roundUp="true"/></repeats>
      <modifiers><modifier type="set" field="hidden" value="true"/></modifiers>
      <modifierGroups><modifierGroup><modifiers><modifier type="append" field="name" value="!">
        <conditions><condition type="equalTo" value="0" childId="inner"/></conditions>
        <repeats><repeat value="3"/></repeats>
      </modifier></modifiers></modifierGroup></modifierGroups>
    </modifierGroup></modifierGroups>""").modifiers

    assert [condition.child for condition in first.conditions] == ["outer"]
    assert [condition.child for condition in second.conditions] == ["outer", "inner"]
    repeats = [(each.every, each.times, each.round_up) for (each,) in second.repeats]
    assert repeats == [(5, 2, True), (3, 1, False)]


@pytest.mark.parametrize(("version", "limit"), [("2.00", -1), ("2.03", 0)])
def test_a_default_limit_of_0_once_meant_none(version, limit):
    body = within("costTypes", '<costType id="pts" defaultCostLimit="0.0"/>')
    assert read_book(core(body, version=version)).cost_types[0].default_limit == limit


def test_format_2_00_defines_its_categories_in_its_forces():
    slot = within("categoryEntries", '<categoryEntry id="hq" name="HQ"/>')
    book = read_book(core(within("forceEntries", within("forceEntry", slot)), version="2.00"))
    assert [(category.id, category.name) for category in book.categories] == [("hq", "HQ")]
    assert [link.target for link in book.forces[0].categories] == ["hq"]


def test_unknown_words_are_noted_on_their_entry_and_remarks_are_not():
    read = read_entry(
        "<comment>To do</comment><spells><spell/></spells>",
        within("modifiers", '<modifier type="set" field="name" affects="rules"/>'),
    )
    assert (read.unknown, read.modifiers) == (('a modifier that affects "rules"', "<spells>"), ())
