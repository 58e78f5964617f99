from django.urls import path
from django.views.generic import TemplateView

from armybuilder.exports import shared_views, views

app_name = "exports"

robots = TemplateView.as_view(template_name="exports/robots.txt", content_type="text/plain")

urlpatterns = [
    path("robots.txt", robots, name="robots"),
    path("s/<slug:token>", shared_views.share, name="share"),
    path("s/<slug:token>.<slug:format>", shared_views.shared_file, name="shared_file"),
    path("s/<slug:token>/print/", shared_views.shared_print, name="shared_print"),
    path("lists/<uuid:list_id>/export/", views.menu, name="menu"),
    path("lists/<uuid:list_id>/export.<slug:format>", views.download, name="download"),
    path("lists/<uuid:list_id>/print/", views.print_page, name="print"),
]
