from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path

from armybuilder.operations.health import healthz

admin.site.site_header = admin.site.site_title = "Army Builder"

handler400 = "armybuilder.core.guards.limits.bad_request"
handler500 = "armybuilder.core.outage.server_error"

urlpatterns: list[URLPattern | URLResolver] = [
    path("", include("armybuilder.builder.urls")),  # first, since most requests are clicks
    path("healthz", healthz, name="healthz"),
    path("admin/", admin.site.urls),
    path("api/v1/", include("armybuilder.api.urls")),
    path("account/", include("armybuilder.accounts.urls")),
    path("jobs/", include("armybuilder.jobs.urls")),
    path("library/", include("armybuilder.library.urls")),
    path("homebrew/", include("armybuilder.homebrew.urls")),
    path("", include("armybuilder.play.urls")),
    path("", include("armybuilder.lists.urls")),
    path("", include("armybuilder.exports.urls")),
    path("", include("armybuilder.events.urls")),
    path("", include("armybuilder.updates.urls")),
]
