"""What there is to say about a list, in plain values. Every page, PDF and text is drawn from
one sheet and adds only its layout, so that no two can disagree."""

from armybuilder.sheet.build import sheet_of
from armybuilder.sheet.checksum import checksum
from armybuilder.sheet.parts import Sheet

__all__ = ["Sheet", "checksum", "sheet_of"]
