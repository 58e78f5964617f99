"""How long jobs say where they are."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Never

from tqdm import tqdm

Progress = Callable[[str, int, int], None]  # the step, how much of it is done, and out of what


def silent(step: str, done: int, total: int) -> None:
    pass


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """One bar a step on standard error, and none until there is something to report."""
    bars: dict[str, tqdm[Never]] = {}

    def close() -> None:
        while bars:
            bars.popitem()[1].close()

    def show(step: str, done: int, total: int) -> None:
        if step not in bars:
            close()
            bars[step] = tqdm(desc=step, total=total, unit="", mininterval=0.5)
        bars[step].total = total
        bars[step].update(done - bars[step].n)

    try:
        yield show
    finally:
        close()
