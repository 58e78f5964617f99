"""Installing from an address, and seeing later whether it has newer data.

That goes by the files' content: some authors never change a revision's number.
"""

from collections.abc import Iterable, Sequence
from pathlib import PurePath

from django.utils import timezone

from codex import remote
from codex.models import Codex, Origin, Revision
from codex.progress import Progress, silent
from codex.readers import files
from codex.readers.files import Source
from codex.schema import DataError
from codex.store import services


def install(*, addresses: Sequence[str], progress: Progress = silent) -> list[services.Imported]:
    """As one import."""
    fetched = {remote.canonical(each): remote.download(each, progress) for each in addresses}
    places = [file for found in fetched.values() for file in found]
    books = services.import_data(places=places, progress=progress)
    for address, found in fetched.items():
        held, now = contents(found), timezone.now()
        state = {"taken": held, "published": held, "installed": now, "checked": now, "failure": ""}
        Origin.objects.update_or_create(address=address, defaults=state)
    return books


def contents(downloaded: Iterable[Source]) -> dict[str, str]:
    books = (book for file in downloaded for book in files.book_sources(file))
    return {book.digest: book.name for book in books}


def check(*, origin: Origin, progress: Progress = silent) -> None:
    """It installs nothing. An import that finished meanwhile knows better, and is left alone."""
    row = Origin.objects.filter(pk=origin.pk, installed=origin.installed)
    try:
        published = contents(remote.download(origin.address, progress))
    except DataError as error:
        row.update(checked=timezone.now(), failure=str(error))
    else:
        row.update(checked=timezone.now(), failure="", published=published)


def refused_books(origin: Origin) -> list[str]:
    """By its last import."""
    stored = Revision.objects.filter(pk__in=origin.taken).values_list("pk", flat=True)
    return names(origin.taken, origin.taken.keys() - set(stored))


def names(books: dict[str, str], digests: Iterable[str]) -> list[str]:
    return sorted(PurePath(books[digest]).stem for digest in digests)


def newer_books(origin: Origin) -> list[str]:
    """Those that have changed since its last import, unless they came here some other way."""
    changed = origin.published.keys() - origin.taken.keys()
    current = Codex.objects.values_list("current", "current__base") if changed else ()
    changed -= {digest for pair in current for digest in pair}
    return names(origin.published, changed)
