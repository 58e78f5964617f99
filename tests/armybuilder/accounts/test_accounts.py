import re
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from armybuilder.accounts import services
from armybuilder.accounts.models import ApiToken, Attempt
from armybuilder.lists.models import StoredList, Version
from tests.armybuilder.events.organised import run_jobs
from tests.players import PASSWORD, member, store, visitor

pytestmark = pytest.mark.django_db

NEW = {"new_password1": "courage and honour", "new_password2": "courage and honour"}


def post(client, route, /, **data):
    return client.post(reverse(f"accounts:{route}"), data)


def signs_in(password=PASSWORD, username="titus", client=None):
    response = post(client or Client(), "sign_in", username=username, password=password)
    return response.status_code == 302


def names(client):
    return {stored.name for stored in client.get(reverse("lists:lists")).context["page"]}


def test_lists_come_along_on_signing_up_and_in_and_leave_on_signing_out(marines):
    laptop, phone = visitor(), visitor()
    store(laptop.owner, name="From the laptop")
    store(phone.owner, name="From the phone")
    post(laptop, "sign_up", username="titus", password1=PASSWORD, password2=PASSWORD)
    assert names(laptop) == {"From the laptop"}
    assert signs_in(username="Titus ", client=phone)
    assert names(laptop) == names(phone) == {"From the laptop", "From the phone"}
    post(phone, "sign_out")
    assert names(phone) == set()
    store(phone.owner, name="Afterwards")
    assert names(phone) == {"Afterwards"}


@pytest.mark.parametrize(("username", "password"), [("TITUS", PASSWORD), ("leandros", "password")])
def test_sign_up_refuses_a_taken_name_and_a_weak_password(client, username, password):
    member()
    response = post(client, "sign_up", username=username, password1=password, password2=password)
    assert response.context["form"].errors
    assert User.objects.count() == 1


def test_ten_wrong_passwords_lock_an_address_out_for_a_while(client):
    User.objects.create_superuser("titus", password=PASSWORD)
    member("leandros")
    assert not any(signs_in("wrong", name) for name in ["titus", "TITUS"] * 5)
    right = {"username": "titus", "password": PASSWORD}
    assert "Too many wrong passwords" in post(client, "sign_in", **right).text
    assert client.post(reverse("admin:login"), right).status_code == 200
    assert signs_in(username="leandros")
    Attempt.objects.update(made=timezone.now() - timedelta(minutes=15))
    assert signs_in()
    assert not Attempt.objects.exists()


def test_signing_in_leads_to_no_other_site(client):
    member()
    data = {"username": "titus", "password": PASSWORD, "next": "https://example.com/"}
    assert post(client, "sign_in", **data).url == reverse("lists:lists")


def guesser(number):
    return Client(REMOTE_ADDR=f"198.51.100.{number}")


def test_a_stranger_locks_out_only_themselves():
    member()
    laptop = Client(REMOTE_ADDR="198.51.100.1")
    assert signs_in(client=laptop)
    post(laptop, "sign_out")
    assert not any(signs_in("wrong", client=guesser(1)) for _ in range(120))
    assert signs_in(client=guesser(2)), "the owner, elsewhere and on a new device"
    assert signs_in(client=laptop), "the owner, in the same hall"
    assert not signs_in(client=guesser(1)), "and neither has given the stranger more guesses"


def test_guesses_from_many_addresses_are_limited_and_leave_the_owners_browsers_alone():
    at_home, laptop, other, leandros = member(), Client(), Client(), member("leandros").user
    assert signs_in(client=laptop) and signs_in(username="leandros", client=other)
    post(laptop, "sign_out")
    assert not any(signs_in("wrong", client=guesser(number)) for number in range(100))
    assert not signs_in(client=guesser(200))
    other.cookies[f"known-{at_home.user.pk}"] = other.cookies[f"known-{leandros.pk}"].value
    assert not signs_in(client=other)
    assert signs_in(client=laptop)
    assert post(at_home, "change_password", old_password=PASSWORD, **NEW).status_code == 302


