from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path

from armybuilder.health import healthz

admin.site.site_header = admin.site.site_title = "Army Builder"

handler400 = "armybuilder.guards.limits.bad_request"
handler500 = "armybuilder.operations.outage.server_error"

urlpatterns: list[URLPattern | URLResolver] = [
    path("healthz", healthz, name="healthz"),
    path("admin/", admin.site.urls),
    path("api/v1/", include("armybuilder.api.urls")),
    path("account/", include("armybuilder.accounts.urls")),
    path("jobs/", include("armybuilder.jobs.urls")),
    path("library/", include("armybuilder.library.urls")),
    path("homebrew/", include("armybuilder.homebrew.urls")),
    path("", include("armybuilder.table.urls")),
    path("", include("armybuilder.builder.urls")),
    path("", include("armybuilder.rosters.urls")),
    path("", include("armybuilder.exports.urls")),
    path("", include("armybuilder.events.urls")),
    path("", include("armybuilder.updates.urls")),
]
