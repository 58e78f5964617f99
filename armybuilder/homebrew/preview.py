"""What the editor shows beside the text: its first fault, or one of its datasheets."""

from typing import Any

from armybuilder.catalog.compiling import compile_book
from armybuilder.catalog.models import Homebrew
from armybuilder.library.datasheets import printed_unit
from codex.index.survey import Survey
from codex.readers.yaml.nodes import LineError
from codex.schema import Codex, DataError, Option


def preview(book: Homebrew, text: str, unit: str = "") -> dict[str, Any]:
    try:
        _, codex, shelf = compile_book(book, text)
        if book.faulty and text == book.text:
            Survey(codex)  # too slow for every keystroke, but it may be why the save failed
    except LineError as fault:
        lines = text.split("\n")
        quoted = lines[fault.line - 1].strip() if fault.line <= len(lines) else ""
        return {"fault": fault.cause, "line": fault.line, "quoted": quoted, "unit": unit}
    except DataError as error:
        return {"fault": str(error), "unit": unit}
    units = own_units(codex)
    shown = units.get(unit) or next(iter(units.values()), None)
    return {
        "codex": codex,
        "units": list(units),
        "unit": shown.name if shown else "",
        "sheet": shown and printed_unit(shown, shelf),
    }


def own_units(codex: Codex) -> dict[str, Option]:
    """In the file's order. One that is offered to detachments comes with its role."""
    offered = {each.entry.id: each for each in reversed(codex.root.choices.values())}
    entries = (each for each in codex.book.shared_entries if each.kind == "unit")
    return {each.name: offered.get(each.id) or Option(codex, each) for each in entries}
