from django.urls import path

from armybuilder.jobs import views

app_name = "jobs"

urlpatterns = [path("<uuid:job_id>/", views.progress, name="progress")]
