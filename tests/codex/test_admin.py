import pytest
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from codex import models, services, tasks
from codex.readers import files
from tests.codex.samples import catalogue, core, entry, units, within

ADD_UPLOAD = "/admin/codex/upload/add/"


@pytest.fixture
def send(admin_client, django_capture_on_commit_callbacks):
    def send(*sources):
        sent = [SimpleUploadedFile(source.name, source.content) for source in sources]
        with django_capture_on_commit_callbacks(execute=True):
            response = admin_client.post(ADD_UPLOAD, {"data_files": sent})
        return admin_client.get(response.url) if response.status_code == 302 else response

    return send


def test_an_upload_is_installed_and_its_files_are_cleared_away(send):
    assert "2 installed." in send(core(), catalogue(units("Knight"))).text
    upload = models.Upload.objects.get()
    assert (upload.state, models.Unit.objects.get().name) == ("done", "Knight")
    assert [default_storage.exists(stored) for _, stored in upload.files] == [False, False]


def test_a_task_that_is_delivered_twice_does_its_work_once(send):
    send(core())
    tasks.import_data(models.Upload.objects.get().pk)
    assert models.Upload.objects.get().report.endswith("1 installed.")


def test_a_bad_upload_says_why(send):
    assert "army.cat: it belongs to a game system that is not here" in send(catalogue()).text
    assert models.Upload.objects.get().state == "failed"


def test_an_upload_that_is_empty_or_too_large_is_not_stored(send, monkeypatch):
    monkeypatch.setattr(files, "MAX_FILE_SIZE", 10)
    assert "This field is required" in send().text
    assert "game.gst: it is larger than the limit" in send(core()).text
    assert not models.Upload.objects.exists()


def test_only_staff_may_upload(client, db):
    response = client.post(ADD_UPLOAD, {"data_files": SimpleUploadedFile("a.gst", core().content)})
    assert response.url.startswith("/admin/login/")
    assert not models.Upload.objects.exists()


def test_every_model_can_be_searched_and_viewed_but_not_changed(admin_client, installed):
    for name in ("GameSystem", "Codex", "Revision", "Unit", "UnitType", "Wargear", "SpecialRule"):
        row = getattr(models, name).objects.first()
        listed = reverse(f"admin:codex_{name.lower()}_changelist")
        found = admin_client.get(listed, {"q": getattr(row, "name", row.pk)})
        assert row in found.context["cl"].queryset
        assert admin_client.get(f"{listed}{row.pk}/change/").status_code == 200
        assert admin_client.post(f"{listed}{row.pk}/change/").status_code == 403
        assert admin_client.post(f"{listed}{row.pk}/delete/").status_code == 403


def test_a_codexs_count_of_units_leads_to_them(admin_client):
    services.import_data(places=[core(units("Tower")), catalogue(units("Knight", "Squire"))])
    url = f"/admin/codex/unit/?revision__codex__id__exact={models.Codex.objects.armies().get().pk}"

    assert f'<a href="{url}">2</a>' in admin_client.get("/admin/codex/codex/").text
    listed = admin_client.get(url).context["cl"].result_list
    assert [unit.name for unit in listed] == ["Knight", "Squire"]


def test_markup_in_data_stays_text(admin_client):
    profile = within("profiles", '<profile id="p" name="&lt;i>Knight" typeName="&lt;i>Unit"/>')
    knight = within("selectionEntries", entry("Knight", profile, type="model"))
    services.import_data(places=[core(), catalogue(knight)])
    page = admin_client.get(f"/admin/codex/unit/{models.Unit.objects.get().pk}/change/").text
    assert "<td>&lt;i&gt;Knight</td>" in page
    assert "<i>" not in page
