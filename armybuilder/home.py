"""The folder that holds one site's own files."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

KEY_FILE = "secret-key"


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """One process at a time. SQLite's lock works on every platform, and dies with its holder."""
    with closing(sqlite3.connect(path, timeout=3600)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def secret_key(home: Path) -> str:
    """Made at the first start, and readable by its owner alone."""
    path = home / KEY_FILE
    if not path.exists():
        with locked(home / "secret-key.lock"):
            if not path.exists():
                write_secret_key(home, secrets.token_urlsafe(50))
    return path.read_text().strip()


def write_secret_key(home: Path, key: str) -> None:
    draft = home / f"{KEY_FILE}.new"
    draft.touch(mode=0o600)
    draft.write_text(key)
    draft.replace(home / KEY_FILE)
