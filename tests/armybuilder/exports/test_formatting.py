"""A game's markup is drawn, and the same marks in what a player typed are not."""

from functools import cache
from io import BytesIO

import pytest
from django.template.loader import render_to_string
from pypdf import PdfReader

from armybuilder.core.markup import markup
from armybuilder.exports.layouts import Layout, Paper
from armybuilder.exports.pdf import unprintable
from armybuilder.play.pdf import write_reference
from armybuilder.sheet import sheet_of
from codex.readers.files import Source
from codex.store.folder import FolderShelf
from rules.evaluation import evaluate
from rules.formats.listfile import read_list
from tests.armybuilder.exports.lists import pdf_of, squeezed

TYPED = "My **own** ^^notes^^"
SYSTEM = """<gameSystem id="omens" name="Omens" revision="1" battleScribeVersion="2.03">
<forceEntries><forceEntry id="host" name="Host"/></forceEntries></gameSystem>"""
BOOK = """<catalogue id="heralds" name="Heralds" gameSystemId="omens" battleScribeVersion="2.03">
<selectionEntries><selectionEntry id="herald" name="Herald" type="model">
<profiles><profile id="horn" name="➤ Horn" typeName="Weapon"><characteristics>
  <characteristic name="AP" typeId="ap">5</characteristic>
  <characteristic name="Keywords" typeId="words">**Anti-^^Hero^^**</characteristic>
</characteristics></profile></profiles>
<rules><rule id="omen" name="Omen"><description><![CDATA[
A **^^Herald^^** picks <ins>one</ins> *gift*:
- Wrath ✦
- Calm <FACTION> #lorem(9)

| D6 | Fate |
| - | - |
| 1 | Doom<br>Gloom |
]]></description></rule></rules>
</selectionEntry></selectionEntries></catalogue>"""
WORDS = "AHeraldpicksonegift:•Wrath✦•Calm<FACTION>#lorem(9)D6Fate1DoomGloom"


@cache
def heralds():
    shelf = FolderShelf(Source("omens.gst", SYSTEM.encode()), Source("heralds.cat", BOOK.encode()))
    units = [{"unit": "Herald", "notes": TYPED}]
    detachment = {"type": "Host", "codex": "Heralds", "units": units}
    return evaluate(read_list({"name": TYPED, "detachments": [detachment]}, shelf), shelf)


def text_of(pdf):
    return squeezed("".join(page.extract_text() for page in pdf.pages))


@pytest.mark.parametrize("layout", [Layout.ROSTER, Layout.CARDS])
def test_in_a_pdf(layout):
    pdf = pdf_of(heralds(), layout)
    assert WORDS in text_of(pdf)
    assert "➤Horn5Anti-Hero" in text_of(pdf)
    assert squeezed(f"Notes: {TYPED}") in text_of(pdf)
    fonts = {each["/BaseFont"] for each in pdf.pages[0]["/Resources"]["/Font"].values()}
    assert any("SourceSans3-It" in each for each in fonts)


def test_in_the_reference():
    text = text_of(PdfReader(BytesIO(write_reference(TYPED, heralds().army, Paper.A4))))
    assert WORDS in text and squeezed(TYPED) in text


def test_in_a_page():
    sheet = sheet_of(heralds())
    [entry] = (each for role in sheet.detachments[0].roles for each in role.entries)
    context = {"entry": entry, "terms": entry.row.reference.terms}
    page = render_to_string("exports/parts.html#profiles", context)
    assert '<span class="capitals"><b>Herald</b></span> picks <u>one</u> <i>gift</i>:' in page
    assert '<b>Anti-</b><span class="capitals"><b>Hero</b></span>' in page
    assert '<span role="cell">Doom<br>Gloom</span>' in page
    assert "Calm &lt;FACTION&gt;" in page and TYPED in page


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("a < b\n\n4+*", "a &lt; b<br><br>4+*"),
        ('<b onclick="x()">a</b>', "<b>a</b>"),
        ("**<script>a</script>**", "<b>&lt;script&gt;a&lt;/script&gt;</b>"),
        ("&lt;img src=x&gt; [a](/b) {}", "&lt;img src=x&gt; a {}"),
    ],
)
def test_only_our_own_elements_reach_a_page(text, html):
    assert markup(text) == html


def test_the_symbols_of_the_games_print():
    assert unprintable("➤ ■ ▪ • ✦ ❖ ⬤ ⟝ ⟞ ・ ‑ ⁄ ½ ☠ ⚔ ⌖ \u200e\u00a0") == ""
