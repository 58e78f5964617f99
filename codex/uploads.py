"""Imports that an administrator starts from a browser, and a worker may carry out."""

from __future__ import annotations

from collections.abc import Sequence
from uuid import uuid4

from django.core.files.storage import default_storage
from django.core.files.uploadedfile import UploadedFile

from codex import services
from codex.models import Upload
from codex.readers.files import Source
from codex.schema import DataError


def receive(*, upload: Upload, files: Sequence[UploadedFile[bytes]]) -> None:
    upload.files = [(file.name, default_storage.save(f"uploads/{uuid4()}", file)) for file in files]
    upload.save()


def install(*, upload_id: int) -> None:
    """Safe to run again, as when a worker dies and another takes over its task."""
    unfinished = Upload.objects.filter(
        pk=upload_id, state__in=(Upload.State.WAITING, Upload.State.RUNNING)
    )
    if not (upload := unfinished.first()):
        return

    def progress(step: str, done: int, total: int) -> None:
        unfinished.update(state=Upload.State.RUNNING, report=f"{step}: {done} of {total} files.")

    try:
        sources = [read(name, stored) for name, stored in upload.files]
        books = services.import_data(places=sources, progress=progress)
    except DataError as error:
        unfinished.update(state=Upload.State.FAILED, report=f"{error} Nothing was installed.")
    except Exception:
        unfinished.update(state=Upload.State.FAILED, report="The server's log has the cause.")
        raise
    else:
        unfinished.update(state=Upload.State.DONE, report=services.describe(books))
    finally:
        if not unfinished.exists():
            for _, stored in upload.files:
                default_storage.delete(stored)


def read(name: str, stored: str) -> Source:
    with default_storage.open(stored) as file:
        return Source(name, file.read())
