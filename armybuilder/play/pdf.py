"""The quick reference as a PDF. As with a roster, all its text reaches Typst as JSON."""

from pathlib import Path

from armybuilder.exports.layouts import Paper
from armybuilder.exports.pdf import for_typst, unprintable
from armybuilder.exports.typesetter import typeset
from armybuilder.exports.weight import check_weight
from rules.army.army import Army

MAIN = Path(__file__).parent / "typst" / "reference.typ"


def write_reference(name: str, army: Army, paper: Paper) -> bytes:
    system = next((force.codex.core.listing.name for force in army.roster.forces), "")
    content = {"name": name, "system": system, "sections": army.briefing.reference()}
    check_weight(content, passes=3)
    inputs = {"paper": paper.value, "unprintable": unprintable(content), **for_typst(content)}
    return typeset(MAIN, inputs)
