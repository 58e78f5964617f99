"""On SQLite, a process answers its requests in the order that they came.

Its threads share one core, and each statement hands that core to another. Requests that overlap
would all finish late, and a write would hold the site's one lock while the others ran. A single
thread is no way out, since a PDF would hold up every click. docs/performance.md has the figures.
"""

from threading import Event, Lock

from django.core.exceptions import MiddlewareNotUsed
from django.db import connection
from django.http import HttpRequest, HttpResponse

from armybuilder.core.guards.rates import is_costly
from armybuilder.core.views import Handler

LONGEST_WAIT = 0.15  # seconds, so that a slow request holds up only the next, and not for long


def take_turns(get_response: Handler) -> Handler:
    if connection.vendor != "sqlite":  # a server's answer is worth waiting for side by side
        raise MiddlewareNotUsed
    lock, last_done = Lock(), Event()
    last_done.set()

    def middleware(request: HttpRequest) -> HttpResponse:
        nonlocal last_done
        if is_costly(request):  # it mostly waits, for Typst or for a hash
            return get_response(request)
        done = Event()
        with lock:
            ahead, last_done = last_done, done
        try:
            ahead.wait(LONGEST_WAIT)
            return get_response(request)
        finally:
            done.set()

    return middleware
