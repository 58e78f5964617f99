"""Getting at the bytes of users' files, within stated limits."""

import hashlib
import io
import json
import re
import zipfile
import zlib
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

from codex.schema import DataError

MEGABYTE = 1024 * 1024
MAX_FILE_SIZE = 32 * MEGABYTE
MAX_ARCHIVE_SIZE = 64 * MEGABYTE
MAX_UNPACKED_SIZE = 256 * MEGABYTE
MAX_ARCHIVE_FILES = 5_000

JSON = ".json"
BOOK_SUFFIXES = (".gst", ".cat", ".gstz", ".catz", JSON, ".yaml", ".yml")
ARCHIVE_SUFFIXES = (".zip", ".bsr")
ZIPPED_SUFFIXES = (".gstz", ".catz", ".rosz")
DIRECTORY_ENTRY = b"PK\x01\x02"
BOOK_ROOTS = ("gameSystem", "catalogue")
JSON_ROOT = re.compile(r'\s*\{[^{\[]*?"(gameSystem|catalogue|roster)"\s*:\s*\{')
OPENING = 4096  # bytes that tell what a JSON file holds


@dataclass(frozen=True)
class Source:
    """A file's name and content."""

    name: str
    content: bytes

    @property
    def suffix(self) -> str:
        return suffix_of(self.name)

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.content).hexdigest()[:32]

    @property
    def json_root(self) -> str:
        """What New Recruit's JSON says that it holds. Empty for our list files and all else."""
        opening = self.content[:OPENING]
        found = JSON_ROOT.match(opening.decode(json.detect_encoding(opening), errors="replace"))
        return found[1] if found else ""

    @property
    def may_be_book(self) -> bool:
        """Lists, rosters and a repository's settings are JSON too, and lie beside books."""
        return self.suffix != JSON or self.json_root in BOOK_ROOTS


def suffix_of(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


def placed(error: DataError, source: Source) -> str:
    """Its message, with the file's name first."""
    return str(error) if str(error).startswith(source.name) else f"{source.name}: {error}"


def check_size(name: str, size: int, limit: int = MAX_FILE_SIZE) -> None:
    if size > limit:
        raise DataError(f"{name}: it is larger than the limit of {limit // MEGABYTE} MB.")


def size_limit(name: str) -> int:
    return MAX_ARCHIVE_SIZE if suffix_of(name) in ARCHIVE_SUFFIXES else MAX_FILE_SIZE


def load(path: Path) -> Source:
    name = path.name.encode(errors="replace").decode()  # on disk, a name may be any bytes
    try:
        check_size(name, path.stat().st_size, size_limit(name))
        with path.open("rb") as file:
            content = file.read(size_limit(name) + 1)  # a pipe does not know its size
    except OSError as error:
        raise DataError(f"{path}: {error.strerror}.") from error
    check_size(name, len(content), size_limit(name))
    return Source(name, content)


def members(
    archive: Source, suffixes: Collection[str] | None = None, large: str = ""
) -> Iterator[Source]:
    """An archive's files, one at a time, without its folders and the systems' hidden files.
    The one named `large` is held only to the limit for them all."""
    # Counted before zipfile builds an object for each.
    if archive.content.count(DIRECTORY_ENTRY) > MAX_ARCHIVE_FILES:
        raise DataError(f"{archive.name}: it holds more than {MAX_ARCHIVE_FILES:,} files.")
    try:
        with zipfile.ZipFile(io.BytesIO(archive.content)) as opened:
            wanted = [
                member
                for member in opened.infolist()
                if not member.is_dir()
                and not is_hidden(member.filename)
                and (suffixes is None or suffix_of(member.filename) in suffixes)
            ]
            unpacked = sum(member.file_size for member in wanted)
            check_size(f"{archive.name}, unpacked", unpacked, MAX_UNPACKED_SIZE)
            for member in wanted:
                name = PurePosixPath(member.filename.replace("\\", "/")).name
                if not large or name != large:
                    check_size(f"{archive.name}: {name}, unpacked", member.file_size)
                # zipfile bounds each read for these methods alone.
                if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise DataError(f"{archive.name}: {name} is not packed as a plain zip.")
                with opened.open(member) as file:
                    yield Source(name, file.read(member.file_size + 1))
    except DataError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError) as error:
        cause = "the archive is damaged, cut off, locked or not a zip file"
        raise DataError(f"{archive.name}: {cause}.") from error


def is_hidden(name: str) -> bool:
    parts = PurePosixPath(name).parts
    return any(part == "__MACOSX" or part.startswith(".") for part in parts)


def unzipped(source: Source) -> Source:
    """The one document in a `.rosz`, `.catz` or `.gstz`, whatever it is called there."""
    if source.suffix not in ZIPPED_SUFFIXES and not source.content.startswith(b"PK\x03\x04"):
        return source
    plain = source.suffix.removesuffix("z")
    for suffixes in ([plain], None):
        found = members(source, suffixes)
        if first := next(found, None):
            if next(found, None):
                raise DataError(f"{source.name}: the archive holds several files, not one {plain}.")
            return Source(source.name, first.content)
    raise DataError(f"{source.name}: the archive is empty.")


def book_sources(file: Path | Source) -> Iterator[Source]:
    """The unpacked books in a file that a user gave."""
    source = load(file) if isinstance(file, Path) else file
    check_size(source.name, len(source.content), size_limit(source.name))
    if source.suffix in BOOK_SUFFIXES:
        yield unzipped(source)
    elif source.suffix in ARCHIVE_SUFFIXES:
        size = 0
        for member in members(source, BOOK_SUFFIXES):
            if member.may_be_book:
                book = unzipped(member)
                size += len(book.content)
                check_size(f"{source.name}, unpacked", size, MAX_UNPACKED_SIZE)
                yield book
        if not size:
            raise DataError(f"{source.name}: the archive holds no game data.")
    else:
        known = ", ".join(BOOK_SUFFIXES + ARCHIVE_SUFFIXES)
        raise DataError(f"{source.name}: this is no game data. We read {known} files.")


def data_files(path: Path) -> list[Path]:
    """The file itself, or the game data in and below a folder."""
    if not path.is_dir():
        return [path]
    return sorted(
        file
        for file in path.rglob("*")
        if suffix_of(file.name) in BOOK_SUFFIXES + ARCHIVE_SUFFIXES
        and not is_hidden(file.relative_to(path).as_posix())
        and file.is_file()
        and (suffix_of(file.name) != JSON or opening_of(file).may_be_book)
    )


def opening_of(path: Path) -> Source:
    try:
        with path.open("rb") as file:
            return Source(path.name, file.read(OPENING))
    except OSError as error:
        raise DataError(f"{path}: {error.strerror}.") from error
