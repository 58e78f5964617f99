"""When a server process collects its garbage.

A list's tree is full of cycles, so only the collector frees it. Straight after the answer is sent,
that takes about a millisecond. Left to pile up, the trees stop someone's request for 50.
"""

import gc
import sys
from itertools import count

from django.core.signals import request_finished

MOST_NEW_OBJECTS = 30_000  # within one request. Any fewer, and its tree would pass for long-lived
YOUNG_LOOKS = 11  # the last takes in what the others spared, which another thread was using
MOST_GROWTH = 1.1  # before a look at everything, which is slow


class Collector:
    def __init__(self) -> None:
        self.blocks = sys.getallocatedblocks()  # after the last look at everything
        self.looks = count(1)

    def collect(self, **_: object) -> None:
        if next(self.looks) % YOUNG_LOOKS:
            gc.collect(0)
            return
        gc.collect(1)
        if sys.getallocatedblocks() > self.blocks * MOST_GROWTH:
            gc.collect()
            self.blocks = sys.getallocatedblocks()


def collect_between_requests() -> None:
    gc.freeze()  # the code lives as long as the process, and need not be walked each time
    gc.set_threshold(MOST_NEW_OBJECTS)
    request_finished.connect(Collector().collect, weak=False)
