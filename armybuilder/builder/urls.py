from django.urls import path

from armybuilder.builder import fits, home, homebrew, on_demand, views

app_name = "builder"

LIST = "lists/<uuid:list_id>"

# Templates write a screen's address after the list's own: reversing one for each row is too slow.
urlpatterns = [
    path("", home.home, name="home"),
    path("start/kinds/", home.kinds, name="kinds"),
    path("examples/<slug:slug>/", home.try_example, name="example"),
    path(f"{LIST}/", views.builder, {"screen": "army"}, name="list"),
    path(f"{LIST}/units/<str:unit_id>/", views.builder, {"screen": "unit"}, name="unit"),
    *(
        path(f"{LIST}/{screen}/", views.builder, {"screen": screen}, name=screen)
        for screen in ("add", "problems", "fits", "deployment", "detachments", "settings")
    ),
    path(f"{LIST}/about/", views.about, name="about"),
    path(f"{LIST}/add/<str:detachment>/find/", on_demand.find, name="find"),
    path(f"{LIST}/add/<str:detachment>/preview/", on_demand.preview, name="preview"),
    path(f"{LIST}/add/<str:detachment>/homebrew/", homebrew.units, name="homebrew"),
    path(f"{LIST}/closed/<str:within>/", on_demand.closed, name="closed"),
    path(f"{LIST}/summary/", on_demand.summary, name="summary"),
    *(
        path(f"{LIST}/fits/{kind}/", fits.suggestions, {"kind": kind}, name=kind)
        for kind in ("upgrades", "units", "cuts")
    ),
    path(f"{LIST}/units/<str:unit_id>/copy/", on_demand.copy_unit, name="copy_unit"),
]
