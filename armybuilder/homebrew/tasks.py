from celery import shared_task

from armybuilder.homebrew import services


@shared_task
def prune() -> None:
    """Deleting a list or an account may leave revisions that nothing needs."""
    services.prune()
