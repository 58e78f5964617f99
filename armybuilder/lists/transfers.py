"""A player's import or archive: at once if it is small, and otherwise as a job."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from pathlib import PurePath
from shutil import copyfileobj
from tempfile import TemporaryFile
from typing import IO, Any
from uuid import UUID, uuid4
from zipfile import ZipFile

import msgspec
from django.core.files import File
from django.core.files.storage import default_storage

from armybuilder.jobs import services as jobs
from armybuilder.jobs.models import Job, JobQuerySet
from armybuilder.jobs.patience import Overdue, impatient
from armybuilder.lists.archive import write_archive
from armybuilder.lists.importing import ImportReport, import_files, printable
from armybuilder.lists.models import Owner
from codex.readers.files import Source
from codex.schema import DataError

LANE = "players' archives"  # one at a time, so that they never hold up other jobs
BUNDLE = "parts"  # a job has one file, so an archive's parts are kept in this


def transfers_of(owner_id: int) -> JobQuerySet:
    return Job.objects.filter(lane=LANE, arguments__owner_id=owner_id)


def import_uploads(*, owner: Owner, files: Sequence[File[bytes]]) -> ImportReport | Job:
    if transfers_of(owner.pk).unfinished().filter(arguments__has_key="key").exists():
        raise DataError("Your last import is still under way. Try again when it is done.")
    key, sources = uuid4(), (Source(str(file), file.read()) for file in files)
    try:
        return import_files(owner=owner, files=sources, key=key, progress=impatient())
    except Overdue:
        arguments = {"owner_id": owner.pk, "key": str(key)}
        return jobs.start(
            work=finish_import, title="Import lists", arguments=arguments, files=files, lane=LANE
        )


def finish_import(job: Job, *, owner_id: int, key: str) -> Any:
    sources = (Source(name, read_stored(stored)) for name, stored in job.inputs)
    imported = import_files(
        owner=owner_with(owner_id), files=sources, key=UUID(key), progress=job.report
    )
    imported.errors = list(map(printable, imported.errors))  # PostgreSQL's JSON takes no NUL
    return msgspec.to_builtins(imported)


def read_stored(name: str) -> bytes:
    with default_storage.open(name) as file:
        return bytes(file.read())


def archive_of(*, owner: Owner) -> File[bytes] | Job:
    """A job takes the place of the last one, and a second click finds the first one's."""
    arguments = {"owner_id": owner.pk}
    earlier = transfers_of(owner.pk).exclude(arguments__has_key="key")
    if job := earlier.unfinished().first():
        return job
    with suppress(Overdue):
        whole, *more = write_archive(owner=owner, progress=impatient())
        if not more:
            return whole
    for job in earlier:
        jobs.discard(job=job)
    return jobs.start(
        work=make_archive, title="Download everything", arguments=arguments, lane=LANE
    )


def make_archive(job: Job, *, owner_id: int) -> File[bytes]:
    parts = write_archive(owner=owner_with(owner_id), progress=job.report)
    if len(parts) == 1:
        return parts[0]
    with ZipFile(file := TemporaryFile(), "w") as bundle:
        for part in parts:
            with part, bundle.open(str(part), "w") as member:
                copyfileobj(part, member)
    return File(file, f"{BUNDLE}.zip")


def parts_of(job: Job) -> list[str]:
    """Their names, if its archive is in parts."""
    if not PurePath(job.file.name or "").name.startswith(BUNDLE):  # storage may add to a name
        return []
    with ZipFile(job.file.path) as bundle:
        return bundle.namelist()


def open_part(job: Job, name: str) -> IO[bytes]:
    with ZipFile(job.file.path) as bundle:
        return bundle.open(name)  # which keeps the file open


def owner_with(owner_id: int) -> Owner:
    if owner := Owner.objects.filter(pk=owner_id).first():
        return owner
    raise DataError("The account has been deleted.")


def discard_transfers(instance: Owner, **_: object) -> None:
    """An account's archive goes with it."""
    for job in transfers_of(instance.pk):
        jobs.discard(job=job)
