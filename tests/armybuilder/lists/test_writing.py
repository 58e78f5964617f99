"""A click finds its list in one query, and stores only over the version that it read."""

from uuid import uuid4

import pytest
from django.contrib.auth.models import AnonymousUser
from django.http import Http404

from armybuilder.lists import services
from armybuilder.lists.access import OWNER_COOKIE, owned_list
from armybuilder.lists.models import StoredList
from codex.store.database import shelf
from rules.lists.edits import apply
from rules.lists.edits.commands import CopyUnit
from tests.players import member, store, visitor


def columns(row):
    return {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}


def test_a_list_is_found_whole_and_for_its_owner_alone(me, stored, rf, django_assert_num_queries):
    def found(client, list_id):
        request = rf.get("/")
        request.user = getattr(client, "user", AnonymousUser())
        if key := client.cookies.get(OWNER_COOKIE):
            request.COOKIES[OWNER_COOKIE] = key.value
        return owned_list(request, list_id)

    with django_assert_num_queries(1):
        mine = found(me, stored.pk)
        assert mine.enlisted is None
    assert columns(mine) == columns(StoredList.objects.get())

    titus, binned = member(), store(me.owner)
    his = store(titus.owner)
    assert found(titus, his.pk) == his
    services.delete_list(stored=binned)
    for client, id in ((titus, stored.pk), (visitor(), stored.pk), (me, uuid4()), (me, binned.pk)):
        with pytest.raises(Http404):
            found(client, id)


def test_a_change_is_stored_whole_and_only_over_the_version_that_it_was_made_on(stored):
    change = services.step(stored, apply(stored.army_list, shelf, CopyUnit("u2")).army_list)
    after, _, _ = services.drafted(stored, change, click="tab:1")
    assert not services.store_over(after, after)
    assert columns(StoredList.objects.get()) == columns(stored)

    assert services.store_over(stored, after)
    assert columns(StoredList.objects.get()) == columns(after)

    services.delete_list(stored=stored)
    assert not services.store_over(after, after)


def test_its_version_is_stored_whole(stored):
    change = services.step(stored, apply(stored.army_list, shelf, CopyUnit("u2")).army_list)
    _, version, _ = services.drafted(stored, change, click="tab:1")
    after = services.write(stored, change, click="tab:1").stored
    kept = stored.versions.get(number=2)
    kept.deflated = bytes(kept.deflated)
    assert columns(kept) == columns(version) | {"id": kept.pk, "saved": after.updated}
