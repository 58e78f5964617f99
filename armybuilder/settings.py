"""The one settings file. All that differs between sites comes from the environment."""

import os
from pathlib import Path
from typing import Any

import django_stubs_ext
import truststore
from platformdirs import user_data_dir

from armybuilder.environment import Environment
from armybuilder.home import secret_key

django_stubs_ext.monkeypatch()  # lets `ModelAdmin[Unit]` and its like be written
truststore.inject_into_ssl()  # for downloads and mail: python.org's macOS build has no certificates

env = Environment()

PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
ASSETS = PACKAGE.parent if (PACKAGE.parent / "manage.py").exists() else PACKAGE

HOME = Path(env.str("ARMYBUILDER_HOME", "") or user_data_dir("armybuilder", appauthor=False))
HOME = HOME.expanduser().resolve()
HOME.mkdir(mode=0o700, parents=True, exist_ok=True)

DEBUG = env.bool("ARMYBUILDER_DEBUG", False)
SECRET_KEY = env.str("SECRET_KEY", "") or secret_key(HOME)

# Serving

SERVER_ADDRESS = env.str("ARMYBUILDER_ADDRESS", "127.0.0.1")
SERVER_PORT = env.int("PORT", 8000)
SERVER_WORKERS = env.int("WEB_CONCURRENCY", min(2, os.cpu_count() or 1))
SERVER_THREADS = env.int("ARMYBUILDER_THREADS", 4)  # in each worker
PRINT_SET_UP_LINK = env.bool("ARMYBUILDER_SET_UP_LINK", True)

PUBLIC_HOSTS = env.list("ALLOWED_HOSTS", str.strip, default=[])
own_host = f"[{SERVER_ADDRESS}]" if ":" in SERVER_ADDRESS else SERVER_ADDRESS
ALLOWED_HOSTS = [*PUBLIC_HOSTS, "localhost", "127.0.0.1", "[::1]", own_host]
CSRF_TRUSTED_ORIGINS = env.list("CSRF_TRUSTED_ORIGINS", str.strip, default=[])
CSRF_FAILURE_VIEW = "armybuilder.core.unsent.csrf_failure"

# Other sites learn nothing of a secret link. "no-referrer" would blank our own forms' Origin.
SECURE_REFERRER_POLICY = "same-origin"

RATE_LIMIT = env.int("ARMYBUILDER_RATE_LIMIT", 6_000)  # a minute, from one address; 0 is no limit
COSTLY_RATE_LIMIT = env.int("ARMYBUILDER_COSTLY_RATE_LIMIT", 300)
STORAGE_LIMIT_MB = env.int("ARMYBUILDER_STORAGE_LIMIT_MB", 512)  # a day; 0 lifts every quota

HTTPS = env.bool("ARMYBUILDER_HTTPS", False)
PROXIES = int(env.str("ARMYBUILDER_PROXIES", "") or (1 if HTTPS else 0))

if HTTPS:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # Subdomains and preloading bind a whole domain, which is for its owner to decide.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

# The application

