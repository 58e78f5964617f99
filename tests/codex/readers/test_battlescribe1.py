import pytest

from codex.readers import read_book
from codex.schema import POINTS, Characteristic, InfoLink, Profile, Rule
from tests.codex.samples import catalogue, core


@pytest.fixture(params=["1.14b", "1.15"])
def read(request):
    return lambda body, file=catalogue: read_book(file(body, version=request.param))


def limits(owner):
    return {limit.id: (limit.kind, limit.scope, limit.value) for limit in owner.constraints}


def test_an_entry_has_its_price_role_and_contents(read):
    (unit,) = read("""<entries>
      <entry id="u" name=" Knights " type="unit" points="70.0" categoryId="troops" page="12">
        <entries><entry id="m" name="Knight" type="model" collective="true"/></entries>
        <entryGroups><entryGroup id="g" name="Arms" defaultEntryId="l" hidden="true">
          <links><link id="l" targetId="lance" linkType="entry"/></links>
        </entryGroup></entryGroups>
        <profiles><profile id="p" name="Knight" profileTypeId="t"><characteristics>
          <characteristic characteristicId="ws" name="WS" value="4"/>
        </characteristics></profile></profiles>
        <rules><rule id="r" name="Proud"><description>Charges.</description></rule></rules>
        <links><link id="i" targetId="brave" linkType="rule"/></links>
      </entry></entries>""").entries
    model, group = unit.children

    assert (unit.name, unit.kind, unit.costs, unit.page) == ("Knights", "unit", {POINTS: 70}, "12")
    assert [(link.target, link.primary) for link in unit.categories] == [("troops", True)]
    assert (model.kind, model.collective) == ("model", True)
    assert (group.kind, group.default, group.hidden) == ("group", "l", True)
    assert [(link.kind, link.target) for link in group.children] == [("link", "lance")]
    assert unit.info == (
        Profile(
            id="p", name="Knight", type="t", characteristics=(Characteristic("ws", "WS", "4"),)
        ),
        Rule(id="r", name="Proud", text="Charges."),
        InfoLink(id="i", target="brave"),
    )


def test_attributes_that_limit_something_become_constraints(read):
    (entry,) = read("""<entries><entry id="e" minSelections="1" maxSelections="0"
        minInForce="0" maxInForce="-1" maxInRoster="2"/></entries>""").entries
    assert limits(entry) == {
        "minSelections": ("min", "parent", 1),
        "maxSelections": ("max", "parent", 0),
        "maxInRoster": ("max", "roster", 2),
    }
    assert [limit.nested_only for limit in entry.constraints] == [True, True, False]


def test_an_open_limit_is_kept_when_a_link_modifies_it(read):
    book = read("""<links><link id="l" targetId="e" linkType="entry">
        <modifiers><modifier type="set" field="maxSelections" value="2"/></modifiers>
      </link></links>
      <sharedEntries><entry id="e" maxSelections="-1"/></sharedEntries>""")
    assert limits(book.shared_entries[0]) == {"maxSelections": ("max", "parent", -1)}


def test_modifiers_take_the_words_of_format_2(read):
    (entry,) = read("""<entries><entry id="e"><modifiers>
      <modifier type="increment" field="points" value="2.0" repeat="true" numRepeats="3"
        incrementParentId="direct parent" incrementChildId="m" incrementField="selections"
        incrementValue="5.0"/>
      <modifier type="hide"><conditionGroups><conditionGroup type="or"><conditions>
        <condition parentId="roster" childId="no child" field="points limit" type="less than"
          value="2000.0"/>
      </conditions></conditionGroup></conditionGroups></modifier>
    </modifiers></entry></entries>""").entries
    price, hide = entry.modifiers
    ((repeat,),), (either,) = price.repeats, hide.conditions
    (small,) = either.conditions

    assert (repeat.every, repeat.times, repeat.scope, repeat.child) == (5, 3, "parent", "m")
    assert (hide.action, hide.field, hide.value, either.joiner) == ("set", "hidden", "true", "or")
    assert (small.field, small.test, small.value) == ("limit::points", "lessThan", 2000)


def test_a_core_has_points_and_its_force_charts(read):
    book = read(
        """<forceTypes><forceType id="main" name="Host">
          <categories><category id="hq" name="HQ" minSelections="1" maxSelections="2"/></categories>
          <forceTypes><forceType id="allies" name="Allies"/></forceTypes>
        </forceType></forceTypes>""",
        core,
    )
    (host,) = book.forces
    assert [cost.id for cost in book.cost_types] == [POINTS]
    assert [category.name for category in book.categories] == ["HQ"]
    assert [limit.value for limit in host.categories[0].constraints] == [1, 2]
    assert [force.name for force in host.forces] == ["Allies"]


def test_unknown_parts_are_noted(read):
    book = read('<entries><entry id="e"><spells><spell/></spells></entry></entries><a><b/></a>')
    assert (book.unknown, book.entries[0].unknown) == (("<a>",), ("<spells>",))
