import re

import pytest
import typst

from armybuilder.exports.layouts import Layout, Paper
from armybuilder.exports.pdf import printable, unprintable
from armybuilder.exports.typesetter import FONTS
from armybuilder.sheet import checksum, sheet_of
from rules.evaluation import evaluate
from rules.lists.document import new_list
from tests.armybuilder.exports.lists import (
    LONG_RULE,
    pages_of,
    pdf_of,
    shelf,
    squeezed,
    strike_force,
    wardens,
)

every_layout = pytest.mark.parametrize("layout", Layout)
LINK = "https://example.org/s/abcdefghijklmnopqrstuv"


@pytest.mark.parametrize("paper", Paper)
def test_an_ordinary_army_takes_one_page_or_four(paper):
    army = strike_force()
    assert army.points == 2000
    assert len(pdf_of(army, Layout.TOURNAMENT, paper, link=LINK).pages) == 1
    assert len(pdf_of(army, Layout.ROSTER, paper, link=LINK).pages) <= 4


@pytest.mark.parametrize(("paper", "size"), [(Paper.A4, (595, 842)), (Paper.LETTER, (612, 792))])
def test_paper_and_embedded_fonts(paper, size):
    page = pdf_of(wardens(), Layout.TOURNAMENT, paper).pages[0]
    assert (round(page.mediabox.width), round(page.mediabox.height)) == size
    used = page["/Resources"]["/Font"].values()
    used = [font.get_object()["/DescendantFonts"][0].get_object() for font in used]
    assert used and all("/FontFile3" in font["/FontDescriptor"] for font in used)


def test_the_tournament_sheet_names_its_event_data_and_version():
    army = wardens(player="Ada")
    (page,) = pdf_of(army, Layout.TOURNAMENT, event="Winter Open", link=LINK).pages
    text = squeezed(page.extract_text())
    for words in ("Ada", "Winter Open", "380 of 500 points", "revision 7", checksum(army)):
        assert squeezed(words) in text
    assert [each.get_object()["/A"]["/URI"] for each in page["/Annots"]] == [LINK]


@every_layout
def test_every_page_has_its_number_and_the_lists_name(layout):
    squads = [{"unit": "Warden Squad", "custom_name": f"Squad {n}"} for n in range(45)]
    pages = pages_of(wardens(squads), layout)
    assert len(pages) > 1
    for number, page in enumerate(pages, 1):
        assert "BorderPatrol" in page
        assert f"Page{number}of{len(pages)}" in page


@every_layout
def test_no_unit_is_split_across_pages(layout):
    squads = [
        {"unit": "Warden Squad", "custom_name": f"Start{n}.", "options": [f"{4 + n % 6} x Warden"]}
        for n in range(45)
    ]
    pages = pages_of(wardens(squads), layout)
    counts = [(len(re.findall(r"Start\d+\.", page)), page.count("Everymodel")) for page in pages]
    assert all(starts == ends for starts, ends in counts)
    assert sum(starts for starts, _ in counts) == 45


@pytest.mark.parametrize("layout", [Layout.ROSTER, Layout.CARDS])
def test_a_long_rule_wraps_across_pages(layout):
    pages = pdf_of(wardens("[{unit: Oathkeeper}]"), layout).pages
    found = [re.findall(r"clause\d+", page.extract_text()) for page in pages]
    assert sum(map(bool, found)) > 1
    assert [word for page in found for word in page] == LONG_RULE.split()


def positions(page):
    found = []

    def visit(text, outer, inner, *_):
        if text.strip():
            found.append((text, outer[4] + inner[4], outer[5] + inner[5]))

    page.extract_text(visitor_text=visit)
    return found


@pytest.mark.parametrize("layout", [Layout.ROSTER, Layout.CARDS])
def test_a_unit_taller_than_a_page_runs_on(layout):
    notes = "\n".join(f"line{number}" for number in range(300))
    pages = pdf_of(wardens([{"unit": "Marshal", "notes": notes}]), layout).pages
    assert all(y > 0 for page in pages for _, _, y in positions(page))
    assert re.findall(r"line\d+", "\n".join(p.extract_text() for p in pages)) == notes.split()


