"""The statements that are written out do what the ORM would."""

from uuid import uuid4

from armybuilder.lists import services, statements
from armybuilder.lists.models import StoredList
from codex.store.database import shelf
from rules.lists.edits import apply
from rules.lists.edits.commands import CopyUnit
from tests.players import member, store, visitor


def columns(row):
    return {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}


def test_a_list_is_found_whole_and_for_its_owner_alone(me, stored, django_assert_num_queries):
    with django_assert_num_queries(1):
        found = statements.find_list(stored.pk, "key_hash", me.owner.key_hash)
        assert found.enlisted is None
    assert columns(found) == columns(StoredList.objects.get())

    titus = member()
    his = store(titus.owner)
    assert statements.find_list(his.pk, "user_id", titus.user.pk) == his
    assert statements.find_list(stored.pk, "user_id", titus.user.pk) is None
    assert statements.find_list(stored.pk, "key_hash", visitor().owner.key_hash) is None
    assert statements.find_list(uuid4(), "key_hash", me.owner.key_hash) is None
    services.delete_list(stored=stored)
    assert statements.find_list(stored.pk, "key_hash", me.owner.key_hash) is None


def test_a_change_is_stored_whole_and_only_over_the_version_that_it_was_made_on(stored):
    change = services.step(stored, apply(stored.army_list, shelf, CopyUnit("u2")).army_list)
    after, version, _ = services.drafted(stored, change, click="tab:1")
    assert not statements.store_over(after, stored.version + 1)
    assert columns(StoredList.objects.get()) == columns(stored)

    assert statements.store_over(after, stored.version)
    statements.add_version(version)
    assert columns(StoredList.objects.get()) == columns(after)
    kept = stored.versions.get(number=2)
    kept.deflated = bytes(kept.deflated)
    assert columns(kept) == columns(version) | {"id": kept.pk}

    services.delete_list(stored=stored)
    assert not statements.store_over(after, after.version)
