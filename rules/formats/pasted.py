"""A list as plain text in a file. With no preview to correct it in, all of it must be placed, and
none of it in doubt."""

import json

from codex.readers.files import Source, check_size
from codex.schema import DataError, Shelf
from rules.formats.listfile.names import quoted_names
from rules.formats.paste import Doubt, Finding, read_pasted
from rules.lists.document import ArmyList

MAX_SIZE = 1024 * 1024
MOST_FAULTS = 10


def read_text(source: Source, shelf: Shelf) -> tuple[ArmyList, list[str]]:
    """The list, and what a preview would have shown: the book taken, guesses, differing prices."""
    check_size(source.name, len(source.content), MAX_SIZE)
    try:
        text = source.content.decode(json.detect_encoding(source.content))
    except UnicodeDecodeError as error:
        line = source.content.count(b"\n", 0, error.start) + 1
        raise DataError(f"line {line}: this is not UTF-8 text. Save the file as UTF-8.") from error
    pasted = read_pasted(text, shelf)
    if faults := [*map(complaint, pasted.unplaced), *map(question, pasted.unanswered)]:
        raise DataError(" ".join(faults[:MOST_FAULTS]))
    taken = [f"The text is read as {pasted.book_label}."] if pasted.is_inferred else []
    return pasted.army_list, [*taken, *(f"Line {it.line}: {it.message}" for it in pasted.findings)]


def complaint(finding: Finding) -> str:
    names = [name for name, _ in finding.corrections]
    return f"line {finding.line}: {finding.message}" + (
        f" Did you mean {quoted_names(names)}?" if names else ""
    )


def question(doubt: Doubt) -> str:
    place = f"line {doubt.line}: " if doubt.line else ""
    choices = quoted_names([each.label for each in doubt.choices])
    return f"{place}{doubt.question} It reads as {choices}."