@every_layout
def test_a_name_without_spaces_wraps(layout):
    army = wardens([{"unit": "Marshal", "custom_name": "Ж" * 200}], name="Ω" * 200)
    page = pdf_of(army, layout).pages[0]
    for letter in "ЖΩ":
        pieces = [(text, x, y) for text, x, y in positions(page) if letter in text]
        assert sum(text.count(letter) for text, _, _ in pieces) >= 200
        assert all(x < 595 and y > 0 and text.count(letter) < 200 for text, x, y in pieces)


@every_layout
def test_problems_and_house_rules_are_on_the_first_page(layout):
    army = strike_force(points=1500, waivers=["slots.max"], flyer_rules=True)
    sheet, first = sheet_of(army), pages_of(army, layout)[0]
    assert "Notlegal:1problem" in first
    assert squeezed(army.errors[0].message) in first
    assert len(sheet.declarations) >= 2
    assert all(squeezed(declaration) in first for declaration in sheet.declarations)


@every_layout
@pytest.mark.parametrize(
    "name",
    [
        '#import "x.typ" <b>$x$</b> *a* _b_ @c // \\u{41} `d` -- ~',
        "Žiżka Ærøskøbing Øß Ñu Việt Λόχος Ἀθῆναι Железные Їжаки",
    ],
)
def test_names_print_as_typed(layout, name):
    army = wardens([{"unit": "Marshal", "custom_name": name}], name=name, player=name)
    assert unprintable(sheet_of(army)) == ""
    assert pages_of(army, layout)[0].count(squeezed(name)) >= 4  # title, player, unit and footer


def test_a_character_that_the_fonts_lack_is_reported():
    first = pages_of(wardens(name="Waaagh 龍\u200d\u00a0🐉"), Layout.TOURNAMENT)[0]
    assert "Waaagh□□" in first
    assert "U+9F8DCJKUNIFIEDIDEOGRAPH-9F8D,U+1F409DRAGON.Abrowsercanprint" in first


@pytest.mark.parametrize("weight", ["regular", "bold"])
def test_the_fonts_have_every_character_that_is_listed(weight):
    def set_strictly(text):  # PDF/A refuses a character that no font has
        source = f'#text(font: "Source Sans 3", weight: "{weight}", sys.inputs.text)'.encode()
        options = {"sys_inputs": {"text": text}, "pdf_standards": "a-2b", "timestamp": 0}
        others = {"include_system_fonts": False, "include_embedded_fonts": False}
        return typst.compile(
            source, font_paths=typst.Fonts(font_paths=[FONTS], **others), **options
        )

    assert set_strictly(" ".join(sorted(printable()))).startswith(b"%PDF")
    with pytest.raises(typst.TypstError):
        set_strictly("龍")


def test_profiles_of_one_name_both_print_and_identical_ones_once():
    text = "".join(pages_of(wardens("[{unit: Warden Squad}, {unit: Veteran Squad}]")))
    assert "WardenInfantry444414183+" in text
    assert "WardenInfantry554414293+" in text
    assert "".join(pages_of(wardens())).count('Carbine18"45Assault2') == 1


def test_stat_columns_print_in_the_profile_types_order(corpus):
    army = strike_force(
        corpus("7e"),
        detachments=[{"codex": "Space Marines - Codex (2015)", "units": [{"unit": "Librarian"}]}],
    )
    assert "UnitTypeWSBSSTWIALdSaveLibrarianInfantry(Character)5444242103+" in pages_of(army)[0]


def test_identical_units_share_a_card():
    (page,) = pages_of(wardens("[{unit: Veteran Squad}, {unit: Veteran Squad}]"), Layout.CARDS)
    assert "2xVeteranSquad120pts" in page


@every_layout
def test_an_empty_list_prints(layout):
    (page,) = pages_of(evaluate(new_list(), shelf()), layout)
    assert "Untitledlist" in page


@pytest.mark.parametrize("layout", [Layout.TOURNAMENT, Layout.ROSTER])
def test_no_page_ends_with_a_detachments_heading(layout):
    def detachment(number):
        units = [{"unit": "Warden Squad", "notes": "Line\n" * (number % 5)}]
        return {"codex": "Wardens", "notes": "A preamble", "units": units}

    army = wardens(detachments=[detachment(number) for number in range(40)], waivers=["slots.min"])
    pages = pages_of(army, layout)
    assert len(pages) > 2
    for page in pages:
        assert "·revision7" not in page or "WardenSquad" in page.rpartition("·revision7")[2]