INSTALLED_APPS = [
    "codex",
    "armybuilder.core",
    "armybuilder.accounts",
    "armybuilder.jobs",
    "armybuilder.lists",
    "armybuilder.exports",
    "armybuilder.catalog",
    "armybuilder.events",
    "armybuilder.updates",
    "armybuilder.operations",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
    "template_partials",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "armybuilder.core.guards.policy.content_security_policy",
    "armybuilder.core.static_files.Middleware",
    "armybuilder.core.logs.log_requests",
    "armybuilder.core.guards.limits.limit_requests",
    "armybuilder.core.turns.take_turns",  # once the body is here, so no slow sender holds a turn
    "armybuilder.core.unsent.keep_unsent_forms",
    "armybuilder.core.once.answer_once",
    "armybuilder.core.guards.storage.MeterStorage",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "armybuilder.accounts.guessing.remember_browsers",
    "armybuilder.lists.middleware.owner_cookie",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

ROOT_URLCONF = "armybuilder.urls"
WSGI_APPLICATION = "armybuilder.wsgi.application"

CACHED_LOADER = (
    "django.template.loaders.cached.Loader",
    [
        "armybuilder.core.loaders.UnindentingLoader",
        "django.template.loaders.app_directories.Loader",
    ],
)
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "OPTIONS": {
            "loaders": [("template_partials.loader.Loader", [CACHED_LOADER])],
            "builtins": [
                "template_partials.templatetags.partials",
                "armybuilder.core.fragments",
                "armybuilder.core.markup",
                "armybuilder.core.tags",
            ],
            "libraries": {"builder": "armybuilder.builder.tags"},
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

AUTHENTICATION_BACKENDS = ["armybuilder.accounts.backends.LimitedBackend"]
LOGIN_URL = "accounts:sign_in"
LOGOUT_REDIRECT_URL = "builder:home"  # from the admin too
LOGIN_REDIRECT_URL = "lists:lists"
SESSION_COOKIE_AGE = 90 * 24 * 60 * 60  # a player may not be back until the next game
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{check}Validator"}
    for check in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]

if url := env.str("EMAIL_URL", ""):
    vars().update(env.email_url_config(url))
else:  # a mail may hold a secret link, so it goes to no console or file
    EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"
DEFAULT_FROM_EMAIL = env.str("EMAIL_FROM", "Army Builder <armybuilder@localhost>")
EMAIL_TIMEOUT = 10

LANGUAGE_CODE = "en-gb"
TIME_ZONE = env.str("TIME_ZONE", "UTC")
USE_I18N = False

# Files

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
STATIC_ROOT = HOME / "static"
WHITENOISE_USE_FINDERS = DEBUG  # served from where they lie, and never collected
MEDIA_ROOT = HOME / "files"
DATA_UPLOAD_MAX_NUMBER_FIELDS = 2_000  # the preview of an event's batch has one for each list
STORAGES = {
    "default": {"BACKEND": "armybuilder.core.storage.DurableStorage"},
    "staticfiles": {"BACKEND": "armybuilder.core.static_files.Storage"},
}

# The database

database: dict[str, Any]
if url := env.str("DATABASE_URL", ""):
    database = env.db_url_config(url)
else:
    database = {"ENGINE": "django.db.backends.sqlite3", "NAME": HOME / "armybuilder.sqlite3"}

if database["ENGINE"].endswith("sqlite3"):
    database["CONN_MAX_AGE"] = None
    database["OPTIONS"] = {
        # A commit is on the disk before it is acknowledged. On macOS that takes `fullfsync`.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
        "transaction_mode": "IMMEDIATE",  # a writer waits its turn, and cannot fail midway
        "timeout": 30,
    }
else:
    database["CONN_HEALTH_CHECKS"] = True
    # The pool's retries grow ever rarer. Cut short, they begin anew with the next request.
    pool = {"min_size": 1, "max_size": 2 * SERVER_THREADS, "timeout": 5, "reconnect_timeout": 5}
    database["OPTIONS"] = {"pool": pool, "connect_timeout": 5, **database.get("OPTIONS", {})}

DATABASES = {"default": database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CODEX_CACHE_MB = env.int("CODEX_CACHE_MB", 400)  # at most, in each process

# Tasks

REDIS_URL = env.str("REDIS_URL", "")
CELERY_BROKER_URL = REDIS_URL or "memory://"
CELERY_TASK_ALWAYS_EAGER = not REDIS_URL
CELERY_TASK_ACKS_LATE = True  # our tasks can safely run twice
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_BROKER_CONNECTION_MAX_RETRIES = None  # a worker outwaits any outage of Redis
CELERY_BEAT_SYNC_EVERY = 1  # the age of its schedule file then shows that beat is alive
CELERY_BEAT_SCHEDULE: dict[str, dict[str, Any]] = {
    "purge logins": {"task": "armybuilder.operations.tasks.purge_logins", "schedule": 60 * 60},
    "purge receipts": {"task": "armybuilder.core.tasks.purge", "schedule": 60 * 60},
    "purge the bin": {"task": "armybuilder.rosters.tasks.purge_bin", "schedule": 60 * 60},
    "prune homebrew": {"task": "armybuilder.homebrew.tasks.prune", "schedule": 60 * 60},
    "tend jobs": {"task": "armybuilder.jobs.tasks.tend", "schedule": 30},
}

# Downloads of game data

GITHUB_API_URL = env.str("GITHUB_API_URL", "https://api.github.com").rstrip("/")
FETCH_ALLOWED_NETWORKS = env.list("FETCH_ALLOWED_NETWORKS", str.strip, default=[])  # as CIDR

# The API

REST_FRAMEWORK: dict[str, Any] = {
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PARSER_CLASSES": ["armybuilder.api.parsers.JSONParser"],
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "armybuilder.api.auth.BearerAuthentication",
        "armybuilder.api.auth.CookieAuthentication",
    ],
    "DEFAULT_PAGINATION_CLASS": "armybuilder.api.pagination.Pagination",
    "EXCEPTION_HANDLER": "armybuilder.api.errors.handle",
}

SPECTACULAR_SETTINGS: dict[str, Any] = {
    "TITLE": "Army Builder",
    "DESCRIPTION": "Check, store, edit and share army lists, and read the installed game data.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "COMPONENT_SPLIT_PATCH": False,
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "POSTPROCESSING_HOOKS": ["armybuilder.api.schema.complete"],
    "TAGS": [{"name": name} for name in ("check", "lists", "editing", "history", "sharing")],
    "SERVE_INCLUDE_SCHEMA": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "REDOC_DIST": "SIDECAR",
}

# With debug off, Django's own default would mail errors to nobody.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": "armybuilder.core.logs.JsonFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
    "root": {"handlers": ["stderr"], "level": env.str("LOG_LEVEL", "WARNING").upper()},
    "loggers": {"django": {"handlers": []}, "django.request": {"level": "ERROR"}},
}
