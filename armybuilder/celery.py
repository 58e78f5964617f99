import os

from celery import Celery, signals

# Every way in (server, worker, command) imports the package, and so passes here first.
os.environ.setdefault("DJANGO_SETTINGS_MODULE", "armybuilder.settings")

app = Celery("armybuilder")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()


@signals.setup_logging.connect
def keep_our_logging(**_: object) -> None:
    """While this signal has a receiver, Celery leaves `settings.LOGGING` alone."""
