"""Beat's schedule, kept by the web process of a site that has no Redis."""

import logging
from threading import Thread
from time import sleep
from typing import Any

from django.conf import settings
from django.db import connection
from django.utils.module_loading import import_string

logger = logging.getLogger(__name__)


def start() -> None:
    """Every task may run twice at once, so several processes need not agree on who keeps time."""
    if not settings.REDIS_URL:
        for entry in settings.CELERY_BEAT_SCHEDULE.values():
            Thread(target=repeat, args=[entry], name="clock", daemon=True).start()


def repeat(entry: dict[str, Any]) -> None:
    while True:
        try:
            import_string(entry["task"]).run()
        except Exception:
            logger.exception("The task %s failed.", entry["task"])
        finally:
            connection.close()
        sleep(entry["schedule"])
