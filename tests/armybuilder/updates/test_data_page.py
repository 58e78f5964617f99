from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from armybuilder.jobs import services as jobs
from armybuilder.jobs.models import Job
from armybuilder.updates import first_start
from codex.models import Codex, Origin
from codex.readers import files
from tests.codex.samples import book_links, catalogue, in_json, links, units
from tests.players import PASSWORD, member
from tests.revisions import CORE, FIRST
from tests.web import error

pytestmark = pytest.mark.django_db

SIGN_UP = {"username": "marneus", "password1": PASSWORD, "password2": PASSWORD}


@pytest.fixture
def send(admin_client):
    """Posts to the data page, runs the job if one was made, and gives the page that follows."""

    def send(*sources, **fields):
        sent = [SimpleUploadedFile(source.name, source.content) for source in sources]
        response = admin_client.post("/data/", fields or {"files_sent": sent})
        if response.status_code != 302:
            return response
        assert "Waiting" in admin_client.get(response.url).text
        jobs.run(job_id=Job.objects.first().pk)
        return admin_client.get(response.url, follow=True)

    return send


def test_the_set_up_link_makes_one_administrator(client):
    replaced, link = first_start.new_link(), first_start.new_link()
    assert client.get(replaced).status_code == 404
    assert client.post(link, {**SIGN_UP, "password2": "another"}).status_code == 200
    assert "Install 6th edition" in client.post(link, SIGN_UP, follow=True).text
    assert User.objects.get().is_superuser
    User.objects.all().delete()
    assert Client().post(link, SIGN_UP).status_code == 404


def test_a_site_with_an_administrator_has_no_link(client):
    link = first_start.new_link()
    User.objects.create_superuser("marneus")
    assert client.get(link).status_code == 404
    assert first_start.new_link() == ""


def test_only_an_administrator_sees_or_installs_data(client, send):
    send(CORE)
    player = member()
    for url in ("/data/", f"/data/imports/{Job.objects.get().pk}/"):
        assert client.get(url).url.startswith("/account/sign-in/")
        assert player.get(url).status_code == 403
    assert player.post("/data/", {"address": "6e"}).status_code == 403
    assert 'href="/data/"' not in player.get("/").text
    assert Job.objects.count() == 1


def test_a_download_reports_its_authors_and_warnings(web, send):
    faulty = catalogue(links("&lt;i>nothing"), id="faulty")
    web.repository("club/data", CORE, FIRST, faulty)
    page = send(address=" https://github.com/club/data ").text
    assert "3 installed" in page
    assert "the work of <b>The Scribes</b>" in page
    assert "(id &lt;i&gt;nothing) leads nowhere" in page
    assert "3 unchanged" in send(address="club/data").text


def test_a_failed_download_says_why_and_can_be_tried_again(web, send):
    web.routes["/repos/BSData/wh40k-7th-edition/zipball"] = error(429, "Slow", Retry_After=600)
    page = send(address="7e").text
    assert "Try again in 10 minutes, or upload the files. Nothing was installed." in page
    assert 'value="7e">Try again' in page


def test_a_second_click_starts_no_second_job(admin_client):
    first, second = (admin_client.post("/data/", {"address": "6e"}) for _ in range(2))
    assert first.url == second.url


def test_an_upload_is_installed_whole_or_not_at_all(send):
    assert "army.cat: it belongs to a game system that is not here" in send(FIRST).text
    assert not Codex.objects.exists()
    assert "2 installed" in send(CORE, FIRST).text
    stored = [name for job in Job.objects.all() for _, name in job.inputs]
    assert list(map(default_storage.exists, stored)) == [False] * 3


def test_what_is_plainly_wrong_starts_no_job(send, monkeypatch):
    monkeypatch.setattr(files, "MAX_FILE_SIZE", 10)
    assert "This field is required" in send().text
    assert "game.gst: it is larger than the limit" in send(CORE).text
    assert "is neither a GitHub repository" in send(address="the orks").text
    assert not Job.objects.exists()


GAME, FROGS = in_json("game", "gameSystem"), in_json("frogs")
NEWTS = in_json("frogs", selectionEntries=[{"id": "n", "name": "Newt"}])  # numbered the same


@pytest.mark.parametrize(
    ("key", "title", "name"),
    [
        ("10e", "10th edition", "BSData/wh40k-10e"),
        ("11e", "11th edition", "BSData/wh40k-11e"),
        ("heresy3", "The Horus Heresy", "BSData/horus-heresy-3rd-edition"),
    ],
)
def test_one_click_installs_a_game_but_for_a_book_that_lacks_a_file(
    web, send, admin_client, key, title, name
):
    web.repository(name, GAME, FROGS, catalogue(book_links("Toads")))
    assert f"Install {title}" in admin_client.get("/data/").text
    page = send(address=key).text
    assert "2 installed, 1 refused" in page
    assert "army.cat: it links to the catalogue &quot;Book of Toads&quot;" in page
    page = send(check="").text
    assert "It had nothing newer" in page
    assert "Not installed, for lack of a linked file: army." in page


def test_newer_data_is_told_by_its_content(web, send):
    web.repository("club/data", GAME, FROGS)
    call_command("fetch_data", "https://github.com/club/data")
    web.repository("club/data", GAME, NEWTS)
    before = Codex.objects.get(core=False).current_id
    assert "<b>Newer data</b> in 1 book: frogs." in " ".join(send(check="").text.split())
    assert Codex.objects.get(core=False).current_id == before
    assert "1 updated" in send(address="club/data").text
    assert "Newer data" not in send(check="").text
    assert Origin.objects.count() == 1


def test_what_the_host_has_uploaded_or_gone_back_from_is_no_news(web, send):
    web.repository("club/data", GAME, FROGS)
    send(address="club/data")
    send(NEWTS)
    assert "Newer data" not in send(check="").text
    web.repository("club/data", GAME, NEWTS)
    assert "Newer data" not in send(check="").text


def test_a_visit_checks_once_an_hour_and_owns_up_to_getting_no_answer(web, send, admin_client):
    web.repository("club/data", GAME, FROGS)
    send(address="club/data")
    assert "Looking for newer data" not in admin_client.get("/data/").text
    Origin.objects.update(checked=timezone.now() - timedelta(hours=1))
    for _ in range(2):
        assert "Looking for newer data" in admin_client.get("/data/").text
    web.routes.clear()
    jobs.run(job_id=Job.objects.unfinished().get().pk)
    page = admin_client.get("/data/").text
    assert "We cannot tell what it has now. GitHub has no public repository" in page
    assert "nothing newer" not in page


def test_the_host_is_shown_the_words_that_we_do_not_know(send, admin_client):
    send(CORE, catalogue(units("Knight")))
    assert "Words that we do not know" not in admin_client.get("/data/").text
    odd = {"id": "n", "heraldry": [{}], "modifiers": [{"type": "shuffle", "field": "name"}]}
    send(in_json(selectionEntries=[odd]))
    page = admin_client.get("/data/").text
    assert "<b>&lt;heraldry&gt;</b>" in page
    assert "<b>the modifier type &quot;shuffle&quot;</b>" in page
