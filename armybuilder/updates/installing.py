"""The jobs that change a site's game data. They take turns."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from django.core.files import File
from django.core.files.storage import default_storage

from armybuilder.jobs import services as jobs
from armybuilder.jobs.models import Job
from codex import remote
from codex.errata import applying
from codex.models import Codex, Revision
from codex.readers.files import Source
from codex.schema import DataError
from codex.store import extracts, services

LANE = "game data"


def start_download(*, address: str) -> Job:
    """A second click finds the first one's job."""
    arguments = {"address": address}
    if job := Job.objects.unfinished().filter(lane=LANE, arguments=arguments).first():
        return job
    preset = remote.PRESETS.get(address)
    title = f"{preset.title}, from {preset.repository}" if preset else address
    return jobs.start(work=install, title=title, arguments=arguments, lane=LANE)


def start_upload(*, files: Sequence[File[bytes]]) -> Job:
    first, *others = (file.name or "" for file in files)
    title = f"{first} and {len(others)} more" if others else first
    return jobs.start(work=install, title=title, files=files, lane=LANE)


def start_choice(*, revision: Revision) -> Job:
    title = f"{revision.codex}, to {revision.label}"
    return jobs.start(work=choose, title=title, arguments={"digest": revision.pk}, lane=LANE)


def choose(job: Job, *, digest: str) -> list[dict[str, Any]]:
    try:
        return reported(services.make_current(digest=digest, progress=job.report))
    except DataError as error:
        raise DataError(f"{error} Nothing was changed.") from error


def install(job: Job, *, address: str = "") -> list[dict[str, Any]]:
    try:
        sources = remote.download(address, job.report) if address else uploaded(job)
        books = services.import_data(places=sources, progress=job.report)
    except DataError as error:
        raise DataError(f"{error} Nothing was installed.") from error
    return reported(books)


def reported(books: list[services.Imported]) -> list[dict[str, Any]]:
    return [
        {
            "name": book.listing.name,
            "revision": book.listing.revision,
            "authors": book.listing.authors,
            "status": book.status,
            "warnings": book.warnings,
            "notices": book.notices,
            "refusal": book.refusal,
        }
        for book in books
    ]


def uploaded(job: Job) -> list[Source]:
    sources = []
    for name, stored in job.inputs:
        with default_storage.open(stored) as file:
            sources.append(Source(name, file.read()))
    return sources


def apply_errata(*, codex: Codex) -> None:
    """Lists are offered the new revision at once. A core has all its codexes to index anew."""
    applying.apply(codex_id=codex.pk)
    if not codex.core:
        services.reindex()
    if codex.core or extracts.lacking():
        jobs.start(work=refresh, title=f"Errata of {codex.name}", lane=LANE)


def refresh(job: Job) -> None:
    services.refresh(progress=job.report)
