import pytest

from armybuilder.library import contents
from armybuilder.library.datasheets import printed_unit
from codex.readers.files import Source
from codex.store.folder import FolderShelf
from rules.evaluation import evaluate
from rules.formats.listfile import read_list
from rules.options.offers import armies
from tests.bundled import SIXTH_EDITION

WARDENS = b"""
codex: Wardens
system: Warhammer 40,000 6th Edition
units:
  Squad:
    role: Troops
    type: [Jump, Infantry]
    limit: 2
    rules: Feel No Pain (6+)
    wargear: [Boltgun, 2 x Frag Grenades]
    models:
      Prime: {points: 20, stats: 4 4 4 4 1 4 2 9 3+, rules: Stubborn}
      Warden: {number: 4-9, points: 12, stats: 4 4 4 4 1 4 1 8 3+}
    options:
      - {name: Guns, up to: 1 per 5 models, take: [Flamer +5, Meltagun +10]}
      - Krak Grenades +1 per model
      - {item: Melta Bombs +5, needs: 10 models, unless: Flamer}
"""


@pytest.fixture(scope="module")
def sheet():
    shelf = FolderShelf(SIXTH_EDITION / "core.yaml", Source("wardens.yaml", WARDENS))
    codex = shelf.open(shelf.pin(armies(shelf)[0]))
    return printed_unit(codex.root.choices["squad::unit.squad"], shelf)


def test_it_has_the_units_figures_and_models(sheet):
    assert (sheet.points, sheet.role, sheet.remarks) == (68, "Troops", "up to 2 in a detachment")
    assert [(each.name, each.amount, each.price) for each in sheet.models] == [
        ("Prime", "1", "20 pts"),
        ("Warden", "4–9", "12 pts each"),
    ]
    carried = [(each.amount, each.name) for each in sheet.models[0].carried]
    assert carried == [("", "Boltgun"), ("2", "Frag Grenades")]


def test_options_say_their_price_limit_and_condition(sheet):
    assert [(each.name, each.price, each.remarks) for each in sheet.options] == [
        ("Guns", "", "up to 1 per 5 models"),
        ("Krak Grenades", "+1 per model", ""),
        ("Melta Bombs", "+5", "needs 10 models; not with Flamer"),
    ]
    assert [each.price for each in sheet.options[0].options] == ["+5", "+10"]


def test_rules_include_the_types_and_say_who_has_them(sheet):
    assert [(each.name, each.remarks) for each in sheet.rules] == [
        ("Bulky", ""),
        ("Deep Strike", ""),
        ("Feel No Pain (6+)", ""),
        ("Stubborn", "Prime only"),
    ]
    assert all(each.text for each in sheet.rules)


def test_every_bundled_unit_costs_what_its_datasheet_says(bundled):
    wrong = []
    for listing in armies(bundled):
        codex = bundled.open(bundled.pin(listing))
        for option in codex.root.choices.values():
            if option.traits.unit:
                sheet = printed_unit(option, bundled)
                units = [{"unit": option.name, "role": option.role_name}]
                file = {"detachments": [{"codex": listing.name, "units": units}]}
                if evaluate(read_list(file, bundled), bundled).points != sheet.points:
                    wrong.append(option.name)
    assert wrong == []


def flattened(lines):
    for line in lines:
        yield line
        yield from flattened(line.carried + line.options)


@pytest.mark.parametrize(
    "title",
    [
        "Space Marines: Codex (2015)",  # a Thunderfire Cannon is a model, but wargear on a tank
        "Tau Empire: Codex (2015)",  # a suit gives "Hit and Run", which we spell otherwise
    ],
)
def test_all_that_a_datasheet_links_to_has_a_page(corpus, title):
    shelf = corpus("7e")
    codex = shelf.open(shelf.pin(next(each for each in armies(shelf) if each.name == title)))
    book = contents.surveyed(codex)

    pages = {"wargear": book.wargear, "unit": book.by_name, "rule": book.rules, "type": book.types}
    links = set()
    for unit in book.units.values():
        sheet = printed_unit(unit.option(codex), shelf)
        lines = flattened(sheet.models + sheet.carried + sheet.options)
        links |= {(each.kind, each.slug) for each in lines if each.name and each.kind in pages}
        links |= {("rule", each.slug) for each in sheet.rules}
        links |= {("type", slug) for _, slug in sheet.types}
    assert len(links) > 300
    assert [(kind, slug) for kind, slug in links if slug not in pages[kind]] == []
