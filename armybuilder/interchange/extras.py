"""What we know of a list and a roster file has no place for: joins, transports, deployment.

It travels as JSON in an XML processing instruction, which no schema sees and other tools ignore.
"""

import json

import msgspec
from lxml import etree

from codex.readers.xml import Element
from codex.schema import DataError
from rules.document import Name, Names, Particulars, Selection
from rules.validation import convert

TARGET = "army-builder"


class Extras(msgspec.Struct, omit_defaults=True):
    """Selections and forces go by their ids in the roster file."""

    player: Name = ""
    flyer_rules: bool = False
    waivers: Names = ()
    rulings: dict[Name, bool] = {}
    systems: dict[str, Name] = {}  # of the forces whose core is not the roster's
    benches: dict[str, tuple[Selection, ...]] = {}  # which other tools would count
    particulars: dict[str, Particulars] = {}
    defaults: set[str] = set()
    dropped: dict[str, list[tuple[str, Name]]] = {}  # the entry and name of each


def read_extras(root: Element) -> Extras | None:
    for instruction in root:
        if isinstance(instruction, etree._ProcessingInstruction) and instruction.target == TARGET:
            try:
                data = json.loads(instruction.text or "")
            except (ValueError, RecursionError) as error:
                raise DataError(f"line {instruction.sourceline}: its notes are damaged.") from error
            extras: Extras = convert(data, Extras, f"line {instruction.sourceline}")
            return extras
    return None


def write_extras(root: Element, extras: Extras) -> None:
    text = msgspec.json.encode(extras, order="sorted").decode()
    root.append(etree.ProcessingInstruction(TARGET, text.replace(">", "\\u003e")))
