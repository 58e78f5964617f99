from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api import auth
from armybuilder.api.fields import Plain
from armybuilder.events import access
from armybuilder.events.access import Viewer

events = extend_schema(tags=["events"])


def viewer(request: Request, slug: str) -> Viewer:
    """One list's token opens that list's entry, and no other of its owner's."""
    own = access.entered_from(auth.reachable(request)) if request.auth else None
    return access.viewer(request, slug, own)


def answer(
    request: Request, found: Viewer, shape: type[Plain], instance: Any, status: int = 200
) -> Response:
    context = {"request": request, "viewer": found}
    return Response(shape(instance, many=isinstance(instance, list), context=context).data, status)
