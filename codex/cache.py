"""Keeps the codexes in use ready, within a budget of memory."""

import gc
from collections.abc import Callable
from threading import Lock

from codex.schema import Codex, Pin

# In options, each about 2.5 kB with its traits. A codex grows as its options are visited.
OPTIONS_A_MEGABYTE = 400
BUDGET = 11_000
OVERGROWN = 18_000  # one codex of this weight starts afresh
LITTER = 2_000
ALWAYS_KEPT = 3  # so that the detachments of one list do not push each other out


class CodexCache:
    def __init__(self, assemble: Callable[[Pin], Codex], budget: int) -> None:
        self._assemble = assemble
        self.budget = budget
        self._kept: dict[Pin, Codex] = {}  # the latest used last
        self._litter = 0
        self._lock = Lock()

    def get(self, pin: Pin) -> Codex:
        codex = self._kept.get(pin)
        if codex is None or codex.weight > OVERGROWN:
            codex = self._assemble(pin)  # outside the lock, since it may wait for the database
        with self._lock:
            if pin in self._kept and self._kept[pin] is not codex:
                self._drop(pin)
            self._kept.pop(pin, None)
            self._kept[pin] = codex
            while len(self._kept) > ALWAYS_KEPT and self._weight() > self.budget:
                self._drop(next(iter(self._kept)))
            if self._litter > LITTER:
                # Options point at each other, and Python is slow to look for old cycles by itself.
                self._litter = 0
                gc.collect()
        return codex

    def _weight(self) -> int:
        return sum(codex.weight for codex in self._kept.values())

    def _drop(self, pin: Pin) -> None:
        self._litter += self._kept.pop(pin).weight

    def clear(self) -> None:
        with self._lock:
            self._kept.clear()
