import re

import pytest
from django.apps import apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Permission, User
from django.core.management import CommandError, call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from armybuilder.core.mail import NO_MAIL
from armybuilder.events import organising
from armybuilder.jobs import services as jobs
from armybuilder.jobs.models import Job
from tests.armybuilder.events.organised import entrant, plan, run_jobs
from tests.players import member
from tests.smtp import MailServer

pytestmark = pytest.mark.django_db


@pytest.fixture
def smtp(settings, monkeypatch):
    server = MailServer()
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
    monkeypatch.setattr(jobs, "send", lambda job_id: jobs.run(job_id=job_id))
    yield server
    server.stop()


def after_the_pause():
    Job.objects.exclude(due=None).update(due=timezone.now())
    jobs.revive()


class Desk:
    def __init__(self):
        self.organiser = member("olga")
        self.event = organising.create_event(founder=self.organiser.user, plan=plan())
        self.ana = entrant(self.event, email="ana@example.com")
        self.entry = self.ana.entry.get_absolute_url()

    def send_back(self, comment="Too many Talons"):
        self.organiser.post(f"{self.entry}return/", {"number": 1, "comment": comment})
        run_jobs()

    def says(self):
        page = self.organiser.get(f"{self.event.get_absolute_url()}desk/").text
        return re.findall(r">((?:Mail|Being mailed)[^<]*)<", page)


@pytest.fixture
def desk(marines):
    return Desk()


def test_a_return_is_mailed_once_the_server_is_back(smtp, desk):
    desk.send_back()
    assert desk.says() == ["Mail failed, trying again"]
    smtp.start()
    jobs.revive(), run_jobs()
    assert not smtp.mails, "it is not due yet"
    smtp.verdict = "451 Greylisted"
    after_the_pause()
    smtp.verdict = "250 OK"
    after_the_pause(), after_the_pause()
    [mail] = smtp.mails
    assert mail["To"] == "ana@example.com" and "Too many Talons" in mail.get_content()
    assert desk.says() == ["Mail sent"]


def test_an_organiser_sees_that_it_was_given_up_and_can_try_again(smtp, desk):
    desk.send_back()
    for _ in jobs.PAUSES:
        assert desk.says() == ["Mail failed, trying again"]
        after_the_pause()
    assert desk.says() == ["Mail failed"]
    assert "The mail server did not take it." in desk.organiser.get(desk.entry).text
    assert desk.organiser.get(f"/api/v1{desk.entry}").json()["mail"] == "failed"
    smtp.start()
    desk.send_back()
    assert len(smtp.mails) == 1 and desk.says() == ["Mail sent"]


def test_a_refused_address_and_one_mail_too_many_fail_at_once(smtp, desk, caplog):
    smtp.start()
    smtp.verdict = "550 No such user: ana@example.com"
    desk.send_back()
    assert desk.says() == ["Mail failed"] and "550" in caplog.text and "ana@" not in caplog.text
    smtp.verdict = "250 OK"
    for number in range(5):
        desk.send_back(f"Comment {number}")
    assert len(smtp.mails) == 4 and desk.says() == ["Mail failed"]


def test_a_return_that_no_longer_stands_is_not_mailed(smtp, desk):
    desk.send_back()
    desk.organiser.post(f"{desk.entry}accept/", {"number": 1})
    smtp.start()
    after_the_pause()
    assert not smtp.mails and not desk.says()


def test_a_reset_is_the_same_work_for_any_address(smtp):
    def asked(address):
        with CaptureQueriesContext(connection) as queries:
            answer = Client().post("/account/reset/", {"email": address})
        return answer.status_code, answer["Location"], len(queries)

    member()
    asked("first@example.com")  # which starts the counts
    assert asked("titus@example.com") == asked("nobody@example.com")
    smtp.start()
    run_jobs()
    assert [mail["To"] for mail in smtp.mails] == ["titus@example.com"]
    assert not re.search("/account/reset/|@", str(list(Job.objects.values())))


def test_without_mail_no_page_promises_any(settings, desk):
    settings.EMAIL_BACKEND = NO_MAIL
    pages = (
        Client().get("/account/reset/"),
        Client().post("/account/reset/", {"email": "olga@example.com"}),
        desk.organiser.get("/account/"),
        desk.organiser.get(desk.entry),
    )
    assert all("cannot send mail" in page.text and "by mail" not in page.text for page in pages)
    assert "We write" not in desk.ana.get(f"{desk.ana.stored.get_absolute_url()}event/").text
    desk.send_back()
    assert not Job.objects.exists() and not desk.says()


def resets_a_password(link):
    return "Choose a new password</h1>" in Client().get(link, follow=True).text


def test_the_host_makes_a_reset_link(capsys, admin_client, settings):
    user = member().user
    call_command("reset_link", "Titus")
    assert resets_a_password(capsys.readouterr().out.strip())
    settings.HTTPS, settings.PUBLIC_HOSTS = True, ["lists.example.org"]
    call_command("reset_link", "titus")
    assert capsys.readouterr().out.startswith("https://lists.example.org/account/reset/")
    with pytest.raises(CommandError, match="“nobody”"):
        call_command("reset_link", "nobody")

    action = {"action": "make_reset_links", "_selected_action": user.pk}
    [(_, link)] = admin_client.post("/admin/auth/user/", action).context["links"]
    assert resets_a_password(link)
    onlooker = member("onlooker")
    User.objects.filter(username="onlooker").update(is_staff=True)
    create_permissions(apps.get_app_config("auth"), verbosity=0)  # a flush may have taken them
    onlooker.user.user_permissions.add(Permission.objects.get(codename="view_user"))
    assert "/account/reset/" not in onlooker.post("/admin/auth/user/", action).text
