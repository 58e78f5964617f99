"""Lists in and out of files: our list file, and BattleScribe's rosters."""

from pathlib import Path

from armybuilder.interchange import list_files, pasted, ros_reader
from armybuilder.interchange.ros_writer import write_ros, write_rosz
from codex.folder import BUNDLED, SKIRMISH, FolderShelf
from codex.readers.files import Source, placed
from codex.schema import DataError, Shelf
from rules.document import ArmyList

__all__ = ["READERS", "read_any", "shelf_for", "write_ros", "write_rosz"]

READERS = {
    ".yaml": list_files.read_yaml,
    ".yml": list_files.read_yaml,
    ".json": list_files.read_json,
    ".ros": ros_reader.read_roster,
    ".rosz": ros_reader.read_roster,
    ".txt": pasted.read_text,
}


def read_any(source: Source, shelf: Shelf) -> ArmyList:
    """Raises `DataError`, naming the file, the place in it and the cause."""
    if source.suffix not in READERS:
        raise DataError(f"{source.name}: this is no list. We read {', '.join(READERS)} files.")
    try:
        army_list = READERS[source.suffix](source, shelf)
    except DataError as error:
        raise DataError(placed(error, source)) from error
    if not army_list.detachments:
        raise DataError(f"{source.name}: it holds no detachment.")
    return army_list


def shelf_for(data: Path | None) -> Shelf:
    """For a command's `--data`: that folder and the bundled armies, or else what is installed."""
    if data is None:
        from codex.store import shelf  # needs Django, which the readers and writers do not

        return shelf
    if not data.exists():
        raise DataError(f"{data}: there is no such file or folder.")
    return FolderShelf(BUNDLED, SKIRMISH, data)
