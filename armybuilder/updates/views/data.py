"""The administrator's pages: creating the first one, and installing and choosing game data."""

from collections import Counter
from datetime import timedelta
from itertools import groupby
from uuid import UUID

from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.decorators import login_required, permission_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_safe

from armybuilder.accounts.forms import SignUpForm
from armybuilder.core.views import form_page, posted
from armybuilder.jobs import services as jobs
from armybuilder.jobs.models import Job, State
from armybuilder.updates import cards, first_start, installing
from armybuilder.updates.forms import AddressForm, UploadForm
from codex.models import Codex, Erratum
from codex.store import services

RECENT_JOBS = 8
FIRST = {"refused": 0, "unchanged": 2}  # in an import's report

may_install = permission_required("codex.add_codex", raise_exception=True)


@form_page
@never_cache
@sensitive_post_parameters()
def set_up(request: HttpRequest, key: str) -> HttpResponse:
    if not first_start.links_with(key).exists():
        raise Http404
    form = SignUpForm(posted(request))
    if form.is_valid():
        if not (user := first_start.create_administrator(key=key, form=form)):
            raise Http404
        login(request, user)
        return redirect("updates:data")
    return render(request, "updates/set_up.html", {"form": form})


@form_page
@never_cache
@login_required
@may_install
def data(request: HttpRequest) -> HttpResponse:
    if "check" in request.POST:
        check = installing.start_check(age=timedelta())
        return redirect("updates:job", check.pk) if check else redirect("updates:data")
    is_download = "address" in request.POST
    address = AddressForm(request.POST if is_download else None)
    is_upload = request.method == "POST" and not is_download
    upload = UploadForm(request.POST, request.FILES) if is_upload else UploadForm()
    if address.is_valid():
        return redirect("updates:job", installing.start_download(**address.cleaned_data).pk)
    if upload.is_valid():
        files = upload.cleaned_data["files_sent"]
        return redirect("updates:job", installing.start_upload(files=files).pk)
    jobs.revive()
    books = Codex.objects.select_related("system", "current")
    books = books.order_by("-system__bundled", "system__name", "system", "-core", "name")
    context = {
        "cards": cards.origin_cards(),
        "check": installing.start_check(),
        "unknown": cards.books_by_unknown_word(books),
        "address": address,
        "upload": upload,
        "jobs": Job.objects.filter(lane=installing.LANE).defer("result")[:RECENT_JOBS],
        "systems": [(system, list(found)) for system, found in groupby(books, lambda b: b.system)],
        "retired": set(Codex.objects.retired()),
        "noticed": [each for each in Erratum.objects.select_related("codex") if each.notice],
    }
    status = 400 if request.method == "POST" else 200
    return render(request, "updates/data.html", context, status=status)


@form_page
@never_cache
@login_required
@may_install
def book(request: HttpRequest, codex_id: int) -> HttpResponse:
    """Which of a book's revisions is current, and whether it is offered at all."""
    codex = get_object_or_404(Codex.objects.select_related("system", "current"), pk=codex_id)
    revisions = codex.revisions.filter(base=None)  # errata are laid over whichever is chosen
    if digest := request.POST.get("revision"):
        revision = next((each for each in revisions if each.pk == digest), None)
        if not revision:
            raise Http404
        return redirect("updates:job", installing.start_choice(revision=revision).pk)
    if "retire" in request.POST:
        services.retire(codex=codex)
        messages.success(request, f"{codex} is retired. The lists that have it keep it.")
    elif "bring_back" in request.POST:
        services.bring_back(codex=codex)
        messages.success(request, f"{codex} is on offer again.")
    if request.method == "POST":
        return redirect("updates:book", codex_id)
    context = {
        "book": codex,
        "revisions": revisions,
        "is_retired": Codex.objects.retired().contains(codex),
    }
    return render(request, "updates/book.html", context)


@require_safe
@never_cache
@login_required
@may_install
def job(request: HttpRequest, job_id: UUID) -> HttpResponse:
    job = get_object_or_404(Job, pk=job_id, lane__in=(installing.LANE, installing.CHECKS_LANE))
    if job.lane == installing.CHECKS_LANE and job.state == State.DONE:
        return redirect("updates:data")
    books = job.result or []
    systems = {book.get("system") for book in books}
    context = {
        "job": job,
        "army": Codex.objects.armies().filter(system__source_id__in=systems).first(),
        "books": sorted(books, key=lambda book: (FIRST.get(book["status"], 1), book["name"])),
        "refused": any(book["status"] == "refused" for book in books),
        "counts": Counter(book["status"] for book in books).items(),
        "authors": sorted({book["authors"] for book in books} - {""}),
    }
    return render(request, "updates/job.html", context)
