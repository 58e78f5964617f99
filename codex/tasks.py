from celery import shared_task

from codex import uploads


@shared_task
def import_data(upload_id: int) -> None:
    uploads.install(upload_id=upload_id)
