from uuid import UUID

from celery import shared_task

from armybuilder.jobs import services


@shared_task
def run(job_id: str) -> None:
    services.run(job_id=UUID(job_id))


@shared_task
def tend() -> None:
    services.revive()
    services.purge()
