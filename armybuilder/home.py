"""The folder that holds one site's own files."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """One process at a time. SQLite's lock works on every platform, and dies with its holder."""
    with closing(sqlite3.connect(path, timeout=3600)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def secret_key(home: Path) -> str:
    """Made at the first start, and readable by its owner alone."""
    path = home / "secret-key"
    if not path.exists():
        with locked(home / "secret-key.lock"):
            if not path.exists():
                draft = path.with_suffix(".new")
                draft.touch(mode=0o600)
                draft.write_text(secrets.token_urlsafe(50))
                draft.replace(path)
    return path.read_text().strip()
