from django.urls import path

from armybuilder.library import views

app_name = "library"

BOOK = "books/<slug:key>"

# Templates write a topic's address after its book's: reversing one for each link is too slow.
urlpatterns = [
    path("", views.index, name="index"),
    path("compare/", views.compare, name="compare"),
    path("allies/<slug:id>/", views.allies, name="allies"),
    path(f"{BOOK}/", views.book, name="book"),
    path(f"{BOOK}/<slug:section>/", views.book, name="section"),
    path(f"{BOOK}/named/<str:slug>/", views.unit_named, name="named"),
    path(f"{BOOK}/<slug:section>/<str:slug>/", views.topic, name="topic"),
    path(f"{BOOK}/units/<str:slug>/add/", views.add, name="add"),
]
