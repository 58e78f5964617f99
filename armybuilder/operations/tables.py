"""Every table as lines of JSON, which read alike into SQLite and PostgreSQL.

The models are those that the migrations describe, so a backup is read in the shape that it was
written in, and later migrations then bring it up to date.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Field, Model
from msgspec import json

from codex.schema import DataError

BATCH = 100  # rows, of which a book's may hold megabytes
# Not `atomic`, which on SQLite would keep players from saving for as long as a backup takes.
BEGIN_READING = {
    "sqlite": "BEGIN DEFERRED",
    "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
}

Migration = tuple[str, str]  # its app and its name


@contextmanager
def snapshot() -> Iterator[None]:
    """Every query inside sees the database as it was at one moment."""
    with connection.cursor() as cursor:
        cursor.execute(BEGIN_READING[connection.vendor])
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def last_migrations() -> list[Migration]:
    """The last that each app has applied."""
    loader = MigrationLoader(connection)
    applied = loader.applied_migrations.keys() & loader.graph.nodes.keys()
    parents = (
        (app, parent)
        for app, name in applied
        for parent in loader.graph.node_map[app, name].parents
    )
    return sorted(applied - {parent.key for app, parent in parents if parent.key[0] == app})


def models_at(migrations: list[Migration]) -> list[type[Model]]:
    loader = MigrationLoader(None)
    if unknown := [".".join(each) for each in migrations if each not in loader.graph.nodes]:
        raise DataError(f"It is from a newer Army Builder, which has {', '.join(unknown)}.")
    state = loader.project_state(migrations)
    models = state.apps.get_models(include_auto_created=True)
    return [model for model in models if model._meta.managed and not model._meta.proxy]


def fields_of(model: type[Model]) -> "list[Field[Any, Any]]":
    return [field for field in model._meta.local_concrete_fields if not field.generated]


def dump(model: type[Model]) -> Iterator[bytes]:
    rows = model._base_manager.order_by("pk").values(*(f.attname for f in fields_of(model)))
    return (json.encode(row) + b"\n" for row in rows.iterator(BATCH))


def existing() -> list[str]:
    """Ours alone, for the database may be shared with another program."""
    ours = {*connection.introspection.django_table_names(), "django_migrations"}
    return [table for table in connection.introspection.table_names() if table in ours]


@contextmanager
def rebuilt(migrations: list[Migration]) -> Iterator[None]:
    """Empty tables to fill. If that fails, the database is as it was."""
    models = models_at(migrations)
    with connection.constraint_checks_disabled(), transaction.atomic():
        with connection.schema_editor() as editor:
            for table in existing():
                editor.execute(editor.sql_delete_table % {"table": editor.quote_name(table)})
        MigrationExecutor(connection).migrate(migrations)
        connection.check_constraints()  # leaves them deferred, which a migration may not have
        yield
        connection.check_constraints()
        with connection.cursor() as cursor:
            for statement in connection.ops.sequence_reset_sql(no_style(), models):
                cursor.execute(statement)


def load(model: type[Model], lines: Iterable[bytes]) -> None:
    """In plain SQL, since saving a model would stamp it with today's date."""
    fields, quote = fields_of(model), connection.ops.quote_name
    table, columns = quote(model._meta.db_table), ", ".join(quote(str(f.column)) for f in fields)
    insert = f"INSERT INTO {table} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})"
    rows = (
        [
            field.get_db_prep_save(field.to_python(row[field.attname]), connection)
            for field in fields
        ]
        for row in map(json.decode, lines)
    )
    with connection.cursor() as cursor:
        cursor.execute(f"DELETE FROM {table}")  # a migration may have put rows there
        while batch := list(islice(rows, BATCH)):
            cursor.executemany(insert, batch)
