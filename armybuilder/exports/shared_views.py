"""What anyone with a share link may see. Nothing here is given the list's id."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from hashlib import sha256

from django.contrib.messages import get_messages
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.urls import reverse
from django.utils.cache import get_conditional_response, patch_cache_control
from django.views.decorators.http import require_safe

from armybuilder.core.release import release
from armybuilder.exports.formats import Export
from armybuilder.exports.layouts import Layout
from armybuilder.exports.responses import export_of, file_response, print_response, refusing
from armybuilder.lists.access import SharedList, shared_list
from armybuilder.lists.models import share_path
from armybuilder.sheet import sheet_of
from codex.store.database import shelf
from rules.evaluation import evaluate


def answer(
    request: HttpRequest,
    shared: SharedList,
    draw: Callable[[], HttpResponse],
    *varies: object,
) -> HttpResponse:
    """A browser keeps its copy but asks each time, so a withdrawn link stops at once."""
    event = shared.stored.event_name, shared.stored.event_rules
    state = (release(), request.get_full_path(), shared.version, shared.fixed, event, *varies)
    etag = f'W/"{sha256(repr(state).encode()).hexdigest()[:32]}"'
    if get_messages(request):  # the kept copy lacks them, and this one must not show them twice
        response = draw()
        patch_cache_control(response, no_store=True)
    else:
        response = get_conditional_response(request, etag) or draw()
        response["ETag"] = etag
    response["X-Robots-Tag"] = "noindex, nofollow"
    patch_cache_control(response, private=True, no_cache=True)
    return response


def answer_with(
    request: HttpRequest, token: str, draw: Callable[[Export], HttpResponse]
) -> HttpResponse:
    shared = shared_list(token)

    def drawn() -> HttpResponse:
        return draw(export_of(request, shared.stored, shared.army_list, shared.version))

    return answer(request, shared, drawn)


@require_safe
@refusing
def share(request: HttpRequest, token: str) -> HttpResponse:
    shared = shared_list(token)

    def draw() -> HttpResponse:
        evaluation = evaluate(shared.army_list, shelf, shared.stored.event_rules)
        with closing(evaluation.roster):
            sheet = sheet_of(evaluation, event=shared.stored.event_name)
        context = {
            "sheet": sheet,
            "game": evaluation.army.game,
            "token": token,
            "address": request.build_absolute_uri(share_path(token)),
            "fixed_version": shared.fixed and shared.version,
            "layouts": list(Layout),
        }
        return render(request, "exports/share.html", context)

    get_token(request)  # the page's form is good only with this visitor's CSRF secret
    return answer(request, shared, draw, request.META["CSRF_COOKIE"], request.user.pk)


@require_safe
@refusing
def shared_print(request: HttpRequest, token: str) -> HttpResponse:
    back, pdf = share_path(token), reverse("exports:shared_file", args=[token, "pdf"])
    return answer_with(request, token, partial(print_response, request, back=back, pdf=pdf))


@require_safe
@refusing
def shared_file(request: HttpRequest, token: str, format: str) -> HttpResponse:
    return answer_with(request, token, partial(file_response, suffix=format, attachment=False))
