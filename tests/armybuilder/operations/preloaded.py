"""What every fork finds imported. None of it may read the settings."""

from importlib import import_module

from armybuilder.loading import loading_code, tune_for_serving

MODULES = f"""
    {__package__}.forking pytest
    django.contrib.admin django.contrib.staticfiles.storage django.core.management.commands.migrate
    django.core.wsgi django.db.backends.postgresql.base django.db.backends.sqlite3.base
    django.template.backends.django django.test django.views.generic
    celery.bin.celery celery.apps.worker celery.concurrency.prefork kombu.transport.redis
    environ filelock granian jinja2 jsonschema markdown_it psycopg_pool pygments.lexers requests
    segno tqdm whitenoise.middleware
    codex.errata.mending codex.glossary codex.store.folder
    rules.formats.files rules.formats.report rules.options.errands rules.options.search
"""

with loading_code():
    for name in MODULES.split():
        import_module(name)
tune_for_serving()
