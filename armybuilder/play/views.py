from contextlib import closing

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from armybuilder.exports.layouts import Paper, read_setup
from armybuilder.exports.responses import LONGEST_FILE_NAME
from armybuilder.play.forms import OddsForm
from armybuilder.play.glance import at_a_glance
from armybuilder.play.odds import odds_page
from armybuilder.play.pdf import write_reference
from armybuilder.play.play import cards
from armybuilder.play.visits import Visit, visiting
from codex.store.database import shelf
from rules.evaluation import evaluate

DARK = "#161c22"


@visiting
def odds(request: HttpRequest, visit: Visit) -> HttpResponse:
    army = visit.army
    if army.roster.forces and not army.game.odds:
        raise Http404
    context: dict[str, object] = {"visit": visit, "page": "odds"}
    if army.game.odds and army.units:
        form = OddsForm(request.GET, army, army.game.odds)
        context |= {"form": form, **(odds_page(form) if form.is_valid() else {})}
    return render(request, "play/odds.html", context)


@visiting
def glance(request: HttpRequest, visit: Visit, unit_id: str) -> HttpResponse:
    """For the builder's open unit, which asks once its click is answered."""
    army = visit.army_around(unit_id)
    with closing(army.roster):
        if unit_id not in army.units or not army.game.odds:
            raise Http404
        context = {"visit": visit, **at_a_glance(army.units[unit_id], army, army.game.odds)}
        return HttpResponse(render_to_string("play/glance.html", context))


@visiting
def reference(request: HttpRequest, visit: Visit) -> HttpResponse:
    sections = visit.army.briefing.reference()
    context = {"visit": visit, "page": "reference", "sections": sections, "papers": list(Paper)}
    return render(request, "play/reference.html", context)


@visiting
def reference_pdf(request: HttpRequest, visit: Visit) -> HttpResponse:
    paper = read_setup(None, request.GET.get("paper")).paper
    pdf = write_reference(visit.name, visit.army, paper)
    name = slugify(visit.name, allow_unicode=True)[:LONGEST_FILE_NAME] or "army"
    disposition = str(content_disposition_header(False, f"{name}-reference.pdf"))
    return HttpResponse(pdf, "application/pdf", headers={"Content-Disposition": disposition})


@visiting
def play(request: HttpRequest, visit: Visit) -> HttpResponse:
    evaluation = evaluate(visit.army_list, shelf, visit.event)
    context = {
        "visit": visit,
        "page": "play",
        "cards": cards(evaluation),
        "waiting": evaluation.army.briefing.waiting(),
        "scores": evaluation.army.briefing.scores(),
        "memos": evaluation.army.briefing.army_memos(),
    }
    return render(request, "play/play.html", context)


def manifest(name: str, start: str) -> JsonResponse:
    icons = [
        {"src": static(f"play/icon-{size}.png"), "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    app = {"name": name, "start_url": start, "scope": "/", "display": "standalone"}
    look = {"icons": icons, "theme_color": DARK, "background_color": DARK}
    return JsonResponse(app | look, content_type="application/manifest+json")


@require_safe
def site_manifest(request: HttpRequest) -> HttpResponse:
    return manifest("Army Builder", "/")


@visiting
def play_manifest(request: HttpRequest, visit: Visit) -> HttpResponse:
    """Installed from here, the icon opens this army's play view, with or without a connection."""
    return manifest(visit.name, f"{visit.base}play/")
