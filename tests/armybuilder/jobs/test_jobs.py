import socket
import threading
from datetime import timedelta

import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.utils import timezone

from armybuilder.jobs import services, tasks
from armybuilder.jobs.models import Job
from codex.schema import DataError
from tests.jobs import finish_jobs

pytestmark = pytest.mark.django_db

calls = []
released = threading.Event()


def double(job, *, number):
    calls.append(number)
    job.report("Doubling", 1, 2)
    return number * 2


def shout(job):
    with default_storage.open(job.inputs[0][1]) as file:
        return ContentFile(file.read().upper(), name="loud.txt")


def refuse(job):
    raise DataError("The <b>book</b> is torn.")


def crash(job):
    raise KeyError("secret")


def linger(job):
    released.wait(20)


@pytest.fixture(autouse=True)
def sent(monkeypatch, request):
    calls.clear()
    released.clear()
    ids = []
    if "transactional_db" not in request.fixturenames:
        monkeypatch.setattr(services, "send", ids.append)
    return ids


def start(work=double, **more):
    arguments = {"number": 21} if work is double else {}
    return services.start(work=work, title="A job", arguments=arguments, **more)


def ran(job):
    tasks.run(str(job.pk))
    return Job.objects.get(pk=job.pk)


def fall_silent():
    Job.objects.update(heartbeat=timezone.now() - timedelta(minutes=5))


def test_a_job_is_sent_on_commit_and_runs_once(sent, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True):
        job = start()
        assert not sent
    assert sent == [job.pk]
    ran(job)
    job = ran(job)
    assert (job.state, job.result, job.step, calls) == ("done", 42, "Doubling", [21])


def test_files_go_in_and_out_through_storage_and_are_cleared_away():
    job = ran(start(shout, files=[ContentFile(b"waaagh", name="quiet.txt")]))
    assert job.file.read() == b"WAAAGH"
    job.file.close()
    assert not default_storage.exists(job.inputs[0][1])
    Job.objects.update(finished=timezone.now() - timedelta(days=31))
    tasks.tend()
    assert not Job.objects.exists()
    assert not default_storage.exists(job.file.name)


def test_a_refusal_is_shown_and_a_crash_is_only_logged(caplog):
    refused, crashed = ran(start(refuse)), ran(start(crash))
    assert (refused.state, refused.message) == ("failed", "The <b>book</b> is torn.")
    assert (crashed.state, crashed.message) == ("failed", services.CRASHED)
    assert "secret" in caplog.text


def test_a_job_whose_process_died_is_taken_up_by_a_look_at_it(client, sent):
    job = services.claim(start().pk)
    job.report("Doubling", 1, 2)
    assert "1 of 2" in client.get(f"/jobs/{job.pk}/").text
    assert not sent
    fall_silent()
    assert "Waiting" in client.get(f"/jobs/{job.pk}/").text
    assert sent == [job.pk]
    assert ran(job).result == 42
    assert client.get(f"/jobs/{job.pk}/")["HX-Refresh"] == "true"


def test_a_worker_given_up_for_dead_is_not_heard():
    first = services.claim(start().pk)
    fall_silent()
    services.revive()
    services.claim(first.pk)
    services.finish(first, first.this_attempt(), "failed", message="Late")
    assert Job.objects.get().state == "running"


def test_a_job_that_keeps_killing_its_process_fails():
    job = start()
    for _ in range(services.MAX_ATTEMPTS):
        assert services.claim(job.pk)
        fall_silent()
        services.revive()
    assert (ran(job).state, ran(job).message, calls) == ("failed", services.ABANDONED, [])


def test_jobs_in_one_lane_take_turns(sent):
    first, second = services.claim(start(lane="data").pk), start(lane="data")
    assert ran(second).state == "waiting"
    services.finish(first, first.this_attempt(), "done")
    assert sent == [second.pk]
    assert ran(second).state == "done"


def test_without_redis_the_caller_does_not_wait_and_the_heart_beats(transactional_db, monkeypatch):
    monkeypatch.setattr(services, "HEARTBEAT_SECONDS", 0.01)
    start(linger)
    beats = set()
    for _ in range(1000):
        beats.update(Job.objects.filter(state="running").values_list("heartbeat"))
        if len(beats) > 1 or released.wait(0.01):
            break
    released.set()
    finish_jobs()
    assert len(beats) > 1
    assert Job.objects.get().state == "done"


@pytest.mark.filterwarnings("ignore:task_always_eager")
def test_with_redis_down_a_job_says_that_it_waits(transactional_db, settings, client):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        settings.REDIS_URL = f"redis://127.0.0.1:{deaf.getsockname()[1]}"
        job = start()
    assert "The task queue does not answer" in client.get(f"/jobs/{job.pk}/").text
