"""What an administrator may give as a source, and the files that it stands for."""

from pathlib import PurePosixPath
from typing import NamedTuple
from urllib.parse import quote, unquote

from codex.progress import Progress, silent
from codex.readers import files, xml
from codex.readers.files import Source
from codex.remote.github import Repository
from codex.remote.http import Fetcher, following, parsed
from codex.schema import DataError
from rules.games.registry import GAMES

MAX_INDEXED_FILES = 500
INDEX_SUFFIXES = (".bsi", ".xml")
DATA_SUFFIXES = files.BOOK_SUFFIXES + files.ARCHIVE_SUFFIXES


class KnownRepository(NamedTuple):
    title: str
    repository: Repository


PRESETS = {
    game.id: KnownRepository(game.name, repository)
    for game in GAMES
    if (repository := Repository.named(game.repository))
} | {
    # Games of which we have only the data.
    "heresy3": KnownRepository(
        "The Horus Heresy", Repository("BSData", "horus-heresy-3rd-edition")
    ),
}


def repository_at(address: str) -> Repository | None:
    preset = PRESETS.get(address.lower())
    return preset.repository if preset else Repository.named(address)


def canonical(address: str) -> str:
    """One spelling for a source, however it was typed: a preset's key, if it is one's."""
    if not (repository := repository_at(address.strip())):
        return address.strip()
    named = Repository(repository.owner.lower(), repository.name.lower(), repository.ref)
    presets = (key for key, it in PRESETS.items() if str(it.repository).lower() == str(named))
    return next(presets, str(repository))


def file_name(url: str) -> str:
    return PurePosixPath(unquote(parsed(url).path).replace("\0", "")).name


def check_address(address: str) -> None:
    """As far as can be told without the network."""
    if repository_at(address):
        return
    suffix = files.suffix_of(file_name(address)) if "://" in address else ""
    if suffix not in INDEX_SUFFIXES + DATA_SUFFIXES:
        raise DataError(
            f"“{address[:100]}” is neither a GitHub repository, such as owner/name or "
            "owner/name@tag, nor the https address of a .bsi, .bsr or other data file."
        )


def download(address: str, progress: Progress = silent) -> list[Source]:
    """`address` is a preset's key, a GitHub repository, or the address of a file."""
    address = address.strip()
    check_address(address)
    progress("Downloading, in MB", 0, 0)
    if repository := repository_at(address):
        return repository.download(progress)
    fetcher = Fetcher()
    source = Source(file_name(address), fetcher.get(address, progress))
    if source.suffix not in INDEX_SUFFIXES:
        return [source]
    found, urls = [], indexed(source, address)
    for done, url in enumerate(urls):
        progress("Downloading files", done, len(urls))
        found.append(Source(file_name(url), fetcher.get(url)))
    return found


def indexed(index: Source, address: str) -> list[str]:
    """Its files lie beside the address as it was given: a redirect may end at a one-time link."""
    root = xml.parse(files.unzipped(index))
    entries = (entry.get("filePath", "") for entry in root.iter("{*}dataIndexEntry"))
    listed = [quote(path.replace("\\", "/"), safe="%/:") for path in entries if path]
    listed = listed or [(each.text or "").strip() for each in root.iter("{*}repositoryUrl")]
    if len(listed) > MAX_INDEXED_FILES:
        raise DataError(f"{index.name}: it lists more than {MAX_INDEXED_FILES} files.")
    urls = dict.fromkeys(following(address, each) for each in listed)
    if data := [url for url in urls if files.suffix_of(file_name(url)) in DATA_SUFFIXES]:
        return data
    raise DataError(f"{index.name}: it lists no game data.")
