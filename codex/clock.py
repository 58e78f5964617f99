"""The clock for work that has only so long."""

import gc
from threading import local
from time import thread_time

OLDEST = 2  # the generation of a full collection


class Collections(local):
    """What full collections of garbage have cost this thread."""

    seconds = began = 0.0

    def note(self, phase: str, info: dict[str, int]) -> None:
        if info["generation"] != OLDEST:
            return
        if phase == "start":
            self.began = thread_time()
        else:
            self.seconds += thread_time() - self.began


collections = Collections()
gc.callbacks.append(collections.note)


def working_time() -> float:
    """This thread's processor time, less its full collections of garbage. With many codexes open
    one of them takes longer than a search may, and which request it falls on is chance."""
    return thread_time() - collections.seconds
