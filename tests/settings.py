"""The real settings, in a home that is thrown away."""

import atexit
import gc
import os
import shutil
import tempfile

gc.set_threshold(100_000, 100)  # rarely, as in the server, and from the first import on

os.environ["ARMYBUILDER_HOME"] = tempfile.mkdtemp(prefix="armybuilder-tests-")
atexit.register(shutil.rmtree, os.environ["ARMYBUILDER_HOME"], ignore_errors=True)
for name in ("REDIS_URL", "ARMYBUILDER_HTTPS"):
    os.environ.pop(name, None)

from armybuilder.settings import *  # noqa: E402, F403
from armybuilder.settings import HOME, STORAGES, database  # noqa: E402

if database["ENGINE"].endswith("sqlite3"):
    # On disk, so that the live server's threads each have a connection, as they do in use.
    database["TEST"] = {"NAME": str(HOME / "test.sqlite3")}
    database["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"  # it is thrown away

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Spares the tests a collection of static files, and each client a scan of them.
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
WHITENOISE_USE_FINDERS = WHITENOISE_AUTOREFRESH = True
