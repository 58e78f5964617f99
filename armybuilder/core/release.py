from functools import cache
from hashlib import sha256

from django.conf import settings

TEXTS = (".py", ".yaml", ".html", ".jinja", ".typ")


@cache
def release() -> str:
    """Names the code that judges and draws a list. All processes of one release agree on it."""
    packages = (settings.PACKAGE.parent / name for name in ("armybuilder", "codex", "rules"))
    digest = sha256()
    for folder in (*packages, settings.ASSETS / "templates"):
        for file in sorted(file for file in folder.rglob("*") if file.suffix in TEXTS):
            digest.update(file.read_bytes())
    return digest.hexdigest()
