"""Work that is mostly small is tried within its request, and is a job only if it proves large."""

from codex.clock import working_time
from codex.progress import Progress

SECONDS = 1  # of processor time


class Overdue(Exception):
    """The rest is for a job."""


def impatient() -> Progress:
    """Raises `Overdue` at the first report after the request's time is spent."""
    end = working_time() + SECONDS

    def report(step: str, done: int, total: int) -> None:
        if working_time() > end:
            raise Overdue

    return report
