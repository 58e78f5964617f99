"""Keeps the codexes in use ready, within a budget of memory.

A few of the latest are kept, so that one look at every book costs no memory. A codex that is wanted
again soon after it was dropped is in play, and may take from the whole budget for as long as it is.
"""

from collections.abc import Callable
from math import inf
from threading import Lock
from time import monotonic

from cachetools import LRUCache, TTLCache

from codex.schema import Codex, Pin

# In options, each about 2.5 kB with its traits. A codex grows as its options are visited.
OPTIONS_A_MEGABYTE = 400
BUDGET = 11_000  # for the latest few, and all that a shelf has unless it is given more
OVERGROWN = 18_000  # one codex of this weight starts afresh
ROOMIER = 3  # times that for New Recruit's books, where one army alone may come to it
ALWAYS_KEPT = 3  # so that the detachments of one list do not push each other out
SOON = 120  # seconds


class CodexCache:
    def __init__(self, assemble: Callable[[Pin], Codex], budget: int) -> None:
        self._assemble = assemble
        few = max(min(budget, BUDGET), ALWAYS_KEPT)
        self._latest = LRUCache[Pin, Codex](few, lambda it: min(it.weight, few // ALWAYS_KEPT))
        self._in_play = TTLCache[Pin, Codex](budget, SOON, monotonic, lambda it: it.weight)
        self._used = TTLCache[Pin, bool](inf, SOON, monotonic)  # lately, whether kept or not
        self._lock = Lock()

    def get(self, pin: Pin) -> Codex:
        with self._lock:
            codex = self._latest.get(pin) or self._in_play.get(pin)
            in_play = pin in (self._in_play if codex else self._used)
        if codex is None or codex.weight > OVERGROWN * (ROOMIER if codex.new_recruit else 1):
            codex = self._assemble(pin)  # outside the lock, since it may wait for the database
        with self._lock:  # put in again each time, to be weighed again
            self._latest[pin], self._used[pin] = codex, True
            self._in_play.expire()
            self._in_play.pop(pin, None)
            if in_play and codex.weight <= self._in_play.maxsize:
                self._in_play[pin] = codex
        return codex

    def clear(self) -> None:
        with self._lock:
            for cache in (self._latest, self._in_play, self._used):
                cache.clear()
