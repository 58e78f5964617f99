"""When a server process collects its garbage.

A list's tree is full of cycles, so only the collector frees it. A look in the middle of a request
finds the tree in use and takes it for long-lived, and then it takes a slow, full look to free it.
So Python keeps its own schedule only while no request is being answered.
"""

import gc
from threading import get_ident

from django.core.signals import request_finished, request_started

# New objects before a look.
WHEN_IDLE = 700
WHEN_BUSY = 30_000  # for a process that is never idle

answering: set[int] = set()  # threads


def collect_between_requests() -> None:
    gc.freeze()  # the code lives as long as the process, and need not be walked each time
    request_started.connect(begin)
    request_finished.connect(end)


def begin(**_: object) -> None:
    answering.add(get_ident())
    gc.set_threshold(WHEN_BUSY)


def end(**_: object) -> None:
    answering.discard(get_ident())
    if not answering:
        gc.set_threshold(WHEN_IDLE)
