"""Keeps the codexes in use ready, within a budget of memory.

A few of the latest are kept, so that one look at every book costs no memory. A codex that is wanted
again soon after it was dropped is in play, and may take from the whole budget for as long as it is.
"""

import gc
from collections.abc import Callable
from threading import Lock
from time import monotonic

from codex.schema import Codex, Pin

# In options, each about 2.5 kB with its traits. A codex grows as its options are visited.
OPTIONS_A_MEGABYTE = 400
BUDGET = 11_000  # for the latest few, and all that a shelf has unless it is given more
OVERGROWN = 18_000  # one codex of this weight starts afresh
LITTER = 2_000
LITTER_SHARE = 0.25  # of what is kept
ALWAYS_KEPT = 3  # so that the detachments of one list do not push each other out
SOON = 120  # seconds


class CodexCache:
    def __init__(self, assemble: Callable[[Pin], Codex], budget: int) -> None:
        self._assemble = assemble
        self.budget = budget
        self._kept: dict[Pin, Codex] = {}  # the latest used last
        self._used: dict[Pin, float] = {}  # when, of those used lately, whether kept or not
        self._in_play: set[Pin] = set()
        self._litter = 0
        self._lock = Lock()

    def get(self, pin: Pin) -> Codex:
        codex = self._kept.get(pin)
        if codex is None or codex.weight > OVERGROWN:
            codex = self._assemble(pin)  # outside the lock, since it may wait for the database
        with self._lock:
            self._note_use(pin)
            if pin in self._kept and self._kept[pin] is not codex:
                self._drop(pin)
            self._kept.pop(pin, None)
            self._kept[pin] = codex
            self._trim()
        return codex

    def _note_use(self, pin: Pin) -> None:
        now = monotonic()
        while self._used and now - self._used[oldest := next(iter(self._used))] > SOON:
            del self._used[oldest]
            self._in_play.discard(oldest)
        if self._used.pop(pin, None) is not None and pin not in self._kept:
            self._in_play.add(pin)
        self._used[pin] = now

    def _trim(self) -> None:
        weight = self._weight()
        for pin in list(self._kept)[:-ALWAYS_KEPT]:
            if weight > self.budget or (weight > BUDGET and pin not in self._in_play):
                weight -= self._drop(pin)
        # Options point at each other, and Python is slow to look for old cycles by itself.
        # A look takes as long as what is kept is large, so a large cache looks less often.
        if self._litter > max(LITTER, weight * LITTER_SHARE):
            self._litter = 0
            gc.collect()

    def _weight(self) -> int:
        return sum(codex.weight for codex in self._kept.values())

    def _drop(self, pin: Pin) -> int:
        weight = self._kept.pop(pin).weight
        self._litter += weight
        return weight

    def clear(self) -> None:
        with self._lock:
            self._kept.clear()
            self._used.clear()
            self._in_play.clear()
