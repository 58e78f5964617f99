from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from armybuilder.jobs import services
from armybuilder.jobs.models import Job


@require_safe
@never_cache
def progress(request: HttpRequest, job_id: UUID) -> HttpResponse:
    """For whoever has the id. The outcome is for the job's own page, which knows who may see it."""
    services.revive()
    job = get_object_or_404(Job, pk=job_id)
    if job.is_finished:
        return HttpResponseClientRefresh()
    return render(request, "jobs/progress.html#state", {"job": job})
