"""What a visitor is told while the database is down."""

import sys

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.views import defaults

RETRY_SECONDS = 10


def server_error(request: HttpRequest) -> HttpResponse:
    """As the handler of 500s it hears of a middleware's failure too, not only of a view's."""
    if not isinstance(sys.exception(), OperationalError | InterfaceError):
        return defaults.server_error(request)
    headers = {"Retry-After": str(RETRY_SECONDS), "Cache-Control": "no-store"}
    if request.path.startswith("/api/"):
        error = "The database does not answer. Try again shortly."
        return JsonResponse({"error": error}, status=503, headers=headers)
    reloads = request.method == "GET"
    if reloads:
        headers["Refresh"] = str(RETRY_SECONDS)
    # Drawn without the request, whose user and messages are in the database.
    page = render_to_string("503.html", {"reloads": reloads})
    return HttpResponse(page, status=503, headers=headers)
