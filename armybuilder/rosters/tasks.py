from celery import shared_task

from armybuilder.rosters import services


@shared_task
def purge_bin() -> None:
    services.purge_bin()