def test_a_known_browser_is_limited_too():
    member()
    laptop = Client()
    assert signs_in(client=laptop)
    post(laptop, "sign_out")
    assert not any(signs_in("wrong", client=laptop) for _ in range(10))
    assert not signs_in(client=laptop) and signs_in()


def test_a_name_that_is_taken_during_a_sign_up_is_refused(client, monkeypatch):
    monkeypatch.setattr("armybuilder.core.quotas.Quota.spend", lambda _: member())
    response = post(client, "sign_up", username="titus", password1=PASSWORD, password2=PASSWORD)
    assert "taken a moment ago" in response.text


def test_a_reset_link_works_once_and_lifts_the_lock(client, mailoutbox):
    member()
    for _ in range(10):
        signs_in("wrong")
    post(client, "reset_password", email="Titus@example.com")
    run_jobs()
    link = re.search(r"http://\S+", mailoutbox[0].body)[0]
    assert client.post(client.get(link).url, NEW).url == reverse("lists:lists")
    assert signs_in(NEW["new_password1"]) and not signs_in()
    assert "no longer works" in Client().get(link, follow=True).text


def test_reset_mails_are_few_and_tell_nobody_who_has_an_account(client, mailoutbox):
    member()
    addresses = ["titus@example.com"] * 5 + ["nobody@example.com"]
    assert len({post(client, "reset_password", email=it).url for it in addresses}) == 1
    run_jobs()
    assert len(mailoutbox) == 3


def test_changing_the_password_or_address_needs_the_password():
    me = member()
    post(me, "change_password", old_password="wrong", **NEW)
    post(me, "change_email", password="wrong", email="thief@example.com")
    assert signs_in() and User.objects.get().email == "titus@example.com"
    post(me, "change_email", password=PASSWORD, email="new@example.com")
    post(me, "change_password", old_password=PASSWORD, **NEW)
    assert signs_in(NEW["new_password1"]) and User.objects.get().email == "new@example.com"


def test_a_token_is_shown_once_and_revoked_only_by_its_owner():
    me = member()
    key = post(me, "account", name="Club bot").context["key"]
    assert key not in me.get(reverse("accounts:account")).text + str(ApiToken.objects.values()[0])
    revoke = reverse("accounts:revoke_token", args=[ApiToken.objects.get().pk])
    assert member("leandros").post(revoke).status_code == 404
    assert services.use_token(key=key) == me.user
    assert ApiToken.objects.get().last_used == timezone.localdate()
    me.post(revoke)
    assert services.use_token(key=key) is None


def test_deleting_an_account_takes_its_lists_and_nobody_elses(marines):
    me, kept = member(), store(member("leandros").owner)
    gone = store(me.owner)
    services.create_token(user=me.user, name="Club bot")
    assert "not your password" in post(me, "delete", password="wrong").text
    post(me, "delete", password=PASSWORD)
    assert (StoredList.objects.get(), Version.objects.get().stored) == (kept, kept)
    assert Client().get(gone.share_url).status_code == 404
    assert not signs_in() and not ApiToken.objects.exists()


def test_an_email_address_signs_in_though_a_later_account_claims_it():
    address = f"{'t' * 150}@example.org"
    titus = User.objects.create_user("titus", address, PASSWORD)
    later = User.objects.create_user("leandros", address, "another password")
    for user, password in ((titus, PASSWORD), (later, "another password")):
        client = Client()
        assert signs_in(password, f" {address.capitalize()}", client)
        assert client.session["_auth_user_id"] == str(user.pk)
    assert not signs_in("wrong", address)
    assert not signs_in(PASSWORD, "nobody@example.org")


def test_guesses_at_an_address_and_at_its_username_count_together():
    User.objects.create_user("titus", "titus@example.org", PASSWORD)
    assert not any(signs_in("wrong", name) for name in ["titus", "titus@example.org"] * 5)
    assert not signs_in(PASSWORD, "titus@example.org")
