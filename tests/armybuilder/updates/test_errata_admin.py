import pytest

from armybuilder.jobs import services as jobs
from armybuilder.jobs.models import Job
from codex.models import Codex, Erratum, SpecialRule
from tests.players import member
from tests.revisions import FIRST, SECOND, install

pytestmark = pytest.mark.django_db

ERRATA = "/admin/codex/erratum/"


@pytest.fixture
def post(admin_client, django_capture_on_commit_callbacks, monkeypatch):
    monkeypatch.setattr(jobs, "send", lambda job_id: jobs.run(job_id=job_id))

    def post(url, **fields):
        with django_capture_on_commit_callbacks(execute=True):
            return admin_client.post(url, fields)

    return post


@pytest.fixture
def price():
    """The address at which to correct the Knight's price."""
    install(FIRST)
    return f"{ERRATA}add/?codex={Codex.objects.armies().get().pk}&kind=price&target=Knight"


def revision():
    return Codex.objects.armies().get().current


def test_an_erratum_is_written_changed_and_deleted(admin_client, post, price):
    assert 'value="50"' in admin_client.get(price).text
    assert "A price is a number" in post(price, value="cheap").text
    assert "what the source says already" in post(price, value="50.0").text
    post(price, value="45")
    assert list(map(str, revision().errata)) == ["Knight, price: 50 → 45"]

    change = admin_client.get(price).url
    post(change, value="40")
    assert list(map(str, revision().errata)) == ["Knight, price: 50 → 40"]
    post(change.replace("change", "delete"), post="yes")
    assert (revision().pk, revision().units.count()) == (FIRST.digest, 2)


def test_a_notice_stays_until_the_erratum_is_saved_again(admin_client, post, price):
    post(price, value="45")
    install(SECOND)
    for url in ("/data/", ERRATA):
        assert "from 50 to 60" in admin_client.get(url).text
    post(f"{ERRATA}{Erratum.objects.get().pk}/change/", value="45")
    assert "from 50 to 60" not in admin_client.get("/data/").text
    assert list(map(str, revision().errata)) == ["Knight, price: 60 → 45"]


def test_an_address_that_names_no_detail_leads_to_the_search(admin_client, post, price):
    for url in (f"{ERRATA}add/", f"{price}x", f"{ERRATA}add/?codex=x&target=Knight"):
        assert "What needs correcting?" in admin_client.get(url).text
        post(url, value="45")
    assert member().post(price, {"value": "45"}).url.startswith("/admin/login/")
    assert not Erratum.objects.exists()


def test_a_universal_rule_is_corrected_for_every_army(admin_client, post, installed):
    core = Codex.objects.get(core=True, system__edition="6e")
    search = f"{ERRATA}add/?codex={core.pk}"
    found = admin_client.get(f"{search}&q=deep+strike+text").context["details"][0]
    post(f"{search}&kind=rule+text&target={found.target}", value="Land anywhere.")
    assert Job.objects.get().state == "done"
    rule = SpecialRule.objects.current().get(text="Land anywhere.")
    assert rule.units.filter(name="Drop Pod").exists()
