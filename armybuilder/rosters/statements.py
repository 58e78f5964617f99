"""The statements that every click makes, written out. Composing them takes the ORM several times as
long as running them takes the database, and would add about 8% to a click."""

from typing import Literal
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model

from armybuilder.rosters.models import StoredList, Version

OwnerColumn = Literal["user_id", "key_hash"]

CONTENT = (
    *("version", "document", "updated", "undo_to", "redo_to"),
    *("name", "army", "points", "limit", "legal", "words"),
)
OF_A_VERSION = [field.attname for field in Version._meta.concrete_fields if not field.primary_key]

WITH_RULES = StoredList.objects.live().select_related("enlistment__event")

FIND = """
    SELECT list.*, enlistment.event_id FROM rosters_storedlist list
    JOIN rosters_owner owner ON owner.id = list.owner_id
    LEFT JOIN events_enlistment enlistment ON enlistment.stored_id = list.id
    WHERE list.id = %s AND list.deleted IS NULL AND owner.{column} = %s
"""
UPDATE = f"""
    UPDATE rosters_storedlist SET {", ".join(f'"{name}" = %s' for name in CONTENT)}
    WHERE id = %s AND version = %s AND deleted IS NULL
"""
INSERT = f"""
    INSERT INTO rosters_version ({", ".join(f'"{name}"' for name in OF_A_VERSION)})
    VALUES ({", ".join(["%s"] * len(OF_A_VERSION))})
"""


def find_list(list_id: UUID | str, column: OwnerColumn, owner: int | str) -> StoredList | None:
    """As `StoredList.objects.live()` would, if it is that owner's."""
    id = StoredList._meta.pk.get_db_prep_value(list_id, connections[DEFAULT_DB_ALIAS])
    for stored in StoredList.objects.raw(FIND.format(column=column), [id, owner]):
        if vars(stored).pop("event_id"):  # the event's rules will be needed too
            return WITH_RULES.filter(pk=list_id).first()
        StoredList._meta.get_field("enlistment").set_cached_value(stored, None)
        return stored
    return None


def update_list(stored: StoredList, version: int) -> bool:
    """Whether it was still at that version, and out of the bin."""
    return execute(UPDATE, stored, [*CONTENT, "id"], version)


def add_version(version: Version) -> None:
    execute(INSERT, version, OF_A_VERSION)


def execute(statement: str, row: Model, columns: list[str], *more: int) -> bool:
    """Whether it changed a row."""
    connection = connections[DEFAULT_DB_ALIAS]
    fields = {field.attname: field for field in row._meta.concrete_fields}
    values = [fields[name].get_db_prep_save(getattr(row, name), connection) for name in columns]
    with connection.cursor() as cursor:
        cursor.execute(statement, [*values, *more])
        return bool(cursor.rowcount)
