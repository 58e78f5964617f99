"""Installing game data takes seconds, so each process does it once and then copies the rows.
Opening a bundled book is done once too, since a revision never changes."""

from functools import cache

import pytest
from django.apps import apps
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models.signals import post_migrate

from codex.models import Revision
from codex.store import database, services
from tests.bundled import SIXTH_EDITION

MODELS = list(apps.get_app_config("codex").get_models(include_auto_created=True))
BOOKS = database.DatabaseShelf()


@cache
def rows_made_by(install):
    """By the statement that puts them back. Model instances would cost far more."""
    rows, quoted = {}, connection.ops.quote_name
    with transaction.atomic(), connection.cursor() as cursor:
        install()
        for model in MODELS:
            table = quoted(model._meta.db_table)
            cursor.execute(f"SELECT * FROM {table}")
            places = ", ".join("%s" for _ in cursor.description)
            rows[f"INSERT INTO {table} VALUES ({places})"] = cursor.fetchall()
        transaction.set_rollback(True)
    return rows


def as_if(install):
    """Leaves an empty database as `install()` would."""
    made = rows_made_by(install)
    with transaction.atomic(), connection.cursor() as cursor:
        for statement, rows in made.items():
            cursor.executemany(statement, rows)
        for statement in connection.ops.sequence_reset_sql(no_style(), MODELS):
            cursor.execute(statement)


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup):
    """Django would make every permission again after each test that commits."""
    post_migrate.disconnect(dispatch_uid="django.contrib.auth.management.create_permissions")


def import_marines():
    services.import_data(places=[SIXTH_EDITION / "core.yaml", SIXTH_EDITION / "space-marines.yaml"])


@pytest.fixture
def opened_once(db, monkeypatch):
    """`opened_once()` says that the revisions which are installed now may be shared with other
    tests. That ends when the test has the shelf forget them."""
    shelf, shared = database.shelf, set()
    book, open, forget = shelf.book, shelf.open, shelf.forget

    def shared_book(digest):
        return BOOKS.book(digest) if digest in shared else book(digest)

    def shared_codex(pin):
        is_shared = shared >= {pin.codex, pin.core, *pin.libraries}
        return BOOKS.open(pin) if is_shared else open(pin)

    monkeypatch.setitem(vars(shelf), "book", shared_book)
    monkeypatch.setitem(vars(shelf), "open", shared_codex)
    monkeypatch.setitem(vars(shelf), "forget", lambda: (shared.clear(), forget()))
    return lambda: shared.update(Revision.objects.values_list("digest", flat=True))


@pytest.fixture
def marines(opened_once):
    """The bundled Space Marines alone, as if a host had imported them."""
    as_if(import_marines)
    opened_once()


@pytest.fixture
def installed(opened_once):
    """The database's shelf, with the bundled armies installed."""
    as_if(services.install_bundled)
    opened_once()
    return database.shelf
