"""Loose matching costs more the less a text matches, so a reading has only so long."""

from collections.abc import Iterator
from contextlib import contextmanager

from codex.clock import working_time
from codex.schema import DataError

MAX_SECONDS = 1.5  # of processor time; a 2,000-point list takes about a tenth in each book


class TooMuch(DataError):
    def __init__(self) -> None:
        super().__init__(
            "The text is too long, or too much of it is not in this army's codex. "
            "Check the army, and paste only the units and their options."
        )


class Effort:
    def __init__(self) -> None:
        self.end = working_time() + MAX_SECONDS
        self.grace = MAX_SECONDS

    def check(self) -> None:
        if working_time() > self.end:
            raise TooMuch

    @contextmanager
    def forgiven(self) -> Iterator[None]:
        """For the first visit to a unit, which is a part of opening its codex. A text could name
        every one, so there is only so much of this."""
        start = working_time()
        yield
        spent = min(self.grace, working_time() - start)
        self.grace, self.end = self.grace - spent, self.end + spent

    @contextmanager
    def paused(self) -> Iterator[None]:
        """For what the text is not to blame for, such as a codex's first opening."""
        left = self.end - working_time()
        yield
        self.end = working_time() + left
