from django.urls import path

from armybuilder.homebrew import views

app_name = "homebrew"

urlpatterns = [
    path("", views.index, name="index"),
    path("guide/", views.guide, name="guide"),
    path("schema.json", views.schema, name="schema"),
    path("new/", views.new, name="new"),
    path("upload/", views.upload, name="upload"),
    path("preview/", views.live_preview, name="preview"),
    path("books/<slug:id>/", views.edit, name="edit"),
    path("books/<slug:id>/download/", views.download, name="download"),
    path("books/<slug:id>/share/", views.share, name="share"),
    path("books/<slug:id>/delete/", views.delete, name="delete"),
]
