"""The one place that changes the interpreter's settings. docs/performance.md has the figures."""

import gc
import sys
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


def tune_for_serving() -> None:
    """Not for commands, which have one thread and leave more garbage."""
    gc.set_threshold(10_000)  # a click frees its own tree, so to look through it is a waste
    sys.setswitchinterval(0.001)  # after each statement, a click waits this long for a busy thread
