"""Reading a list from any kind of file."""

from msgspec.structs import replace

from codex.readers.files import BOOK_ROOTS, Source, placed
from codex.schema import DataError, Shelf
from rules.formats import list_files, pasted
from rules.formats.ros import reader
from rules.formats.ros.editions import Move, nearest_move
from rules.lists.document import MAX_NOTES, ArmyList

READERS = {
    ".yaml": list_files.read_yaml,
    ".yml": list_files.read_yaml,
    ".json": list_files.read_json,
    ".ros": reader.read_roster,
    ".rosz": reader.read_roster,
}
TEXT = ".txt"
SUFFIXES = (*READERS, TEXT)


def read_any(source: Source, shelf: Shelf) -> ArmyList:
    """What there is to say of how a text was read goes into the list's notes."""
    army_list, remarks = read_with_remarks(source, shelf)
    if not remarks:
        return army_list
    notes = "\n".join(filter(None, (army_list.notes, "When it was read from text:", *remarks)))
    return replace(army_list, notes=notes[:MAX_NOTES])


def read_with_remarks(source: Source, shelf: Shelf) -> tuple[ArmyList, list[str]]:
    """Raises `DataError`, naming the file, the place in it and the cause."""
    if source.suffix not in SUFFIXES:
        raise DataError(f"{source.name}: this is no list. We read {', '.join(SUFFIXES)} files.")
    if source.json_root in BOOK_ROOTS:
        raise DataError(f"{source.name}: this is game data, not a list.")
    try:
        if source.suffix == TEXT:
            army_list, remarks = pasted.read_text(source, shelf)
        else:
            read = reader.read_roster if source.json_root else READERS[source.suffix]
            army_list, remarks = read(source, shelf), []
    except DataError as error:
        raise DataError(placed(error, source)) from error
    if not army_list.detachments:
        raise DataError(f"{source.name}: it holds no detachment.")
    return army_list, remarks


def move_to_nearest_books(source: Source, shelf: Shelf) -> Move | None:
    """For a roster that `read_any` refused for want of its books. None for any other file."""
    if not source.json_root and READERS.get(source.suffix) is not reader.read_roster:
        return None
    try:
        return nearest_move(reader.saved_roster(source), shelf)
    except DataError:
        return None
