from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from armybuilder.rosters.access import OWNER_COOKIE
from armybuilder.views import Handler

COOKIE_LIFE = timedelta(days=400)  # the longest that browsers allow


def owner_cookie(get_response: Handler) -> Handler:
    """Send a new owner their cookie, and renew it whenever they change something."""

    def middleware(request: HttpRequest) -> HttpResponse:
        sent = request.COOKIES.get(OWNER_COOKIE)
        response = get_response(request)
        key = request.COOKIES.get(OWNER_COOKIE)
        if key and (key != sent or request.method == "POST"):
            response.set_cookie(
                OWNER_COOKIE,
                key,
                max_age=COOKIE_LIFE,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response

    return middleware
