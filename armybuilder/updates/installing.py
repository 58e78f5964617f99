"""The jobs that change a site's game data. They take turns."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.core.files import File
from django.core.files.storage import default_storage
from django.utils import timezone

from armybuilder.jobs import services as jobs
from armybuilder.jobs.models import Job
from codex import remote
from codex.errata import applying
from codex.models import Codex, Origin, Revision
from codex.readers.files import Source
from codex.schema import DataError
from codex.store import extracts, origins, services

LANE = "game data"
CHECKS_LANE = "newer game data"  # of its own, so that no import waits for a check
CHECK_LASTS = timedelta(hours=1)


def start_download(*, address: str) -> Job:
    """A second click finds the first one's job."""
    address = remote.canonical(address)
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
    title = f"{revision.codex}, to {revision.exact_label}"
    return jobs.start(work=choose, title=title, arguments={"digest": revision.pk}, lane=LANE)


def start_check(*, age: timedelta = CHECK_LASTS) -> Job | None:
    """Of the origins whose last check is older than that. One under way is not started again."""
    if job := Job.objects.unfinished().filter(lane=CHECKS_LANE).first():
        return job
    due = Origin.objects.filter(checked__lte=timezone.now() - age).values_list("pk", flat=True)
    if not due:
        return None
    title = "Looking for newer data"
    return jobs.start(work=check, title=title, arguments={"due": list(due)}, lane=CHECKS_LANE)


def check(job: Job, *, due: list[int]) -> None:
    for origin in Origin.objects.filter(pk__in=due):
        origins.check(origin=origin, progress=job.report)


def choose(job: Job, *, digest: str) -> list[dict[str, Any]]:
    try:
        return reported(services.make_current(digest=digest, progress=job.report))
    except DataError as error:
        raise DataError(f"{error} Nothing was changed.") from error


def install(job: Job, *, address: str = "") -> list[dict[str, Any]]:
    try:
        if address:
            books = origins.install(addresses=[address], progress=job.report)
        else:
            books = services.import_data(places=uploaded(job), progress=job.report)
    except DataError as error:
        raise DataError(f"{error} Nothing was installed.") from error
    return reported(books)


def reported(books: list[services.Imported]) -> list[dict[str, Any]]:
    return [
        {
            "name": book.listing.name,
            "system": book.listing.system,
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
