from copy import copy

from django.contrib.auth.models import User
from django.forms.models import model_to_dict

from armybuilder.rosters import services
from armybuilder.rosters.models import Owner, StoredList
from armybuilder.rosters.statements import find_list, update_list
from tests.players import rename


def find(stored):
    return find_list(stored.pk, "key_hash", stored.owner.key_hash)


def test_a_list_is_found_as_the_orm_finds_it(stored):
    found, expected = find(rename(stored, "100% 'Ultra'")), StoredList.objects.get()
    assert repr(model_to_dict(found)) == repr(model_to_dict(expected))
    assert (found.pk, found.name) == (expected.pk, "100% 'Ultra'")


def test_only_its_owner_finds_a_list_and_not_in_the_bin(stored):
    user = User.objects.create(username="titus")
    assert find_list(stored.pk, "key_hash", "another") is None
    assert find_list(stored.pk, "user_id", user.pk) is None
    Owner.objects.update(user=user)
    assert find_list(str(stored.pk), "user_id", user.pk) == stored
    services.delete_list(stored=stored)
    assert find(stored) is None


def test_a_list_for_no_event_takes_one_query(stored, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert find(stored).event_rules is None


def test_a_list_is_updated_only_from_its_version_and_not_in_the_bin(stored):
    changed = copy(stored)
    changed.version, changed.limit, changed.legal = 2, None, False
    assert not update_list(changed, 2)
    assert update_list(changed, 1)
    assert model_to_dict(StoredList.objects.get()) == model_to_dict(changed)
    services.delete_list(stored=stored)
    assert not update_list(changed, 2)
