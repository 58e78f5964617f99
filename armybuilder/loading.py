"""The one place that tunes Python's collector."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def loading_code() -> Iterator[None]:
    """Code lives as long as the process, so no collection need look through it.

    That would take a fifth of a command's time, and add 30 ms to each full collection.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def collect_rarely() -> None:
    """For a server: a click frees its own tree, so to look through it wastes 0.6 ms.

    Not for commands, where it would add a fifth to an import's memory.
    """
    gc.set_threshold(30_000)
