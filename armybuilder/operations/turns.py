"""On SQLite, a process answers its requests one after another, in the order that they came.

Its threads share one core, and each statement hands that core to another thread. A write would then
hold the site's one lock for as long as the others took, and every request would finish late.
"""

from threading import Event, Lock

from django.core.exceptions import MiddlewareNotUsed
from django.db import connection
from django.http import HttpRequest, HttpResponse

from armybuilder.guards.rates import is_costly
from armybuilder.views import Handler

LONGEST_WAIT = 0.15  # seconds, so that a slow request holds up only the next, and not for long


class TakeTurns:
    def __init__(self, get_response: Handler) -> None:
        if connection.vendor != "sqlite":  # a server's answer is worth waiting for side by side
            raise MiddlewareNotUsed
        self.get_response = get_response
        self.lock = Lock()
        self.last_done = Event()
        self.last_done.set()

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if is_costly(request):  # it mostly waits, for Typst or for a hash
            return self.get_response(request)
        done = Event()
        with self.lock:
            ahead, self.last_done = self.last_done, done
        try:
            ahead.wait(LONGEST_WAIT)
            return self.get_response(request)
        finally:
            done.set()
