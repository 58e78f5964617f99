"""Reading a list from any kind of file."""

from codex.readers.files import BOOK_ROOTS, Source, placed
from codex.schema import DataError, Shelf
from rules.formats import list_files, pasted
from rules.formats.ros import reader
from rules.formats.ros.editions import Move, nearest_move
from rules.lists.document import ArmyList

READERS = {
    ".yaml": list_files.read_yaml,
    ".yml": list_files.read_yaml,
    ".json": list_files.read_json,
    ".ros": reader.read_roster,
    ".rosz": reader.read_roster,
    ".txt": pasted.read_text,
}


def read_any(source: Source, shelf: Shelf) -> ArmyList:
    """Raises `DataError`, naming the file, the place in it and the cause."""
    if source.suffix not in READERS:
        raise DataError(f"{source.name}: this is no list. We read {', '.join(READERS)} files.")
    if source.json_root in BOOK_ROOTS:
        raise DataError(f"{source.name}: this is game data, not a list.")
    read = reader.read_roster if source.json_root else READERS[source.suffix]
    try:
        army_list = read(source, shelf)
    except DataError as error:
        raise DataError(placed(error, source)) from error
    if not army_list.detachments:
        raise DataError(f"{source.name}: it holds no detachment.")
    return army_list


def move_to_nearest_books(source: Source, shelf: Shelf) -> Move | None:
    """For a roster that `read_any` refused for want of its books. None for any other file."""
    if not source.json_root and READERS.get(source.suffix) is not reader.read_roster:
        return None
    try:
        return nearest_move(reader.saved_roster(source), shelf)
    except DataError:
        return None
