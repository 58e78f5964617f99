"""The three statements of every click, written out. To compose them takes the ORM 1.2 ms, which is
a tenth of a click and would put it past its target. All other queries are the ORM's."""

from collections.abc import Iterable
from typing import Any, Literal
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model

from armybuilder.lists.models import StoredList, Version

OwnerColumn = Literal["user_id", "key_hash"]

CHANGING = (  # the rest of the row may be written by others meanwhile
    *("version", "document", "updated", "undo_to", "redo_to", "spent_ids"),
    *("name", "army", "points", "limit", "legal", "checked", "words"),
)
OF_A_CHANGE = [field for field in StoredList._meta.concrete_fields if field.name in CHANGING]
OF_A_VERSION = [field for field in Version._meta.concrete_fields if not field.primary_key]

WITH_EVENT = StoredList.objects.live().select_related("enlistment__event")

FIND = """
    SELECT list.*, enlistment.event_id FROM rosters_storedlist list
    JOIN rosters_owner owner ON owner.id = list.owner_id
    LEFT JOIN events_enlistment enlistment ON enlistment.stored_id = list.id
    WHERE list.id = %s AND list.deleted IS NULL AND owner.{column} = %s
"""
UPDATE = f"""
    UPDATE rosters_storedlist SET {", ".join(f'"{field.column}" = %s' for field in OF_A_CHANGE)}
    WHERE id = %s AND version = %s AND deleted IS NULL
"""
INSERT = f"""
    INSERT INTO rosters_version ({", ".join(f'"{field.column}"' for field in OF_A_VERSION)})
    VALUES ({", ".join("%s" for _ in OF_A_VERSION)})
"""


def find_list(list_id: UUID | str, column: OwnerColumn, owner: int | str) -> StoredList | None:
    """As `StoredList.objects.live().with_event()` would, if it is that owner's."""
    id = StoredList._meta.pk.get_db_prep_value(list_id, connections[DEFAULT_DB_ALIAS])
    for stored in StoredList.objects.raw(FIND.format(column=column), [id, owner]):
        if vars(stored).pop("event_id"):  # its rules will be needed too
            return WITH_EVENT.filter(pk=list_id).first()
        StoredList._meta.get_field("enlistment").set_cached_value(stored, None)
        return stored
    return None


def store_over(stored: StoredList, version: int) -> bool:
    """Whether it was still at that version, and out of the bin."""
    return execute(UPDATE, stored, [*OF_A_CHANGE, StoredList._meta.pk], version) > 0


def add_version(version: Version) -> None:
    execute(INSERT, version, OF_A_VERSION)


def execute(statement: str, row: Model, fields: Iterable[Field[Any, Any]], *more: int) -> int:
    connection = connections[DEFAULT_DB_ALIAS]
    values = [field.get_db_prep_save(getattr(row, field.attname), connection) for field in fields]
    with connection.cursor() as cursor:
        cursor.execute(statement, [*values, *more])
        return int(cursor.rowcount)
